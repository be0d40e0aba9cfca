"""A tablet that holds its own data: one family, one grown-up, and the tablet itself, joined.

They are ordinary rows, so a server can restore its backup.
"""

from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from kingscorner.language.text import _
from kingscorner.records import Group, GroupKind, Grownup, Player
from kingscorner.services import clock, names, tablets
from kingscorner.services.errors import Refused
from kingscorner.services.grownups import passwords
from kingscorner.services.operations import backups, shelf
from kingscorner.services.privacy import expiring
from kingscorner.services.roster.groups import add as add_group_for
from kingscorner.services.tokens import derived, hashed
from kingscorner.store import backups as stored_backups
from kingscorner.store import restoring
from kingscorner.store.database import Database, Transaction, sqlite_url
from kingscorner.store.errors import TooNew, WrongContents
from kingscorner.store.people import devices, groups, grownups, players

GROWNUP_NAME = "parent"


@dataclass(frozen=True)
class Household:
    grownup: Grownup
    family_id: int
    tablet_token: str


@dataclass(frozen=True)
class Occupants:
    players: list[Player]  # the children, and the guest
    have_a_record: bool
    since: int  # when the tablet was set up


def bring_up_to(db: Database, folder: Path, release: str) -> None:
    """Most launches are of the same release, and need not check the format, which is slow."""
    mark = folder / "release"
    if not mark.exists() or mark.read_text("ascii") != release:
        if mark.exists():
            _keep_a_copy(db, folder, "upgrade")
        db.migrate()
        mark.write_text(release, "ascii")


def tidy(db: Database, folder: Path) -> None:
    """Its guest stays, however long she is away: nobody else's tablet is crowded by her."""
    expiring.forget_what_has_expired(db)
    for copy in kept_copies(folder).values():
        if clock.now() - copy.stat().st_mtime > shelf.KEPT_DAYS * clock.DAY and _is_sound(db):
            copy.unlink()


def settle_in(db: Database, time_zone: str, language: str) -> Household:
    """Finds the household, or makes it in that time zone and language."""
    token = _token(db)
    with db.writing() as tx:
        grownup = next(iter(grownups.every_grownup(tx)), None) or _add_the_grownup(tx)
        family = next(iter(groups.every_group(tx)), None) or add_group_for(
            tx, replace(grownup, language=language), "", GroupKind.FAMILY, time_zone
        )
        if grownup not in groups.members_of(tx, family.id):
            groups.add_member(tx, family.id, grownup.id)
        if (device := tablets.find_or_add(tx, token, is_joining=True)).group_id is None:
            devices.join(tx, device.id, family.id, clock.now(), owner_id=None)
    # With no account page, she picks her language at the foot of each page.
    return Household(replace(grownup, language=None), family.id, token)


def occupants(db: Database, household: Household) -> Occupants:
    with db.reading() as tx:
        tablet, children = _this_tablet(tx, household), players.children_of(tx, household.family_id)
        everyone = [*children, players.get_player(tx, tablet.guest_id)]
    return Occupants(everyone, bool(children or tablet.guest_rounds), tablet.joined_at)


def time_zone(db: Database) -> str:
    with db.reading() as tx:
        return groups.every_group(tx)[0].time_zone


def save_backup(db: Database) -> bytes:
    with TemporaryDirectory() as scratch:
        stored_backups.write_backup(db, file := Path(scratch, "backup"))
        return file.read_bytes()


def load_backup(db: Database, folder: Path, file: Path) -> list[str]:
    """In place of all that is here, of which a copy is kept. Call `settle_in` afterward.

    Returns the nicknames of the children who were not here.
    """
    try:
        with stored_backups.opened_backup(file, file.parent) as backup:
            with backup.writing() as tx:
                found = groups.every_group(tx)
                if [group.kind for group in found] != [GroupKind.FAMILY]:
                    raise Refused(
                        _("A tablet holds one family, and that backup is not of one family alone.")
                    )
                _take_the_first_tablets_place(tx, found[0], hashed(_token(db)))
            _keep_a_copy(db, folder, "restore")
            outcome = restoring.put_back(db, backup)
            return [nickname for _family, back in outcome.children_back for nickname in back]
    except TooNew as error:
        raise Refused(
            _("That backup is from a newer release. Go online, and open the app again later.")
        ) from error
    except WrongContents as error:
        raise Refused(_("That file is not a Kings Corner backup, or it is damaged.")) from error


def kept_copies(folder: Path) -> dict[str, Path]:
    """The data as it was before the last "upgrade", and before the last "restore"."""
    copies = sorted(shelf.shelf_of(folder).glob("before-*.sqlite3"))
    return {copy.name.split("-")[1]: copy for copy in copies}


def drop_the_kept_copies(folder: Path) -> None:
    for copy in kept_copies(folder).values():
        copy.unlink()


def _this_tablet(tx: Transaction, household: Household) -> devices.JoinedTablet:
    """A server's backup may have brought others."""
    ours = tablets.find(tx, household.tablet_token).id
    return next(each for each in devices.tablets_of(tx, household.family_id) if each.id == ours)


def _keep_a_copy(db: Database, folder: Path, occasion: str) -> None:
    earlier = kept_copies(folder).get(occasion)
    backups.keep_a_copy(db, folder, f"before-{occasion}")
    if earlier:
        earlier.unlink()


def _is_sound(db: Database) -> bool:
    """Asked apart, as a database that has met damage would keep the app from opening."""
    assert db.file
    with suppress(WrongContents), closing(Database(sqlite_url(db.file))) as apart:
        return apart.format() is not None
    return False


def _token(db: Database) -> str:
    return derived(db.secret_key(), "tablet")


def _add_the_grownup(tx: Transaction) -> Grownup:
    key = names.key(GROWNUP_NAME)
    return grownups.add_grownup(tx, GROWNUP_NAME, key, passwords.NONE, clock.now())


def _take_the_first_tablets_place(tx: Transaction, family: Group, token_hash: str) -> None:
    """In another tablet's backup, so that its guest's castle and unfinished games come along."""
    if not players.find_device(tx, token_hash) and (joined := devices.tablets_of(tx, family.id)):
        devices.replace_token(tx, joined[0].id, token_hash)
