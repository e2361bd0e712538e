"""Worlds as people hand them over: a folder, a folder within a folder, or a zip. Anything else gets its reason."""

import os
from collections.abc import Iterable
from glob import glob, iglob
from pathlib import Path

from msgspec.structs import replace

from doorwalker.content.archives import is_clutter, unpacked
from doorwalker.content.problems import ContentError, Problem

CARDS = "cards.json"
OTHER_ARCHIVES = (".7z", ".bz2", ".gz", ".rar", ".tar", ".tgz", ".xz", ".zst")


def _entries(folder: Path) -> list[Path]:
    return [folder / name for name in sorted(glob("*", root_dir=folder)) if not is_clutter(name)]


def _holds_a_world(folder: Path) -> bool:
    return os.path.lexists(folder / CARDS)


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not os.path.isdir(path)


def _is_like_cards(path: Path) -> bool:
    return path.name.casefold().startswith("cards") and ".json" in path.name.casefold()


def worlds_in(parent: Path) -> list[Path]:
    return list(filter(_holds_a_world, _entries(parent)))


def sources_in(parent: Path) -> list[Path]:
    """All that looks as if it was meant to be a world, folders first."""
    sources: list[Path] = []
    for entry in sorted(_entries(parent), key=os.path.isfile):
        if os.path.isdir(entry):
            sources += (not _holds_a_world(entry) and worlds_in(entry)) or [entry]
        elif entry.suffix.lower() in (".zip", *OTHER_ARCHIVES) or _is_like_cards(entry):
            sources.append(entry)
    return sources


class Source:
    """`folder` holds the world that was handed over at `path`. Raises `ContentError` if there is none."""

    def __init__(self, path: Path, home: Path) -> None:
        self._path = path
        self._root = unpacked(path, home) if _is_zip(path) else path
        found = [self._root] if _holds_a_world(self._root) else worlds_in(self._root)
        if len(found) != 1:
            raise ContentError(self.as_handed_over([why_no_world(self._root)]))
        (self.folder,) = found

    def as_handed_over(self, problems: Iterable[Problem]) -> list[Problem]:
        """With files named by their place in the zip, and not by where they were unpacked."""
        return [replace(each, file=each.file.replace(str(self._root), str(self._path), 1)) for each in problems]


def why_no_world(path: Path) -> Problem:
    if not os.path.exists(path):
        return Problem(str(path), (), "does not exist")
    if path.suffix.lower() in OTHER_ARCHIVES and not os.path.isdir(path):
        return Problem(str(path), (), "is a kind of archive that cannot be read; unpack it, or make a .zip of it")
    if not os.path.isdir(path):
        return Problem(str(path), (), f"is not a folder or a zip; a world is a folder of its own that holds {CARDS}")
    if len(several := worlds_in(path)) > 1:
        return Problem(str(path), (), f"holds {len(several)} worlds; each needs a folder or a zip of its own")
    for near in (*_entries(path), *(inner for entry in _entries(path) for inner in _entries(entry))):
        if _is_like_cards(near) and near.name != "cards.schema.json":
            return Problem(str(near), (), f"must be named exactly {CARDS}; the system may be hiding its ending")
        if _is_zip(near):
            return Problem(str(near), (), "is a zip within a folder or another zip; move it out")
    for deep in (found for depth in (2, 3, 4) for found in iglob("*/" * depth + CARDS, root_dir=path)):
        return Problem(str(path / deep), (), "is too many folders down; move the folder that holds it up")
    return Problem(str(path / CARDS), (), "does not exist, and every world needs one")
