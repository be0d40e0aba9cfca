"""A game as the tutor keeps it: the seats, the turn, and the totals of a match."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from kingscorner.bots import Bot
from kingscorner.bots.level import Form
from kingscorner.game import scoring
from kingscorner.game.cards import Rank
from kingscorner.game.position import Position
from kingscorner.game.rules import Rules
from kingscorner.records import BOT_FACES, BadgeColor, CardStyle, Face, Fading, Help
from kingscorner.teaching.steps import Step
from kingscorner.teaching.turn import Clues, Turn
from kingscorner.teaching.tutor.coaching import Notes
from kingscorner.teaching.tutor.fading import STEADY_SHARE
from kingscorner.teaching.tutor.knows import Knows
from kingscorner.teaching.tutor.news import News
from kingscorner.teaching.tutor.own_play import OwnPlay

BOT_FACE = dict(zip(Bot, BOT_FACES, strict=True))
NEW_FOR_GAMES = 3
ELSEWHERE = -1  # for a tablet's id: a visitor's device, or one that a child has yet to come to


@dataclass(frozen=True)
class Seat:
    face: Face
    bot: Bot | None = None
    # The rest is about a person.
    fading: Fading = field(default_factory=Fading)
    is_first_game: bool = True  # then no glow is held back
    since_held_back: int = 1  # decisions with a move in them
    clues: Clues = field(default_factory=Clues)
    notes: Notes = field(default_factory=Notes)
    tablet_id: int | None = None  # where she plays, in a game that children share
    is_new: bool = True  # to playing: it is one of her first games
    color: BadgeColor | None = None  # of her badge, in a pair's game
    language: str | None = None  # where several people play; as in a step
    knows: Knows = field(default_factory=Knows)
    is_grownup: bool = False  # Owl teaches her nothing, but for a hint that she asks for
    is_away: bool = False  # Turtle plays her cards until she comes back

    @property
    def is_beginner(self) -> bool:
        """She hears everything, for as long as she is new or leans on the glow."""
        chances = self.fading.chances
        is_steady = sum(chances) >= STEADY_SHARE * len(chances)
        manages_alone = is_steady if chances else self.knows.what_fits
        return self.is_new or (self.fading.level is Help.AT_ONCE and not manages_alone)

    def hears(self, steps: Iterable[Step]) -> list[Step]:
        """They stay in her language, though the table may be another's by then."""
        if self.language is None:
            return list(steps)
        return [replace(s, language=self.language) if s.language is None else s for s in steps]


def her_seat(face: Face, fading: Fading, games_begun: int, knows: Knows) -> Seat:
    is_new = games_begun < NEW_FOR_GAMES and not knows.what_fits
    return Seat(face, None, fading, is_new and not games_begun, is_new=is_new, knows=knows)


def a_grownups_seat(face: Face) -> Seat:
    knows = Knows(tapping=True, passing=True, next_number=True, the_ace=True, what_fits=True)
    seat = her_seat(face, Fading(Help.ON_REQUEST, is_fixed=True), 0, knows)
    return replace(seat, is_grownup=True)


@dataclass(frozen=True)
class Viewer:
    """Who is looking at the table, which is not always whose turn it is."""

    seat: int
    seats_here: frozenset[int]  # hers, and those of the people who pass her tablet round

    @property
    def is_alone(self) -> bool:
        """Then her hand need never be hidden."""
        return len(self.seats_here) == 1


@dataclass(frozen=True)
class Game:
    seats: tuple[Seat, ...]
    turn: Turn
    dial: float  # the gentle bot's, fixed for the length of the game
    holder: int = 0  # the seat of the person who has the tablet, or should take it
    is_passing: bool = False  # the tablet is changing hands, so no hand shows
    totals: scoring.Totals = ()  # of a match, before this hand
    hands_played: int = 0
    is_her_choice: bool = False  # so her first move makes it her current game
    last_game: CardStyle | None = None  # if it is the last step of her path, with these cards
    heard: dict[str, int] = field(default_factory=dict)  # how often, by kind of line
    asked: tuple[Rank, ...] = ()  # the steps of the ladder that Owl has asked about unprompted
    is_pair: bool = False  # two people sit side by side, with both hands face up
    rematches: int = 0  # how often that pair has played again; they take turns to start
    own_play: OwnPlay | None = None  # in a last game, unless it was dealt before 1.7.0
    news: News = field(default_factory=News)  # only where hands are hidden from other people
    next_id: str = ""  # of the game that several people went on to
    form: Form = field(default_factory=Form)  # of the one person, if she plays only bots

    @property
    def position(self) -> Position:
        return self.turn.position

    @property
    def rules(self) -> Rules:
        return self.turn.start.rules

    @property
    def seat(self) -> Seat:
        return self.seats[self.holder]

    @property
    def is_shared(self) -> bool:
        """Whether several people play."""
        return sum(seat.bot is None for seat in self.seats) > 1

    @property
    def is_passed_round(self) -> bool:
        """Whether they hide their hands from each other."""
        return self.is_shared and not self.is_pair

    @property
    def new_totals(self) -> scoring.Totals:
        """The totals once this finished hand is counted."""
        return scoring.add_hand(self.totals, self.position)

    @property
    def winners(self) -> tuple[int, ...]:
        """Of the whole game: a single hand, or a match."""
        if self.rules.target is None or not self.position.is_over:
            return self.position.winners
        return scoring.match_winners(self.new_totals, self.rules.target)

    @property
    def earns_certificate(self) -> bool:
        """Whether she has finished the last game, won or lost, with enough moves of her own."""
        is_enough = self.own_play is None or self.own_play.is_enough
        return bool(self.last_game and self.winners) and is_enough

    @property
    def leaders(self) -> tuple[int, ...]:
        """Whom a finished hand crowns. In a match, whoever has the lowest score so far."""
        if self.rules.target is None or not self.position.is_over:
            return self.winners
        return scoring.lowest(self.new_totals)

    def seats_at(self, viewer: Viewer | None) -> list[int]:
        """Those of the people around her tablet. With no viewer, that is everybody."""
        people = (number for number, seat in enumerate(self.seats) if not seat.bot)
        return [number for number in people if viewer is None or number in viewer.seats_here]

    def seen_by(self, viewer: Viewer | None) -> "Game":
        """With no viewer, everybody is at this tablet."""
        if viewer is None or self.holder in viewer.seats_here:
            return self
        return replace(self, holder=viewer.seat, is_passing=not self.position.is_over)

    def waits_for_another(self, viewer: Viewer | None) -> bool:
        """Whether the turn is being played on another tablet."""
        return self.seen_by(viewer) is not self and not self.position.is_over

    def away_from(self, viewer: Viewer | None) -> list[int]:
        """The seats at her device that Turtle is playing."""
        return [number for number in self.seats_at(viewer) if self.seats[number].is_away]

    def is_on_several_devices(self, viewer: Viewer | None) -> bool:
        return self.seats_at(viewer) != self.seats_at(None)

    def with_seat(self, seat: Seat, number: int | None = None) -> "Game":
        """The holder's, unless another is named."""
        number = self.holder if number is None else number
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_news(self, steps: Iterable[Step]) -> "Game":
        return replace(self, news=self.news.with_steps(steps)) if self.is_passed_round else self


def with_distinct_faces(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The voice calls bots by their animals, so of two turtles, the second borrows another."""
    faces = [seat.face for seat in seats]
    spare = (face for face in BOT_FACE.values() if face not in faces)
    return tuple(
        replace(seat, face=next(spare)) if seat.bot and seat.face in faces[:number] else seat
        for number, seat in enumerate(seats)
    )
