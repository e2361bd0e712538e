"""One world folder, read and checked."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from doorwalker.content.files import WORLD_FILES, CardsFile, MetaFile, ThemeFile
from doorwalker.content.inspection import Inspection
from doorwalker.content.jsonfile import read_json
from doorwalker.content.lint import lint_acts, lint_content
from doorwalker.content.names import names_in_reach
from doorwalker.content.pictures import find_pictures
from doorwalker.content.problems import ContentError, Problem, quoted, raise_if_fatal
from doorwalker.content.shared import load_shared

JOURNEY = "journey"
RESERVED_IDS = ("shared", JOURNEY)


class WorldFolder(Struct, frozen=True):
    """`problems` holds those that leave the world playable."""

    path: Path
    cards: CardsFile
    meta: MetaFile
    theme: ThemeFile
    pictures: dict[str, Path]
    problems: list[Problem]

    @property
    def id(self) -> str:
        return self.cards.world_id

    @property
    def title(self) -> str:
        return self.meta.title or self.id.replace("-", " ").replace("_", " ").title()


def read_folder(path: Path) -> WorldFolder:
    """Raises `ContentError` with the problems of all its files."""
    if not path.is_dir():
        raise ContentError([Problem(str(path), (), "is not a folder")])
    shared, pictures = load_shared(), find_pictures(path)
    problems: list[Problem] = []
    raws: dict[str, Any] = {}
    for name, expected in WORLD_FILES.items():
        try:
            raw = raws[name] = read_json(path / name) if expected is CardsFile or (path / name).exists() else {}
            names = names_in_reach(raw, shared.content, {*pictures, *shared.pictures}) | {"notice": set(shared.notices)}
            file = Inspection(str(path / name), raw, expected, names)
            if expected is CardsFile:
                lint_content(file, raw, shared.content)
                lint_acts(file, raw, shared.starter.closer)
                if isinstance(raw, dict) and raw.get("worldId") in RESERVED_IDS:
                    file.report(("worldId",), f"{quoted(raw['worldId'])} is reserved; pick another id")
            problems += file.problems
        except ContentError as error:
            problems += error.problems
    raise_if_fatal(problems)
    return WorldFolder(
        path,
        msgspec.convert(raws["cards.json"], CardsFile),
        msgspec.convert(raws["meta.json"], MetaFile),
        msgspec.convert(raws["theme.json"], ThemeFile),
        pictures,
        problems,
    )
