"""Names that are written and never recorded. They agree as a line's words do."""

from kingscorner.game.cards import Card, Color, Rank, Suit
from kingscorner.records import CHILD_FACES, BadgeColor, Face
from kingscorner.speech.phrase import ANY_CARD, Line, Phrase


class Label(Phrase):
    """Part of a sentence, so it gets no capital."""

    def __call__(self, **values: object) -> Line:
        return self.by_name(**values)

    def finish(self, words: str) -> str:
        return words


_animals = [face.value for face in Face]
_worn = [face.value for face in CHILD_FACES]

_WORD = Label("{word}", word=(*Rank, *Suit, *Color, *BadgeColor, *Face, *_animals, *ANY_CARD))
_THE = Label("the {word}", word=(*Rank, *_animals, *ANY_CARD))
_CARD = Label("{card} of {card.suit}", card=ANY_CARD)
_BADGE = Label("{color} {animal}", color=BadgeColor, animal=_worn)
_THE_BADGE = Label("the {color} {animal}", color=BadgeColor, animal=_worn)

LABELS = (_WORD, _THE, _CARD, _BADGE, _THE_BADGE)


def word(value: Rank | Suit | Color | BadgeColor | Card | str) -> str:
    """Such as "six", "hearts" or "red six". A `Face` is a name, "Cat"; its value is "cat"."""
    return _WORD(word=value)


def the(value: Rank | Card | str) -> str:
    return _THE(word=value)


def card_name(card: Card) -> str:
    return _CARD(card=card)


def badge(color: BadgeColor, face: Face) -> str:
    return _BADGE(color=color, animal=face.value)


def the_badge(color: BadgeColor, face: Face) -> str:
    return _THE_BADGE(color=color, animal=face.value)
