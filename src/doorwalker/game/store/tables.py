"""The store's tables, and reading and writing rows that carry a checksum."""

import zlib
from collections.abc import Iterable, Sequence
from sqlite3 import Connection
from typing import Any, Literal

FORMAT = 2
SCHEMA = (
    "CREATE TABLE contents (digest TEXT PRIMARY KEY, body BLOB NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE facts (kind TEXT, key TEXT, value NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (kind, key))",
    "CREATE TABLE runs (id TEXT PRIMARY KEY, ladder TEXT NOT NULL, mode TEXT NOT NULL, tier INTEGER NOT NULL,"
    " day TEXT, status TEXT NOT NULL, chronicled INTEGER NOT NULL, played REAL NOT NULL,"
    " body BLOB NOT NULL, past BLOB NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE INDEX runs_in_progress ON runs (played) WHERE status = 'playing'",
    "CREATE INDEX runs_by_day ON runs (day, played) WHERE day IS NOT NULL",
    "CREATE INDEX runs_by_time ON runs (chronicled, played, ladder, mode, tier, status, id)",
    "CREATE INDEX runs_by_ladder ON runs (chronicled, ladder, tier, status, mode, id)",
    "CREATE INDEX runs_without_past ON runs (played) WHERE length(past) = 0",
)

Table = Literal["contents", "facts", "runs"]
TABLES: tuple[Table, ...] = ("contents", "facts", "runs")
Row = Sequence[Any]


class Damaged(Exception):
    """The file does not hold what was written to it."""


def _checksum(row: Row) -> int:
    checksum = 0
    for value in row:
        checksum = zlib.crc32(value if isinstance(value, bytes) else ascii(value).encode(), checksum)
    return checksum


def is_intact(stored: Row) -> bool:
    return bool(stored[-1] == _checksum(stored[:-1]))


def put(db: Connection, table: Table, row: Row, existing: Literal["REPLACE", "IGNORE"] = "REPLACE") -> bool:
    """Write a row, given without its checksum. False if it gave way to an existing one."""
    statement = f"INSERT OR {existing} INTO {table} VALUES ({'?, ' * len(row)}?)"
    return db.execute(statement, (*row, _checksum(row))).rowcount > 0


def get(db: Connection, table: Table, where: str = "1", *values: object) -> Iterable[Row]:
    """The matching rows, without their checksums. Raises `Damaged`."""
    for stored in db.execute(f"SELECT * FROM {table} WHERE {where}", values):
        if not is_intact(stored):
            raise Damaged
        yield stored[:-1]
