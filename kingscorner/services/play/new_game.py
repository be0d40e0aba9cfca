"""Starting a game: from a fair shuffle, from a set-up link, or like the last one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from kingscorner.bots import Bot, gentle
from kingscorner.game.deal import deal, shuffled
from kingscorner.game.notation import Fields, read_rules, write_rules
from kingscorner.game.position import Position
from kingscorner.game.rules import Rules, SetupError, Variant
from kingscorner.records import CHILD_FACES, Device, Kind, Player, SavedGame, Sitter
from kingscorner.services import tablets
from kingscorner.services.play import daily_limit, progress, saved_games
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import players
from kingscorner.store.play import games, plays
from kingscorner.teaching import serialization, tutor
from kingscorner.teaching.tutor.game import BOT_FACE, Game, Seat

PERSON = "person"  # who leaves no record
CHILD = "child-"  # and then her id: another child of the tablet's group


@dataclass(frozen=True)
class Setup:
    """What the start forms ask for."""

    rules: Rules
    opponents: tuple[str, ...] = (Bot.GENTLE,)

    def __str__(self) -> str:
        return write_rules(self.rules) + "".join(f"&opponents={name}" for name in self.opponents)


def read_setup(fields: Fields, current: Variant) -> Setup:
    rules = read_rules(fields, current)
    opponents = tuple(name for name in fields.get("opponents", []) if name) or (Bot.GENTLE,)
    for name in opponents:
        if name not in (*Bot, PERSON) and not name.startswith(CHILD):
            raise SetupError(f"An opponent is gentle, steady, clever or person, not “{name[:20]}”.")
    rules.check_seats(1 + len(opponents))
    return Setup(rules, opponents)


def start_game(
    db: Database, token: str, fields: Fields, rng: Random, *, remember: bool, reuse: bool = False
) -> str:
    """Returns the game's id. With `remember`, "more ways to play" opens on this choice.

    With `reuse`, a like deal in which she has made no move serves instead of a new one.
    """
    with db.writing() as tx:
        device = tablets.find_or_add(tx, token)
        setup = read_setup(fields, device.player.variant)
        if remember:
            players.remember_setup(tx, device.id, str(setup))
        sitters = _sitters(tx, device, setup.opponents)
        is_hers = not setup.rules.target and all(sitter.bot for sitter in sitters[1:])
        return _deal(tx, device, setup.rules, sitters, rng, is_her_choice=is_hers, reuse=reuse)


def start_as_sent(db: Database, token: str, variant: Variant, rng: Random) -> str:
    """The teacher's choice, which does not become the child's current game."""
    with db.writing() as tx:
        device = tablets.find_or_add(tx, token)
        return _deal(tx, device, Rules(variant), _sitters(tx, device, [Bot.GENTLE]), rng)


def play_again(db: Database, token: str, game_id: str, rng: Random) -> str:
    with db.writing() as tx:
        device = tablets.find(tx, token)
        saved = tablets.her_game(tx, device.player, game_id, Kind.GAME, Kind.TRY)
        # The game may have begun on another tablet, or before this one left its group.
        here = {device.player.id, *(child.id for child in tablets.children_at(tx, device))}
        sitters = [
            sitter if sitter.bot or sitter.player_id in here else Sitter()
            for sitter in saved.sitters
        ]
        first = sitters.index(Sitter(device.player.id))  # whoever deals starts
        rules = serialization.load(saved.state, Game).rules
        return _deal(tx, device, rules, sitters[first:] + sitters[:first], rng, reuse=True)


def start_position(db: Database, token: str, position: Position) -> str:
    with db.writing() as tx:
        player = tablets.find_or_add(tx, token).player
        bots = [Sitter(bot=Bot.GENTLE)] * (len(position.hands) - 1)
        # She sits down as a visitor would: every highlight on, and a bot that knows nothing of her.
        seats = _seats(tx, [Sitter(), *bots])
        reply = tutor.start(position, seats, gentle.FIRST_DIAL)
        sitters = [Sitter(player.id), *bots]
        return saved_games.keep_new(tx, Kind.TRY, position.rules.variant, sitters, reply)


def _sitters(tx: Transaction, device: Device, opponents: Sequence[str]) -> list[Sitter]:
    children = {f"{CHILD}{child.id}": child for child in tablets.children_at(tx, device)}
    sitters = [Sitter(device.player.id)]
    for name in opponents:
        if not name.startswith(CHILD):
            sitters.append(Sitter() if name == PERSON else Sitter(bot=name))
        elif (child := children.get(name)) is None:
            raise SetupError("That child does not play on this tablet.")
        elif Sitter(child.id) in sitters:
            raise SetupError(f"{child.nickname} can have only one seat.")
        elif daily_limit.is_time_to_rest(tx, child):
            raise SetupError(f"{child.nickname} has played enough for today.")
        else:
            sitters.append(Sitter(child.id))
    return sitters


def _deal(
    tx: Transaction,
    device: Device,
    rules: Rules,
    sitters: Sequence[Sitter],
    rng: Random,
    *,
    is_her_choice: bool = False,
    reuse: bool = False,
) -> str:
    for sitter in sitters:
        if sitter.player_id:
            daily_limit.check(tx, players.get_player(tx, sitter.player_id))
    for saved in _untouched(tx, device.player, rules.variant) if reuse else ():
        game = serialization.load(saved.state, Game)
        if (saved.sitters, game.rules, game.is_her_choice) == (
            tuple(sitters),
            rules,
            is_her_choice,
        ):
            return saved.id
    position = deal(rules, shuffled(rules, rng), len(sitters))
    dial = device.player.dials.get(rules.variant, gentle.FIRST_DIAL)
    reply = tutor.start(position, _seats(tx, sitters), dial)
    reply.state = replace(reply.state, is_her_choice=is_her_choice)
    return saved_games.keep_new(tx, Kind.GAME, rules.variant, sitters, reply)


def _untouched(tx: Transaction, player: Player, variant: Variant) -> Iterator[SavedGame]:
    for play in plays.latest(tx, player.id, progress.RECENT_PLAYS):
        if play.topic == variant and not play.is_begun and (saved := games.find_game(tx, play.id)):
            yield saved


def _seats(tx: Transaction, sitters: Sequence[Sitter]) -> tuple[Seat, ...]:
    seated: dict[int | None, Player] = {
        sitter.player_id: players.get_player(tx, sitter.player_id)
        for sitter in sitters
        if sitter.player_id
    }
    # The voice calls people by their animals, so of two cats, the second borrows another.
    owners = {player.face: player for player in reversed(seated.values())}
    spare_faces = (face for face in CHILD_FACES if face not in owners)

    def seat(sitter: Sitter) -> Seat:
        if sitter.bot:
            return Seat(BOT_FACE[Bot(sitter.bot)], Bot(sitter.bot))
        if (player := seated.get(sitter.player_id)) is None:
            return Seat(next(spare_faces))
        is_first_game = not games.has_started_a_game(tx, player.id)
        face = player.face if player.face and owners[player.face] is player else next(spare_faces)
        return Seat(face, None, player.fading, is_first_game)

    return tuple(map(seat, sitters))
