import csv
import io

from tests.web.child.test_learning import record

STOP = "[data-lesson=way-out]"


def links(page):
    return int(page.one("[data-place=chain] [data-links]")["data-links"])


def test_they_join_her_path_once_she_has_played_the_full_game(child):
    assert not child.get("/learn").one(STOP)
    child.start(rules="full")
    child.take_a_step()
    page = child.press(STOP, child.get("/learn"))
    assert (links(page), bool(page.one("[data-piles-move]"))) == (2, True)


def test_her_level_carries_over_and_her_grown_up_reads_of_it(db, parent):
    mia = parent.add_child("Mia")
    tablet = parent.tablet(mia)
    first = tablet.post("/learn", lesson="way-out")
    assert (links(first), bool(first.one("[data-piles-move]"))) == (2, False)
    tablet.take_a_step()
    assert tablet.post("/learn", lesson="way-out").path == first.path
    assert len(tablet.play_to_the_end().all(".garland [data-links]")) >= 3
    assert links(tablet.post("/learn", lesson="way-out")) == 4
    assert links(parent.tablet(parent.add_child("Ben")).post("/learn", lesson="way-out")) == 2

    assert record(db, tablet) == []
    page = f"/grownups/children/{mia.id}"
    assert parent.get(page).one("[data-longest-chain]")["data-longest-chain"] == "4"
    assert "Up to 4 moves without help" in parent.get(f"{page}/move").text
    rows = csv.DictReader(io.StringIO(parent.get(f"{page}/export/games.csv").html))
    assert ("lesson", "way-out", "4") in [(x["kind"], x["topic"], x["score"]) for x in rows]
