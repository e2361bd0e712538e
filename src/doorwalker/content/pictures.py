"""The pictures of a world folder. A picture's key is its file name without the ending."""

import os
import re
from collections.abc import Iterator
from glob import iglob
from itertools import chain, islice
from pathlib import Path

from doorwalker.content.jsonfile import composed
from doorwalker.content.problems import Problem, quoted

PICTURE_TYPES = {".webp": "image/webp", ".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg"}
OTHER_PICTURE_TYPES = (".avif", ".bmp", ".gif", ".heic", ".svg", ".tif", ".tiff")
SIGNATURE = re.compile(rb"RIFF....WEBP|\x89PNG\r\n\x1a\n|\xff\xd8\xff", re.DOTALL)
MAX_ART_FILES = 1000
MAX_PICTURE_BYTES = 20_000_000


def leads_outside(path: Path, folder: Path) -> bool:
    return not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def art_files(folder: Path) -> list[Path]:
    """What is in `art/` and one level below it, hidden files apart. One past the limit, if there are too many."""
    found = chain(iglob("art/*", root_dir=folder), iglob("art/*/*", root_dir=folder))
    return [folder / name for name in sorted(islice(found, MAX_ART_FILES + 1))]


def _why_unusable(path: Path, folder: Path) -> str | None:
    if path.suffix.lower() not in PICTURE_TYPES:
        return f"a picture must end in one of {', '.join(PICTURE_TYPES)}"
    if leads_outside(path, folder):
        return "it is a link that leads outside the world's folder"
    try:
        if not path.is_file():
            return "it is not a file"
        if path.stat().st_size > MAX_PICTURE_BYTES:
            return f"it is larger than the limit of {MAX_PICTURE_BYTES:,} bytes"
    except OSError as error:
        return f"it cannot be read: {error.strerror}"
    return None


def find_pictures(folder: Path) -> dict[str, Path]:
    return {composed(path.stem): path.absolute() for path in art_files(folder) if not _why_unusable(path, folder)}


def picture_warnings(folder: Path, pictures: dict[str, Path]) -> Iterator[Problem]:
    files = art_files(folder)
    if len(files) > MAX_ART_FILES:
        yield Problem(str(folder / "art"), (), f"has more than the limit of {MAX_ART_FILES:,} files", "warning")
    for path in files:
        if path.suffix.lower() not in (*PICTURE_TYPES, *OTHER_PICTURE_TYPES):
            continue
        if reason := _why_unusable(path, folder):
            yield Problem(str(path), (), f"is not used: {reason}", "warning")
        elif (chosen := pictures.get(composed(path.stem), path)).absolute() != path.absolute():
            yield Problem(str(path), (), f"is not used: {chosen} has the same key, {quoted(path.stem)}", "warning")
        elif not _starts_like_a_picture(path):
            yield Problem(str(path), (), "is not really a WebP, PNG or JPEG picture, or cannot be read", "warning")


def _starts_like_a_picture(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return bool(SIGNATURE.match(file.read(12)))
    except OSError:
        return False
