"""Two children, their tablets and their records."""

from dataclasses import replace

import pytest

from kingscorner.game.rules import Variant
from kingscorner.records import Help
from kingscorner.services import daily_limit
from kingscorner.services.play import progress
from kingscorner.speech.lines import table
from kingscorner.store.people import players
from kingscorner.store.play import belongings
from tests.parent import Parent


@pytest.fixture
def parent(app):
    return Parent(app)


@pytest.fixture
def mia(parent):
    return parent.add_child("Mia")


@pytest.fixture
def leo(parent):
    return parent.add_child("Leo")


def as_stored(db, child):
    with db.reading() as tx:
        return players.get_player(tx, child.id)


def attempts(db, child):
    with db.reading() as tx:
        return [*belongings.some_attempts(tx, child.id, None, 9999).values()]


def excel(tablet, db, child, rules):
    """She plays until her help is the least. Returns the ids of those games."""
    ids = []
    while as_stored(db, child).fading.level is not Help.ON_REQUEST:
        ids.append(tablet.start(rules=rules).path.removeprefix("/games/"))
        tablet.play_to_the_end(glowed="no")
    return ids


def test_a_shared_game_opens_covered_when_dealt_and_when_resumed(parent, mia, leo):
    tablet = parent.tablet(mia)
    dealt = tablet.start(rules="easy", opponents=f"child-{leo.id}")
    assert (dealt.all("[data-hand] .card"), dealt.all("[data-useful]")) == ([], [])
    hand = tablet.tap(do="ready").hand
    assert not any(f'"{card}"' in dealt.html for card in hand)
    assert tablet.press(".door.waiting", tablet.get("/")).hand == []
    assert tablet.tap(do="ready").hand == hand


def test_on_the_tablet_that_dealt_they_pass_it_round_whoever_is_signed_in(parent, mia, leo):
    tablet = parent.tablet(mia)
    game = tablet.start(opponents=f"child-{leo.id}").path
    tablet.post("/who", child=leo.id)
    tablet.get(game)
    assert tablet.play_to_the_end().winner


def test_a_family_is_not_asked_to_play_again_once_one_of_them_must_rest(
    parent, mia, leo, monkeypatch
):
    tablet = parent.tablet(mia)
    game = tablet.start(opponents=f"child-{leo.id}").path
    monkeypatch.setattr(daily_limit, "is_time_to_rest", lambda _, child, *__: child.id == leo.id)
    ending = tablet.play_to_the_end()
    assert not ending.one("[data-action=again]")
    assert ending.one("[data-action=go]")["href"] == "/rules?rules=little"
    assert "Leo has played enough" in tablet.post(f"{game}/again").text


def test_owl_says_so_when_a_grownup_brings_her_help_back(parent, mia):
    parent.post(settings := f"/grownups/children/{mia.id}/settings", help="on_request")
    tablet = parent.tablet(mia)
    tablet.start()
    parent.post(settings, help="at_once")
    assert table.MORE_HELP in tablet.take_a_step().caption


def test_whoever_plays_again_starts(parent, mia, leo):
    game = parent.tablet(mia).start(opponents=f"child-{leo.id}").path
    assert "You go first" in parent.tablet(leo).post(f"{game}/again").caption


def test_an_old_game_goes_on_at_her_present_level_and_undoes_nothing(db, parent, mia):
    tablet = parent.tablet(mia)
    tablet.start()
    old = tablet.take_a_step().path
    excel(tablet, db, mia, "easy")
    tablet.get(old)
    assert not tablet.take_a_step(glowed="no").one("[data-glow-after]")
    tablet.play_to_the_end(glowed="no")
    now = as_stored(db, mia)
    assert (now.fading.level, now.variant) == (Help.ON_REQUEST, Variant.EASY)


def test_an_old_game_moves_the_gentle_bot_on_from_where_it_is_now(db, parent, mia):
    tablet = parent.tablet(mia)
    for game in [tablet.start().path for _ in range(3)]:
        tablet.get(game)
        tablet.play_to_the_end()
    dials = as_stored(db, mia).dials
    with db.writing() as tx:
        progress.work_out_again(tx, replace(mia, dials={Variant.LITTLE: -0.8}))
    assert as_stored(db, mia).dials == dials


def test_moved_games_take_their_level_game_and_bot_along(db, parent, mia, leo):
    tablet = parent.tablet(leo)
    tablet.start()
    tablet.play_to_the_end()
    before = as_stored(db, leo)
    ids = excel(tablet, db, leo, "full")
    parent.post(f"/grownups/children/{leo.id}/move", game=ids, to=mia.id)
    assert replace(as_stored(db, leo), castle=before.castle) == before  # a castle loses nothing
    hers = as_stored(db, mia)
    assert (hers.variant, hers.fading.level) == (Variant.FULL, Help.ON_REQUEST)
    assert list(hers.dials) == [Variant.FULL]
