"""The Seed Vault's palette and fittings, and the two finishes that tell a hazard from a reward."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from art.paintkit import figure
from art.paintkit.camera import Camera, Vec
from art.paintkit.finish import Style, paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, unit
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, lathe, ring
from art.props import station, wayside
from art.props.answers_things import drape

CONCRETE = Paint("#a4aca8", wear=1.8)
FROST = Paint("#e4f4fc", glow=0.2, ink=0.5, hatch=0.4, wear=0.4, shine=0.4)
ICE = Paint("#b0e0f4", glow=0.35, ink=0.6, hatch=0.3, wear=0.5, shine=0.8)
WATER = Paint("#48b0e0", glow=0.5, core="#d8f8ff", ink=0.7, wear=0.2, shine=1)
ZINC = Paint("#a8b8c0", shine=0.5, wear=0.8)
UPRIGHT = Paint("#3c6890", shine=0.2)
BEAM = Paint("#d87c38", shine=0.2)
DARK = Paint("#161c1c", wear=0.3)
LABEL = Paint("#f8f4e4", wear=0.5, ink=0.7)
FOIL = Paint("#d4e0ec", shine=1, wear=0.5)
SKIN = Paint("#e0b494", wear=0.2, hatch=0.4)
SOIL = Paint("#64462e", wear=1.6)
GRAIN = Paint("#f0c460", shine=0.3, wear=0.4, ink=0.8)
STRIP = Paint("#dcf4ff", glow=1.3, ink=0.5, wear=0.2)
QUICK = Paint("#8cf050", glow=0.95, ink=0.4, wear=0.8)
CRATES = [Paint(c) for c in ("#788488", "#4c565c", "#b8c0bc", "#5c6870", "#4c84ac", "#b85040", "#c8a468", "#909c9c")]
COLD = ("#386880", "#70a8bc", "#c4e8ec")
SPRING = ("#2c6830", "#70b040", "#d4f080")
BLIGHT = ("#382460", "#6c48b0", "#b898f0")
AMBER = ("#a04c1c", "#e08c2c", "#ffd070")
HAZARD = Style(line=2.3, shadow="#c4d8dc", vignette=0.42, bloom=0.5, chroma=1, paper="#f0e8d0", hatch=0.9)
REWARD = Style(line=2.3, shadow="#c4e4dc", vignette=0.2, bloom=0.35, chroma=1, paper="#f7efd8", hatch=0.8, grit=0.8)


def _finish(s: Scene, camera: Camera, style: Style, key: str, fill: str, fog: str, lamps: tuple[Lamp, ...]) -> Array:
    """Light the subject from above the eye's left; its distance from the eye sets the scale."""
    far = float(np.linalg.norm(np.subtract(camera.eye, camera.target)))
    x, y, z = np.add(camera.eye, camera.target) / 2 + np.array((-0.32, 0.42, -0.25)) * far
    lamp = Lamp((x, y, z), key, 3, far * 0.9, camera.target, 110)
    light = Lighting((lamp, *lamps), fill, fog, (far * 1.4, far * 7), far / 18, 1.12)
    return paint(s, camera, light, style, len(s.paints)).image


def hazard(s: Scene, camera: Camera, *lamps: Lamp) -> Array:
    return _finish(s, camera, HAZARD, "#f4f8f0", "#384648", "#142020", lamps)


def reward(s: Scene, camera: Camera, *lamps: Lamp) -> Array:
    return _finish(s, camera, REWARD, "#fff4dc", "#647c78", "#e4ecd0", lamps)


def verdure(at: Vec, reach: float = 1.2) -> Lamp:
    return Lamp(at, "#98ff58", 3, reach)


def wall(s: Scene, z: float, tint: str = "#4c5c64", wear: float = 1.4) -> None:
    """Shuttered concrete with its tie holes, centred on the z axis."""
    for row in range(-4, 5):
        for column in range(-4, 4):
            x, y = column * 1.9 + 0.6, row * 1.2 - 0.2
            s.rect(x, y, 1.9, 1.2, Paint(tint, wear=wear, ink=1.2), z)
            for hole in ((0.25, 0.25), (1.65, 0.25), (0.25, 0.95), (1.65, 0.95)):
                s.flat(circle(0.035, 8) + hole + (x, y), DARK, z - 0.005)


def bright_wall(s: Scene, z: float, tint: str = "#c4e0d8") -> None:
    wall(s, z, tint, 0.55)
    s.rect(-8, -1.0, 16, 0.26, station.TEAL, z - 0.01)


def floor(s: Scene, y: float, tint: str = "#566064") -> None:
    with s.at(y=y):
        station.ground(s, tint)


def tunnel(s: Scene, radius: float, tints: tuple[str, ...], rim: Paint = DARK) -> None:
    """The lit mouth of a ribbed tunnel in the local xy plane, for a subject to stand against."""
    with s.at(scale=radius):
        for i, tint in enumerate(tints):
            for size in (1 - 0.26 * i, 0.87 - 0.26 * i):
                s.flat(circle(size, 48), Paint(tint, glow=0.85, ink=0.7, wear=1.8), (size - 1.1) * 0.03)
        ring(s, 1, 0.045, rim)


