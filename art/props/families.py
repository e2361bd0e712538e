"""The road cards' looks: each family has one sky, one ground and one accent."""

from dataclasses import dataclass, replace

from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.paper import Array
from art.paintkit.scene import Paint, Scene
from art.props import answers_archive, wayside
from art.props.wayside import Dusk

WIDE = Camera((0, 0.7, -4.4), (0, 0.92, 0), 35)  # a standing figure
CLOSE = Camera((0, 1.15, -4.3), (0, 0.75, 0), 33)  # an object 1.5 m tall
ABOVE = Camera((0, 3.2, -3.3), (0, 0.1, 0), 34)  # things lying flat
MOSS = Paint("#749c44", wear=1.6, ink=0.5)


def moss(s: Scene, points: Array, size: float) -> None:
    for point in points:
        s.ball(point, size * s.rng.uniform(0.5, 1.1), replace(MOSS, ink=0.15), 4)


@dataclass(frozen=True)
class Family:
    sky: Dusk
    earth: str
    fog: str
    accent: Paint
    key: str = "#fff0d0"
    power: float = 1.7

    def land(self, s: Scene, wind: float = 0, drop: float = 0) -> None:
        """Open country, `drop` below the origin."""
        with s.at(y=-drop):
            wayside.ground(s, wind, earth=Paint(self.earth, ink=0))

    def bench(self, s: Scene) -> None:
        """A board top at y = 0, before a plank wall in the colour of the family's sky."""
        answers_archive.boards(s, 3, -2.2, 1.4, 0.6, Paint(self.earth, wear=1.2))
        with s.at(z=1.3):
            for i in range(-5, 6):
                wayside.plank(s, i * 0.6 + 0.2, 1.5, 0.62, 4, Paint(self.sky.zenith, ink=0.6, glow=0.25))

    def paint(self, s: Scene, camera: Camera, *lamps: Lamp, sun: tuple[float, float, float] = (0.5, 0.48, 0)) -> Array:
        key = wayside.sunlight((-3, 4.5, -4), self.power, colour=self.key)
        light = wayside.outdoors(camera, replace(self.sky, sun=sun), key, *lamps, fill=0.3, fog=self.fog)
        return wayside.inset(s, camera, light, bloom=0.3)


PATIENCE = Family(
    Dusk("#2c5430", "#88ac58", halo="#dcecb0", spread=0.17, cloud=0.3), "#48583a", "#486c44", MOSS, "#f4f8d8", 1.4
)
STRIDE = Family(
    Dusk("#e08c28", "#ffcc60", halo="#ffeab0", spread=0.16, cloud=0.25),
    "#b88440", "#d89848", Paint("#f09c20", glow=0.3), "#ffe0a8",
)  # fmt: skip
PARTING = Family(
    Dusk("#566080", "#f09ca4", halo="#ffccc8", spread=0.2, cloud=0.4),
    "#5c6478", "#8c7c98", Paint("#d06078", glow=0.2, wear=1.4), "#ffe8ec", 1.5,
)  # fmt: skip
THRIFT = Family(
    Dusk("#2c54a0", "#6c9cdc", halo="#a8c8f4", cloud=0.3),
    "#3c5484", "#4468a8", Paint("#ecb848", shine=0.7, wear=1.1, glow=0.15),
)  # fmt: skip
TINKER = Family(Dusk("#28706c"), "#806040", "#6c8884", Paint("#d8804c", shine=0.6, wear=1.4))
NUISANCE = Family(
    Dusk("#201820", "#a83c20", halo="#e07030", spread=0.17), "#3c322c", "#381c18", Paint("#b83420"), "#ffc8a0", 1.0
)
