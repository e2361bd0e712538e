"""The hall of ledgers that Answers' backdrop and both overlays share."""

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.finish import Painting, Style
from art.paintkit.paper import Array, F, blur, grid, noise, resize, step
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive as archive
from art.props.answers_archive import BRASS, FACE_UP, OAK, SOOT, STONE, WALNUT
from art.props.answers_fracture import Glow, fracture
from art.props.answers_moods import SEED

CAMERA = Camera((-0.45, 2.3, 0), (0.1, 4.1, 14), 58)
STYLE = Style(
    (1536, 1024), px=1.5, border=14, line=1.7, vignette=0.3, bloom=0.5, paper="#f3e6cc",
    chroma=0.74, hatch=0.95, grit=0.85, brush=7, shadow="#dcd6d0",
)  # fmt: skip
NAVE, GALLERY, SPRING, END = 3.7, 3.25, 6.0, 31.0
BAYS = (7.2, 11.4, 15.6, 19.8, 24.0, 28.2)
PENDANTS = ((-2.3, 4.7, 8.4), (2.3, 4.7, 8.4), (-2.2, 4.7, 14), (2.2, 4.7, 14), (-2.1, 4.7, 21), (2.1, 4.7, 21))
FRACTURES = (  # centre in pixels, length in pixels, roll
    (125, 215, 330, 14), (318, 135, 215, -32), (395, 345, 235, 20), (545, 150, 230, 38), (715, 92, 150, -62),
    (895, 112, 175, 52), (1095, 268, 250, -8), (1235, 120, 195, 38), (1395, 265, 350, -17),
    (150, 640, 250, -24), (1380, 690, 230, 22),
)  # fmt: skip
FRACTURE_DEPTH = 4.6
CLEAR = 0.46  # share of an overlay that stays fully transparent


def _bay(s: Scene, z: float) -> None:
    """The right-hand half of one bay: two storeys of shelves, a pier and a length of gallery."""
    near = z < 16
    for y, shelves in ((0.1, 6), (GALLERY + 0.1, 8)):
        with s.at(0, y, z):
            archive.bookcase(s, NAVE + 0.3, NAVE + (3.3 if z < 12 else 2), shelves, 0.5, near)
    s.box((NAVE + 0.12, SPRING / 2, z + 0.15), (0.36, SPRING, 0.6), OAK)
    for x in (0.03, 0.12, 0.21):
        s.line([(NAVE + x, 0.6, z - 0.155), (NAVE + x, SPRING - 0.3, z - 0.155)], 0.5)
    for y, w, h in ((0.25, 0.5, 0.5), (GALLERY - 0.25, 0.48, 0.12), (SPRING - 0.2, 0.48, 0.1), (SPRING, 0.62, 0.2)):
        s.box((NAVE + 0.12, y, z + 0.15), (w, h, w + 0.24), WALNUT)
    s.box((NAVE + 1.8, GALLERY, z + 2), (4, 0.2, 4.2), OAK)
    for y in (0.22, 0.95):
        s.box((NAVE - 0.15, GALLERY + y, z + 2), (0.07, 0.06, 4.2), WALNUT)
    for along in np.arange(0, 4.2, 0.3 if near else 0.6):
        s.tube([(NAVE - 0.15, GALLERY, z + along), (NAVE - 0.15, GALLERY + 0.95, z + along)], 0.018, SOOT, sides=4)
    s.box((NAVE + 3.5, 5, z + 2), (0.1, 10, 4.2), WALNUT)
    s.box((NAVE + 2.2, 7.5, z + 2), (3.6, 0.2, 4.2), OAK)


def _vault(s: Scene) -> None:
    with s.at(y=SPRING):
        for z in BAYS:
            archive.arch(s, NAVE - 0.05, NAVE + 0.5, z - 0.12, z + 0.4, STONE, 19)
            archive.arch(s, NAVE - 0.14, NAVE - 0.05, z + 0.05, z + 0.22, WALNUT, 19)
            for along in (0.4, 1.7, 3.0):
                a, b = (archive.circle(NAVE + r, 15, 18, 162) for r in (0.45, 0.6))
                s.frame(a, b, z + along, z + along + 1.22, Paint("#a89070"), skip=0)


def _end_wall(s: Scene, daylight: Paint) -> None:
    s.rect(-8, 0, 16, 12, STONE, END + 0.3)
    with s.at(z=END - 0.4):
        archive.bookcase(s, -4, 4, 6, 0.5, False)
    with s.at(0, 7.1, END):
        s.flat(np.vstack([archive.circle(2.1, 16, 0, 180), [(-2.1, -3.3), (2.1, -3.3)]]), daylight, 0.2)
        archive.arch(s, 2.1, 2.5, -0.2, 0.2, OAK)
        archive.arch(s, 0.68, 0.8, 0, 0.1, WALNUT, 8)
        for x, y in archive.circle(2.1, 5, 30, 150):
            s.tube([(x / 3, y / 3, 0), (x, y, 0)], 0.045, WALNUT, sides=4)
        for x in (-2.25, -0.72, 0.72, 2.25):
            s.box((x, -1.65, 0), (0.13 if abs(x) < 1 else 0.36, 3.3, 0.1), WALNUT)
        for y in (0, -1.1, -2.2, -3.3):
            s.box((0, y, 0), (4.3, 0.09, 0.1), WALNUT)


