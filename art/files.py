"""Pictures to and from disk, as RGB or RGBA arrays from 0 to 1."""

from pathlib import Path

import cv2
import numpy as np

from art.paintkit.paper import Array, F, resize

WEBP_QUALITY = 72
THUMBNAIL = 100
SHEET_COLUMNS = 8


def write(image: Array, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    data = np.rint(image.clip(0, 1) * 255).astype(np.uint8)[..., [2, 1, 0, 3][: image.shape[2]]]
    options = [cv2.IMWRITE_WEBP_QUALITY, WEBP_QUALITY] if path.suffix == ".webp" else []
    if not cv2.imwrite(str(path), data, options):
        raise OSError(f"cannot write {path}")


def read(path: Path) -> Array:
    data = cv2.imread(str(path), cv2.IMREAD_UNCHANGED)
    if data is None:
        raise FileNotFoundError(path)
    return data[..., [2, 1, 0, 3][: data.shape[2]]].astype(F) / 255


def contact_sheet(paths: list[Path]) -> Array:
    rows = -(-len(paths) // SHEET_COLUMNS)
    sheet = np.zeros((rows * THUMBNAIL, SHEET_COLUMNS * THUMBNAIL, 3), F)
    for index, path in enumerate(paths):
        top, left = (THUMBNAIL * place for place in divmod(index, SHEET_COLUMNS))
        sheet[top : top + THUMBNAIL, left : left + THUMBNAIL] = resize(read(path)[..., :3], (THUMBNAIL, THUMBNAIL))
    return sheet
