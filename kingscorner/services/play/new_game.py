"""Starting a game: from a fair shuffle, from a set-up link, or like the last one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile
from random import Random

from kingscorner.bots import Bot, gentle, level
from kingscorner.game.deal import deal, shuffled
from kingscorner.game.notation import Fields, write_rules
from kingscorner.game.position import Position
from kingscorner.game.rules import Rules, SetupError, Variant
from kingscorner.language.text import _
from kingscorner.records import CardStyle, Device, Kind, Play, Sitter
from kingscorner.services import daily_limit, tablets
from kingscorner.services.classroom import assigned, directing, turns
from kingscorner.services.classroom.directing import Directed
from kingscorner.services.errors import Outdated
from kingscorner.services.play import progress, saved_games
from kingscorner.services.play.seats import company, seat_links, seating, visiting
from kingscorner.services.play.seats.seating import Member, OpenGame
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import players
from kingscorner.store.play import games, plays
from kingscorner.teaching import serialization, tasks, tutor
from kingscorner.teaching.directions import Direction, Wish
from kingscorner.teaching.progress import path
from kingscorner.teaching.reply import Reply
from kingscorner.teaching.steps import Step
from kingscorner.teaching.tutor.game import Game

_TURTLE = Member(bot=Bot.GENTLE)


class FriendRests(Outdated):
    """A child other than the dealer has reached her daily limit."""


def start_game(
    db: Database,
    token: str,
    fields: Fields,
    rng: Random,
    *,
    remember: bool,
    reuse: bool = False,
    is_invited: bool = False,
    has_a_network: bool = False,
) -> str:
    """Returns the game's id. With `remember`, the choice of rules next opens on these.

    With `reuse`, a like deal in which she has made no move serves instead of a new one.
    A game to which she `is_invited` does not become her current game.
    """
    with db.writing() as tx:
        device = tablets.find_or_add(tx, token)
        setup = company.read_setup(fields, device.player.variant)
        rules, members = setup.rules, company.gather(tx, device, setup)
        if remember:
            players.remember_setup(tx, device.id, write_rules(rules))
        if setup.is_a_pair:
            return _for_a_pair(tx, device, rules, members, rng)
        _admit(tx, device, members)
        may_reuse = reuse and not any(each.tablet_id or each.is_grownup for each in members)
        latest = plays.latest(tx, device.player.id, progress.RECENT_PLAYS) if may_reuse else []
        if waiting := _dealt_already(tx, (p for p in latest if not p.is_begun), rules, members):
            return waiting
        is_hers = not (rules.target or is_invited) and all(each.bot for each in members[1:])
        game_id = _deal(tx, device, rules, members, rng, is_her_choice=is_hers)
        for seat, member in enumerate(members):
            if member.is_a_visitor:
                if not has_a_network:
                    raise SetupError(_("Here, everybody plays on this one tablet."))
                seat_links.offer(tx, token, device, game_id, seat)
        return game_id


def start_the_last_game(db: Database, token: str, rng: Random) -> str:
    """The last step of her path. One that she has left unfinished goes on."""
    with db.writing() as tx:
        device = tablets.find(tx, token)
        record = progress.record_of(tx, device.player)
        if left := next((p for p in record.plays if p.is_last_game and not p.is_finished), None):
            return left.id
        if not (record.has_certificate or path.is_ready_for_the_last_game(record)):
            raise Outdated(_("The big game comes at the end of the path."))
        directing.require(tx, device, Wish.BEGIN)
        members = [Member(device.player), _TURTLE]
        style = device.player.fixed_cards or CardStyle.STANDARD
        return _deal(tx, device, Rules(Variant.FULL), members, rng, last_game=style)


def play_again(db: Database, token: str, game_id: str, rng: Random) -> str:
    """Everybody keeps her seat. Asked twice, or from two devices, it leads to one game."""
    with db.writing() as tx:
        hers = seating.arrive(tx, token, game_id)
        game, device = hers.game, _dealer(tx, hers)
        if visiting.must_rest(tx, hers.link):
            raise Directed(Direction.REST)
        if game.next_id:
            return game.next_id
        if hers.link and not may_play_again(tx, hers):
            raise Outdated(_("The others cannot play again just now."))
        members = seating.members_of(tx, device, hers.saved, game)
        if game.is_pair:
            return _for_a_pair(tx, device, game.rules, members, rng, game.rematches + 1)
        _admit(tx, device, members)
        if not game.is_shared:
            latest = plays.latest(tx, device.player.id, progress.RECENT_PLAYS)
            since = (p for p in takewhile(lambda p: p.id != game_id, latest) if not p.is_begun)
            waiting = _dealt_already(tx, since, game.rules, members)
            return waiting or _deal(tx, device, game.rules, members, rng)
        first = hers.viewer.seat  # whoever deals starts
        members[first] = replace(members[first], is_away=False)
        next_id = _deal(tx, device, game.rules, members, rng, first=first)
        seat_links.carry_over(tx, game_id, next_id)
        saved_games.keep_news(tx, hers.saved, replace(game, next_id=next_id).with_news([Step()]))
        return next_id


def may_play_again(tx: Transaction, hers: OpenGame) -> bool:
    """A visitor deals only where the child at the tablet that asked her could have."""
    if hers.game.next_id:
        return True
    device, ids = _dealer(tx, hers), [each.player_id for each in hers.saved.sitters]
    children = filter(None, (seating.player_of(tx, device, each) for each in hers.saved.sitters))
    return (
        hers.saved.is_finished
        and device.player.id in ids
        and directing.direction_for(tx, device, Wish.BEGIN).lets_her_play
        and not any(daily_limit.is_time_to_rest(tx, each, device.group_id) for each in children)
    )


def start_position(db: Database, token: str, position: Position) -> str:
    with db.writing() as tx:
        device = tablets.find_or_add(tx, token)
        directing.require(tx, device, Wish.BEGIN)
        bots = [_TURTLE] * (len(position.hands) - 1)
        # She sits down as a friend would: every highlight on, and a bot that knows nothing of her.
        seats = seating.seats_for(tx, [Member(), *bots])
        reply = tutor.start(position, seats, gentle.FIRST_DIAL)
        sitters = [Sitter(device.player.id), *(bot.sitter for bot in bots)]
        return saved_games.keep_new(tx, Kind.TRY, position.rules.variant, sitters, reply)


def start_as_sent(tx: Transaction, device: Device, variant: Variant, rng: Random) -> str:
    """A grown-up's choice, which does not become the child's current game."""
    directing.require(tx, device, Wish.BEGIN)
    return _deal(tx, device, Rules(variant), [Member(device.player), _TURTLE], rng, was_sent=True)


def dealt_to_a_pair(
    tx: Transaction, rules: Rules, two: Sequence[Member], rng: Random, rematches: int = 0
) -> Reply[Game]:
    """A fair deal, which is not stored yet and needs no tablet. They take turns to start."""
    position = deal(rules, shuffled(rules, rng), 2, rematches % 2)
    return tutor.start_a_pair(position, seating.seats_for(tx, two, is_a_pair=True), rematches)


def _dealer(tx: Transaction, hers: OpenGame) -> Device:
    return players.get_device(tx, hers.link.device_id) if hers.link else hers.device


def _admit(
    tx: Transaction, device: Device, members: Sequence[Member], wish: Wish = Wish.BEGIN
) -> None:
    directing.require(tx, device, wish)
    for child in filter(None, (member.player for member in members)):
        if daily_limit.is_time_to_rest(tx, child):
            raise FriendRests(_("%(name)s has played enough for today.", name=child.nickname))


def _for_a_pair(
    tx: Transaction,
    device: Device,
    rules: Rules,
    two: Sequence[Member],
    rng: Random,
    rematches: int = 0,
) -> str:
    """Their unfinished game goes on, whichever of them dealt it."""
    task = tasks.for_pairs(rules.variant)
    were_sent = [p for each in two if (p := each.player) and assigned.is_next(tx, p, task)]
    for partner in were_sent:  # any other may be in the middle of something there
        turns.leave_her_own_tablet(tx, partner, device)
    latest = plays.latest(tx, device.player.id, progress.RECENT_PLAYS)
    if waiting := _dealt_already(tx, (p for p in latest if p.is_shared), rules, two, is_pair=True):
        return waiting
    # Fetching her partner may have taken the rest of her turn.
    was_sent = device.signed_in in [partner.id for partner in were_sent]
    _admit(tx, device, two, Wish.GO_ON if was_sent else Wish.BEGIN)
    reply = dealt_to_a_pair(tx, rules, two, rng, rematches)
    return saved_games.keep_new(tx, Kind.GAME, rules.variant, [each.sitter for each in two], reply)


def _deal(
    tx: Transaction,
    device: Device,
    rules: Rules,
    members: Sequence[Member],
    rng: Random,
    *,
    first: int = 0,
    is_her_choice: bool = False,
    was_sent: bool = False,
    last_game: CardStyle | None = None,
) -> str:
    position = deal(rules, shuffled(rules, rng), len(members), first)
    dial = level.dial_for(device.player.dials, rules.variant)
    reply = tutor.start(position, seating.seats_for(tx, members, device.id), dial, last_game)
    reply.state = replace(reply.state, is_her_choice=is_her_choice)
    sitters = [member.sitter for member in members]
    return saved_games.keep_new(tx, Kind.GAME, rules.variant, sitters, reply, was_sent=was_sent)


def _dealt_already(
    tx: Transaction,
    among: Iterable[Play],
    rules: Rules,
    members: Sequence[Member],
    *,
    is_pair: bool = False,
) -> str | None:
    """An unfinished game with these rules and these players, in any order."""
    wanted = Counter((member.sitter, member.is_grownup) for member in members)
    for play in among:
        if play.topic == rules.variant and not (
            play.is_finished or play.was_sent or play.is_last_game
        ):
            saved = games.find_game(tx, play.id)
            assert saved
            game = serialization.load(saved.state, Game)
            found = Counter(zip(saved.sitters, (s.is_grownup for s in game.seats), strict=True))
            has_a_visitor = any(map(seating.is_a_visitors, saved.sitters, game.seats))
            if (found, game.rules, game.is_pair) == (wanted, rules, is_pair) and not has_a_visitor:
                return saved.id
    return None
