"""The worlds and Journeys that can be played: built in, dropped into the data folder, or named with `--pack`."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from doorwalker.content.editions import EDITION, FIRST_EDITION, built_in_folders, built_in_journeys
from doorwalker.content.files import WORLD_FILES
from doorwalker.content.folder import WorldFolder, read_folder
from doorwalker.content.journey_file import JOURNEY_FILE
from doorwalker.content.journey_folder import JourneyFolder, read_journey
from doorwalker.content.jsonfile import composed
from doorwalker.content.pictures import art_files
from doorwalker.content.problems import ContentError, Problem, quoted, unknown
from doorwalker.content.sources import CARDS, JourneySource, Source, journey_source, sources_in, why_no_world, worlds_in

T = TypeVar("T")


def data_folder() -> Path:
    if named := os.environ.get("DOORWALKER_HOME"):
        return Path(named)
    import platformdirs  # the site names its folder, and goes without this package

    return platformdirs.user_data_path("doorwalker", appauthor=False)


def read_source(path: Path, home: Path | None = None, edition: int = EDITION) -> WorldFolder:
    """The world in a folder or a zip. Raises `ContentError`."""
    source = Source(path, home or data_folder())
    try:
        return read_folder(source.folder, edition)
    except ContentError as error:
        raise ContentError(source.as_handed_over(error.problems)) from None


def _stamp(source: Path) -> list[object]:
    """Changes whenever the zip, or one of the world's files or pictures, is saved, added or removed."""
    stamp: list[object] = []
    paths = [source]
    if os.path.isdir(source):
        folders = [source] if os.path.lexists(source / CARDS) else worlds_in(source)
        paths = [path for folder in folders for path in (*(folder / name for name in WORLD_FILES), *art_files(folder))]
        stamp += [] if folders else [why_no_world(source)]
    return stamp + _versions(paths)


def _versions(paths: Iterable[Path]) -> list[object]:
    stamp: list[object] = []
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            stamp.append((str(path), status.st_mtime_ns, status.st_ctime_ns, status.st_size))
    return stamp


