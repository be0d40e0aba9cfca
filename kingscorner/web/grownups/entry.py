"""The ways in and out: a password, the first account, an invitation, and signing out."""

import re

from flask import Blueprint, current_app, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from kingscorner.records import Grownup
from kingscorner.services import languages
from kingscorner.services.grownups import accounts, invitations
from kingscorner.web import door, language, own_browser
from kingscorner.web.context import address, db
from kingscorner.web.grownups import forms, guard, recovery

blueprint = Blueprint("entry", __name__)


@blueprint.get("/sign-in")
@guard.for_anyone
def sign_in() -> str:
    return door.page()


@blueprint.post("/sign-in")
@guard.for_anyone
@forms.or_show_again(sign_in)
def check_password() -> Response:
    who = accounts.check_password(db(), forms.text("name"), forms.text("password"), address())
    return guard.let_in(who, page_she_wanted())


@blueprint.post("/sign-out")
@guard.even_when_locked
def sign_out() -> Response:
    return guard.let_out()


@blueprint.post("/first-account")
@guard.for_anyone
def make_the_first_account() -> ResponseReturnValue:
    return _make_the_first() if own_browser.is_asking() else (door.page(), 403)


@blueprint.get("/welcome/<token>")
@guard.for_anyone
def welcome(token: str) -> str:
    return render_template(
        "grownups/account/welcome.html",
        welcome=invitations.open_invitation(db(), token),
        token=token,
    )


@blueprint.post("/welcome/<token>")
@guard.for_anyone
@forms.or_show_again(welcome)
def make_account(token: str) -> Response:
    who = invitations.accept_as_newcomer(db(), token, forms.text("name"), forms.text("password"))
    return _let_a_newcomer_in(who)


@blueprint.post("/welcome/<token>/accept")
def accept(token: str) -> Response:
    invitations.accept(db(), token, guard.grownup())
    return forms.go_to("groups.index")


def page_she_wanted() -> str:
    root = request.script_root
    return root + _page_at(request.args.get("next", "").removeprefix(root))


@forms.or_show_again(sign_in)
def _make_the_first() -> Response:
    return _let_a_newcomer_in(accounts.add_the_first(db(), *map(forms.text, ("name", "password"))))


def _let_a_newcomer_in(who: Grownup) -> Response:
    languages.choose_for_herself(db(), who, language.current())
    recovery.make_her_first_code(who)
    return guard.let_in(who, url_for("grownups.groups.index"))


def _page_at(wanted: str) -> str:
    """She may have been at an address that takes only a post. Then it is the nearest page above."""
    if re.fullmatch(r"/guide/unit/[0-9]{1,2}(\?cards=[a-z]+)?", wanted):  # to assign that day
        return wanted
    pages, (path, mark, query) = current_app.create_url_adapter(request), wanted.partition("?")
    if not (pages and re.fullmatch(r"/grownups/[\w/?&=%-]{0,300}", wanted, re.ASCII)):
        return "/grownups/"
    while path.startswith("/grownups/") and not pages.test(path, "GET"):
        path = path.rpartition("/")[0]
    return (path if path.startswith("/grownups/") else "/grownups/") + mark + query
