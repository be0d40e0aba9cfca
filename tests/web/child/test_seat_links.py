"""A link, or its code, gives one seat once."""

import logging

import pytest

from kingscorner.services import clock, daily_limit
from kingscorner.services.play.seats import seat_links
from kingscorner.services.privacy import erasing
from kingscorner.services.roster import groups
from kingscorner.services.tablets import joining
from kingscorner.web import create_app
from tests.stored import every_row
from tests.visitor import Visitor
from tests.web.child.devices import catch_up, link_on, play_it_out, poll, visit
from tests.web.grownups.teacher import Teacher


@pytest.fixture
def teacher(app):
    return Teacher(app)


@pytest.fixture
def hers(teacher):
    tablet = teacher.tablet(teacher.add_child("Mia"))
    tablet.start(opponents="elsewhere")
    return tablet


def code_on(page):
    return page.one("[data-code]")["data-code"]


def wait(monkeypatch, seconds):
    later = clock.now() + seconds
    monkeypatch.setattr(clock, "now", lambda: later)


@pytest.mark.both_databases
def test_a_preview_uses_nothing_up_and_the_first_to_post_has_the_seat(app, db, hers):
    link, before = link_on(hers.page), every_row(db)
    first, second = Visitor(app), Visitor(app)
    forms = [each.get(link) for each in (first, second)]
    assert every_row(db) == before
    assert "Mia" not in forms[0].html.replace(forms[0].csrf_token, "")
    assert not forms[0].one("[value=cat]")
    assert forms[0].response.headers["Referrer-Policy"] == "strict-origin"
    assert link_on(hers.get(hers.page.path)) == link

    assert first.submit("form[data-start]", face="cat").path == hers.page.path
    assert "dog" in first.page.one(".holder img")["src"]  # Mia is the cat
    assert first.submit("form[data-start]", forms[0]).hand == first.get(link).hand != []
    assert second.submit("form[data-start]").status == second.get(link).status == 404
    assert second.get(hers.page.path).status == 404
    assert catch_up(hers)
    assert not hers.page.one("[data-seat-link], .panel")
    after = every_row(db)
    assert (after["players"], after["devices"]) == (before["players"], before["devices"])


def test_only_hashes_are_stored(db, hers):
    stored = str(every_row(db))
    assert link_on(hers.page).removeprefix("/seat/") not in stored
    assert code_on(hers.page) not in stored


def test_nobody_gets_two_seats(app, hers):
    table = hers.start(rules="easy", opponents=["elsewhere", "elsewhere"])
    one, other = (link["href"] for link in table.all("[data-seat-link]"))
    assert hers.post(one).one("[data-seat-link]")["href"] == one
    grandma = visit(app, one)
    assert not grandma.page.one("[data-seat-link]")
    assert grandma.page.hand == grandma.post(other).hand != visit(app, other).page.hand


def test_a_parents_phone_that_is_signed_in_as_the_child_still_takes_the_seat(teacher, hers):
    phone = teacher.tablet(teacher.children[0])
    phone.submit("form[data-start]", phone.get(link_on(hers.page)))
    assert catch_up(hers)
    assert phone.page.hand
    assert set(phone.page.hand).isdisjoint(hers.page.hand)
    play_it_out(hers, phone)


def test_the_next_child_at_the_dealers_tablet_cannot_take_its_seat(app, teacher, hers):
    link = link_on(hers.page)
    hers.post("/who", child=teacher.add_child("Leo").id)
    assert hers.post(link).status == 404
    assert visit(app, link).page.hand


@pytest.mark.parametrize("why", ["his limit", "a hold", "turned off"])
def test_a_link_gives_no_seat_to_a_child_who_may_not_play(app, db, hers, monkeypatch, why):
    other = Teacher(app, "Sam")
    his, link = other.tablet(other.add_child("Leo")), link_on(hers.page)
    form = his.get(link)
    if why == "his limit":
        monkeypatch.setattr(daily_limit, "is_time_to_rest", lambda _, child, *__: child.nickname)
    elif why == "a hold":
        other.begin()
        other.say("pause")
    else:
        seat_links.set_for_a_group(db, other.grownup, other.group.id, is_on=False)
    assert not his.submit("form[data-start]", form).hand
    assert visit(app, link).page.hand


@pytest.mark.both_databases
def test_a_seat_ends_an_hour_after_its_game_unless_they_play_again(app, hers, monkeypatch):
    grandma = visit(app, link_on(hers.page))
    play_it_out(hers, grandma)
    hers.press("[data-action=again]")
    wait(monkeypatch, 60 * seat_links.OFFER_MINUTES)
    assert grandma.press("[data-action=again]").hand
    play_it_out(hers, grandma)
    wait(monkeypatch, 60 * seat_links.OFFER_MINUTES)
    assert grandma.press("[data-action=again]").status == 404
    assert "needs a new code" in hers.press("[data-action=again]").caption


