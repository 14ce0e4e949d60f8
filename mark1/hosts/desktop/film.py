"""Screenshots, and films whose frames are kept until the end: GIF and WebP."""

import io
import zlib
from pathlib import Path

import pygame
from PIL import Image

from ...files.storage import atomic

WIDEST = 1280
REST_SECONDS = 2  # before a GIF starts again
PALETTE_FRAMES = 8
DISSOLVE_SECONDS = 0.3


def photograph(surface: pygame.Surface, path: Path) -> None:
    with atomic(path) as file:
        pygame.image.save(surface, file, path.name)


def dissolved(before: pygame.Surface, after: pygame.Surface, seconds: float) -> pygame.Surface:
    """The picture so many seconds after the one began to turn into the other."""
    if seconds >= DISSOLVE_SECONDS:
        return after
    blend, veil = after.copy(), before.copy()
    veil.set_alpha(round(255 * (1 - seconds / DISSOLVE_SECONDS)))
    blend.blit(veil)
    return blend


class Film:
    def __init__(self, size: tuple[int, int], frame_seconds: float) -> None:
        shrink = min(1.0, WIDEST / size[0])
        self.size = round(size[0] * shrink), round(size[1] * shrink)
        self.frame_seconds = frame_seconds
        self.frames: list[bytes] = []  # compressed, or half a minute would take a gigabyte
        self._last_pixels = b""

    @property
    def seconds(self) -> float:
        return len(self.frames) * self.frame_seconds

    def add(self, surface: pygame.Surface) -> None:
        small = surface if surface.size == self.size else pygame.transform.smoothscale(surface, self.size)
        pixels = pygame.image.tobytes(small, "RGB")
        self.frames.append(self.frames[-1] if pixels == self._last_pixels else zlib.compress(pixels, 1))
        self._last_pixels = pixels

    def save(self, path: Path) -> None:
        """As WebP if the name says so, and otherwise as GIF. Nothing is on the disk until that slow work is done."""
        content = self._webp() if path.suffix == ".webp" else self._gif()
        with atomic(path) as file:
            file.write(content)

    def _gif(self) -> bytes:
        """One palette and no dithering, so that only what moves is stored again."""
        palette = self._palette()
        frames = (self._picture([frame]).quantize(palette=palette, dither=Image.Dither.NONE) for frame in self.frames)
        milliseconds = [round(1000 * self.frame_seconds)] * len(self.frames)
        milliseconds[-1] = 1000 * REST_SECONDS
        content = io.BytesIO()
        next(frames).save(content, "GIF", save_all=True, append_images=frames, duration=milliseconds, loop=0)
        return content.getvalue()

    def _webp(self) -> bytes:
        """For a zoom, which changes every pixel, so that a GIF of it would be many times as large."""
        first, *rest = (self._picture([frame]) for frame in self.frames)
        milliseconds = round(1000 * self.frame_seconds)
        content = io.BytesIO()
        first.save(content, "WEBP", save_all=True, append_images=rest, duration=milliseconds, quality=50, method=4)
        return content.getvalue()

    def _palette(self) -> Image.Image:
        """The best colours for a few frames, spread over the film from its end."""
        step = max(1, len(self.frames) // PALETTE_FRAMES)
        strip = self._picture(self.frames[::-step])
        small = strip.resize((strip.width // 3, strip.height // 3), Image.Resampling.NEAREST)
        return small.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)

    def _picture(self, frames: list[bytes]) -> Image.Image:
        """These frames, one below another."""
        width, height = self.size
        return Image.frombytes("RGB", (width, height * len(frames)), b"".join(map(zlib.decompress, frames)))
