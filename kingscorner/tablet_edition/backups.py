"""Saving the tablet's data as a file, and loading one."""

from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Blueprint, request, session
from werkzeug import Response

from kingscorner.language.text import _
from kingscorner.services import clock
from kingscorner.services.errors import NotFound, Refused
from kingscorner.services.operations import own_tablet
from kingscorner.tablet_edition import pages, reminder
from kingscorner.tablet_edition.household import data_folder, household, settle_in
from kingscorner.web.context import db
from kingscorner.web.grownups import forms, guard, once

blueprint = Blueprint("tablet_edition", __name__, url_prefix="/grownups/backup")
blueprint.before_request(guard.check)
blueprint.context_processor(guard.for_every_page)


@blueprint.url_value_preprocessor
def _make_room_for_a_backup(_endpoint: str | None, _values: object) -> None:
    """Not `before_request`, which comes after the CSRF check has read the form."""
    request.max_content_length = (pages.BACKUP_MEGABYTES + 1) * 1_000_000


@blueprint.get("/now.sqlite3")
def save() -> Response:
    content = own_tablet.save_backup(db())
    if "To-Be-Shared" not in request.headers:  # she may yet close the share sheet
        reminder.note_a_backup()
    return _download(content, clock.now(), "")


@blueprint.get("/shared")
def note_that_it_was_shared() -> Response:
    reminder.note_a_backup()
    return Response(status=204)


@blueprint.get("/before-<occasion>.sqlite3")
def save_a_kept_copy(occasion: str) -> Response:
    if (copy := own_tablet.kept_copies(data_folder()).get(occasion)) is None:
        raise NotFound(_("There is no page at this address."))
    return _download(copy.read_bytes(), copy.stat().st_mtime, f"-before-{occasion}")


@blueprint.get("")
def show() -> Response:
    family_id = household().family_id
    return forms.go_to("groups.show", group_id=family_id, load="yes", _anchor="backups")


@blueprint.post("")
@forms.or_show_again(lambda: pages.family(household().family_id))
def load() -> Response:
    if forms.text("sure") != "yes":
        raise Refused(_("Nothing was loaded. Please check the box to confirm."))
    if not (sent := request.files.get("backup")):
        raise Refused(_("Please choose the backup file."))
    # A twin would replace the kept copy, and `once` forgets its tickets with the old data.
    if session.get("loaded") != (ticket := forms.text(once.FIELD)) or not ticket:
        with TemporaryDirectory() as scratch:
            sent.save(file := Path(scratch, "sent"))
            session["children_back"] = own_tablet.load_backup(db(), data_folder(), file)
        settle_in()
        session["loaded"] = ticket
        reminder.note_a_backup()
    return forms.go_to("groups.show", group_id=household().family_id, done="loaded")


def _download(content: bytes, made_at: float, ending: str) -> Response:
    day = datetime.fromtimestamp(made_at, UTC).astimezone()
    response = Response(content, mimetype="application/vnd.sqlite3")
    name = f"kings-corner-{day:%Y-%m-%d}{ending}.sqlite3"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response
