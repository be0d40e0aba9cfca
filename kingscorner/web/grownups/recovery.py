"""The recovery code: showing it once, making a new one, and using it."""

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from kingscorner.records import Grownup
from kingscorner.services.grownups import accounts, recovery
from kingscorner.web.context import address, db, signed
from kingscorner.web.grownups import account, forms, guard, once
from kingscorner.web.grownups.guard import grownup

blueprint = Blueprint("recovery", __name__)


@blueprint.get("/recover")
@guard.for_anyone
def ask() -> str:
    return render_template("grownups/account/recover.html")


@blueprint.post("/recover")
@guard.for_anyone
@forms.or_show_again(ask)
def recover() -> Response:
    typed = (forms.text("name"), forms.text("code"), forms.text("password"))
    who = recovery.recover(db(), *typed, address(), signed(once.seed()))
    return guard.let_in(who, url_for("grownups.account.show", done="recovered", code=once.seed()))


@blueprint.post("/account/code")
@forms.or_show_again(account.show)
def renew() -> Response:
    accounts.check_her_own(db(), grownup(), forms.text("old"), address())
    return forms.go_to("account.show", code=make_a_code(grownup()))


def make_a_code(who: Grownup) -> str:
    """Returns the `code` of an address whose page will show it."""
    recovery.renew(db(), who, signed(once.seed()))
    return once.seed()


@blueprint.app_template_global()
def new_recovery_code() -> str | None:
    made = request.args.get("code")
    return made and recovery.code_made_with(db(), grownup(), signed(made))
