"""Words as rows of letter pictures: read from a file, rendered, or cut out of one picture."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ..errors import Mark1Error
from ..hardware.chance import Chance
from ..resources import ASSETS, FONTS
from ..stimuli.figures import TYPEFACES
from ..stimuli.ink import find_ink
from ..storage import PathLike
from .corpus import read_lines

FOLDS = 10
SHEET = 40
FACES = [*TYPEFACES.values(), "ibm-plex-mono/IBMPlexMono-Regular.ttf", "routed-gothic/routed-gothic.ttf"]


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


def rendered_words() -> list[Word]:
    """Each bundled word once in each fold, in mixed typefaces, turned and smudged."""
    fonts = [ImageFont.truetype(FONTS / face, 26) for face in FACES]
    words: list[Word] = []
    for fold in range(FOLDS):
        for text in vocabulary():
            luck = Chance(0, "rendered words").uniform(3 * len(text), len(words)).reshape(-1, 3)
            pictures = [
                render(letter, fonts[(fold + len(words)) % len(fonts)], *draws) for letter, draws in zip(text, luck)
            ]
            words.append(Word(text, np.stack(pictures), fold))
    return words


def letter_picture(letter: str, face: str, size: int) -> np.ndarray:
    """An upright, unsmudged letter in one of FACES, dark on light. `size` is the font's, in pixels."""
    return render(letter, ImageFont.truetype(FONTS / face, size))


def render(letter: str, font: ImageFont.FreeTypeFont, turn: float = 0.5, x: float = -1, y: float = -1) -> np.ndarray:
    """Dark on light. A patch is rubbed out at (x, y), given as shares of the letter's box."""
    sheet = Image.new("L", (SHEET, SHEET))
    draw = ImageDraw.Draw(sheet)
    draw.text((SHEET / 2, SHEET * 0.7), letter, 255, font, anchor="ms")
    x, y = SHEET * (0.2 + 0.6 * x), SHEET * (0.2 + 0.6 * y)
    draw.ellipse((x - 4, y - 4, x + 4, y + 4), 0)
    return 255 - np.asarray(sheet.rotate(30 * (turn - 0.5), Image.Resampling.BILINEAR))


def cut_into_letters(picture: np.ndarray) -> list[np.ndarray]:
    """Cuts at every column that has no ink. Specks are not letters."""
    ink = find_ink(picture[None], "auto", even_light=True)[0]
    edges = np.flatnonzero(np.diff(ink.any(axis=0), prepend=False, append=False))
    pieces = [ink[:, left:right] for left, right in edges.reshape(-1, 2)]
    least = 0.04 * max((piece.sum() for piece in pieces), default=0)
    return [np.rint(255 - 255 * np.pad(piece, 3)).astype(np.uint8) for piece in pieces if piece.sum() > least]