def test_both_screens_learn_at_once_that_links_are_turned_off(app, db, teacher, hers):
    grandma = visit(app, link_on(hers.page))
    catch_up(hers)
    seat_links.set_for_a_group(db, teacher.grownup, teacher.group.id, is_on=False)
    assert (catch_up(hers), poll(grandma).status_code) == (True, 404)
    assert hers.page.one(".lobby [data-turtle]")


def test_a_code_is_read_as_people_type_it_and_guesses_are_limited(app, hers):
    code, visitor = code_on(hers.page), Visitor(app)
    assert visitor.post("/seat", code=f" {code[:3].lower()}-{code[3:]} ").one("form[data-start]")
    statuses = [visitor.client.get(f"/seat/BBB{n:03}").status_code for n in range(31)]
    assert statuses == [404] * 30 + [429]
    assert [visitor.post(to, code=code).status for to in ("/seat", f"/seat/{code}")] == [429] * 2
    assert visit(app, link_on(hers.page)).page.hand


def test_a_link_runs_out_and_a_new_one_ends_the_last(app, hers, monkeypatch):
    old, path = link_on(hers.page), hers.page.path
    wait(monkeypatch, 60 * seat_links.OFFER_MINUTES)
    assert Visitor(app).get(old).status == 404
    assert "needs a new code" in hers.get(path).caption
    lost_phone = visit(app, link_on(hers.press("#gate [data-offer]")))
    hand = lost_phone.page.hand
    new_phone = visit(app, link_on(hers.press("#gate [data-offer]")))
    assert (lost_phone.get(path).status, new_phone.page.hand) == (404, hand)
    wait(monkeypatch, seat_links.SEAT_DAYS * clock.DAY)
    assert new_phone.get(path).status == 404


def test_if_nobody_comes_turtle_plays_until_somebody_does(app, hers):
    link = link_on(hers.page)
    assert not hers.press(".lobby [data-turtle]").one(".panel")
    visit(app, link)
    catch_up(hers)
    assert not hers.page.one(".seat.away")


@pytest.mark.both_databases
@pytest.mark.parametrize("how", ["turned off", "tablet removed", "child deleted", "group deleted"])
def test_what_ends_the_open_links_and_the_seats(app, db, teacher, hers, how):
    grandma = visit(app, link_on(hers.page))
    link, theirs = (
        link_on(hers.start(opponents="elsewhere")),
        (db, teacher.grownup, teacher.group.id),
    )
    if how == "turned off":
        teacher.submit("[action$='seat-links/off']", teacher.get(f"{teacher.home}/tablets"))
        assert not hers.get(hers.page.path).one("[data-seat-link], [data-offer]")
        assert hers.post(f"{hers.page.path}/offer", seat=1).status == 400
        assert "turned off" in hers.start(opponents="elsewhere").text
        assert len(every_row(db)["games"]) == 2
    elif how == "tablet removed":
        joining.revoke(*theirs, groups.open_group(*theirs).tablets[0].id)
    elif how == "child deleted":
        erasing.delete_child(db, teacher.grownup, teacher.children[0].id)
    else:
        erasing.delete_group(*theirs)
    assert grandma.get(grandma.page.path).status == Visitor(app).get(link).status == 404
    assert every_row(db)["seat_links"] == []


@pytest.mark.parametrize(
    ("address", "reach"),
    [
        ("http://localhost", ["computer"]),
        ("http://192.168.1.20:8652", ["network"]),
        ("http://laptop.local:8652", ["network"]),
        ("https://cards.example.org", []),
    ],
)
def test_the_link_holds_the_servers_address_and_says_how_far_that_reaches(
    app, hers, address, reach
):
    app.config["ADDRESS"] = address
    assert hers.get(hers.page.path).one("[data-seat-link]")["href"].startswith(f"{address}/seat/")
    assert hers.page.find('data-reach="(.*?)"') == reach


def test_it_works_through_a_proxy(db, monkeypatch):
    monkeypatch.setenv("KINGSCORNER_PROXY", "127.0.0.1")
    app = create_app(db)
    dealer, grandma = Visitor(app), Visitor(app)
    for each in (dealer, grandma):
        each.client.environ_base |= {
            "HTTP_X_FORWARDED_PROTO": "https",
            "HTTP_X_FORWARDED_HOST": "cards.example.org",
            "HTTP_X_FORWARDED_FOR": "203.0.113.9",
            "HTTP_REFERER": "https://cards.example.org/",  # all that the link's page lets out
        }
    href = dealer.start(opponents="elsewhere").one("[data-seat-link]")["href"]
    assert href.startswith("https://cards.example.org/seat/")
    assert grandma.submit("form[data-start]", grandma.get(link_on(dealer.page))).hand


def test_a_fault_logs_no_link(app, hers, monkeypatch, caplog):
    app.config["PROPAGATE_EXCEPTIONS"] = False
    monkeypatch.setattr(seat_links, "look_at", lambda *given: int(given[2] + "!"))
    with caplog.at_level(logging.ERROR):
        assert Visitor(app).get(link := link_on(hers.page)).status == 500
    assert "/seat/<token>" in caplog.text
    assert link.removeprefix("/seat/") not in caplog.text
