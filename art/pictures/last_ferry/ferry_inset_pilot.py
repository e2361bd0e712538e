"""Inset: a faceless man in a wet coat, hung with weed, has the wheel."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props import wayside
from art.props.ferry_gear import TEAK, WEED
from art.props.station import BRASS


def picture() -> Array:
    s = Scene(25)
    for x in (-1.5, 1.5):
        s.box((x, 0, 1.5), (0.22, 6, 0.15), TEAK)
    s.box((0, -1.9, 1.5), (7, 2.4, 0.2), Paint("#403028"))
    coat = Paint("#283850", shine=0.9)
    with s.at(0, 0.22, 0.5, scale=3.3):
        gear.bust(s, coat, Paint("#58787c", wear=0.4))
        with s.at(y=0.235, yaw=180):
            gear.peaked_cap(s)
        for side in (-1, 1):
            s.tube(
                [(side * 0.21, -0.1, 0), (side * 0.36, -0.27, -0.05), (side * 0.27, -0.2, -0.24)],
                [0.07, 0.06, 0.045],
                coat,
                folds=0.1,
            )
            s.ball((side * 0.255, -0.17, -0.27), (0.04, 0.045, 0.04), Paint("#a8c4bc"))
            for x in s.rng.uniform(0.1, 0.24, 4) * side:
                wayside.streak(
                    s, [(x, 0.05 - abs(x) / 2.4, -0.02), (x, -0.08, -0.125), (x + 0.01, -0.25, -0.15)], 0.012, WEED
                )
    with s.at(0, -0.95, -0.4):
        ring(s, 0.82, 0.085, Paint("#c08040", shine=0.4))
        with s.at(z=-0.07):
            ring(s, 0.82, 0.025, BRASS)
        for x, y in circle(1.17, 10, 18, 378):
            s.tube([(0, 0, 0), (x, y, 0)], [0.04, 0.04, 0.06, 0.035, 0.04, 0.04, 0.07, 0.03], TEAK)
        s.ball((0, 0, 0), (0.2, 0.2, 0.14), BRASS)
    air = night.sky(night.FOG, (0.5, 0.3, 0.34, "#c8e4e0"))
    return night.hazard(
        s, Camera((0, -0.1, -5.2), (0, 0.2, 0), 39, -6), night.glow((0, -1.2, -1.3), 1.1), air=air, moon=0.6
    )
