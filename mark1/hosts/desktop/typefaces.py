"""Chooses the font file for each stretch of a line, so that no word changes typeface in its middle."""

import itertools
import unicodedata
import warnings
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame.freetype
import pygame.sysfont

from ...files.resources import FONTS
from ...panel.kit.canvas import FONT_FILES, Face
from ...panel.kit.faces import is_in_a_word

FILES = {face: FONTS / name for face, name in FONT_FILES.items()}

# Plain faces that Linux, macOS and Windows come with. They are tried before the computer's other fonts.
USUAL_FAMILIES = (
    "notosanscjksc",
    "pingfangsc",
    "hiraginosansgb",
    "microsoftyahei",
    "yugothic",
    "applesdgothicneo",
    "malgungothic",
    "notosansthai",
    "thonburi",
    "leelawadeeui",
    "notosansdevanagari",
    "kohinoordevanagari",
    "nirmalaui",
    "notosansarabic",
    "geezapro",
    "segoeui",
    "arialunicodems",
)


class Run(NamedTuple):
    """A stretch of text that one font writes."""

    file: Path
    text: str


def runs(text: str, face: Face) -> list[Run]:
    if text.isprintable() and _writes(FILES[face], text):
        return [Run(FILES[face], text)]
    found: list[Run] = []
    for piece in _words_and_signs(text):
        file = _file_for(piece, face) or FILES["fallback"]
        if len(found) > 1 and found[-1].text == " " and found[-2].file == file:
            piece = found.pop().text + piece  # a phrase stays in one run, since it may read from right to left
        if found and found[-1].file == file:
            piece = found.pop().text + piece
        found.append(Run(file, piece))
    return found


def missing_letters(text: str) -> str:
    """The characters that would be drawn as empty boxes, each once."""
    unwritten = "".join(piece for piece in _words_and_signs(text) if not _file_for(piece, "mono"))
    return "".join(character for character in dict.fromkeys(unwritten) if not _writes(FILES["fallback"], character))


def _words_and_signs(text: str) -> list[str]:
    pieces: list[str] = []
    for is_word, characters in itertools.groupby(unicodedata.normalize("NFC", text), is_in_a_word):
        if is_word:
            pieces.append("".join(characters))
        else:
            pieces.extend(map(_visible, characters))
    return pieces


def _visible(sign: str) -> str:
    if unicodedata.category(sign) == "Zs":
        return " "
    return sign if sign.isprintable() else "?"


@lru_cache(maxsize=1024)
def _file_for(piece: str, face: Face) -> Path | None:
    for file in (FILES[face], FILES["mono"], FILES["fallback"]):
        if _writes(file, piece):
            return file
    return next((file for file in _system_files() if _writes(file, piece)), None)


@lru_cache(maxsize=1)
def _system_files() -> list[Path]:
    """Listing the computer's fonts is slow, so it is left until a word needs one."""
    with warnings.catch_warnings(action="ignore"):  # pygame warns if the computer cannot list them
        installed = pygame.sysfont.get_fonts()
    families = [family for family in USUAL_FAMILIES if family in installed]
    families += sorted(family for family in installed if "lastresort" not in family)  # that one draws only boxes
    paths = filter(None, map(pygame.sysfont.match_font, families))
    return list(dict.fromkeys(map(Path, paths)))


def _writes(file: Path, text: str) -> bool:
    return all(_has(file, character) for character in set(text) if character not in "\u200c\u200d")


@lru_cache(maxsize=16_384)
def _has(file: Path, character: str) -> bool:
    outlines = _outlines(file)
    return bool(outlines and outlines.get_metrics(character)[0])


@lru_cache(maxsize=16)
def _outlines(file: Path) -> pygame.freetype.Font | None:
    """None for a font that is damaged, or comes in fixed sizes only."""
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(file, 12)
    except (OSError, pygame.error):
        return None
    return font if font.scalable else None
