"""Keepsake: a red pocket knife with its blade and corkscrew out."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, rounded, slab
from art.props import answers_things as things
from art.props import keepsakes
from art.props.belongings import STEEL
from art.props.keepsakes import BRASS


def picture() -> Array:
    s = Scene(26)
    with s.at(0, 0.6, 0, roll=-14, yaw=8):
        slab(s, rounded(1.9, 0.52, 0.25), -0.14, 0.14, Paint("#c83c38", shine=0.4))
        for x in (-0.7, 0.7):
            s.ball((x, 0, -0.14), (0.08, 0.08, 0.03), BRASS)
        s.prism(circle(0.2, 4) * (1.3, 0.6), -0.16, 0, BRASS)
        with s.at(-0.72, 0.05, 0, roll=66):
            s.prism([(0, -0.15), (0.95, -0.2), (1.35, -0.08), (1.6, 0.18), (0, 0.18)], -0.02, 0.02, STEEL)
            s.line([(0.6, 0.08, -0.03), (0.95, 0.08, -0.03)], 2)
        things.coil(s, [(0.65, 0.2, 0), (0.78, 1.05, 0)], 0.09, 4, 0.04, STEEL)
    return keepsakes.still_life(s, 1.1)
