"""Screenshots and GIFs."""

import zlib
from pathlib import Path

import pygame
from PIL import Image

from ...files.storage import atomic

FRAME_SECONDS = 0.1
MOST_FRAMES = 300
WIDEST = 1280


def photograph(surface: pygame.Surface, path: Path) -> None:
    with atomic(path) as file:
        pygame.image.save(surface, file, path.name)


class Film:
    def __init__(self, size: tuple[int, int]) -> None:
        shrink = min(1.0, WIDEST / size[0])
        self.size = round(size[0] * shrink), round(size[1] * shrink)
        self.frames: list[bytes] = []  # compressed, or half a minute would take a gigabyte

    @property
    def full(self) -> bool:
        return len(self.frames) >= MOST_FRAMES

    def add(self, surface: pygame.Surface) -> None:
        small = surface if surface.size == self.size else pygame.transform.smoothscale(surface, self.size)
        self.frames.append(zlib.compress(pygame.image.tobytes(small, "RGB"), 1))

    def save(self, path: Path) -> None:
        """One palette and no dithering, so that only what moves is stored again."""
        palette = self._palette()
        frames = (self._picture([frame]).quantize(palette=palette, dither=Image.Dither.NONE) for frame in self.frames)
        milliseconds = [round(FRAME_SECONDS * 1000)] * len(self.frames)
        milliseconds[-1] = 2000  # a rest before the film starts again
        with atomic(path) as file:
            next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=milliseconds, loop=0)

    def _palette(self) -> Image.Image:
        """The best colours for about three frames, spread over the film from its end."""
        step = max(1, len(self.frames) // 3)
        strip = self._picture(self.frames[::-step])
        small = strip.resize((strip.width // 2, strip.height // 2), Image.Resampling.NEAREST)
        return small.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)

    def _picture(self, frames: list[bytes]) -> Image.Image:
        """These frames, one below another."""
        width, height = self.size
        return Image.frombytes("RGB", (width, height * len(frames)), b"".join(map(zlib.decompress, frames)))
