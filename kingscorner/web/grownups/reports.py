"""The report on a child, her games, and the replay of each."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from flask import Blueprint, render_template, request

from kingscorner.language import formats
from kingscorner.language.text import _
from kingscorner.services import active_time, clock
from kingscorner.services.reports import certificates, child_report, replay, today
from kingscorner.teaching.knowledge import SMALL_SKILLS, Grasp, skills
from kingscorner.teaching.puzzles.lessons import LESSONS
from kingscorner.teaching.report import summary
from kingscorner.teaching.tasks import TASKS
from kingscorner.web.child.castle.picture import picture_of
from kingscorner.web.context import db
from kingscorner.web.grownups.guard import grownup

blueprint = Blueprint("reports", __name__)

_DAYS_WITH_NO_YEAR = 300

# For the whole app, as the report's body is also drawn outside the grown-up side.
blueprint.add_app_template_filter(summary.step_name)
blueprint.add_app_template_filter(summary.SKILL_NAMES.__getitem__, "skill_name")
blueprint.add_app_template_filter(lambda id_: TASKS[id_].title, "task_title")
blueprint.add_app_template_filter(picture_of, "as_a_picture")
blueprint.add_app_template_global(Grasp)
blueprint.add_app_template_global(lambda: SMALL_SKILLS, "small_skills")
blueprint.add_app_template_global(lambda: len(LESSONS), "all_crowns")
blueprint.add_app_template_global(lambda: today.FEW, "a_few")
blueprint.add_app_template_global(lambda: skills.SECURE_FROM, "secure_from")


@blueprint.app_template_filter()
def short_date(day: date) -> str:
    """With its year, once it could be taken for this year's."""
    is_recent = (active_time.day_of(clock.now(), "UTC") - day).days < _DAYS_WITH_NO_YEAR
    return formats.day(day, "MMMd" if is_recent else "yMMMd")


@blueprint.app_template_filter()
def date_in(moment: int, time_zone: str) -> str:
    return short_date(active_time.day_of(moment, time_zone))


@blueprint.app_template_filter()
def day_and_time(moment: int, time_zone: str) -> str:
    local = datetime.fromtimestamp(moment, ZoneInfo(time_zone))
    return _("%(day)s, %(time)s", day=formats.day(local, "MMMEd"), time=formats.clock_time(local))


@blueprint.get("/children/<int:child_id>")
def show(child_id: int) -> str:
    report = child_report.report_on(db(), grownup(), child_id)
    return render_template("grownups/reports/show.html", report=report)


@blueprint.get("/children/<int:child_id>/certificate")
def certificate(child_id: int) -> str:
    found = certificates.required(child_report.report_on(db(), grownup(), child_id).certificate)
    return render_template("grownups/certificate.html", certificate=found)


@blueprint.get("/children/<int:child_id>/games")
def games(child_id: int) -> str:
    page = child_report.list_games(db(), grownup(), child_id, request.args.get("page", 1, type=int))
    return render_template("grownups/reports/games.html", page=page)


@blueprint.get("/children/<int:child_id>/games/<game_id>")
def game(child_id: int, game_id: str) -> str:
    step = request.args.get("step", 0, type=int)
    found = replay.open_replay(db(), grownup(), child_id, game_id, step)
    return render_template("grownups/reports/replay.html", replay=found)
