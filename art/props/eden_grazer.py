"""The long-necked grazer: cream, with a striped russet back, leaf-shaped ears and lyre horns. It faces +x."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from art.paintkit.camera import Vec
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, spline
from art.props.eden_clay import Garden, Limb, Skin, melt
from art.props.eden_plants import blade

Joints = tuple[tuple[float, float], ...]  # elbow or stifle, knee or hock, fetlock, hoof
CREAM, RUSSET, HOOF = (Paint(c, wear=0.5, hatch=0.8) for c in ("#f0dcb4", "#c8803c", "#44342c"))
HORN = Paint("#6c8c84", shine=0.4)
CALM_EYE = Paint("#181214", shine=1, wear=0, hatch=0)
WILD_EYE = Paint("#b884ff", glow=1.6, core="#ffffff")


@dataclass(frozen=True)
class Pose:
    neck: tuple[Vec, ...] = ((0.98, 2.1, 0), (1.08, 2.75, 0), (1.22, 3.3, 0))
    nod: float = -12
    turn: float = 0  # 90 looks toward -z
    ears: float = 0  # degrees laid back
    fore: tuple[Joints, Joints] = (
        ((0.5, 1.15), (0.55, 0.68), (0.54, 0.16), (0.59, 0.03)),
        ((0.55, 1.15), (0.72, 0.7), (0.76, 0.16), (0.83, 0.03)),
    )
    hind: tuple[Joints, Joints] = (
        ((-0.5, 1.1), (-0.88, 0.7), (-0.88, 0.16), (-0.83, 0.03)),
        ((-0.38, 1.1), (-0.62, 0.68), (-0.5, 0.16), (-0.43, 0.03)),
    )
    tail: tuple[Vec, ...] = ((-1.05, 1.5, 0), (-1.15, 1.15, 0), (-1.16, 0.8, 0))
    horned: bool = True


STAND = Pose()
BROWSE = Pose(((1.02, 2.1, 0), (1.25, 2.75, 0), (1.5, 3.3, 0)), 30)
DRINK = Pose(((1.2, 1.65, 0), (1.72, 1.2, 0), (2.0, 0.55, 0)), -62)
GALLOP = Pose(
    ((1.15, 1.95, 0), (1.5, 2.4, 0), (1.8, 2.8, 0)), 0, 0, 35,
    (((0.8, 1.25), (1.35, 1.2), (1.75, 0.85), (1.88, 0.78)), ((0.7, 1.2), (1.2, 1.0), (1.05, 0.55), (0.94, 0.48))),
    (((-0.8, 1.15), (-1.35, 1.0), (-1.8, 0.68), (-1.94, 0.62)),
     ((-0.6, 1.1), (-1.05, 0.75), (-1.3, 0.25), (-1.38, 0.12))),
    ((-1.1, 1.75, 0), (-1.45, 1.9, 0), (-1.85, 1.85, 0)),
)  # fmt: skip
GATHER = Pose(
    ((1.1, 2.0, 0), (1.3, 2.55, 0), (1.5, 3.0, 0)), 12, 0, 40,
    (((0.5, 1.15), (0.5, 0.68), (0.1, 0.35), (-0.03, 0.33)), ((0.7, 1.2), (1.0, 0.75), (1.15, 0.2), (1.24, 0.08))),
    (((-0.25, 1.15), (-0.5, 0.72), (-0.1, 0.3), (0.02, 0.22)),
     ((-0.45, 1.1), (-0.9, 0.8), (-0.75, 0.25), (-0.68, 0.12))),
    ((-1.05, 1.8, 0), (-1.3, 2.05, 0), (-1.7, 2.1, 0)),
)  # fmt: skip

FOLDED_FORE = ((0.55, 1.22), (1.1, 1.17), (0.7, 1.1), (0.58, 1.1))
FOLDED_HIND = ((-0.25, 1.25), (-0.8, 1.13), (-0.3, 1.1), (-0.15, 1.1))


def _in_head(pose: Pose, points: list[Vec]) -> Array:
    frame = Garden(0)
    with frame.at(*pose.neck[-1], yaw=pose.turn, roll=pose.nod):
        return frame.world(points)


@cache
def _body(pose: Pose, cell: float) -> Skin:
    limbs = [
        Limb([(-0.62, 1.5, 0), (-0.25, 1.5, 0), (0.2, 1.46, 0), (0.55, 1.52, 0)], [0.33, 0.31, 0.42, 0.38], thin=0.8),
        Limb([(0.55, 1.58, 0), *pose.neck], [0.33, 0.19, 0.135, 0.11, 0.11], 0.12, 0.85),
        Limb(_in_head(pose, [(0.03, 0.03, 0), (0.22, 0, 0), (0.43, -0.045, 0)]), [0.145, 0.105, 0.066]),
        Limb(_in_head(pose, [(0.06, -0.06, 0), (0.22, -0.085, 0), (0.4, -0.1, 0)]), [0.11, 0.055, 0.036], 0.02),
    ]
    for side, fore, hind in zip((-1, 1), pose.fore, pose.hind, strict=True):
        limbs.append(Limb(_in_head(pose, [(0.09, 0.095, side * 0.08), (0.17, 0.07, side * 0.07)]), [0.05, 0.035], 0.03))
        for root, joints, girth in (((0.52, 1.58), fore, (0.19, 0.115)), ((-0.64, 1.5), hind, (0.28, 0.145))):
            p = [(x, y, side * 0.18) for x, y in (root, *joints)]
            limbs += [
                Limb(p[:3], [girth[0], girth[1], 0.05], 0.06, 0.72),
                Limb(p[2:4], [0.064, 0.04, 0.036, 0.038, 0.05], 0.03),
                Limb(p[3:], [0.045, 0.06], 0.02),
            ]
    return melt(limbs, cell)


def _head(s: Garden, pose: Pose, eye: Paint | None) -> None:
    s.ball((0.465, -0.025, 0), (0.04, 0.032, 0.048), HOOF, 7)
    for side in (-1, 1):
        with s.at(scale=(1, 1, side)):
            if eye:
                s.ball((0.14, 0.045, 0.1), (0.056, 0.04, 0.032), HOOF, 8)
                s.ball((0.14, 0.045, 0.112), (0.04, 0.032, 0.028), eye, 8)
                s.ball((0.15, 0.058, 0.137), 0.008, Paint("#ffffff", glow=1, ink=0), 4)
            else:
                s.tube([(0.08, 0.05, 0.135), (0.14, 0.02, 0.128), (0.2, 0.035, 0.103)], [0.005, 0.012, 0.005], HOOF)
            s.tube([(0.46, -0.085, 0.035), (0.37, -0.087, 0.06), (0.27, -0.07, 0.083)], [0.006, 0.003], HOOF, sides=4)
            horn = [(0.06, 0.12, 0.055), (0.0, 0.3, 0.12), (-0.16, 0.44, 0.19), (-0.25, 0.6, 0.14), (-0.2, 0.74, 0.09)]
            if pose.horned:
                s.tube(horn, np.linspace(0.04, 0.006, 22) * (1 + 0.13 * (-1) ** np.arange(22)), HORN, rows=64, sides=7)
            with s.at(-0.04, 0.07, 0.09, roll=58 + pose.ears), s.at(pitch=48), s.at(yaw=-125):
                s.surface(blade(0.38, 0.085, 0.1, 0.7, 0.9), RUSSET)
                s.surface(blade(0.32, 0.055, 0.1, 0.7, 0.9) - (0, 0, 0.018), Paint("#e8b8a0", ink=0.3))


def grazer(s: Garden, pose: Pose, cell: float = 0.03, eye: Paint | None = CALM_EYE) -> None:
    """`cell` is the grain of the skin: 0.012 for a close-up. No `eye` means asleep."""
    neck = spline([(0.5, 1.6, 0), *pose.neck], 40)
    spine = np.vstack(
        [
            np.linspace((-1, 1.5, 0), (0.45, 1.5, 0), 24),
            neck,
            _in_head(pose, [(x, 0.02, 0) for x in (0.1, 0.2, 0.3, 0.4)]),
        ]
    )
    spine = spline(spine, 240)
    run = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(spine, axis=0), axis=1))])
    back = np.cross((0, 0, 1), np.gradient(spine, axis=0))
    back /= np.linalg.norm(back, axis=1, keepdims=True)
    hooves = np.array([leg[-1] for leg in pose.fore + pose.hind])

    def coat(p: Array, normal: Array) -> Array:
        nearest = ((spine**2).sum(1).astype(np.float32) - 2 * p.astype(np.float32) @ spine.T.astype(np.float32)).argmin(
            1
        )
        upper, along = (normal * back[nearest]).sum(1), run[nearest]
        stripe = (np.sin(along * 30 + upper * 2.5) > 0.62 + 0.35 * upper) & (along < run[-1] - 0.6)
        russet = (upper > -0.25) & ~stripe & (np.linalg.norm(p - spine[nearest], axis=1) < 0.52)
        return np.where(np.linalg.norm(p[:, None, :2] - hooves, axis=2).min(1) < 0.085, 2, russet)

    s.skin(_body(pose, cell), (CREAM, RUSSET, HOOF), coat)
    s.tube([(-0.85, 1.66, 0), *pose.tail], [0.06, 0.03, 0.025, 0.035, 0.09, 0.01], RUSSET, ridges=0.3)
    with s.at(*pose.neck[-1], yaw=pose.turn, roll=pose.nod):
        _head(s, pose, eye)
