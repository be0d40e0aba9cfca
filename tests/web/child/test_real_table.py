"""The end of her path: standard cards, the last game, its certificate and her report."""

import pytest

from kingscorner.services.play import progress
from kingscorner.services.reports import report_links
from kingscorner.services.roster import mixups
from kingscorner.speech.lines import real_cards as say
from kingscorner.teaching.progress import path
from tests.last_game import deal_a_last_game
from tests.parent import Parent
from tests.visitor import Visitor

A_RUN = "rules=full&n=7S&e=AS&s=AC&w=AD&hand=6H,5C,4D,3C,2H&bot=9D,QS&stock=3S,JC"


@pytest.fixture
def parent(app):
    return Parent(app)


@pytest.fixture
def mia(parent):
    return parent.add_child("Mia")


@pytest.fixture
def tablet(parent, mia):
    return parent.tablet(mia)


def meet_real_cards(tablet):
    tablet.post("/learn", lesson="real-cards")
    return tablet.play_to_the_end()


def cards_on(page):
    """Their style, which must be the same in her hand and on the piles."""
    faces = page.all("[data-hand] [data-face], [data-pile] [data-face]")
    [style] = {"standard" if "standard" in face["class"] else "ours" for face in faces}
    return style


def set_controls(parent, child, **fields):
    assert parent.sign_in().status == 200
    assert parent.post(f"/grownups/children/{child.id}/settings", **fields).status == 200


def report_on(parent, child):
    return parent.get(f"/grownups/children/{child.id}")


def test_after_the_lesson_her_games_have_standard_cards_and_one_tap_swaps_them_for_good(child):
    before = child.start(rules="easy")
    assert cards_on(before) == "ours"
    assert not before.one("[data-action=swap]")
    assert cards_on(child.tap(cards="standard")) == "ours"

    assert say.NOW_YOURS_ARE_REAL in meet_real_cards(child).caption
    dealt = child.start(rules="easy")
    assert cards_on(dealt) == "standard"
    assert say.THE_SWAP_BUTTON in dealt.caption
    for _ in range(2):  # a double tap
        swapped = child.tap(dealt, cards=dealt.one("[data-action=swap]")["value"])
        assert cards_on(swapped) == "ours"
        assert (swapped.hand, swapped.revision) == (dealt.hand, dealt.revision)
    assert child.tap(cards="round").status == 400

    assert say.NOW_YOURS_ARE_REAL not in meet_real_cards(child).caption
    assert cards_on(child.start(rules="full")) == "ours"


def test_the_lessons_about_our_cards_keep_them(child):
    meet_real_cards(child)
    assert cards_on(child.post("/learn", lesson="red-and-black")) == "ours"
    assert cards_on(child.post("/learn", lesson="practice")) == "standard"


@pytest.mark.parametrize("style", ["ours", "standard"])
def test_a_grownup_can_fix_either_style_and_let_it_go_again(parent, mia, tablet, style):
    set_controls(parent, mia, cards=style)
    assert cards_on(tablet.start()) == style
    assert say.NOW_YOURS_ARE_REAL not in meet_real_cards(tablet).caption
    assert not tablet.start().one("[data-action=swap]")
    assert {cards_on(tablet.tap(cards=other)) for other in ("ours", "standard")} == {style}
    set_controls(parent, mia, cards="")
    assert cards_on(tablet.start()) == "standard"


def test_each_child_who_takes_the_tablet_gets_her_own_cards(parent, tablet):
    meet_real_cards(tablet)
    tablet.start(rules="easy", opponents=f"child-{parent.add_child('Leo').id}")
    mias = tablet.tap(do="ready")
    assert cards_on(mias) == "standard"
    while not tablet.page.onward:
        tablet.tap(do="draw")
    assert cards_on(tablet.tap(do="ready")) == "ours"
    assert tablet.tap(mias, cards="ours").hand == []  # from an old tab
    assert cards_on(tablet.start()) == "standard"


def test_owl_shows_the_swap_button_until_her_next_move_and_a_swap_keeps_its_question(child):
    left = child.set_up("rules=easy&n=7S&e=AS&s=AC&w=AH&hand=6H,2C&bot=AD,5H&stock=9C,3D")
    meet_real_cards(child)
    child.post("/learn", lesson="be-the-dealer")
    child.play_to_the_end()
    assert say.THE_SWAP_BUTTON in child.get(left.path).caption
    child.tap(do="hint")
    child.tap(do="hint")
    assert "What comes next?" in child.tap(cards="standard").caption
    child.start(rules="easy")
    assert say.THE_SWAP_BUTTON not in child.get(child.take_a_step().path).caption


def test_the_cards_follow_the_lesson_to_the_child_who_really_did_it(parent, mia, tablet):
    lesson_id, leo = meet_real_cards(tablet).path.split("/")[-1], parent.add_child("Leo")
    mixups.move_games(parent.db, parent.grownup, mia.id, [lesson_id], leo.id)
    assert cards_on(tablet.start()) == "ours"
    assert cards_on(parent.tablet(leo).start()) == "standard"


