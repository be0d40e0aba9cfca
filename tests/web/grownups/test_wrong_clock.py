"""A clock that runs ahead for a while, and is then put right."""

import pytest

from kingscorner.services import throttle
from kingscorner.services.privacy import erasing, trusted_time
from tests.stored import every_row

pytestmark = pytest.mark.usefixtures("wait")


def is_locked(parent):
    return parent.get("/grownups").path == "/grownups/sign-in"


@pytest.mark.parametrize("noticed_by", ["a page", "tidying"])
def test_a_session_from_the_future_is_locked_and_stays_so(db, parent, wait, noticed_by):
    wait(minutes=120)
    parent.sign_in()
    wait(minutes=-120)
    if noticed_by == "a page":
        assert is_locked(parent)
    else:
        erasing.tidy(db)
    wait(minutes=121)
    assert is_locked(parent)


def test_a_childs_screen_locks_a_session_that_only_seemed_idle(parent, wait):
    wait(minutes=120)
    parent.get("/")
    wait(minutes=-120)
    assert is_locked(parent)


def test_guesses_from_the_future_do_not_count(db, parent, wait):
    wait(days=365)
    assert [parent.sign_in("wrong").status for _ in range(6)][-1] == 429
    wait(days=-365)
    with db.reading() as tx:
        assert throttle.spent(tx, 1, throttle.MINUTES) == set()
    parent.sign_in()
    assert not is_locked(parent)


def test_a_leap_ahead_erases_no_guest(db, child, wait):
    game = child.start().path
    for days in (0, 400, 1, -401, 400, 1, -401):
        wait(days=days)
        erasing.tidy(db)
    assert child.get(game).status == 200


@pytest.mark.parametrize("days_until_next_on", [trusted_time.DOUBT_DAYS, 7])
def test_a_leap_that_the_clock_keeps_to_is_believed(db, child, wait, days_until_next_on):
    child.start()
    games = []
    for days in (0, 40, days_until_next_on):
        wait(days=days)
        erasing.tidy(db)
        games.append(len(every_row(db)["games"]))
    assert games == [1, 1, 0]
