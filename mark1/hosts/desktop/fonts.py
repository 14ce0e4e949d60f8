"""Measures and renders a line of text. `typefaces.py` says which font writes each stretch of it."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path

import pygame

from ...i18n import language
from ...panel.kit.canvas import Colour, Face
from ...panel.kit.faces import borrowed_size, typeface
from ...panel.kit.text import OTHER_SCRIPTS
from . import typefaces
from .typefaces import FILES

# Scripts whose letters join or change places: the first word of a letter's Unicode name, and the script's ISO code.
SHAPED_SCRIPTS = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}
FIRST_SHAPED = "\u0590"  # where Hebrew begins
RIGHT_TO_LEFT = ("Arab", "Hebr")
WORD = re.compile(" *[^ ]+ *")


@lru_cache(maxsize=1024)
def pieces(text: str, face: Face) -> list[str]:
    """Words, where they may be drawn one by one. Each trial brings new sentences, but few new words to render."""
    return WORD.findall(text) if face == "mono" and text.strip() and not OTHER_SCRIPTS.search(text) else [text]


def measure(text: str, face: Face, size: int) -> tuple[int, int]:
    return _measure(text, face, size, language.current())


def render(text: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    return _render(text, face, size, colour, language.current())


@lru_cache(maxsize=4096)
def _measure(text: str, face: Face, size: int, code: str) -> tuple[int, int]:
    if len(words := pieces(text, face)) > 1:
        widths, heights = zip(*(_measure(word, face, size, code) for word in words))
        return sum(widths), max(heights)
    main = _font(FILES[face], size, "")
    runs = _runs(text, face, size, code)
    if text.strip() and runs == [(main, text)]:
        width, height = main.size(text)
        return width, max(height, main.get_linesize())
    return sum(font.size(run)[0] for font, run in runs), max(main.get_height(), main.get_linesize())


@lru_cache(maxsize=2048)
def _render(text: str, face: Face, size: int, colour: Colour, code: str) -> pygame.Surface:
    main = _font(FILES[face], size, "")
    runs = _runs(text, face, size, code)
    if runs == [(main, text)] and any(map(str.isalnum, text)):
        return main.render(text, True, colour)
    line = pygame.Surface(_measure(text, face, size, code), pygame.SRCALPHA)
    x = 0
    for font, run in runs:
        width, _ = font.size(run)
        if width:  # pygame refuses to render text of no width, such as an accent on its own
            corner = x, main.get_ascent() - font.get_ascent()
            line.blit(font.render(run, True, colour), corner, special_flags=pygame.BLEND_RGBA_MAX)
            x += width
    return line


@lru_cache(maxsize=256)
def _runs(text: str, face: Face, size: int, code: str) -> list[tuple[pygame.font.Font, str]]:
    """The language's `code` keys the caches, since the choice of typeface depends on it."""
    chosen, chosen_size = typeface(text, face, size)
    runs = []
    for file, run in typefaces.runs(text, chosen):
        run_size = chosen_size if file == FILES[chosen] else borrowed_size(size)
        runs.append((_font(file, run_size, _script(run)), run))
    return runs


def _script(text: str) -> str:
    letters = (character for character in text if character >= FIRST_SHAPED and character.isalpha())
    first_words = (unicodedata.name(letter, "").partition(" ")[0] for letter in letters)
    return next((SHAPED_SCRIPTS[word] for word in first_words if word in SHAPED_SCRIPTS), "")


@lru_cache(maxsize=96)
def _font(file: Path, size: int, script: str) -> pygame.font.Font:
    pygame.font.init()
    font = pygame.font.Font(file, max(4, size))
    if script:
        font.set_script(script)
    if script in RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font
