"""A restore brings back children's records, and never access."""

import re
from contextlib import closing

import pytest

from kingscorner.records import GroupKind
from kingscorner.services import clock, short_codes
from kingscorner.services.errors import Refused
from kingscorner.services.grownups import accounts, invitations, recovery
from kingscorner.services.operations import backups
from kingscorner.services.operations.startup import open_database
from kingscorner.services.privacy import erasing
from kingscorner.services.reports import report_links
from kingscorner.services.roster import groups, transfers
from kingscorner.services.tablets import joining, picture_passwords
from kingscorner.store import live_access, restoring, tables
from kingscorner.store.database import Database
from kingscorner.web import create_app
from tests.commands import run
from tests.parent import PASSWORD, Parent
from tests.stored import every_row
from tests.visitor import Visitor
from tests.web.child.devices import link_on, visit
from tests.web.grownups.teacher import Teacher, board

RECORDS = """groups deleted_players games seats moves attempts assignments small_groups
    small_group_members stations station_turns visit_times"""
HER_RECORD = """id group_id nickname face color has_sound daily_minutes variant variant_is_fixed
    help help_is_fixed chances dials crown chosen_cards fixed_cards language created_at
    plays_cards gained taken_as_known castle tiles"""


class School:
    """Robin and Sam share a class. Sam has made Mia's link, and joined her own phone."""

    def __init__(self, app):
        self.app, self.robin = app, Teacher(app)
        self.db, self.group = self.robin.db, self.robin.group
        self.hers = (self.db, self.robin.grownup)
        self.mia, self.leo = map(self.robin.add_child, ("Mia", "Leo"))
        self.sam = Parent(app, "Sam")
        invitations.accept(self.db, invitations.invite(*self.hers, self.group.id), self.sam.grownup)
        self.sam.group = self.group
        self.phone, self.tablet = self.sam.tablet(self.mia), self.robin.tablet(self.leo)
        self.tablet.start()
        self.links = [self.link(self.mia, self.sam), self.link(self.leo, self.robin)]

    def link(self, child, maker, seed="seed"):
        return report_links.make(self.db, maker.grownup, child.id, seed)[1]

    def opens(self, *links):
        return [Visitor(self.app).get(f"/report/{link}").status == 200 for link in links]

    def lists_the_class(self, *tablets):
        return ["Mia" in tablet.get("/who").text for tablet in tablets]

    def downloads(self, name, password=PASSWORD):
        visitor = Visitor(self.app)
        visitor.post("/grownups/sign-in", name=name, password=password)
        return "Mia" in visitor.get(f"{self.robin.home}/export/everything.json").text

    def remove_sam(self):
        groups.stop_sharing(*self.hers, self.group.id, self.sam.grownup.id)


@pytest.fixture
def school(app):
    return School(app)


@pytest.fixture
def back_up(tmp_path):
    """Call it for a backup, and call what it gives to restore that."""

    def now():
        run("backup", tmp_path / "saved.db")
        return lambda: run("restore", tmp_path / "saved.db")

    return now


def test_every_table_and_all_about_a_child_is_known_to_be_record_or_access():
    access = (*live_access.ENDED, *live_access.KEPT_LIVE, *live_access.MATCHED, tables.settings)
    assert set(tables.metadata.tables) - {table.name for table in access} == set(RECORDS.split())
    columns = {column.name for column in tables.players.c}
    assert columns - {"secret", *live_access.LINK_COLUMNS} == set(HER_RECORD.split())


def test_what_nobody_took_away_goes_on_and_still_has_its_owner(school, back_up):
    back_up()()
    assert school.opens(*school.links) == [True, True]
    assert school.lists_the_class(school.phone, school.tablet) == [True, True]
    assert school.downloads("Sam")
    school.remove_sam()
    assert school.opens(*school.links) == [False, True]
    assert school.lists_the_class(school.phone, school.tablet) == [False, True]


