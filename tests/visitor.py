"""Someone with a browser of her own, as far as HTTP can tell."""

import json
import re
from functools import cached_property
from html import unescape

from bs4 import BeautifulSoup
from werkzeug.datastructures import MultiDict


class Page:
    def __init__(self, response):
        self.response = response
        self.status = response.status_code
        self.html = response.text
        response.close()
        self.path = response.request.path

    @cached_property
    def soup(self):
        """Without the cards' shared drawings, which would be most of the parsing."""
        return BeautifulSoup(re.sub(r"(?s)<defs>.*?</defs>", "", self.html), "html.parser")

    def one(self, selector):
        return self.soup.select_one(selector)

    def all(self, selector):
        return self.soup.select(selector)

    def find(self, pattern):
        """For the steps of a long game, where parsing each page would take most of the time."""
        return re.findall(pattern, self.html)

    @property
    def csrf_token(self):
        return self.find(r'name="csrf_token" value="(.*?)"')[0]

    @property
    def onward(self):
        """What the big button of a table posts as `do`, if it posts one."""
        return next(iter(self.find(r'name="do" value="(\w+)"[^>]*data-first')), None)

    def hidden_fields(self, form):
        return {field["name"]: field["value"] for field in self.all(f"{form} [type=hidden]")}

    @property
    def text(self):
        return " ".join(self.soup.get_text(" ").split())

    @property
    def caption(self):
        return self.one("[data-caption]").text

    @property
    def steps(self):
        return json.loads(self.one("[data-steps]")["data-steps"])

    @property
    def hand(self):
        return [card["data-card"] for card in self.all("[data-hand] [data-card]")]

    @property
    def piles(self):
        return {pile["data-pile"]: pile["data-cards"] for pile in self.all("[data-pile]")}

    @property
    def glowing(self):
        return [card["data-card"] for card in self.all("[data-playable]")]

    @property
    def useful_moves(self):
        return self.find(r'data-(?:card|pile)="(\w+)"[^>]*data-fits="(\w+)[^"]*" data-useful')

    @property
    def revision(self):
        return int(self.one("[name=revision]")["value"])

    @property
    def winner(self):
        return next(iter(self.find(r'data-winner="(\w+)"')), None)


class Visitor:
    def __init__(self, app):
        self.client = app.test_client()
        self.page = None

    def get(self, url, **options):
        self.page = Page(self.client.get(url, follow_redirects=True, **options))
        return self.page

    @cached_property
    def csrf_token(self):
        return Page(self.client.get("/play")).csrf_token

    def post(self, url, headers=None, **fields):
        fields = {"csrf_token": self.csrf_token} | fields
        self.page = Page(self.client.post(url, data=fields, headers=headers, follow_redirects=True))
        return self.page

    def submit(self, form, page=None, headers=None, **fields):
        page = page or self.page
        action = page.one(form).get("action", page.path)
        return self.post(action, headers, **page.hidden_fields(form) | fields)

    def press(self, selector, page=None):
        """A link, or a button with its form or its address."""
        page = page or self.page
        button = page.one(selector)
        if button.name == "a":
            return self.get(button["href"])
        if button.has_attr("hx-post"):
            return self.post(button["hx-post"], **json.loads(button.get("hx-vals", "{}")))
        if not button.has_attr("form"):
            form = button.find_parent("form")
            pairs = [(f["name"], f["value"]) for f in form.select("[type=hidden]")]
            pairs += [(button["name"], button["value"])] if button.has_attr("name") else []
            return self.post(form["action"], **MultiDict(pairs).to_dict(flat=False))
        return self.submit(f"#{button['form']}", page, **{button["name"]: button["value"]})

    def start(self, **fields):
        return self.post("/play", **fields)

    def set_up(self, position):
        return self.submit("form[data-start]", self.get(f"/try?{position}"))

    def tap(self, page=None, **fields):
        page = page or self.page
        [(action, form)] = page.find(r'(?s)data-table method="post" action="(.*?)"(.*?)</form>')
        hidden = re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', form)
        return self.post(unescape(action), {"HX-Request": "true"}, **dict(hidden) | fields)

    def move(self, pick, to, **fields):
        return self.tap(pick=pick, to=to, **fields)

    def take_a_step(self, **fields):
        """Do the obvious thing: go on, play something useful, or take a card."""
        if onward := self.page.onward:
            return self.tap(do=onward)
        if right := self.page.find(r'data-(answer|choice)="([\w-]+)"[^>]* data-useful'):
            return self.tap(**dict(right[:1]), **fields)
        if moves := self.page.useful_moves:
            return self.move(*moves[0], **fields)
        return self.tap(do="draw", **fields)

    def play_to_the_end(self, **fields):
        for _ in range(3000):
            if self.page.find('class="panel ending') and not self.page.onward:
                return self.page
            self.take_a_step(**fields)
        raise AssertionError("It never ended.")
