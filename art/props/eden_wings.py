"""Eden Prime's birds and moths."""

import numpy as np

from art.paintkit.scene import Paint, spline
from art.props.eden_clay import Garden
from art.props.eden_plants import blade

TEAL, NAVY, SCARLET, IVORY = (Paint(c, wear=0.5, shine=0.2) for c in ("#3c9894", "#305078", "#e04828", "#f4ecd8"))
BEAK = Paint("#f0b040", wear=0.4, shine=0.4)
Plumage = tuple[Paint, Paint, Paint]  # flight feathers, coverts, shoulder


def feather(s: Garden, length: float, width: float, paint: Paint, inked: bool = True) -> None:
    skin = blade(length, width, 0.05, -0.3, 1.35)
    s.surface(skin, paint)
    if inked:
        s.line(np.vstack([skin[3:, 0], skin[:2:-1, -1]]) - (0, 0, 0.003), 1.1)
        s.line(skin[2:11:2, 2] - (0, 0, 0.003), 0.6)


def wing(s: Garden, plumage: Plumage, inked: bool = True) -> None:
    """A spread wing one unit long: its leading edge runs along +y and its feathers trail toward -x."""
    arm = spline([(0, 0, 0), (0.1, 0.25, 0), (0.12, 0.45, 0), (0.06, 0.6, 0)], 13)
    for layer, (paint, share) in enumerate(zip(plumage, (1, 0.6, 0.3), strict=True)):
        for i, (x, y, _) in enumerate(arm):
            t = i / 12
            with s.at(x, y, -0.025 * layer - 0.002 * i, roll=105 - 100 * t**1.5):
                feather(s, (0.42 + 0.2 * t) * share, 0.048, paint, inked)
    s.tube(arm - (0, 0, 0.05), [0.06, 0.04, 0.015], plumage[2])


def flier(s: Garden, plumage: Plumage, lift: float) -> None:
    """A small bird flying toward +x, seen from below; `lift` sweeps its wings back."""
    s.tube([(-0.35, 0, 0), (0, 0, -0.05), (0.4, 0, 0)], [0.04, 0.1, 0.125, 0.07, 0.085, 0.03], plumage[2])
    s.tube([(0.38, 0, 0), (0.58, -0.02, 0)], [0.04, 0.004], BEAK, sides=5)
    for side in (-1, 1):
        with s.at(0.08, 0, 0, scale=(1, side, 1)):
            with s.at(roll=lift, pitch=side * 22):
                wing(s, plumage, False)
            with s.at(-0.35, 0, 0, roll=82):
                feather(s, 0.7, 0.05, plumage[0], False)


def moth(s: Garden, inked: bool = False) -> None:
    """A lantern moth, head up, two units across, with an eye on each wing."""
    fur = Paint("#e8d0a8", wear=1.5)
    s.tube(
        [(0, 0.05, -0.08), (0, -0.6, -0.08)],
        [0.08, 0.125, 0.1, 0.02],
        Paint("#ff7820", glow=0.6, core="#ffc050"),
        folds=0.12,
    )
    s.ball((0, 0.12, -0.1), (0.125, 0.17, 0.12), fur, 7)
    s.ball((0, 0.32, -0.1), 0.085, fur, 6)
    fore = [(0.05, 0.22), (0.45, 0.58), (1.0, 0.7), (0.98, 0.35), (0.78, -0.05), (0.05, 0.02)]
    hind = [(0.05, 0.05), (0.66, -0.05), (0.72, -0.38), (0.5, -0.62), (0.45, -1.0), (0.3, -0.6), (0.05, -0.12)]
    for side in (-1, 1):
        with s.at(scale=(side, 1, 1)):
            s.ball((0.065, 0.35, -0.15), 0.042, Paint("#c090ff", glow=1.3), 5)
            with s.at(0.03, 0.37, -0.1, roll=-24):
                feather(s, 0.42, 0.045, fur, inked)
            for outline, z, eye, size in ((fore, 0, (0.62, 0.33), 0.17), (hind, 0.04, (0.44, -0.28), 0.11)):
                rim = np.insert(spline(outline, 45), 2, z, 1)
                rim[1::3, :2] *= 0.975
                root = np.array((0.04, 0.06, z))
                with s.at(yaw=12):
                    for low, high, colour in (
                        (0, 0.4, "#9c3420"),
                        (0.4, 0.8, "#ec9434"),
                        (0.8, 0.92, "#48242c"),
                        (0.92, 1, "#f0d8a8"),
                    ):
                        s.surface(
                            root + (rim - root) * np.linspace(low + 0.01, high + 0.01, 2)[:, None, None],
                            Paint(colour, glow=0.3),
                        )
                    for point in rim[5:-4:3] if inked else ():
                        s.line(np.array([root, point]) - (0, 0, 0.005), 0.8)
                    for i, ring in enumerate((Paint("#30182c"), Paint("#c8a0ff", glow=0.9), Paint("#201020"))):
                        s.ball(
                            (*eye, z - 0.012 * (i + 1)), (size * (1 - 0.3 * i), size * (1 - 0.27 * i), 0.008), ring, 8
                        )


def perched(s: Garden, back: Paint, breast: Paint, eye: Paint) -> None:
    """A crested bird one unit tall, facing +x with its wings shut and its feet at the origin."""
    s.tube([(-0.25, 0.15, 0), (-0.02, 0.42, 0), (0.08, 0.85, 0)], [0.07, 0.22, 0.23, 0.14, 0.13], back, sides=18)
    s.ball((0.07, 0.45, 0), (0.19, 0.26, 0.19), breast)
    s.ball((0.1, 0.86, 0), 0.16, back)
    s.tube([(0.22, 0.87, 0), (0.48, 0.82, 0)], [0.06, 0.004], BEAK)
    for side in (-1, 1):
        s.ball((0.15, 0.89, side * 0.125), 0.055, eye)
        s.ball((0.16, 0.89, side * 0.165), 0.023, Paint("#181214"))
        s.tube([(side * 0.05, 0.25, side * 0.06), (side * 0.07, -0.02, side * 0.06)], 0.018, BEAK)
        for i in range(4):
            with s.at(0.02 - 0.04 * i, 0.66, side * (0.245 - 0.008 * i), roll=160 - 4 * i):
                feather(s, 0.5 + 0.04 * i, 0.06, NAVY if i % 2 else back)
    for i in range(3):
        with s.at(0.06, 0.95, 0.01 * i, roll=15 + 25 * i):
            feather(s, 0.3, 0.035, breast)
        with s.at(-0.2, 0.22, 0.01 * i, roll=148 + 9 * i):
            feather(s, 0.65, 0.055, NAVY)
