"""Inset: a lectern with one creased sheet of paper, facing the pews."""

from dataclasses import replace

from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import lathe
from art.props import answers_archive as archive
from art.props import keepings, sets
from art.props.answers_archive import OAK, SOOT, WALNUT
from art.props.answers_moods import SEED, sky
from art.props.belongings import STEEL
from art.props.sets import OVER
from art.props.trilogy_moods import RAIN


def picture() -> Array:
    s = Scene(SEED)
    with s.at(y=-1.2):
        sets.lino(s, "#404858", 1, 12)
        for z in (3, 4.6, 6.2, 7.8, 9.4):
            for x in (-2.1, 2.1):
                s.box((x, 0.55, z), (3, 1.1, 0.12), Paint("#585460"))
                s.box((x, 1.12, z), (3.1, 0.07, 0.2), OAK)
    lathe(s, [(0.5, -1.2), (0.16, -0.9), (0.13, -0.2), (0.24, 0), (0.14, 0.5)], OAK, smooth=True)
    with s.at(0, 0.7, 0, pitch=50):
        s.box((0, 0, 0.08), (1.8, 1.4, 0.1), OAK, 0.04)
        s.box((0, -0.68, -0.02), (1.8, 0.08, 0.16), WALNUT)
        with s.at(roll=6):
            archive.page(s, 0.9, 1.15, 0.12, 0, replace(keepings.WHITE, glow=0.4))
            s.line([(-0.45, 0, -0.03), (0.45, 0, -0.03)], 0.6)
            s.line([(0, -0.57, -0.07), (0, 0, -0.01), (0, 0.57, -0.07)], 0.6)
            with s.at(z=-0.05):
                archive.scrawl(s, 0.33, 0.3, 0.09, SOOT)
                archive.scrawl(s, 0.2, 0.12, 0.09, SOOT)
    s.tube([(0.75, 1.1, 0.45), (0.8, 1.5, 0.4), (0.5, 1.6, 0.1)], 0.02, STEEL)
    s.ball((0.44, 1.58, 0.05), (0.11, 0.08, 0.09), STEEL)
    lamps = Lamp((0, 2, 4.5), "#c8d8f8", 3.5, 3), Lamp((-0.5, -0.3, -1), "#c8d8f8", 1.2, 1)
    return RAIN.paint(
        s, replace(OVER, target=(0, 0.75, 0)), *lamps, sky=sky("#202838", "#303848", "#303848", (0, 0))
    ).image