def icicles(s: Scene, path: ArrayLike, count: int, length: float) -> None:
    """A crust of frost along a polyline, with spikes hanging from it."""
    p = np.asarray(path, float)
    for at in s.rng.uniform(0, len(p) - 1, count):
        top = p[int(at)] + (p[int(at) + 1] - p[int(at)]) * (at % 1)
        drop = length * (0.2 + 0.8 * s.rng.random() ** 2)
        s.tube([top, top - (0, drop, 0)], [0.03 * length + 0.06 * drop, 0.002], ICE, sides=5)
        s.ball(top, np.array((0.15, 0.06, 0.08)) * length, FROST, 4)


def snowflake(s: Scene, radius: float, frost: Paint = FROST) -> None:
    for turn in range(0, 360, 60):
        with s.at(roll=turn, scale=radius):
            s.tube([(0, 0, 0), (0, 1, 0)], [0.07, 0.03], frost, sides=4)
            for y, reach in ((0.4, 0.26), (0.68, 0.2)):
                for side in (-1, 1):
                    s.tube([(0, y, 0), (side * reach, y + reach * 0.7, 0)], [0.05, 0.025], frost, sides=4)


def label(s: Scene, w: float, h: float, stripe: Paint = station.CRIMSON) -> None:
    """Centred and facing -z, with a band of colour, a leaf and two lines of print."""
    s.rect(-w / 2, -h / 2, w, h, LABEL)
    s.rect(-w / 2, h * 0.22, w, h * 0.28, stripe, -0.003)
    sprig = np.array([(-0.42, -0.38), (-0.22, -0.3), (-0.14, 0.1), (-0.38, -0.06)]) * (w, h)
    s.flat(sprig, Paint("#489838", ink=0.6), -0.003)
    for y in (-0.07, -0.3):
        station.print_line(s, -0.05 * w, y * h, 0.48 * w, 0.08 * h)


def crate(s: Scene, shell: Paint, gape: float = 0, inside: Paint = QUICK) -> None:
    """A deposit box one unit wide, standing on the origin. `gape` lifts the lid to show the `inside`."""
    s.box((0, 0.29, 0), (0.94, 0.58, 0.7), shell)
    s.box((0, 0.62 + gape, 0), (1, 0.09, 0.77), shell)
    for x in (-0.38, 0.38):
        s.box((x, 0.29, -0.36), (0.05, 0.56, 0.03), shell)
    with s.at(0, 0.3, -0.356):
        s.rect(-0.19, -0.12, 0.38, 0.24, LABEL)
        s.rect(-0.19, 0.04, 0.38, 0.08, CRATES[s.rng.integers(3, 7)], -0.004)
        s.line([(-0.13, -0.04, -0.004), (0.13, -0.04, -0.004)])
    if gape:
        s.box((0, 0.58 + gape / 2, 0), (0.88, gape, 0.64), inside)


def rack(s: Scene, bays: int, levels: int, stocked: float = 0.9) -> None:
    """Steel shelving centred on x and standing on y = 0, in bays 2.3 wide and levels 1 high."""
    half = bays * 1.15
    for x in np.linspace(-half, half, bays + 1):
        for z in (-0.42, 0.42):
            s.box((x, levels / 2 + 0.1, z), (0.1, levels + 0.2, 0.1), UPRIGHT)
        for level in range(levels):
            s.tube([(x, level + 0.1, -0.42), (x, level + 1.1, 0.42)], 0.02, ZINC, sides=4)
    for level in range(levels + 1):
        s.box((0, level + 0.08, 0), (2 * half, 0.1, 0.86), BEAM)
        for x in np.linspace(0.6 - half, half - 0.6, 2 * bays):
            if level < levels and s.rng.random() < stocked:
                with s.at(x, level + 0.13, s.rng.normal(0, 0.03), yaw=s.rng.normal(0, 3)):
                    crate(s, CRATES[s.rng.integers(len(CRATES))])


def packet(s: Scene, torn: float = 0) -> None:
    """A crimped foil pouch, 1 by 1.4 and centred. `torn` parts its top into two ragged lips."""
    u, v = np.meshgrid(np.linspace(-1, 1, 25), np.linspace(-1, 1, 21), indexing="ij")
    puff = (1 - (u / 0.85) ** 4).clip(0) * (1 - (v / 0.88) ** 4).clip(0)
    rip = torn * u.clip(0) ** 3 * (1 - v**2)
    depth = 0.12 * puff * (1 + 0.14 * np.sin(9 * u + 7 * v * u) * abs(v)) + 0.004 + rip * 0.25
    for side in (-1, 1):
        y = u * 0.7 + rip * (0.05 * (-1) ** np.arange(21) + 0.14 * side - 0.1)
        s.surface(np.stack([v * 0.5, y, side * depth], -1), FOIL)
    for x in np.linspace(-0.47, 0.47, 17):
        s.line([(x, -0.69, -0.012), (x, -0.6, -0.012)], 0.8)
    with s.at(0, -0.1, -0.135):
        label(s, 0.58, 0.44)


