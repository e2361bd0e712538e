"""The frozen hall of shelves that the Seed Vault's backdrop and overlay share."""

from dataclasses import replace

import numpy as np

from art.paintkit import figure
from art.paintkit.camera import Camera
from art.paintkit.light import Lamp
from art.paintkit.scene import Paint, Scene
from art.paintkit.shapes import circle, ring
from art.props import station_shed, vault
from art.props import vault_growth as growth
from art.props.vault import CONCRETE, CRATES, DARK, STRIP, ZINC

SEED = 18
CAMERA = Camera((0.5, 2.3, 0), (0, 3.7, 16), 58)
STYLE = replace(station_shed.STYLE, paper="#eeead8", shadow="#c4d8dc", chroma=0.85, hatch=0.7, bloom=0.45)
HALF, SPRING, RISE, END = 9.0, 4.2, 5.6, 30.0
RIBS = (7.5, 11.5, 15.5, 20.0, 25.0, END - 0.4)
LIGHTS = [(x, 6.7, z) for z in (10.5, 15, 20, 25) for x in (-2.1, 2.1)]
SHARDS = ("#58c8c0", "#90e0d0", "#3c98a8", "#d0f4e4", "#a8e080")


def _arch(inset: float) -> np.ndarray:
    curve = circle(1, 21, 0, 180) * (HALF - inset, RISE - inset) + (0, SPRING)
    return np.vstack([(HALF - inset, 0), curve, (inset - HALF, 0)])


def _cavern(s: Scene) -> None:
    a, z = np.meshgrid(np.linspace(-0.9, np.pi + 0.9, 90), np.linspace(3, END + 1, 80), indexing="ij")
    rough = 1.03 + s.rng.normal(0, 0.006, a.shape) + 0.012 * np.sin(13 * a + 2 * np.sin(z)) * np.sin(1.9 * z)
    x = HALF * rough * np.cos(a.clip(0, np.pi))
    s.surface(np.stack([x, SPRING + RISE * rough * np.sin(a), z], -1), Paint("#b8d0d8", wear=1.5, shine=0.2))
    for depth in RIBS:
        s.frame(_arch(0.55), _arch(-0.4), depth, depth + 0.6, CONCRETE, skip=0)
        vault.icicles(s, np.insert(_arch(0.55)[3:-3], 2, depth - 0.03, 1), 75, 1.05)
    for side in (-1, 1):
        s.tube([(side * 4.4, 7.3, 3), (side * 4.4, 7.3, END)], 0.42, ZINC, sides=16)
        for depth in np.arange(6, END, 1.1):
            with s.at(side * 4.4, 7.3, depth):
                ring(s, 0.43, 0.035, ZINC)
        vault.icicles(s, [(side * 4.4, 6.9, 7), (side * 4.4, 6.9, END)], 60, 0.7)
    for x, y, depth in LIGHTS:
        s.box((x, y + 0.09, depth), (0.42, 0.1, 2.1), CRATES[1])
        s.box((x, y, depth), (0.2, 0.08, 1.9), STRIP)
        for end in (-0.8, 0.8):
            s.line([(x, y, depth + end), (x, 9.8, depth + end)], 1.2)


def _end_wall(s: Scene) -> None:
    """The way out, under a window of mirrored shards."""
    with s.at(z=END):
        with s.at(y=5, scale=(1.4, 1.4, 1)):
            vault.wall(s, 0, "#b8c8c8")
        s.box((0, 2, -0.1), (3.5, 4.2, 0.2), DARK)
        with s.at(0, 1.95, -0.4, scale=1.4):
            vault.door(s)
        s.box((0, 6.7, -0.1), (4.5, 4.5, 0.2), CRATES[1])
        corners = np.stack(np.meshgrid(np.linspace(-2, 2, 6), np.linspace(4.7, 8.7, 6)), -1)
        corners[1:-1, 1:-1] += s.rng.normal(0, 0.2, (4, 4, 2))
        for i, j in np.ndindex(5, 5):
            for third in (corners[i + 1, j], corners[i, j + 1]):
                s.flat([corners[i, j], corners[i + 1, j + 1], third], Paint(str(s.rng.choice(SHARDS)), glow=0.9), -0.22)


def _stores(s: Scene) -> None:
    with s.at(pitch=90):
        for i, j in np.ndindex(9, 15):
            s.rect(i * 2.2 - 9.9, j * 2.2, 2.2, 2.2, Paint("#98a8a8", mirror=0.55, ink=0.8, wear=1.4))
        for x in (-2.9, 2.8):
            s.rect(x, 2, 0.1, END, Paint("#d8c050"), -0.005)
    for side in (-1, 1):
        with s.at(side * 4.3, 0, 20.5, yaw=side * 90):
            vault.rack(s, 6, 5)
        with s.at(side * 6.6, 0, 10.4, yaw=side * 20):
            vault.rack(s, 2, 5)
            for level in range(1, 6):
                vault.icicles(s, [(-2.3, level + 0.05, -0.46), (2.3, level + 0.05, -0.46)], 14, 0.4)
                growth.sprouts(s, s.rng.uniform((-2.2, level - 0.87, -0.5), (2.2, level - 0.87, -0.45), (2, 3)), 0.42)
            for x in (-side * 2.3, side * 0.2):
                growth.creeper(s, s.rng.normal(np.linspace((x, 5.3, -0.55), (x, 2.4, -0.55), 6), 0.07), 0.28, 16)
        growth.moss(s, s.rng.normal((side * 4.2, 0, 9.5), (0.6, 0, 0.7), (70, 3)), 0.18)
        growth.sprouts(s, s.rng.normal((side * 3.7, 0, 9), (0.6, 0, 0.8), (8, 3)), 0.45)
    for x, y, z, shell in ((-3, 0, 11.5, 4), (-3.05, 0.67, 11.5, 6), (3, 0, 13, 5), (-2.6, 0, 10.2, 2)):
        with s.at(x, y, z, yaw=s.rng.normal(0, 18)):
            vault.crate(s, CRATES[shell])
    with s.at(2.4, 0, 17, yaw=70):
        vault.keeper(s, figure.READ)


def build() -> Scene:
    s = Scene(SEED)
    _cavern(s)
    _end_wall(s)
    _stores(s)
    return s


def lamplight(power: float) -> tuple[Lamp, ...]:
    strips = (Lamp((x, y - 0.6, z), "#d8f0ff", power * 0.6, 4) for x, y, z in LIGHTS)
    return (
        Lamp((-1, 6, 2), "#f0f4ec", power * 1.4, 11, (0, 1, 14)),
        Lamp((0, 6, END - 3), "#90f0dc", power, 5),
        *strips,
    )
