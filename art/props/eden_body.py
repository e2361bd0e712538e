"""The visitor, in close-up: a hand, seen from the side."""

import numpy as np

from art.paintkit.scene import Paint
from art.props.eden_clay import Garden, Limb, melt

FLESH = Paint("#dca47c", wear=0.4, hatch=0.7)
SLEEVE = Paint("#4c7c88")


def hand(s: Garden, curl: float, thumb: float) -> None:
    """Wrist at the origin, fingers along +x to about 1, palm up, thumb toward -z. Angles are in degrees."""
    limbs = [Limb([(-0.9, -0.1, 0), (-0.3, -0.02, 0), (0.05, 0, 0)], [0.18, 0.14, 0.115])]
    for z, length, extra in ((-0.16, 0.95, -5), (-0.05, 1.03, 0), (0.06, 0.97, 5), (0.16, 0.8, 11)):
        knuckle = np.array((0.5 - abs(z + 0.04) * 0.25, 0, z))
        limbs.append(Limb(np.array([(0.05, 0, z * 0.45), knuckle]), [0.095, 0.066], 0.05))
        bend = np.radians(np.cumsum(np.array((0.6, 1.2, 0.8)) * (curl + extra)))
        bones = np.column_stack([np.cos(bend), np.sin(bend), np.full(3, z * 0.9)]) * [[0.23], [0.15], [0.11]] * length
        limbs.append(
            Limb(knuckle + np.vstack([(0, 0, 0), np.cumsum(bones, 0)]), [0.06, 0.05, 0.053, 0.044, 0.044, 0.036], 0.012)
        )
    rise = np.array((np.cos(np.radians(thumb)), np.sin(np.radians(thumb)), -0.25))
    base = np.array((0.24, 0.09, -0.18))
    limbs.append(
        Limb(
            np.array([(0.06, 0.02, -0.06), base, base + rise * 0.19, base + rise * 0.34 + (0.03, 0, 0)]),
            [0.11, 0.08, 0.055, 0.044],
        )
    )
    s.skin(melt(limbs, 0.012), [FLESH])
    s.tube([(-2.2, -0.35, 0), (-0.4, -0.03, 0)], [0.27, 0.24, 0.19], SLEEVE, folds=0.14, rows=30, sides=24)
    s.tube([(-0.5, -0.04, 0), (-0.33, -0.02, 0)], 0.215, Paint("#e0d0b0"), sides=18)
