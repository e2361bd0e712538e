"""Inset: a cup and a mug on one tray; only one has been drunk."""

from art.paintkit.camera import Camera
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import rounded, slab
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props import belongings
from art.props.answers_archive import FACE_UP, OAK, WALNUT
from art.props.answers_moods import DUST, SEED, key
from art.props.belongings import CREAM


def picture() -> Array:
    s = Scene(SEED)
    archive.boards(s, 4, -2.2, 4.6, 0.6, WALNUT)
    with s.at(y=0.02, yaw=8), s.at(pitch=FACE_UP):
        slab(s, rounded(2.7, 1.7, 0.3), -0.02, 0, Paint("#985838"))
    with s.at(-0.52, 0.05, -0.25, yaw=160, scale=0.92):
        things.saucer(s, CREAM)
        with s.at(y=0.05):
            things.cup(s, CREAM, Paint("#4c6898"))
            s.ball((0, 0.1, 0), (0.25, 0.02, 0.25), OAK)
    with s.at(0.58, 0.05, 0.45, yaw=25, scale=0.92):
        belongings.mug(s, Paint("#d06850", shine=0.4), "#985420")
        belongings.steam(s, (0, 0.8, 0), 0.7)
    return DUST.paint(
        s, Camera((0, 3.5, -3.2), (0, 0.45, 0), 35, roll=7), key((-1.5, 3, -1), (0, 0.4, 0), "#ffe0b8", 2.4)
    ).image
