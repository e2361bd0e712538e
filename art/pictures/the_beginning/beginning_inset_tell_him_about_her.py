"""Inset: the photograph album, open on the back step."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import house, keepings, kin, sets
from art.props.answers_archive import FACE_UP
from art.props.answers_moods import SEED
from art.props.sets import ABOVE
from art.props.trilogy_moods import KIND


def picture() -> Array:
    s = Scene(SEED)
    with s.at(y=-0.4):
        sets.lawn(s, "#58a088")
    s.box((0, -0.2, 0), (3.4, 0.4, 2.1), Paint("#d8c898", wear=1.3), 0.04)
    with s.at(0, 0.2, 0, yaw=-7, pitch=FACE_UP - 14):
        s.box((0, 0, 0.08), (2.4, 1.55, 0.06), Paint("#288080"))
        for side in (-1, 1):
            s.box((side * 0.58, 0, 0.02), (1.12, 1.43, 0.08), Paint("#484040"))
        with s.at(-0.58, 0, -0.02, roll=4):
            house.frame(s, 0.72, 1, keepings.WHITE, "#e8c078")
        for y, roll, tint in ((0.35, -6, "#a8d0d0"), (-0.35, 5, "#c8d090")):
            with s.at(0.58, y, -0.02, roll=roll):
                house.frame(s, 0.62, 0.44, keepings.WHITE, tint)
        s.tube([(0, 0.75, -0.04), (0.02, -0.7, -0.04), (0.15, -1, 0)], 0.03, kin.JUMPER)
    return KIND.paint(s, ABOVE).image
