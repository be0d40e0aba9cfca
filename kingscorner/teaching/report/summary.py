"""A habit or a step that trips her up, in plain words, and one thing to try."""

from collections.abc import Sequence
from dataclasses import dataclass

from kingscorner.game.cards import Card, Cards, Rank, Suit
from kingscorner.game.notation import read_cards
from kingscorner.language.text import _, joined
from kingscorner.records import Answering, Attempt, Skill, SmallSkill
from kingscorner.speech import labels
from kingscorner.teaching.knowledge.skills import ENOUGH_TRIES, TRIES_READ, Verdict, standings
from kingscorner.teaching.knowledge.troubles import (
    Mistake,
    RungStanding,
    Trouble,
    chances_for,
    mistakes,
    rung_standings,
    troubles,
)
from kingscorner.teaching.puzzles.practice import PRACTICE

OFTEN_FROM = 0.25  # of her tries; a rarer slip happens "sometimes"
SKILL_NAMES = {
    Skill.COUNTING: _("counting down"),
    Skill.COLORS: _("matching colors"),
    Skill.PLANNING: _("planning a turn"),
}


@dataclass(frozen=True)
class Idea:
    """Something to do with real cards, and the cards that picture it."""

    words: str
    cards: Cards


@dataclass(frozen=True)
class Summary:
    hard: str
    idea: Idea
    remedy: str  # the lesson or the practice for it
    skill: SmallSkill | None = None  # that a habit puts in doubt


_IDEAS = {
    Mistake.COUNTS_UP: Idea(
        _(
            "Lay out five cards from 5 down to the ace, and count down together like a "
            "rocket launch. Then turn one over, and ask which is hiding."
        ),
        read_cards("5H 4S 3D 2C AH"),
    ),
    Mistake.WRONG_NUMBER: Idea(
        _(
            "Put down one card and offer two more. Count the shapes together, and ask: "
            "“Which has just one fewer?”"
        ),
        read_cards("4S 3H"),
    ),
    Mistake.SAME_COLOR: Idea(
        _(
            "Build a stripy snake across the table. Take turns to add a card, "
            "saying “red, black, red, black” as it grows."
        ),
        read_cards("5D 4C 3H 2S"),
    ),
    Mistake.OVERLOOKS: Idea(
        _(
            "Play with both hands face up. Before anyone takes a card, point at each pile and ask: "
            "“What does this one need?”"
        ),
        read_cards("5S 4H"),
    ),
    Mistake.STOPS_EARLY: Idea(
        _(
            "Put down a red 5, and hand over a black 4, a red 3 and a black 2, mixed up. "
            "After each card, ask: “Can you play another?”"
        ),
        read_cards("5H 4S 3D 2C"),
    ),
}
_FIRST_IDEA = Idea(
    _("Mix up the ace to 5, and lay them out together from the 5 down, saying each number aloud."),
    read_cards("5H 4S 3D 2C AH"),
)
_LESSON_AND_SKILL = {
    Mistake.COUNTS_UP: ("count-down", SmallSkill.NEXT_NUMBER),
    Mistake.WRONG_NUMBER: ("one-lower", SmallSkill.NEXT_NUMBER),
    Mistake.SAME_COLOR: ("other-color", SmallSkill.COLOR),
    Mistake.OVERLOOKS: ("take-a-card", SmallSkill.LOOKING),
    Mistake.STOPS_EARLY: ("several-cards", SmallSkill.SEVERAL_CARDS),
}


def summarize(name: str, newest_first: Sequence[Attempt]) -> Summary | None:
    named = troubles(newest_first)
    if _is_guessing(named, newest_first) and not _is_going_well(newest_first):
        hard = _("Without the glow, %(name)s seems to be guessing for now.", name=name)
        return Summary(hard, _FIRST_IDEA, "numbers", SmallSkill.NEXT_NUMBER)
    if named and isinstance(habit := named[0], Mistake):
        words = _about_a_habit(name, habit, newest_first)
        return Summary(words, _IDEAS[habit], *_LESSON_AND_SKILL[habit])
    if rung := _hardest_step(newest_first):
        return Summary(_about_a_step(name, rung), idea_for_a_step(rung.rank), PRACTICE)
    return None


