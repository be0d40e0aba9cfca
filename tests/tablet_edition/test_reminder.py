import pytest

from kingscorner.services import clock
from kingscorner.tablet_edition.reminder import OLD_DAYS
from tests.tablet_edition.owner import ROOT


@pytest.fixture
def wait(monkeypatch):
    def for_days(days):
        then = clock.now() + days * clock.DAY
        monkeypatch.setattr(clock, "now", lambda: then)

    return for_days


def reminder(owner):
    owner.open("/")
    found = owner.pass_the_gate().one(".reminder")
    return found.text if found else ""


def test_she_is_reminded_once_her_record_has_gone_unsaved_for_long(owner, unpack, wait):
    owner.start(rules="little")
    wait(OLD_DAYS - 1)
    assert not reminder(owner)
    wait(1)
    assert "time to save a backup" in reminder(owner)
    assert "backup" not in owner.open("/").text.replace("backups and offline", "")

    owner.pass_the_gate()
    owner.save_backup()
    owner = unpack(cookies=owner.cookies)
    wait(OLD_DAYS - 1)
    assert not reminder(owner)
    wait(1)
    assert "Your last backup is from" in reminder(owner)


def test_an_empty_tablet_needs_no_backup(owner, wait):
    wait(OLD_DAYS)
    assert not reminder(owner)


def test_a_backup_for_the_share_sheet_counts_only_once_it_is_shared(owner, wait):
    owner.start(rules="little")
    wait(OLD_DAYS)
    link = owner.pass_the_gate().one(".reminder a")
    assert owner.client.get(link["href"], headers={"To-Be-Shared": "yes"}).status_code == 200
    assert reminder(owner)
    owner.client.get(link["data-once-shared"])
    assert not reminder(owner)


def test_the_way_to_load_a_backup_passes_the_gate_and_finds_the_form_open(owner):
    assert owner.pass_the_gate("/grownups/backup").one("#backups details[open]")
    assert not owner.get(f"{ROOT}/grownups/").one("#backups details[open]")
