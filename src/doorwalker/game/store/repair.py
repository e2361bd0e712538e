"""Bringing a data folder's store to today's format, sound, with nothing thrown away."""

import secrets
import shutil
from datetime import UTC, datetime
from pathlib import Path

from doorwalker.game.store.backups import generations
from doorwalker.game.store.files import draft_in, put_in_place
from doorwalker.game.store.rebuild import Salvage, rebuild


def replace_store(store: Path) -> str | None:
    """Create, migrate or repair it. Returns what the player should be told. The caller holds the lock."""
    backups = [path for path in generations(store.parent) if path.exists()]
    existed = store.exists() and (store.stat().st_size > 0 or bool(backups))
    with draft_in(store.parent) as draft:
        salvaged = rebuild(draft, [store] * existed + backups)
        message = None
        if existed and salvaged[0].whole:
            shutil.copyfile(store, store.with_name("doorwalker.before-upgrade.sqlite3"))
        elif salvaged:
            message = _set_aside(store, salvaged)
        put_in_place(draft, store)
    return message


def _set_aside(store: Path, salvaged: list[Salvage]) -> str:
    """Keep a copy of each damaged file, and say what happened."""
    mark = f"damaged-{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"
    for each in salvaged:
        if not each.whole:
            shutil.copyfile(each.source, store.with_name(each.source.name.replace(store.stem, mark)))
    trouble = "Your save file was missing."
    if salvaged[0].source == store:
        trouble = f"Your save file was damaged, and has been set aside as {store.with_stem(mark)}."
    return f"{trouble} {_outcome(salvaged)}"


def _outcome(salvaged: list[Salvage]) -> str:
    last = salvaged[-1]
    if last.whole:
        made = datetime.fromtimestamp(last.source.stat().st_mtime)
        return (
            f"All that was intact is kept, and the rest comes from the last good backup, of {made:%d %B %Y at %H:%M}."
        )
    if any(each.rows for each in salvaged):
        return "There was no good backup. All that was intact is kept, and importing an export restores the rest."
    return "There was no good backup, so this is a new profile."
