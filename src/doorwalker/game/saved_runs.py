"""Runs into the store and out again."""

import zlib
from collections.abc import Iterable
from sqlite3 import Connection

import msgspec
from msgspec.structs import replace

from doorwalker.game.errors import UNREADABLE, Refused
from doorwalker.game.run import Run, SavedRun
from doorwalker.game.run_content import RunContent, read_content
from doorwalker.game.store import tables


def put_content(db: Connection, content: RunContent) -> None:
    tables.put(db, "contents", (content.digest, zlib.compress(content.saved)), "IGNORE")


def put_run(db: Connection, run: SavedRun) -> None:
    start, chronicled = run.start, int(run.listed and run.status != "playing")
    index = (start.ladder, start.mode, start.tier, start.day, run.status, chronicled, run.played.timestamp())
    tables.put(db, "runs", (run.id, *index, zlib.compress(msgspec.json.encode(replace(run, past=b""))), run.past))


class RunReader:
    """Reads runs within one transaction, fetching each copy of the content once."""

    def __init__(self, db: Connection) -> None:
        self.db = db
        self._contents: dict[str, RunContent] = {}

    def run(self, run_id: str) -> Run:
        """Raises `Refused`."""
        for *_, body, past in tables.get(self.db, "runs", "id = ?", run_id):
            try:
                saved = replace(msgspec.json.decode(zlib.decompress(body), type=SavedRun), past=past)
                return Run(saved, self._content(saved.content))
            except UNREADABLE as error:
                raise Refused("damaged", f"This run's save is damaged ({error}). Your other runs are safe.") from error
        raise Refused("missing", "There is no such run.")

    def readable(self, run_id: str) -> Run | None:
        try:
            return self.run(run_id)
        except Refused:
            return None

    def runs(self, rows: Iterable[tuple[str]]) -> list[Run]:
        """Those of a query's ids that can be read. One that cannot stops no other."""
        return [run for (run_id,) in list(rows) if (run := self.readable(run_id))]

    def _content(self, digest: str) -> RunContent:
        if digest not in self._contents:
            if not (rows := list(tables.get(self.db, "contents", "digest = ?", digest))):
                raise ValueError("its copy of the cards is lost")
            self._contents[digest] = read_content(zlib.decompress(rows[0][1]))
        return self._contents[digest]
