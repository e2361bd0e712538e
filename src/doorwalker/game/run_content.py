"""A run's own copy of the content that it began with, so that rebalancing never breaks a save."""

from functools import cache, lru_cache
from hashlib import sha256
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from doorwalker.content.editions import is_built_in
from doorwalker.content.files import MetaFile, ThemeFile
from doorwalker.content.folder import WorldFolder, title_from
from doorwalker.content.journey_file import JourneyFile
from doorwalker.content.library import Library
from doorwalker.content.routes import build_journey
from doorwalker.content.rulesets import build_ruleset
from doorwalker.content.scenario.file import Expected, ScenarioFile
from doorwalker.content.scenario.play import set_up
from doorwalker.content.scenario.reading import Scenario
from doorwalker.content.shared import load_shared
from doorwalker.game.plain import Plain
from doorwalker.game.starts import Start
from doorwalker.rules.engine import open_run
from doorwalker.rules.events import Event
from doorwalker.rules.journey import Loadout, Route, leg_ruleset, leg_seed
from doorwalker.rules.ruleset import Ruleset
from doorwalker.rules.state import State
from doorwalker.rules.world import World

Holder = TypeVar("Holder", Route, Ruleset)


class Presentation(Plain):
    """A world's words and look. A run keeps them for the day when the world is no longer installed."""

    title: str
    meta: MetaFile
    theme: ThemeFile


class SavedContent(Plain):
    """`presentations` has one for each world of the route. `opening` is the position that a scenario run starts from.

    `journey` is kept for its words, and names the notice that comes before it.
    """

    route: Route
    presentations: list[Presentation] = msgspec.field(name="covers")
    opening: ScenarioFile | None = None
    journey: JourneyFile | None = None


class RunContent:
    """Runs with the same content share one, under its `digest`. Raises `msgspec.DecodeError`."""

    def __init__(self, saved: bytes) -> None:
        decoded = msgspec.json.decode(saved, type=SavedContent)
        if len(decoded.presentations) != len(decoded.route.legs):
            raise msgspec.DecodeError("it does not have a presentation for each leg")
        self.saved, self.digest = saved, sha256(saved).hexdigest()
        self.route, self.presentations, self.opening = decoded.route, decoded.presentations, decoded.opening
        self.journey = decoded.journey
        if self.journey and len(self.journey.legs) != self.route.length:
            raise msgspec.DecodeError("its Journey does not have the legs of its route")

    def open_leg(self, loadout: Loadout, seed: str) -> tuple[State, list[Event]]:
        """The leg's first state, and the events of its deal. Raises `ContentFault`."""
        world = world_of(self, loadout)
        if self.opening:
            playback = set_up(replace(self.opening, seed=seed), world)
            return playback.state, playback.events
        return open_run(world, leg_seed(seed, loadout.leg))


read_content = lru_cache(maxsize=64)(RunContent)


@lru_cache(maxsize=64)
def world_of(content: RunContent, loadout: Loadout) -> World:
    return World(content.route.legs[0] if content.opening else leg_ruleset(content.route, loadout))


def presentation_of(folder: WorldFolder) -> Presentation:
    return Presentation(folder.title, folder.meta, folder.theme)


_built_in = cache(Library)


def _source(library: Library, start: Start) -> Library:
    """A pack may stand in for a built-in world, but the daily is the same for everyone."""
    is_replaced = start.mode == "daily" and not is_built_in(library.world(start.world).path)
    return (_built_in() if is_replaced else library).at(start.edition)


def installed_route(library: Library, start: Start) -> Route:
    """Raises `ContentError`."""
    if start.mode == "journey":
        route = build_journey(_source(library, start), start.world, start.tier, start.deck, start.journey)
    else:
        folder = _source(library, start).world(start.world)
        route = Route((build_ruleset(folder, start.tier, start.deck, [start.keepsake] if start.keepsake else []),))
    earned_by = load_shared(start.edition).starter.keepsakes_earned_by
    closed = sorted(earned_by, key=earned_by.__getitem__, reverse=True)[: start.keepsakes_closed]

    def only_open(holder: Holder) -> Holder:
        return replace(holder, keepsakes={key: each for key, each in holder.keepsakes.items() if key not in closed})

    return replace(only_open(route), legs=tuple(map(only_open, route.legs)))


def copy_content(library: Library, start: Start) -> RunContent:
    """Raises `ContentError`."""
    route = installed_route(library, start)
    presentations = [presentation_of(_source(library, start).world(leg.world_id)) for leg in route.legs]
    saved = SavedContent(route, presentations)
    if route.itinerary:
        source = _source(library, start)
        journey = source.journey(start.journey)
        saved.journey = replace(journey.file, content_notice=journey.notice(source.worlds))
    return read_content(msgspec.json.encode(saved))


def scenario_content(library: Library, scenario: Scenario) -> RunContent:
    file = scenario.file
    if folder := library.worlds.get(file.world):
        presentation = presentation_of(folder)
    else:
        meta = file.standalone.meta if file.standalone else MetaFile()
        presentation = Presentation(meta.title or title_from(file.world), meta, ThemeFile())
    opening = replace(file, actions=(), expect=Expected())
    return read_content(msgspec.json.encode(SavedContent(Route((scenario.ruleset,)), [presentation], opening)))
