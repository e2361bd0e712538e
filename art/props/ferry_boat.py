"""The ferry and what she carries. She is 28 metres long, afloat on y = 0, with her bow at +x."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, spline
from art.paintkit.shapes import lathe, ring, rounded, slab
from art.props import ferry_gear as gear
from art.props.ferry_gear import NAVY, ORANGE, RED, TEAK, UNLIT, WHITE, YELLOW
from art.props.station import AMBER, PANE, SIGNAL, SOOT, STEEL

DECK, UPPER, BRIDGE = 2.0, 5.0, 7.5  # heights of the three decks


def _road_wheels(s: Scene, xs: tuple[float, ...], half: float, radius: float) -> None:
    for x in xs:
        for z in (-half, half):
            with s.at(x, radius, z):
                ring(s, radius * 0.68, radius * 0.34, SOOT)
                s.ball((0, 0, 0), (radius * 0.45, radius * 0.45, radius * 0.3), STEEL, 6)


def car(s: Scene, body: Paint) -> None:
    """Heading +x."""
    slab(s, rounded(3.8, 0.7, 0.28) + (0, 0.65), -0.8, 0.8, body)
    s.prism([(-1.45, 1), (0.95, 1), (0.45, 1.6), (-1.05, 1.6)], -0.72, 0.72, body)
    s.prism([(-1.2, 1.05), (-0.3, 1.05), (-0.3, 1.5), (-0.95, 1.5)], -0.74, 0.74, UNLIT)
    s.prism([(-0.2, 1.05), (0.95, 1.05), (0.55, 1.52), (-0.2, 1.52)], -0.74, 0.74, UNLIT)
    _road_wheels(s, (-1.15, 1.2), 0.78, 0.36)


def lorry(s: Scene, lamps: Paint) -> None:
    """Six metres long, heading +x, with a sheeted load."""
    s.box((-0.2, 0.75, 0), (5.8, 0.25, 1.6), SOOT)
    s.box((-1.2, 1.25, 0), (3.8, 0.7, 2.2), TEAK)
    with s.at(-1.2, 2.3, 0, yaw=90):
        slab(s, rounded(2.2, 1.7, 0.45), -1.85, 1.85, Paint("#a8ac98", wear=1.6))
        for z in (-1.3, -0.4, 0.5, 1.4):
            s.tube(np.insert(rounded(2.26, 1.76, 0.45)[[*range(20), 0]], 2, z, 1), 0.03, SOOT, rows=21, sides=4)
    s.prism([(0.8, 0.8), (2.1, 0.8), (2.1, 1.8), (1.9, 2.6), (0.8, 2.65)], -1, 1, RED)
    s.prism([(1.05, 1.8), (1.95, 1.8), (1.8, 2.42), (1.05, 2.42)], -1.02, 1.02, UNLIT)
    s.box((3.15, 0.65, 0), (0.14, 0.18, 2.2), STEEL)
    with s.at(2, 1.3, 0, yaw=90):
        slab(s, rounded(1.2, 1, 0.28), 0, 1, RED)
        slab(s, rounded(0.85, 0.8, 0.2), 1, 1.04, SOOT)
        for x in np.linspace(-0.3, 0.3, 5):
            s.box((x, 0, 1.06), (0.05, 0.7, 0.03), STEEL)
    for side in (-1, 1):
        s.prism([(2.09, 1.9), (2.11, 1.9), (1.96, 2.48), (1.94, 2.48)], side * 0.05, side * 0.88, UNLIT)
        s.ball((2.35, 0.92, side * 0.88), (0.72, 0.34, 0.28), RED)
        s.ball((2.88, 1.3, side * 0.82), 0.21, STEEL, 7)
        s.ball((2.98, 1.3, side * 0.82), (0.16, 0.19, 0.19), lamps, 7)
    _road_wheels(s, (-2.1, 2.3), 0.92, 0.52)


def _house(s: Scene, x: float, floor: float, size: tuple[float, float, float], glass: Paint, aboard: bool) -> None:
    """A deckhouse centred on `x`, glazed all round, under an overhanging roof."""
    length, height, beam = size
    s.box((x, floor + height / 2, 0), size, WHITE)
    s.box((x, floor + height, 0), (length + 0.9, 0.2, beam + 0.9), NAVY)
    for yaw, run, out in ((0, length, beam), (180, length, beam), (90, beam, length), (270, beam, length)):
        with s.at(x, floor + height - 1.05, 0, yaw=yaw), s.at(z=-out / 2):
            s.box((0, -0.78, 0), (run, 0.09, 0.08), TEAK)
            count = round(run / 1.35)
            for at in (np.arange(count) + 0.5) * run / count - run / 2:
                s.flat(rounded(1.12, 1.22, 0.2) + (at, 0), TEAK, -0.02)
                s.flat(rounded(0.94, 1.04, 0.16) + (at, 0), glass, -0.04)
                if aboard and s.rng.random() < 0.4:
                    s.ball((at + 0.1, -0.02, -0.06), (0.14, 0.17, 0.02), SOOT, 6)
                    s.ball((at + 0.1, -0.38, -0.06), (0.3, 0.2, 0.02), SOOT, 6)


def _festoon(s: Scene, start: Array, end: Array, bulbs: int, light: Paint) -> None:
    wire = spline([start, (start + end) / 2 - (0, 0.7, 0), end], bulbs)
    s.line(wire, 0.8)
    for point in wire[1:-1]:
        s.ball(point - (0, 0.12, 0), 0.1, light, 5)


def _ramp(s: Scene) -> None:
    """The bow ramp, hauled up under its gantry."""
    with s.at(12.6, DECK + 0.6, 0, roll=-28):
        s.box((0, 1.7, 0), (0.2, 3.8, 3.6), Paint("#687484", wear=1.6))
        for z in np.linspace(-1.7, 1.7, 5):
            s.box((0.18, 1.7, z), (0.2, 3.8, 0.12), NAVY)
        s.box((0, 3.6, 0), (0.5, 0.25, 3.7), YELLOW)
    for z in (-2.2, 2.2):
        s.box((10.6, DECK + 2.6, z), (0.32, 5.2, 0.32), WHITE)
        s.tube([(10.6, DECK + 5, z), (14.2, DECK + 3.7, z * 0.8)], 0.04, SOOT, sides=4)
    s.box((10.6, DECK + 5.1, 0), (0.4, 0.45, 5), WHITE)


def _boat_deck(s: Scene) -> None:
    for side in (-1, 1):
        with s.at(scale=(1, 1, side)):
            gear.railing(s, [(-11.3, UPPER, -3.4), (2.3, UPPER, -3.4)], 13)
            gear.railing(s, [(-4, BRIDGE, -2.5), (1.8, BRIDGE, -2.5)], 6)
            for x in (-3.6, 1.2):
                with s.at(x, UPPER + 0.52, -3.52, scale=0.45):
                    gear.lifebuoy(s)
            with s.at(-8.6, UPPER + 1.1, -3.1):
                gear.hull(s, 4.2, 1.4, ((0.45, ORANGE), (0.7, ORANGE)), 0.2)
            for x in (-10.1, -7.1):
                davit = np.array([(0, 0, -2), (0, 2.1, -2.1), (0, 2.7, -2.7), (0, 2.4, -3.2)]) + (x, UPPER, 0)
                s.tube(davit, 0.07, WHITE, sides=6)
                s.line([davit[-1], davit[-1] - (0, 0.7, 0)])
    for x in (-11.3, 2.3):
        gear.railing(s, [(x, UPPER, -3.4), (x, UPPER, 3.4)], 7)
    with s.at(-5.6, UPPER, 0, roll=5, scale=(1.25, 1, 1)):
        for low, high, paint in ((0, 4.7, RED), (4.7, 5.6, SOOT)):
            lathe(s, [(1, low), (1, high)], paint, sides=20)
        s.tube([(1.1, 0, -0.4), (1.1, 5.2, -0.4)], 0.07, STEEL, sides=5)


def ferry(s: Scene, glass: Paint = PANE, bulbs: Paint = AMBER, aboard: bool = True) -> None:
    edge = gear.hull(s, 28, 8, ((0.35, RED), (DECK, NAVY), (DECK + 0.65, WHITE)), 0.6)
    for side in (-1, 1):
        for x, _, z in edge[19:45:3]:
            with s.at(x, 1.25, side * (z * 0.93 - 0.14)):
                ring(s, 0.33, 0.14, SOOT)
            s.line([(x, 1.6, side * (z - 0.05)), (x, DECK + 0.7, side * (z - 0.08))])
        s.ball((1.7, BRIDGE + 0.5, side * 2.6), 0.2, SIGNAL if side > 0 else Paint("#40e0a0", glow=1.2), 6)
    _house(s, -4.5, DECK, (13, 3, 6.2), glass, aboard)
    _house(s, -1.1, UPPER, (5, 2.5, 4.2), glass, aboard)
    _house(s, -0.2, BRIDGE, (2.8, 2.1, 3.6), glass, False)
    _boat_deck(s)
    _ramp(s)
    top = np.array((-0.8, 13, 0))
    s.tube([(-0.8, BRIDGE + 2, 0), top + (0, 0.6, 0)], [0.12, 0.06], WHITE, sides=6)
    s.tube([top - (0, 1.2, 1.5), top - (0, 1.2, -1.5)], 0.05, WHITE, sides=5)
    s.ball(top + (0, 0.7, 0), 0.24, bulbs, 6)
    s.tube([(-13.4, DECK, 0), (-14, 7, 0)], 0.06, WHITE, sides=5)
    _festoon(s, top, np.array((10.6, DECK + 5.4, 0)), 14, bulbs)
    _festoon(s, top, np.array((-14, 7, 0)), 15, bulbs)
    if aboard:
        for x, z, tint in ((4.2, -2.2, "#58a8a0"), (8.3, -1.4, "#e8d8b0")):
            with s.at(x, DECK + 0.45, z):
                car(s, Paint(tint, shine=0.5))
        with s.at(5.6, DECK + 0.3, 1.3):
            lorry(s, UNLIT)