def test_a_seat_by_link_ends_and_links_stay_turned_off(school, back_up):
    visitor = visit(school.app, link_on(school.tablet.start(opponents="elsewhere")))
    link = link_on(school.tablet.start(opponents="elsewhere"))
    restore = back_up()
    school.robin.post(f"{school.robin.home}/tablets/seat-links/off")
    restore()
    assert visitor.get(visitor.page.path).status == Visitor(school.app).get(link).status == 404
    assert "turned off" in school.tablet.start(opponents="elsewhere").text


def test_what_was_taken_away_stays_away(school, back_up):
    db, robin = school.hers
    recovery.renew(db, robin, "old")
    invitation = invitations.invite(db, robin, school.group.id)
    school.robin.begin()
    projector = school.robin.projector()
    assert "join_code" in board(projector)
    restore = back_up()
    school.remove_sam()
    report_links.revoke(db, robin, school.leo.id)
    (tablet,) = groups.open_group(db, robin, school.group.id).tablets
    joining.revoke(db, robin, school.group.id, tablet.id)
    accounts.reset_password(db, robin, "a new password")
    recovery.renew(db, robin, "new")
    picture_passwords.set_for_a_child(db, robin, school.mia.id, is_on=True)
    secrets = [row.secret for row in every_row(db)["players"]]
    restore()
    assert school.opens(*school.links) == [False, False]
    assert school.lists_the_class(school.phone, school.tablet) == [False, False]
    assert [school.downloads(name) for name in ("Sam", "Robin")] == [False, False]
    assert school.downloads("Robin", "a new password")
    assert recovery.code_made_with(db, robin, "new")
    assert Visitor(school.app).get(f"/grownups/welcome/{invitation}").status == 404
    assert "join_code" not in (board(projector) or ())
    assert [row.secret for row in every_row(db)["players"]] == secrets


def test_what_was_given_since_goes_on(school, back_up):
    restore = back_up()
    invitation = invitations.invite(*school.hers, school.group.id)
    invitations.accept_as_newcomer(school.db, invitation, "Kim", PASSWORD)
    link = school.link(school.leo, school.robin, "another")
    tablet = school.robin.tablet(school.robin.add_child("Later"))
    restore()
    assert school.downloads("Kim")
    assert school.opens(link, school.links[1]) == [True, False]
    assert school.lists_the_class(tablet) == [True]
    assert "Later" not in tablet.page.text


def test_what_is_taken_away_until_the_last_moment_counts(school, back_up, monkeypatch):
    restore, lock = back_up(), "copy_pages_from" if school.db.file else "writing"
    locking = getattr(Database, lock)

    def just_before(db, *arguments, **more):
        monkeypatch.setattr(Database, lock, locking)
        school.remove_sam()
        return locking(db, *arguments, **more)

    monkeypatch.setattr(Database, lock, just_before)
    restore()
    assert not school.downloads("Sam")


def test_a_deleted_child_is_named_and_her_link_stays_dead(school, back_up):
    restore = back_up()
    erasing.delete_child(*school.hers, school.mia.id)
    assert restore().endswith("and are back:\n  Robin's class: Mia\n")
    assert school.downloads("Robin")
    assert school.opens(*school.links) == [False, True]


def test_a_deleted_class_returns_to_those_who_had_it_last(school, back_up):
    restore = back_up()
    school.remove_sam()
    erasing.delete_group(*school.hers, school.group.id)
    assert "Robin's class: Mia, Leo" in restore()
    assert [school.downloads(name) for name in ("Robin", "Sam")] == [True, False]
    assert school.opens(*school.links) + school.lists_the_class(school.tablet) == [False] * 3


def test_a_restore_can_be_undone_with_the_classes_made_since(app, db, back_up, tmp_path):
    robin = Parent(app)
    restore = back_up()
    later = groups.add_group(db, robin.grownup, "Room 2", GroupKind.CLASS, "UTC")
    restore()
    run("restore", *tmp_path.glob("backups/before-restore-*"))
    assert groups.open_group(db, robin.grownup, later.id).group == later


