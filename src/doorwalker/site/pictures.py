"""A site's pictures: their manifest, thumbnails for the first screen, and the app's icons."""

import io
from pathlib import Path

from PIL import Image, ImageOps

from doorwalker.site.assets import Assets

THUMBNAIL = (144, 144)
LIGHTENED = ("/art/shared/shared-title", "/art/shared/shared-stain")  # most of what the first screen fetches
LIGHT_QUALITY = 50
ICON_GROUND = "#100818"
MASKED_SHARE = 0.72  # of a maskable icon's width, all of which a round mask leaves


def add_pictures(assets: Assets, pictures: dict[str, Path], emblems: list[str]) -> dict[str, str]:
    """The manifest that ui/pictures.js reads."""
    manifest = {
        address: assets.add(file.name, file.read_bytes())
        for address, file in pictures.items()
        if address not in LIGHTENED
    }
    for address in LIGHTENED:
        with Image.open(pictures[address]) as picture:
            manifest[address] = assets.add(pictures[address].name, _encoded(picture, "webp", LIGHT_QUALITY))
    for address in (emblem.partition("?")[0] for emblem in emblems):
        try:
            with Image.open(pictures[address]) as picture:
                small = _encoded(ImageOps.fit(picture, THUMBNAIL), "webp")
        except OSError:  # not really a picture, which `check` warns of
            continue
        manifest[f"{address}?small"] = assets.add("small.webp", small)
    return manifest


def add_icon(assets: Assets, source: Path, size: int, share: float = 1) -> str:
    """Opaque, as a home screen wants it."""
    icon, width = Image.new("RGB", (size, size), ICON_GROUND), round(size * share)
    with Image.open(source) as picture:
        door = picture.convert("RGBA").resize((width, width), Image.Resampling.LANCZOS)
    icon.paste(door, ((size - width) // 2,) * 2, door)
    return assets.add("icon.png", _encoded(icon.quantize(64), "png"))


def _encoded(picture: Image.Image, kind: str, quality: int = 70) -> bytes:
    file = io.BytesIO()
    picture.save(file, kind, quality=quality, alpha_quality=quality)
    return file.getvalue()
