"""A newcomer's home is nearly bare, and each tile appears as she meets what lies behind it."""

from dataclasses import replace

import pytest

from kingscorner.records import Tile
from kingscorner.services.roster import mixups
from kingscorner.speech.lines import home as say
from kingscorner.store.people import players
from tests.parent import Parent

EVERY_TILE = {"pair", "rules", "lessons", "games", "kitchen"}


def tiles(page, where=".home >"):
    return {tile["data-action"] for tile in page.all(f"{where} .home-tiles a")}


def test_a_newcomer_has_one_way_out_beside_the_big_button_and_a_grownup_has_all(child):
    home = child.get("/")
    ways = home.all(
        ".home > :not(dialog) :is(a, button:not([type=button])):not([data-opens], [hidden])"
    )
    assert [way["data-action"] for way in ways] == ["language", "go", "pair"]
    assert tiles(home, "#gate") == EVERY_TILE - {"pair"}
    assert {child.get(tile["href"]).status for tile in home.all(".home-tile")} == {200}


def test_owl_points_out_a_new_tile_once_and_it_outlasts_the_play_that_brought_it(app, db):
    parent = Parent(app)
    mia, leo = map(parent.add_child, ("Mia", "Leo"))
    tablet = parent.tablet(mia)
    tablet.post("/learn", lesson="kings")
    round_id = tablet.play_to_the_end().path.split("/")[-1]
    assert [say.NEW_TILES[Tile.LESSONS] in tablet.get("/").caption for _ in "12"] == [True, False]
    mixups.move_games(db, parent.grownup, mia.id, [round_id], leo.id)
    assert tiles(tablet.get("/")) == {"pair", "lessons"}


def test_a_game_brings_its_rules_and_a_bigger_one_the_choice(child):
    child.start()
    child.play_to_the_end()
    assert tiles(child.get("/")) == {"pair", "rules"}
    child.start(rules="easy")
    child.take_a_step()
    assert tiles(child.get("/")) == {"pair", "rules", "games"}


@pytest.mark.parametrize(
    ("setting", "hers"),
    [("plays_cards", {"pair", "games", "kitchen"}), ("variant_is_fixed", {"pair", "games"})],
)
def test_what_a_grownup_has_set_brings_tiles_from_the_start(app, db, setting, hers):
    parent = Parent(app)
    mia = parent.add_child("Mia")
    with db.writing() as tx:
        players.save_profile(tx, replace(mia, **{setting: True}))
    home = parent.tablet(mia).get("/")
    assert tiles(home) == hers
    assert not any(line in home.caption for line in say.NEW_TILES.values())
