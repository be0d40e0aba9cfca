from datetime import UTC, datetime
from random import Random

import pytest
from flask import render_template

from kingscorner.game.notation import read_position
from kingscorner.services import active_time, clock
from kingscorner.services.reports import child_report
from kingscorner.store.play import activity, belongings
from kingscorner.teaching.simulation.pupils import Pupil
from kingscorner.teaching.tutor import log
from scripts.samples import stories
from scripts.samples.stories import Story
from tests.parent import Parent


@pytest.fixture
def parent(app):
    return Parent(app, time_zone="America/Los_Angeles")


@pytest.fixture
def mia(parent):
    return parent.add_child("Mia")


@pytest.fixture
def set_time(monkeypatch):
    def set_to(text):
        moment = int(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp())
        monkeypatch.setattr(clock, "now", lambda: moment)

    return set_to


def simulated(parent, nickname="Mia", pupil=None, weeks=2):
    with parent.db.writing() as tx:
        story = Story(nickname, pupil or Pupil(), days_a_week=4, weeks=weeks)
        return stories.add_child(tx, parent.group, story, Random(1))


def report(parent, child):
    return parent.get(f"/grownups/children/{child.id}")


def test_before_she_has_played_the_report_says_so_and_draws_no_chart(parent, mia):
    page = report(parent, mia)
    assert "Mia has not played yet" in page.one("[data-child]").text
    assert not page.all(".chart")


def test_a_first_game_is_all_shown_and_too_early_to_tell(parent, mia):
    tablet = parent.tablet(mia)
    tablet.start(rules="easy")
    winner = tablet.play_to_the_end().winner
    page = report(parent, mia)
    assert not page.all("[data-gain], [data-verdict=secure]")
    alone, hinted, shown, slipped = (
        int(cell.text) for cell in page.all("[data-weeks=colors] tr:last-child td")
    )
    assert alone == hinted == slipped == 0 < shown
    assert page.one("[data-figure=games]").text == "1"
    assert page.one("[data-figure=wins]").text == ("0" if winner == "other" else "1")


def test_a_habit_is_named_and_leads_the_list_of_slips(parent):
    child = simulated(parent, pupil=Pupil(counts_up=0.7), weeks=4)
    page = report(parent, child)
    assert "counts up" in page.one("[data-summary=hard]").text
    assert page.one("[data-mistake]")["data-mistake"] == "counts_up"


def test_minutes_leave_out_idle_time_and_days_turn_at_the_familys_midnight(parent, mia, set_time):
    tablet = parent.tablet(mia)
    set_time("2026-03-02 07:56")  # four minutes to midnight, on a Sunday in Los Angeles
    tablet.start(rules="easy")
    for time in ("07:57", "07:58", "08:30", "08:31", "08:32", "08:33"):
        set_time(f"2026-03-02 {time}")
        tablet.take_a_step()
    found = child_report.report_on(parent.db, parent.grownup, mia.id)
    played = {str(day): minutes for day, minutes in found.activity.minutes.items() if minutes}
    assert played == {"2026-03-01": 2, "2026-03-02": 3}
    with parent.db.reading() as tx:
        assert active_time.minutes_today(tx, [mia.id], "America/Los_Angeles") == 3
        assert active_time.minutes_today(tx, [mia.id], "UTC") == 5


def test_weeks_turn_on_the_familys_monday(parent, mia, set_time):
    tablet = parent.tablet(mia)
    set_time("2026-03-02 07:59")
    tablet.start(rules="easy")
    tablet.play_to_the_end()
    set_time("2026-03-02 08:00")
    *_, last_week, this_week = child_report.report_on(parent.db, parent.grownup, mia.id).weeks[
        "colors"
    ]
    assert (str(this_week.monday), this_week.tries) == ("2026-03-02", 0)
    assert last_week.tries > 0


@pytest.mark.parametrize("nickname", ["Zoë", "李明", "O'Neil", "<b>Al</b>", "=1+1", '"><i x="'])
def test_a_nickname_stays_plain_text(parent, nickname):
    child = simulated(parent, nickname, weeks=1)
    page = report(parent, child)
    assert page.one("h1").text == nickname
    assert nickname in page.one(".can-do h2").text
    replay = parent.get(page.one("[data-game]")["href"] + "?step=1")
    assert replay.one("[data-told]").text.startswith(f"{nickname} ")
    for each in (page, replay, parent.get(f"/grownups/children/{child.id}/games")):
        assert nickname in each.one("title").text
        assert "<b>Al" not in each.html
        assert not each.all("[x='']")


def test_the_body_of_a_report_needs_no_grownup_and_links_nowhere(app, parent):
    child = simulated(parent)
    with app.test_request_context(), parent.db.reading() as tx:
        found = child_report.build(tx, child, parent.group)
        html = render_template("grownups/reports/body.html", report=found)
    assert "Every skill" in html
    assert "/grownups" not in html


def test_the_chart_tells_its_numbers(parent):
    chart = report(parent, simulated(parent, weeks=1)).one(".chart[role=img]")
    assert chart["aria-label"].count(": ") == 4


def test_a_replay_steps_to_the_table_that_she_saw_at_the_end(parent, mia):
    tablet = parent.tablet(mia)
    tablet.start(rules="little")
    end = tablet.play_to_the_end()
    page = parent.get(report(parent, mia).one("[data-game]")["href"])
    while onward := page.one("[rel=next]"):
        page = parent.get(page.path + onward["href"].removesuffix("#replay"))
    for pile, cards in end.piles.items():
        drawn = [card["data-face"] for card in page.all(f"[data-place={pile}] [data-face]")]
        assert drawn[-1:] == cards.split()[-1:]
    assert " win" in page.one("[data-told]").text


def test_a_replay_of_an_unfinished_game_shows_neither_the_deck_nor_another_hand(parent, mia):
    tablet = parent.tablet(mia)
    tablet.start(rules="full")
    tablet.take_a_step()
    link = report(parent, mia).one("[data-game]")
    with parent.db.reading() as tx:
        (_, _, entries), *_ = activity.log_by_tap(tx, link["data-game"])
    dealt = read_position(entries[0].removeprefix(log.DEAL))
    drawn = {card["data-face"] for card in parent.get(link["href"]).all("[data-face]")}
    assert drawn >= set(map(str, dealt.hands[0]))
    assert not drawn & set(map(str, dealt.hands[1] + dealt.stock))


def test_a_game_is_replayed_only_under_the_child_who_played_it(parent):
    child, sibling = simulated(parent, weeks=1), parent.add_child("Leo")
    game_id = report(parent, child).one("[data-game]")["data-game"]
    assert parent.get(f"/grownups/children/{sibling.id}/games/{game_id}").status == 404
    for step in (-1, 10**30):
        page = parent.get(f"/grownups/children/{child.id}/games/{game_id}?step={step}")
        assert (page.status, "This game has steps 0 to" in page.text) == (404, True)


def test_every_game_can_be_reached_a_page_at_a_time(parent, monkeypatch):
    monkeypatch.setattr(child_report, "GAMES_A_PAGE", 4)
    child = simulated(parent)
    address, query, seen = f"/grownups/children/{child.id}/games", {"href": ""}, []
    while query:
        page = parent.get(address + query["href"])
        seen += [link["data-game"] for link in page.all("[data-game]")]
        query = page.one("[rel=next]")
    with parent.db.reading() as tx:
        hers = [game.id for game in belongings.games_of(tx, child.id) if game.kind == "game"]
    assert len(hers) > 4
    assert sorted(seen) == sorted(hers)
    assert {parent.get(f"{address}?page={n}").status for n in (0, 99, 10**30)} == {404}
