"""Inset: a telephone receiver left lying on the counter, still playing."""

from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_things as things
from art.props import keepings, sets
from art.props.answers_moods import SEED
from art.props.sets import OVER
from art.props.trilogy_moods import SALLOW


def picture() -> Array:
    s = Scene(SEED)
    sets.room(s, sets.OCHRE, 1.5, "#504830")
    plastic, note = Paint("#e0d8b8", shine=0.5, wear=0.5), Paint("#ffb040", glow=1, ink=0.5)
    with s.at(0, 0.2, -0.35, yaw=-12, scale=1.9), s.at(pitch=32):
        keepings.handset(s, plastic)
    things.coil(
        s,
        [(1, 0.2, -0.15), (1.25, 0.1, 0.4), (0.7, 0.1, 0.8), (1.1, 0.3, 1.3), (1.2, 2, 1.4)],
        0.08,
        26,
        0.024,
        plastic,
    )
    for x, y, size in ((-0.8, 0.95, 0.8), (-0.3, 1.15, 1), (0.25, 1.05, 0.7)):
        with s.at(x, y, -0.2, roll=-8, scale=size):
            s.ball((0, 0, 0), (0.11, 0.08, 0.04), note)
            s.tube([(0.09, 0, 0), (0.09, 0.42, 0)], 0.018, note)
            s.tube([(0.09, 0.42, 0), (0.2, 0.32, 0), (0.23, 0.2, 0)], [0.035, 0.012], note)
    return SALLOW.paint(s, OVER).image
