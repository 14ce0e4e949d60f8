"""Paints a small part once. A shape is each pixel's distance to its edge, which gives smooth edges at any size."""

import numpy as np
import pygame

from .colours import Colour


class Paint:
    """Places are in pixels from the middle. Angles are in degrees, clockwise from straight up."""

    def __init__(self, width: int, height: int, ground: Colour | None = None) -> None:
        self.x = np.arange(width, dtype=np.float32)[None, :] - (width - 1) / 2
        self.y = np.arange(height, dtype=np.float32)[:, None] - (height - 1) / 2
        self.opaque = ground is not None
        self.layers = np.zeros((4, height, width), np.float32)  # red, green, blue × cover, and cover
        if ground:
            self.layers[:] = np.array([*ground, 1])[:, None, None]

    def disc(self, radius: float, x: float = 0, y: float = 0) -> np.ndarray:
        return np.hypot(self.x - x, self.y - y) - radius

    def box(self, width: float, height: float, corner: float, y: float = 0) -> np.ndarray:
        across, down = np.abs(self.x) - width / 2 + corner, np.abs(self.y - y) - height / 2 + corner
        return np.hypot(np.maximum(across, 0), np.maximum(down, 0)) + np.minimum(np.maximum(across, down), 0) - corner

    def spoke(self, angle: float, near: float, far: float, width: float, x: float = 0, y: float = 0) -> np.ndarray:
        right, down = float(np.sin(np.radians(angle))), float(-np.cos(np.radians(angle)))
        along = np.clip((self.x - x) * right + (self.y - y) * down, near, far)
        return np.hypot(self.x - x - along * right, self.y - y - along * down) - width / 2

    def arc(self, radius: float, width: float, start: float, end: float, y: float = 0) -> np.ndarray:
        beyond = np.abs(np.degrees(np.arctan2(self.x, y - self.y)) - (start + end) / 2) - abs(end - start) / 2
        return np.maximum(np.abs(self.disc(radius, 0, y)) - width / 2, np.radians(beyond) * radius)

    def fill(
        self, shape: np.ndarray, colour: Colour, below: Colour | None = None, opacity: float = 1, blur: float = 1
    ) -> None:
        """With `below`, the colour shades into it from the top of the shape to the bottom."""
        cover = np.clip(0.5 - shape / blur, 0, 1)
        cover = (cover * cover * (3 - 2 * cover) if blur > 1 else cover) * opacity
        tone = np.array([*colour, 1], np.float32)[:, None, None]
        if below and len(rows := np.flatnonzero(cover.any(axis=1))):
            share = np.clip((np.arange(len(cover), dtype=np.float32) - rows[0]) / len(rows), 0, 1)[:, None]
            tone = tone + (np.array([*below, 1], np.float32)[:, None, None] - tone) * share
        self.layers += (tone - self.layers) * cover

    def surface(self) -> pygame.Surface:
        cover = self.layers[3]
        pixels = np.dstack([*(self.layers[:3] / np.maximum(cover, 1e-4)), cover * 255]).clip(0, 255).round()
        clear = pygame.image.frombytes(pixels.astype(np.uint8)[:, :, [2, 1, 0, 3]].tobytes(), cover.shape[::-1], "BGRA")
        if not self.opaque:
            return clear
        solid = pygame.Surface(clear.size)
        solid.blit(clear)
        return solid
