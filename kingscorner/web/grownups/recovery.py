"""The recovery code: showing it once, making a new one, and using it."""

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from kingscorner.records import Grownup
from kingscorner.services.grownups import accounts, recovery
from kingscorner.web import door, grownup_cookie
from kingscorner.web.context import address, db, signed
from kingscorner.web.grownups import account, forms, guard, once
from kingscorner.web.grownups.guard import grownup

blueprint = Blueprint("recovery", __name__)


@blueprint.get("/recover")
@guard.for_anyone
def ask() -> str:
    if not accounts.are_there_any(db()):
        return door.not_set_up()
    return render_template("grownups/account/recover.html")


@blueprint.post("/recover")
@guard.for_anyone
@forms.or_show_again(ask)
def recover() -> Response:
    typed = (forms.text("name"), forms.text("code"), forms.text("password"))
    who = recovery.recover(db(), *typed, address(), _seed("", once.token()))
    return guard.let_in(who, url_for("grownups.account.show", done="recovered"))


@blueprint.post("/account/code")
@forms.or_show_again(account.show)
def renew() -> Response:
    accounts.check_her_own(db(), grownup(), forms.text("old"), address())
    recovery.renew(db(), grownup(), _seed(made := once.seed(), grownup_cookie.token()))
    return forms.go_to("account.show", code=made)


def make_her_first_code(who: Grownup) -> None:
    """For the session that this post begins."""
    recovery.renew(db(), who, _seed("", once.token()))


@blueprint.app_template_global()
def new_recovery_code() -> str | None:
    seed = _seed(request.args.get("code", ""), grownup_cookie.token())
    return recovery.code_made_with(db(), grownup(), seed)


def _seed(made: str, session: str) -> str:
    """Each sign-in is a new session, so the browser's history cannot show the code later."""
    return signed(f"{made} {session}")
