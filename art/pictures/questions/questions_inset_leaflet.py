"""Inset: a wall rack of pastel leaflets, with one pulled half out."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle
from art.props import answers_archive as archive
from art.props.answers_archive import OAK, WALNUT
from art.props.answers_moods import SEED
from art.props.sets import FRONT
from art.props.trilogy_moods import SALLOW


def leaflet(s: Scene, tint: str, glow: float = 0) -> None:
    s.box((0, 0.36, 0), (0.46, 0.72, 0.02), Paint(tint, wear=0.4, glow=glow))
    s.flat(circle(0.12) + (0, 0.52), Paint("#f8ecc0", glow=glow, ink=0.6), -0.015)
    for y in (0.32, 0.25, 0.18):
        s.line([(-0.16, y, -0.015), (0.15, y, -0.015)], 0.9)


def picture() -> Array:
    s = Scene(SEED)
    archive.wall(s, 0.3, Paint("#585434"))
    s.box((0, 0.9, 0.25), (2, 1.85, 0.06), WALNUT)
    for y, z, tints in ((1.02, 0.12, ("#88a8a0", "#b0a878", "#9098b0")), (0.15, -0.05, ("#a8a070", "", "#88a880"))):
        for x, tint in zip((-0.62, 0, 0.62), tints, strict=True):
            with s.at(x, y, z, roll=s.rng.normal(0, 2)):
                leaflet(s, tint or "#786058")
        s.box((0, y + 0.08, z - 0.04), (2, 0.2, 0.06), OAK)
    with s.at(-0.02, 0.36, -0.2, roll=-14, pitch=-10, scale=1.5):
        leaflet(s, "#f0a0a0", 0.4)
    return SALLOW.paint(s, FRONT, dim=0.85).image
