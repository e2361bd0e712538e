"""Scene: he has stopped before the second Door, with a house key that fits no door here."""

from dataclasses import replace

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import belongings, house, kin, scenes, threshold, wayside
from art.props.answers_moods import SEED
from art.props.wayside import Dusk

CAMERA = Camera((-1.1, 1.25, -7.3), (0.4, 1.38, 0), 31)
SKY = Dusk("#141c34", "#586890", (0.66, 0.5, 0), "#8870c8", 0.25, 0.7)
KEY = (-0.08, 1.33, -1.7)


def picture() -> Array:
    s = Scene(SEED)
    wayside.ground(s, 0.1, -2, 9, Paint("#68645c", ink=0))
    with s.at(3.1, 0, 2.8, yaw=38):
        wayside.flagstones(s, 3, -9, -1.6)
        scenes.verge(s, 3, -7, 2, 70, 0.1)
        scenes.steps(s, 1.3, 2)
        with s.at(y=0.4):
            threshold.door(s, 0.85, 2.75)
            threshold.rising_rubble(s, 0.85, 2.75, 26)
    with s.at(-0.78, 0.03, -1.75, yaw=56):
        kin.walker(s, replace(kin.STAND, hands=((-0.25, 0.88, 0.02), (0.24, 1.3, 0.46)), nod=24, lean=4), -0.04)
    with s.at(*KEY, roll=112, scale=0.3), s.at(y=0.3):
        belongings.key(s, Paint("#ffc040", glow=0.9, ink=1.2))
    with s.at(KEY[0] - 0.085, KEY[1] - 0.07, KEY[2] - 0.25):
        s.tube([(0, 0, 0.2), (0, -0.1, 0.2)], 0.005, house.GINGHAM)
        with s.at(0, -0.1, 0.2, scale=0.13):
            belongings.tag(s, replace(house.GINGHAM, glow=0.4))
    for x, z in ((-4.2, 16), (-2.2, 24), (-9, 22)):  # other doors, all of them wrong
        with s.at(x, 0, z, yaw=-15, roll=s.rng.normal(0, 3)):
            threshold.door(s, 0.5, 2.1)
    lamps = (
        Lamp((2.5, 2.6, 1.9), "#c8a8ff", 4, 4.5, (-0.8, 0.4, -2), 130),
        Lamp((0, 1.42, -2.0), "#ffc060", 3.5, 0.55),
        Lamp((-4, 4, -6), "#98b0d8", 0.75, 30),
    )
    light = Lighting(lamps, "#384050", "#404868", (12, 80), 0.4, 1.12, SKY.image(CAMERA, 5, scenes.SKY_SHAPE))
    return scenes.finish(s, CAMERA, light).image