def step_name(rank: Rank) -> str:
    return _("%(higher)s to %(lower)s", higher=_written(rank), lower=_written(Rank(rank - 1)))


def _is_going_well(newest_first: Sequence[Attempt]) -> bool:
    verdicts = {standing.verdict for standing in standings(newest_first).values()}
    return not verdicts.isdisjoint((Verdict.SECURE, Verdict.GROWING))


def _is_guessing(named: Sequence[Trouble], newest_first: Sequence[Attempt]) -> bool:
    """A guesser finds few cards, so it may show only in her answers, at every step alike."""
    if Mistake.WRONG_NUMBER in named:
        return True
    answers = [a for a in newest_first if a.is_unaided and isinstance(a.skill, Answering)]
    right = [answer.outcome.is_right for answer in answers[:TRIES_READ]]
    is_mostly_wrong = len(right) >= ENOUGH_TRIES and 2 * sum(right) < len(right)
    return is_mostly_wrong and Mistake.COUNTS_UP not in named


def _about_a_habit(name: str, habit: Mistake, newest_first: Sequence[Attempt]) -> str:
    """With the very count that the list of slips gives."""
    times, tries = mistakes(newest_first)[habit], chances_for(newest_first, habit)
    words = _habit_in_words(habit, name=name, often=_how_often(times, tries))
    return _(
        "%(habit)s: %(times)s of the last %(tries)s tries.", habit=words, times=times, tries=tries
    )


def _habit_in_words(habit: Mistake, **values: str) -> str:
    """No habit is given an example, as a parent would look for those very cards on the ladder."""
    return {
        Mistake.COUNTS_UP: _("%(name)s %(often)s counts up instead of down", **values),
        Mistake.WRONG_NUMBER: _(
            "%(name)s %(often)s tries a number that does not come next", **values
        ),
        Mistake.SAME_COLOR: _("%(name)s %(often)s puts red on red, or black on black", **values),
        Mistake.OVERLOOKS: _(
            "%(name)s %(often)s goes for the deck while a card would fit", **values
        ),
        Mistake.STOPS_EARLY: _(
            "%(name)s %(often)s ends a turn with another move still to make", **values
        ),
    }[habit]


def _hardest_step(newest_first: Sequence[Attempt]) -> RungStanding | None:
    """Of those that the ladder marks as hard, so that the summary never overlooks one."""
    hard = (rung for rung in rung_standings(newest_first) if rung.verdict is Verdict.HARD)
    return min(hard, key=lambda rung: (not rung.stands_out, rung.share), default=None)


def _about_a_step(name: str, rung: RungStanding) -> str:
    chances = rung.all_tries + rung.waited
    return _(
        "The step from %(step)s %(often)s trips %(name)s up. "
        "It was right in %(right)s of %(tries)s tries.",
        step=step_name(rung.rank),
        often=_how_often(chances - rung.right, chances),
        name=name,
        right=rung.right,
        tries=chances,
    )


def _how_often(times: int, tries: int) -> str:
    return _("often") if times >= OFTEN_FROM * tries else _("sometimes")


def idea_for_a_step(rank: Rank) -> Idea:
    highest = min(max(rank + 1, Rank.THREE), Rank.KING)
    ranks = [Rank(highest - down) for down in range(3)]
    suits = (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS)
    lower = Rank(rank - 1)
    words = _(
        "Lay out %(ranks)s and say them together. Hide %(card)s, and ask: "
        "“Counting down, what comes after %(rank)s?”",
        ranks=joined(map(_written, ranks), ", "),
        card=_("the %(number)s", number=lower.label)
        if lower.label.isdigit()
        else labels.the(lower),
        rank=_written(rank),
    )
    return Idea(words, tuple(map(Card, ranks, suits)))


def _written(rank: Rank) -> str:
    return rank.label if rank.label.isdigit() else labels.word(rank)
