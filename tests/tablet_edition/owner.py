"""A family with the tablet edition. It calls Python as the service worker does."""

import json
from functools import cached_property
from io import BytesIO
from math import prod

from werkzeug import Request, Response
from werkzeug.test import Client

from kingscorner.tablet_edition.launch import Launch
from tests.visitor import Visitor

ROOT = "/games/kings"


class Owner(Visitor):
    def __init__(self, folder, release="1", **settings):
        self.launch = Launch(f"http://localhost{ROOT}/", release, str(folder), **settings)
        self.folder, self.is_full, self.cookies = folder, False, ""
        self.client, self.page = Client(self._worker, use_cookies=False), None

    @Request.application
    def _worker(self, request):
        assert request.path.startswith(f"{ROOT}/"), f"{request.path} is outside the site"
        headers = json.dumps(dict(request.headers))
        answer = self.launch.answer(
            request.method, request.url, headers, request.get_data(), self.is_full
        )
        self.cookies = answer.cookies
        return Response(answer.body, answer.status, answer.headers)

    def open(self, address):
        return self.get(ROOT + address)

    @cached_property
    def csrf_token(self):
        page, token = self.page, self.open("/grownups/sign-in").csrf_token
        self.page = page
        return token

    def start(self, **fields):
        return self.post(f"{ROOT}/play", **fields)

    def pass_the_gate(self, wanted="/grownups/"):
        name = self.open(wanted).one("[name=sum]")["value"]
        address = self.page.response.request.full_path
        return self.post(address, sum=name, answer=prod(map(int, name.split("x"))))

    def add_child(self, nickname, **fields):
        self.open("/grownups/")
        self.press("a[href$='/children/new']")
        return self.submit("main form", nickname=nickname, **fields)

    def save_backup(self, link="now"):
        self.open("/grownups/")
        return self.client.get(self.page.one(f"a[href$='{link}.sqlite3']")["href"]).data

    def load_backup(self, content, page=None, **fields):
        fields = {"sure": "yes", "backup": (BytesIO(content), "backup.sqlite3")} | fields
        return self.submit("#backups form", page or self.open("/grownups/"), **fields)

    @property
    def children(self):
        return [name.text for name in self.open("/grownups/").all(".roll bdi")]
