"""Draws in layout units, so that a cabinet looks the same at any size. The smallest layout is 1280×720 units."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect

from . import lettering, sprites
from .colours import BLACK, ENGRAVED, IVORY, SEAM, WELL, Colour, lighter

Point = tuple[float, float]


class Canvas:
    def __init__(self, surface: pygame.Surface, scale: float) -> None:
        self.surface, self.scale = surface, scale

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def pixels(self, rect: FRect) -> pygame.Rect:
        left, top = round(rect.left * self.scale), round(rect.top * self.scale)
        return pygame.Rect(left, top, self.px(rect.width), self.px(rect.height))

    def snap(self, length: float) -> float:
        """The longest whole number of pixels within `length`, so that a grid stays even."""
        return max(1, int(length * self.scale + 1e-6)) / self.scale

    def fill(self, rect: FRect, colour: Colour, corner: float = 0) -> None:
        pygame.draw.rect(self.surface, colour, self.pixels(rect), border_radius=round(corner * self.scale))

    def outline(self, rect: FRect, colour: Colour, width: float = 1, corner: float = 0) -> None:
        pygame.draw.rect(self.surface, colour, self.pixels(rect), self.px(width), round(corner * self.scale))

    def put(self, sprite: pygame.Surface, place: Sequence[float], anchor: str = "center") -> FRect:
        rect = sprite.get_rect(**{anchor: (round(place[0] * self.scale), round(place[1] * self.scale))})
        self.surface.blit(sprite, rect)
        return FRect(rect.x / self.scale, rect.y / self.scale, rect.w / self.scale, rect.h / self.scale)

    def line(self, points: Sequence[Sequence[float]] | np.ndarray, colour: Colour, width: float = 1) -> None:
        """Smooth at any width."""
        path, half = np.multiply(points, self.scale), (width * self.scale - 1) / 2
        if half > 0.6:
            pygame.draw.lines(self.surface, colour, False, path.tolist(), round(2 * half))
        if half > 0.2:  # out along one edge, and back along the other
            along = np.concatenate([path[1:], path[-1:]]) - np.concatenate([path[:1], path[:-1]])
            across = along[:, ::-1] * (half / np.maximum(np.hypot(*along.T), 1e-6))[:, None] * (1, -1)
            path = np.concatenate([path + across, (path - across)[::-1]])
        if len(path) == 2:  # aalines would read a third point past its buffer, and can crash (pygame-ce 2.5.9)
            pygame.draw.aaline(self.surface, colour, path[0].tolist(), path[1].tolist())
        else:
            pygame.draw.aalines(self.surface, colour, False, path.tolist())

    def hand(self, pivot: Point, angle: float, near: float, far: float, colour: Colour, width: float = 1) -> None:
        way, middle = pygame.Vector2(0, -self.scale).rotate(angle), pygame.Vector2(pivot) * self.scale
        pygame.draw.aaline(self.surface, colour, middle + way * near, middle + way * far, self.px(width))

    def text(
        self,
        text: str,
        place: Sequence[float],
        size: float,
        colour: Colour,
        anchor: str = "center",
        face: str = "mono",
        room: float = 0,
    ) -> FRect:
        return self.put(lettering.render(text, face, self.px(size), colour, room and self.px(room)), place, anchor)  # type: ignore[arg-type]

    def wrap(self, text: str, size: float, room: float) -> tuple[str, ...]:
        return lettering.wrap(text, self.px(size), self.px(room))

    def paragraph(self, text: str, rect: FRect, size: float, colour: Colour) -> float:
        """Returns where the text ends."""
        lines = self.wrap(text, size, rect.width)
        for number, line in enumerate(lines):
            self.text(line, (rect.left, rect.top + number * size * 1.3), size, colour, "topleft")
        return rect.top + len(lines) * size * 1.3

    def engrave(
        self, words: str, place: Point, size: float = 11, anchor: str = "center", ground: Colour | None = None
    ) -> None:
        """Dark letters cut into enamel; or, on a dark `ground`, letters filled with ivory."""
        if ground is None:
            self.text(words, (place[0], place[1] + 0.8), size, (206, 211, 209), anchor, "engraved")
        self.text(words, place, size, IVORY if ground else ENGRAVED, anchor, "engraved")

    def picture(self, pixels: np.ndarray, rect: FRect, smooth: bool = False) -> None:
        """A grey or colour array, fitted into `rect`."""
        colour = np.dstack([pixels] * 3) if pixels.ndim == 2 else pixels
        source = pygame.image.frombuffer(np.ascontiguousarray(colour, np.uint8).data, colour.shape[1::-1], "RGB")
        place = source.get_rect().fit(self.pixels(rect))
        self.surface.blit(
            (pygame.transform.smoothscale if smooth else pygame.transform.scale)(source, place.size), place
        )

    def sheet(self, rect: FRect, colour: Colour) -> None:
        """A sheet of enamelled steel, lit from above, with folded edges."""
        area = self.pixels(rect)
        self.surface.set_clip(area)
        for row in range(area.height):
            tone = lighter(colour, 0.1 - 0.2 * row / area.height)
            self.surface.fill(tone, (area.left, area.top + row, area.width, 1))
        tile = sprites.grain()
        for x in range(area.left, area.right, tile.width):
            for y in range(area.top, area.bottom, tile.height):
                self.surface.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_ADD)
        self.surface.set_clip(None)
        self.fill(FRect(rect.left, rect.top, rect.width, 1.5), lighter(colour, 0.5))
        self.fill(FRect(rect.left, rect.top, 1.5, rect.height), lighter(colour, 0.28))
        self.fill(FRect(rect.right - 1.5, rect.top, 1.5, rect.height), lighter(colour, -0.3))
        self.fill(FRect(rect.left, rect.bottom - 2, rect.width, 2), lighter(colour, -0.45))

    def screws(self, rect: FRect, inset: float = 8, size: float = 7) -> None:
        for x in (rect.left + inset, rect.right - inset):
            for y in (rect.top + inset, rect.bottom - inset):
                self.put(sprites.screw(self.px(size), int(x * 7 + y * 3) % 6 * 30 + 10), (x, y))

    def cabinet(self, rect: FRect, title: str, colour: Colour) -> None:
        self.sheet(rect, colour)
        self.screws(rect)
        wide = min(rect.width - 34, lettering.width(title, "plate", self.px(15)) / self.scale + 44)
        plate = FRect(0, 0, wide, 25).move_to(midtop=(rect.centerx, rect.top + 9))
        self.fill(plate.move(0, 1.2), lighter(colour, -0.4), 2.5)
        self.fill(plate, BLACK, 2.5)
        self.outline(plate.inflate(-4, -4), (120, 120, 112), 0.7, 1.5)
        self.text(title, plate.center, 15, IVORY, face="plate", room=wide - 26)
        for x in (plate.left + 9, plate.right - 9):
            self.put(sprites.screw(self.px(4), 60), (x, plate.centery))

    def well(self, rect: FRect, colour: Colour = WELL, corner: float = 4) -> None:
        """A recess in the enamel."""
        self.fill(rect.inflate(4, 4).move(0, 1), (204, 209, 207), corner + 2)
        self.fill(rect.inflate(4, 4), SEAM, corner + 2)
        self.fill(rect, colour, corner)

    def veil(self, rect: FRect, opacity: int) -> None:
        self.surface.blit(_veil(self.pixels(rect).size, opacity), self.pixels(rect))


@lru_cache(maxsize=4)
def _veil(size: tuple[int, int], opacity: int) -> pygame.Surface:
    veil = pygame.Surface(size)
    veil.set_alpha(opacity)
    return veil
