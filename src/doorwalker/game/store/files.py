"""Opening, locking and replacing SQLite files, and telling damage from other failures."""

import os
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from doorwalker.game.store.tables import Damaged

BUSY_SECONDS = 5.0
ORPHAN_SECONDS = 600
# Every statement here is valid, so one that SQLite cannot run is a sign of damage. 0 is text that cannot be decoded.
DAMAGE_CODES = (
    0,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_TOOBIG,
)


def result_code(error: Exception) -> int:
    """SQLite's primary result code, or 0."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def connect(path: Path) -> Iterator[sqlite3.Connection]:
    """Raises `Damaged` for signs of damage within the block. A failure to open is never one, and raises `OSError`."""
    try:
        db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    except sqlite3.Error as error:
        raise OSError(f"{path.name} cannot be opened: {error}") from error
    with closing(db), noticing_damage():
        yield db


@contextmanager
def noticing_damage() -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if isinstance(error, sqlite3.ProgrammingError) or result_code(error) not in DAMAGE_CODES:
            raise
        raise Damaged from error


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep out other writers. The lock has a file of its own, because a repair replaces the store's."""
    with connect(folder / "doorwalker.lock") as lock:
        lock.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE")
        yield


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A new file's path, which is removed afterwards unless it was put in place."""
    for orphan in folder.glob("draft-*.sqlite3"):  # left by a process that was killed
        with suppress(OSError):
            if time.time() - orphan.stat().st_mtime > ORPHAN_SECONDS:
                orphan.unlink()
    draft = folder / f"draft-{secrets.token_hex(4)}.sqlite3"
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def put_in_place(draft: Path, path: Path) -> None:
    """Replace `path` with a draft that is wholly on the disk."""
    with connect(draft) as db:  # a commit, because `os.fsync` stops short of the platter on macOS
        make_durable(db)
        db.execute(f"PRAGMA user_version = {format_of(db)}")
    for suffix in ("-journal", "-wal"):  # SQLite would apply the old file's to the new one
        path.with_name(path.name + suffix).unlink(missing_ok=True)
    os.replace(draft, path)


def make_durable(db: sqlite3.Connection) -> None:
    """Commits reach the disk. Old rows are erased, so that a repair cannot take one for current."""
    db.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON")


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
