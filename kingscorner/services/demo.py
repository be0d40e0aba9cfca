"""The projector demo. Its address says all that is shown, so nothing here touches the database."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from functools import lru_cache

from kingscorner.game import notation
from kingscorner.game.notation import Fields
from kingscorner.game.numbered import DEAL_NUMBERS, numbered_deal
from kingscorner.game.piles import PILES
from kingscorner.game.position import Position
from kingscorner.game.rules import Rules, Variant
from kingscorner.language import formats
from kingscorner.language.text import _
from kingscorner.records import CardStyle
from kingscorner.services import clock
from kingscorner.services.errors import NotFound, Refused
from kingscorner.teaching.demo import narrated, questions, today, together, worked
from kingscorner.teaching.demo.questions import Question
from kingscorner.teaching.demo.slides import Slide
from kingscorner.teaching.puzzles.lessons import BY_ID
from kingscorner.teaching.scenes.scene import Scene
from kingscorner.teaching.turn import ANSWER, Action, Answer, Button
from kingscorner.teaching.tutor.scene import GameScene

# In the little game this deal is short, and has a king, a card to take and a win for the class.
OPENING_DEAL = 136
MOST_TAPS = 1000  # each request replays them all

_PLACES = (*PILES, "hand", "bot", "stock")
_BUTTONS = (Button.DRAW, Button.HINT, Button.UNDO)


@dataclass(frozen=True)
class Deal:
    """Which cards the demo uses: a numbered deal, or a position from a set-up link."""

    rules: Rules
    number: int = OPENING_DEAL
    set_up: str = ""
    cards: CardStyle = CardStyle.OURS

    @property
    def position(self) -> Position:
        if self.set_up:
            return notation.read_position(self.set_up)
        return numbered_deal(self.rules, self.number)

    @property
    def following(self) -> "Deal":
        return Deal(self.rules, self.number % DEAL_NUMBERS[-1] + 1, cards=self.cards)

    def of_game(self, variant: Variant) -> "Deal":
        if variant is self.rules.variant:
            return self
        return Deal(Rules(variant), self.number, cards=self.cards)

    def with_cards(self, cards: CardStyle) -> "Deal":
        return replace(self, cards=cards)

    def __str__(self) -> str:
        dealt = self.set_up or f"{notation.write_rules(self.rules)}&deal_number={self.number}"
        return dealt if self.cards is CardStyle.OURS else f"{dealt}&cards={self.cards}"


@dataclass(frozen=True)
class Show:
    """One slide, and its place among the others."""

    deal: Deal
    slide: Slide
    step: int  # from 1
    length: int


@dataclass(frozen=True)
class ClassGame:
    deal: Deal
    scene: GameScene
    taps: tuple[str, ...]
    next_tap: str | None  # what the clicker would add
    question: Question | None = None  # for the room, about the position now
    right_tap: str | None = None  # which plays its answer


@dataclass(frozen=True)
class ClassPuzzle:
    deal: Deal  # only for its faces, and for the way back to the menu
    day: date
    scene: Scene
    taps: tuple[str, ...]
    next_tap: str | None  # what the clicker would add; none once it is solved


@dataclass(frozen=True)
class Asking:
    """What a projector's place in a game gives the room to answer."""

    slide: str = ""  # the query of that place
    asked_at: str = ""  # the query of the place that put the question
    question: Question | None = None
    is_revealed: bool = False
    is_over: bool = True  # no question here, and none to come


def read_deal(fields: Fields) -> Deal:
    if not any(place in fields for place in _PLACES):
        rules = notation.read_rules(fields, Variant.LITTLE)
        deal = Deal(rules, _whole_number(fields, "deal_number", DEAL_NUMBERS, OPENING_DEAL))
    elif "deal_number" in fields:
        raise Refused(_("Give either a deal_number or a position, not both."))
    else:
        position = notation.set_up(fields)
        deal = Deal(position.rules, set_up=notation.write_position(position))
    if deal.rules.target:
        raise Refused(_("The demo plays one hand, so the house rule target does not apply."))
    return deal.with_cards(read_cards(fields))


def read_cards(fields: Fields) -> CardStyle:
    """The printed pages take this field too."""
    text = _one_value(fields, "cards") or CardStyle.OURS
    if text not in tuple(CardStyle):
        raise Refused(
            _(
                "cards is %(styles)s, not “%(text)s”.",
                styles=formats.listed(CardStyle, "or"),
                text=text[:20],
            )
        )
    return CardStyle(text)


def show_rules(fields: Fields) -> Show:
    deal = read_deal(fields)
    return _show(deal, _rules(deal.rules.variant), fields, deal.cards)


def show_lesson(lesson_id: str, fields: Fields) -> Show:
    if lesson_id not in BY_ID:
        raise NotFound(_("There is no such lesson."))
    deal = read_deal(fields)
    cards = CardStyle.OURS if BY_ID[lesson_id].is_counting else deal.cards
    return _show(deal, _lesson(lesson_id, deal.number, cards), fields, cards)


def show_game(fields: Fields) -> Show:
    deal = read_deal(fields)
    return _show(deal, _game(deal), fields, deal.cards)


