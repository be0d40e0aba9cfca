import pytest

from kingscorner.records import Kind
from kingscorner.speech.lines import sitting as say
from kingscorner.teaching.progress import greetings
from kingscorner.teaching.progress.sitting import BREAK_SECONDS, Sitting, sitting_at
from kingscorner.teaching.puzzles.lessons import BY_ID
from tests.teaching.records import play


def topics(plays):
    return [each.topic for each in plays]


def sitting(now, latest, moves=()):
    return sitting_at(now, latest, lambda after, before: [t for t in moves if after < t < before])


@pytest.mark.parametrize(("longest_pause", "stones"), [(BREAK_SECONDS - 1, 2), (BREAK_SECONDS, 1)])
def test_only_a_pause_between_two_moves_is_a_break(longest_pause, stones):
    end = 600 + longest_pause + 600
    latest = [play("full", played_at=end), play("kings", played_at=0)]
    assert len(sitting(end, latest, moves=[end - 600, 600]).stones) == stones


def test_a_break_parts_one_sitting_from_the_next():
    minutes = {"easy": 95, "kings": 70, "rocket": 30, "stairs": 5}
    latest = [play(topic, played_at=60 * at) for topic, at in minutes.items()]
    now = sitting(60 * 100, latest)
    assert (topics(now.stones), now.is_a_return) == (["kings", "easy"], False)
    later = sitting(60 * 95 + BREAK_SECONDS, latest)
    assert (later.stones, later.is_a_return) == ([], True)
    assert topics(later.last_time) == ["kings", "easy"]


def test_only_a_whole_game_or_round_is_a_stone():
    latest = [play("easy", is_finished=False), play("tricky-turn", kind=Kind.RETRY), play("kings")]
    assert topics(sitting(0, latest).stones) == ["kings"]


def test_a_deal_with_no_move_is_neither_a_visit_nor_a_memory():
    dealt = play("easy", is_finished=False, is_begun=False, played_at=BREAK_SECONDS)
    assert greetings.welcome(sitting(BREAK_SECONDS, [dealt])) == []
    assert sitting(BREAK_SECONDS, [dealt, play("kings")]).is_a_return


@pytest.mark.parametrize(
    ("did", "memory"),
    [
        ([play("easy", bot="gentle", score=0)], "I remember your good game with Turtle!"),
        ([play("easy", bot="gentle", score=1), play("practice")], "won a game with Turtle"),
        ([play("easy", bot="steady", score=1), play("kings")], "won a game with Bear"),
        ([play("kings"), play("easy", bot="steady", score=0)], "kings in the corners"),
        ([play("full", bot="gentle", earned_certificate=True), play("kings")], "certificate"),
        ([play("easy", is_shared=True, bot="gentle", score=0)], "together"),
    ],
)
def test_owl_remembers_one_true_thing(did, memory):
    _, remembered = greetings.welcome(Sitting(is_a_return=True, last_time=did))
    assert memory in remembered.line


def test_owl_can_remember_every_lesson():
    assert set(BY_ID) <= set(say.YOU_LEARNED)


def test_what_she_is_to_try_is_something_that_she_has_learned():
    games = Sitting([play("little")] * 3)
    assert greetings.to_try(games, [], 3).line == say.TRY_COUNTING
    in_turn = {greetings.to_try(games, ["kings", "rocket"], count).line for count in (3, 6, 9)}
    assert in_turn == {say.TRY_KINGS, say.TRY_FROM_FIVE}
    assert {lesson for thing in greetings.TO_TRY for lesson in thing.lessons} <= set(BY_ID)


def test_card_chains_which_come_every_day_are_not_all_that_owl_remembers():
    last_time = [play("full", bot="gentle", score=1), play("way-out", kind=Kind.WAY_OUT)]
    memory = greetings.welcome(Sitting(is_a_return=True, last_time=last_time))[-1]
    assert memory.line == "I remember how you won a game with Turtle!"
