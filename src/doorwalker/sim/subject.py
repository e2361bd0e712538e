"""What a name on the command line stands for: a world, a folder or the Journey."""

from copy import copy

from doorwalker.content.folder import JOURNEY
from doorwalker.content.library import Library
from doorwalker.content.problems import ContentError, Problem, quoted
from doorwalker.content.rulesets import build_journey, build_ruleset
from doorwalker.content.shared import load_shared
from doorwalker.rules.journey import Route
from doorwalker.sim.bots import Knowledge
from doorwalker.sim.findings.summary import Options
from doorwalker.sim.playing.experiment import Setup


class Subject:
    """Every method raises `ContentError` for a name or option that is wrong."""

    def __init__(self, library: Library, name: str, first: str | None = None) -> None:
        plan = load_shared().journey
        self._library, self._first = library, first
        if name == JOURNEY:
            self.folders = [library.world(world_id) for world_id in (*plan.openers, plan.finale)]
            self.id, self.title = JOURNEY, plan.title
        else:
            self.folders = [library.world_or_folder(name)]
            self.id, self.title = self.folders[0].id, self.folders[0].title

    def other_version(self, name: str) -> "Subject":
        """That world instead; in a Journey, instead of the world with its id."""
        if self.id != JOURNEY:
            if name == JOURNEY:
                raise ContentError([Problem("", (), "a world can be compared only with a world")])
            return Subject(self._library, name)
        folder = self._library.world_or_folder(name)
        if all(leg.id != folder.id for leg in self.folders):
            raise ContentError([Problem(name, (), f"{quoted(folder.id)} is not a world of the Journey")])
        library = copy(self._library)
        library.worlds = library.worlds | {folder.id: folder}
        return Subject(library, JOURNEY, self._first)

    def setup(self, options: Options, wanted_ending: str | None = None) -> Setup:
        alone = build_ruleset(self.folders[0], options.tier, options.deck, options.keepsakes)  # checks the options
        if self.id == JOURNEY:
            firsts = [self._first] if self._first else load_shared().journey.openers
            routes = [build_journey(self._library, first, options.tier, options.deck) for first in firsts]
            setup = Setup(routes, options.keepsakes, Knowledge(None, wanted_ending))
        else:
            setup = Setup([Route((alone,))], (), Knowledge(None, wanted_ending))
        return setup if options.rewards else setup.withholding(setup.rewards)
