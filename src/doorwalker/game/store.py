"""The SQLite file that holds a profile: its format, its transactions, its backup and its recovery."""

import os
import secrets
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from doorwalker.content.problems import printable
from doorwalker.game.errors import Refused

# Entry N takes a store from format N to format N + 1. Add to the end; never edit one that has been released.
MIGRATIONS = (
    (
        "CREATE TABLE editions (digest TEXT PRIMARY KEY, body BLOB NOT NULL)",
        "CREATE TABLE facts (kind TEXT, key TEXT, value NOT NULL, PRIMARY KEY (kind, key))",
        """CREATE TABLE runs (
            id TEXT PRIMARY KEY, ladder TEXT NOT NULL, mode TEXT NOT NULL, tier INTEGER NOT NULL, day TEXT,
            status TEXT NOT NULL, chronicled INTEGER NOT NULL, played REAL NOT NULL, body BLOB NOT NULL
        )""",
        "CREATE INDEX runs_in_progress ON runs (played) WHERE status = 'playing'",
        "CREATE INDEX runs_by_day ON runs (day, played) WHERE day IS NOT NULL",
        "CREATE INDEX runs_by_time ON runs (chronicled, played, ladder, mode, tier, status, id)",
        "CREATE INDEX runs_by_ladder ON runs (chronicled, ladder, tier, status, mode, id)",
    ),
)
FORMAT = len(MIGRATIONS)
BUSY_SECONDS = 5.0
BACKUP_STEP_PAGES = 256
BACKUP_BYTES_PER_SECOND = 100e6
ORPHAN_SECONDS = 600


class _Damaged(Exception):
    pass


def _connect(path: Path, mode: str = "rw") -> closing[sqlite3.Connection]:
    uri = f"{path.absolute().as_uri()}?mode={mode}"
    return closing(sqlite3.connect(uri, uri=True, timeout=BUSY_SECONDS, isolation_level=None))


