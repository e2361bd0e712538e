"""Scene: he stays. The kitchen at morning, her chair pushed in, one cup, and a man and a boy at the window."""

from dataclasses import replace

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import belongings, house, kin, kitchen, scenes
from art.props.answers_moods import SEED, beam, sky

CAMERA = Camera((-0.75, 1.55, -0.1), (0, 1.2, 5.6), 36)


def picture() -> Array:
    s = Scene(SEED)
    kitchen.room(s, Paint("#e8d8b0", glow=0.3), (-1.15, 0, 3.1))
    with s.at(-1.15, 0, 3.1):
        with s.at(0.38, 0.78, -0.15, scale=0.15):
            house.cup(s, "#985420")
            belongings.steam(s, (0, 0.7, 0), 1.2)
        with s.at(-0.25, 0, 0.28):
            house.chair(s, cushion=house.GINGHAM)
        with s.at(-0.4, 0.78, -0.12):
            kin.hat(s)
    with s.at(0.22, 0, 4.6, yaw=6):
        kin.man(s, replace(kin.STAND, hands=((-0.24, 0.92, 0.14), (0.5, 1.25, -0.13)), nod=2))
    with s.at(0.72, 0, 4.66, yaw=-6, roll=3):
        kin.boy(s, replace(kin.STAND, nod=-8))
    lamps = (
        Lamp((2.6, 4.0, 10), "#ffd890", 6, 12, (-0.4, 0.6, 3.5), 50),
        Lamp((0.4, 2.2, 5.1), "#ffe0b0", 1.2, 2),
        Lamp((-0.4, 2.0, 2.2), "#ffe0b8", 1.45, 3.2),
        Lamp((-2.4, 2.0, 6.3), "#ffe0b0", 1.2, 1.3),
    )
    morning = sky("#b0c8c0", "#ffb858", "#ffe8a8", (0.6, 0.42), 0.2) * 1.2
    art = scenes.finish(s, CAMERA, Lighting(lamps, "#5c5450", "#f8dca8", (9, 50), 0.4, 1.2, morning))
    return beam(art, [(-0.4, 2.3, 5.4), (1.1, 2.3, 5.4), (-0.2, 0.2, 2.6), (-2.2, 0.2, 2.6)], "#fff0c0", 0.3).image
