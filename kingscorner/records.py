"""The plain values that teaching makes and the store keeps."""

from dataclasses import dataclass, field
from enum import StrEnum

from kingscorner.game.cards import Rank
from kingscorner.game.rules import Variant


class Face(StrEnum):
    """The animal that stands for a bot or a child, in pictures and in speech."""

    TURTLE = "turtle"
    BEAR = "bear"
    SQUIRREL = "squirrel"
    FOX = "fox"
    CAT = "cat"
    DOG = "dog"
    RABBIT = "rabbit"
    PANDA = "panda"
    LION = "lion"
    FROG = "frog"
    PIG = "pig"
    MOUSE = "mouse"
    ELEPHANT = "elephant"
    MONKEY = "monkey"
    PENGUIN = "penguin"
    KOALA = "koala"


BOT_FACES = (Face.TURTLE, Face.BEAR, Face.SQUIRREL, Face.FOX)
CHILD_FACES = tuple(face for face in Face if face not in BOT_FACES)


class BadgeColor(StrEnum):
    """The ring around a child's animal. Red and black are left to the cards."""

    BLUE = "blue"
    YELLOW = "yellow"
    GREEN = "green"
    PURPLE = "purple"
    ORANGE = "orange"
    PINK = "pink"


class CardStyle(StrEnum):
    OURS = "ours"  # with a big numeral, and a shape for each color
    STANDARD = "standard"  # as in an ordinary deck


class Help(StrEnum):
    """When the playable cards glow, from the most help to the least."""

    AT_ONCE = "at_once"
    AFTER_THINKING = "after_thinking"
    ON_REQUEST = "on_request"


@dataclass(frozen=True)
class Fading:
    """A child's level of help, and how her latest chances to go without it went."""

    level: Help = Help.AT_ONCE
    is_fixed: bool = False  # by a grown-up
    chances: tuple[bool, ...] = ()  # at this level, oldest first; True where she needed no help


class Skill(StrEnum):
    COUNTING = "counting"
    COLORS = "colors"
    PLANNING = "planning"


class Answering(StrEnum):
    """What an answer to Owl shows. Choosing among three is easier than finding a card."""

    NEXT_NUMBER = "next_number"
    AMOUNT = "amount"  # its `step` is the number of shapes
    ONE_FEWER = "one_fewer"
    COUNT_DOWN = "count_down"  # on the stairs, or for the rocket


class Feat(StrEnum):
    """What took planning, if it was more than playing another card."""

    KING = "king"
    PILE = "pile"


class SmallSkill(StrEnum):
    """One step on her way. `teaching/knowledge/table.py` says what each is. A value is stored."""

    NUMBERS_TO_5 = "numbers_to_5"
    NUMBERS_TO_10 = "numbers_to_10"
    ONE_FEWER = "one_fewer"
    DOWN_FROM_3 = "down_from_3"
    DOWN_FROM_5 = "down_from_5"
    DOWN_FROM_10 = "down_from_10"
    NEXT_NUMBER = "next_number"
    COLOR = "color"
    BOTH_AT_ONCE = "both_at_once"
    KINGS = "kings"
    LOOKING = "looking"
    PICTURE_CARDS = "picture_cards"
    SEVERAL_CARDS = "several_cards"
    PILES = "piles"
    GOING_OUT = "going_out"
    REAL_CARDS = "real_cards"
    DEALING = "dealing"
    CHECKING = "checking"


class Outcome(StrEnum):
    ALONE = "alone"
    WITH_A_HINT = "hint"
    SHOWN = "shown"
    MISSED = "missed"
    COUNTED_UP = "counted_up"
    WRONG_NUMBER = "wrong_number"
    SAME_COLOR = "same_color"
    WRONG_PLACE = "wrong_place"  # for a king, or in an empty corner

    @property
    def is_right(self) -> bool:
        return self in (Outcome.ALONE, Outcome.WITH_A_HINT, Outcome.SHOWN)


@dataclass(frozen=True)
class Attempt:
    """What the first try at one decision showed about one skill."""

    skill: Skill | Answering
    outcome: Outcome
    is_unaided: bool  # no glow or hint had given the answer away, whether she was right or not
    step: Rank | None = None  # for counting, the rank counted down from: 7 for "7 to 6"
    feat: Feat | None = None
    has_waited: bool = False  # she was left to try, and waited or asked until she was shown

    @property
    def had_a_chance(self) -> bool:
        """To do it by herself, whether or not she took it."""
        return self.is_unaided or self.has_waited or self.outcome is Outcome.WITH_A_HINT

    @property
    def was_right_alone(self) -> bool:
        return self.is_unaided and self.outcome.is_right


@dataclass(frozen=True)
class Castle:
    """As it stands at some moment. `teaching/progress/castle.py` makes it grow."""

    pieces: tuple[str, ...] = ("keep",)  # the oldest first
    flowers: int = 0
    finished_since: int = 0  # games and rounds, since she earned the last of those pieces
    finished: int = 0  # all in her record


