"""What needs no sign-in and locks nothing: joining a tablet, polls, a shared report, privacy."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from kingscorner.services.errors import NotFound
from kingscorner.services.grownups import accounts, sessions
from kingscorner.services.operations import shelf
from kingscorner.services.play import signing_in
from kingscorner.services.play.seats import seat_links
from kingscorner.services.privacy import erasing, trusted_time
from kingscorner.services.reports import certificates, report_links
from kingscorner.services.roster import guest_play
from kingscorner.services.tablets import joining
from kingscorner.web import door, language, table_news
from kingscorner.web.classroom import orders
from kingscorner.web.context import address, db, tablet
from kingscorner.web.grownups import forms
from kingscorner.web.grownups.tablets import on_from_joining

blueprint = Blueprint("public", __name__)
blueprint.register_blueprint(orders.blueprint)
blueprint.register_blueprint(table_news.blueprint)

_NOT_FOR_SEARCH = {"X-Robots-Tag": "noindex"}


@blueprint.get("/join")
def ask_for_a_code() -> str:
    if not accounts.are_there_any(db()):
        return door.not_set_up()
    tablet()  # named now, so that two taps on "Join" join one tablet
    return render_template("grownups/join.html")


@blueprint.post("/join")
@forms.or_show_again(ask_for_a_code)
def join() -> Response:
    joining.join_by_code(db(), tablet(), forms.text("code"), address())
    return on_from_joining()


@blueprint.get("/join/guest")
def ask_who_the_guest_was() -> ResponseReturnValue:
    if offer := guest_play.offer_on_the_tablet(db(), tablet()):
        return render_template("grownups/guest_play.html", **vars(offer))
    return redirect(url_for("child.home.show"), 303)


@blueprint.post("/join/guest")
def give_the_guests_play() -> Response:
    guest_play.give_on_the_tablet(db(), tablet(), child_id := forms.number("child"))
    signing_in.choose_child(db(), tablet(), child_id)
    return redirect(url_for("child.home.show", hello=1), 303)


@blueprint.get("/report/<token>")
def report(token: str) -> tuple[str, int, dict[str, str]]:
    try:
        found = report_links.open_report(db(), token)
    except NotFound as error:
        return (
            render_template("grownups/reports/shared.html", problem=str(error)),
            404,
            _NOT_FOR_SEARCH,
        )
    language.use_for_a_family(found.child.language)
    return render_template("grownups/reports/shared.html", report=found), 200, _NOT_FOR_SEARCH


@blueprint.get("/report/<token>/certificate")
def certificate(token: str) -> tuple[str, dict[str, str]]:
    found = certificates.required(report_links.open_report(db(), token).certificate)
    language.use_for_a_family(found.child.language)
    return render_template("grownups/certificate.html", certificate=found), _NOT_FOR_SEARCH


@blueprint.get("/privacy")
def privacy() -> str:
    return render_template(
        "grownups/privacy.html",
        offer_minutes=seat_links.OFFER_MINUTES,
        seat_days=seat_links.SEAT_DAYS,
        guest_days=erasing.GUEST_DAYS,
        visit_days=erasing.VISIT_DAYS,
        doubt_days=trusted_time.DOUBT_DAYS,
        session_days=sessions.DAYS,
        backup_days=shelf.KEPT_DAYS,
    )