def test_the_last_game_and_its_certificate_wait_for_the_end_of_the_path(parent, mia, tablet):
    assert tablet.get("/learn").one(".to-come")
    assert tablet.post("/play/last").status == 400
    assert tablet.get("/certificate").status == 404
    assert parent.get(f"/grownups/children/{mia.id}/certificate").status == 404
    assert not report_on(parent, mia).one("[data-readiness]")


def test_the_last_game_is_dealt_once_and_no_other_button_opens_it(tablet, monkeypatch):
    monkeypatch.setattr(path, "is_ready_for_the_last_game", lambda _: True)
    ordinary = tablet.start(rules="full", reuse="1")
    last = tablet.post("/play/last")
    assert cards_on(last) == "standard"
    assert say.LAST_GAME_BEGINS in last.caption
    assert tablet.post("/play/last").path == last.path != ordinary.path
    assert tablet.start(rules="full", reuse="1").path == ordinary.path


def test_nothing_glows_in_the_last_game_whatever_she_or_a_grownup_does(parent, mia, tablet):
    set_controls(parent, mia, help="on_request")
    pages = [tablet.get(deal_a_last_game(parent.db, mia.id, A_RUN))]
    set_controls(parent, mia, help="at_once")
    pages += [tablet.move("4D", "n") for _ in range(3)]
    pages += [tablet.tap(do="hint") for _ in range(5)]
    pages += [tablet.move("6H", "n"), tablet.tap(do="undo"), tablet.tap(do="draw")]
    glows = "[data-glow-after], [data-playable], [data-movable], [data-drawable], [data-target]"
    assert [page.caption for page in pages if page.one(glows)] == []


def test_finishing_it_earns_a_certificate_for_her_alone(app, parent, mia, tablet):
    tablet.get(deal_a_last_game(parent.db, mia.id, A_RUN))
    assert say.A_CERTIFICATE in tablet.play_to_the_end().caption
    _, token = report_links.make(parent.db, parent.grownup, mia.id, "seed")
    shared = Visitor(app)
    for page in (
        tablet.press("[data-action=go]"),
        tablet.get("/certificate/print"),
        parent.press("[data-readiness] a", report_on(parent, mia)),
        shared.press("[data-readiness] a", shared.get(f"/report/{token}")),
    ):
        assert page.one("[data-certificate] .name").text == "Mia"
        assert "with standard cards" in page.text
    with parent.db.reading() as tx:
        assert progress.record_of(tx, mia).has_certificate
    assert parent.tablet(parent.add_child("Leo"), tablet).get("/certificate").status == 404

    readiness = report_on(parent, mia).one("[data-readiness=ready]")
    assert "Of 5 decisions, 5 needed no hint" in readiness.text


def test_her_report_claims_no_more_than_she_showed(parent, mia, tablet):
    tablet.get(deal_a_last_game(parent.db, mia.id, A_RUN))
    for wrong in ("4D", "4D", "5C"):
        tablet.move(wrong, "n")
    tablet.tap(do="hint")
    tablet.move("6H", "n")
    tablet.tap(do="hint")
    set_controls(parent, mia, cards="ours")
    assert cards_on(tablet.take_a_step()) == "ours"
    tablet.play_to_the_end()
    readiness = report_on(parent, mia).one("[data-readiness=with-help]").text
    assert "Of 5 decisions, 3 needed no hint" in readiness
    assert "A number that does not come next (at 1 decision)" in readiness
    assert "asked for hints at 2 decisions" in readiness
    assert "on our own cards" in readiness
    assert "standard" not in tablet.get("/certificate").one("[data-certificate]").text


def only_take_cards(parent, mia, tablet):
    tablet.get(deal_a_last_game(parent.db, mia.id, A_RUN))
    while not tablet.page.winner:
        tablet.tap(do="draw")


def test_only_taking_cards_ends_as_an_ordinary_game_and_takes_no_certificate_away(
    parent, mia, tablet
):
    only_take_cards(parent, mia, tablet)
    assert say.ANOTHER_GO in tablet.page.caption
    assert not tablet.page.one("[data-place=certificate]")
    assert tablet.get("/certificate").status == 404
    assert not report_on(parent, mia).one("[data-readiness]")

    tablet.get(deal_a_last_game(parent.db, mia.id, A_RUN))
    tablet.play_to_the_end()
    only_take_cards(parent, mia, tablet)
    assert report_on(parent, mia).one("[data-readiness=ready]")


def test_a_child_who_already_plays_cards_starts_without_a_beginners_talk(parent, mia, tablet):
    assert tablet.start(rules="easy").one("[data-beginner]")
    set_controls(parent, mia, plays_cards="yes")
    table = tablet.start(rules="easy")
    assert not table.one("[data-beginner]")
    assert "Tap" not in table.caption