def play_together(fields: Fields, tap: Action | None = None) -> ClassGame:
    deal = read_deal(fields)
    actions = _read_taps(fields, tap)
    game, scene = together.replay(deal.position, actions, was_dealt=not deal.set_up)
    scene = replace(scene, card_style=deal.cards)
    taps = tuple(map(_write_tap, actions))
    if (onward := together.next_tap(game)) is None:
        return ClassGame(deal, scene, taps, None)
    best = game.turn.best_move
    question = questions.ask(game.turn.view, best)
    return ClassGame(
        deal, scene, taps, _write_tap(onward), question, _write_tap(best or Button.DRAW)
    )


def try_todays_puzzle(size: str, fields: Fields, tap: Action | None = None) -> ClassPuzzle:
    if size not in today.SIZES:
        raise NotFound(_("There is no such puzzle."))
    deal, day = read_deal(fields), _read_day(fields)
    actions = _read_taps(fields, tap, Button.NEXT)
    scene, onward = today.replay(today.puzzle_for(day, today.SIZES[size]), actions)
    scene, taps = replace(scene, card_style=deal.cards), tuple(map(_write_tap, actions))
    return ClassPuzzle(deal, day, scene, taps, _write_tap(onward) if onward else None)


@lru_cache(maxsize=64)
def asking_at(query: str) -> Asking:
    """The query is a slide's in the narrated game, or with `taps`, the class's own game's."""
    fields = notation.read_fields(query)
    if is_a_class_game(query):
        game = play_together(fields)
        here = f"{game.deal}&taps={','.join(game.taps)}"
        return Asking(here, here, game.question, is_over=False) if game.question else Asking(here)
    show = show_game(fields)
    here, slide = f"{show.deal}&step={show.step}", show.slide
    if slide.question is None:
        return Asking(here, is_over=not any(s.question for s in _game(show.deal)[show.step :]))
    asked_at = f"{show.deal}&step={show.step - 1}" if slide.is_revealed else here
    return Asking(here, asked_at, slide.question, slide.is_revealed, is_over=False)


def is_a_class_game(query: str) -> bool:
    return "taps" in notation.read_fields(query)


# The slides are worked out once, and each later press only looks one up.
@lru_cache
def _rules(variant: Variant) -> tuple[Slide, ...]:
    return tuple(worked.of_the_rules(variant))


@lru_cache(maxsize=32)
def _lesson(lesson_id: str, number: int, cards: CardStyle) -> tuple[Slide, ...]:
    return tuple(worked.of_a_lesson(BY_ID[lesson_id], number, cards))


@lru_cache(maxsize=32)
def _game(deal: Deal) -> tuple[Slide, ...]:
    return tuple(narrated.slides(deal.position, was_dealt=not deal.set_up))


def _show(deal: Deal, slides: tuple[Slide, ...], fields: Fields, cards: CardStyle) -> Show:
    step = _whole_number(fields, "step", range(1, len(slides) + 1))
    slide = slides[step - 1]
    slide = replace(slide, scene=replace(slide.scene, card_style=cards))
    return Show(deal, slide, step, len(slides))


def _one_value(fields: Fields, name: str) -> str:
    first, *others = fields.get(name, [""])
    if any(other != first for other in others):
        raise Refused(_("%(field)s is given more than once.", field=name))
    return first.strip()


def _whole_number(fields: Fields, name: str, allowed: range, default: int = 1) -> int:
    text = _one_value(fields, name) or str(default)
    if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) not in allowed:
        raise Refused(
            _(
                "%(field)s is a whole number from %(least)s to %(most)s, not “%(text)s”.",
                field=name,
                least=allowed.start,
                most=allowed[-1],
                text=text[:20],
            )
        )
    return int(text)


def _read_day(fields: Fields) -> date:
    """The projector's script sends its own date, as the server may lie in another time zone."""
    if not (text := _one_value(fields, "day")):
        return datetime.fromtimestamp(clock.now(), UTC).astimezone().date()
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refused(
            _("day is a date such as 2027-01-31, not “%(text)s”.", text=text[:20])
        ) from None


def _read_taps(fields: Fields, tap: Action | None, *more_buttons: Button) -> list[Action]:
    """Those in the address, and then the new one."""
    written = _one_value(fields, "taps").replace(",", " ").split()
    taps = (*written, _write_tap(tap)) if tap else tuple(written)
    if len(taps) > MOST_TAPS:
        raise Refused(
            _("A class game holds up to %(most)s taps. Please start a new one.", most=MOST_TAPS)
        )
    return [Button(text) if text in more_buttons else _read_tap(text) for text in taps]


def _write_tap(action: Action) -> str:
    """A dash, since `>` would be escaped in an address."""
    return str(action).replace(">", "-")


def _read_tap(text: str) -> Action:
    if text in _BUTTONS:
        return Button(text)
    if text.startswith(ANSWER):
        return Answer(notation.read_rank(text.removeprefix(ANSWER)))
    if "-" not in text:
        raise Refused(
            _(
                "A tap is a move such as 6H-n, or answer:6, draw, hint or undo, not “%(text)s”.",
                text=text[:20],
            )
        )
    return notation.read_move(text.replace("-", ">", 1))
