"""Someone who is allowed in everywhere, so that whatever she types gets as far as it can."""

import re
from contextlib import suppress
from urllib.parse import parse_qsl, urljoin, urlsplit

from werkzeug.exceptions import HTTPException

from kingscorner.services.grownups import invitations
from kingscorner.store.people import guesses
from tests.parent import PASSWORD
from tests.visitor import Page
from tests.web.household import Household

# Pages that no link leads to.
_OUT_OF_THE_WAY = (
    "/try?n=7S&hand=6H&bot=2C&stock=9C",
    "/rules?step=3",
    "/demo/game?auto=1",
    "/together/where?opponents=grownup&rules=easy",
)
_ENDS_THE_HOUSEHOLD = re.compile("delete|entry|change_password|stop_sharing|move_games|s.revoke$")


class Typist:
    def __init__(self, app):
        self.app, self.db, self.households = app, app.extensions["database"], 0
        self.rules = {rule.endpoint: rule for rule in app.url_map.iter_rules()}
        # By endpoint: the query and the form that the app's own pages send there.
        self.queries = {endpoint: {} for endpoint in self.rules}
        self.forms = {endpoint: {} for endpoint in self.rules}
        self._move_in()
        self._look_around()

    def send(self, endpoint, query=None, form=None, parts=None, headers=None):
        """A request that would work, but for these changes."""
        rule, parts = self.rules[endpoint], parts or {}
        if "welcome" in rule.rule:
            parts = {"token": invitations.invite_from_the_command_line(self.db)} | parts
        address, who = self.home.address(rule, **parts), self._who_opens(rule.rule)
        options = {"query_string": self.queries[endpoint] | (query or {}), "headers": headers}
        if "POST" not in rule.methods:
            return who.client.get(address, buffered=True, **options)
        reply = who.client.post(address, data=self._good(endpoint, who) | (form or {}), **options)
        self._carry_on(endpoint, reply)
        return reply

    def _move_in(self):
        self.households += 1
        self.home = Household(
            self.app, f"Family {self.households}", has_a_certificate=self.households == 1
        )
        self.csrf_tokens = {who: who.csrf_token for who in (self.home.tablet, self.home.parent)}
        self.revisions = {}
        self.send("grownups.room.start")  # so that the classroom's routes have a lesson to act on
        self.home.tablet.post("/who", child=self.home.child.id)  # which a lesson asks anew

    def _who_opens(self, address):
        return self.home.parent if address.startswith("/grownups") else self.home.tablet

    def _good(self, endpoint, who):
        served = self.forms[endpoint]
        usual = {
            name: value for name, value in self.home.fields(endpoint).items() if name in served
        }
        passwords = dict.fromkeys(served.keys() & {"old", "password"}, PASSWORD)
        revision = {"revision": self.revisions[endpoint]} if endpoint in self.revisions else {}
        good = served | usual if served else self.home.fields(endpoint)
        return good | passwords | revision | {"csrf_token": self.csrf_tokens[who]}

    def _carry_on(self, endpoint, reply):
        if revision := re.search(r'name="revision" value="(\d+)"', reply.text):
            self.revisions[endpoint] = revision[1]
        if reply.status_code == 429:
            with self.db.writing() as tx:
                guesses.delete_every_guess(tx)
        elif reply.status_code < 400 and _ENDS_THE_HOUSEHOLD.search(endpoint):
            self._move_in()

    def _look_around(self):
        pages = [self._who_opens(address).get(address) for address in _OUT_OF_THE_WAY]
        replies = [self.send(name) for name, rule in self.rules.items() if "GET" in rule.methods]
        for page in pages + [Page(reply) for reply in replies if reply.mimetype == "text/html"]:
            self._note(page.response.request.full_path, "GET", {})
            for link in page.all("a[href]"):
                self._note(urljoin(page.path, link["href"]), "GET", {})
            for form in page.all("form"):
                method = form.get("method", "get").upper()
                self._note(urljoin(page.path, form.get("action", "")), method, _as_served(form))

    def _note(self, address, method, fields):
        address = urlsplit(address)
        with suppress(HTTPException):
            endpoint, _ = self.app.url_map.bind("").match(address.path, method)
            self.queries[endpoint] = dict(parse_qsl(address.query)) | self.queries[endpoint]
            noted = self.forms if method == "POST" else self.queries
            noted[endpoint] = fields | noted[endpoint]


def _as_served(form):
    fields = {}
    for each in form.select("[name]:not([name=csrf_token])"):
        is_off = each.get("type") in ("radio", "checkbox") and not each.has_attr("checked")
        if each["name"] not in fields or each.has_attr("checked"):
            fields[each["name"]] = "" if is_off else (each.find("option") or each).get("value", "")
    return fields
