"""Three generations of backup: the latest, one about an hour older, and one about a day older."""

import shutil
from itertools import pairwise, takewhile
from pathlib import Path

from doorwalker.game.store.audit import is_sound
from doorwalker.game.store.files import connect, draft_in, locked, put_in_place
from doorwalker.game.store.tables import Damaged

# Newest first, each with the seconds by which it may fall behind the one before it.
GENERATIONS = {
    "doorwalker.backup.sqlite3": 0,
    "doorwalker.backup-hourly.sqlite3": 3600,
    "doorwalker.backup-daily.sqlite3": 86_400,
}
STEP_PAGES = 256


def generations(folder: Path) -> list[Path]:
    return [folder / name for name in GENERATIONS]


def back_up(store: Path) -> None:
    """Copy a few pages at a time, so that play goes on. Raises `Damaged`, with no backup changed, if the copy is."""
    folder = store.parent
    if shutil.disk_usage(folder).free < 2 * store.stat().st_size:
        raise OSError("a backup would take the room that play needs")
    with draft_in(folder) as draft:
        with connect(store) as db, connect(draft) as copy:
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            db.backup(copy, pages=STEP_PAGES, sleep=0.02)
        if not is_sound(draft):
            raise Damaged
        paths = generations(folder)
        due = list(takewhile(lambda pair: _is_due(*pair) and is_sound(pair[0]), pairwise(paths)))
        with locked(folder):
            for newer, older in reversed(due):
                newer.replace(older)
            put_in_place(draft, paths[0])


def _is_due(newer: Path, older: Path) -> bool:
    if not (newer.exists() and older.exists()):
        return newer.exists()
    return newer.stat().st_mtime - older.stat().st_mtime >= GENERATIONS[older.name]
