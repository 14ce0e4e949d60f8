"""Words as rows of letter pictures: read from a file, rendered, or cut out of one picture."""

import functools
import math
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ..errors import Mark1Error
from ..hardware.chance import Chance
from ..resources import ASSETS
from ..stimuli.figures import TYPEFACES
from ..stimuli.glyphs import Lettering, character_sheet
from ..stimuli.ink import find_ink
from ..stimuli.resampling import transform
from ..storage import PathLike
from .corpus import read_lines

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

FOLDS = 10
SHEET = 40  # the side of a rendered letter's picture, in pixels
FONT_SIZE = 26
MAX_TURN = 15  # degrees, either way
SMUDGE_RADIUS = 4
FACES = [*TYPEFACES.values(), "ibm-plex-mono/IBMPlexMono-Regular.ttf", "routed-gothic/routed-gothic.ttf"]

_OFFSETS = np.arange(-SMUDGE_RADIUS, SMUDGE_RADIUS + 1)
_SMUDGE = np.hypot(_OFFSETS[:, None], _OFFSETS) < SMUDGE_RADIUS + 0.3  # a disc, as a mask


@dataclass(frozen=True, eq=False)
class Word:
    text: str
    pictures: np.ndarray  # one for each letter
    fold: int = 0


def read_words(source: PathLike) -> list[Word]:
    """Kassel and Taskar's layout: id, letter, next id, word id, position, fold, then 16 × 8 pixels."""
    path = Path(source)
    if path.is_dir():
        path = next((f for f in (path / "letter.data", path / "letter.data.gz") if f.exists()), path / "letter.data")
    letters: dict[str, list[tuple[int, str, int, np.ndarray]]] = {}
    for number, line in enumerate(read_lines(path), 1):
        if cells := line.split():
            bits = "".join(cells[6:])
            if (
                len(cells) != 134
                or len(cells[1]) != 1
                or len(bits) != 128
                or bits.strip("01")
                or not (cells[4] + cells[5]).isdecimal()
            ):
                raise Mark1Error(
                    f"{path}, line {number}: expected id, letter, next id, word id, position, fold and 128 pixels "
                    "of 0 or 1, with tabs between."
                )
            pixels = (np.frombuffer(bits.encode(), np.uint8) - np.uint8(48)).reshape(16, 8)
            letters.setdefault(cells[3], []).append((int(cells[4]), cells[1], int(cells[5]), pixels))
    if not letters:
        raise Mark1Error(f"{path}: holds no letters.")
    words = []
    for rows in letters.values():
        _, text, folds, pictures = zip(*sorted(rows, key=lambda row: row[0]))
        # A margin of paper, or the camera would take a letter that fills its box for the background.
        words.append(Word("".join(text), np.pad(255 * np.stack(pictures), ((0, 0), (2, 2), (2, 2))), folds[0]))
    return words


def vocabulary() -> list[str]:
    return (ASSETS / "language" / "words.txt").read_text("utf-8").split()


def rendered_words(platform_font: bool = False) -> list[Word]:
    """Each bundled word once in each fold, in mixed typefaces, turned and smudged.

    They are the same on every computer, unless `platform_font` asks for this computer's font renderer.
    """
    sheet_of = functools.cache(character_sheet)
    chance = Chance(0, "rendered words")
    texts = vocabulary()
    words: list[Word] = []
    for fold in range(FOLDS):
        for text in texts:
            lettering = word_lettering(FACES[(fold + len(words)) % len(FACES)], FONT_SIZE)
            draws = chance.uniform(3 * len(text), len(words)).reshape(-1, 3).tolist()
            pictures = [
                _turned(_smudged(sheet_of(letter, lettering, platform_font), across, down), turn)
                for letter, (turn, across, down) in zip(text, draws)
            ]
            words.append(Word(text, 255 - np.stack(pictures), fold))
    return words


def word_lettering(face: str, size: int) -> Lettering:
    return Lettering(face, size, side=SHEET, baseline=SHEET * 0.7)


def letter_picture(letter: str, face: str, size: int) -> np.ndarray:
    """An upright, unsmudged letter in one of FACES, dark on light. `size` is the font's, in pixels."""
    return 255 - character_sheet(letter, word_lettering(face, size))


def render(letter: str, font: "FreeTypeFont") -> np.ndarray:
    """`letter_picture`, for a font that Pillow has opened."""
    return letter_picture(letter, str(font.path), int(font.size))


def _smudged(sheet: np.ndarray, across: float, down: float) -> np.ndarray:
    """Rubs out a round patch. `across` and `down`, from 0 to 1, place it within the letter's box."""
    left = int(SHEET * (0.2 + 0.6 * across)) - SMUDGE_RADIUS
    top = int(SHEET * (0.2 + 0.6 * down)) - SMUDGE_RADIUS
    smudged = sheet.copy()
    smudged[top : top + len(_SMUDGE), left : left + len(_SMUDGE)][_SMUDGE] = 0
    return smudged


def _turned(sheet: np.ndarray, turn: float) -> np.ndarray:
    """`turn` runs from 0, the furthest clockwise, to 1, the furthest anticlockwise."""
    angle = math.radians(2 * MAX_TURN * (0.5 - turn))
    cos = math.cos(angle)
    sin = math.sin(angle)
    middle = SHEET / 2
    matrix = [cos, sin, middle - cos * middle - sin * middle, -sin, cos, middle + sin * middle - cos * middle]
    return transform(sheet, np.array([matrix]), SHEET)[0]


def cut_into_letters(picture: np.ndarray) -> list[np.ndarray]:
    """Cuts at every column that has no ink. Specks are not letters."""
    ink = find_ink(picture[None], "auto", even_light=True)[0]
    edges = np.flatnonzero(np.diff(ink.any(axis=0), prepend=False, append=False))
    pieces = [ink[:, left:right] for left, right in edges.reshape(-1, 2)]
    least = 0.04 * max((piece.sum() for piece in pieces), default=0)
    return [np.rint(255 - 255 * np.pad(piece, 3)).astype(np.uint8) for piece in pieces if piece.sum() > least]
