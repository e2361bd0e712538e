"""Editions of the built-in content. Today's is in `worlds/`, and each earlier one is kept as it was released."""

from pathlib import Path

BUILT_IN = Path(__file__).parents[1] / "worlds"
FROZEN = BUILT_IN.with_name("editions")
FIRST_EDITION = 1
EDITION = FIRST_EDITION + sum(path.name.isdecimal() for path in FROZEN.iterdir())


def edition_folder(edition: int) -> Path:
    return BUILT_IN if edition == EDITION else FROZEN / str(edition)


def built_in_folders(edition: int = EDITION) -> list[Path]:
    return sorted(file.parent for file in edition_folder(edition).glob("*/cards.json") if file.parent.name != "shared")


def built_in_journeys(edition: int = EDITION) -> list[Path]:
    files = edition_folder(edition).glob("*/journey.json")
    return sorted(file.parent for file in files if file.parent.name != "shared")


def is_built_in(folder: Path) -> bool:
    return folder.parent == BUILT_IN or folder.parent.parent == FROZEN
