"""What needs no sign-in and locks nothing: joining a tablet, polls, a shared report, privacy."""

from flask import Blueprint, redirect, render_template, url_for
from werkzeug import Response

from kingscorner.services.errors import NotFound
from kingscorner.services.grownups import sessions
from kingscorner.services.operations import shelf
from kingscorner.services.play import seat_links
from kingscorner.services.privacy import erasing, trusted_time
from kingscorner.services.reports import certificates, report_links
from kingscorner.services.tablets import joining
from kingscorner.web import language, table_news
from kingscorner.web.classroom import orders
from kingscorner.web.context import address, db, tablet
from kingscorner.web.grownups import forms

blueprint = Blueprint("public", __name__)
blueprint.register_blueprint(orders.blueprint)
blueprint.register_blueprint(table_news.blueprint)

_NOT_FOR_SEARCH = {"X-Robots-Tag": "noindex"}


@blueprint.get("/join")
def ask_for_a_code() -> str:
    tablet()  # named now, so that two taps on "Join" join one tablet
    return render_template("grownups/join.html")


@blueprint.post("/join")
@forms.or_show_again(ask_for_a_code)
def join() -> Response:
    joining.join_by_code(db(), tablet(), forms.text("code"), address())
    return redirect(url_for("child.home.show"), 303)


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
        doubt_days=trusted_time.DOUBT_DAYS,
        session_days=sessions.DAYS,
        backup_days=shelf.KEPT_DAYS,
    )