def _result(error: Exception) -> int:
    """SQLite's primary result code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    """Every statement here is sound, so one that SQLite cannot run (or whose text it cannot read) means damage."""
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, 0)
    return not isinstance(error, OSError | sqlite3.ProgrammingError) and _result(error) in codes


def _is_sound(path: Path) -> bool:
    try:
        with _connect(path) as db:
            return _format(db) > 0 and db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if _is_damage(error):
            return False
        raise


def _format(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _put_in_place(draft: Path, path: Path) -> None:
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    draft.replace(path)


class Store:
    """Each transaction has a connection of its own, so any thread or process may open one. Raises `Refused`.

    `messages` tells the player of any recovery.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / "doorwalker.sqlite3"
        self.backup = folder / "doorwalker.backup.sqlite3"
        self.messages: list[str] = []
        self.unbacked = not self.backup.exists()
        with self._explained():
            folder.mkdir(parents=True, exist_ok=True)
            try:
                self._prepare()
            except (sqlite3.DatabaseError, UnicodeDecodeError, _Damaged) as error:
                if not _is_damage(error):
                    raise
                self._recover()
            self.unbacked = self.unbacked or self.backup.stat().st_mtime < self.path.stat().st_mtime

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._transaction("BEGIN") as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One writer at a time. All of it is on the disk when the block ends, or none of it if the block raises."""
        with self._transaction("BEGIN IMMEDIATE") as db:
            yield db
        self.unbacked = True

    def is_in_a_lull(self) -> bool:
        """A write makes a copy start again, so one is worth starting only after a pause about as long as it takes."""
        with self._explained():
            file = self.path.stat()
        return abs(time.time() - file.st_mtime) >= file.st_size / BACKUP_BYTES_PER_SECOND

    def back_up(self) -> None:
        """Copies a few pages at a time, so that play goes on. Only a copy that proves sound replaces the last one."""
        self.unbacked = False
        try:
            with self._recovering(), self._draft() as draft:
                if shutil.disk_usage(draft.parent).free < 2 * self.path.stat().st_size:
                    raise OSError("a backup would take the room that play needs")
                with _connect(self.path) as db, _connect(draft, "rwc") as copy:
                    self._require_format(db)
                    copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
                    db.backup(copy, pages=BACKUP_STEP_PAGES, sleep=0.02)
                if not _is_sound(draft):
                    raise _Damaged
                _put_in_place(draft, self.backup)
        except Refused:
            self.unbacked = True
            raise

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._recovering(), _connect(self.path, "rwc") as db:
            db.execute("PRAGMA synchronous = EXTRA")
            db.execute(begin)
            self._require_format(db)
            yield db
            db.execute("COMMIT")

    def _require_format(self, db: sqlite3.Connection, oldest: int = FORMAT) -> int:
        found = _format(db)
        if found > FORMAT:
            raise Refused(
                "newer",
                f"{self.path} was saved by a newer release of Doorwalker (format {found}; this one reads {FORMAT}). "
                "It was left untouched. Update Doorwalker, or set DOORWALKER_HOME to another folder.",
            )
        if found < oldest:
            raise _Damaged
        return found

    def _prepare(self) -> None:
        """Create or migrate. An empty file beside a backup is a store that was lost, not a new one."""
        with _connect(self.path, "rwc") as db:
            if self._require_format(db, oldest=int(self.backup.exists())) < FORMAT:
                db.execute("BEGIN IMMEDIATE")
                for migration in MIGRATIONS[self._require_format(db, oldest=0) :]:
                    for statement in migration:
                        db.execute(statement)
                db.execute(f"PRAGMA user_version = {FORMAT}")
                db.execute("COMMIT")
            db.execute("SELECT 1 FROM runs, editions, facts LIMIT 1").fetchall()

    def _recover(self) -> None:
        """The damaged file is copied aside before it is replaced, so a crash here loses nothing more."""
        aside = self.path.with_name(f"damaged-{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(2)}.sqlite3")
        shutil.copyfile(self.path, aside)
        if self.backup.exists() and _is_sound(self.backup):
            made = datetime.fromtimestamp(self.backup.stat().st_mtime)
            outcome = f"The last good backup, from {made:%d %B %Y at %H:%M}, is open instead."
            with self._draft() as draft:
                shutil.copyfile(self.backup, draft)
                _put_in_place(draft, self.path)
        else:
            outcome = "There was no good backup, so this is a new profile."
            if self.backup.exists():
                self.backup.replace(aside.with_suffix(".backup.sqlite3"))
            self.path.unlink()
        self._prepare()
        self.unbacked = True
        self.messages.append(printable(f"Your save file was damaged, and has been set aside as {aside}. {outcome}"))

    @contextmanager
    def _draft(self) -> Iterator[Path]:
        for orphan in self.path.parent.glob("draft-*.sqlite3"):  # left by a process that was killed
            with suppress(OSError):
                if time.time() - orphan.stat().st_mtime > ORPHAN_SECONDS:
                    orphan.unlink()
        draft = self.path.with_name(f"draft-{secrets.token_hex(4)}.sqlite3")
        try:
            yield draft
        finally:
            draft.unlink(missing_ok=True)

    @contextmanager
    def _recovering(self) -> Iterator[None]:
        with self._explained():
            try:
                yield
            except (sqlite3.DatabaseError, UnicodeDecodeError, _Damaged) as error:
                if not _is_damage(error):
                    raise
                if not _is_sound(self.path):  # another request or process may have got there first
                    self._recover()
                raise Refused(
                    "busy", self.messages[-1] if self.messages else "Your saves could not be read."
                ) from error

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            if _result(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                raise Refused("busy", "Another program is using your saves. Try again in a moment.") from error
            folder = printable(str(self.path.parent))
            raise Refused(
                "full",
                f"The game could not be saved ({error}). Check that the disk has room and that {folder} "
                "can be written to, then try again. Everything before this step is safe.",
            ) from error
