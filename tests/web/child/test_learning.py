import pytest

from kingscorner.game.rules import Variant
from kingscorner.records import Help, Outcome, Skill
from kingscorner.services import daily_limit, tablets
from kingscorner.services.play import progress
from kingscorner.services.roster import groups
from kingscorner.services.tablets import joining
from kingscorner.store.play.attempts import latest_attempts
from kingscorner.web.context import TABLET_COOKIE
from tests.parent import Parent
from tests.stored import every_row
from tests.visitor import Visitor


def player(db, child):
    return tablets.look_up(db, child.client.get_cookie(TABLET_COOKIE).value).player


def record(db, child):
    player_id = player(db, child).id
    with db.reading() as tx:
        return latest_attempts(tx, player_id, 1000)


def stars(child, lesson):
    earned = child.get("/learn").one(f"[data-lesson={lesson}] .stars")
    return earned and earned["aria-label"]


def test_the_rules_can_be_walked_through_with_nothing_stored(db, child):
    child.get("/rules?rules=full")
    while not child.page.one("[data-action=play]"):
        onward = child.page.one("[data-when-said]")
        child.get(onward["href"]) if onward else child.take_a_step()
    assert player(db, child) == tablets.NEWCOMER.player


def test_a_rules_page_with_a_forged_state_is_refused(child):
    child.get("/rules?step=3")
    assert child.tap(do="hint", state="{}").status == 400


def test_the_one_next_step_is_rules_then_games_and_lessons_in_turn(child):
    def next_step():
        go = child.get("/").one("[data-action=go]")
        return go.get("href") or go["value"]

    assert next_step() == "/rules?rules=little"
    game = child.start()
    assert next_step() == game.path
    child.get(game.path)
    child.play_to_the_end()
    for lesson in ("numbers", "red-and-black"):
        assert next_step() == lesson
        child.post("/learn", lesson=lesson)
        child.tap(do="hint")
        child.play_to_the_end(glowed="yes")
    assert next_step() == "little"


def test_a_worse_replay_takes_no_star_away_and_another_tablet_has_none(app, child):
    child.post("/learn", lesson="kings")
    child.play_to_the_end()
    assert stars(child, "kings") == "3 of 3 stars"
    child.post("/learn", lesson="kings")
    while not child.page.one(".ending"):
        child.tap(do="hint")
        child.take_a_step()
    assert "a star" in child.page.caption
    assert stars(child, "kings") == "3 of 3 stars"
    assert stars(Visitor(app), "kings") is None


def test_keeping_a_king_joins_her_lessons_with_the_full_game_or_once_she_was_sent_there(app, child):
    stop, sent = "[data-lesson=hold-back]", Visitor(app)
    assert not child.get("/learn").one(stop)
    child.start(rules="full")
    child.take_a_step()
    assert child.get("/learn").one(stop)
    sent.post("/learn", lesson="hold-back")
    sent.take_a_step()
    assert sent.get("/learn").one(f"{stop} .half-done")
    sent.press(stop, sent.page)
    sent.play_to_the_end()
    assert stars(sent, "hold-back")


def test_an_unknown_lesson_is_not_found(child):
    assert child.post("/learn", lesson="algebra").status == 404


def test_when_the_browser_does_not_say_the_glow_is_assumed(db, child):
    for _ in range(3):
        child.start(rules="little")
        child.play_to_the_end()
    with_cards = [attempt for attempt in record(db, child) if attempt.skill in tuple(Skill)]
    assert {attempt.outcome for attempt in with_cards} == {Outcome.SHOWN}
    assert player(db, child).fading.level is Help.AT_ONCE


def test_help_fades_for_a_child_who_does_not_wait_for_it(db, child):
    for _ in range(3):
        child.start(rules="easy")
        child.play_to_the_end(glowed="no")
    assert player(db, child).fading.level is Help.ON_REQUEST
    assert child.start().glowing == []


def test_the_gentle_bot_adapts_for_each_game_apart(db, child):
    child.start(rules="little")
    won = child.play_to_the_end().winner != "other"
    child.tap(do="draw")
    dials = player(db, child).dials
    assert dials == {Variant.LITTLE: 0.68 if won else 0.44}, "She left no move."


def test_a_set_up_position_leaves_no_record(db, child):
    child.set_up("n=7S&hand=6H&bot=2C")
    assert child.move("6H", "n").winner == "you"
    assert (record(db, child), player(db, child).dials) == ([], {})
    assert child.start().glowing or child.page.one("[data-drawable]")


