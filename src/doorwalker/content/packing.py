"""A world or a Journey as one zip, for handing over."""

import io
import zipfile
from pathlib import Path

from doorwalker.content.archives import is_clutter
from doorwalker.content.files import WORLD_FILES
from doorwalker.content.journey_file import JOURNEY_FILE
from doorwalker.content.pictures import find_pictures, leads_outside
from doorwalker.content.sources import Source, journey_source, worlds_in

NOTES = ("readme", "license", "licence", "credits")


def content_folder(path: Path, home: Path) -> Path:
    """The folder that holds the cards.json or journey.json of what was handed over. Raises `ContentError`."""
    return (journey_source(path, home) or Source(path, home)).folder


def files_for_play(folder: Path) -> list[Path]:
    """All that the game reads of a world, or of a Journey and the worlds that come with it."""
    written = [folder / name for name in (*WORLD_FILES, JOURNEY_FILE) if (folder / name).is_file()]
    pictures = [folder / picture.relative_to(folder.absolute()) for picture in find_pictures(folder).values()]
    return [*written, *pictures, *(file for world in _inner_worlds(folder) for file in files_for_play(world))]


def zipped(folder: Path) -> bytes:
    """With its scenarios and any readme or licence. The same files give the same zip."""
    extras = [
        file
        for each in (folder, *_inner_worlds(folder))
        for file in (*each.glob("scenarios/**/*.json"), *(top for top in each.iterdir() if _is_note(top)))
        if file.is_file() and not is_clutter(file.name) and not leads_outside(file, folder)
    ]
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for file in sorted({*files_for_play(folder), *extras}):
            entry = zipfile.ZipInfo(file.relative_to(folder).as_posix())
            entry.external_attr = 0o644 << 16
            writer.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _inner_worlds(folder: Path) -> list[Path]:
    return worlds_in(folder) if (folder / JOURNEY_FILE).is_file() else []


def _is_note(path: Path) -> bool:
    return path.name.casefold().startswith(NOTES)
