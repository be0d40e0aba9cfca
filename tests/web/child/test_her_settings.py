"""What a grown-up has set holds at the tablet: her daily limit, and captions only."""

import pytest

from kingscorner.records import GroupKind
from tests.parent import Parent

pytestmark = pytest.mark.usefixtures("wait")


def set_controls(parent, child, **fields):
    parent.post(f"/grownups/children/{child.id}/settings", **fields)


def play(tablet, wait, seconds, **set_up):
    assert tablet.start(**set_up).path != "/rest"
    for _ in range(seconds // 40):
        wait(seconds=40)
        tablet.tap(do="ready" if tablet.page.onward else "hint")


def as_guest(tablet):
    tablet.post("/who", child="")
    return tablet


def report_of(parent, child):
    return parent.get(f"/grownups/children/{child.id}")


def test_a_familys_guests_get_only_the_minutes_that_she_has_left(parent, wait):
    mia, leo = parent.add_child("Mia"), parent.add_child("Leo")
    set_controls(parent, mia, daily_limit="5")
    hers, other = parent.tablet(mia), parent.tablet()
    play(hers, wait, 120)
    play(as_guest(hers), wait, 120)
    play(as_guest(other), wait, 80)
    assert hers.start().path == other.start().path == "/rest"
    assert parent.tablet(leo).start().hand
    wait(days=1)
    assert hers.start().hand


def test_the_guest_of_her_tablet_uses_up_her_limit_and_the_guest_of_another_does_not(parent, wait):
    mia = parent.add_child()
    set_controls(parent, mia, daily_limit="5")
    phone = as_guest(parent.tablet())
    play(phone, wait, 320)
    assert parent.tablet(mia).start().hand
    phone.post("/who", child=mia.id)
    assert phone.start().path == "/rest"
    assert "5 of 5 minutes used. That includes play as Guest." in report_of(parent, mia).text


def test_a_game_between_her_and_the_guest_counts_once(parent, wait):
    mia = parent.add_child()
    set_controls(parent, mia, daily_limit="5")
    play(as_guest(parent.tablet()), wait, 240, opponents=f"child-{mia.id}")
    report = report_of(parent, mia).text
    assert ("4 of 5 minutes used." in report, "as Guest" in report) == (True, False)


def test_a_classs_guest_gets_its_shortest_limit_and_uses_up_nobodys(app, wait):
    teacher = Parent(app, kind=GroupKind.CLASS)
    mia, leo = teacher.add_child("Mia"), teacher.add_child("Leo")
    set_controls(teacher, mia, daily_limit="5")
    set_controls(teacher, leo, daily_limit="30")
    tablet = as_guest(teacher.tablet(mia))
    play(tablet, wait, 320)
    assert tablet.start().path == "/rest"
    assert teacher.tablet(mia).start().hand
    assert as_guest(teacher.tablet()).start().hand


@pytest.mark.parametrize(("seconds", "minutes"), [(280, "4"), (320, "5")])
def test_the_reports_count_the_minutes_that_the_limit_counts(app, wait, seconds, minutes):
    teacher = Parent(app, kind=GroupKind.CLASS)
    mia = teacher.add_child()
    set_controls(teacher, mia, daily_limit="5")
    tablet = teacher.tablet(mia)
    play(tablet, wait, seconds)
    assert (tablet.start().path == "/rest") == (minutes == "5")
    for page in (
        report_of(teacher, mia),
        teacher.get(f"/grownups/groups/{teacher.group.id}/results"),
    ):
        assert page.one("[data-figure=minutes]").text == minutes


@pytest.mark.parametrize(
    ("address", "fields"),
    [("/play", {}), ("/learn", {"lesson": "kings"}), ("/rules?step=3", None), ("/kitchen", None)],
)
def test_captions_only_holds_from_her_next_tap_and_so_does_its_end(parent, address, fields):
    mia = parent.add_child()
    tablet = parent.tablet(mia)
    screen = tablet.get(address) if fields is None else tablet.post(address, **fields)
    for sound in ("off", "on"):
        set_controls(parent, mia, sound=sound)
        if screen.one("[data-table]"):
            screen = tablet.tap(do="hint")
        else:
            screen = tablet.get(address, headers={"HX-Request": "true"})
        assert bool(screen.one("[data-muted]")) == (sound == "off")
