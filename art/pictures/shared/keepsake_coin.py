"""Keepsake: a gold coin stamped with a compass star, and bent across."""

import numpy as np

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle
from art.props import keepsakes
from art.props.keepsakes import BRASS

RELIEF = Paint("#f4cc68", shine=0.4)
SUNK = Paint("#8c5c20")
CREASE = 0.42


def bend(points: Array) -> Array:
    """Fold everything beyond the crease away from the eye."""
    past = (points[..., 0] - CREASE).clip(0)
    return np.asarray(points + past[..., None] * np.array([-0.45, 0, 0.8]))


def picture() -> Array:
    s = Scene(2)
    with s.at(0.05, 1.08, yaw=-16, pitch=6, roll=38, scale=1.05):
        r, a = np.meshgrid(np.linspace(0.01, 1, 40), np.linspace(0, 2 * np.pi, 91), indexing="ij")
        face = np.stack([r * np.cos(a), r * np.sin(a), 0 * r], -1)
        s.surface(bend(face), Paint("#d09c3c", shine=0.4, wear=1.4))
        flap = face.copy()
        flap[..., 0] = flap[..., 0].clip(CREASE)
        flap[..., 1] = flap[..., 1].clip(-0.9, 0.9)
        s.surface(bend(flap) - (0, 0, 0.012), SUNK)
        edge = np.stack([bend(face[-1]), bend(face[-1]) + (-0.06, 0.08, 0.2)])
        s.surface(edge, BRASS)
        for milling in edge.swapaxes(0, 1):
            s.line(milling * (1.005, 1.005, 1))
        s.tube(bend(face[-2]), 0.055, RELIEF, rows=120)
        s.line([(CREASE, -0.9, -0.01), (CREASE, 0.9, -0.01)], 1.6)
        for bead in bend(np.insert(circle(0.8, 26), 2, 0, 1)):
            s.ball(bead, 0.035, RELIEF, 5)
        for point in range(8):
            tip, left, right = circle(1, 3, point * 45 - 45, point * 45 + 45)[[1, 0, 2]]
            for flank, paint in ((left, RELIEF), (right, SUNK)):
                facet = np.array([(0, 0, -0.1), (*flank * 0.2, -0.02), (*tip * (0.48 if point % 2 else 0.72), -0.02)])
                t = np.linspace(0, 1, 12)[:, None, None]
                s.surface(bend(facet[:2] * (1 - t) + facet[2] * t), paint)
    return keepsakes.still_life(s, 1.02, 1.0)
