"""Scene: through the first Door, a long coat on the road ahead. He does not look back."""

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props import kin, scenes, threshold, wayside
from art.props.answers_moods import SEED
from art.props.wayside import Dusk

CAMERA = Camera((-0.5, 1.45, -4.6), (0.5, 1.6, 6), 36)
SKY = Dusk("#1c3440", "#e0a060", (0.6, 0.52, 0), "#ffd8a0", 0.2, 0.8)


def picture() -> Array:
    s = Scene(SEED)
    wayside.ground(s, 0.5, 0, 10)
    with s.at(yaw=10):
        wayside.flagstones(s, 2.6, -1, 34, 0.55)
        scenes.verge(s, 2.6, 0, 22, 110, 0.5)
        with s.at(-0.35, 0.03, 5.2, scale=1.15):
            kin.walker(s, figure.WALK, 0.26)
        with s.at(2.1, 0, 3.4, roll=-5):
            wayside.milestone(s)
        with s.at(1.3, 0, 24):
            threshold.door(s, 0.5, 2.2)
    for side in (-1, 1):  # the jambs of the Door that we stand in
        for i in range(8):
            x, y = side * (2.62 - 0.1 * (i % 2)) - 0.07, 0.2 + 0.44 * i
            wayside.block(s, x, y, 1 + 0.2 * (i % 2), 0.42, wayside.STONE, 0.7)
            s.rect(x - 0.45, y + 0.19, 0.9, 0.06, threshold.VIOLET, 0.1)
        wayside.motes(s, (side * 1.8, 1.6, 0.4), (0.25, 0.9, 0.3), 24, threshold.SPARK, 0.012)
    wayside.dead_tree(s, (-3.4, 0, 15), (0.4, 1.7, 0), 0.18, 5)
    wayside.birds(s, (5, 5.4, 16), 1.2, 6, 0.36)
    lamps = (
        Lamp((9, 6, 26), "#ffd098", 2.6, 50, (0, 0, 4), 50),
        Lamp((0, 1.8, -0.8), "#a468ff", 1.7, 2.4),
        Lamp((-3, 5, -6), "#a8b8d0", 0.35, 40),
    )
    light = Lighting(lamps, "#3e444c", "#987868", (14, 100), 0.5, 1.1, SKY.image(CAMERA, 3, scenes.SKY_SHAPE))
    return scenes.finish(s, CAMERA, light).image
