"""Leo takes a seat by link in the game of Mia, who is of another household."""

import json

import pytest

from kingscorner.services import active_time
from kingscorner.services.privacy import erasing
from kingscorner.services.reports import child_report, class_figures
from kingscorner.services.roster import guest_play
from kingscorner.speech.lines.sitting import WELCOME_BACK
from tests.parent import Parent
from tests.stored import every_row
from tests.web.child.devices import catch_up, link_on, play_a_turn, play_it_out, visit
from tests.web.child.test_pairs import change
from tests.web.child.test_sitting import AGAIN, GO, crossed, finish


@pytest.fixture
def hers(parent, wait):
    tablet = parent.tablet(parent.add_child("Mia"))
    tablet.start(rules="little", opponents="elsewhere")
    return tablet


@pytest.fixture
def sam(app, wait):
    return Parent(app, "Sam")


@pytest.fixture
def leo(sam):
    return sam.add_child("Leo")


def take_the_seat(tablet, hers):
    tablet.submit("form[data-start]", tablet.get(link_on(hers.page)))
    return tablet


@pytest.fixture
def his(sam, leo, hers):
    return take_the_seat(sam.tablet(leo), hers)


def a_minute_each(hers, his, wait):
    """His tablet shows her turn, and then he has his own."""
    wait(minutes=1)
    play_a_turn(hers)
    catch_up(his)
    wait(minutes=1)
    play_a_turn(his)


def minutes_of(db, child):
    with db.reading() as tx:
        return active_time.minutes_today(tx, [child.id], "UTC")


def export_of(grownup):
    grownup.sign_in()
    return grownup.get(f"/grownups/groups/{grownup.group.id}/export/everything.json").html


@pytest.mark.both_databases
def test_his_minutes_count_and_nothing_else_crosses_over(db, parent, sam, leo, hers, his, wait):
    a_minute_each(hers, his, wait)
    report = child_report.report_on(db, sam.grownup, leo.id)
    with db.reading() as tx:
        in_the_table = class_figures.figures_of(tx, sam.group)[leo.id].minutes
    assert (minutes_of(db, leo), report.activity.total_minutes, in_the_table) == (2, 2, 2)
    [kept] = json.loads(export_of(sam))["children"]
    assert kept["minutes_as_a_visitor"] == {report.today.isoformat(): 2}
    assert report.games == kept["games"] == kept["attempts"] == []
    assert "Leo" not in export_of(parent) + hers.get(hers.page.path).text


@pytest.mark.parametrize("who_deals", ["he", "she"])
def test_at_his_limit_he_finishes_the_game_and_gets_no_other(db, leo, hers, his, wait, who_deals):
    change(db, leo, daily_minutes=2)
    a_minute_each(hers, his, wait)
    play_it_out(hers, his)
    ending = his.page.path
    if who_deals == "she":
        assert "needs a new code" in hers.press(AGAIN).caption
        assert his.get(hers.page.path).status == 404
        assert his.post(link_on(hers.press("#gate [data-offer]"))).path == "/rest"
    assert not his.get(ending).one(AGAIN)
    assert his.press(GO).path == his.post(f"{ending}/again").path == "/rest"
    assert len(every_row(db)["games"]) == (2 if who_deals == "she" else 1)


def test_more_minutes_do_not_offer_him_a_seat_that_he_has_lost(db, leo, hers, his, wait):
    change(db, leo, daily_minutes=2)
    a_minute_each(hers, his, wait)
    play_it_out(hers, his)
    hers.press(AGAIN)
    change(db, leo, daily_minutes=30)
    assert not his.get(his.page.path).one(AGAIN)
    assert his.press(GO).status == 200


def test_with_minutes_left_he_plays_again(db, leo, hers, his, wait):
    change(db, leo, daily_minutes=3)
    a_minute_each(hers, his, wait)
    play_it_out(hers, his)
    assert his.press(AGAIN).hand


def test_no_time_counts_while_turtle_has_his_cards(db, leo, his, wait):
    his.post(f"{his.page.path}/turtle", seat=1)
    wait(minutes=1)
    his.get(his.page.path)
    assert minutes_of(db, leo) == 0


def test_nothing_is_kept_of_a_tablet_that_has_joined_nobody(app, db, child, hers, wait):
    child.start()
    a_minute_each(hers, take_the_seat(child, hers), wait)
    hers.start(opponents="elsewhere")
    assert visit(app, link_on(hers.page)).page.hand
    assert every_row(db)["visit_times"] == []


def test_a_guests_time_goes_to_the_child_who_is_given_her_play(db, sam, leo, hers, wait):
    tablet = sam.tablet()
    tablet.post("/who")
    a_minute_each(hers, take_the_seat(tablet, hers), wait)
    guest_play.give(db, sam.grownup, sam.group.id, every_row(db)["devices"][-1].id, leo.id)
    assert minutes_of(db, leo) == 2


@pytest.mark.both_databases
@pytest.mark.parametrize("why", ["he is deleted", "a month has passed"])
def test_his_times_are_erased(db, sam, leo, his, wait, monkeypatch, why):
    erasing.tidy(db)
    assert every_row(db)["visit_times"]
    if why == "he is deleted":
        erasing.delete_child(db, sam.grownup, leo.id)
    else:
        wait(days=erasing.VISIT_DAYS, seconds=1)
        monkeypatch.setattr(erasing, "trusted_now", lambda _: erasing.clock.now())
        erasing.tidy(db)
    assert every_row(db)["visit_times"] == []


def test_a_long_visit_is_no_break_in_his_sitting(sam, leo, hers, wait):
    his = sam.tablet(leo)
    finish(his, "kings")
    take_the_seat(his, hers)
    for _ in range(2):
        wait(minutes=20)
        his.get(his.page.path)
    assert crossed(his.get("/")) == ["kings"]
    assert WELCOME_BACK not in his.page.caption
