"""The worlds that can be played: built in, dropped into the data folder, or named with `--pack`."""

import os
from collections.abc import Iterable
from glob import glob
from pathlib import Path

import platformdirs

from doorwalker.content.files import WORLD_FILES
from doorwalker.content.folder import WorldFolder, read_folder
from doorwalker.content.jsonfile import composed
from doorwalker.content.pictures import art_files
from doorwalker.content.problems import ContentError, Problem, quoted, unknown
from doorwalker.content.shared import BUILT_IN, SHARED


def data_folder() -> Path:
    return Path(os.environ.get("DOORWALKER_HOME") or platformdirs.user_data_path("doorwalker", appauthor=False))


def _worlds_in(parent: Path) -> list[Path]:
    return [(parent / file).parent for file in sorted(glob("*/cards.json", root_dir=parent))]


def built_in_folders() -> list[Path]:
    return sorted(folder for folder in _worlds_in(BUILT_IN) if folder != SHARED)


def _stamp(folder: Path) -> list[tuple[str, int, int, int]]:
    """Changes whenever one of the world's files or pictures is saved, added or removed."""
    stamp = []
    for path in (*(folder / name for name in WORLD_FILES), *art_files(folder)):
        try:
            status = path.stat()
        except OSError:
            continue
        stamp.append((str(path), status.st_mtime_ns, status.st_ctime_ns, status.st_size))
    return stamp


class Library:
    """A pack takes the place of a world with its id. A broken folder keeps its last good version and stops no other."""

    def __init__(self, packs: Iterable[Path] = (), home: Path | None = None) -> None:
        self.packs = list(packs)
        self.home = home
        self.worlds: dict[str, WorldFolder] = {}
        self.problems: dict[Path, list[Problem]] = {}
        self.version = 0
        self._stamps: dict[Path, object] = {}
        self._last_good: dict[Path, WorldFolder] = {}
        self._errors: dict[Path, list[Problem]] = {}
        self.refresh()

    def folders(self) -> list[Path]:
        dropped = [*_worlds_in(self.home / "worlds"), *_worlds_in(self.home)] if self.home else []
        return [*built_in_folders(), *dropped, *self.packs]

    def refresh(self) -> None:
        """Read again whatever was edited. `version` rises if anything was."""
        stamps: dict[Path, object] = {folder: _stamp(folder) for folder in self.folders()}
        if stamps == self._stamps:
            return
        worlds: dict[str, WorldFolder] = {}
        problems: dict[Path, list[Problem]] = {}
        for folder, stamp in stamps.items():
            if stamp != self._stamps.get(folder):
                self._read(folder)
            if self._errors[folder]:
                problems[folder] = self._errors[folder]
            if world := self._last_good.get(folder):
                if world.id in worlds and folder not in self.packs:
                    taken = f"another world already has the id {quoted(world.id)}"
                    problems[folder] = [Problem(str(folder / "cards.json"), ("worldId",), taken)]
                else:
                    worlds[world.id] = world
        self.worlds, self.problems, self._stamps = worlds, problems, stamps
        self.version += 1

    def _read(self, folder: Path) -> None:
        try:
            self._last_good[folder], self._errors[folder] = read_folder(folder), []
        except ContentError as error:
            self._errors[folder] = [problem for problem in error.problems if problem.level == "fatal"]

    def require_packs(self) -> None:
        """Raises `ContentError` if a folder that was asked for by name is broken."""
        if problems := [problem for pack in self.packs for problem in self.problems.get(pack, ())]:
            raise ContentError(problems)

    def world(self, world_id: str) -> WorldFolder:
        """Raises `ContentError`: with its problems, if a broken folder has that name."""
        world_id = composed(world_id)
        if world_id in self.worlds:
            return self.worlds[world_id]
        broken = next((found for path, found in self.problems.items() if composed(path.name) == world_id), None)
        raise ContentError(broken or [Problem("", (), unknown("world", world_id, self.worlds))])

    def world_or_folder(self, name: str) -> WorldFolder:
        """For the command line. A folder that holds a world wins over an id."""
        is_path = os.path.exists(Path(name, "cards.json")) or Path(name).name != name
        if is_path or (os.path.exists(name) and composed(name) not in self.worlds):
            return read_folder(Path(name))
        return self.world(name)
