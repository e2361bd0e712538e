"""Scene: he walks out of the hospital corridor into a library, carrying a plastic bag of her things."""

from dataclasses import replace

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props import house, kin, scenes, ward
from art.props.answers_archive import FACE_UP
from art.props.answers_moods import SEED, sky

CAMERA = Camera((-0.45, 1.4, -5.2), (0.15, 1.42, 4), 37)
OPENING = (-1.25, 1.45, 0.0, 2.7)


def library(s: Scene) -> None:
    with s.at(pitch=FACE_UP):
        flags = [Paint(tint, mirror=0.3, ink=0.8) for tint in ("#b8a888", "#9c8c70")]
        house.tiles(s, (-5, 5, 1.5, 24), 0.9, flags)
    for z in (4, 7.5, 11, 15, 19):
        for side in (-1, 1):
            with s.at(0.45, 0, z, scale=(side, 1, 1)):
                archive.bookcase(s, 1.3, 3.8, 15, 0.42, z < 9)
        with s.at(0.45 + 0.7 * (-1) ** int(z), 3 + z * 0.06, z + 1):
            archive.pendant(s, 5, Paint("#ffd488", glow=1.2, ink=0.6))
    archive.ladder(s, (1.55, 0, 6.6), (1.95, 4.4, 7.4), (1, 0, 0))
    with s.at(-0.95, 0, 3.3):
        archive.stack(s, 7, 0.5)
    archive.litter(s, 7, (-1.2, -0.6), (1.8, 5), 0.3)


def picture() -> Array:
    s = Scene(SEED)
    library(s)
    with s.at(pitch=FACE_UP):
        house.tiles(s, (-4.5, 4.5, -3, 1.5), 0.6, [Paint(t, mirror=0.45, ink=0.7) for t in ("#b4b8a8", "#a4ac9c")])
    with s.at(z=1.5):
        house.wall(s, (-5, 5, 0, 5), ward.PLASTER, [OPENING])
        house.architrave(s, OPENING, ward.ENAMEL)
        for x in (-3.36, 3.56):
            s.box((x, 0.55, 0), (4, 1.1, 0.02), ward.DADO)
            s.box((x, 0.98, -0.06), (3.8, 0.09, 0.04), ward.VENEER)
        for x, side in ((OPENING[0], 1), (OPENING[1], -1)):
            with s.at(x, 0, -0.05, scale=(side, 1.25, 1)), s.at(yaw=128, scale=(1, 1, -1)):
                ward.door(s, Paint("#a8c8b4", glow=0.4), 1.1)
        with s.at(-3, 0, -0.45):
            ward.seats(s, 3)
        with s.at(-3, 1.9, -0.02):
            ward.noticeboard(s, 1.2, 0.8)
        with s.at(3.1, 0, -0.6):
            ward.drip(s)
        for x in (-2.9, 3.1):
            with s.at(x, 3.05, -0.02, pitch=90):
                ward.strip_light(s)
    with s.at(0.05, 0, 1.3, yaw=4):
        kin.walker(s, replace(figure.WALK, hands=((-0.25, 0.9, -0.08), (0.38, 0.92, 0.0)), nod=16))
        with s.at(0.43, 0.84, -0.03, scale=0.55):
            ward.bag(s)
    lamps = (
        Lamp((0.6, 4, 12), "#ffd898", 3.6, 9, (0, 0, 0), 80),
        *(Lamp((0.45, 2.8, z), "#ffc880", 1.7, 2.6) for z in (2.9, 6, 9.5)),
        *(Lamp((x, 2.7, 0.3), "#c8f4d4", 1.2, 1.8) for x in (-2.9, 3.1)),
        Lamp((1, 1.4, -0.6), "#d8f4e0", 0.7, 1.6),
    )
    light = Lighting(lamps, "#404844", "#e8c888", (9, 36), 0.4, 1.12, sky("#d8b070", "#f8e0a8", "#fff0c8", (0.5, 0.4)))
    return scenes.finish(s, CAMERA, light).image
