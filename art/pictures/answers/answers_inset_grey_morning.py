"""Inset: two cups set out from habit under a wet window; one stays turned over."""

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props.answers_moods import GREY, SEED, key, sky

CAMERA = Camera((0.2, 1.2, -4.2), (0, 0.56, 0), 38, roll=-3)
CHINA = Paint("#e8ecf0", shine=0.6, wear=0.3, hatch=0.5)
BAND = Paint("#48648c", ink=0.3)
PAINTED = Paint("#687484")


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 3, -1.7, 1.0, 0.45, Paint("#646c78"))
    with s.at(0, 1.35, 1.3):
        things.window(s, 2.1, 1.9, PAINTED, Paint("#485260", ink=0))
    for x in (-1.75, 0.95):
        with s.at(x, 2.6, 1.05):
            things.curtain(s, 0.75, 2.45, Paint("#607088"))
    for x, y in s.rng.uniform((-1, 0.5), (1, 2.2), (70, 2)):
        s.line([(x, y, 1.42), (x - 0.01, y - s.rng.uniform(0.04, 0.25), 1.42)], 0.5)
    for x, y in ((-2.4, 0.9), (-0.6, 0.55), (1.3, 1.1)):
        s.prism([(x - 1, -3), (x + 1, -3), (x + 1, y - 0.5), (x, y), (x - 1, y - 0.5)], 8, 9, PAINTED)
        s.box((x + 0.45, y, 8.3), (0.2, 0.6, 0.2), PAINTED)
    with s.at(-0.42, 0, -0.55, yaw=170, scale=0.72):
        things.saucer(s, CHINA)
        with s.at(y=0.05):
            things.cup(s, CHINA, BAND)
            s.tube([(0, 0.58, 0), (0, 0.62, 0)], 0.47, Paint("#48382c", shine=1), sides=24)
    with s.at(0.64, 0, -0.05, scale=0.72):
        things.saucer(s, CHINA)
        with s.at(y=0.76, pitch=180):
            things.cup(s, CHINA, BAND)
    s.tube([(-0.2, 0.03, -1.05), (0.3, 0.03, -0.9)], 0.016, CHINA)
    s.ball((0.38, 0.03, -0.88), (0.11, 0.02, 0.06), CHINA)
    return GREY.paint(
        s, CAMERA, key((-0.4, 2.2, 0.8), (0, 0, -0.5), "#dce8ff", 2.6), Lamp((-1.4, 1.2, -2), "#e0e8f4", 1.9, 2),
        sky=sky("#8494a8", "#b0bccc", "#d4dce4", (0.45, 0.3)), fog=(6, 18),
    ).image  # fmt: skip
