"""What a game's table shows. It is one seat's view, and shows another hand only to a pair."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from kingscorner.game.cards import Cards, high_to_low
from kingscorner.records import BadgeColor, Face
from kingscorner.speech.lines import table
from kingscorner.speech.lines.home import FOR_GROWNUPS
from kingscorner.teaching.scenes.table import Opponent, TableScene, of_a_turn
from kingscorner.teaching.steps import Step
from kingscorner.teaching.tutor import pairs, talk
from kingscorner.teaching.tutor.endings import Ending, ending
from kingscorner.teaching.tutor.game import Game, Viewer


@dataclass(frozen=True)
class OpenHand:
    """One of a pair's two hands, with its badge."""

    face: Face
    color: BadgeColor | None
    cards: Cards
    is_in_play: bool
    nickname: str | None = None
    crown: str | None = None


@dataclass(frozen=True)
class GameScene(TableScene):
    template: ClassVar[str] = "game"

    holder: Face | None = None  # whose hand this is
    is_passing: bool = False
    totals: Sequence[tuple[Face, int]] = ()  # of a match
    ending: Ending | None = None
    waits_for: Face | None = None  # whose turn it is, when she is not at this tablet
    may_cheer: bool = False  # to the other devices
    may_come_back: bool = False  # Turtle is playing her cards
    at_the_gate: Sequence[Step] = ()  # if a grown-up here can do something about the wait
    may_swap_cards: bool = False  # for the other style
    pair: Sequence[OpenHand] = ()  # by seat
    whose_turn: Sequence[Step] = ()  # of the pair; said at a tap on the hand that waits
    language: str | None = None  # of whoever has the table

    @property
    def most_slots(self) -> int:
        """In any one tray."""
        return max([len(self.slots), *(len(hand.cards) for hand in self.pair)])


def of_a_game(game: Game, steps: Sequence[Step], viewer: Viewer | None = None) -> GameScene:
    awaited = game.holder if game.waits_for_another(viewer) else None
    game = game.seen_by(viewer)
    position = game.position
    scene = GameScene(game.rules, position.piles, len(position.stock), steps=steps)
    if position.is_over:
        hand, slots = position.hands[game.holder], game.turn.start.hands[game.holder]
        scene = replace(scene, hand=hand, slots=high_to_low(slots), ending=ending(game, viewer))
    elif viewer and awaited is not None:
        scene = _while_she_waits(scene, game, viewer, awaited)
    elif game.is_passing:
        scene = replace(scene, is_passing=True, idle_prompts=[Step(table.TAP_WHEN_READY)])
    else:
        scene = GameScene(**vars(of_a_turn(game.turn, steps)))
    if game.seat.is_grownup and not (scene.is_passing or scene.waits_for):
        scene = replace(scene, idle_prompts=(), likely_lines=())
    if game.is_pair:
        scene = _for_a_pair(scene, game)
    count = len(game.seats)
    others = ((game.holder + offset) % count for offset in range(1, count))
    faces = [seat.face for seat in game.seats]
    return replace(
        scene,
        opponents=[
            Opponent(n, faces[n], len(position.hands[n]), n == awaited, game.seats[n].is_away)
            for n in others
        ],
        may_cheer=awaited is not None or (position.is_over and game.is_on_several_devices(viewer)),
        holder=game.seat.face,
        totals=list(zip(faces, game.totals, strict=True)) if game.rules.target else (),
        likely_lines=[talk.next_wording(game, line) for line in scene.likely_lines],
        is_beginner=game.seat.is_beginner,
    )


def _while_she_waits(scene: GameScene, game: Game, viewer: Viewer, awaited: int) -> GameScene:
    """Where several people share her device, no hand shows."""
    who = game.seats[awaited].face
    hand = game.position.hands[viewer.seat] if viewer.is_alone else ()
    return replace(
        scene,
        hand=hand,
        slots=high_to_low(hand),
        is_passing=not viewer.is_alone,
        waits_for=who,
        may_come_back=bool(game.away_from(viewer)),
        at_the_gate=[Step(FOR_GROWNUPS)],
        idle_prompts=[Step(table.WAIT_FOR(who=who))] * (not game.away_from(viewer)),
    )


def _for_a_pair(scene: GameScene, game: Game) -> GameScene:
    hands = [
        OpenHand(seat.face, seat.color, high_to_low(hand), number == game.holder)
        for number, (seat, hand) in enumerate(zip(game.seats, game.position.hands, strict=True))
    ]
    cue, idle_prompts = pairs.whose_turn(game), scene.idle_prompts
    if idle_prompts and not game.turn.moves:  # she may not have noticed that her turn has come
        idle_prompts = [cue, idle_prompts[0]]
    return replace(scene, pair=hands, whose_turn=[cue], idle_prompts=idle_prompts)
