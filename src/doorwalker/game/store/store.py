"""Transactions on the store, and what the player is told when one cannot be made."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from doorwalker.content.problems import printable
from doorwalker.game.errors import Refused
from doorwalker.game.store import backups
from doorwalker.game.store.audit import is_sound
from doorwalker.game.store.files import connect, format_of, locked, make_durable, result_code
from doorwalker.game.store.repair import replace_store
from doorwalker.game.store.tables import FORMAT, Damaged

BACKUP_BYTES_PER_SECOND = 100e6
HIGHEST_PLAUSIBLE_FORMAT = 255  # a higher number is damage, not a release


class Store:
    """Each transaction has a connection of its own, so any thread or process may open one. Raises `Refused`.

    The whole file is checked on opening, and `messages` tells the player of any repair.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / "doorwalker.sqlite3"
        self.backup = backups.generations(folder)[0]
        self.messages: list[str] = []
        self.unbacked = not self.backup.exists()
        with self._explained():
            folder.mkdir(parents=True, exist_ok=True)
            self._make_sound()
            self.unbacked = self.unbacked or self.backup.stat().st_mtime < self.path.stat().st_mtime

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._repairing(), self._transaction("BEGIN") as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One writer at a time. All of it is on the disk when the block ends, or none of it if the block raises."""
        with self._repairing(), locked(self.path.parent), self._transaction("BEGIN IMMEDIATE") as db:
            yield db
        self.unbacked = True

    def is_in_a_lull(self) -> bool:
        """A write makes a copy start again, so one is worth starting only after a pause about as long as it takes."""
        with self._explained():
            file = self.path.stat()
        return abs(time.time() - file.st_mtime) >= file.st_size / BACKUP_BYTES_PER_SECOND

    def back_up(self) -> None:
        self.unbacked = False
        try:
            with self._repairing():
                self._refuse_a_newer_file()
                backups.back_up(self.path)
        except Refused:
            self.unbacked = True
            raise

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with connect(self.path) as db:
            make_durable(db)
            db.execute(begin)
            if format_of(db) != FORMAT:
                raise Damaged
            yield db
            db.execute("COMMIT")

    def _refuse_a_newer_file(self) -> None:
        if not self.path.exists():
            return
        with suppress(Damaged), connect(self.path) as db:
            if FORMAT < (found := format_of(db)) <= HIGHEST_PLAUSIBLE_FORMAT:
                raise Refused(
                    "newer",
                    f"{self.path} was saved by a newer release of Doorwalker (format {found}; this one reads "
                    f"{FORMAT}). It was left untouched. Update Doorwalker, or set DOORWALKER_HOME to another folder.",
                )

    def _make_sound(self) -> None:
        self._refuse_a_newer_file()
        with locked(self.path.parent):
            if not is_sound(self.path):
                if message := replace_store(self.path):
                    self.messages.append(printable(message))
                self.unbacked = True

    @contextmanager
    def _repairing(self) -> Iterator[None]:
        with self._explained():
            try:
                yield
            except Damaged as error:
                self._make_sound()
                told = self.messages[-1] if self.messages else "Your saves could not be read. Try again."
                raise Refused("busy", told) from error

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            if result_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                raise Refused("busy", "Another program is using your saves. Try again in a moment.") from error
            folder = printable(str(self.path.parent))
            raise Refused(
                "full",
                f"The game could not be saved ({error}). Check that the disk has room and that {folder} "
                "can be written to, then try again. Everything before this step is safe.",
            ) from error
