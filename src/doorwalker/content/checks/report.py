"""All that is wrong with a world or a Journey: what stops it from loading, and what only deserves a warning."""

import os
from collections.abc import Iterator
from difflib import get_close_matches
from glob import glob
from itertools import chain, islice
from pathlib import Path

from msgspec.structs import astuple

from doorwalker.content.checks.form import Inspection
from doorwalker.content.checks.loops import never_finishing
from doorwalker.content.checks.scenarios import failed_scenarios
from doorwalker.content.checks.warnings import advise
from doorwalker.content.editions import EDITION, is_built_in
from doorwalker.content.files import WORLD_FILES
from doorwalker.content.folder import FolderReport, inspect_folder
from doorwalker.content.journey_folder import inspect_journey
from doorwalker.content.jsonfile import read_json
from doorwalker.content.library import Library, data_folder
from doorwalker.content.names import names_in_reach, section
from doorwalker.content.pictures import find_pictures, picture_warnings
from doorwalker.content.problems import MAX_PROBLEMS, ContentError, Problem, quoted
from doorwalker.content.shared import SHARED, SHARED_FILES, load_shared
from doorwalker.content.sources import JourneySource, Source, journey_source


def review(path: Path) -> list[Problem]:
    """Errors first."""
    if os.path.realpath(path) == os.path.realpath(SHARED):
        return _review_shared()
    if journey := journey_source(path, data_folder()):
        return _review_journey(journey)
    return _review_world(path)


def _review_journey(source: JourneySource) -> list[Problem]:
    """The worlds that come with it too. It may also name those that are installed."""
    problems = [problem for world in source.worlds for problem in _review_world(world)]
    if all(problem.level != "fatal" for problem in problems):
        worlds = (Library() if is_built_in(source.path) else Library([source.path], data_folder())).worlds
        try:
            problems += inspect_journey(source.folder, worlds, EDITION).problems
        except ContentError as error:
            problems += error.problems
    problems += picture_warnings(source.folder, find_pictures(source.folder))
    return source.as_handed_over(sorted(problems, key=lambda problem: problem.level == "warning"))


def _review_world(path: Path) -> list[Problem]:
    try:
        source = Source(path, data_folder())
    except ContentError as error:
        return [*error.problems]
    folder = source.folder
    report = inspect_folder(folder)
    warnings = chain(_card_warnings(report), _misnamed_files(folder), picture_warnings(folder, report.pictures))
    errors = list(report.problems)
    if cards := report.files.get("cards.json"):
        errors += [Problem(cards.file, where, message, "error") for where, message in never_finishing(cards)]
    if all(problem.level != "fatal" for problem in errors):
        errors += islice(failed_scenarios(folder), MAX_PROBLEMS)
    return source.as_handed_over([*errors, *islice(warnings, MAX_PROBLEMS)])


def _review_shared() -> list[Problem]:
    shared = load_shared()
    assert shared.road
    supplied = {"pools": dict.fromkeys(astuple(shared.road.world_pools))}
    names = names_in_reach(supplied, shared.content_for(on_road=True), shared.pictures)
    files = (Inspection(str(SHARED / name), read_json(SHARED / name), it, names) for name, it in SHARED_FILES.values())
    return [problem for file in files for problem in file.problems]


def _card_warnings(report: FolderReport) -> Iterator[Problem]:
    cards, theme = report.files.get("cards.json"), report.files.get("theme.json")
    if not (cards and isinstance(cards.value, dict)):
        return
    yield from (Problem(cards.file, where, message, "warning") for where, message in advise(cards))
    if not (theme and isinstance(theme.value, dict)):
        return
    world_id, themed_id = cards.value.get("worldId"), theme.value.get("worldId")
    if world_id and themed_id and world_id != themed_id:
        message = f"{quoted(themed_id)} differs from {quoted(world_id)}, the worldId in cards.json"
        yield Problem(theme.file, ("worldId",), message, "warning")
    acts, looks = section(cards.value, "deckComposition").get("acts"), theme.value.get("acts")
    if isinstance(acts, list) and isinstance(looks, list) and len(looks) > len(acts):
        yield Problem(theme.file, ("acts", len(acts)), "is never used: the world has no such act", "warning")


def _misnamed_files(folder: Path) -> Iterator[Problem]:
    """Such as `Theme.json`, or the `meta.json.txt` that Notepad saves."""
    present = sorted(glob("*", root_dir=folder))
    for missing in (name for name in WORLD_FILES if name not in present):
        others = {name.casefold(): name for name in present if name not in WORLD_FILES}
        for near in get_close_matches(missing, others, n=1, cutoff=0.8):
            yield Problem(str(folder / others[near]), (), f"should this be named {missing}?", "warning")
