import pytest

from tests.visitor import Visitor
from tests.web.demo.test_demo import click_through, link

TODAY = "/demo/today/{}?day=2027-01-31"
SIZES = {"easier": 4, "middle": 5, "harder": 8}


@pytest.fixture
def room(app):
    return Visitor(app)


def table(page):
    return page.piles, page.hand


def made(page):
    return int(page.one("[data-links]")["data-made"])


def test_it_is_the_same_for_everyone_on_a_date_and_new_the_next_day(app, room):
    ours = table(room.get(TODAY.format("middle")))
    assert table(Visitor(app).get(TODAY.format("middle") + "&rules=full&deal_number=7")) == ours
    assert table(room.get("/demo/today/middle?day=2027-02-01")) != ours
    assert "day=" in room.get("/demo/today/middle").one("[data-table]")["action"]


@pytest.mark.parametrize("size", SIZES)
def test_a_clicker_gets_each_hint_and_move_and_ends_at_the_menu(room, size):
    pages = click_through(room, TODAY.format(size))
    assert (pages[-1].hand, made(pages[-1])) == ([], SIZES[size])
    assert len(pages) > 4 * SIZES[size]  # three or four hints, and the move
    assert table(room.get(link(pages[-1], "back"))) == table(pages[-2])


def test_the_class_can_try_take_back_and_see_it_solved(room):
    start = table(room.get(TODAY.format("harder")))
    room.take_a_step()
    assert made(room.page) == 1
    assert table(room.tap(do="undo")) == start
    solved = room.tap(do="next")
    assert (solved.hand, made(solved)) == ([], 8)
    assert table(room.get(link(solved, "back"))) == start


def test_a_wrong_address_is_explained(room):
    assert room.get("/demo/today/hardest").status == 404
    assert {
        room.get(f"/demo/today/easier?day={x}").status for x in ("0001-01-01", "9999-12-31")
    } == {200}
    for query in ("day=tomorrow", "day=2027-02-30", "taps=nonsense", "taps=" + "hint," * 1001):
        assert room.get(f"/demo/today/easier?{query}").status == 400
