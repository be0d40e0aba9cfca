"""She picks a piece for her castle, and never loses one."""

import json
import re

from kingscorner.records import Castle
from kingscorner.services.privacy import exports
from kingscorner.services.roster import groups, guest_play, mixups
from kingscorner.speech.lines import castle as say
from kingscorner.teaching.progress.castle import LANDS, MOST_FLOWERS, PAINTS, PIECES, kind_of
from kingscorner.web import assets
from kingscorner.web.child.castle import layout
from kingscorner.web.child.castle.picture import picture_of
from tests.parent import Parent

FIRST = ".pick-one button"


def finish(child):
    child.post("/learn", lesson="kings")
    return child.play_to_the_end()


def standing(child):
    return {piece["data-piece"] for piece in child.get("/").all(".her-castle [data-piece]")}


def offered(page):
    return [choice["data-piece"] for choice in page.all(FIRST)]


def test_every_piece_has_a_drawing_a_place_and_a_name_and_every_flower_a_bed():
    drawing = (assets.folder("static") / "art/castle.svg").read_text("utf-8")
    assert PIECES.keys() == layout.BOXES.keys()
    assert PIECES.keys() <= set(re.findall(r'id="(.*?)"', drawing))
    assert set(map(kind_of, PIECES)) == {"keep", *say.NAMES}
    whole = picture_of(Castle(tuple(PIECES), MOST_FLOWERS))
    assert (len(whole.pieces), len(whole.flowers)) == (len(PIECES), MOST_FLOWERS)


def test_no_new_piece_moves_a_flower():
    beds = layout.flower_beds(MOST_FLOWERS)
    assert (beds[0], beds[MOST_FLOWERS - 1]) == ((501, 460), (24, 373))


def test_her_lands_and_paints_lie_in_the_order_that_she_picked():
    def look(*picks):
        pieces = picture_of(Castle(("keep", "wall", *picks, "swan"))).pieces
        return {piece.id: (piece.box[1], piece.paint) for piece in pieces}

    one, other = look(*LANDS, *PAINTS), look(*LANDS[::-1], *PAINTS[::-1])
    assert one["swan"][0] < one["train"][0] == other["train"][0] < other["swan"][0]
    assert one["keep"][1] == other["wall"][1] != one["wall"][1]


def test_a_lost_game_earns_a_pick_which_arrives_on_that_ending(child):
    child.start(opponents="clever")
    while not child.page.winner:
        child.tap(do="draw")
    lost = child.page
    first, *others = offered(lost)
    assert (lost.winner, len(others)) == ("other", 2)
    assert all(say.NAMES[piece] in lost.caption for piece in (first, *others))
    assert offered(child.get("/")) == [first, *others]

    after = child.press(FIRST, lost)
    assert (after.path, offered(after)) == (lost.path, [])
    assert after.one(f".arrival .new[data-place={first}]")
    assert after.caption.startswith(say.PIECES[first])
    assert after.one("[data-action=go]") == lost.one("[data-action=go]")
    assert (standing(child), offered(child.page)) == ({"keep", first}, [])


def test_an_offer_waits_at_home_without_nagging_and_never_piles_up(child, wait):
    for _ in range(3):
        wait(days=1)
        ending = finish(child)
    assert (offered(ending), len(standing(child))) == ([], 2)
    assert say.PICK_ONE not in child.page.caption
    piece = offered(child.page)[0]
    home = child.press(FIRST)
    assert (home.path, offered(home)) == ("/", [])
    assert home.one(".her-castle .piece.new")["data-piece"] == piece


def test_a_pick_that_she_played_past_comes_once_more_on_her_third_stone(child):
    _, second, third = (offered(finish(child)) for _ in range(3))
    assert second == third != []
    assert child.press(FIRST).one("[data-action=goodbye]")


def test_only_one_pick_counts_and_only_of_what_was_offered(child):
    ending = finish(child)
    first, second, _ = offered(ending)
    form = json.loads(ending.one(FIRST)["hx-vals"])
    assert child.post("/castle", **form | {"piece": "moat"}).status == 400
    assert offered(child.post("/castle", **form | {"piece": "dragon"})) == offered(ending)
    assert [child.press(FIRST, ending).path for _ in range(2)] == [ending.path] * 2
    assert child.post("/castle", **form | {"piece": second}).path == "/"
    assert standing(child) == {"keep", first}


def test_the_next_child_cannot_pick_from_her_screen(app):
    parent = Parent(app)
    mia, leo = map(parent.add_child, ("Mia", "Leo"))
    tablet = parent.tablet(mia)
    hers = json.loads(finish(tablet).one(FIRST)["hx-vals"])
    tablet.post("/who", child=leo.id)
    his = offered(finish(tablet))
    assert offered(tablet.post("/castle", **hers | {"piece": his[0]})) == his
    assert len(offered(tablet.post("/who", child=mia.id))) == 3


def test_a_set_up_position_and_an_unfinished_game_earn_nothing(child):
    child.set_up("rules=easy&n=7S&e=AS&s=AC&w=AD&hand=6H&bot=QC")
    assert not offered(child.play_to_the_end())
    child.start()
    child.take_a_step()
    assert (standing(child), offered(child.page)) == ({"keep"}, [])


def test_a_guests_castle_goes_to_the_child_and_stays_when_her_plays_are_moved(app, db):
    parent = Parent(app)
    theirs, tablet = (db, parent.grownup, parent.group.id), parent.tablet()
    rounds = [finish(tablet).path.split("/")[-1] for _ in range(2)]
    tablet.press(FIRST)
    built = standing(tablet)
    mia, leo = map(parent.add_child, ("Mia", "Leo"))
    guest_play.give(*theirs, groups.open_group(*theirs).tablets[0].id, mia.id)
    tablet.post("/who", child="")
    assert (standing(tablet), offered(tablet.page)) == ({"keep"}, [])

    mixups.move_games(db, parent.grownup, mia.id, rounds, leo.id)
    exported = json.loads(b"".join(exports.stream_group(*theirs, "everything.json")))
    hers, his = (each["castle"]["pieces"] for each in exported["children"])
    assert (set(hers), len(hers), len(his)) == (built, 3, 2)
    tablet.post("/who", child=mia.id)
    assert [bool(offered(finish(tablet))) for _ in range(2)] == [False, True]
