"""One Journey's folder, read and checked against the worlds that it names."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from doorwalker.content.checks.form import Inspection
from doorwalker.content.editions import built_in_folders, is_built_in
from doorwalker.content.folder import WorldFolder, title_from
from doorwalker.content.journey_file import BY_THE_DOOR, JOURNEY_FILE, JourneyFile
from doorwalker.content.jsonfile import read_json
from doorwalker.content.names import SECTION_OF, declared, merged, names_in_reach
from doorwalker.content.pictures import find_pictures, leads_outside
from doorwalker.content.problems import ContentError, Problem, quoted, raise_if_fatal
from doorwalker.content.shared import load_shared
from doorwalker.rules.endings import endings_in

Worlds = Mapping[str, WorldFolder]


class JourneyFolder(Struct, frozen=True):
    """`stages` has the ids of the worlds that each leg may be. `problems` holds those that leave it playable."""

    path: Path
    file: JourneyFile
    stages: tuple[tuple[str, ...], ...]
    pictures: dict[str, Path]
    problems: list[Problem]

    @property
    def id(self) -> str:
        return self.file.journey_id

    @property
    def title(self) -> str:
        return title_of(self.file)

    @property
    def world_ids(self) -> list[str]:
        return list(dict.fromkeys(world_id for stage in self.stages for world_id in stage))

    def notice(self, worlds: Worlds) -> str | None:
        """Its own, or that of any world that it may lead to, so that nobody is surprised by one halfway."""
        named = (self.file.content_notice, *(worlds[world_id].meta.content_notice for world_id in self.world_ids))
        return next(filter(None, named), None)


def title_of(file: JourneyFile) -> str:
    return file.title or title_from(file.journey_id)


def _open_to_all(worlds: Worlds, edition: int) -> tuple[str, ...]:
    built_in = (folder.name for folder in built_in_folders(edition))
    return tuple(each for each in built_in if each in worlds and not worlds[each].meta.content_notice)


def names_in(world: WorldFolder) -> dict[str, set[str]]:
    """All that a rule may name in that world."""
    shared, on_road = load_shared(world.edition), bool(world.cards.road)
    supplied = {"pools": dict.fromkeys(astuple(shared.road.world_pools))} if on_road and shared.road else {}
    return names_in_reach(supplied, merged(shared.content_for(on_road), world.cards), ())


def inspect_journey(path: Path, worlds: Worlds, edition: int) -> Inspection:
    """Raises `ContentError` if the file cannot be parsed."""
    file, shared = path / JOURNEY_FILE, load_shared(edition)
    if leads_outside(file, path):
        raise ContentError([Problem(str(file), (), "is a link that leads outside the Journey's folder")])
    raw = read_json(file)
    legs = raw.get("legs") if isinstance(raw, dict) else None
    legs = [leg if isinstance(leg, dict) else {} for leg in legs] if isinstance(legs, list) else []

    def worlds_of(leg: dict[str, Any]) -> list[WorldFolder]:
        """Every world if one is unknown, so that a slip is reported once."""
        named = leg.get("worlds") or list(_open_to_all(worlds, edition))
        are_known = isinstance(named, list) and all(isinstance(each, str) and each in worlds for each in named)
        return [worlds[each] for each in (named if are_known else worlds)]

    stages = [worlds_of(leg) for leg in legs or [{}]]
    visited = list({world.id: world for stage in stages for world in stage}.values())
    names = _names_in_any(visited) | {
        "world": set(worlds),
        "notice": set(shared.notices),
        "picture": {*find_pictures(path), *shared.pictures},
        "ending": {BY_THE_DOOR, *endings_in(tuple(world.cards for world in stages[-1]))},
        "name": {name for world in visited for _, name in declared(world.cards)},
    }
    inspection = Inspection(str(file), raw, JourneyFile, names)
    _lint_legs(inspection, legs)
    _lint_reach(inspection, stages, visited)
    return inspection


def _names_in_any(worlds: Iterable[WorldFolder]) -> dict[str, set[str]]:
    names: dict[str, set[str]] = defaultdict(set)
    for world in worlds:
        for refers, known in names_in(world).items():
            names[refers] |= known
    return names


def _lint_legs(inspection: Inspection, legs: list[dict[str, Any]]) -> None:
    for at, leg in enumerate(legs):
        named = leg.get("worlds")
        for index, world in enumerate(named if isinstance(named, list) else ()):
            if named and world in named[:index]:
                inspection.report(("legs", at, "worlds", index), f"{quoted(world)} is listed twice")
    if legs and "offered" in legs[0]:
        inspection.report(("legs", 0, "offered"), "does nothing: all of the first leg's worlds are offered", "warning")
    if legs and legs[-1].get("scene"):
        inspection.report(("legs", len(legs) - 1, "scene"), 'no leg follows this one; tell its end under "endings"')
    if legs and legs[-1].get("carry"):
        inspection.report(("legs", len(legs) - 1, "carry"), "does nothing: no leg follows this one", "warning")


def _lint_reach(inspection: Inspection, stages: list[list[WorldFolder]], visited: list[WorldFolder]) -> None:
    """A pressure needs its names in some world of its own leg, and resting in every world."""
    known = {world.id: names_in(world) for world in visited}
    for where, refers, name in list(inspection.references):
        if refers not in SECTION_OF or refers is None or name not in inspection.names[refers]:
            continue
        if where[0] == "door":
            for world in (world for world in visited if name not in known[world.id][refers]):
                inspection.report(where, f"resting lasts in every world, and {world.title} has no {quoted(name)}")
        elif not any(name in known[world.id][refers] for world in stages[int(where[1])]):
            inspection.report(where, f"no world of this leg has the {refers} {quoted(name)}")


def read_journey(path: Path, worlds: Worlds, edition: int) -> JourneyFolder:
    """Raises `ContentError`. A built-in one is not checked here: the tests do that, and a pack may alter its worlds."""
    problems: list[Problem] = []
    if not is_built_in(path):
        problems = inspect_journey(path, worlds, edition).problems
        raise_if_fatal(problems)
    file = msgspec.convert(read_json(path / JOURNEY_FILE), JourneyFile)
    stages = tuple(leg.worlds or _open_to_all(worlds, edition) for leg in file.legs)
    if not all(stages):
        raise ContentError([Problem(str(path / JOURNEY_FILE), ("legs",), "no built-in world is without a notice")])
    return JourneyFolder(path, file, stages, find_pictures(path), problems)
