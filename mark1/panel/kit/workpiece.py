"""Builds a sprite of something solid: each shape is shaded as its material would be, under a lamp at the top left."""

import math

import numpy as np

from .canvas import Colour
from .sprite_builder import SpriteBuilder
from .sprites import SHADOW

BRASS = (196, 152, 66)
COPPER = (190, 104, 56)
BAKELITE = (74, 40, 26)
PAXOLIN = (150, 98, 48)  # the brown board on which parts are soldered
IRON = (118, 124, 130)
NICKEL = (184, 188, 190)
PORCELAIN = (226, 220, 204)
GLINT = (255, 250, 232)

# The light across a rod, from the edge that is nearer the lamp (−1) to the other (1): −1 is black, and 1 white.
ACROSS = (-1, -0.8, -0.5, -0.25, 0.2, 0.7, 0.88, 1)
POLISHED = (-0.45, 0.05, 0.7, 0.15, -0.15, -0.6, -0.42, -0.7)
MATT = (-0.35, 0.0, 0.24, 0.14, -0.1, -0.5, -0.55, -0.7)
SHADOW_ROOM = 14  # around a piece, in layout units


class Workpiece(SpriteBuilder):
    """Places and lengths are in layout units, from the middle. `scale` is the pixels to one unit."""

    def __init__(self, width: float, height: float, scale: float) -> None:
        across, down = (math.ceil((side + 2 * SHADOW_ROOM) * scale) for side in (width, height))
        super().__init__(across, down)
        self.scale = scale
        self.x /= scale
        self.y /= scale

    def lean(self, degrees: float) -> None:
        """All that follows is turned clockwise about the middle."""
        cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        self.x, self.y = self.x * cosine + self.y * sine, self.y * cosine - self.x * sine

    def block(self, x: float, y: float, width: float, height: float, corner: float = 1) -> np.ndarray:
        across = np.abs(self.x - x) - width / 2 + corner
        down = np.abs(self.y - y) - height / 2 + corner
        return np.hypot(np.maximum(across, 0), np.maximum(down, 0)) + np.minimum(np.maximum(across, down), 0) - corner

    def shade(self, shape: np.ndarray, colour: Colour, light: np.ndarray | float = 0, opacity: float = 1) -> None:
        """`light` darkens the colour to black at −1, and lightens it to a glint at 1."""
        cover = np.clip(0.5 - shape * self.scale, 0, 1) * opacity
        rows, columns = np.nonzero(cover)
        lit = np.broadcast_to(light, cover.shape)[rows, columns]
        plain, glint = np.array([colour, GLINT], np.float32)[:, :, None]
        tone = np.vstack([plain + np.where(lit > 0, glint - plain, plain) * lit, np.ones_like(lit)])
        self.channels[:, rows, columns] += (tone - self.channels[:, rows, columns]) * cover[rows, columns]

    def haze(self, shape: np.ndarray, colour: Colour, opacity: float, blur: float) -> None:
        self.fill(shape * self.scale, colour, opacity=opacity, blur=max(1, blur * self.scale))

    def rod(
        self,
        place: tuple[float, float],
        size: tuple[float, float],
        colour: Colour,
        *,
        upright: bool = False,
        corner: float = 1.5,
        finish: tuple[float, ...] = POLISHED,
        turns: float = 0,
    ) -> None:
        """A cylinder, seen from the side. With `turns`, it is wound with a wire of that thickness."""
        (x, y), (width, height) = place, size
        across, along = (2 * (self.x - x) / width, self.y) if upright else (2 * (self.y - y) / height, self.x)
        light = np.interp(across, ACROSS, finish)
        if turns:
            light = light + self.ridges(along + 0.5 * across, turns) * (1 - np.abs(light))
        self.shade(self.block(x, y, width, height, corner), colour, light)

    def slab(self, place: tuple[float, float], size: tuple[float, float], colour: Colour, corner: float = 2) -> None:
        """A flat piece with bevelled edges, and its shadow."""
        (x, y), (width, height) = place, size
        self.haze(self.block(x + 2, y + 4, width, height, corner), SHADOW, 0.55, 9)
        shape = self.block(x, y, width, height, corner)
        slope = (shape - self.block(x + 0.6, y + 0.9, width, height, corner)).clip(-1, 1)
        bevel = np.clip(shape / 1.2 + 1.8, 0, 1)
        self.shade(shape, colour, -0.4 * slope * bevel - 0.16 * (self.y - y).clip(-height, height) / height)

    def turned(self, radius: float, colour: Colour, x: float = 0, y: float = 0, gloss: float = 0.35) -> None:
        """A disc from a lathe, whose fine rings throw the light into two fans."""
        angle = np.arctan2(self.x - x, y - self.y)
        shape = self.disc(radius, x, y)
        rim = np.clip(shape / 1.2 + 1.8, 0, 1)
        fans = gloss * (np.cos(angle + 0.7) ** 6 * 1.5 - 0.55)
        self.shade(shape, colour, fans * (1 - rim) + 0.55 * np.cos(angle + 0.6) * rim)

    def screw(self, x: float, y: float, radius: float = 4, colour: Colour = NICKEL) -> None:
        self.haze(self.disc(radius, x + 0.6, y + 1.2), SHADOW, 0.6, 2.5)
        self.turned(radius, colour, x, y)
        self.shade(self.spoke(7 * x + 3 * y + 30, -0.8 * radius, 0.8 * radius, 0.28 * radius, x, y), colour, -0.75)

    def ridges(self, along: np.ndarray, pitch: float) -> np.ndarray:
        """The light on turns of wire. They fade where there are too few pixels to draw them."""
        clearness = min(1, max(0, pitch * self.scale / 2 - 0.8))
        return clearness * (0.3 * np.cos(2 * np.pi * along / pitch) - 0.08)
