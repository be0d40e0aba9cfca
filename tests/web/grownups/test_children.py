from dataclasses import replace

import pytest

from kingscorner.records import BadgeColor, Face, Fading, Help
from kingscorner.services.errors import Refused
from kingscorner.services.roster import children, groups
from kingscorner.store.play import belongings, games
from kingscorner.teaching import serialization
from kingscorner.teaching.tutor.game import Game

pytestmark = pytest.mark.usefixtures("wait")


def set_controls(parent, child, **fields):
    return parent.post(f"/grownups/children/{child.id}/settings", **fields)


def stored(db, page):
    with db.reading() as tx:
        saved = games.find_game(tx, page.path.split("/")[-1])
    return [sitter.player_id for sitter in saved.sitters], serialization.load(
        saved.state, Game
    ).seats


def attempts(db, child):
    with db.reading() as tx:
        return [*belongings.some_attempts(tx, child.id, None, 9999).values()]


def play_for_five_minutes(tablet, wait):
    for _ in range(16):
        wait(seconds=20)
        tablet.tap(do="hint")


def test_badges_repeat_only_once_all_72_are_worn_and_a_group_holds_200(parent):
    added = [parent.add_child(f"Child {number}") for number in range(200)]
    assert len({child.face for child in added[:12]}) == 12
    assert len({(child.face, child.color) for child in added[:72]}) == 72
    with pytest.raises(Refused, match="up to 200"):
        parent.add_child("One more")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"nickname": " \u200b "}, "Please type a nickname"),
        ({"nickname": "x" * 41}, "40 characters"),
        ({"nickname": "A\0l"}, "cannot be shown"),
        ({"nickname": "ZOE\u0308"}, "is here already"),
        ({"nickname": "Al", "animal": "cat", "color": "blue"}, "is the blue cat"),
        ({"nickname": "Al", "animal": "fox"}, "plays against the children"),
        ({"nickname": "Al", "color": "red"}, "choose the color"),
    ],
)
def test_a_child_is_refused_with_the_cause_and_the_form_keeps_its_words(parent, fields, cause):
    parent.add_child("Zoë")
    page = parent.post(f"/grownups/groups/{parent.group.id}/children/new", **fields)
    assert (page.status, cause in page.one(".problem").text) == (400, True)
    assert page.one("[name=nickname]")["value"] == fields["nickname"]
    assert len(groups.open_group(parent.db, parent.grownup, parent.group.id).children) == 1


def test_a_child_can_be_renamed_and_keep_her_badge(parent):
    mia = parent.add_child("Mia")
    parent.post(f"/grownups/children/{mia.id}/name", nickname="MIA", animal="cat", color="blue")
    assert children.open_child(parent.db, parent.grownup, mia.id).nickname == "MIA"


def test_one_save_keeps_all_of_her_settings_or_none(parent):
    mia, _ = parent.add_child("Mia"), parent.add_child("Leo")
    page = parent.get(f"/grownups/children/{mia.id}/settings")
    assert [form["id"] for form in page.all("main form")] == ["settings"]
    refused = parent.submit("#settings", nickname="Leo", daily_limit="20")
    assert (refused.status, refused.one("[name=daily_limit]")["value"]) == (400, "20")
    assert children.open_child(parent.db, parent.grownup, mia.id) == mia
    parent.submit("#settings", nickname="Mimi", daily_limit="20")
    mia = children.open_child(parent.db, parent.grownup, mia.id)
    assert (mia.nickname, mia.daily_minutes) == ("Mimi", 20)


@pytest.mark.parametrize("address", ["settings", "name", "pictures/off"])
def test_a_post_leaves_alone_the_settings_that_it_leaves_out(parent, address):
    mia = parent.add_child()
    set_controls(parent, mia, help="on_request", game="full", sound="off", plays_cards="yes")
    before = children.open_child(parent.db, parent.grownup, mia.id)
    parent.post(f"/grownups/children/{mia.id}/{address}", daily_limit="20")
    after = children.open_child(parent.db, parent.grownup, mia.id)
    assert after.plays_cards
    assert after == replace(before, daily_minutes=20)


def test_her_controls_reach_her_next_game(db, parent):
    mia = parent.add_child()
    set_controls(parent, mia, help="on_request", game="full", sound="off")
    table = parent.tablet(mia).start()
    assert (len(table.hand), bool(table.one("[data-muted]"))) == (7, True)
    assert stored(db, table)[1][0].fading == Fading(Help.ON_REQUEST, is_fixed=True)
    set_controls(parent, mia, help="", sound="on")
    table = parent.tablet(mia).start()
    assert stored(db, table)[1][0].fading == Fading(Help.ON_REQUEST)
    assert not table.one("[data-muted]")


