"""Runs into the store and out again."""

from collections.abc import Iterable
from sqlite3 import Connection

import msgspec

from doorwalker.game.editions import Edition, read_edition
from doorwalker.game.errors import Refused
from doorwalker.game.run import Run, SavedRun

# What decoding, or building a world from content that does not hang together, can raise.
UNREADABLE = (msgspec.DecodeError, ValueError, LookupError, RecursionError)


def put_edition(db: Connection, edition: Edition) -> None:
    """Writing it again mends a copy that was damaged."""
    db.execute(
        "INSERT INTO editions VALUES (?, ?) ON CONFLICT (digest) DO UPDATE SET body = excluded.body"
        " WHERE body != excluded.body",
        (edition.digest, edition.saved),
    )


def put_run(db: Connection, run: SavedRun) -> None:
    start, chronicled = run.start, run.listed and run.status != "playing"
    index = (start.ladder, start.mode, start.tier, start.day, run.status, chronicled, run.played.timestamp())
    db.execute(
        "INSERT OR REPLACE INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (run.id, *index, msgspec.json.encode(run))
    )


class Shelf:
    """Reads runs within one transaction, fetching each edition once."""

    def __init__(self, db: Connection) -> None:
        self.db = db
        self._editions: dict[str, Edition] = {}

    def run(self, run_id: str) -> Run:
        """Raises `Refused`."""
        row = self.db.execute("SELECT CAST(body AS BLOB) FROM runs WHERE id = ?", (run_id,)).fetchone()
        if row is None:
            raise Refused("missing", "There is no such run.")
        try:
            saved = msgspec.json.decode(row[0], type=SavedRun)
            return Run(saved, self._edition(saved.edition))
        except UNREADABLE as error:
            raise Refused("damaged", f"This run's save is damaged ({error}). Your other runs are safe.") from error

    def readable(self, run_id: str) -> Run | None:
        try:
            return self.run(run_id)
        except Refused:
            return None

    def runs(self, rows: Iterable[tuple[str]]) -> list[Run]:
        """Those of a query's ids that can be read. One that cannot stops no other."""
        return [run for (run_id,) in list(rows) if (run := self.readable(run_id))]

    def _edition(self, digest: str) -> Edition:
        if digest not in self._editions:
            row = self.db.execute("SELECT CAST(body AS BLOB) FROM editions WHERE digest = ?", (digest,)).fetchone()
            edition = read_edition(row[0]) if row else None
            if edition is None or edition.digest != digest:
                raise ValueError("its copy of the cards is lost")
            self._editions[digest] = edition
        return self._editions[digest]
