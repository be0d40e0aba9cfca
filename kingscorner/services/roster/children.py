"""The children of a group, and what a grown-up sets for each."""

from dataclasses import dataclass, replace

from kingscorner.game.rules import Variant
from kingscorner.language.text import _
from kingscorner.records import BadgeColor, CardStyle, Face, Fading, Group, Grownup, Help, Player
from kingscorner.services import access, clock, languages, names
from kingscorner.services.class_list.limits import MAX_CHILDREN, NO_ROOM
from kingscorner.services.classroom import assigning
from kingscorner.services.errors import NotFound, Refused
from kingscorner.services.play import progress
from kingscorner.services.roster import badges, mixups
from kingscorner.services.tablets import picture_passwords
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import devices, players

DAILY_MINUTES = range(5, 241)


@dataclass(frozen=True)
class Settings:
    nickname: str
    face: Face | None
    color: BadgeColor | None
    help: Help | None  # none: it follows how she does
    variant: Variant | None  # none: it follows what she plays and learns
    has_sound: bool
    daily_minutes: int | None
    cards: CardStyle | None  # none: ours until she has met the standard ones, then her pick
    language: str | None  # none: as it is
    plays_cards: bool  # already


def add_child(
    db: Database,
    grownup: Grownup,
    group_id: int,
    nickname: str,
    face: Face | None = None,
    color: BadgeColor | None = None,
    *,
    from_tablet: int | None = None,
    has_secret: bool | None = None,
    language: str | None = None,
    unless_she_picked: bool = False,
    plays_cards: bool = False,
) -> Player:
    """With `from_tablet`, all that the guest of that tablet has played becomes hers.

    So does a language that the guest picked, if none is given, or only `unless_she_picked`.
    """
    keeps_her_pick = unless_she_picked or not language
    language = languages.checked(language) if language else grownup.language
    with db.writing() as tx:
        group = access.their_group(tx, grownup, group_id)
        guest = None if from_tablet is None else _take_the_guest(tx, group, from_tablet)
        if guest and keeps_her_pick:
            language = guest.language or language
        child = add(tx, group, nickname, face, color, guest, has_secret, language)
        return progress.set_plays_cards(tx, child, plays_cards)


def open_child(db: Database, grownup: Grownup, child_id: int) -> Player:
    with db.reading() as tx:
        return access.their_child(tx, grownup, child_id)


def save_settings(db: Database, grownup: Grownup, child_id: int, settings: Settings) -> None:
    """All or none. Her help changes from her next move, and her game from the next deal."""
    with db.writing() as tx:
        child = access.their_child(tx, grownup, child_id)
        changed = _with_her_play(tx, _renamed(tx, grownup, child, settings), settings)
        players.save_learning(tx, changed)
        players.save_profile(tx, changed)
        progress.set_plays_cards(tx, changed, settings.plays_cards)
        if changed.face != child.face:
            mixups.seat_in_all_her_games(tx, changed)


def add(
    tx: Transaction,
    group: Group,
    nickname: str,
    face: Face | None = None,
    color: BadgeColor | None = None,
    guest: Player | None = None,
    has_secret: bool | None = None,
    language: str | None = None,
) -> Player:
    """Unless told, she gets a picture password only in a class where every child has one."""
    others = players.children_of(tx, group.id)
    if len(others) >= MAX_CHILDREN:
        raise Refused(NO_ROOM[group.kind])
    nickname = _unused(nickname, others)
    face, color = badges.pick(others, face, color)
    player = guest or players.add_player(tx, clock.now())
    child = replace(player, group_id=group.id, nickname=nickname, face=face, color=color)
    child = replace(child, language=language or player.language)
    if picture_passwords.is_the_rule(group, others) if has_secret is None else has_secret:
        child = replace(child, secret=picture_passwords.new_secret(others))
    players.save_profile(tx, child)
    assigning.catch_up(tx, group, child)
    if guest:
        mixups.seat_in_all_her_games(tx, child)
    return child


def _renamed(tx: Transaction, grownup: Grownup, child: Player, settings: Settings) -> Player:
    group = access.their_group(tx, grownup, child.group_id)
    others = [other for other in players.children_of(tx, group.id) if other.id != child.id]
    if (settings.face, settings.color) != (child.face, child.color):
        face, color = badges.pick(others, settings.face, settings.color)
        child = replace(child, face=face, color=color)
    if settings.nickname != child.nickname:
        child = replace(child, nickname=_unused(settings.nickname, others))
    return child


def _with_her_play(tx: Transaction, child: Player, settings: Settings) -> Player:
    if settings.daily_minutes not in (None, *DAILY_MINUTES):
        least, most = DAILY_MINUTES[0], DAILY_MINUTES[-1]
        raise Refused(_("A daily limit is %(least)s to %(most)s minutes.", least=least, most=most))
    fading = replace(child.fading, is_fixed=False)
    her_own_game = progress.last_game(tx, child) if child.variant_is_fixed else child.variant
    return replace(
        child,
        fading=Fading(settings.help, is_fixed=True) if settings.help else fading,
        variant=settings.variant or her_own_game,
        variant_is_fixed=settings.variant is not None,
        has_sound=settings.has_sound,
        daily_minutes=settings.daily_minutes,
        fixed_cards=settings.cards,
        language=languages.checked(settings.language) if settings.language else child.language,
    )


def _unused(typed: str, others: list[Player]) -> str:
    nickname = names.clean(typed, _("a nickname"))
    if names.key(nickname) in {names.key(other.nickname or "") for other in others}:
        raise Refused(
            _("%(name)s is here already. Add an initial to tell them apart.", name=nickname)
        )
    return nickname


def _take_the_guest(tx: Transaction, group: Group, tablet_id: int) -> Player:
    for tablet in devices.tablets_of(tx, group.id):
        if tablet.id == tablet_id:
            devices.replace_guest(tx, tablet.id, players.add_player(tx, clock.now()).id)
            if tablet.player_id in (None, tablet.guest_id):  # she may be in the middle of a game
                devices.play_on_as(tx, tablet.id, tablet.guest_id)
            return players.get_player(tx, tablet.guest_id)
    raise NotFound(access.NO_SUCH_TABLET[group.kind])
