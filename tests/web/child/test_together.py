"""Choosing who plays: faces, then places, with the rules one step further."""

import pytest

from kingscorner.records import GroupKind
from tests.parent import Parent


def seat(tablet, *names):
    tablet.press("[data-action=pair]", tablet.get("/"))
    for name in names:
        tablet.press(f"[data-partner={name}]")
    return tablet.page


def seated(page):
    return [chair["data-seated"] for chair in page.all("[data-seated]")]


def places(page):
    return [place["data-where"] for place in page.all("[data-where]")]


def test_bots_need_no_place_and_three_players_need_a_bigger_game(child):
    assert not seat(child).one("[data-action=go]")
    assert seated(seat(child, "steady", "clever")) == ["steady", "clever"]
    table = child.press("[data-action=go]")
    assert [each["data-friend"] for each in table.all("[data-seat]")] == ["bear", "fox"]
    assert len(table.hand) == 7


def test_a_second_tap_keeps_a_face_and_a_tap_on_its_seat_frees_that(child):
    page = seat(child, "gentle", "grownup", "grownup")
    assert page.one("[data-partner=gentle]").name == "button"
    assert "Everybody is here" in page.caption
    assert seated(child.press("[data-partner=clever]")) == ["gentle", "grownup", "clever"]
    assert seated(child.press("[data-seated=gentle]")) == ["grownup", "clever"]


def test_she_is_asked_where_only_about_what_can_be_done(app):
    teacher = Parent(app, kind=GroupKind.CLASS)
    mia, leo = teacher.add_child("Mia"), f"child-{teacher.add_child('Leo').id}"
    tablet = teacher.tablet(mia)

    def offered(*names):
        seat(tablet, *names)
        return places(tablet.press("[data-action=go]"))

    assert offered("grownup") == ["beside", "passing", "apart"]
    assert tablet.page.one(".gate .inside [data-action=offer]")
    assert offered(leo) == ["beside", "passing"]
    assert offered(leo, "gentle") == []
    assert tablet.page.one(".passing")
    teacher.tablet()
    assert offered(leo, "grownup") == ["passing", "apart"]
    assert places(tablet.press("[data-where=passing]")) == ["passing", "apart"]
    assert tablet.press("[data-action=offer]").one("[data-seat-link]")
    teacher.post(f"/grownups/groups/{teacher.group.id}/tablets/seat-links/off")
    assert offered("grownup") == ["beside", "passing"]


def test_the_rules_reach_the_table_and_are_remembered(child):
    choice = {"rules": "full", "deal": "4", "runs": "1", "target": "other"}
    assert seat(child, "person").one("[data-action=rules]")
    kept = child.press("[data-action=rules]").hidden_fields(".ways")
    child.get("/together", query_string=kept | choice | {"other_target": "12"})
    assert places(child.press("[data-action=go]")) == ["passing", "apart"]  # a match hides hands
    child.press("[data-where=passing]")
    assert len(child.tap(do="ready").hand) == 4
    child.start(rules="little")
    page = child.get("/play/more")
    assert {box["name"]: box["value"] for box in page.all("input[checked]")} == choice
    assert page.one("[name=other_target]")["value"] == "12"


@pytest.mark.parametrize("typed", ["3", "", "many"])
def test_rules_that_are_refused_keep_the_form(child, typed):
    page = child.get(f"/together?opponents=clever&rules=full&target=other&other_target={typed}")
    assert (page.status, page.hidden_fields(".ways")) == (400, {"opponents": "clever"})
    assert page.one("[name=rules][checked]")["value"] == "full"
    assert "5 to 100" in page.one(".problem").text


def test_an_old_address_seats_only_those_who_can_play(child):
    page = child.get(
        "/together?opponents=child-7&opponents=shark&opponents=clever&opponents=clever"
    )
    assert seated(page) == ["clever"]
    assert child.get("/together/where?opponents=clever").one(".faces")
    assert child.get("/together/where?opponents=person&where=roof").status == 400


def test_nobody_deals_before_saying_who_she_is(app):
    parent = Parent(app)
    parent.add_child("Mia")
    assert parent.tablet().get("/together").path == "/who"
