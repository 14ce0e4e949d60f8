"""Words as rows of letter pictures: read from a file, set in type, written with a pen, or cut out of one picture."""

import functools
import math
import re
import warnings
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from ...camera.paper.marks import FoundMark, find_marks
from ...camera.resampling import transform
from ...data.generated.figures import TYPEFACES
from ...data.generated.glyphs import Lettering, character_sheet
from ...data.generated.penmanship import written
from ...errors import Mark1Error
from ...files.resources import ASSETS, fetched
from ...files.storage import PathLike
from ...hardware.chance import Chance
from ..tagging.corpus import read_lines

FOLDS = 10
SHEET = 40  # the side of a rendered letter's picture, in pixels
FONT_SIZE = 26
MAX_TURN = 15  # degrees, either way
SMUDGE_RADIUS = 4
SPACE = 0.5  # a gap between words is wider than the usual gap by this share of a letter's height, and twice as wide
FACES = [*TYPEFACES.values(), "ibm-plex-mono/IBMPlexMono-Regular.ttf", "routed-gothic/routed-gothic.ttf"]
FEWEST_TO_SPACE = 4  # marks, to know the usual gap
LETTER_ROW = re.compile(
    r"\S+\s+(?P<letter>\S)\s+\S+\s+(?P<word>\S+)\s+(?P<place>\d+)\s+(?P<fold>\d+)(?P<pixels>(?:\s+[01]){128})"
)

_OFFSETS = np.arange(-SMUDGE_RADIUS, SMUDGE_RADIUS + 1)
_SMUDGE = np.hypot(_OFFSETS[:, None], _OFFSETS) < SMUDGE_RADIUS + 0.3  # a disc, as a mask


@dataclass(frozen=True, eq=False)
class Word:
    text: str
    pictures: np.ndarray  # one for each letter
    fold: int = 0


def letter_file(source: PathLike) -> Path | None:
    """The file for `read_words`, or None if this is a folder or a zip of pictures."""
    path = Path(source)
    if path.is_dir():
        return next((file for file in (path / "letter.data", path / "letter.data.gz") if file.exists()), None)
    return None if path.suffix.lower() == ".zip" else path


def read_words(source: PathLike) -> list[Word]:
    """Kassel and Taskar's layout: id, letter, next id, word id, position, fold, then 16 × 8 pixels."""
    path = letter_file(source) or Path(source, "letter.data")
    letters: dict[str, list[tuple[int, str, int, np.ndarray]]] = {}
    for number, line in enumerate(read_lines(path), 1):
        if not line.strip():
            continue
        if not (row := LETTER_ROW.fullmatch(line.strip())):
            raise Mark1Error(
                f"{path}, line {number}: expected id, letter, next id, word id, position, fold and 128 pixels "
                "of 0 or 1, with tabs between."
            )
        pixels = (np.frombuffer("".join(row["pixels"].split()).encode(), np.uint8) == ord("1")).reshape(16, 8)
        letters.setdefault(row["word"], []).append((int(row["place"]), row["letter"], int(row["fold"]), pixels))
    if not letters:
        raise Mark1Error(f"{path}: holds no letters.")
    words = []
    for rows in letters.values():
        _, text, folds, pictures = zip(*sorted(rows, key=lambda row: row[0]))
        # A margin of paper, or the camera would take a letter that fills its box for the background.
        padded = np.pad(np.uint8(255) * np.stack(pictures), ((0, 0), (2, 2), (2, 2)))
        words.append(Word("".join(text), padded, folds[0]))
    return words


def built_in_words() -> list[Word]:
    """What a reader learns from when it is given no data."""
    return rendered_words() + written_words()


def written_words() -> list[Word]:
    """Each bundled word once in each fold, in generated pen strokes. No picture is used twice."""
    texts = _bundled_texts()
    counts = Counter("".join(texts))
    unused = {letter: iter(255 - written(letter, FOLDS * count, SHEET)) for letter, count in counts.items()}
    return [
        Word(text, np.stack([next(unused[letter]) for letter in text]), fold) for fold in range(FOLDS) for text in texts
    ]


def rendered_words() -> list[Word]:
    """Each bundled word once in each fold, in mixed typefaces, turned and smudged. The same on every computer."""
    sheet_of = functools.cache(character_sheet)
    chance = Chance(0, "rendered words")
    texts = _bundled_texts()
    words: list[Word] = []
    for fold in range(FOLDS):
        for text in texts:
            lettering = word_lettering(FACES[(fold + len(words)) % len(FACES)], FONT_SIZE)
            draws = chance.uniform(3 * len(text), len(words)).reshape(-1, 3).tolist()
            pictures = [
                _turned(_smudged(sheet_of(letter, lettering), across, down), turn)
                for letter, (turn, across, down) in zip(text, draws)
            ]
            words.append(Word(text, 255 - np.stack(pictures), fold))
    return words


def _bundled_texts() -> list[str]:
    return fetched(ASSETS / "language" / "words.txt").read_text("utf-8").split()


def word_lettering(face: str, size: int) -> Lettering:
    return Lettering(face, size, side=SHEET, baseline=SHEET * 0.7)


def letter_picture(letter: str, face: str, size: int) -> np.ndarray:
    """An upright, unsmudged letter in one of FACES, dark on light. `size` is the font's, in pixels."""
    return 255 - character_sheet(letter, word_lettering(face, size))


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
    """The letters of one word, from the left, each in black on clean paper."""
    marks = sorted(find_marks(picture), key=lambda mark: mark.box[0] + mark.box[2])
    if any(_is_above_or_below(*pair) for pair in pairwise(marks)):
        lines = len({mark.line for mark in marks})
        raise Mark1Error(f"The picture has {lines:,} lines of writing, but one word is read at a time. Crop it to one.")
    if spaces := _spaces(marks):
        warnings.warn(
            f"The picture seems to hold {spaces + 1:,} words, which are read as one. Crop it to one word.", stacklevel=3
        )
    return [mark.picture for mark in marks]


def _is_above_or_below(one: FoundMark, other: FoundMark) -> bool:
    """Tall and hanging letters may be put on different lines, but they still stand level with their neighbours."""
    shared_rows = min(one.box[3], other.box[3]) - max(one.box[1], other.box[1])
    return one.line != other.line and shared_rows <= 0


def _spaces(marks: list[FoundMark]) -> int:
    if len(marks) < FEWEST_TO_SPACE:
        return 0
    left, top, right, bottom = np.array([mark.box for mark in marks]).T
    gaps = left[1:] - right[:-1]
    usual = np.median(gaps)
    return int((gaps > max(2 * usual, usual + SPACE * np.median(bottom - top))).sum())
