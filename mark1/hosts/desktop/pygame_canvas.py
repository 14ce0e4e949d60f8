"""The panel's canvas, on a pygame surface. `panel/kit/canvas.py` says what each method does."""

import weakref
from collections.abc import Sequence
from functools import lru_cache
from typing import Self

import numpy as np
import pygame

from ...panel.kit.canvas import Box, Colour, Face, Sprite
from . import fonts

ALIGNED_PIXELS = 4
_surfaces: dict[int, pygame.Surface] = {}  # by the id of their sprite, for as long as it lives


class PygameCanvas:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface

    @classmethod
    def off_screen(cls, size: tuple[int, int]) -> Self:
        """A canvas that needs no display."""
        return cls(pygame.Surface(size))

    def to_array(self) -> np.ndarray:
        """What is on the canvas, as rows × columns × (red, green, blue)."""
        width, height = self.size
        return np.frombuffer(pygame.image.tobytes(self.surface, "RGB"), np.uint8).reshape(height, width, 3)

    @property
    def size(self) -> tuple[int, int]:
        return self.surface.size

    def rect(self, box: Box, colour: Colour, corner_radius: int = 0, outline: int = 0) -> None:
        pygame.draw.rect(self.surface, colour, box, outline, corner_radius)

    def circle(self, center: Sequence[float], radius: float, colour: Colour, outline: int = 0) -> None:
        pygame.draw.aacircle(self.surface, colour, center, radius, outline)

    def line(self, points: np.ndarray, colour: Colour, width: float) -> None:
        if len(points) == 2 and width == int(width):
            start, end = points.tolist()
            pygame.draw.aaline(self.surface, colour, start, end, int(width))
            return
        # pygame's smooth paths are one pixel wide. A wider one is two smooth edges, with a rough core between them.
        to_edge = (width - 1) / 2
        if to_edge > 0.6:
            pygame.draw.lines(self.surface, colour, False, points.tolist(), round(2 * to_edge))
        if to_edge > 0.2:
            points = _both_edges(points, to_edge)
        if len(points) == 2:  # aalines would read a third point past its buffer, and can crash (pygame-ce 2.5.9)
            start, end = points.tolist()
            pygame.draw.aaline(self.surface, colour, start, end)
        else:
            pygame.draw.aalines(self.surface, colour, False, points.tolist())

    def polygon(self, points: np.ndarray, colour: Colour) -> None:
        pygame.draw.aalines(self.surface, colour, True, points.tolist())
        pygame.draw.polygon(self.surface, colour, points.tolist())

    def darken(self, box: Box, opacity: int) -> None:
        self.surface.blit(_black(box.width, box.height, opacity), box)

    def text(self, text: str, corner: Sequence[int], face: Face, size: int, colour: Colour) -> None:
        left, top = corner
        for piece in fonts.pieces(text, face):
            picture = fonts.render(piece, face, size, colour)
            self.surface.blit(picture, (left, top))
            left += picture.width

    def measure(self, text: str, face: Face, size: int) -> tuple[int, int]:
        return fonts.measure(text, face, size)

    def sprites(self, sprites: Sequence[Sprite], corners: Sequence[Sequence[int]]) -> None:
        surfaces = {sprite: _surface_of(sprite) for sprite in set(sprites)}
        self.surface.fblits(zip(map(surfaces.__getitem__, sprites), corners))

    def picture(self, pixels: np.ndarray, box: Box, smooth: bool) -> None:
        stretch = pygame.transform.smoothscale if smooth else pygame.transform.scale
        self.surface.blit(stretch(_to_surface(pixels), (box.width, box.height)), box)

    def new_layer(self, size: tuple[int, int]) -> Self:
        return type(self)(pygame.Surface(size, 0, self.surface))

    def copy_from(self, source: Self, box: Box, corner: Sequence[int]) -> None:
        # SDL copies rows several times as fast if they start on a 16-byte boundary. So the odd columns go apart.
        left, top, width, height = box
        odd = min(width, -left % ALIGNED_PIXELS)
        self.surface.blit(source.surface, corner, (left, top, odd, height))
        self.surface.blit(source.surface, (corner[0] + odd, corner[1]), (left + odd, top, width - odd, height))

    def stretch_from(self, source: Self, box: Box, target: Box, smooth: bool) -> None:
        stretch = pygame.transform.smoothscale if smooth else pygame.transform.scale
        part = source.surface.subsurface(
            pygame.Rect(box).clamp(source.surface.get_rect()).clip(source.surface.get_rect())
        )
        self.surface.blit(part if part.size == target[2:] else stretch(part, target[2:]), target)

    def clip(self, box: Box | None) -> None:
        self.surface.set_clip(box)


def _both_edges(points: np.ndarray, distance: float) -> np.ndarray:
    """The path that goes out along one side of a line, and back along the other."""
    following = np.concatenate([points[1:], points[-1:]])
    preceding = np.concatenate([points[:1], points[:-1]])
    along = following - preceding
    lengths = np.maximum(np.hypot(*along.T), 1e-6)
    across = along[:, ::-1] * (1, -1) * (distance / lengths)[:, None]
    return np.concatenate([points + across, (points - across)[::-1]])


def _to_surface(pixels: np.ndarray) -> pygame.Surface:
    height, width, channels = pixels.shape
    if channels == 3:
        return pygame.image.frombuffer(pixels.data, (width, height), "RGB")
    # pygame blends fastest when the bytes are in the screen's order.
    swapped = pixels.copy()
    swapped[:, :, 0], swapped[:, :, 2] = pixels[:, :, 2], pixels[:, :, 0]
    return pygame.image.frombuffer(swapped.data, (width, height), "BGRA")


def _surface_of(sprite: Sprite) -> pygame.Surface:
    surface = _surfaces.get(id(sprite))
    if surface is None:
        surface = _to_surface(sprite.pixels)
        if sprite.pixels[:, :, 3].min() == 255:  # an opaque surface is copied, which is faster than blending
            opaque = pygame.Surface(sprite.size)
            opaque.blit(surface)
            surface = opaque
        _surfaces[id(sprite)] = surface
        weakref.finalize(sprite, _surfaces.pop, id(sprite))
    return surface


@lru_cache(maxsize=16)
def _black(width: int, height: int, opacity: int) -> pygame.Surface:
    surface = pygame.Surface((width, height))
    surface.set_alpha(opacity)
    return surface
