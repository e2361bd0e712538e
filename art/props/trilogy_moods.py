"""The looks of Questions and The Beginning: a mood, a key light and a tilt."""

from dataclasses import dataclass, replace

import numpy as np

from art.paintkit.camera import Camera
from art.paintkit.finish import Painting
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Scene
from art.props.answers_moods import GREY, INSET, RELIEF, Mood, key


@dataclass(frozen=True)
class Look:
    mood: Mood
    light: str
    power: float
    roll: float

    def paint(
        self, s: Scene, camera: Camera, *lamps: Lamp, dim: float = 1, side: float = -1, sky: Array | None = None
    ) -> Painting:
        """The key stands above the subject, toward the eye and to one `side`; `dim` scales it."""
        back = np.subtract(camera.eye, camera.target)
        far = float(np.linalg.norm(back))
        x, y, z = camera.target + back * 0.5 + (side * 0.36 * far, 0.3 * far, 0)
        lamp = key((x, y, z), camera.target, self.light, self.power * dim)
        return self.mood.paint(s, replace(camera, roll=-side * self.roll), lamp, *lamps, sky=sky)


ASH = Look(Mood(replace(INSET, shadow="#d0dcd4", paper="#e8ecdc"), "#323c38", "#5c7c68"), "#ecf8e4", 2.7, 4)
SALLOW = Look(Mood(replace(INSET, shadow="#dcd8c0"), "#38362a", "#787038"), "#fcf4c8", 2.7, 4)
HOT = Look(Mood(replace(INSET, shadow="#e8c8c0", chroma=0.98), "#3c2220", "#682014"), "#ffdcb8", 2.9, 5)
RAIN = Look(replace(GREY, style=replace(GREY.style, chroma=0.75)), "#dce8ff", 2.8, 4)
GOLD = Look(Mood(replace(INSET, shadow="#e4d0c8", paper="#f8e8c8"), "#483830", "#e0a860"), "#ffdca0", 2.5, 3)
KIND = Look(RELIEF, "#fff0c8", 2.1, 0)
