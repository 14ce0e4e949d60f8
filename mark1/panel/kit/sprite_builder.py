"""Builds a sprite from shapes.

A *shape* is an array that holds each pixel's distance to the shape's edge: negative inside, and positive outside.
A pixel near the edge is partly covered, which gives smooth edges at any size.
"""

import numpy as np

from .canvas import Colour, Sprite


class SpriteBuilder:
    """Places are in pixels from the middle. Angles are in degrees, clockwise from straight up."""

    def __init__(self, width: int, height: int, ground: Colour | None = None) -> None:
        self.x = np.arange(width, dtype=np.float32)[None, :] - (width - 1) / 2
        self.y = np.arange(height, dtype=np.float32)[:, None] - (height - 1) / 2
        # The fourth channel is the cover, from 0 to 1. Red, green and blue are kept multiplied by it.
        self.channels = np.zeros((4, height, width), np.float32)
        if ground:
            self.channels[:] = _as_channels(ground)

    def disc(self, radius: float, x: float = 0, y: float = 0) -> np.ndarray:
        return np.hypot(self.x - x, self.y - y) - radius

    def box(self, width: float, height: float, corner: float, y: float = 0) -> np.ndarray:
        across = np.abs(self.x) - width / 2 + corner
        down = np.abs(self.y - y) - height / 2 + corner
        outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
        inside = np.minimum(np.maximum(across, down), 0)
        return outside + inside - corner

    def spoke(self, angle: float, near: float, far: float, width: float, x: float = 0, y: float = 0) -> np.ndarray:
        """A line with round ends, from `near` to `far` away from the place x, y."""
        right = float(np.sin(np.radians(angle)))
        down = float(-np.cos(np.radians(angle)))
        along = np.clip((self.x - x) * right + (self.y - y) * down, near, far)
        return np.hypot(self.x - x - along * right, self.y - y - along * down) - width / 2

    def arc(self, radius: float, width: float, start: float, end: float, y: float = 0) -> np.ndarray:
        angles = np.degrees(np.arctan2(self.x, y - self.y))
        past_the_ends = np.abs(angles - (start + end) / 2) - abs(end - start) / 2
        ring = np.abs(self.disc(radius, 0, y)) - width / 2
        return np.maximum(ring, np.radians(past_the_ends) * radius)

    def fill(
        self, shape: np.ndarray, colour: Colour, below: Colour | None = None, opacity: float = 1, blur: float = 1
    ) -> None:
        """With `below`, the colour shades into it from the top of the shape to the bottom."""
        cover = np.clip(0.5 - shape / blur, 0, 1)
        if blur > 1:
            cover = cover * cover * (3 - 2 * cover)  # an S-curve, so that a blur has no visible rim
        cover = cover * opacity
        tone = _as_channels(colour)
        if below and len(rows := np.flatnonzero(cover.any(axis=1))):
            share = np.clip((np.arange(len(cover), dtype=np.float32) - rows[0]) / len(rows), 0, 1)[:, None]
            tone = tone + (_as_channels(below) - tone) * share
        self.channels += (tone - self.channels) * cover

    def sprite(self) -> Sprite:
        cover = self.channels[3]
        red, green, blue = self.channels[:3] / np.maximum(cover, 1e-4)
        pixels = np.dstack([red, green, blue, cover * 255])
        return Sprite(pixels.clip(0, 255).round().astype(np.uint8))


def _as_channels(colour: Colour) -> np.ndarray:
    return np.array([*colour, 1], np.float32)[:, None, None]
