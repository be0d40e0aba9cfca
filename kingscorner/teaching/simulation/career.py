"""A simulated pupil at the real table: every tap goes through the tutor."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from kingscorner.bots import Bot, gentle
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
from kingscorner.teaching.puzzles import rounds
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
    attempts: list[Attempt] = field(default_factory=list)  # the oldest first
    games_played: int = 0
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
        self, pupil: Tapper, variant: Variant, *, is_last: bool = False
    ) -> Iterator[Reply[Game]]:
        """The deal, and then the reply to each tap, against the gentle bot."""
        rules, dial = Rules(variant), self.dials.get(variant, gentle.FIRST_DIAL)
        seats = (
            her_seat(self.face, self.fading, self.games_played, self.knows),
            Seat(BOT_FACE[Bot.GENTLE], Bot.GENTLE),
        )
        self.games_played += 1
        last_game = CardStyle.STANDARD if is_last else None
        yield (reply := tutor.start(deal(rules, shuffled(rules, self.rng)), seats, dial, last_game))
        for _ in range(MOST_TAPS):
            reply = tutor.act(reply.state, pupil.tap(reply.state.turn, self.rng), self.rng)
            self.attempts += reply.attempts
            self.fading = reply.state.seat.fading
            yield reply
            if winners := reply.state.winners:
                self.dials[variant] = gentle.next_dial(dial, child_won=0 in winners)
                return

    def take_lesson(self, pupil: Tapper, lesson: Lesson) -> Iterator[Reply[Round]]:
        return self._solve(
            pupil, rounds.of_a_lesson(lesson, self.knowledge, self.rng, self.record.game)
        )

    def practice(self, pupil: Tapper) -> Iterator[Reply[Round]]:
        return self._solve(pupil, rounds.of_practice(self.knowledge, self.rng))

    def follow(self, pupil: Tapper) -> list[Reply[Game]] | list[Reply[Round]]:
        """Tap the big button, and play what it leads to. Its topic is then `record.plays[0]`."""
        record, step = self.record, path.next_step(self.record)
        replies: list[Reply[Game]] | list[Reply[Round]]
        if isinstance(step, Variant):
            replies, kind, topic = list(self.play_game(pupil, step)), Kind.GAME, step.value
            played = {**record.played, step: record.played.get(step, 0) + 1}
            record = replace(record, game=step, played=played)
        elif isinstance(step, LastGame):
            replies = list(self.play_game(pupil, Variant.FULL, is_last=True))
            kind, topic, record = (
                Kind.GAME,
                Variant.FULL.value,
                replace(record, has_certificate=replies[-1].state.earns_certificate),
            )
        else:
            is_a_lesson = isinstance(step, Lesson)
            taps = list(
                self.take_lesson(pupil, BY_ID[step.id]) if is_a_lesson else self.practice(pupil)
            )
            replies, kind, topic = taps, taps[-1].state.kind, step.id
            if is_a_lesson:
                best = max(taps[-1].state.stars, record.stars.get(topic, 0))
                record = replace(record, stars={**record.stars, topic: best})
        plays = (Play(str(len(record.plays)), kind, topic), *record.plays)
        record = replace(record, plays=plays, attempts=self.recent_attempts)
        gained = dict.fromkeys(record.knowledge.proofs, len(plays)) | dict(record.gained)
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
