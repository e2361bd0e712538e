"""Making a new store from the intact rows of others. This is how one is created, migrated and repaired."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from msgspec import Struct

from doorwalker.game.store import format_1, tables
from doorwalker.game.store.audit import is_sound
from doorwalker.game.store.files import connect, format_of, noticing_damage
from doorwalker.game.store.tables import Damaged, Row, Table


class Salvage(Struct):
    """What one source gave: how many rows that no earlier source had, and whether all of it was intact."""

    source: Path
    rows: int = 0
    whole: bool = True


def rebuild(draft: Path, sources: list[Path]) -> list[Salvage]:
    """Fill `draft` from the sources, newest first, up to the first that is whole. A row's newest intact copy wins."""
    salvaged: list[Salvage] = []
    with connect(draft) as new:
        new.executescript(f"PRAGMA journal_mode = OFF; PRAGMA user_version = {tables.FORMAT}; BEGIN")
        for statement in tables.SCHEMA:
            new.execute(statement)
        for source in sources:
            salvaged.append(_copy(source, new))
            if salvaged[-1].whole:
                break
        new.execute("COMMIT")
    return salvaged


def _copy(source: Path, new: Connection) -> Salvage:
    salvage = Salvage(source)
    try:
        with connect(source) as old:
            old.text_factory = lambda text: text.decode(errors="replace")
            old.execute("PRAGMA writable_schema = ON")  # reads what it can of a schema that is garbled
            is_first_format = format_of(old) == 1 and _has_no_checksums(old)
            for table in tables.TABLES:
                for row in _intact_rows(old, table, is_first_format, salvage):
                    with suppress(Damaged), noticing_damage():  # a row of format 1 that has lost a column
                        salvage.rows += tables.put(new, table, row, "IGNORE")
            if is_first_format:
                salvage.whole &= old.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
            else:
                salvage.whole &= is_sound(source)
    except Damaged:
        salvage.whole = False
    return salvage


def _has_no_checksums(old: Connection) -> bool:
    return not old.execute("SELECT 1 FROM sqlite_master WHERE instr(sql, 'checksum')").fetchone()


def _intact_rows(old: Connection, table: Table, is_first_format: bool, salvage: Salvage) -> Iterator[Row]:
    """Read forwards as far as the pages allow and then, if need be, backwards from the end."""
    name = format_1.TABLE_NAMES[table] if is_first_format else table
    for direction in ("ASC", "DESC"):
        with suppress(Damaged), noticing_damage():
            for stored in old.execute(f"SELECT * FROM {name} ORDER BY rowid {direction}"):
                if is_first_format and (row := format_1.upgraded(table, stored)):
                    yield row
                elif not is_first_format and tables.is_intact(stored):
                    yield stored[:-1]
                else:
                    salvage.whole = False
            return
        salvage.whole = False
