"""The glass-roofed train shed that Transit Authority's backdrop and overlay share."""

import numpy as np

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.finish import Style
from art.paintkit.light import Lamp
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring
from art.props import belongings, railway, station, wayside
from art.props.station import CREAM, IRON, SOOT, STEAM

SEED = 31
CAMERA = Camera((0.6, 2.5, 0), (0, 4.3, 16), 58)
STYLE = Style(
    (1536, 1024), px=1.5, border=14, line=1.7, vignette=0.28, bloom=0.55, paper="#f3e6cc",
    chroma=0.88, hatch=0.8, grit=0.7, brush=7, shadow="#ccd4e0",
)  # fmt: skip
HALF, SPRING, RISE, END = 11.0, 5.5, 8.0, 52.0
RIBS = (11.0, 16.5, 22.0, 28.0, 34.0, 40.0, 46.0, END)
POSTS = ((-3.3, 10.5), (3.5, 10.5), (-3.3, 20), (3.5, 20), (-3.3, 31), (3.5, 31))
GLASS = ("#7c9cb4", "#90acbc", "#6c8ca8", "#a8bcc0", "#c8c8b4")
CROWD = (
    (-1.7, 9.5, 10, "#6c4830"), (1.9, 12.5, -15, "#38505c"), (-0.4, 16, 170, "#802838"), (0.5, 16.6, 190, "#3c4044"),
    (-2.3, 19, 60, "#a08860"), (2.2, 23, 0, "#584050"), (-1, 27, 0, "#304038"), (0.9, 33, 180, "#503828"),
)  # fmt: skip


def _vault(points: int, inset: float, z: float) -> np.ndarray:
    return np.insert(circle(1, points, 0, 180) * (HALF - inset, RISE - inset) + (0, SPRING), 2, z, 1)


def _roof(s: Scene, glow: float) -> None:
    depths = np.linspace(5.5, END, 18)
    for near, far in zip(depths, depths[1:], strict=False):
        a, b = _vault(25, 0, near), _vault(25, 0, far)
        for i in range(24):
            pane = Paint(GLASS[s.rng.integers(len(GLASS) - (near < 22))], glow=glow, ink=0.5, wear=0.8)
            s.surface(np.array([[a[i], a[i + 1]], [b[i], b[i + 1]]]), pane)
        s.line(_vault(25, 0.05, near), 0.9)
    for start, end in zip(_vault(25, 0.08, 5.5), _vault(25, 0.08, END), strict=True):
        s.tube([start, end], 0.045, IRON, sides=4)
    for z in RIBS:
        station.truss(s, _vault(29, 1.05, z), _vault(29, 0.15, z), 0.12)
        for side in (-1, 1):
            with s.at(side * (HALF - 0.6), 0, z, scale=(1.4, 1, 1.4)):
                station.column(s, SPRING)


def _walls(s: Scene, glow: float) -> None:
    for side in (-1, 1):
        s.box((side * (HALF + 0.3), 2.5, END / 2), (0.4, 6.2, END), CREAM)
        s.box((side * HALF, SPRING, END / 2), (0.6, 0.35, END), station.CRIMSON)
        for z in np.arange(8.2, END, 2.85):
            with s.at(side * (HALF + 0.05), 1.6, z, yaw=90 * side):
                s.flat(station.arch(1.5, 3.3), Paint("#f0b858", glow=glow * 0.8))
                s.line([(0, 0, -0.02), (0, 3.3, -0.02)])
    with s.at(z=END + 0.3):
        s.rect(-13, -1, 26, 16, Paint("#f8d898", glow=glow, ink=0, wear=0.5))
        for x, y in circle(1, 19, 0, 180):
            s.tube([(x * 2.5, SPRING + y * 2.5, -0.2), (x * 12, SPRING + y * 12, -0.2)], 0.08, IRON, sides=4)
        with s.at(0, SPRING, -0.2):
            for radius in (2.5, 5, 7.5):
                ring(s, radius, 0.11, IRON, 0, 180)
        station.girder(s, (-HALF, SPRING - 0.9, -0.3), (HALF, SPRING - 0.9, -0.3), 0.9, 22)


def _platform(s: Scene) -> None:
    with s.at(y=-0.9):
        station.ground(s, "#484440")
    with s.at(pitch=90):
        for i in range(-3, 4):
            for j in range(2, 42):
                tint = "#e0d4b4" if abs(i) == 3 else ("#c0b498", "#a49c8c")[(i + j) % 2]
                s.rect(i * 1.2 - 0.6, j * 1.2, 1.2, 1.2, Paint(tint, mirror=0.45, ink=0.7))
        for x in (-3.75, 3.65):
            s.rect(x, 2, 0.12, 48, Paint("#e8b040"), -0.005)
    for x, z, livery in ((-5.7, 11.5, station.CRIMSON), (5.7, 13.5, Paint("#2c6864", shine=0.2))):
        with s.at(x, -0.9, 0):
            railway.track(s, [(0, 0, 3), (0, 0, END)], 60)
            with s.at(z=z, scale=1.15):
                railway.train(s, 4, livery)
        wayside.puffs(s, [(x, 3.7, z + 1), (x * 1.1, 4.9, z + 2), (x * 1.3, 5.8, z + 4)], [0.18, 0.4, 0.6], STEAM, 70)


def build(glow: float, rows: tuple[str, ...]) -> Scene:
    """`glow` is the daylight in the glass, and `rows` the tints of the departures board."""
    s = Scene(SEED)
    _roof(s, glow)
    _walls(s, glow)
    _platform(s)
    with s.at(0, 6.3, 17, scale=0.4):
        station.departures(s, 18, rows)
    with s.at(0, 8.6, 17, scale=1.05):
        station.clock(s, 4, 0, Paint("#fff0c8", glow=0.9))
    for x in (-2.6, 2.6):
        s.tube([(x, 7.2, 17.1), (x, 13, 17.1)], 0.035, SOOT, sides=4)
    for x, z in POSTS:
        with s.at(x, 0, z):
            station.lamp_post(s, 4.5)
    for x, z, yaw, tint in CROWD:
        with s.at(x, 0, z, yaw=yaw):
            station.commuter(s, tint, figure.WALK if z > 12 else figure.STAND)
    for x, z, size, tint in ((-2.3, 9.2, (0.8, 0.55, 0.3), "#b87840"), (2.9, 8, (1.1, 0.7, 0.6), "#8c3838")):
        with s.at(x, 0, z, yaw=20):
            belongings.case(s, *size, Paint(tint))
    wayside.birds(s, (4.5, 8.3, 15), 1.2, 6, 0.5)
    return s


def lamplight(power: float) -> tuple[Lamp, ...]:
    return tuple(Lamp((x, 3.6, z - 0.5), "#ffc070", power, 3) for x, z in POSTS)