class Library:
    """A pack takes the place of a world or Journey with its id. A broken one keeps its last good version.

    `origins` says where each was handed over, by its `path`. Unless `is_editable`, only the data folder is watched.
    """

    def __init__(
        self, packs: Iterable[Path] = (), home: Path | None = None, edition: int = EDITION, is_editable: bool = True
    ) -> None:
        self.packs = list(packs)
        self.home = home
        self.edition = edition
        self.is_editable = is_editable
        self.worlds: dict[str, WorldFolder] = {}
        self.journeys: dict[str, JourneyFolder] = {}
        self.problems: dict[Path, list[Problem]] = {}
        self.origins: dict[Path, Path] = {}
        self.version = 0
        self._stamps: dict[Path, object] = {}
        self._last_good: dict[Path, WorldFolder] = {}
        self._last_good_journeys: dict[Path, JourneyFolder] = {}
        self._errors: dict[Path, list[Problem]] = {}
        self._other_editions: dict[tuple[int, int], Library] = {}
        self.refresh()

    def at(self, edition: int) -> "Library":
        """The same packs beside that edition's built-in content. Raises `ContentError` if there is no such edition."""
        if edition == self.edition:
            return self
        if not FIRST_EDITION <= edition <= EDITION:
            raise ContentError([Problem("", (), f"edition {edition} needs a newer release of Doorwalker")])
        if (edition, self.version) not in self._other_editions:
            self._other_editions[edition, self.version] = Library(self.packs, self.home, edition, self.is_editable)
        return self._other_editions[edition, self.version]

    def folders(self) -> list[Path]:
        dropped = [*sources_in(self.home / "worlds"), *worlds_in(self.home)] if self.home else []
        dropped = [source for source in dropped if not self.home or source != self.home / "worlds"]
        return [*built_in_folders(self.edition), *built_in_journeys(self.edition), *dropped, *self.packs]

    def refresh(self) -> None:
        """Read again whatever was edited. `version` rises if anything was."""
        handed = {source: journey_source(source, self.home or data_folder()) for source in self.folders()}
        origins = {world: path for path, each in handed.items() for world in (each.worlds if each else [path])}
        journeys = [each for each in handed.values() if each]
        stamps: dict[Path, object] = {folder: self._is_watched(folder) and _stamp(folder) for folder in origins}
        for file in (each.folder / JOURNEY_FILE for each in journeys):
            stamps[file] = self._is_watched(file) and _versions([file, *art_files(file.parent)])
        if stamps == self._stamps:
            return
        worlds: dict[str, WorldFolder] = {}
        sources: dict[str, Path] = {}
        problems: dict[Path, list[Problem]] = {}
        for folder, origin in origins.items():
            if stamps[folder] != self._stamps.get(folder):
                self._read(folder)
            found = self._errors[folder]
            if world := self._last_good.get(folder):
                if world.id in worlds and origin not in self.packs:
                    taken = f"another world already has the id {quoted(world.id)}: {sources[world.id]}"
                    found = [Problem(str(folder / CARDS), ("worldId",), taken)]
                else:
                    worlds[world.id], sources[world.id] = world, folder
            if found:
                journey = handed[origin]
                problems.setdefault(origin, []).extend(journey.as_handed_over(found) if journey else found)
        self.journeys = self._read_journeys(journeys if self.edition > FIRST_EDITION else [], worlds, problems)
        self.worlds, self.problems, self._stamps, self._other_editions = worlds, problems, stamps, {}
        self.origins = {world.path: origins[sources[world.id]] for world in worlds.values()}
        self.origins |= {journey.path: path for path, journey in self._last_good_journeys.items()}
        self.version += 1

    def _is_watched(self, path: Path) -> bool:
        return self.is_editable or bool(self.home and path.is_relative_to(self.home))

    def _read_journeys(
        self, sources: list[JourneySource], worlds: dict[str, WorldFolder], problems: dict[Path, list[Problem]]
    ) -> dict[str, JourneyFolder]:
        """Adds to `problems`. All are read again, since an edit to a world can mend or break one."""
        journeys: dict[str, JourneyFolder] = {}
        for source in sources:
            found: list[Problem] = []
            try:
                self._last_good_journeys[source.path] = read_journey(source.folder, worlds, self.edition)
            except ContentError as error:
                found = [problem for problem in error.problems if problem.level == "fatal"]
            journey = self._last_good_journeys.get(source.path)
            if journey and journey.id in journeys and source.path not in self.packs:
                taken = f"another Journey already has the id {quoted(journey.id)}: {journeys[journey.id].path}"
                found = [Problem(str(source.folder / JOURNEY_FILE), ("journeyId",), taken)]
            elif journey and worlds.keys() >= set(journey.world_ids):
                journeys[journey.id] = journey
            if found:
                problems.setdefault(source.path, []).extend(source.as_handed_over(found))
        return journeys

    def _read(self, folder: Path) -> None:
        try:
            self._last_good[folder], self._errors[folder] = read_source(folder, self.home, self.edition), []
        except ContentError as error:
            self._errors[folder] = [problem for problem in error.problems if problem.level == "fatal"]

    def require_packs(self) -> None:
        """Raises `ContentError` if a folder that was asked for by name is broken."""
        if problems := [problem for pack in self.packs for problem in self.problems.get(pack, ())]:
            raise ContentError(problems)

    def world(self, world_id: str) -> WorldFolder:
        """Raises `ContentError`."""
        return self._find("world", composed(world_id), self.worlds)

    def journey(self, journey_id: str) -> JourneyFolder:
        """Raises `ContentError`."""
        return self._find("Journey", composed(journey_id), self.journeys)

    def _find(self, what: str, name: str, installed: dict[str, T]) -> T:
        """If a broken folder has that name, the error holds its problems."""
        if name in installed:
            return installed[name]
        named = (found for path, found in self.problems.items() if name in composed([path.name, path.stem]))
        raise ContentError(next(named, [Problem("", (), unknown(what, name, installed))]))

    def world_or_folder(self, name: str) -> WorldFolder:
        """For the command line. A folder that holds a world wins over an id."""
        is_path = os.path.exists(Path(name, CARDS)) or Path(name).name != name
        if is_path or (os.path.exists(name) and composed(name) not in self.worlds):
            return read_source(Path(name), self.home, self.edition)
        return self.world(name)