def test_practice_drills_the_step_that_she_missed(child):
    page = child.post("/learn", lesson="one-lower")
    (pile, cards), (right, _) = next(p for p in page.piles.items() if p[1]), page.useful_moves[0]
    child.move(next(card for card in page.hand if card != right), pile)
    practice = child.post("/learn", lesson="practice")
    assert [card[:-1] for card in practice.piles.values() if card] == [cards[:-1]]


def test_a_missed_chance_can_be_tried_again(child):
    child.set_up("rules=easy&n=7S&e=AS&s=AC&w=AD&hand=6H,10C&bot=KD")
    child.tap(do="draw")
    end = child.tap(do="draw")
    retry = child.post(end.one("[data-action=missed]")["hx-post"])
    assert (retry.hand, retry.glowing) == (["10C", "6H"], [])
    assert "You got it" in child.move("6H", "n").caption


def miss_a_chance(child, hand):
    child.set_up(f"rules=easy&n=7S&e=AS&s=AC&w=AD&hand={hand}&bot=KD")
    child.tap(do="draw")
    return child.tap(do="draw").one("[data-action=missed]")["hx-post"]


@pytest.mark.parametrize("topic", ["kings", "numbers", "practice", "way-out"])
def test_a_round_that_is_asked_for_twice_is_started_once(db, child, topic):
    assert child.post("/learn", lesson=topic).path == child.post("/learn", lesson=topic).path
    assert len(every_row(db)["games"]) == 1


def test_an_untouched_round_is_not_kept_for_after_another(child):
    first = child.post("/learn", lesson="kings").path
    assert child.post("/learn", lesson="stairs").path != first
    assert child.post("/learn", lesson="kings").path != first


def test_an_untouched_round_is_no_way_round_her_limit(child, monkeypatch):
    child.post("/learn", lesson="kings")
    monkeypatch.setattr(daily_limit, "is_time_to_rest", lambda *_: True)
    assert child.post("/learn", lesson="kings").path == "/rest"


def test_each_tricky_turn_that_is_asked_for_twice_is_started_once(child):
    one, other = (miss_a_chance(child, hand) for hand in ("6H,10C", "6D,10C"))
    assert child.post(one).path == child.post(one).path
    assert child.post(other).hand == ["10C", "6D"]


def test_a_removed_tablet_writes_no_more_to_a_childs_record(app, db):
    parent = Parent(app)
    mia, tablet = parent.add_child(), parent.tablet()
    theirs = (db, parent.grownup, parent.group.id)
    tablet.start(opponents=f"child-{mia.id}")
    joining.revoke(*theirs, groups.open_group(*theirs).tablets[0].id)
    tablet.play_to_the_end()
    assert record(db, tablet)
    with db.reading() as tx:
        assert latest_attempts(tx, mia.id, 1000) == []


def test_an_answer_is_posted_stored_and_survives_a_reload(db, child):
    game = child.set_up("rules=easy&n=JS&e=AS&s=AC&w=AH&hand=10H,2C&bot=AD&stock=9C")
    child.tap(do="hint")
    child.tap(do="hint")
    child.tap(answer="Q")
    page = child.get(game.path)
    assert {choice["data-answer"] for choice in page.all("[data-table] [data-answer]")} == {
        "10",
        "Q",
        "9",
    }
    assert page.one("[data-answer][data-useful]")["value"] == "10"
    assert (page.glowing, page.one(".tried")["value"]) == ([], "Q")
    assert child.tap(answer="ten").status == 400
    assert child.tap(page, answer="10", do="hint").status == 400
    assert "Which color" in child.tap(page, answer="10").caption
    assert child.page.all("[data-answer]") == []


def test_her_answers_reach_her_record_and_her_report(app, db):
    parent = Parent(app)
    mia = parent.add_child("Mia")
    tablet = parent.tablet(mia)
    tablet.post("/learn", lesson="fill-the-gap")
    tablet.play_to_the_end(glowed="no")
    assert "3 of 3 times" in parent.get(f"/grownups/children/{mia.id}").one("[data-answers]").text


def test_a_crown_that_she_has_proved_outlasts_the_attempts_that_proved_it(child, monkeypatch):
    for _ in range(3):
        child.post("/learn", lesson="other-color")
        child.play_to_the_end(glowed="no")
    monkeypatch.setattr(progress, "RECENT_ATTEMPTS", 2)
    assert child.get("/learn").one("[data-lesson=red-and-black] .crown")
    assert not child.page.one("[data-lesson=red-and-black] .stars")
    assert not child.page.one("[data-lesson=move-a-pile] .crown")
    worn = child.post("/crowns", crown="red-and-black").one("[aria-pressed=true]")
    assert worn["value"] == "red-and-black"
