"""Inset: a crowbar bursts the hasp off a plank door, and light gets through."""

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import traveller, wayside
from art.props.wayside import IRON, STONE

CAMERA = Camera((0.5, 0.1, -4.2), (0, 0, 0), 39)
ENAMEL = Paint("#2cb0ac", shine=0.8, wear=2, ink=1.5, glow=0.12)
STEEL = Paint("#d0d4d0", shine=1, ink=1.4)


def crowbar(s: Scene) -> None:
    """Along x, with the hook at -x."""
    s.tube([(-0.75, 0, 0), (1.5, 0, 0)], 0.07, ENAMEL, sides=6)
    hook = [(-0.7, 0, 0), (-0.92, 0.01, 0), (-1.1, 0.13, 0), (-1.13, 0.34, 0), (-1.0, 0.5, 0)]
    s.tube(hook, 0.07, ENAMEL, sides=8)
    for z in (-0.035, 0.035):
        s.tube([(-1.03, 0.48, z), (-0.88, 0.57, z), (-0.68, 0.6 + z * 1.6, z)], [0.06, 0.048, 0.008], STEEL, sides=6)
    s.prism([(1.45, -0.07), (1.85, 0.02), (1.85, 0.1), (1.45, 0.07)], -0.05, 0.05, STEEL)
    with s.at(0.45, 0, 0, roll=10, scale=(-5.2, 5.2, 5.2)):
        traveller.fist(s, 0.014)


def build() -> Scene:
    s = Scene(24)
    boards = Paint("#6c5038", wear=1.3, hatch=0.6)
    for side, x, roll in ((-1, -0.52, 1.5), (1, -0.3, -4)):
        with s.at(x, 0, 0.3, roll=roll):
            for i in range(6):
                wayside.plank(s, side * (0.21 + 0.42 * i), 0, 0.42, 4, boards)
            for y in (-1.1, 1.15):
                s.box((side * 1.3, y, -0.02), (2.5, 0.22, 0.05), IRON, 0.05)
                for i in range(6):
                    s.ball((side * (0.21 + 0.42 * i), y, -0.05), 0.045, STONE, 6)
    s.rect(-0.75, -2, 0.7, 4, Paint("#ffc860", glow=1.5, ink=0, wear=2), 0.4)
    for x, y, roll in ((-1.15, -0.5, -20), (0.5, 0.55, 32)):
        with s.at(x, y, 0.2, roll=roll):
            s.box((0, 0, 0), (0.6, 0.3, 0.05), Paint("#8c9090", shine=0.6, wear=2), 0.07)
            for u in (-0.18, 0.18):
                s.ball((u, 0, -0.03), 0.05, IRON, 6)
    for turn in s.rng.uniform(-100, 60, 14):
        with s.at(-0.3, 0.35, 0, roll=turn), s.at(0, s.rng.uniform(0.3, 0.9), 0, roll=s.rng.normal(0, 20)):
            s.prism([(-0.025, 0), (0.025, 0.03), (0, s.rng.uniform(0.12, 0.32))], 0, 0.02, Paint("#f0d098", glow=0.4))
    wayside.burst(s, (-0.32, 0.5, 0.1), 0.75, 15)
    with s.at(0.2, -0.16, -0.3, roll=-13, scale=1.08):
        crowbar(s)
    return s


def picture() -> Array:
    lamps = (
        Lamp((-0.3, 0.5, -0.3), "#ffc870", 2.5, 0.8),
        Lamp((-1, 2.5, -3), "#f0e8d0", 2.3, 3.6, (0, 0, 0), 90),
    )
    return wayside.inset(build(), CAMERA, Lighting(lamps, "#344044", occlusion=0.3, exposure=1.25), (0.36, 0.36, 0.4))
