"""Her kitchen, whole: The Beginning's backdrop and overlays, and the ending in which he stays."""

from dataclasses import replace

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.finish import Style
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import ring, rounded, slab
from art.props import answers_archive as archive
from art.props import answers_things as things
from art.props import belongings, house, keepings, kin
from art.props.answers_archive import BRASS, FACE_UP, PAPER, SOOT, WALNUT
from art.props.answers_moods import SEED
from art.props.belongings import CREAM, STEEL

CAMERA = Camera((-0.25, 1.5, -0.6), (0.05, 1.0, 6), 45)
STYLE = Style(
    (1536, 1024), px=1.5, border=14, line=1.7, vignette=0.28, bloom=0.4, paper="#f6e8cc",
    chroma=0.86, hatch=0.8, grit=0.75, brush=7, shadow="#dcd8dc",
)  # fmt: skip
LEFT, RIGHT, BACK, CEILING = -3.3, 3.2, 5.6, 2.9
WINDOW = (-0.55, 1.25, 1.12, 2.42)
DOORWAY = (-2.85, -1.9, 0.0, 2.15)
TABLE = (0.45, 0.0, 3.45)
LAMP = (0.55, 2.12, -0.15)  # from the table
PAPERED = Paint("#e4d0a4", wear=0.6)


def _back_wall(s: Scene) -> None:
    house.wall(s, (LEFT, RIGHT, 0, CEILING), PAPERED, [DOORWAY, WINDOW])
    for span in ((-1.75, -0.7, 1.4, 2.7), (1.4, RIGHT, 1.4, 2.7), (LEFT, -1.75, 2.3, 2.7)):
        house.sprigs(s, span, 0.2)
    s.box((0, 2.72, -0.02), (7, 0.05, 0.04), house.GLOSS)
    for left, right, top in ((-1.7, -0.65, 1.38), (-0.65, 1.35, 1.08), (1.35, RIGHT, 1.38)):
        house.tiles(s, (left, right, 0.9, top), 0.16, (house.CHINA, house.CHINA, Paint("#a8c0c0")), -0.01)
    house.architrave(s, DOORWAY)
    house.window(s, WINDOW, across=3)
    house.curtains(s, WINDOW, house.GINGHAM, 0.36)
    house.cupboards(s, -0.9, 2.25, 0.06, 0.88, 0.58)
    s.box((0.68, 0.9, -0.3), (3.2, 0.045, 0.64), house.PINE)
    s.box((0.35, 0.8, -0.36), (0.85, 0.28, 0.6), house.CHINA, 0.03)
    house.cupboards(s, 1.62, 3.15, 1.85, 2.6, 0.32)
    with s.at(0.4, 0.93, -0.16, yaw=-50, scale=0.34):
        house.tap(s)
    with s.at(0.92, 1.13, -0.08, scale=0.46):
        house.geranium(s)
    with s.at(-1.3):
        house.stove(s)
        with s.at(0, 0.92, -0.3, scale=0.25):
            belongings.kettle(s, Paint("#b0c0d8", shine=0.7), SOOT)
    with s.at(y=1.8):
        house.shelf(s, -1.72, -0.85)
    with s.at(-1.28, 2.38, -0.03, scale=0.19):
        house.clock(s, house.GINGHAM, 6.6)
    with s.at(1.85, 0.92, -0.3):  # the wireless
        s.box((0, 0.13, 0), (0.42, 0.26, 0.16), WALNUT, 0.04)
        s.rect(-0.17, 0.05, 0.2, 0.16, CREAM, -0.085)
        s.ball((0.11, 0.13, -0.08), (0.05, 0.05, 0.015), BRASS)
    with s.at(2.66, 0.8, -0.33):  # the fridge, with his drawings on it
        slab(s, rounded(0.74, 1.56, 0.1), -0.32, 0.3, house.CHINA)
        s.line([(-0.37, 0.32, -0.325), (0.37, 0.32, -0.325)])
        s.box((-0.28, 0.08, -0.35), (0.03, 0.3, 0.04), STEEL)
        for x, y, tint in ((0.08, 0.05, "#e8c860"), (0.0, 0.54, "#a8c8d8"), (0.14, -0.3, "#e8b0a0")):
            with s.at(x, y, -0.33, roll=s.rng.normal(0, 8)):
                archive.page(s, 0.22, 0.27, 0.04, 3, replace(PAPER, colour=tint))


