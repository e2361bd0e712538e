"""What the Journeys' scenes share: their size and finish, open country, and the steps of a Door."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.finish import Painting, Style, paint
from art.paintkit.light import Lighting
from art.paintkit.scene import Scene
from art.props import wayside
from art.props.answers_moods import SEED

STYLE = Style((1200, 675), px=1.5, line=1.7, hatch=0.8, grit=0.75, brush=7, bloom=0.5, vignette=0.3, chroma=0.94)
SKY_SHAPE = (675, 1200)


def finish(s: Scene, camera: Camera, light: Lighting) -> Painting:
    return paint(s, camera, light, STYLE, SEED)


def steps(s: Scene, half: float, count: int, rise: float = 0.2) -> None:
    """Stone steps that climb toward +z to a landing around the origin, at y = count * rise."""
    for i in range(count):
        w, front = half + 0.25 * (count - i), -0.9 - 0.5 * (count - 1 - i)
        with s.at(z=front):
            wayside.masonry(s, -w, w, rise * (i - 0.6), rise * (i + 1), rise * 1.6, wayside.STONE)
        s.box((0, rise * (i + 0.45), (front + 1.2) / 2 + 0.1), (2 * w - 0.1, rise, 1.1 - front), wayside.STONE)


def verge(s: Scene, road: float, start: float, end: float, count: int, wind: float = 0.3) -> None:
    """Stones and weeds on both sides of a road that runs along z."""
    for side in np.resize((-1, 1), count):
        x, z = side * (road / 2 + s.rng.exponential(1.6)), s.rng.uniform(start, end)
        wayside.rock(s, x, 0.02, z, 0.03 + s.rng.exponential(0.05))
        wayside.tuft(s, x + side * 0.3, 0, z + 0.5, s.rng.uniform(0.12, 0.34), wind)
