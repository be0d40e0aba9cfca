"""A grown-up's own account, and inviting another."""

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from kingscorner.services import languages
from kingscorner.services.grownups import accounts, invitations, recovery
from kingscorner.web import links
from kingscorner.web.context import address, db, signed
from kingscorner.web.grownups import forms, guard, once
from kingscorner.web.grownups.guard import grownup

blueprint = Blueprint("account", __name__)


@blueprint.get("/account")
def show() -> str:
    return render_template(
        "grownups/account/show.html", has_a_code=recovery.has_a_code(db(), grownup())
    )


@blueprint.post("/account")
@forms.or_show_again(show)
def change_password() -> Response:
    accounts.change_password(db(), grownup(), forms.text("old"), forms.text("password"), address())
    return guard.let_in(grownup(), url_for(".show", done="password"))


@blueprint.post("/account/language")
@forms.or_show_again(show)
def choose_language() -> Response:
    languages.choose_for_herself(db(), grownup(), forms.text("language"))
    return forms.go_to("account.show", done="saved")


@blueprint.post("/invite")
def invite() -> Response:
    return _invite(None)


@blueprint.post("/groups/<int:group_id>/invite")
def invite_to_share(group_id: int) -> Response:
    return _invite(group_id)


@blueprint.get("/invitation")
def invitation() -> str:
    """Only a hash is stored, so this page's address is the one way to see the link again."""
    token = signed(request.args.get("made", ""))
    link = links.for_another_device(url_for("grownups.entry.welcome", token=token))
    return render_template(
        "grownups/account/invitation.html",
        invitation=invitations.open_her_own(db(), grownup(), token),
        link=link,
        qr_code=links.qr_code(link),
        days=invitations.DAYS,
    )


def _invite(group_id: int | None) -> Response:
    made = once.seed()
    invitations.invite(db(), grownup(), group_id, signed(made))
    return forms.go_to("account.invitation", made=made)
