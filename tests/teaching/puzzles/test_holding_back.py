"""The lesson on keeping a king, and how Owl treats a child who has had it."""

from random import Random

import pytest

from kingscorner.game.moves import Move
from kingscorner.game.piles import Pile
from kingscorner.records import Face, Help, SmallSkill
from kingscorner.speech.lines import lessons as say
from kingscorner.speech.lines import table
from kingscorner.speech.lines.hints import FIND_A_KING
from kingscorner.teaching.knowledge import Knowledge
from kingscorner.teaching.knowledge.for_a_game import knows_of
from kingscorner.teaching.progress.record import Record
from kingscorner.teaching.puzzles import puzzle as puzzles
from kingscorner.teaching.puzzles import rounds
from kingscorner.teaching.puzzles.lessons import BY_ID
from kingscorner.teaching.puzzles.posing import in_a_row
from kingscorner.teaching.puzzles.puzzle import Stage
from kingscorner.teaching.turn import Button, Tap
from kingscorner.teaching.tutor import log, replay_text
from tests.teaching.at_the_table import AtTheTable

LESSON = BY_ID["hold-back"]
TAUGHT = knows_of(Knowledge(stars={LESSON.id: 1}), {}, plays_cards=True)


def tapped(solving, *actions):
    for action in actions:
        reply = puzzles.act(solving, Tap(action, saw_glow=False))
        solving = reply.state
    return reply


def test_she_keeps_her_king_just_when_she_cannot_go_out():
    for puzzle in in_a_row(LESSON, Random(1)):
        start = puzzles.begin(puzzle)
        [king] = [card for card in puzzle.position.hand if card.is_king]
        reply = tapped(start, Move(king, Pile("ne")))
        if len(puzzle.goal.cards) == len(puzzle.position.hand):
            assert king not in reply.state.turn.view.hand
            assert tapped(start, Button.DRAW).steps[-1].line == say.NOW_THE_KING_TOO
        else:
            assert (reply.steps[0].line, reply.attempts) == (say.NOT_THE_KING_YET, [])


def test_a_child_who_needs_help_with_each_also_learns_when_to_play_him():
    round_, has_gone_out = rounds.of_a_lesson(LESSON, Knowledge(), Random(1)), []
    while not round_.is_finished:
        round_ = rounds.act(round_, Tap(Button.HINT)).state
        while not round_.is_between_puzzles:
            round_ = rounds.act(round_, Tap(round_.solving.right_action)).state
        has_gone_out.append(not round_.solving.turn.view.hand)
        round_ = rounds.act(round_, Tap(Button.NEXT)).state
    assert has_gone_out == [False, True, False, True, False]
    assert in_a_row(LESSON, Random(1))[1].intro[0].line == say.NOW_THE_KING_TOO


def test_she_cannot_take_a_card_before_she_has_played_the_others():
    start = puzzles.begin(in_a_row(LESSON, Random(1))[0])
    assert not tapped(start, Button.DRAW, Button.DRAW, Button.DRAW).state.has_drawn
    played = tapped(start, start.right_action)
    assert played.steps[-1].line == say.KEEP_IT_AND_TAKE_A_CARD
    assert tapped(played.state, Button.DRAW).state.is_solved


def test_no_skill_stands_in_for_the_lesson():
    record = Record(gained=dict.fromkeys(SmallSkill, 1))
    assert LESSON.id not in record.crowns
    assert not knows_of(record.knowledge, {}, plays_cards=True).holding_back
    assert (
        rounds.of_a_lesson(LESSON, record.knowledge, Random(1)).solving.puzzle.stage is Stage.SHOWN
    )


@pytest.mark.parametrize("level", Help)
def test_a_kept_king_brings_no_nudge_and_no_mark(level):
    game = AtTheTable(level, knows=TAUGHT, n="7S", hand="KH,9C")
    assert not game.scene.useful
    assert "Nothing fits" not in game.said + "".join(s.line for s in game.scene.idle_prompts)
    assert game.do("hint").said == table.PLAY_OR_KEEP_THE_KING
    assert len(game.do("draw").game.position.hands[0]) == 3
    assert (game.record, game.game.form.misses, game.game.seat.notes.missed) == ([], 0, None)


def test_she_may_still_play_it_and_must_still_look_for_other_cards():
    game = AtTheTable(Help.ON_REQUEST, knows=TAUGHT, n="7S", hand="KH,6H,9C")
    assert game.do("draw").said == table.LOOK_AGAIN
    assert len(game.do("KH>ne").game.position.hand) == 2


@pytest.mark.parametrize(
    ("places", "tip"),
    [
        ({"hand": "KH,QS"}, say.NOW_THE_KING_TOO),
        ({"hand": "KH,9C", "target": 10}, table.TIP_KING),
        ({"hand": "KH,9C", "stock": ""}, FIND_A_KING),
    ],
)
def test_where_keeping_it_would_cost_her_owl_says_so_and_marks_nothing(places, tip):
    game = AtTheTable(Help.ON_REQUEST, knows=TAUGHT, n="7S", bot="9S,9D", **places)
    assert game.do("draw").said.endswith(tip)
    assert game.record == []


def test_the_move_that_she_missed_is_not_her_king():
    position = AtTheTable(n="7S", hand="KH,6H,9C").game.position
    nudged = replay_text.retell([log.deal_entry(position), f"{log.TRIED}draw"], 0)[-1]
    assert nudged.words.endswith("could play the red 6 on the black 7")
    retry = rounds.of_a_missed_chance(position, Face.BEAR)
    assert str(retry.solving.turn.best_move) == "6H>n"
