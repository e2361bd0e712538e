"""Inset: a hare leaps clear, with the herd at its heels and the birds overhead."""

from dataclasses import replace

from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_grazer as herd
from art.props import eden_land as land
from art.props import eden_wings as wings
from art.props.eden_air import LOW, omen
from art.props.eden_clay import Garden, Limb, melt


def hare(s: Garden) -> None:
    limbs = [
        Limb([(0.45, 0, 0), (0, 0.06, 0), (-0.4, 0.02, 0), (-0.62, 0.2, 0)], [0.25, 0.21, 0.23, 0.13]),
        Limb([(-0.64, 0.24, 0), (-0.92, 0.16, 0)], [0.16, 0.13, 0.07]),
    ]
    for z, lift in ((-0.12, 0), (0.12, 0.12)):
        limbs.append(
            Limb(
                [(0.42, -0.02, z), (0.7, lift - 0.22, z), (0.95, lift - 0.17, z), (1.25, lift - 0.3, z)],
                [0.2, 0.08, 0.05, 0.055],
            )
        )
        limbs.append(Limb([(-0.35, -0.05, z), (-0.6, lift - 0.25, z), (-0.95, lift - 0.28, z)], [0.11, 0.05, 0.04]))
        limbs.append(
            Limb(
                [(-0.62, 0.32, z / 2), (-0.35, 0.55 + lift, z), (-0.05, 0.6 + 2 * lift, z)],
                [0.04, 0.085, 0.025],
                0.02,
                0.5,
            )
        )
    s.skin(melt(limbs, 0.018), [herd.CREAM])
    s.ball((0.72, 0.17, 0), 0.12, wings.IVORY)
    s.ball((-0.72, 0.26, -0.125), 0.05, Paint("#502888", shine=1))
    s.ball((-0.98, 0.17, 0), 0.03, herd.HOOF)


def picture() -> Array:
    s = Garden(73)
    land.plain(s, Paint("#504438", ink=0))
    with s.at(-0.15, 0.68, -0.5, roll=-6, scale=0.98):
        hare(s)
    for i, x in enumerate((-2.4, -0.7, 0.9, 2.5)):
        with s.at(x, 0.55 + 0.2 * (i % 2), 7, yaw=180, scale=0.62):
            herd.grazer(s, herd.GATHER if i % 2 else herd.GALLOP, 0.03, herd.WILD_EYE)
    land.dust(s, (0, 0.15, 6), (2.2, 0.15, 0.3), 60, 0.45)
    for x in (-1.3, -0.3, 0.6, 1.4):
        with s.at(x, s.rng.uniform(2.1, 2.4), 2, roll=170, scale=0.3):
            wings.flier(s, (wings.IVORY, wings.TEAL, wings.SCARLET), 20)
    return omen(s, replace(LOW, eye=(0, 0.7, -6), target=(0, 0.95, 0), roll=9), low="#b83828")
