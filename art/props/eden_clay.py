"""Eden Prime's modeller: a scene that also takes loose meshes, and limbs that melt into one skin."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from art.paintkit.camera import Camera
from art.paintkit.paper import Array, F, unit
from art.paintkit.scene import Paint, Scene, spline

Pattern = Callable[[Array, Array], Array]  # (position, normal) per triangle -> index of its paint
Skin = tuple[Array, Array]  # triangles, and the normal at each corner


@dataclass(frozen=True)
class Limb:
    path: ArrayLike
    radii: ArrayLike
    melt: float = 0.05  # width of the fillet where it meets earlier limbs
    thin: float = 1  # depth along z as a share of the radius


class Garden(Scene):
    def mesh(self, tris: Array, normals: Array, paint: Paint) -> None:
        """Loose triangles as one part; strokes follow the outline as seen from the front."""
        if len(tris):
            turned = unit(normals @ np.linalg.inv(self._frame[:3, :3]))
            self._add(self.world(tris), turned, unit(np.cross(turned[:, 0], (0.1, 0.2, 1))), paint)

    def skin(self, skin: Skin, paints: Sequence[Paint], pattern: Pattern | None = None) -> None:
        tris, normals = skin
        choice = pattern(tris.mean(1), normals.mean(1)) if pattern else np.zeros(len(tris))
        for index, paint in enumerate(paints):
            self.mesh(tris[choice == index], normals[choice == index], paint)


def spot(camera: Camera, u: float, v: float, depth: float, aspect: float = 1) -> Array:
    """The point that appears at (u, v), from 0 to 1 across and down the picture."""
    pixel = np.array([u * 1000 * aspect, v * 1000, 1]) * depth
    return np.asarray(np.linalg.solve(camera.matrix((1000, int(1000 * aspect))), pixel) + camera.eye)


def _distance(limbs: Sequence[Limb], cell: float) -> tuple[Array, Array]:
    """Signed distance to the melted limbs on a grid, and the grid's corner."""
    beads = [np.column_stack([spline(limb.path, 70), spline(limb.radii, 70)]) for limb in limbs]
    pad = max(limb.melt for limb in limbs) + 3 * cell
    every = np.vstack(beads)
    corner = (every[:, :3] - every[:, 3:]).min(0) - 2 * pad
    size = (((every[:, :3] + every[:, 3:]).max(0) + 2 * pad - corner) / cell).astype(int)
    field = np.full(size, 9, F)
    for limb, chain in zip(limbs, beads, strict=True):
        own = np.full(size, 9, F)
        for bead in np.unique(chain, axis=0):
            centre, reach = (bead[:3] - corner) / cell, (bead[3] + pad) / cell
            box = tuple(
                slice(max(int(c - reach), 0), min(int(c + reach) + 1, n)) for c, n in zip(centre, size, strict=True)
            )
            x, y, z = ((np.arange(b.start, b.stop) - c).astype(F) for b, c in zip(box, centre, strict=True))
            gap = np.sqrt(x[:, None, None] ** 2 + y[:, None] ** 2 + (z / limb.thin) ** 2) * cell - F(bead[3])
            own[box] = np.minimum(own[box], gap)
        near = own < 9
        a, b = field[near], own[near]
        field[near] = np.minimum(a, b) - (limb.melt - abs(a - b)).clip(0) ** 2 / (4 * limb.melt)
    return field, corner


def melt(limbs: Sequence[Limb], cell: float) -> Skin:
    """One smooth skin over all the limbs, with a quad for each grid edge that crosses it."""
    field, corner = _distance(limbs, cell)
    inside, axes, quads = field < 0, np.eye(3, dtype=int), []
    for axis in range(3):
        crossing = np.argwhere(np.diff(inside, axis=axis))
        a, b = axes[axis - 1], axes[axis - 2]
        quads.append(crossing[:, None] - np.array([0 * a, a, a + b, b]))
    cells = np.vstack(quads)
    offsets = np.argwhere(np.ones((2, 2, 2)))
    values = field[tuple(np.moveaxis(cells[:, :, None] + offsets, -1, 0))]
    slope = values @ (offsets - 0.5) / 2
    shift = slope * (values.mean(-1) / ((slope**2).sum(-1) + 1e-12))[..., None]
    points = corner + (cells + 0.5 - shift.clip(-0.9, 0.9)) * cell
    halves = [[0, 1, 2], [0, 2, 3]]
    return points[:, halves].reshape(-1, 3, 3), unit(slope)[:, halves].reshape(-1, 3, 3)
