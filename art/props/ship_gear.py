"""New Derelict's close-up props, and the two finishes that tell a hazard from a reward."""

import numpy as np

from art.paintkit import figure
from art.paintkit.camera import Camera, Vec
from art.paintkit.finish import Style, paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.paintkit.shapes import circle, lathe, ring, slab
from art.props import ship
from art.props.ship import BLACK, DARK, STEEL

HAZARD = Style(line=2.3, shadow="#c8d4e0", vignette=0.45, bloom=0.6, chroma=0.92)
REWARD = Style(line=2.3, shadow="#c4e0e4", vignette=0.25, bloom=0.5, paper="#f7ebd2", hatch=0.9, chroma=0.95)
CHROME = Paint("#c8d0d0", shine=0.7, wear=0.7)
GOLD = Paint("#f2bc48", shine=0.4)
PRINT = Paint("#28343a", ink=0, wear=0.4)
SHADOW = Paint("#1a2228", wear=0.4)
YELLOW = Paint("#f0b83c", wear=1.6, glow=0.15)
ORANGE = Paint("#e87428", wear=1.5, shine=0.3)
SIGNAL = Paint("#e83018", glow=0.9, ink=0.4)


def facing(x: float, y: float, roll: float = 0) -> Camera:
    """Looks at the origin from the given offset; the frame spans about -1.7 to 1.7."""
    return Camera((x, y, -4.8), (0, 0, 0), 39, roll)


def hazard(s: Scene, camera: Camera, warning: Vec, *lamps: Lamp) -> Array:
    """Paint under one cold lamp, with a red one at `warning`."""
    key = Lamp((-1.4, 2.4, -3), "#e0f0f4", 3.2, 3.3, (0, 0, 0), 100)
    light = Lighting(
        (key, Lamp(warning, "#ff4420", 3.5, 1), *lamps), "#283238", "#141c22", occlusion=0.3, exposure=1.22
    )
    return paint(s, camera, light, HAZARD, len(s.paints)).image


def reward(s: Scene, camera: Camera) -> Array:
    key = Lamp((-1.6, 3, -3.4), "#fff4dc", 3, 4.6, (0, 0, 0), 100)
    return paint(s, camera, Lighting((key,), "#54686c", occlusion=0.3, exposure=1.1), REWARD, len(s.paints)).image


def room(s: Scene, floor: float, back: float = 1.5) -> None:
    wall(s, back, DARK, 10)
    with s.at(y=floor):
        deck(s, "#4c585c")


def halo(s: Scene, outline: Array, z: float, tints: tuple[str, ...] = ("#a03818", "#d86824", "#f8a848")) -> None:
    """A lit panel of nested tints, for a subject to stand against."""
    for i, tint in enumerate(tints):
        s.flat(outline * (1 - 0.16 * i), Paint(tint, glow=0.85, ink=0.3, wear=2), z - i * 0.01)


def cross(s: Scene, size: float, colour: Paint, z: float) -> None:
    for w, h in ((1, 0.34), (0.34, 1)):
        s.rect(-w * size / 2, -h * size / 2, w * size, h * size, colour, z)


def wall(s: Scene, z: float, paint: Paint, w: float = 8, h: float = 8) -> None:
    """A plated wall centred on the z axis."""
    with s.at(z=z):
        s.rect(-w / 2, -h / 2, w, h, BLACK, 0.01)
        ship.greeble(s, -w / 2, -h / 2, w, h, paint, 6)


def deck(s: Scene, colour: str, half: float = 4.8) -> None:
    with s.at(pitch=90):
        for x in np.arange(-half, half, 0.8):
            for z in np.arange(-half, half, 0.8):
                s.rect(x, z, 0.8, 0.8, Paint(colour, mirror=0.6))


def bolts(s: Scene, w: float, h: float, z: float, size: float = 0.04) -> None:
    for x in (-w / 2, w / 2):
        for y in (-h / 2, h / 2):
            s.prism(circle(size, 6) + (x, y), z - size * 0.7, z, STEEL)


def horn(s: Scene, shell: Paint, throat: Paint) -> None:
    """A public-address horn 1.5 m long, with its driver at the origin and its mouth along +y."""
    flare = np.array([(0.15, 0.3), (0.2, 0.65), (0.33, 1.0), (0.53, 1.3), (0.75, 1.48)])
    lathe(s, flare, shell, smooth=True)
    lathe(s, flare[:4] - (0.02, 0), throat, smooth=True)
    lathe(s, [(0, -0.2), (0.2, -0.2), (0.27, -0.12), (0.27, 0.2), (0.17, 0.32)], ship.TEAL)
    lathe(s, [(0.1, 0.6), (0.15, 1.2), (0.12, 1.36), (0, 1.43)], DARK, smooth=True)
    for y, radius, thickness in ((1.48, 0.75, 0.04), (0.18, 0.27, 0.03), (0, 0.27, 0.02), (0.68, 0.21, 0.02)):
        with s.at(y=y, pitch=90):
            ring(s, radius, thickness, DARK)


def spanner(s: Scene, paint: Paint = CHROME) -> None:
    """One metre long, centred, jaws up."""
    s.box((0, -0.03, 0), (0.11, 0.7, 0.04), paint)
    with s.at(y=0.42):
        s.frame(circle(0.08, 9, 135, 405), circle(0.17, 9, 118, 422), -0.03, 0.03, paint, skip=0)
    with s.at(y=-0.44):
        ring(s, 0.085, 0.035, paint)


def portrait(s: Scene, w: float, ground: Paint, z: float) -> None:
    """A head-and-shoulders photograph, centred."""
    with s.at(z=z, scale=(w, w, 1)):
        s.rect(-0.5, -0.6, 1, 1.2, ground)
        s.flat(circle(1, 14, 0, 180) * (0.44, 0.42) - (0, 0.6), PRINT, -0.004)
        s.rect(-0.1, -0.25, 0.2, 0.25, PRINT, -0.004)
        s.flat(circle(1) * (0.21, 0.27) + (0, 0.12), PRINT, -0.004)
        s.flat(circle(1, 12, -15, 195) * (0.25, 0.2) + (0, 0.25), PRINT, -0.004)


def padlock(s: Scene, body: Paint, keyhole: Paint, shackle: Paint = CHROME, sprung: bool = False) -> None:
    """A body one metre wide, centred."""
    s.prism(chamfer(1, 0.8, 0.13), -0.14, 0.14, body)
    slab(s, circle(0.13, 16) + (0, 0.08), -0.15, -0.14, keyhole)
    s.flat([(-0.04, 0.05), (-0.09, -0.24), (0.09, -0.24), (0.04, 0.05)], keyhole, -0.151)
    with s.at(0.6 * sprung, 0.65 + 0.12 * sprung):
        ring(s, 0.3, 0.085, shackle, 0, 180)
        s.tube([(-0.3, 0, 0), (-0.3, -0.4, 0)], 0.085, shackle)
        s.tube([(0.3, 0, 0), (0.3, -0.3 + 0.16 * sprung, 0)], 0.085, shackle)


def silhouette(s: Scene, pose: figure.Pose = figure.STAND) -> None:
    """One of the crew, to stand against a light."""
    figure.person(s, pose, SHADOW, SHADOW, "#3a302c", cap=True)
