"""Transit Authority's palette and fittings, and the two finishes that tell a hazard from a reward."""

import numpy as np
from numpy.typing import ArrayLike

from art.paintkit import figure
from art.paintkit.camera import Camera, Vec
from art.paintkit.finish import Style, paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, unit
from art.paintkit.scene import Paint, Scene, spline
from art.paintkit.shapes import circle, lathe, ring, rounded, slab, stroke
from art.props.answers_things import drape

IRON = Paint("#46525a", shine=0.25)
SOOT = Paint("#1c2024", wear=0.4)
STEEL = Paint("#c4ccd0", shine=0.7, wear=0.6)
CREAM = Paint("#f4e6c0", wear=0.9)
BRASS = Paint("#f0b848", shine=0.6, wear=0.8)
WOOD = Paint("#98623a", wear=1.4)
CRIMSON = Paint("#c42030", shine=0.2)
TEAL = Paint("#38a8a0")
PRINT = Paint("#302a28", ink=0, wear=0.4)
AMBER = Paint("#ffb440", glow=1.1, ink=0.5, core="#fff0c0")
PANE = Paint("#ffc460", glow=0.95, ink=0.6, wear=1.4)
SIGNAL = Paint("#d8101c", glow=1, ink=0.5, wear=0.7)
CLEAR = Paint("#30d0c0", glow=0.8, ink=0.6, wear=0.7)
STEAM = Paint("#f0ece4", glow=0.2, ink=0.15, hatch=0.7, wear=0.8)
DUSK = ("#c05820", "#e88c2c", "#ffc058")
ALARM = ("#60101c", "#a01824", "#e84830")
VIOLET = ("#40286c", "#7850c0", "#c4a0f8")
DAY = ("#58b4ac", "#a4d8c0", "#f8ecb8")
HAZARD = Style(line=2.3, shadow="#c8d2e0", vignette=0.45, bloom=0.55, chroma=0.95)
REWARD = Style(line=2.3, shadow="#c4e0e4", vignette=0.22, bloom=0.4, paper="#f7ebd2", hatch=0.85, chroma=0.95)


def facing(x: float, y: float, roll: float = 0) -> Camera:
    """Looks at the origin from the given offset; the frame spans about -1.7 to 1.7."""
    return Camera((x, y, -4.8), (0, 0, 0), 39, roll)


def _key(camera: Camera, colour: str, power: float, reach: float) -> tuple[Lamp, float]:
    """A lamp above the eye's left shoulder, and the eye's distance from its subject, which sets the scale."""
    back = np.subtract(camera.eye, camera.target)
    distance = float(np.linalg.norm(back))
    x, y, z = camera.target + back * 0.62 + np.array((-0.3, 0.45, 0)) * distance
    return Lamp((x, y, z), colour, power, reach * distance, camera.target, 110), distance


def hazard(s: Scene, camera: Camera, *lamps: Lamp, fog: str = "#18202a", sky: Array | None = None) -> Array:
    key, far = _key(camera, "#ffe8c8", 3, 0.72)
    light = Lighting((key, *lamps), "#303842", fog, (far * 1.4, far * 7), far / 16, 1.22, sky)
    return paint(s, camera, light, HAZARD, len(s.paints)).image


def reward(s: Scene, camera: Camera, sky: Array | None = None) -> Array:
    key, far = _key(camera, "#fff4dc", 2.8, 0.95)
    light = Lighting((key,), "#586c70", "#e8e4c4", (far * 1.5, far * 8), far / 16, 1.1, sky)
    return paint(s, camera, light, REWARD, len(s.paints)).image


def warning(at: Vec, reach: float = 1) -> Lamp:
    return Lamp(at, "#ff3040", 3, reach)


def warmth(at: Vec, reach: float = 1.4) -> Lamp:
    return Lamp(at, "#ffb050", 3, reach)


def tiles(s: Scene, z: float, tint: str = "#54605c", band: Paint = CRIMSON, dado: int = -3) -> None:
    """A wall of glazed bricks centred on the z axis, with one coloured course."""
    for row in range(-10, 10):
        for column in range(-6, 6):
            glaze = band if row == dado else Paint(tint, ink=0.8, shine=0.2)
            s.rect(column * 0.7 + row % 2 * 0.35, row * 0.35, 0.7, 0.35, glaze, z)


def bright_tiles(s: Scene, z: float) -> None:
    tiles(s, z, "#e0dcc0", TEAL)


def paving(s: Scene, y: float = 0, size: float = 0.9, tints: tuple[str, str] = ("#8c8878", "#4c5254")) -> None:
    with s.at(y=y, pitch=90), s.at(roll=45):
        for i in range(-7, 8):
            for j in range(-7, 8):
                s.rect(i * size, j * size, size, size, Paint(tints[(i + j) % 2], ink=0.7))


