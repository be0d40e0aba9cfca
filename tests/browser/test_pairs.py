from dataclasses import replace

import pytest

from kingscorner.game.notation import read_setup
from kingscorner.store.play import belongings, games
from kingscorner.teaching import serialization
from kingscorner.teaching.turn import Turn
from kingscorner.teaching.tutor.game import Game
from tests.browser.follower import Follower
from tests.browser.test_sizes import MEASURE, SPARE

LEAST = {(1024, 690): (96, 64), (768, 950): (96, 64), (962, 530): (80, 56), (390, 750): (48, 48)}


def give_them(db, game_id, count):
    hands = f"hand={','.join(SPARE[:count])}&bot={','.join(SPARE[24:][:count])}"
    turn = Turn(read_setup(f"n=8H,7S&e=4D&s=JC&w=3C&{hands}&stock=AD"))
    with db.writing() as tx:
        saved = games.find_game(tx, game_id)
        game = replace(serialization.load(saved.state, Game), turn=turn, holder=0)
        belongings.save_state(tx, replace(saved, state=serialization.dump(game)))


@pytest.mark.full_only
def test_a_few_taps_seat_a_pair_at_a_table_that_fits(open_tablet, db):
    child = Follower(open_tablet)
    page, tablet = child.page, child.tablet
    page.goto("/")
    for selector in (
        "[data-action=pair]",
        "[data-partner=person]",
        "[data-action=go]",
        "[data-where=beside]",
    ):
        child.look()
        child.tap_onward(selector)
    while tablet.values("data-open-hand", "[aria-current]") != ["1"]:
        child.do_the_right_thing(child.look())
        child.look()

    page.tap("[data-open-hand='0'] .slot")
    tablet.wait_for_caption("Dog, it's your turn!")
    assert not page.is_visible(".picked")

    for column, count in enumerate((12, 24)):
        give_them(db, page.url.split("/")[-1], count)
        page.reload()
        for (width, height), least in LEAST.items():
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function(
                "() => document.querySelector('.table').offsetHeight == innerHeight"
            )
            things = page.evaluate(MEASURE)
            assert min(thing["side"] for thing in things if thing["isCard"]) >= least[column]
            assert all(thing["isInView"] and thing["isUncovered"] for thing in things)
