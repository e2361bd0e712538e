"""The scene under The Last Ferry's backdrop and overlay: mid-channel, with the far shore in sight."""

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.finish import Painting, Style, paint
from art.paintkit.light import Lighting
from art.paintkit.paper import Array
from art.paintkit.scene import Paint
from art.props import eden_air, ferry_boat, kin, wayside
from art.props import ferry_gear as gear
from art.props import ferry_night as night
from art.props.eden_clay import Garden
from art.props.ferry_boat import UPPER
from art.props.station import SIGNAL, SOOT

SEED = 1140
CAMERA = Camera((0, 7, -44), (0, 3.6, 0), 36)
STYLE = Style(
    (1536, 1024), px=1.5, border=14, line=1.7, vignette=0.25, bloom=0.6, paper=night.PAPER,
    chroma=0.95, hatch=0.6, grit=0.6, brush=7, shadow="#ccd8ec",
)  # fmt: skip
WIDTH = 900  # of the sky


def _passengers(s: Garden) -> None:
    for x, z, tint in ((-5.2, -2.9, "#384c78"), (-4.5, -2.8, "#884038"), (-0.8, -2.9, "#585c50")):
        with s.at(x, UPPER + 0.1, z, yaw=170):
            gear.passenger(s, Paint(tint))
    s.tube([(-0.1, UPPER + y, -2.9) for y in (0.1, 1.6)], [0.2, 0.3, 0.2, 0.24, 0.07, 0.07], SOOT)  # the cello
    with s.at(-12.9, ferry_boat.DECK + 0.7, -2.3, yaw=200):
        kin.walker(s, figure.STAND, 0.2)


def build(lit: float) -> Garden:
    """`lit` is the share of the far shore's windows that show a light."""
    s = Garden(SEED)
    tracks = [(x, -3 - x * 0.4, 0.9, night.GOLD) for x in (-9.5, -7, -4.5, -2, 0.5)]
    shore = [(x, 125, 2.2, "#e8b468") for x in (48, 58, 70)] if lit else []
    night.sea(s, CAMERA, *tracks, *shore, (-112, 300, 13, "#b8c8d4"), wave=2.2, swell=0.12, span=31)
    with s.at(-0.5, 0, 1, yaw=24):
        ferry_boat.ferry(s)
        _passengers(s)
        gear.surf(s, [(13, 0, 0), (11, 0, -2.4), (6, 0, -4), (0, 0, -4.6)], 0.26, 110)
        for z in (-2.5, 0, 2):
            gear.surf(s, [(-12, 0, z), (-19, 0, z * 1.5), (-30, 0, z * 2)], 0.28, 70)
        smoke = [(-6.1, 10.8, 0), (-8, 12.2, 0), (-12, 13, 0), (-18, 13.3, 0)]
        wayside.puffs(s, smoke, [0.45, 0.6, 0.75, 0.3], Paint("#8494ac", ink=0.15, hatch=0.5, wear=0.4), 170)
    with s.at(13, 0, -13, roll=7, scale=1.1):
        gear.buoy(s, SIGNAL)
    for x, z, half, height in ((-95, 190, 70, 9), (-20, 230, 90, 12), (95, 190, 80, 24)):
        s.ball((x, 0, z), (half, height, 20), Paint("#243448", ink=0.4), 24)
    with s.at(62, 0, 125, scale=0.75):
        gear.town(s, 30, 4, lit, ("#8c98ac", "#748098", "#a09c9c"))
    return s


def render(s: Garden, air: Array, fog: str, far: float) -> Painting:
    moon = eden_air.sunlight((-0.6, 0.7, -0.55), "#c8dcff", 0.85, (0, 3, 0), 24)
    lamps = [night.glow(at, 3.4, power=2.2) for at in ((-8, 4, -2), (-2, 4.5, -5), (5, 6, -4), (0, 8.5, -4))]
    return paint(s, CAMERA, Lighting((moon, *lamps), "#4c586c", fog, (50, far), 0.7, 1.12, air), STYLE, SEED)
