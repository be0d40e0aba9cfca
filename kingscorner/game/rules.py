"""The three games and their house rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import pairwise

from kingscorner.game.cards import CARDS, Cards, Rank
from kingscorner.language import formats
from kingscorner.language.text import _

DEALS = (4, 5, 7)
TARGETS = range(5, 101)


class Variant(StrEnum):
    LITTLE = "little"
    EASY = "easy"
    FULL = "full"


class SetupError(ValueError):
    """Rules or a position that cannot be played. The message tells a grown-up why."""


@dataclass(frozen=True)
class HouseRule:
    field: str  # of `Rules`, of the forms and of set-up links
    name: str
    games: tuple[Variant, ...]  # that it applies to
    values: Sequence[int] = ()  # none for a switch
    values_in_words: str = ""


_BIG_GAMES = (Variant.EASY, Variant.FULL)

HOUSE_RULES = (
    HouseRule("deal", _("Cards in a hand"), _BIG_GAMES, DEALS, _("A deal is 4, 5 or 7 cards")),
    HouseRule(
        "target",
        _("Match for points"),
        tuple(Variant),
        TARGETS,
        _("The target of a match is from 5 to 100"),
    ),
    HouseRule("numbers", _("No jacks or queens"), _BIG_GAMES),
    HouseRule("runs", _("Move part of a pile"), (Variant.FULL,)),
    HouseRule("samesuit", _("Same-suit corners"), _BIG_GAMES),
)


@dataclass(frozen=True)
class Rules:
    variant: Variant
    deal: int | None = None
    numbers: bool = False
    runs: bool = False
    samesuit: bool = False
    target: int | None = None

    def __post_init__(self) -> None:
        for rule in HOUSE_RULES:
            value = getattr(self, rule.field)
            if rule.values and value is not None and value not in rule.values:
                raise SetupError(
                    _("%(allowed)s, not %(value)s.", allowed=rule.values_in_words, value=value)
                )
            if value and self.variant not in rule.games:
                raise SetupError(
                    # Translators: the games are named as in an address, such as rules=easy.
                    _(
                        "The house rule %(field)s does not apply to the %(game)s game: "
                        "it applies only to the %(games)s game.",
                        field=rule.field,
                        game=self.variant,
                        games=formats.listed(rule.games, "or"),
                    )
                )

    def check_seats(self, seats: int) -> None:
        if self.variant is Variant.LITTLE and seats != 2:
            raise SetupError(_("The little game has two seats, so choose one opponent."))
        if not 2 <= seats <= 4:
            raise SetupError(_("A game has two to four seats, so choose one to three opponents."))

    @property
    def hand_size(self) -> int:
        return self.deal or (4 if self.variant is Variant.LITTLE else 7)

    @cached_property
    def has_pile_moves(self) -> bool:
        return self.variant is Variant.FULL

    @cached_property
    def ladder(self) -> tuple[Rank, ...]:
        """The ranks in play, from the king down."""
        highest = Rank.TEN if self.numbers else Rank.QUEEN
        if self.variant is Variant.LITTLE:
            highest = Rank.FIVE
        return (Rank.KING, *(rank for rank in reversed(Rank) if rank <= highest))

    @cached_property
    def below(self) -> dict[Rank, Rank]:
        """The rank that goes on each rank. The ace has none."""
        return dict(pairwise(self.ladder))

    def counts_on_from(self, rank: Rank) -> bool:
        """Not from an ace, nor from a king that only this game's rule joins to a five or a ten."""
        return self.below.get(rank) == rank - 1

    @cached_property
    def deck(self) -> Cards:
        return tuple(card for card in CARDS.values() if card.rank in self.ladder)
