"""The ruling on a tap in any job. The bulb first says what to do, and then points."""

from dataclasses import replace

from kingscorner.speech.lines import real_cards as say
from kingscorner.teaching.puzzles.jobs.dealing import DealPattern, Hands, Jokers, Shuffle, Table
from kingscorner.teaching.puzzles.jobs.matching import Match, MatchPattern
from kingscorner.teaching.puzzles.jobs.moment import Chosen, Moment
from kingscorner.teaching.puzzles.jobs.refereeing import Refereeing, RefereePattern
from kingscorner.teaching.steps import Step, choice_place
from kingscorner.teaching.turn import Button, Choice, Decision, Tap, Turn
from kingscorner.teaching.turn.ruling import WRONG_TRIES_BEFORE_GLOW, Ruling, TapResult

# A stored job is told from the others by its fields, so no two may have the same ones.
Job = Match | Jokers | Shuffle | Hands | Table | Refereeing
JobPattern = MatchPattern | DealPattern | RefereePattern


def takes_thought(job: Job) -> bool:
    """Dealing is a habit to be shown. The others are questions, which a glow would answer."""
    return isinstance(job, Match | Refereeing)


def decision_at(moment: Moment) -> Decision:
    wrong = tuple(moment.wrong) if moment.right else ()
    return Decision(right_choices=moment.right, wrong_choices=wrong)


def point_at_it(moment: Moment) -> Step:
    place = choice_place(moment.right[0])
    return Step(say.THIS_ONE, gesture=(place, place))


def rule_on(job: Job, chosen: Chosen, turn: Turn, tap: Tap) -> Ruling:
    moment, decision = job.moment(chosen), turn.decision
    if tap.action is Button.HINT:
        hinted = turn.with_decision(hints=decision.hints + 1)
        if decision.hints or not moment.prompt:
            return Ruling(TapResult.HINTED, hinted.with_glow_after(0), [point_at_it(moment)])
        return Ruling(TapResult.HINTED, hinted, moment.prompt)
    choice = tap.action.id if isinstance(tap.action, Choice) else ""
    if choice in moment.right:
        following = job.moment((*chosen, choice))
        turn = replace(turn, decision=decision_at(following))
        return Ruling(TapResult.CHOSEN, turn, following.arrival)
    if choice not in moment.wrong:
        return Ruling(TapResult.NOTHING, turn)
    turn = turn.with_decision(wrong_tries=decision.wrong_tries + 1)
    if turn.decision.wrong_tries >= WRONG_TRIES_BEFORE_GLOW:
        turn = turn.with_glow_after(0)
    return Ruling(TapResult.REFUSED, turn, moment.wrong[choice])
