"""Checking that a store file holds exactly what was written to it."""

from pathlib import Path

from doorwalker.game.store import tables
from doorwalker.game.store.files import connect, format_of

WRITE_VERSION_AT, NEWEST_WRITE_VERSION = 18, 2  # in SQLite's header; a higher one makes the file read-only


def is_sound(path: Path) -> bool:
    """Whether the file is in today's format, with its header, schema, pages and every row intact."""
    if not path.exists():
        return False
    with path.open("rb") as file:
        file.seek(WRITE_VERSION_AT)
        if int.from_bytes(file.read(1)) > NEWEST_WRITE_VERSION:
            return False
    try:
        with connect(path) as db:
            db.execute("BEGIN")
            schema = {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")}
            return (
                format_of(db) == tables.FORMAT
                and schema >= set(tables.SCHEMA)
                and db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
                and all(tables.is_intact(row) for name in tables.TABLES for row in db.execute(f"SELECT * FROM {name}"))
            )
    except tables.Damaged:
        return False
