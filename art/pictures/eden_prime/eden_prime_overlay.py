"""Eden Prime intrusion: the same valley under a second sun, with everything at its edges taking fright."""

from dataclasses import replace

import numpy as np

from art.paintkit.camera import rasterise
from art.paintkit.finish import Painting, paint
from art.paintkit.light import Lamp, Lighting
from art.paintkit.paper import Array, F, blur, grid, mix, noise, resize, rgb, step
from art.paintkit.scene import Paint
from art.pictures.eden_prime.eden_prime_bg import CAMERA, FRUITS, SEED, STYLE, SUN, build, place
from art.props import eden_grazer as herd
from art.props import eden_plants as plants
from art.props import eden_wings as wings
from art.props.eden_air import VIOLET, Sun, sky, sunlight
from art.props.eden_clay import Garden

CLEAR = 0.48  # share of the canvas that the frame leaves fully transparent
SECOND_SUN = Sun(0.665, 0.125, 0.055, VIOLET, 1.5, rings=3)
BIRDS = (  # u, v, heading, size
    (0.31, 0.09, 150, 0.26), (0.275, 0.215, 165, 0.36), (0.345, 0.19, 140, 0.2), (0.19, 0.3, 155, 0.42),
    (0.5, 0.06, 160, 0.2), (0.55, 0.12, 175, 0.15), (0.47, 0.11, 150, 0.12), (0.11, 0.37, 140, 0.28),
    (0.775, 0.24, 20, 0.36), (0.86, 0.34, 30, 0.42), (0.79, 0.11, 40, 0.24), (0.73, 0.3, 10, 0.18),
)  # fmt: skip


def fright(s: Garden) -> None:
    for u, v, radius in FRUITS:
        with s.at(*place(u, v, 6.7)):
            plants.split_fruit(s, radius)
    pale = Paint("#ece0ff", glow=0.45)
    for u, v, heading, size in BIRDS:
        with s.at(*place(u, v, 6.2), roll=heading, scale=size), s.at(pitch=s.rng.uniform(-25, 25)):
            wings.flier(s, (pale, pale, wings.SCARLET), s.rng.uniform(-5, 30))
    for x, z, yaw, size, pose in (
        (-11.2, 25, 172, 1.25, herd.GATHER), (-5.7, 14.2, 165, 0.8, herd.GALLOP),
        (12.2, 26, 8, 1.2, herd.GALLOP), (6.2, 15, 18, 0.85, herd.GATHER), (3.3, 11.5, 15, 0.5, herd.GALLOP),
    ):  # fmt: skip
        with s.at(x, 0.55, z, yaw=yaw, roll=5, scale=size):
            herd.grazer(s, pose, 0.025, herd.WILD_EYE)


def doubled_shadows(s: Garden, art: Painting) -> Array:
    """Where each grazer's two shadows fall, even on ground that the frame leaves clear."""
    bodies = np.vstack([t for t, p in zip(s.tris, s.paints, strict=True) if p in (herd.CREAM, herd.RUSSET)])
    shape = art.image.shape[:2]
    cast = [bodies - (bodies[..., 1:2] - 0.45) * np.array((x, 1, 0.85)) for x in (-0.55, 0.75)]
    first, second = (rasterise(tris, CAMERA, shape)[0] >= 0 for tris in cast)
    beast = np.array([p in (herd.CREAM, herd.RUSSET) for p in s.paints] + [True])[art.view.part]
    ground = resize(((art.view.pos[..., 1] < 0.75) & ~beast).astype(F), shape)
    return blur(np.maximum(0.5 * first, 0.66 * second).astype(F), 1.2) * ground


def cut_out(art: Painting, first_new_part: int) -> Array:
    """Alpha: opaque at the edges, round the second sun and on new objects, brushed away toward the centre."""
    shape, rng = art.image.shape[:2], np.random.default_rng(SEED)
    x, y = grid(shape)
    u, v = x / shape[1] * 2 - 1, y / shape[0] * 2 - 1.06
    from_sun = np.hypot(x - SECOND_SUN.u * shape[1], y - SECOND_SUN.v * shape[0])
    new = resize((art.view.part >= first_new_part).astype(F), shape)
    reach = (abs(u) ** 2.6 + abs(v) ** 2.6) ** (1 / 2.6) + 0.03 * noise(rng, shape, 170, 6, gain=0.7)
    reach += 0.25 * step(260, 60, from_sun) + 0.15 * blur(new, 20) + 0.06 * art.ink
    start = float(np.quantile(reach, CLEAR))
    return np.maximum(step(start, start + 0.17, reach), step(0.1, 0.6, blur(new, 0.8)))


def picture() -> Array:
    s = build()
    first = len(s.paints)
    fright(s)
    light = Lighting(
        (
            sunlight((-0.9, 0.8, 0.5), "#ffb868", 0.75, (0, 0, 20), 26),
            sunlight((0.6, 0.6, 0.6), "#c090ff", 1.7, (0, 0, 20), 26),
            Lamp((0, 5, -2), "#e4d8f8", 1.05, 26),
            *(Lamp((x, 5.2, 5.6), "#b070ff", 1.2, 1.3) for x in (-3, 3.2)),
        ),
        ambient="#54446c", fog="#9878bc", fog_range=(25, 260), occlusion=0.6,
        sky=sky(("#30205c", "#8860b0", *("#f0c8a8",) * 3), [SUN, SECOND_SUN], "#584080", 900),
    )  # fmt: skip
    art = paint(s, CAMERA, light, replace(STYLE, shadow="#d4c0f4", chroma=0.9, hatch=1, bloom=0.6), SEED)
    frame, shadow = cut_out(art, first), doubled_shadows(s, art)
    alpha = frame + shadow * (1 - frame)
    colour = mix(art.image, rgb("#34185c"), shadow / np.maximum(alpha, 1e-3))
    # Few alpha levels keep the file small; the paper grain hides the steps.
    alpha = np.round(alpha * 24) / 24
    return np.dstack([colour * (alpha > 0)[..., None], alpha])
