"""Inset: a lone figure at the end of a dark corridor, with a long shadow behind."""

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene, chamfer
from art.props import belongings, ship_gear
from art.props.ship import BLACK, DARK
from art.props.ship_gear import SHADOW


def picture() -> Array:
    s = Scene(53)
    with s.at(y=-1.2):
        ship_gear.deck(s, "#4c585c")
        for z in (-1.6, 0, 1.5):
            with s.at(z=z, y=1.25):
                s.frame(chamfer(2.9, 2.9, 0.6), chamfer(3.3, 3.3, 0.6), 0, 0.2, DARK)
        with s.at(0, 1.25, 1.8):
            s.rect(-6, -3, 12, 8, BLACK, 0.1)
            ship_gear.halo(s, chamfer(1.5, 2.6, 0.3), 0, ("#e06020", "#f8a040", "#ffd888"))
            s.frame(chamfer(1.5, 2.6, 0.3), chamfer(1.9, 3, 0.4), -0.15, 0.1, DARK)
        with s.at(y=0.01, pitch=90):
            s.flat([(-0.7, 1.7), (0.7, 1.7), (1.2, -2.2), (-1.2, -2.2)], Paint("#c87030", glow=0.7, ink=0, wear=2))
        with s.at(0, 0, 0.9, scale=1.1):
            ship_gear.silhouette(s, figure.REACH)
            with s.at(-0.27, 0.36, 0, scale=0.5):
                belongings.case(s, 1, 0.8, 0.3, SHADOW)
        with s.at(0, 0.03, 0.9, pitch=-90, scale=(1.2, 1.3, 0.02)):
            ship_gear.silhouette(s, figure.REACH)
    return ship_gear.hazard(s, Camera((0.5, 0.6, -4.8), (0, -0.1, 0), 37, -9), (1.2, 0.5, 0.8))
