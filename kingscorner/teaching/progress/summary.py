"""The report in plain words: what is going well, what is hard, and one thing to try."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kingscorner.game.cards import Card, Cards, Rank, Suit
from kingscorner.game.notation import read_cards
from kingscorner.language.formats import listed
from kingscorner.language.text import _, capitalized, joined
from kingscorner.records import Attempt, Outcome, Skill
from kingscorner.speech import labels
from kingscorner.teaching.knowledge import Knowledge
from kingscorner.teaching.progress import small_groups
from kingscorner.teaching.progress.skills import ENOUGH_TRIES, Verdict, standings
from kingscorner.teaching.progress.troubles import (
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
_PAST_HER_FIRST_GAMES = 100  # attempts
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
    so_far: str
    is_going_well: bool
    hard: str  # empty while it is too early to tell
    idea: Idea
    remedy: str | None = None  # the lesson or the practice for what is hard, if anything is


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
_WITHOUT_THE_GLOW = Idea(
    _(
        "Real cards do not glow. Put down a 4, offer a 3 and a 5, and ask: “Which comes next, "
        "counting down?” Praise every try."
    ),
    read_cards("4S 3H 5D"),
)
_LAST_IDEA = Idea(
    _(
        "Play a whole game with a real deck, and ask to be taught. "
        "Make a mistake on purpose now and then, and see if you are caught."
    ),
    read_cards("KS QH JC"),
)
_IDEA_FOR = {
    Skill.COUNTING: _IDEAS[Mistake.WRONG_NUMBER],
    Skill.COLORS: _IDEAS[Mistake.SAME_COLOR],
    Skill.PLANNING: _IDEAS[Mistake.STOPS_EARLY],
}


def summarize(name: str, newest_first: Sequence[Attempt]) -> Summary:
    found = standings(newest_first)
    skills = {
        verdict: [skill for skill in Skill if found[skill].verdict is verdict]
        for verdict in Verdict
    }
    is_going_well = bool(skills[Verdict.SECURE] or skills[Verdict.GROWING])
    is_too_early = len(skills[Verdict.TOO_EARLY]) == len(Skill)
    so_far = _too_early(name, newest_first) if is_too_early else _so_far(name, skills)
    named = troubles(newest_first)
    lesson = small_groups.need_of(Knowledge(newest_first)).lesson_id
    hard: str
    if not is_going_well and _is_guessing(named, newest_first):
        hard = _("Without the glow, %(name)s seems to be guessing for now.", name=name)
        return Summary(so_far, is_going_well, hard, _FIRST_IDEA, lesson)
    if named and isinstance(habit := named[0], Mistake):
        hard = _about_a_habit(name, habit, newest_first)
        return Summary(so_far, is_going_well, hard, _IDEAS[habit], lesson)
    if rung := _hardest_step(newest_first):
        idea = _idea_for_a_step(rung.rank)
        return Summary(so_far, is_going_well, _about_a_step(name, rung), idea, PRACTICE)
    if unsteady := skills[Verdict.HARD] + skills[Verdict.GROWING]:
        hard = capitalized(_("%(skill)s is not steady yet.", skill=SKILL_NAMES[unsteady[0]]))
        return Summary(so_far, is_going_well, hard, _IDEA_FOR[unsteady[0]], lesson)
    if is_too_early:
        leans = len(newest_first) >= _PAST_HER_FIRST_GAMES and _follows_the_glow(newest_first)
        return Summary(so_far, is_going_well, "", _WITHOUT_THE_GLOW if leans else _FIRST_IDEA)
    if unknown := skills[Verdict.TOO_EARLY]:
        hard = _(
            "Nothing is hard so far. It is too early to tell about %(skills)s.",
            skills=_listed(unknown),
        )
        return Summary(so_far, is_going_well, hard, _IDEA_FOR[unknown[0]])
    return Summary(so_far, is_going_well, _("Nothing stands out as hard just now."), _LAST_IDEA)


def step_name(rank: Rank) -> str:
    return _("%(higher)s to %(lower)s", higher=_written(rank), lower=_written(Rank(rank - 1)))


def _too_early(name: str, attempts: Sequence[Attempt]) -> str:
    why = (
        _("For now, %(name)s mostly plays the cards that glow, as every beginner does.", name=name)
        if _follows_the_glow(attempts)
        else _("A few more games will show it.")
    )
    return joined([_("It is too early to tell what %(name)s can do alone.", name=name), why])


def _follows_the_glow(attempts: Sequence[Attempt]) -> bool:
    return 2 * sum(attempt.outcome is Outcome.SHOWN for attempt in attempts) > len(attempts)


def _so_far(name: str, skills: Mapping[Verdict, list[Skill]]) -> str:
    if secure := skills[Verdict.SECURE]:
        return _(
            "%(name)s practices %(skills)s without help, and is usually right.",
            name=name,
            skills=_listed(secure),
        )
    if growing := skills[Verdict.GROWING]:
        return _(
            "%(name)s practices %(skills)s without help, and is more often right than not.",
            name=name,
            skills=_listed(growing),
        )
    return _(
        "%(name)s practices counting down, and is willing to try before the cards glow.", name=name
    )


def _is_guessing(named: Sequence[Trouble], newest_first: Sequence[Attempt]) -> bool:
    """A guesser finds few cards, so it may show only in her answers, at every step alike."""
    if named:
        return Mistake.WRONG_NUMBER in named
    rungs = rung_standings(newest_first)
    right, tries = sum(rung.right for rung in rungs), sum(rung.tries for rung in rungs)
    return tries >= ENOUGH_TRIES and 2 * right < tries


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


def _idea_for_a_step(rank: Rank) -> Idea:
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


def _listed(skills: Sequence[Skill]) -> str:
    return listed(SKILL_NAMES[skill] for skill in skills)
