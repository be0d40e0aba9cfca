"""Opening the database, and its transactions."""

import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TypeAlias, TypeVar, cast

from sqlalchemy import URL, Connection, exc, insert, select, text

from kingscorner.store import engines, formats
from kingscorner.store.errors import StoreDamaged, StoreUnavailable, Unstorable, WrongContents
from kingscorner.store.open_files import OpenFiles
from kingscorner.store.prepared import Prepared
from kingscorner.store.tables import settings

__all__ = ["Database", "StoreUnavailable", "Transaction", "sqlite_url"]

Transaction: TypeAlias = Connection
Result = TypeVar("Result")

_NOTE_SECONDS = 0.25  # enough to get in between other writers
_HURRY_SECONDS = 1  # after each refusal
_SCRUB_WAIT_SECONDS = 0.05  # for readers, with the write lock held
_IDLE_WRITE = "PRAGMA user_version=0"  # as it always is


def sqlite_url(file: Path) -> str:
    return URL.create("sqlite", database=str(file)).render_as_string()


class Database:
    def __init__(self, url: str) -> None:
        self._engine = engines.engine_for(url)
        is_sqlite, place = self._engine.dialect.name == "sqlite", self._engine.url.database
        self.file = Path(str(place)) if is_sqlite else None
        self.name = str(place) if is_sqlite else "The PostgreSQL database"
        self._openings = engines.SQLITE if is_sqlite else engines.POSTGRESQL
        self._files = OpenFiles(self._engine, self.file) if self.file else None
        self._only_reads = False
        self._secret_key = ""  # once it has been read
        self._damage = ""  # once it has been met
        self._glanced_at: object = None  # the file's size and time, then
        self._hurried_until: dict[float, float] = {}  # by the patience that has run out

    def reading(self) -> AbstractContextManager[Transaction]:
        """Sees the database as it stood at one moment, and keeps nobody waiting."""
        return self._transaction(self._openings.reading, engines.BUSY_SECONDS)

    def writing(self) -> AbstractContextManager[Transaction]:
        """One at a time across every process, so what was checked is still true when writing."""
        return self._write(self._openings.writing, engines.BUSY_SECONDS)

    def playing(self) -> AbstractContextManager[Transaction]:
        """Writing for a tap, which must lock its own game. On PostgreSQL, taps run side by side."""
        return self._write(self._openings.playing, engines.BUSY_SECONDS)

    def noting(self) -> AbstractContextManager[Transaction]:
        """As `playing`, for what a page can do without, such as a heartbeat. It soon gives up."""
        return self._write(self._openings.playing, _NOTE_SECONDS)

    @contextmanager
    def only_reading(self) -> Iterator[None]:
        """Refuses every thread's writes meanwhile, as a busy database would."""
        self._only_reads = True
        try:
            yield
        finally:
            self._only_reads = False

    @contextmanager
    def _write(self, opening: str, patience: float) -> Iterator[Transaction]:
        """Once one writer has waited in vain, those behind it only try, until one gets through.

        Otherwise each in a queue would wait its own time, and the last for the sum of them all.
        """
        if self._only_reads:
            raise StoreUnavailable("it is only being read")
        is_hurried = time.monotonic() < self._hurried_until.get(patience, 0)
        try:
            with self._transaction(opening, 0 if is_hurried else patience) as transaction:
                self._hurried_until.clear()
                yield transaction
        except StoreUnavailable:
            self._hurried_until[patience] = time.monotonic() + _HURRY_SECONDS
            raise

    @contextmanager
    def _transaction(self, opening: str, patience: float) -> Iterator[Transaction]:
        self._follow_the_file()
        if self._damage and opening != self._openings.reading:  # or a move would seem to be kept
            raise StoreDamaged(self._damage)
        try:
            with self._engine.begin() as connection:
                with engines.waiting_at_most(connection, patience):
                    _prepared(opening).run(connection, {})
                yield connection
        except (exc.DataError, OverflowError) as error:
            raise Unstorable from error
        except (exc.IntegrityError, exc.ProgrammingError):
            raise  # a mistake in our code, which trying again would not mend
        except (exc.DBAPIError, exc.TimeoutError) as error:
            fault = _fault(error)
            if isinstance(fault, StoreDamaged):
                self._damage = str(fault)
            raise fault from error

    def _follow_the_file(self) -> None:
        """Before each use: only `migrate` may make a file, and a restore may have put a new one."""
        if not (self.file and self._files):
            return
        if self._files.were_restored():
            self.close()
        elif self._files.have_shrunk():  # the pages in memory would hide that from a tap
            with suppress(WrongContents), self._noting_damage():
                engines.check_file(self.file)

    def format(self) -> str | None:
        """None when empty. Refuses one that is damaged, another program's, or too new."""
        if self.file:
            if not self.file.exists():
                return None
            self._follow_the_file()
            with self._noting_damage():
                formats.check_tables(engines.check_file(self.file), self.name)
        with _explained(), self.reading() as transaction:
            return formats.format_of(transaction, self.name)

    def migrate(
        self,
        back_up: Callable[[str], object] | None = None,
        before_making: Callable[[], object] | None = None,
        to: str = "",
    ) -> None:
        """All or nothing. `back_up` is called first with the old format, while nobody can write."""
        to = to or formats.known()[0]
        if (found := self.format()) == to:
            return
        if found is None and before_making:
            before_making()
        with _explained(), self._engine.connect() as connection:
            connection.detach()  # it is set up differently, so it must not be used again
            if self.file:  # SQLite alters a table by dropping it, which would cascade
                connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            connection.exec_driver_sql(self._openings.writing)
            found = formats.format_of(connection, self.name)  # another process may have been first
            if found != to:
                if found and back_up:
                    back_up(found)
                formats.upgrade(connection, to)
            connection.commit()

    def secret_key(self) -> str:
        """Made on first use. It lives here so that every server process signs alike."""
        self._secret_key = self._secret_key or self._stored_secret_key()
        return self._secret_key

    def _stored_secret_key(self) -> str:
        with self.writing() as transaction:
            key = transaction.scalar(select(settings.c.value).where(settings.c.name == "secret"))
            if key is None:
                key = secrets.token_hex(32)
                transaction.execute(insert(settings).values(name="secret", value=key))
            return str(key)

    def copy_file(self, target: Path) -> None:
        """SQLite's own way to copy a file that is in use."""
        self._follow_the_file()
        with _explained(), self._engine.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(target),))

    def copy_pages_from(self, file: Path, once_locked: Callable[[], Result]) -> Result:
        """Replace this SQLite file's contents in one transaction, far faster than row by row.

        `once_locked` may still change the other file, and SQLite then begins its copying again.
        """
        results: list[Result] = []

        def after_a_page(status: int, *_: int) -> None:
            if status == sqlite3.SQLITE_BUSY:
                raise StoreUnavailable("database is locked")
            if not results:
                results.append(once_locked())

        with self._apart(engines.BUSY_SECONDS) as ours, closing(sqlite3.connect(file)) as theirs:
            theirs.backup(ours, pages=1, progress=after_a_page)
        return results[0]

    def scrub(self, patience: float = engines.BUSY_SECONDS) -> bool:
        """After a deletion: overwrite the old rows in SQLite's file, and empty its log.

        A reader from before the deletion prevents that, so it tries for `patience` seconds.
        """
        give_up_at = time.monotonic() + patience
        while self.file and not self._empty_the_log():
            if time.monotonic() >= give_up_at:
                return False
            time.sleep(4 * _SCRUB_WAIT_SECONDS)
        return True

    def _empty_the_log(self) -> bool:
        """Before 3.51.3, SQLite can lose a write that meets a checkpoint of a log already copied.

        So there is one checkpoint, and first a write that leaves it something to copy.
        See https://sqlite.org/wal.html#walresetbug.
        """
        with suppress(StoreUnavailable), self._apart(_SCRUB_WAIT_SECONDS) as connection:
            connection.execute(_IDLE_WRITE)  # SQLite then copies a long log, keeping nobody waiting
            connection.execute("PRAGMA wal_autocheckpoint=0")
            connection.execute(_IDLE_WRITE)
            return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        return False

    @contextmanager
    def _apart(self, wait: float) -> Iterator[sqlite3.Connection]:
        """SQLite's own connection, which waits so many seconds for a lock."""
        self._follow_the_file()
        with _explained(), self._engine.connect() as connection:
            own = cast(sqlite3.Connection, connection.connection.driver_connection)
            connection.detach()  # it is set up differently, so it must not be used again
            try:
                own.execute(f"PRAGMA busy_timeout={int(wait * 1000)}")
                yield own
            except sqlite3.DatabaseError as error:
                raise _fault(error) from error

    def ping(self) -> None:
        """Once damage has been met, this fails until the database is restored or opened again."""
        self._follow_the_file()
        if self.file and not self._damage and (stamp := _stamp(self.file)) != self._glanced_at:
            with suppress(WrongContents), self._noting_damage():
                engines.glance_at(self.file)
            self._glanced_at = stamp
        if self._damage:
            raise StoreDamaged(self._damage)
        with self.reading() as transaction:
            transaction.execute(select(settings.c.name).limit(1))

    @contextmanager
    def _noting_damage(self) -> Iterator[None]:
        try:
            yield
        except WrongContents as error:
            self._damage = str(error)
            raise

    def close(self) -> None:
        self._engine.dispose()
        self._damage, self._glanced_at = "", None


@cache
def _prepared(opening: str) -> Prepared:
    return Prepared(text(opening))


def _stamp(file: Path) -> tuple[int, ...]:
    """Moves go to the log, so in health this changes only now and then."""
    try:
        found = file.stat()
    except OSError:
        return ()
    return found.st_size, found.st_mtime_ns


@contextmanager
def _explained() -> Iterator[None]:
    """While setting up, any refusal is for a grown-up to read, such as a missing permission."""
    try:
        yield
    except exc.DBAPIError as error:
        raise _fault(error) from error


def _fault(error: Exception) -> StoreUnavailable:
    """Only the first line: the others may quote what was being stored."""
    cause = getattr(error, "orig", error)
    kind = StoreDamaged if engines.is_damage(cause) else StoreUnavailable
    return kind(str(cause).partition("\n")[0])
