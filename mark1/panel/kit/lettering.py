"""Text. A character that a typeface lacks comes from DejaVu."""

import itertools
import textwrap
from functools import lru_cache

import pygame
import pygame.freetype

from ...resources import FONTS
from .colours import Colour

FACES = {
    "engraved": "routed-gothic/routed-gothic.ttf",  # its 1 reads as I: words only
    "plate": "routed-gothic/routed-gothic-wide.ttf",
    "mono": "ibm-plex-mono/IBMPlexMono-Regular.ttf",
    "fallback": "dejavu/DejaVuSans-Bold.ttf",
}
LEGIBLE = 7  # pixels


@lru_cache(maxsize=64)
def font(face: str, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(FONTS / FACES[face], max(4, pixels))


@lru_cache
def _outlines(face: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(FONTS / FACES[face], 12)


@lru_cache(maxsize=4096)
def _face_for(character: str, face: str) -> str:
    return face if _outlines(face).get_metrics(character)[0] else "fallback"


def _runs(text: str, face: str, pixels: int) -> list[tuple[pygame.font.Font, str]]:
    if all(_face_for(character, face) == face for character in set(text)) and text.isprintable():
        return [(font(face, pixels), text)]
    shown = (character if character.isprintable() else "?" for character in text)
    return [
        (font(name, pixels if name == face else round(pixels * 0.9)), "".join(run))
        for name, run in itertools.groupby(shown, lambda character: _face_for(character, face))
    ]


@lru_cache(maxsize=2048)
def width(text: str, face: str, pixels: int) -> int:
    return sum(typeface.size(run)[0] for typeface, run in _runs(text, face, pixels))


@lru_cache(maxsize=768)
def render(text: str, face: str, pixels: int, colour: Colour, room: int = 0) -> pygame.Surface:
    """One line. To fit `room` pixels it shrinks a little, and is then cut short."""
    if room and width(text, face, pixels) > room:
        smallest = max(int(pixels * 0.75), min(pixels, LEGIBLE))
        pixels = max(smallest, pixels * room // width(text, face, pixels) - 1)
        text = text[:400]
        while len(text) > 2 and width(text, face, pixels) > room:
            text = text[:-2] + "…"
    main = font(face, pixels)
    if text.strip() and _runs(text, face, pixels) == [(main, text)] and width(text, face, pixels):
        return main.render(text, True, colour)
    line = pygame.Surface((max(1, width(text, face, pixels)), main.get_height()), pygame.SRCALPHA)
    x = 0
    for typeface, run in _runs(text, face, pixels):
        if advance := typeface.size(run)[0]:
            place = x, main.get_ascent() - typeface.get_ascent()
            line.blit(typeface.render(run, True, colour), place, special_flags=pygame.BLEND_RGBA_MAX)
            x += advance
    return line


@lru_cache(maxsize=256)
def wrap(text: str, pixels: int, room: int) -> tuple[str, ...]:
    columns = max(4, int(room * 20 / width("m" * 20, "mono", pixels)))
    return tuple(line for part in text.split("\n") for line in textwrap.wrap(part, columns) or [""])