def ground(s: Scene, tint: str = "#585450") -> None:
    with s.at(y=-0.01, pitch=90):
        s.rect(-90, -30, 180, 160, Paint(tint, wear=2, ink=0))


def rose(s: Scene, radius: float, tints: tuple[str, ...] = DUSK, bars: Paint = SOOT, spokes: int = 16) -> None:
    """A round window in the local xy plane, lit from behind, for a subject to stand against."""
    with s.at(scale=radius):
        for i, tint in enumerate(tints):
            s.flat(circle(1 - 0.22 * i, 48), Paint(tint, glow=0.85, ink=0.3, wear=1.8), -0.004 * (i + 1))
        ring(s, 1, 0.04, bars)
        with s.at(z=-0.015):
            ring(s, 0.78, 0.011, bars)
        for x, y in circle(1, spokes):
            s.tube([(x * 0.56, y * 0.56, -0.015), (x, y, -0.015)], 0.009, bars, sides=5)


def arch(w: float, h: float) -> Array:
    """The outline of a round-headed opening that stands on the origin."""
    return np.vstack([(w / 2, 0), circle(w / 2, 17, 0, 180) + (0, h - w / 2), (-w / 2, 0)])


def girder(s: Scene, start: Vec, end: Vec, depth: float, bays: int, iron: Paint = IRON) -> None:
    """Two chords, `depth` apart in height, with crossed bracing."""
    low = np.linspace(start, end, bays + 1)
    truss(s, low, low + (0, depth, 0), depth * 0.09, iron)


def truss(s: Scene, low: Array, high: Array, gauge: float, iron: Paint = IRON) -> None:
    for chord in (low, high):
        s.tube(chord, gauge, iron, rows=len(chord), sides=4)
    for i in range(len(low) - 1):
        for a, b in ((low[i], high[i + 1]), (high[i], low[i + 1])):
            s.tube([a, b], gauge * 0.45, iron, sides=4)


def column(s: Scene, height: float, iron: Paint = IRON) -> None:
    foot = [(0.42, 0), (0.42, 0.5), (0.3, 0.62), (0.3, 1.3), (0.22, 1.45)]
    lathe(s, [*foot, (0.17, height - 0.7), (0.24, height - 0.62), (0.2, height - 0.5), (0.45, height)], iron, sides=14)
    lathe(s, [(0.31, 0.8), (0.31, 1.1)], CRIMSON, sides=14)


def lamp_post(s: Scene, height: float = 3.6, light: Paint = AMBER) -> None:
    """Two globes on scrolled arms."""
    lathe(s, [(0.2, 0), (0.18, 0.4), (0.09, 0.6), (0.05, height), (0, height + 0.3)], SOOT, sides=10)
    for side in (-1, 1):
        bend = [(0, -0.5, 0), (side * 0.2, -0.05, 0), (side * 0.5, 0.02, 0), (side * 0.58, -0.2, 0)]
        s.tube(np.array(bend) + (0, height, 0), 0.028, SOOT, sides=5)
        s.ball((side * 0.58, height - 0.42, 0), 0.21, light)
        s.ball((side * 0.58, height - 0.24, 0), (0.17, 0.06, 0.17), SOOT, 6)


def clock(s: Scene, hour: float, minute: float, face: Paint = PANE, case: Paint = IRON) -> None:
    """Radius 1, facing -z."""
    slab(s, circle(1.08, 40), 0.01, 0.35, case)
    s.flat(circle(1, 40), face)
    ring(s, 1.02, 0.075, BRASS)
    with s.at(z=-0.005):
        ring(s, 0.66, 0.006, PRINT)
    for tick, ray in enumerate(circle(1, 12)):
        stroke(s, [ray * 0.72, ray * 0.89], 0.04 if tick % 3 else 0.09, PRINT, -0.012)
    for turn, length, width in ((hour * 30, 0.52, 0.075), (minute * 6, 0.84, 0.052)):
        with s.at(roll=-turn):
            s.prism([(0, -0.2), (width, 0), (0, length), (-width, 0)], -0.06, -0.03, SOOT)
    s.ball((0, 0, -0.06), 0.07, BRASS, 6)


def flap(s: Scene, mark: Paint | None) -> None:
    """One leaf of a departures board, a unit high and centred, with a made-up letter."""
    s.box((0, 0, 0), (0.72, 0.92, 0.06), SOOT)
    bars = [(-0.22, 0.24, 0.44, 0.1), (-0.22, -0.34, 0.44, 0.1), (-0.22, -0.34, 0.11, 0.68), (0.11, 0, 0.11, 0.34)]
    bars += [(-0.05, -0.34, 0.11, 0.34), (-0.22, 0.04, 0.3, 0.1)]
    if mark:
        for x, y, w, h in s.rng.permutation(bars)[:3]:
            s.rect(x, y, w, h, mark, -0.04)


