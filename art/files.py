"""Pictures to and from disk, as RGB or RGBA arrays from 0 to 1."""

from pathlib import Path

import cv2
import numpy as np

from art.paintkit.paper import Array, F, resize

WEBP_QUALITY = 72
BUDGETS = {  # bytes, by the first of these that the key contains
    "questions-inset-": 42_000,
    "beginning-inset-": 38_000,
    "-inset-": 46_000,
    "questions-overlay": 220_000,
    "the-beginning-overlay": 170_000,
    "-scene-": 110_000,
    "-ending": 110_000,
}
THUMBNAIL = 100
SHEET_COLUMNS = 8


def _encode(data: Array, suffix: str, budget: float) -> bytes:
    """The file's bytes: for WebP, at the best quality that fits in `budget`."""
    if suffix != ".webp":
        return cv2.imencode(suffix, data)[1].tobytes()
    for quality in range(WEBP_QUALITY, 0, -3):
        encoded = cv2.imencode(suffix, data, [cv2.IMWRITE_WEBP_QUALITY, quality])[1].tobytes()
        if len(encoded) <= budget:
            return encoded
    raise ValueError(f"the picture does not fit in {budget} bytes at any quality")


def write(image: Array, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    data = np.rint(image.clip(0, 1) * 255).astype(np.uint8)[..., [2, 1, 0, 3][: image.shape[2]]]
    budget = next((size for kind, size in BUDGETS.items() if kind in path.stem), np.inf)
    path.write_bytes(_encode(data, path.suffix, budget))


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
