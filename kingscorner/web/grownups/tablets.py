"""The tablets of a group."""

from datetime import datetime
from math import ceil
from zoneinfo import ZoneInfo

from flask import Blueprint, redirect, render_template, url_for
from werkzeug import Response

from kingscorner.services import clock, tablets
from kingscorner.services.play.seats import seat_links
from kingscorner.services.roster import groups, guest_play
from kingscorner.services.tablets import joining
from kingscorner.web import links
from kingscorner.web.context import db, tablet
from kingscorner.web.grownups import forms
from kingscorner.web.grownups.guard import grownup

blueprint = Blueprint("tablets", __name__, url_prefix="/groups/<int:group_id>/tablets")


@blueprint.get("")
def show(group_id: int) -> str:
    overview = groups.open_group(db(), grownup(), group_id)
    code, zone = overview.code, ZoneInfo(overview.group.time_zone)
    join_page = links.for_another_device(url_for("public.ask_for_a_code"))
    return render_template(
        "grownups/tablets.html",
        **vars(overview),
        join_page=join_page,
        qr_code=code and links.qr_code(f"{join_page}?code={code.code}"),
        minutes_left=code and ceil((code.expires_at - clock.now()) / 60),
        joined={each.id: datetime.fromtimestamp(each.joined_at, zone) for each in overview.tablets},
        this_tablet=tablets.look_up(db(), tablet()),
    )


@blueprint.post("/code")
def make_code(group_id: int) -> Response:
    joining.make_code(db(), grownup(), group_id)
    return forms.go_to("tablets.show", group_id=group_id)


@blueprint.post("/seat-links/<any(on, off):switch>")
def set_seat_links(group_id: int, switch: str) -> Response:
    seat_links.set_for_a_group(db(), grownup(), group_id, is_on=switch == "on")
    return forms.go_to("tablets.show", group_id=group_id, done="saved")


@blueprint.post("/this")
def join_this_one(group_id: int) -> Response:
    joining.join_own_tablet(db(), grownup(), group_id, tablet())
    return on_from_joining()


@blueprint.get("/<int:tablet_id>/revoke")
def confirm_revoking(group_id: int, tablet_id: int) -> str:
    overview = groups.open_group(db(), grownup(), group_id)
    return render_template(
        "grownups/confirm/remove_tablet.html",
        group=overview.group,
        tablet=overview.tablet(tablet_id),
    )


@blueprint.post("/<int:tablet_id>/revoke")
def revoke(group_id: int, tablet_id: int) -> Response:
    joining.revoke(db(), grownup(), group_id, tablet_id)
    return forms.go_to("tablets.show", group_id=group_id, done="revoked")


def on_from_joining() -> Response:
    has_played = guest_play.offer_on_the_tablet(db(), tablet())
    return redirect(
        url_for("public.ask_who_the_guest_was" if has_played else "child.home.show"), 303
    )
