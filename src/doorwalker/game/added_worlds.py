"""Zipped worlds and Journeys that a player adds from the page. They are kept in `worlds/` in the data folder."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from doorwalker.content.editions import EDITION, is_built_in
from doorwalker.content.folder import WorldFolder
from doorwalker.content.journey_folder import JourneyFolder, read_journey
from doorwalker.content.library import Library, read_source
from doorwalker.content.problems import ContentError, printable, quoted
from doorwalker.content.sources import journey_source
from doorwalker.game.errors import Refused
from doorwalker.game.plain import Plain
from doorwalker.game.starts import ladder_of

DRAFT = "The zip.zip"
PROBLEMS_TOLD = 5


class AddedWorld(Plain):
    """A zip in the data folder. `title` and `ladder` are of its Journey or else its world, and None if it is broken."""

    file: str
    title: str | None = None
    ladder: str | None = None
    is_journey: bool = False


class AddedWorlds:
    """Every method raises `Refused`."""

    def __init__(self, library: Library, home: Path) -> None:
        self._library, self._folder = library, home / "worlds"

    def listed(self) -> list[AddedWorld]:
        self._library.refresh()
        return [self._entry(path) for path in self._library.folders() if self._is_added(path)]

    def add(self, zipped: bytes) -> AddedWorld:
        """It takes the place of an earlier zip of the same world or Journey. A broken one changes nothing."""
        self._library.refresh()
        with self._writing():
            self._folder.mkdir(exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self._folder, prefix=".") as scratch:
                with (draft := Path(scratch, DRAFT)).open("wb") as file:
                    file.write(zipped)
                    file.flush()
                    os.fsync(file.fileno())
                place = self._place_for(self._read(draft))
                draft.replace(place)
        self._library.refresh()
        return self._entry(place)

    def remove(self, file: str) -> list[AddedWorld]:
        """Returns those that are left. Runs keep their own copy of the cards, and play on."""
        if file not in (each.file for each in self.listed()):
            raise Refused("missing", f"No world was added as {quoted(file)}.")
        with self._writing():
            (self._folder / file).unlink()
        return self.listed()

    def _is_added(self, path: Path) -> bool:
        return path.parent == self._folder and path.suffix.lower() == ".zip" and path.is_file()

    def _entry(self, path: Path) -> AddedWorld:
        library = self._library
        installed: list[WorldFolder | JourneyFolder] = [*library.journeys.values(), *library.worlds.values()]
        for each in installed:
            if library.origins.get(each.path) == path:
                is_journey = isinstance(each, JourneyFolder)
                return AddedWorld(path.name, each.title, ladder_of(each.id) if is_journey else each.id, is_journey)
        return AddedWorld(path.name)

    def _read(self, draft: Path) -> list[WorldFolder | JourneyFolder]:
        """What the zip holds, with any Journey first."""
        source = journey_source(draft, draft.parent)
        try:
            if not source:
                return [read_source(draft, draft.parent)]
            worlds = {world.id: world for world in (read_source(path, draft.parent) for path in source.worlds)}
            return [read_journey(source.folder, self._library.worlds | worlds, EDITION), *worlds.values()]
        except ContentError as error:
            problems = source.as_handed_over(error.problems) if source else error.problems
            lines = [str(each) for each in problems if each.level == "fatal"][:PROBLEMS_TOLD]
            lines = [line.replace(f"{draft}{os.sep}", "").replace(f"{draft}:", "It") for line in lines]
            raise Refused("invalid", "\n".join(["That file was not added.", *lines])) from error

    def _place_for(self, arrivals: list[WorldFolder | JourneyFolder]) -> Path:
        library, main_id = self._library, arrivals[0].id
        word = re.sub(r"[^a-z0-9]+", "-", main_id.lower()).strip("-") or "world"
        place = (
            self._folder / f"{word}-{sha256(f'{type(arrivals[0]).__name__}/{main_id}'.encode()).hexdigest()[:6]}.zip"
        )
        for arrival in arrivals:
            is_journey = isinstance(arrival, JourneyFolder)
            if not (rival := (library.journeys if is_journey else library.worlds).get(arrival.id)):
                continue
            origin = library.origins[rival.path]
            if arrival is arrivals[0] and self._is_added(origin) and self._entry(origin).is_journey == is_journey:
                place = origin
            elif origin != place:
                owner = "comes with the game" if is_built_in(origin) else f"is installed as {quoted(origin.name)}"
                message = f"That file was not added. {rival.title} {owner}, and has the same id, {quoted(arrival.id)}."
                advice = " To add it, start the game without that --pack." * (
                    origin in library.packs and library.is_editable
                )
                raise Refused("invalid", printable(message + advice))
        return place

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Refused("full", printable(f"{self._folder} cannot be written: {error.strerror}.")) from error
