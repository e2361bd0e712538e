"""The hospital corridor that opens on her kitchen, which Questions' backdrop and overlay share."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.finish import Style
from art.paintkit.scene import Paint, Scene
from art.props import belongings, house, ward
from art.props.answers_archive import FACE_UP, IRON, SOOT
from art.props.answers_moods import SEED

CAMERA = Camera((0.35, 1.5, 0), (1.35, 0.78, 10), 47)
STYLE = Style(
    (1536, 1024), px=1.5, border=14, line=1.7, vignette=0.3, bloom=0.45, paper="#eeead8",
    chroma=0.8, hatch=0.85, grit=0.8, brush=7, shadow="#d0dcd8",
)  # fmt: skip
LEFT, RIGHT, CEILING, CORNER, END = -1.45, 1.25, 2.85, 6.2, 27.0
TUBES = (5.4, 8.2, 11, 13.8, 16.6, 19.4, 22.2, 25)  # along z
OPENING = (1.85, 3.95, 0.0, 2.2)  # in the wall that faces the eye at z = CORNER
KITCHEN_LAMP = (3.85, 1.8, 8.0)


def _side(s: Scene, start: float, end: float, doors: tuple[float, ...]) -> None:
    """A wall along local x with a dado and a handrail between its doors."""
    house.wall(s, (start, end, 0, CEILING), ward.PLASTER)
    stops = [start, *(x + edge for x in doors for edge in (-0.1, 1.05)), end]
    for a, b in zip(stops[::2], stops[1::2], strict=True):
        s.box(((a + b) / 2, 0.55, 0), (b - a, 1.1, 0.02), ward.DADO)
        s.box(((a + b) / 2, 0.06, 0), (b - a, 0.12, 0.05), IRON)
        s.box(((a + b) / 2, 0.98, -0.06), (b - a - 0.15, 0.09, 0.04), ward.VENEER)
    for x in doors:
        house.architrave(s, (x, x + 0.95, 0, 2.1), ward.ENAMEL, 0.09)
        with s.at(x, 0, -0.01):
            ward.door(s, Paint("#58706c", shine=0.5))
        s.box((x + 0.47, 2.35, -0.05), (0.16, 0.09, 0.1), ward.ENAMEL)
    s.tube([(start, 2.66, -0.09), (end, 2.66, -0.09)], 0.035, ward.ENAMEL)
    for x in np.arange(start + 0.6, end, 1.4):
        s.box((x, 2.66, -0.07), (0.04, 0.11, 0.14), IRON)


def _kitchen(s: Scene) -> None:
    pane = (4.05, 5.3, 1.15, 2.2)
    with s.at(y=0.01, pitch=FACE_UP):
        house.tiles(s, (RIGHT + 0.1, 7, CORNER, 10), 0.38, (Paint("#d8c8a4"), Paint("#a86448")))
    with s.at(z=10):
        house.wall(s, (RIGHT, 7.5, 0, CEILING), Paint("#e4cc9c", wear=0.7), [pane])
        s.rect(3.9, 1, 1.6, 1.4, Paint("#445c78", glow=0.7), 0.15)
        house.window(s, pane)
        house.curtains(s, pane, house.GINGHAM)
        house.cupboards(s, 3.5, 6.5, 0.05, 0.88, 0.58)
        s.box((5, 0.9, -0.3), (3, 0.04, 0.64), house.PINE)
        with s.at(3.1):
            house.stove(s)
            with s.at(0, 0.92, -0.3, scale=0.24):
                belongings.kettle(s, Paint("#b0c0d8", shine=0.7), SOOT)
        with s.at(y=1.75):
            house.shelf(s, 2.4, 3.7)
        with s.at(4.95, 1.15, -0.1, scale=0.42):
            house.geranium(s)
    with s.at(4.15, 0, 8.1):
        house.table(s, 1.25)
        with s.at(-0.35, 0.78, -0.15, scale=0.15):
            house.cup(s, "#805028")
        with s.at(0.15, 0, 0.45):
            house.chair(s)
    with s.at(2.8, 0, 7.15, yaw=-58):
        house.chair(s, cushion=house.GINGHAM)
    with s.at(*KITCHEN_LAMP):
        house.pendant(s, 1.1, Paint("#f8b858", glow=1.1, core="#ffe8b0"))


def _waiting_area(s: Scene) -> None:
    with s.at(z=CORNER):
        house.wall(s, (RIGHT, 7, 0, CEILING), ward.PLASTER, [OPENING])
        house.architrave(s, OPENING)
        for a, b in ((RIGHT, OPENING[0] - 0.11), (OPENING[1] + 0.11, 7)):
            s.box(((a + b) / 2, 0.55, 0), (b - a, 1.1, 0.02), ward.DADO)
            s.box(((a + b) / 2, 0.06, 0), (b - a, 0.12, 0.05), IRON)
        with s.at(2.9, 2.57, -0.03, scale=0.19):
            house.clock(s, IRON)
        with s.at(4.75, 1.68, -0.02):
            ward.noticeboard(s, 1.1, 0.8)
        s.box((1.5, 1.42, -0.05), (0.13, 0.24, 0.1), ward.ENAMEL, 0.02)
        with s.at(4.9, 0, -0.4):
            ward.seats(s, 3)
    with s.at(LEFT, yaw=-90):
        with s.at(4.9, 0, -0.36):
            ward.seats(s, 4)
            with s.at(0.28, 0.93, 0, scale=0.48):
                ward.bag(s)
        with s.at(4.6, 1.72, -0.02):
            ward.noticeboard(s, 1.7, 0.8)


def build(tube: Paint) -> Scene:
    """`tube` is the paint of the strip lights; nothing may draw on the seed differently for it."""
    s = Scene(SEED)
    with s.at(pitch=FACE_UP):
        lino = [Paint(tint, mirror=0.5, ink=0.7, wear=0.7) for tint in ("#b4b8a8", "#a4ac9c")]
        house.tiles(s, (LEFT, RIGHT, 1.4, END), 0.6, lino)
        house.tiles(s, (RIGHT, 6, 1.4, CORNER), 0.6, lino)
        s.rect(-0.45, 1, 0.08, END, Paint("#488868", ink=0.3, mirror=0.2), -0.004)
    with s.at(y=CEILING, pitch=FACE_UP):
        board = [Paint("#c4c8bc", wear=0.9, ink=0.8)]
        house.tiles(s, (LEFT, RIGHT, 2.6, END), 0.675, board)
        house.tiles(s, (RIGHT, 7.5, 2.6, 10.2), 0.675, board)
    with s.at(LEFT, yaw=-90):
        _side(s, 1, END, (6.7, 10.4, 14.5, 19, 23))
    with s.at(RIGHT, yaw=90):
        _side(s, -END, -CORNER, (-22, -17.5, -13, -9))
    with s.at(z=END):
        house.wall(s, (LEFT, RIGHT, 0, CEILING), ward.PLASTER)
        for side in (-1, 1):
            with s.at(-0.1 + side * 0.96, 0, -0.05, scale=(-side, 1, 1)):
                ward.door(s, tube)
    for x, z in (*((-0.1, z) for z in TUBES), (2.9, 5.1)):
        with s.at(x, CEILING, z):
            ward.strip_light(s, tube)
    with s.at(0.35, 2.42, 7.3):
        ward.sign(s, 1.2, Paint("#386858", glow=0.3))
        for x in (-0.5, 0.5):
            s.tube([(x, 0.1, 0), (x, 0.45, 0)], 0.008, IRON, sides=4)
    with s.at(-1.05, 0, 8.6):
        ward.drip(s)
    with s.at(0.8, 0, 10.2, yaw=140):
        ward.wheelchair(s)
    with s.at(-1.1, 0, 12.8, yaw=-90):
        ward.seats(s, 3)
    _waiting_area(s)
    _kitchen(s)
    return s
