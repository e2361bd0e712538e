"""Worlds and Journeys as people hand them over: a folder, one within a folder, or a zip. The rest get a reason."""

import os
from collections.abc import Iterable
from functools import lru_cache
from glob import glob, iglob
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from doorwalker.content.archives import is_clutter, unpacked
from doorwalker.content.journey_file import JOURNEY_FILE
from doorwalker.content.problems import ContentError, Problem

CARDS = "cards.json"
OTHER_ARCHIVES = (".7z", ".bz2", ".gz", ".rar", ".tar", ".tgz", ".xz", ".zst")


def _entries(folder: Path) -> list[Path]:
    return [folder / name for name in sorted(glob("*", root_dir=folder)) if not is_clutter(name)]


def _holds_a_world(folder: Path) -> bool:
    return os.path.lexists(folder / CARDS)


def _holds_a_journey(folder: Path) -> bool:
    return os.path.lexists(folder / JOURNEY_FILE) and not _holds_a_world(folder)


def _is_like_journey(path: Path) -> bool:
    return path.name.casefold().startswith(JOURNEY_FILE) and not os.path.isdir(path)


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
            is_one = _holds_a_world(entry) or _holds_a_journey(entry)
            sources += (not is_one and [*worlds_in(entry), *filter(_is_like_journey, _entries(entry))]) or [entry]
        elif entry.suffix.lower() in (".zip", *OTHER_ARCHIVES) or _is_like_cards(entry) or _is_like_journey(entry):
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
        return _as_handed_over(problems, self._root, self._path)


class JourneySource(Struct, frozen=True):
    """`folder` holds the journey.json that was handed over at `path`, and `worlds` are those that came with it."""

    path: Path
    root: Path
    folder: Path

    @property
    def worlds(self) -> list[Path]:
        return worlds_in(self.folder)

    def as_handed_over(self, problems: Iterable[Problem]) -> list[Problem]:
        return _as_handed_over(problems, self.root, self.path)


def journey_source(path: Path, home: Path) -> JourneySource | None:
    """None if it is no Journey, or a zip that cannot be read, which is then reported as a world's would be."""
    root = path
    if _is_zip(path):
        try:
            status = path.stat()
            root = _unpacked_once(path, home, status.st_mtime_ns, status.st_ctime_ns)
        except OSError:
            return None
        if root != path and not os.path.isdir(root):  # the unpacked copies were removed
            _unpacked_once.cache_clear()
            root = _unpacked_once(path, home, status.st_mtime_ns, status.st_ctime_ns)
    below = [] if _holds_a_world(root) or not os.path.isdir(root) else _entries(root)
    found = [root] if _holds_a_journey(root) else list(filter(_holds_a_journey, below))
    return JourneySource(path, root, found[0]) if len(found) == 1 else None


@lru_cache(maxsize=256)
def _unpacked_once(path: Path, home: Path, *version: int) -> Path:
    """Remembered, so that a broken zip is not tried again until it changes."""
    try:
        return unpacked(path, home)
    except ContentError:
        return path


def _as_handed_over(problems: Iterable[Problem], root: Path, path: Path) -> list[Problem]:
    return [replace(each, file=each.file.replace(str(root), str(path), 1)) for each in problems]


def why_no_world(path: Path) -> Problem:
    if not os.path.exists(path):
        return Problem(str(path), (), "does not exist")
    if path.name == JOURNEY_FILE and _is_like_journey(path):
        return Problem(
            str(path), (), f"is a file; a Journey is a folder of its own, with {JOURNEY_FILE} and no {CARDS}"
        )
    for near in filter(_is_like_journey, [path, *(_entries(path) if os.path.isdir(path) else ())]):
        return Problem(str(near), (), f"must be named exactly {JOURNEY_FILE}; the system may be hiding its ending")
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
