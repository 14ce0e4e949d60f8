"""Measures and renders a line of text. A character that a typeface lacks comes from the fallback face."""

import itertools
from functools import lru_cache

import pygame
import pygame.freetype

from ..panel.canvas import FONT_FILES, Colour, Face
from ..resources import FONTS


@lru_cache(maxsize=4096)
def measure(text: str, face: Face, size: int) -> tuple[int, int]:
    main = _font(face, size)
    runs = _runs(text, face, size)
    if text.strip() and runs == [(main, text)]:
        width, height = main.size(text)
        return width, max(height, main.get_linesize())
    return sum(font.size(run)[0] for font, run in runs), main.get_height()


@lru_cache(maxsize=768)
def render(text: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    main = _font(face, size)
    runs = _runs(text, face, size)
    width, height = measure(text, face, size)
    if width and runs == [(main, text)]:
        return main.render(text, True, colour)
    line = pygame.Surface((width, height), pygame.SRCALPHA)
    x = 0
    for font, run in runs:
        width, _ = font.size(run)
        if width:  # pygame refuses to render text of no width, such as an accent on its own
            corner = x, main.get_ascent() - font.get_ascent()
            line.blit(font.render(run, True, colour), corner, special_flags=pygame.BLEND_RGBA_MAX)
            x += width
    return line


@lru_cache(maxsize=256)
def _runs(text: str, face: Face, size: int) -> list[tuple[pygame.font.Font, str]]:
    """Cuts text into stretches that one font can write."""
    if text.isprintable() and all(_face_for(character, face) == face for character in set(text)):
        return [(_font(face, size), text)]
    shown = (character if character.isprintable() else "?" for character in text)
    runs = []
    for run_face, characters in itertools.groupby(shown, lambda character: _face_for(character, face)):
        run_size = size if run_face == face else round(size * 0.9)  # the fallback looks larger than the others
        runs.append((_font(run_face, run_size), "".join(characters)))
    return runs


@lru_cache(maxsize=64)
def _font(face: Face, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(FONTS / FONT_FILES[face], max(4, size))


@lru_cache(maxsize=4096)
def _face_for(character: str, face: Face) -> Face:
    return face if _outlines(face).get_metrics(character)[0] else "fallback"


@lru_cache
def _outlines(face: Face) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(FONTS / FONT_FILES[face], 12)
