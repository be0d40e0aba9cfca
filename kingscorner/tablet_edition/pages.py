"""The grown-up's pages that differ from a server's: her family, and privacy."""

from datetime import datetime
from zoneinfo import ZoneInfo

from flask import make_response, render_template, request, session
from flask.typing import ResponseReturnValue
from werkzeug import Response

from kingscorner.language.catalogs import languages
from kingscorner.language.text import _
from kingscorner.services.operations import own_tablet, shelf
from kingscorner.services.reports.today import open_today
from kingscorner.services.roster import groups
from kingscorner.tablet_edition import reminder
from kingscorner.tablet_edition.household import data_folder, household
from kingscorner.web.context import db
from kingscorner.web.grownups import data, forms

BACKUP_MEGABYTES = 100


def go_to_the_family() -> Response:
    asked = {name: request.args.get(name) for name in ("done", "undone")}
    return forms.go_to("groups.show", group_id=household().family_id, **asked)


def family(group_id: int) -> str:
    overview = groups.open_group(db(), household().grownup, group_id)
    copies, zone = own_tablet.kept_copies(data_folder()), ZoneInfo(overview.group.time_zone)
    times = {name: datetime.fromtimestamp(it.stat().st_mtime, zone) for name, it in copies.items()}
    occupants, saved_at = own_tablet.occupants(db(), household()), reminder.last_backup()
    return render_template(
        "tablet_edition/family.html",
        **vars(overview),
        today=open_today(db(), household().grownup, group_id),
        children_back=session.pop("children_back", ()),
        name=_in_her_language(overview.group.name),
        has_a_record=occupants.have_a_record,
        last_backup=saved_at and datetime.fromtimestamp(saved_at, zone),
        is_a_backup_due=reminder.is_due(occupants),
        copies=times,
        copy_days=shelf.KEPT_DAYS,
        megabytes=BACKUP_MEGABYTES,
    )


def _in_her_language(name: str) -> str:
    """Nobody typed the usual name: the first launch gave it, in the browser's language."""
    usual = _("Our family")
    return usual if any(name == usual.into(each) for each in languages()) else name


def privacy() -> str:
    return render_template("tablet_edition/privacy.html", copy_days=shelf.KEPT_DAYS)


def delete_child(child_id: int) -> ResponseReturnValue:
    """Deleted for good, so also from the kept copies."""
    response = make_response(data.delete_child(child_id))
    if response.status_code == 303:
        own_tablet.drop_the_kept_copies(data_folder())
    return response
