"""She finds the real card that is the same as one of ours."""

from dataclasses import dataclass
from random import Random

from kingscorner.game.cards import CARDS, Card, Cards, Rank
from kingscorner.game.rules import Variant
from kingscorner.speech.lines import names
from kingscorner.speech.lines import real_cards as say
from kingscorner.teaching.puzzles.jobs.moment import Chosen, Moment, Spread
from kingscorner.teaching.steps import Sound, Step

_PICTURES = (Rank.JACK, Rank.QUEEN, Rank.KING)
_UPSIDE_DOWN = {Rank.SIX: Rank.NINE, Rank.NINE: Rank.SIX}


@dataclass(frozen=True)
class Match:
    ours: Card
    real: Cards

    def moment(self, chosen: Chosen) -> Moment:
        spread = Spread("match", (self.ours, *self.real), done=chosen)
        if chosen:
            return Moment(spread, [Step(say.THEY_MATCH, sound=Sound.RIGHT), _name(self.ours)])
        wrong = {str(card): self._why_not(card) for card in self.real if card != self.ours}
        task = Step(say.FIND_ITS_TWIN)
        prompt = [task, _name(self.ours), Step(say.LOOK_IN_THE_CORNER)]
        return Moment(spread, [task], prompt, (str(self.ours),), wrong)

    def _why_not(self, card: Card) -> list[Step]:
        tip = say.CHECK_THE_COLOR if card.rank is self.ours.rank else say.LOOK_IN_THE_CORNER
        return [_name(card), Step(tip)]


@dataclass(frozen=True)
class MatchPattern:
    base: tuple[int, int]

    def fill_in(self, rng: Random, _game: Variant) -> Match:
        """Among its likely mix-ups: the other color, and the ranks that look most like it."""
        rank, deck = Rank(rng.randint(*self.base)), rng.sample(list(CARDS.values()), len(CARDS))
        ours = next(card for card in deck if card.rank is rank)
        family = [other for other in Rank if (other in _PICTURES) == (rank in _PICTURES)]
        family.sort(key=lambda other: (other is not _UPSIDE_DOWN.get(rank), abs(other - rank)))
        looks = [(rank, ours.color.other), *((r, ours.color) for r in family if r is not rank)]
        decoys = [next(c for c in deck if (c.rank, c.color) == look) for look in looks[:3]]
        return Match(ours, tuple(rng.sample([ours, *decoys], 4)))


def _name(card: Card) -> Step:
    return Step(names.CARD(card=card))