def departures(s: Scene, columns: int, tints: tuple[str, ...], case: Paint = IRON) -> None:
    """A centred board with a row, one unit high, for each tint."""
    w, h = columns * 0.8, len(tints)
    s.box((0, 0, 0.25), (w + 0.7, h + 0.7, 0.4), case, 0.2)
    s.box((0, h / 2 + 0.45, 0.2), (w + 1.1, 0.25, 0.6), BRASS)
    for row, tint in enumerate(tints):
        gap = s.rng.integers(columns // 2, columns - 1)
        for at in range(columns):
            with s.at(0.8 * at - w / 2 + 0.4, h / 2 - 0.5 - row):
                flap(s, None if at == gap else Paint(tint, glow=1, ink=0, wear=0.3))


def ticket(s: Scene, card: Paint = CREAM, stripe: Paint = CRIMSON) -> None:
    """Two units by one, centred and facing -z."""
    slab(s, rounded(2, 1.05, 0.08), 0, 0.03, card)
    s.rect(-1, -0.14, 2, 0.28, stripe, -0.004)
    s.line([(0.55, -0.52, -0.01), (0.55, 0.52, -0.01)], 1.2)
    for y in (0.28, -0.36):
        print_line(s, -0.85, y, 1.25, 0.09)
    s.flat(circle(0.1, 14) + (0.78, 0.32), PRINT, -0.006)


def print_line(s: Scene, x: float, y: float, length: float, height: float) -> None:
    """Dashes that stand for words."""
    end = x + length
    while x < end - height:
        word = min(s.rng.uniform(1.5, 4) * height, end - x)
        s.rect(x, y, word, height, PRINT, -0.006)
        x += word + height * 0.7


def arrow(s: Scene, path: ArrayLike, width: float, light: Paint = SIGNAL) -> None:
    """A flat band along a curve that lies roughly across the view, with a head at its end."""
    points = spline(path, 60)
    along = unit(np.gradient(points, axis=0))
    across = unit(np.cross(along, (0, 0, 1))) * width / 2
    s.surface(np.stack([points - across, points + across], 1), light)
    for edge in (points - across, points + across):
        s.line(edge - (0, 0, 0.004), 1.2)
    head = [points[-1] - across[-1] * 2.4, points[-1] + along[-1] * width * 1.9, points[-1] + across[-1] * 2.4]
    s.prism(np.array(head)[:, :2], points[-1, 2] - 0.01, points[-1, 2], light)


def no_entry(s: Scene) -> None:
    """A lit roundel of radius 1."""
    slab(s, circle(1, 32), 0, 0.1, SIGNAL)
    ring(s, 1, 0.07, CREAM)
    s.box((0, 0, -0.02), (1.4, 0.36, 0.04), Paint("#fff0d0", glow=0.8))


def commuter(s: Scene, tint: str = "#20242a", pose: figure.Pose = figure.STAND) -> None:
    """In a bowler and an overcoat, facing +z. The wide hat and the ragged hem are the Walker's alone."""
    cloth = Paint(tint, wear=0.6)
    figure.person(s, pose, cloth, SOOT, "#80604c", cap=True)
    drape(s, [(1.5, 0, 0.1, 0.08), (1.42, 0, 0.21, 0.14), (1.05, 0, 0.2, 0.15), (0.55, 0, 0.25, 0.19)], cloth, 7, 0.06)
    s.ball((0, 1.72, 0.02), (0.14, 0.014, 0.155), cloth, 7)
    s.ball((0, 1.74, 0.02), (0.102, 0.115, 0.115), cloth, 7)


def bench(s: Scene) -> None:
    """Two metres long, facing -z."""
    for y, z in ((0.45, -0.2), (0.45, -0.05), (0.45, 0.1)):
        s.box((0, y, z), (2, 0.05, 0.13), WOOD)
    for y in (0.62, 0.78, 0.94):
        s.box((0, y, 0.2), (2, 0.12, 0.04), WOOD)
    for x in (-0.92, 0.92):
        s.tube([(x, 0, -0.3), (x, 0.4, -0.22), (x, 0.66, -0.26), (x, 0.7, 0.2)], 0.035, SOOT, sides=6)
        s.tube([(x, 0, 0.32), (x, 0.45, 0.22), (x, 1.05, 0.25)], 0.035, SOOT, sides=6)