def _reading_table(s: Scene, bulb: Paint) -> None:
    s.box((0, 0.8, 0), (2.1, 0.07, 1.1), OAK)
    s.box((0, 0.69, 0), (1.9, 0.15, 0.95), WALNUT)
    for x in (-0.9, 0.9):
        for z in (-0.42, 0.42):
            s.tube([(x, 0, z), (x, 0.7, z)], [0.03, 0.045, 0.035, 0.065, 0.04], WALNUT)
    with s.at(0, 0.84, -0.15, yaw=s.rng.normal(0, 8)):
        archive.open_book(s, 0.38, 0.52, WALNUT, 6)
    with s.at(0.75, 0.84, 0.15):
        archive.stack(s, int(s.rng.integers(3, 7)), 0.46)
    with s.at(-0.65, 0.84, 0.2):
        archive.lathe(s, [(0.12, 0), (0.03, 0.05), (0.015, 0.2), (0.015, 0.45)], BRASS)
        archive.lathe(s, [(0.2, 0.38), (0.16, 0.5), (0.02, 0.56)], bulb)
    with s.at(0.1, 0, -0.85, yaw=180 + s.rng.normal(0, 22)):
        archive.chair(s, WALNUT)


def build(daylight: Paint, bulb: Paint) -> Scene:
    """The paints change from act to act; nothing may draw on the seed differently for them."""
    s = Scene(SEED)
    with s.at(pitch=FACE_UP):
        for row, z in enumerate(np.arange(3, END + 1, 1.0)):
            for column, x in enumerate(np.arange(-8, 8, 1.0)):
                s.rect(x, z, 1, 1, Paint(("#b8a888", "#9c8c70")[(row + column) % 2], mirror=0.3, ink=0.9))
    for side in (-1, 1):
        with s.at(scale=(side, 1, 1)):
            for z in BAYS:
                _bay(s, z)
    _vault(s)
    _end_wall(s, daylight)
    for spot in PENDANTS:
        with s.at(*spot):
            archive.pendant(s, 4.6, bulb)
    for z in (7.4, 11.8, 16.5, 22):
        for x in (-2.2, 2.2):
            with s.at(x, 0, z + 0.2 * x, yaw=s.rng.normal(0, 3)):
                _reading_table(s, bulb)
    archive.ladder(s, (-4.5, 0, 5.9), (-4.75, 6.6, 7.05), (1, 0, 0))
    archive.ladder(s, (2.5, 0, 14.8), (3.6, 6.2, 15.3), (1, 0, -1))
    for x, z, count in ((3.7, 6.2, 13), (4.4, 6.4, 8), (3.2, 5.8, 4), (-3.6, 6.1, 7), (-3.3, 10.4, 12), (3.4, 10.3, 9)):
        with s.at(x, 0, z):
            archive.stack(s, count, 0.62)
    archive.litter(s, 9, (-2.5, 5.3), (2.5, 12), 0.36)
    return s


def hang_fractures(s: Scene, glow: Glow) -> list[Array]:
    """Add the eleven, square to the camera, and return their centres."""
    shape = STYLE.size[::-1]
    unproject = np.linalg.inv(CAMERA.matrix(shape))
    pixel = float(np.linalg.norm(unproject[:, 0])) * FRACTURE_DEPTH
    centres = [CAMERA.eye + unproject @ (x, y, 1) * FRACTURE_DEPTH for x, y, _, _ in FRACTURES]
    for i, (centre, (_, _, length, roll)) in enumerate(zip(centres, FRACTURES, strict=True)):
        with s.at(*centre, pitch=-7, roll=roll, scale=length * pixel):
            fracture(s, i, glow, 0.032)
    return centres


def cut_out(art: Painting, first_fracture_part: int, ragged: Array) -> Array:
    """RGBA that holds the edges and the air round each fracture; `ragged` roughens its boundary."""
    shape = art.image.shape[:2]
    x, y = grid(shape)
    u, v = x / shape[1] * 2 - 1, y / shape[0] * 2 - 1.22
    cracks = resize((art.view.part >= first_fracture_part).astype(F), shape)
    reach = (abs(u) ** 2.6 + abs(v * 0.88) ** 2.6) ** (1 / 2.6) + ragged + 0.05 * art.ink
    reach += 0.025 * noise(np.random.default_rng(SEED), shape, 170, 6) + (2.5 * blur(cracks, 34)).clip(0, 0.25)
    start = float(np.quantile(reach, CLEAR))
    alpha = np.maximum(step(start, start + 0.26, reach), step(0, 0.3, blur(cracks, 2)))
    alpha = np.round(alpha * 31) / 31  # alpha is stored losslessly, so fewer levels keep the file small
    return np.dstack([art.image * (blur(alpha, 3) > 0)[..., None], alpha])
