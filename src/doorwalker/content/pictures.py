"""The pictures of a world folder. A picture's key is its file name without the ending."""

import unicodedata
from pathlib import Path

PICTURE_TYPES = {".webp": "image/webp", ".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg"}


def find_pictures(folder: Path) -> dict[str, Path]:
    """Those in `art/` and one level below it. A link that leads outside the folder is no picture."""
    root = folder.resolve()
    return {
        unicodedata.normalize("NFC", path.stem): path
        for path in sorted((*root.glob("art/*"), *root.glob("art/*/*")))
        if path.suffix.lower() in PICTURE_TYPES and path.is_file() and path.resolve().is_relative_to(root)
    }
