"""What the table shows during a count."""

from dataclasses import dataclass
from typing import ClassVar

from kingscorner.game.cards import Rank
from kingscorner.speech.lines import counting, table
from kingscorner.teaching.puzzles.counts import words
from kingscorner.teaching.puzzles.counts.count import Count, Counting, down_from
from kingscorner.teaching.scenes.ladder import Ladder
from kingscorner.teaching.scenes.scene import Scene
from kingscorner.teaching.steps import HINT, Sound, Step
from kingscorner.teaching.turn import Ask, Decision


@dataclass(frozen=True)
class CountScene(Scene):
    template: ClassVar[str] = "count"

    count: Count
    ask: Ask | None  # none once she has answered them all
    has_clues: bool  # a counted shape shows its number, a number its dots, and a train its gaps

    @property
    def numbers(self) -> tuple[Rank, ...]:
        """The big ones, that she chooses among."""
        return (self.ask or self.count.asks[-1]).choices

    @property
    def answered(self) -> tuple[Rank, ...]:
        return self.count.answered(self.ask)

    @property
    def has_dots(self) -> bool:
        """Under the big numbers. The rocket has too many for that."""
        return self.has_clues and self.count.kind is not Counting.ROCKET

    @property
    def is_opening(self) -> bool:
        return any(step.line == words.task(self.count).line for step in self.steps)

    @property
    def has_hopped(self) -> bool:
        return any(step.sound is Sound.HOP for step in self.steps)

    @property
    def is_finishing(self) -> bool:
        """Duck or the rocket is yet to go the rest of the way, in time with Owl's words."""
        return any(words.FINISH in step.spots for step in self.steps)

    @property
    def count_up(self) -> tuple[Step, ...]:
        return words.one_by_one(self.count)

    @property
    def once_taken(self) -> list[Step]:
        return [words.WHAT_IS_LEFT]

    @property
    def how_to_answer(self) -> list[Step]:
        """For a tap on the picture instead."""
        is_a_train = self.count.kind is Counting.FEWER
        return [words.task(self.count) if is_a_train else Step(counting.TAP_THE_NEXT_NUMBER)]

    @property
    def ladder(self) -> Ladder:
        """From five or ten. It shows only the numbers that she has been told, or has found."""
        count, ask = self.count, self.ask
        rungs = down_from(5 if count.top <= 5 else 10)
        ladder = Ladder(rungs, has_an_ace=False)
        if ask is None or count.kind is Counting.PIPS or count.is_a_chant:
            return ladder
        if count.kind is Counting.GAP:
            unseen = frozenset(rungs) - {card.rank for card in count.cards}
            return ladder._replace(asked=ask.answer, blank=unseen)
        return ladder._replace(blank=frozenset(rungs[: -count.top])).asking(ask)


def scene(count: Count, decision: Decision, steps: list[Step], *, has_clues: bool) -> CountScene:
    ask = decision.ask
    if ask is None:
        return CountScene(count, ask, has_clues, steps=steps)
    has_clues = has_clues or bool(decision.hints or ask.tried)
    return CountScene(
        count,
        ask,
        has_clues,
        steps=steps,
        glow_after=decision.glow_after,
        idle_prompts=[words.reminder(count, ask), Step(table.IDLE_ASK_FOR_HELP, spots=(HINT,))],
        likely_lines=[step.line for step in (*words.one_by_one(count), *words.yes(count, ask))],
    )