def _hall(s: Scene) -> None:
    """What the doorway shows: the foot of the stairs."""
    s.rect(-5.5, 0, 4.2, 4, Paint("#b8a078"), 9.2)
    with s.at(-1.55, yaw=90):
        s.rect(-9.2, 0, 3.55, 4, Paint("#b8a078"))
    with s.at(-4, yaw=-90):
        s.rect(BACK, 0, 3.7, 4, Paint("#b8a078"))
    s.box((-3.3, CEILING + 0.6, 7.4), (3.6, 0.1, 3.6), house.GLOSS)
    with s.at(-2.85, 0, 6.7):
        house.stairs(s, 10, 1.1)


def _side_walls(s: Scene) -> None:
    for x, yaw, a, b in ((LEFT, -90, 0.0, BACK), (RIGHT, 90, -BACK, 0.0)):
        with s.at(x, yaw=yaw):
            house.wall(s, (a, b, 0, CEILING), PAPERED)
            house.sprigs(s, (a, b, 1, 2.7), 0.2)
            s.box(((a + b) / 2, 2.72, -0.02), (BACK, 0.05, 0.04), house.GLOSS)
            for along in np.arange(a, b, 0.2):
                s.box((along + 0.1, 0.5, 0), (0.195, 1, 0.04), house.CUPBOARD)
    with s.at(LEFT, yaw=-90):
        for along, y in ((4.6, 1.95), (5.15, 1.7)):
            with s.at(along, y):
                house.frame(s, 0.3, 0.38)
    with s.at(RIGHT, yaw=90), s.at(-4.55, 1.9, -0.08):
        apron = [(-0.05, 0, 0.12, 0.03), (-0.3, 0, 0.14, 0.04), (-0.42, 0, 0.22, 0.05), (-0.95, 0, 0.26, 0.06)]
        things.drape(s, apron, Paint("#d08878"))
        ring(s, 0.1, 0.012, PAPER, -20, 200)


def _garden(s: Scene) -> None:
    for x, h in ((-3.5, 2.4), (0.4, 2.0), (4.4, 2.6), (8, 2.2)):
        roof = Paint("#786880", glow=0.8, ink=0.5)
        s.prism([(x - 1.8, 0), (x + 1.8, 0), (x + 1.8, h - 0.9), (x, h), (x - 1.8, h - 0.9)], 24, 25, roof)
        s.box((x + 0.8, h - 0.1, 24.5), (0.3, 0.7, 0.3), roof)
    with s.at(0.0, 0.1, 10.5, scale=1.25):
        keepings.plum_tree(s, 4)


def room(s: Scene, lamp: Paint, table: tuple[float, float, float] = TABLE) -> None:
    """Everything but the chairs and the people."""
    with s.at(pitch=FACE_UP):
        quarry = [Paint(tint, mirror=0.18, ink=0.8) for tint in ("#d8c8a4", "#b07858")]
        house.tiles(s, (LEFT, RIGHT, 0.8, BACK), 0.4, quarry)
        s.rect(-5, BACK, 3.5, 4, WALNUT)
    s.box((0, CEILING + 0.05, 3), (7, 0.1, 5.3), house.GLOSS)
    for x in np.arange(-2.7, 3, 1.08):
        s.box((x, CEILING - 0.04, 3), (0.1, 0.1, 5.2), house.PINE)
    with s.at(z=BACK):
        _back_wall(s)
    _hall(s)
    _side_walls(s)
    _garden(s)
    with s.at(*table):
        house.table(s, 1.5)
    with s.at(*np.add(table, LAMP)):
        house.pendant(s, 0.8, lamp)


def build(lamp: Paint) -> Scene:
    """As he left it: her chair pushed back, two cups, and the boy on the stairs."""
    s = Scene(SEED)
    room(s, lamp)
    with s.at(*TABLE):
        for x, z in ((-0.45, -0.05), (0.4, 0.12)):
            with s.at(x, 0.78, z, scale=0.13):
                house.cup(s, "#805028")
        with s.at(-1.4, 0, -0.05, yaw=-62):
            house.chair(s, cushion=house.GINGHAM)
        with s.at(0.82, 0, 0, yaw=90):
            house.chair(s)
    with s.at(-2.74, 0.38, 7.25, yaw=205):
        kin.boy(s, replace(kin.ON_STEP, nod=42, lean=28))
    return s