def test_a_second_restore_at_once_is_refused(school, back_up, monkeypatch, tmp_path):
    restore, put_back, second = back_up(), restoring.put_back, []

    def meanwhile(*arguments):
        monkeypatch.setattr(restoring, "put_back", put_back)
        second.append(run("restore", tmp_path / "saved.db", status=1))
        return put_back(*arguments)

    monkeypatch.setattr(restoring, "put_back", meanwhile)
    assert "Restored" in restore()
    assert "Another restore is under way" in second[0]
    assert "Restored" in restore()


@pytest.mark.parametrize("is_made_since", [False, True])
def test_a_child_who_was_moved_stays_out_of_her_old_class(school, back_up, is_made_since):
    restore = back_up() if is_made_since else None
    other = groups.add_group(*school.hers, "Room 2", GroupKind.CLASS, "UTC")
    restore = restore or back_up()
    transfers.transfer(*school.hers, school.mia.id, other.id)
    assert "Mia" not in restore()
    assert not school.downloads("Sam")
    assert school.lists_the_class(school.phone) == [False]
    assert [x.nickname for x in groups.open_group(*school.hers, other.id).children] == ["Mia"]


def test_deleted_accounts_stay_deleted_and_an_invitation_leads_to_their_classes(school, back_up):
    restore = back_up()
    for each in (school.sam, school.robin):
        erasing.delete_account(school.db, each.grownup)
    output = restore()
    assert "did not come back:\n  Robin: Robin's class\n  Sam: " in output
    assert "start.py invite` prints a link to each:\n  Robin's class\n  Sam's family" in output
    assert every_row(school.db)["grownups"] == []
    for name, token in zip("ABC", re.findall(r"welcome/(\S+)", run("invite")), strict=True):
        invitations.accept_as_newcomer(school.db, token, name, PASSWORD)
    assert [school.downloads(name) for name in "ABC"] == [False, True, False]
    assert run("invite").count("/welcome/") == 1


@pytest.fixture
def from_elsewhere(tmp_path, monkeypatch):
    """A school of another install, made an hour earlier, and its backup."""
    earlier = clock.now() - 3600
    with monkeypatch.context() as patch:
        patch.setattr(clock, "now", lambda: earlier)
        patch.delenv("KINGSCORNER_DATABASE_URL", raising=False)
        with closing(open_database(tmp_path / "elsewhere")) as db:
            school = School(create_app(db))
            recovery.renew(*school.hers, "seed")
            return school, backups.back_up(db, tmp_path / "elsewhere")


def test_the_same_ids_in_another_install_give_nobody_its_children(app, school, from_elsewhere):
    theirs, file = from_elsewhere
    assert (theirs.group.id, theirs.mia.id) == (school.group.id, school.mia.id)
    assert "No grown-up here has these" in run("restore", file)
    assert [school.downloads(name) for name in ("Robin", "Sam")] == [False, False]
    assert school.opens(*school.links) == [False, False]
    assert school.lists_the_class(school.phone, school.tablet) == [False, False]


@pytest.mark.parametrize("is_started", [False, True])
def test_a_new_install_takes_the_accounts_and_says_so(no_database_yet, from_elsewhere, is_started):
    school, file = from_elsewhere
    if is_started:
        run("invite")
    output = run("restore", file)
    assert "\n  Robin: Robin's class\n  Sam: Robin's class, Sam's family\n" in output
    assert "delete them again:\n  Robin's class: Mia, Leo\n" in output
    with closing(open_database()) as db:
        school.app = create_app(db)
        assert school.downloads("Robin")
        assert school.opens(*school.links) == [False, False]
        assert {row.group_id for row in every_row(db)["devices"]} == {None}
        code = short_codes.from_seed("seed", recovery.LENGTH)
        with pytest.raises(Refused, match="do not match"):
            recovery.recover(db, "Robin", code, "a new password", "here", "next")
