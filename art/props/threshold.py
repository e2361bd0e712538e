"""The Door and the Walker. Violet belongs to these two alone."""

import numpy as np

from art.paintkit import figure
from art.paintkit.scene import Paint, Scene, chamfer
from art.props.wayside import IRON, STONE, block, plank, rock

VIOLET = Paint("#a464ff", glow=1.8, ink=0)
SPARK = Paint("#d4b4ff", glow=1.6, ink=0)
NESTED = ("#7c44e8", "#a070ff", "#c0a0ff", "#dcc8ff", "#f4ecff")


def door(s: Scene, half: float, height: float, ajar: float | None = None) -> None:
    """A stone frame on the origin, facing -z, around doors within doors. `ajar` adds a leaf, in degrees."""
    for i, tint in enumerate(NESTED):
        w, h = half * (1.05 - 0.15 * i), height * (1.03 - 0.05 * i)
        with s.at(roll=0.7 * i * (-1) ** i):
            s.rect(-w, -0.05, 2 * w, h, Paint(tint, glow=1.2, ink=0.5, wear=3), 0.3 - i * 0.01)
    course = height / 7
    for side in (-1, 1):
        for i in range(7):
            w = half * (s.rng.uniform(0.42, 0.52) + 0.18 * (i % 2))
            with s.at(side * (half + w / 2), course * (i + 0.5), -0.2, roll=s.rng.normal(0, 1.5)):
                block(s, 0, 0, w, course * 0.97, STONE, 0.6)
            s.rect(side * half * 1.18 - half * 0.2, course * (i + 0.96), half * 0.4, course * 0.08, VIOLET, -0.1)
    for i in range(-2, 3):
        with s.at(i * half * 0.68, height + course * (0.5 + 0.05 * (2 - abs(i))), -0.25, roll=s.rng.normal(0, 2.5)):
            block(s, 0, 0, half * 0.67, course * (1.25 - 0.12 * abs(i)), STONE, 0.7)
    if ajar is not None:
        with s.at(-half, 0, -0.22, yaw=ajar):
            leaf(s, 2 * half, height)


def leaf(s: Scene, width: float, height: float) -> None:
    """Planks, strap hinges and a ring, hung on the y axis."""
    for x in (np.arange(5) + 0.5) * width / 5:
        plank(s, x, height / 2, width / 5, height * 0.985, Paint("#6c5478", wear=1.6))
    for y in (0.18 * height, 0.82 * height):
        s.box((width * 0.42, y, -0.015), (width * 0.84, height * 0.05, 0.03), IRON, height * 0.012)
        for x in np.linspace(0.08, 0.76, 5) * width:
            s.ball((x, y, -0.035), height * 0.01, STONE, 5)
    turn = np.linspace(0, 2 * np.pi, 13)
    with s.at(width * 0.78, height * 0.5, -0.04, scale=width):
        s.prism(chamfer(0.12, 0.12, 0.035), -0.01, 0.02, IRON)
        ring = np.column_stack([0.09 * np.sin(turn), 0.09 * np.cos(turn) - 0.08, turn * 0 - 0.025])
        s.tube(ring, 0.016, Paint("#d8b878", glow=0.3, shine=1), sides=6)


def rising_rubble(s: Scene, half: float, height: float, count: int) -> None:
    """The world coming apart upward on both sides of the Door."""
    for side in np.resize((-1, 1), count):
        x, y = side * half * (1.9 + s.rng.exponential(0.9)), height * s.rng.uniform(0.15, 1.4)
        rock(s, x, y, s.rng.normal(0, 0.5), half * (0.03 + s.rng.exponential(0.05)))


def walker(s: Scene, wind: float = 0.2) -> None:
    """In mid-stride towards +z, 1.8 m tall before scaling."""
    cloth = Paint("#241e22", wear=0.4, ink=0.9)
    pose = figure.Pose(
        ((-0.32, 0.88, -0.14), (0.32, 0.92, 0.2)), ((-0.12, 0.09, 0.32), (0.13, 0.17, -0.36)), 0.93, 3, 8
    )
    figure.person(s, pose, cloth, cloth, "#2c2629")
    figure.coat(s, cloth, wind)
    s.tube([(0, 1.3, 0), (0, 1.66, 0)], [0.25, 0.245, 0.22, 0.115, 0.115], cloth, squash=0.75, sides=16)  # a cape