def seeds(s: Scene, points: Array, size: float, husk: Paint = GRAIN) -> None:
    for point in points:
        with s.at(*point, roll=s.rng.uniform(0, 180), yaw=s.rng.normal(0, 30)):
            s.ball((0, 0, 0), (size * 0.58, size, size * 0.5), husk, 5)


def keeper(s: Scene, pose: figure.Pose = figure.STAND, tint: str = "#d84830") -> None:
    """One of the staff, facing +z, in a parka with a fur hood."""
    cloth = Paint(tint, wear=0.7)
    figure.person(s, pose, cloth, CRATES[1], "#c09878", cap=True)
    with s.at(0, pose.hip, 0, pitch=pose.lean):
        drape(
            s,
            [(0.58, 0, 0.1, 0.09), (0.48, 0, 0.23, 0.16), (0.1, 0, 0.22, 0.17), (-0.28, 0, 0.26, 0.2)],
            cloth,
            7,
            0.05,
        )
        s.ball((0, 0.7, -0.02), (0.145, 0.17, 0.15), cloth)
        with s.at(0, 0.7, 0.1):
            s.ball((0, 0, 0), (0.1, 0.11, 0.045), SKIN, 6)
            for x, y in circle(0.125, 16):
                s.ball((x, y, 0.01), s.rng.uniform(0.032, 0.045), Paint("#f0e4cc", ink=0.4), 5)


def door(s: Scene, steel: Paint = ZINC) -> None:
    """A cold-store door with strap hinges and a wheel, 2 by 2.8 and centred."""
    s.box((0, 0, 0.05), (2, 2.8, 0.2), steel, 0.15)
    s.box((0, 0, -0.06), (1.6, 2.4, 0.05), steel, 0.1)
    for y in (-0.85, 0.85):
        s.box((-0.65, y, -0.11), (0.9, 0.2, 0.08), CRATES[1], 0.05)
        s.tube([(-1.05, y - 0.22, -0.12), (-1.05, y + 0.22, -0.12)], 0.08, CRATES[1])
    for y in np.linspace(-1.2, 1.2, 9):
        for x in (-0.9, 0.9):
            s.ball((x, y, -0.06), 0.035, CRATES[1], 5)
    with s.at(0.1, 0, -0.28):
        ring(s, 0.5, 0.06, station.CRIMSON)
        s.ball((0, 0, 0), 0.12, steel)
        for x, y in circle(0.5, 5):
            s.tube([(0, 0, 0.05), (x, y, 0)], 0.04, station.CRIMSON, sides=6)


def heap(s: Scene, radius: float, height: float, paint: Paint, count: int) -> Array:
    """A mound that stands on the origin. Returns points on its near side, for whatever lies on it."""
    profile = np.array([(1, 0), (0.75, 0.36), (0.45, 0.78), (0.2, 0.96), (0, 1)]) * (radius, height)
    lathe(s, profile, paint, smooth=True)
    r, a = radius * np.sqrt(s.rng.random(count)), s.rng.uniform(np.pi - 0.4, 2 * np.pi + 0.4, count)
    return np.column_stack([r * np.cos(a), np.interp(r, *profile[::-1].T), r * np.sin(a)])


def earth(s: Scene, radius: float, height: float) -> Array:
    """A `heap` of crumbling soil."""
    points = heap(s, radius, height, SOIL, 160)
    for x, y, z in points:
        wayside.rock(s, x, y, z, s.rng.uniform(0.04, 0.12), SOIL)
    return points


def drop(s: Scene, at: ArrayLike, size: float) -> None:
    """A falling drop of water."""
    with s.at(*np.asarray(at), scale=size):
        lathe(s, [(0, -1), (0.75, -0.65), (0.95, 0), (0.5, 1), (0, 2.1)], WATER, smooth=True, sides=14)


def pool(s: Scene, tint: str, rings: Sequence[tuple[float, float, float]]) -> None:
    """Standing water at y = 0, with ripples of the given (x, z, radius)."""
    with s.at(pitch=90):
        s.rect(-20, -10, 40, 40, Paint(tint, glow=0.3, mirror=0.55, ink=0, wear=0.6, hatch=0.4))
    for x, z, radius in rings:
        with s.at(x, 0, z, pitch=90):
            for share in (0.55, 0.78, 1):
                ring(s, radius * share, 0.012, replace(FROST, ink=0.1))


def down(s: Scene, points: Array, length: float, paint: Paint) -> None:
    """A soft tuft of frost or mould at each point."""
    soft = replace(paint, ink=0, hatch=0.2)
    for point in points:
        s.ball(point, length * 0.55, soft, 4)
        for ray in unit(s.rng.normal((0, 0.2, -0.3), 1, (9, 3))):
            s.tube([point, point + ray * length * 1.4], [length * 0.16, 0.002], soft, sides=3)


def shelves(s: Scene, y: float, z: float) -> None:
    """Stocked shelving, in shadow, that fills the background from the height `y`."""
    wall(s, z + 0.6, "#283034")
    with s.at(0, y, z):
        rack(s, 3, 5)