def test_the_big_button_starts_the_game_that_her_grownup_chose(parent):
    mia = parent.add_child()
    set_controls(parent, mia, game="full")
    tablet = parent.tablet(mia)
    assert tablet.get("/").one("[data-action=go]")["aria-label"] == "Play the full game"
    tablet.start(rules="little")
    assert len(tablet.start().hand) == 7
    set_controls(parent, mia, game="")
    little = len(tablet.start(rules="little").hand)
    assert len(tablet.start().hand) == little < 7


@pytest.mark.parametrize("minutes", ["0", "241", "-5", "ten", "7.5"])
def test_an_impossible_limit_is_refused(parent, minutes):
    assert set_controls(parent, parent.add_child(), daily_limit=minutes).status == 400


def test_the_daily_limit_lets_her_finish_and_then_rests_until_tomorrow(parent, wait):
    mia, leo = parent.add_child("Mia"), parent.add_child("Leo")
    set_controls(parent, mia, daily_limit="5")
    tablet = parent.tablet(mia)
    game = tablet.start().path
    play_for_five_minutes(tablet, wait)
    assert tablet.get("/").one("[data-action=go]")["href"] == game
    tablet.get(game)
    assert tablet.play_to_the_end().winner
    for page in (
        tablet.post(f"{game}/again"),
        tablet.start(),
        tablet.post("/learn", lesson="kings"),
        tablet.get("/"),
    ):
        assert "See you tomorrow" in page.caption
    tablet.post("/who", child=leo.id)
    assert "Mia has played enough" in tablet.start(opponents=f"child-{mia.id}").text
    assert tablet.start().hand
    wait(days=1)
    tablet.post("/who", child=mia.id)
    assert tablet.start().hand


def test_a_game_moves_to_the_sibling_who_played_it_with_its_attempts(db, parent):
    mia, leo = parent.add_child("Mia"), parent.add_child("Leo")
    tablet = parent.tablet(mia)
    table = tablet.start(rules="easy")
    for _ in range(6):
        tablet.take_a_step()
    played = attempts(db, mia)
    form = parent.get(f"/grownups/children/{mia.id}/move")
    parent.post(form.path, game=form.one("[name=game]")["value"], to=leo.id)
    assert played
    assert (attempts(db, mia), attempts(db, leo)) == ([], played)
    assert stored(db, table)[1][0].face is leo.face
    assert (tablet.get(table.path).status, parent.tablet(leo).get(table.path).status) == (404, 200)


def test_two_children_share_a_game_with_their_own_help_animal_and_record(db, parent):
    mia = parent.add_child("Mia", Face.CAT, BadgeColor.BLUE)
    leo = parent.add_child("Leo", Face.CAT, BadgeColor.GREEN)
    set_controls(parent, leo, help="on_request")
    tablet = parent.tablet(mia)
    table = tablet.start(rules="easy", opponents=[f"child-{leo.id}", "person"])
    sitters, seats = stored(db, table)
    assert sitters == [mia.id, leo.id, None]
    assert [seat.face for seat in seats] == [Face.CAT, Face.DOG, Face.RABBIT]
    assert [seat.fading.level for seat in seats[:2]] == [Help.AT_ONCE, Help.ON_REQUEST]
    for _ in range(20):
        tablet.take_a_step()
    assert attempts(db, mia)
    assert attempts(db, leo)
    refused = parent.post(f"/grownups/children/{mia.id}/move", game=table.path[7:], to=leo.id)
    assert "already has a seat" in refused.text


def test_a_child_has_only_one_seat(parent):
    mia = parent.add_child("Mia")
    assert "only one seat" in parent.tablet(mia).start(opponents=f"child-{mia.id}").text


def test_playing_again_on_a_revoked_tablet_no_longer_seats_the_groups_child(db, parent):
    mia, tablet = parent.add_child("Mia"), parent.tablet()
    table = tablet.start(opponents=f"child-{mia.id}")
    guest_id = stored(db, table)[0][0]
    table = tablet.post(f"{table.path}/again")
    assert stored(db, table)[0] == [guest_id, mia.id]
    parent.press("a[href$=revoke]", parent.get(f"/grownups/groups/{parent.group.id}/tablets"))
    parent.submit("form.sheet")
    assert stored(db, tablet.post(f"{table.path}/again"))[0] == [guest_id, None]
