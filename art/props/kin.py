"""The Walker as a man, and the boy he was. Both face +z and are meant to be seen from behind or the side."""

import numpy as np

from art.paintkit import figure
from art.paintkit.figure import Pose
from art.paintkit.paper import unit
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe, rounded, slab
from art.props import answers_things as things
from art.props.answers_archive import FACE_UP, SOOT
from art.props.belongings import CREAM

JUMPER = Paint("#e0a430", wear=0.7)
SHIRT = Paint("#8c9ca4", wear=0.7)
OVERCOAT = Paint("#38323a", wear=0.6)
TROUSERS = Paint("#44444c", wear=0.6)
SKIN = Paint("#d0a482", wear=0, hatch=0.3, ink=0.7)
HAIR = Paint("#48301f", wear=0.3)
SHOE = Paint("#342824", wear=0.4)

STAND = Pose(((-0.25, 0.88, 0.02), (0.25, 0.88, 0.04)), ((-0.11, 0.09, 0.02), (0.11, 0.09, -0.02)), nod=12)
ON_CHAIR = Pose(((-0.14, 0.68, 0.36), (0.14, 0.68, 0.36)), ((-0.13, 0.09, 0.44), (0.13, 0.09, 0.38)), 0.58, 14, 18)
ON_STEP = Pose(((-0.07, 0.5, 0.52), (0.07, 0.5, 0.52)), ((-0.17, 0.09, 0.56), (0.17, 0.09, 0.52)), 0.36, 20, 8)
HUDDLED = Pose(((-0.04, 0.42, 0.42), (0.04, 0.42, 0.42)), ((-0.1, 0.09, 0.44), (0.1, 0.09, 0.44)), 0.13, 16, 28)


def _head(s: Scene, hat: Paint | None) -> None:
    s.ball((0, 0.09, 0.01), (0.075, 0.1, 0.088), SKIN)
    s.ball((0, 0.075, 0.096), (0.013, 0.02, 0.016), SKIN, 5)
    s.ball((0, 0.135, -0.004), (0.086, 0.075, 0.102), HAIR)
    s.ball((0, 0.085, -0.036), (0.076, 0.075, 0.068), HAIR, 8)
    for x in (-0.077, 0.077):
        s.ball((x, 0.08, 0.005), (0.013, 0.023, 0.015), SKIN, 5)
    if hat:
        with s.at(y=0.155, pitch=-4):
            lathe(s, [(0.215, -0.012), (0.15, 0.006), (0.1, 0.01)], hat, smooth=True)
            lathe(s, [(0.104, 0), (0.086, 0.105), (0, 0.095)], hat)


def body(s: Scene, pose: Pose, top: Paint, head: float = 1.05, hat: Paint | None = None, shoe: Paint = SHOE) -> None:
    lean = np.radians(pose.lean)
    with s.at(0, pose.hip, 0, pitch=pose.lean):
        s.ball((0, -0.02, 0), (0.175, 0.12, 0.135), TROUSERS)
        spine = [(0, 0, 0), (0, 0.18, -0.01), (0, 0.33, -0.02), (0, 0.46, -0.01), (0, 0.56, 0.01)]
        s.tube(spine, [0.182, 0.18, 0.182, 0.192, 0.2, 0.18, 0.06], top, squash=0.72, folds=0.04, sides=20)
        s.tube([(0, 0.52, 0.005), (0, 0.575, 0.015)], [0.085, 0.068], top)
        s.tube([(0, 0.55, 0.01), (0, 0.65, 0.03)], 0.05, SKIN)
        with s.at(0, 0.59, 0.03, pitch=pose.nod, scale=head):
            _head(s, hat)
    for side, hand_at, foot_at in zip((-1, 1), pose.hands, pose.feet, strict=True):
        hand, foot = np.array(hand_at), np.array(foot_at)
        arm = np.array((side * 0.175, pose.hip + 0.445 * np.cos(lean), 0.445 * np.sin(lean) - 0.01))
        elbow = figure.joint(arm, hand, 0.285, (side * 0.4, -0.6, -0.6))
        s.ball(arm, 0.068, top, 7)
        path = [arm, (arm + elbow) / 2, elbow, (elbow + hand) / 2, hand]
        s.tube(path, [0.068, 0.064, 0.058, 0.054, 0.042], top, folds=0.09, sides=12)
        s.tube([hand, hand + unit(hand - elbow) * 0.13], [0.028, 0.042, 0.038, 0.016], SKIN, squash=0.7, rows=7)
        hip = np.array((side * 0.085, pose.hip - 0.02, 0))
        knee = figure.joint(hip, foot, 0.43, (side * 0.1, 0.6, 1))
        path = [hip, (hip + knee) / 2, knee, (knee + foot) / 2, foot]
        s.tube(path, [0.098, 0.092, 0.076, 0.07, 0.056], TROUSERS, folds=0.08, sides=12)
        with s.at(*foot, yaw=side * 10):
            s.ball((0, -0.04, 0.05), (0.058, 0.055, 0.14), shoe, 7)


def boy(s: Scene, pose: Pose = STAND) -> None:
    """Not yet full-grown. The pose is a man's, and shrinks with him."""
    with s.at(scale=(0.84, 0.88, 0.84)):
        body(s, pose, JUMPER, 1.2)


def man(s: Scene, pose: Pose = STAND) -> None:
    """With his coat and hat off."""
    body(s, pose, SHIRT)


def walker(s: Scene, pose: Pose = STAND, wind: float = 0, hat: bool = True) -> None:
    """Upright in the long coat, near enough for its seams to show."""
    body(s, pose, OVERCOAT, hat=OVERCOAT if hat else None)
    rings = [(1.5, 0, 0.1, 0.1), (1.43, 0, 0.2, 0.15), (1.05, 0, 0.2, 0.16), (0.7, wind * 0.3, 0.25, 0.2)]
    things.drape(s, [*rings, (0.36, wind, 0.3 + abs(wind) * 0.4, 0.26)], OVERCOAT, 11, 0.1)
    s.tube([(0, 1.49, 0.01), (0, 1.6, 0.02)], [0.095, 0.108], OVERCOAT)
    s.box((0, 1.04, -0.165), (0.26, 0.05, 0.02), OVERCOAT)


def hat(s: Scene) -> None:
    """Lying on y = 0."""
    lathe(s, [(0.225, 0.004), (0.16, 0.018), (0.1, 0.02)], OVERCOAT, smooth=True)
    lathe(s, [(0.108, 0.01), (0.09, 0.125), (0, 0.11)], OVERCOAT)
    lathe(s, [(0.11, 0.02), (0.105, 0.05)], Paint("#74608c"))


def boot(s: Scene, hide: Paint = SHOE) -> None:
    """One unit long, toe toward +x."""
    s.tube([(-0.26, 0.1, 0), (-0.28, 0.45, 0), (-0.32, 0.8, 0)], [0.22, 0.18, 0.2], hide, folds=0.07, sides=16)
    s.ball((0.1, 0.15, 0), (0.42, 0.17, 0.19), hide)
    s.ball((-0.1, 0.22, 0), (0.3, 0.22, 0.18), hide)
    s.ball((-0.32, 0.8, 0), (0.17, 0.02, 0.17), SOOT)
    with s.at(pitch=FACE_UP):
        slab(s, rounded(1.03, 0.41, 0.18), -0.06, 0, SOOT)
    for t in np.linspace(0, 1, 5):
        s.tube([(0.02 - 0.13 * t, 0.42 + 0.3 * t, z) for z in (-0.1, 0.1)], 0.014, CREAM, sides=4)
