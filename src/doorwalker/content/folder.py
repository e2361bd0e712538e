"""One world folder, read and checked."""

import os
from pathlib import Path
from string import capwords

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from doorwalker.content.checks.errors import lint_acts, lint_content, lint_reserved_names, lint_road
from doorwalker.content.checks.form import Inspection
from doorwalker.content.editions import BUILT_IN, EDITION, is_built_in
from doorwalker.content.files import WORLD_FILES, CardsFile, FileName, MetaFile, ThemeFile
from doorwalker.content.jsonfile import read_json, texts_in
from doorwalker.content.names import names_in_reach, section
from doorwalker.content.pictures import find_pictures, leads_outside
from doorwalker.content.problems import ContentError, Problem, quoted, raise_if_fatal
from doorwalker.content.shared import load_shared
from doorwalker.content.shorthand import with_borrowed, with_effects_written_out
from doorwalker.rules.fields import MAX_NAME

JOURNEY = "journey"
RESERVED_IDS = ("shared", JOURNEY)


class WorldFolder(Struct, frozen=True):
    """`problems` holds those that leave the world playable. `edition` is the one whose shared content it uses."""

    path: Path
    cards: CardsFile
    meta: MetaFile
    theme: ThemeFile
    pictures: dict[str, Path]
    problems: list[Problem]
    edition: int

    @property
    def id(self) -> str:
        return self.cards.world_id

    @property
    def title(self) -> str:
        return self.meta.title or title_from(self.id)


def title_from(world_id: str) -> str:
    return capwords(world_id.replace("-", " ").replace("_", " "))[:MAX_NAME] or world_id


class FolderReport(Struct):
    """`files` lacks those that could not be parsed."""

    pictures: dict[str, Path]
    files: dict[FileName, Inspection] = {}
    problems: list[Problem] = []


def inspect_folder(path: Path, edition: int = EDITION) -> FolderReport:
    report = FolderReport(find_pictures(path))
    for name in WORLD_FILES:
        try:
            report.files[name] = _inspect_file(path, name, report, edition)
            report.problems += report.files[name].problems
        except ContentError as error:
            report.problems += error.problems
    return report


def _inspect_file(folder: Path, name: FileName, report: FolderReport, edition: int) -> Inspection:
    shared, path, expected = load_shared(edition), folder / name, WORLD_FILES[name]
    if not is_built_in(folder) and leads_outside(path, folder):
        raise ContentError([Problem(str(path), (), "is a link that leads outside the world's folder")])
    raw = read_json(path) if expected is CardsFile or os.path.lexists(path) else {}
    if expected is CardsFile:
        raw, lenders = with_borrowed(raw, str(path), edition)
        lent = {key: file for lender in lenders for key, file in find_pictures(BUILT_IN / lender.name).items()}
        report.pictures = {key: lent[key] for key in texts_in(raw) if key in lent} | report.pictures
    inherited = shared.content_for(on_road=isinstance(raw, dict) and "road" in raw)
    names = names_in_reach(raw, inherited, {*report.pictures, *shared.pictures}) | {"notice": set(shared.notices)}
    if shared.road and section(raw, "road"):
        names["pool"] |= set(astuple(shared.road.world_pools))
    file = Inspection(str(path), raw, expected, names)
    if expected is CardsFile:
        if section(raw, "effects") and file.is_sound:
            file = Inspection(str(path), raw := with_effects_written_out(raw, str(path)), expected, names)
        lint_content(file, raw, inherited)
        lint_reserved_names(file, raw)
        lint_road(file, raw, shared.road)
        lint_acts(file, raw, shared.starter.closer)
        if isinstance(raw, dict) and raw.get("worldId") in RESERVED_IDS:
            file.report(("worldId",), f"{quoted(raw['worldId'])} is reserved; pick another id")
    return file


def read_folder(path: Path, edition: int = EDITION) -> WorldFolder:
    """Raises `ContentError` with the problems of all its files."""
    report = inspect_folder(path, edition)
    raise_if_fatal(report.problems)
    return WorldFolder(
        path,
        msgspec.convert(report.files["cards.json"].value, CardsFile),
        msgspec.convert(report.files["meta.json"].value, MetaFile),
        msgspec.convert(report.files["theme.json"].value, ThemeFile),
        report.pictures,
        report.problems,
        edition,
    )
