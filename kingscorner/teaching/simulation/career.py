"""A simulated pupil at the real table: every tap goes through the tutor."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from kingscorner.bots import Bot, level
from kingscorner.game.deal import deal, shuffled
from kingscorner.game.rules import Rules, Variant
from kingscorner.records import Attempt, CardStyle, Face, Fading, Kind, Play
from kingscorner.teaching import tutor
from kingscorner.teaching.knowledge import Knowledge
from kingscorner.teaching.knowledge.for_a_game import knows_of
from kingscorner.teaching.knowledge.skills import RECENT_ATTEMPTS
from kingscorner.teaching.progress import path
from kingscorner.teaching.progress.path import LastGame
from kingscorner.teaching.progress.record import Record
from kingscorner.teaching.progress.variety import Chains, Review, Visit
from kingscorner.teaching.puzzles import chains, rounds
from kingscorner.teaching.puzzles.chains.climb import Climb
from kingscorner.teaching.puzzles.lessons import BY_ID, Lesson
from kingscorner.teaching.puzzles.rounds import Round
from kingscorner.teaching.reply import Reply
from kingscorner.teaching.simulation.pupils import Tapper
from kingscorner.teaching.turn import Button, Tap
from kingscorner.teaching.tutor.game import BOT_FACE, Game, Seat, her_seat
from kingscorner.teaching.tutor.knows import Knows

MOST_TAPS = 1000  # and then she wanders off, as a random tapper may never finish


@dataclass
class Career:
    """What one pupil carries from game to game."""

    rng: Random
    face: Face = Face.CAT
    fading: Fading = field(default_factory=Fading)
    dials: dict[Variant, float] = field(default_factory=dict)
    against_gentle: Counter[Variant] = field(default_factory=Counter)  # games finished
    attempts: list[Attempt] = field(default_factory=list)  # the oldest first
    games_played: int = 0
    climb: Climb | None = None  # of her card chains
    record: Record = field(default_factory=Record)  # of the steps taken with `follow`

    @property
    def recent_attempts(self) -> list[Attempt]:
        """What a report would read, the newest first."""
        return self.attempts[-RECENT_ATTEMPTS:][::-1]

    @property
    def knowledge(self) -> Knowledge:
        return replace(self.record, attempts=self.recent_attempts).knowledge

    @property
    def knows(self) -> Knows:
        return knows_of(self.knowledge, self.record.played, plays_cards=False)

    def play_game(
        self, pupil: Tapper, variant: Variant, *, bot: Bot = Bot.GENTLE, is_last: bool = False
    ) -> Iterator[Reply[Game]]:
        """The deal, and then the reply to each tap."""
        rules, dial = Rules(variant), level.dial_for(self.dials, variant)
        seats = (
            her_seat(self.face, self.fading, self.games_played, self.knows),
            Seat(BOT_FACE[bot], bot),
        )
        self.games_played += 1
        last_game = CardStyle.STANDARD if is_last else None
        yield (reply := tutor.start(deal(rules, shuffled(rules, self.rng)), seats, dial, last_game))
        for _ in range(MOST_TAPS):
            reply = tutor.act(reply.state, pupil.tap(reply.state.turn, self.rng), self.rng)
            self.attempts += reply.attempts
            self.fading = reply.state.seat.fading
            yield reply
            if reply.state.winners:
                if bot is Bot.GENTLE:
                    self._set_her_dial(reply.state)
                return

    def _set_her_dial(self, game: Game) -> None:
        variant, has_won = game.rules.variant, 0 in game.winners
        self.against_gentle[variant] += 1
        nth = self.against_gentle[variant]
        self.dials = level.after_a_game(self.dials, variant, nth, game.form, has_won=has_won)

    def take_lesson(self, pupil: Tapper, lesson: Lesson) -> Iterator[Reply[Round]]:
        return self._solve(
            pupil, rounds.of_a_lesson(lesson, self.knowledge, self.rng, self.record.game)
        )

    def practice(self, pupil: Tapper) -> Iterator[Reply[Round]]:
        return self._solve(pupil, rounds.of_practice(self.knowledge, self.rng))

    def make_chains(self, pupil: Tapper) -> Iterator[Reply[Round]]:
        game = chains.game_for([*self.record.played, *self.record.stars])
        for reply in self._solve(pupil, rounds.of_chains(self.climb, game, self.rng)):
            self.climb = reply.state.climb
            yield reply

    def follow(self, pupil: Tapper) -> list[Reply[Game]] | list[Reply[Round]]:
        """Tap the big button, and play what it leads to. Its topic is then `record.plays[0]`."""
        replies: list[Reply[Game]] | list[Reply[Round]]
        match step := path.next_step(self.record):
            case Variant():
                self.record = replace(self.record, game=step)
                replies = list(self.play_game(pupil, step))
            case Visit():
                replies = list(self.play_game(pupil, step.game, bot=step.bot))
            case LastGame():
                replies = list(self.play_game(pupil, Variant.FULL, is_last=True))
            case Lesson() | Review():
                replies = list(self.take_lesson(pupil, BY_ID[step.id]))
            case Chains():
                replies = list(self.make_chains(pupil))
            case _:
                replies = list(self.practice(pupil))
        record = _with(self.record, replies[-1].state)
        record = replace(record, attempts=self.recent_attempts, dials=self.dials)
        gained = dict.fromkeys(record.knowledge.proofs, len(record.plays)) | dict(record.gained)
        self.record = record if gained == record.gained else replace(record, gained=gained)
        return replies

    def _solve(self, pupil: Tapper, round_: Round) -> Iterator[Reply[Round]]:
        yield (reply := rounds.start(round_))
        for _ in range(MOST_TAPS):
            is_between, turn = reply.state.is_between_puzzles, reply.state.solving.turn
            tap = Tap(Button.NEXT) if is_between else pupil.tap(turn, self.rng)
            reply = rounds.act(reply.state, tap)
            self.attempts += reply.attempts
            yield reply
            if reply.state.is_finished:
                return


def _with(record: Record, end: Game | Round) -> Record:
    return _with_a_game(record, end) if isinstance(end, Game) else _with_a_round(record, end)


def _with_a_game(record: Record, game: Game) -> Record:
    variant, bot, wins = game.rules.variant, str(game.seats[1].bot), int(0 in game.winners)
    facts = {"is_last_game": bool(game.last_game), "earned_certificate": game.earns_certificate}
    play = Play(str(len(record.plays)), Kind.GAME, variant.value, bot=bot, score=wins, **facts)
    return replace(
        record,
        plays=(play, *record.plays),
        played=Counter(record.played) + Counter([variant]),
        wins=Counter(record.wins) + Counter({bot: wins}),
        has_certificate=record.has_certificate or game.earns_certificate,
    )


def _with_a_round(record: Record, round_: Round) -> Record:
    play, stars = Play(str(len(record.plays)), round_.kind, round_.topic), dict(record.stars)
    if round_.kind is Kind.LESSON:
        stars[round_.topic] = max(round_.stars, stars.get(round_.topic, 0))
    return replace(record, plays=(play, *record.plays), stars=stars)