class Tile(StrEnum):
    """A way out of her home, beside the big button. A value is stored."""

    TOGETHER = "together"
    RULES = "rules"
    LESSONS = "lessons"
    GAMES = "games"
    KITCHEN = "kitchen"


@dataclass(frozen=True)
class Player:
    """A child. A guest is a player with no nickname."""

    id: int
    nickname: str | None = None
    face: Face | None = None
    variant: Variant = Variant.LITTLE  # her current game
    fading: Fading = field(default_factory=Fading)
    dials: dict[Variant, float] = field(default_factory=dict)  # the gentle bot's, by game
    group_id: int | None = None
    color: BadgeColor | None = None
    has_sound: bool = True
    daily_minutes: int | None = None  # her limit, if she has one
    variant_is_fixed: bool = False  # by a grown-up
    secret: str = ""  # her picture password, such as "kite fish"
    has_report_link: bool = False  # for her parents
    crown: str | None = None  # the lesson whose crown she wears; none until she first picks
    chosen_cards: CardStyle | None = None  # none until she has met the standard ones
    fixed_cards: CardStyle | None = None  # by a grown-up
    language: str | None = None  # none: the browser's
    plays_cards: bool = False  # already, says a grown-up
    gained: dict[SmallSkill, int] = field(default_factory=dict)  # when each was first secure
    taken_as_known: frozenset[SmallSkill] = frozenset()  # from lessons before format 0007
    castle: Castle = Castle()  # at her last pick
    tiles: frozenset[Tile] = frozenset()  # those that she has seen on her home

    @property
    def card_style(self) -> CardStyle:
        return self.fixed_cards or self.chosen_cards or CardStyle.OURS

    @property
    def may_swap_cards(self) -> bool:
        return bool(self.chosen_cards and not self.fixed_cards)


@dataclass(frozen=True)
class Device:
    """A tablet, known by the token in its cookie."""

    id: int
    player: Player  # who is playing on it now
    group_id: int | None = None
    last_setup: str = ""  # the last choice behind "more ways to play", as a query string
    has_chosen: bool = False  # someone has answered "Who is playing?"

    @property
    def signed_in(self) -> int:
        """Her id, or 0 while nobody has answered."""
        return self.player.id if self.has_chosen else 0


@dataclass(frozen=True)
class Grownup:
    id: int
    name: str
    language: str | None = None  # none: the browser's


class GroupKind(StrEnum):
    FAMILY = "family"
    CLASS = "class"


@dataclass(frozen=True)
class Group:
    """Children, the grown-ups who look after them, and the tablets that they share."""

    id: int
    name: str
    kind: GroupKind
    time_zone: str  # an IANA name; it decides when a day begins
    is_sample: bool = False
    allows_seat_links: bool = True  # so its tablets can offer a seat to any device


class Kind(StrEnum):
    """What a stored game is."""

    GAME = "game"
    TRY = "try"  # from a set-up link: it leaves no record of progress
    LESSON = "lesson"
    PRACTICE = "practice"
    WAY_OUT = "way_out"  # a round of card chains
    RETRY = "retry"  # of a move that she missed in a game
    CHECK = "check"


ROUNDS = (Kind.LESSON, Kind.PRACTICE, Kind.WAY_OUT, Kind.RETRY, Kind.CHECK)


@dataclass(frozen=True)
class Sitter:
    """Who has a seat: a player, a bot, or with neither, a visitor who leaves no record."""

    player_id: int | None = None
    bot: str | None = None


@dataclass(frozen=True)
class SavedGame:
    id: str
    kind: Kind
    topic: str  # the variant of a game, or the id of a lesson
    sitters: tuple[Sitter, ...]
    state: str  # the tutor's, as JSON
    revision: int = 0
    is_finished: bool = False
    is_begun: bool = False  # somebody has made a move
    is_match: bool = False
    was_sent: bool = False  # by a grown-up
    is_last_game: bool = False  # the last step of her path
    is_closed: bool = False  # a check that was taken back, and so can never be finished
    earned_certificate: bool = False
    news: int = 0  # rises with whatever the game's other devices must be told


@dataclass(frozen=True)
class Play:
    """A line of her record: one game, or one round of puzzles. `SavedGame` explains its facts."""

    id: str
    kind: Kind
    topic: str
    is_finished: bool = True
    is_begun: bool = True
    is_shared: bool = False  # with another person
    is_match: bool = False
    was_sent: bool = False
    is_last_game: bool = False
    earned_certificate: bool = False
    bot: str | None = None  # the first that she played against
    score: int | None = None  # once it is finished: 1 for a game that she won
    played_at: int = 0  # its last tap

    @property
    def is_her_own_game(self) -> bool:
        """What her family or her teacher sets up says nothing of where she is on her path."""
        return self.kind is Kind.GAME and not (self.is_shared or self.is_match or self.was_sent)


@dataclass(frozen=True)
class Assignment:
    """A task that a grown-up has given to one child."""

    id: int
    player_id: int
    task: str
    partner_id: int | None
    given_at: int
    done_at: int | None = None
    is_for_all: bool = False  # so a child who joins her group later gets it too
