"""A grown-up's own account, and inviting another."""

from flask import Blueprint, render_template, url_for
from werkzeug import Response

from kingscorner.services.grownups import accounts, invitations
from kingscorner.web import links
from kingscorner.web.context import address, db
from kingscorner.web.grownups import forms, guard
from kingscorner.web.grownups.guard import grownup

blueprint = Blueprint("account", __name__)


@blueprint.get("/account")
def show() -> str:
    return render_template("grownups/account.html")


@blueprint.post("/account")
@forms.or_show_again(show)
def change_password() -> Response:
    accounts.change_password(db(), grownup(), forms.text("old"), forms.text("password"), address())
    return guard.let_in(grownup(), url_for(".show", done="password"))


@blueprint.post("/invite")
def invite() -> str:
    return _invitation(None)


@blueprint.post("/groups/<int:group_id>/invite")
def invite_to_share(group_id: int) -> str:
    return _invitation(group_id)


def _invitation(group_id: int | None) -> str:
    """Only a hash is stored, so this reply is the one chance to show the link."""
    token = invitations.invite(db(), grownup(), group_id)
    link = links.for_another_device(url_for("grownups.entry.welcome", token=token))
    return render_template(
        "grownups/invitation.html",
        group=invitations.open_invitation(db(), token).shares,
        link=link,
        qr_code=links.qr_code(link),
        days=invitations.DAYS,
    )
