"""What a name on the command line stands for: a world or a Journey, by its id or its folder."""

import os
from copy import copy
from pathlib import Path

from doorwalker.content.journey_file import JOURNEY_FILE
from doorwalker.content.journey_folder import JourneyFolder
from doorwalker.content.jsonfile import composed
from doorwalker.content.library import Library, data_folder
from doorwalker.content.problems import ContentError, Problem, quoted
from doorwalker.content.routes import build_journey
from doorwalker.content.rulesets import build_ruleset, known
from doorwalker.content.sources import CARDS, journey_source
from doorwalker.rules.endings import endings_in
from doorwalker.rules.journey import Route
from doorwalker.sim.bots import Knowledge
from doorwalker.sim.findings.summary import Options
from doorwalker.sim.playing.experiment import Setup


def _journey_named(library: Library, name: str) -> tuple[Library, JourneyFolder | None]:
    """The Journey at that path, in a library that has its worlds, or the one with that id if no world has it."""
    path = Path(name).parent if Path(name).name == JOURNEY_FILE else Path(name)
    source = journey_source(path, library.home or data_folder()) if os.path.exists(name) else None
    if not source:
        is_world = composed(name) in library.worlds or os.path.exists(Path(name, CARDS))
        return library, None if is_world else library.journeys.get(composed(name))
    library = Library([*library.packs, path], library.home)
    library.require_packs()
    return library, next(each for each in library.journeys.values() if each.path == source.folder)


class Subject:
    """Every method raises `ContentError` for a name or option that is wrong."""

    def __init__(self, library: Library, name: str, first: str | None = None) -> None:
        library, self.journey = _journey_named(library, name)
        self._library, self._first = library, first
        if self.journey:
            self.folders = [library.world(world_id) for world_id in self.journey.world_ids]
            self.id, self.title = self.journey.id, self.journey.title
        else:
            self.folders = [library.world_or_folder(name)]
            self.id, self.title = self.folders[0].id, self.folders[0].title

    def other_version(self, name: str) -> "Subject":
        """That world instead. For a Journey, that Journey, or that world instead of the one with its id."""
        other = Subject(self._library, name, self._first)
        if other.journey and not self.journey:
            raise ContentError([Problem("", (), "a world can be compared only with a world")])
        if other.journey or not self.journey:
            return other
        if other.id not in self.journey.world_ids:
            raise ContentError([Problem(name, (), f"{quoted(other.id)} is not a world of the Journey")])
        changed = copy(self)
        changed._library = copy(self._library)
        changed._library.worlds = self._library.worlds | {other.id: other.folders[0]}
        return changed

    def setup(self, options: Options, wanted_ending: str | None = None) -> Setup:
        alone = build_ruleset(self.folders[0], options.tier, options.deck, options.keepsakes)  # checks the options
        if wanted_ending:
            known("ending", wanted_ending, endings_in(tuple(folder.cards for folder in self.folders)))
        if self.journey:
            firsts = [self._first] if self._first else self.journey.stages[0]
            routes = [build_journey(self._library, first, options.tier, options.deck, self.id) for first in firsts]
            setup = Setup(routes, options.keepsakes, Knowledge(None, wanted_ending))
        else:
            setup = Setup([Route((alone,))], (), Knowledge(None, wanted_ending))
        return setup if options.rewards else setup.withholding(setup.rewards)
