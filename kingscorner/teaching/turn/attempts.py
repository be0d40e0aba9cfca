"""What a first try shows about counting down, matching colors and planning a turn."""

from dataclasses import replace

from kingscorner.game.cards import Card, Rank
from kingscorner.game.moves import Move, Refusal, is_useful, misfit
from kingscorner.game.piles import PILES
from kingscorner.records import Answering, Attempt, Feat, Outcome, Skill
from kingscorner.teaching.turn import asking
from kingscorner.teaching.turn.state import Ask, Turn

_COUNTING_MISTAKES = {
    Refusal.COUNTED_UP: Outcome.COUNTED_UP,
    Refusal.WRONG_NUMBER: Outcome.WRONG_NUMBER,
    Refusal.NOTHING_ON_AN_ACE: Outcome.WRONG_NUMBER,
}


def from_a_move(turn: Turn, move: Move) -> list[Attempt]:
    card = turn.lead_card(move)
    if card in turn.cards_moved or not is_useful(turn.view, move):
        return []
    if card in turn.clues.glowed or turn.decision.is_lit:
        outcome = Outcome.SHOWN
    elif card in turn.clues.hinted or turn.decision.hints:
        outcome = Outcome.WITH_A_HINT
    else:
        outcome = Outcome.ALONE
    # Where a mistake would not have counted against her, a right move does not count for her.
    is_unaided = outcome is Outcome.ALONE and not turn.is_given_away
    attempts = []
    if _could_go_wrong(turn, *_COUNTING_MISTAKES):
        attempts += _counting(turn, move, outcome, is_unaided)
    if _asks_for_a_color(turn, move) and _could_go_wrong(turn, Refusal.SAME_COLOR):
        attempts.append(Attempt(Skill.COLORS, outcome, is_unaided))
    if _takes_planning(turn, move):
        attempts.append(Attempt(Skill.PLANNING, outcome, is_unaided, feat=_feat(turn, move)))
    decision = turn.decision
    if decision.glowed_late or (decision.hints and not decision.is_lit):
        return [replace(attempt, has_waited=True) for attempt in attempts]
    return attempts


def from_a_refusal(turn: Turn, move: Move, reason: Refusal) -> list[Attempt]:
    """Only what went wrong is kept: half of a wrong move may be right by luck."""
    if reason in (Refusal.KING_NEEDS_A_CORNER, Refusal.CORNER_NEEDS_A_KING):
        is_unaided = not turn.is_given_away
        return [Attempt(Skill.PLANNING, Outcome.WRONG_PLACE, is_unaided, feat=Feat.KING)]
    if reason not in _COUNTING_MISTAKES and reason is not Refusal.SAME_COLOR:
        return []
    attempts, is_unaided = [], not turn.is_given_away
    if reason in _COUNTING_MISTAKES:
        attempts += _counting(turn, move, _COUNTING_MISTAKES[reason], is_unaided)
    last = turn.view.piles[move.to][-1]
    if _asks_for_a_color(turn, move) and turn.lead_card(move).color is last.color:
        attempts.append(Attempt(Skill.COLORS, Outcome.SAME_COLOR, is_unaided))
    return attempts


def from_a_miss(turn: Turn) -> list[Attempt]:
    """She went for the deck while a good move was there."""
    if turn.may_keep_kings and all(move.plays_a_king for move in turn.good_moves):
        return []  # she was taught to keep them, if not just here
    for move in turn.good_moves:
        if not _takes_planning(turn, move):
            return _counting(turn, move, Outcome.MISSED, not turn.is_given_away)
    return from_a_spoiled_plan(turn)


def from_a_spoiled_plan(turn: Turn) -> list[Attempt]:
    feat = _feat(turn, move) if (move := turn.best_move) else None
    if feat is Feat.KING and turn.moves:  # she stopped early, which is no trouble with kings
        feat = None
    return [Attempt(Skill.PLANNING, Outcome.MISSED, not turn.is_given_away, feat=feat)]


def from_an_answer(
    turn: Turn, ask: Ask, rank: Rank, *, is_unaided: bool, has_waited: bool = False
) -> list[Attempt]:
    """Only at a real step."""
    step = asking.before(turn.view.rules, ask)
    if ask.answer != step - 1:
        return []
    sign = Answering.NEXT_NUMBER
    return from_a_count(sign, step, ask, rank, is_unaided=is_unaided, has_waited=has_waited)


def from_a_count(
    sign: Answering, step: Rank, ask: Ask, rank: Rank, *, is_unaided: bool, has_waited: bool
) -> list[Attempt]:
    """Her first answer only."""
    if ask.tried:
        return []
    if rank is ask.answer:
        outcome = Outcome.ALONE if is_unaided else Outcome.SHOWN
    elif rank > step and sign is not Answering.AMOUNT:
        outcome = Outcome.COUNTED_UP
    else:
        outcome = Outcome.WRONG_NUMBER
    return [Attempt(sign, outcome, is_unaided, step, has_waited=has_waited)]


def _counting(turn: Turn, move: Move, outcome: Outcome, is_unaided: bool) -> list[Attempt]:
    pile = turn.view.piles[move.to]
    if not pile:
        return []
    rank = pile[-1].rank
    if rank is Rank.ACE:
        return [Attempt(Skill.COUNTING, outcome, is_unaided)]
    is_a_real_step = turn.view.rules.counts_on_from(rank)
    return [Attempt(Skill.COUNTING, outcome, is_unaided, rank)] if is_a_real_step else []


def _could_go_wrong(turn: Turn, *reasons: Refusal) -> bool:
    """A puzzle may offer no way to get the number wrong, or the color, and then shows nothing."""
    view = turn.view
    piles = (to for to in PILES if view.piles[to])
    return not turn.goal or any(misfit(view, c, to) in reasons for to in piles for c in view.hand)


def _feat(turn: Turn, move: Move) -> Feat | None:
    if not isinstance(move.pick, Card):
        return Feat.PILE
    return Feat.KING if turn.lead_card(move).rank is Rank.KING else None


def _asks_for_a_color(turn: Turn, move: Move) -> bool:
    return bool(turn.view.piles[move.to]) and not (turn.view.rules.samesuit and move.to.is_corner)


def _takes_planning(turn: Turn, move: Move) -> bool:
    """Anything beyond one card onto one pile: going on, a pile move, a space or a king."""
    return bool(turn.moves) or not isinstance(move.pick, Card) or not turn.view.piles[move.to]
