"""Letters and shapes that were drawn once and bundled, so that every computer shows the same pixels.

scripts/makers/make_glyphs.py draws them. A character that is not bundled is drawn by this computer's
font renderer, and may differ a little from one computer to the next.
"""

import functools
import io
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.lib.npyio import NpzFile

from ...errors import Mark1Error
from ...files.resources import ASSETS, fetched

GLYPHS = ASSETS / "glyphs"
SHAPES_FILE = GLYPHS / "shapes.npz"


@dataclass(frozen=True)
class Lettering:
    """How a character is set, light on dark, on a square sheet. All lengths are in pixels."""

    face: str  # a file in assets/fonts
    size: float
    side: int
    baseline: float  # measured from the top

    @property
    def file(self) -> Path:
        return GLYPHS / f"{Path(self.face).stem}-{self.size:.0f}.npz"


def character_key(character: str) -> str:
    return "+".join(f"{ord(part):04X}" for part in character)


def shape_key(shape: str, outline: bool) -> str:
    return f"{shape}-outline" if outline else shape


def character_sheet(character: str, lettering: Lettering) -> np.ndarray:
    """The bundled sheet if there is one, and else what this computer's font renderer draws."""
    key = character_key(character)
    if lettering.file.exists() and key in _opened(lettering.file):
        return _opened(lettering.file)[key]
    try:
        from .pillow_drawing import draw_character
    except ImportError:
        raise Mark1Error(f"Drawing the character '{character}' needs Pillow, which is not installed.") from None
    return draw_character(character, lettering.face, lettering.size, lettering.side, lettering.baseline)


def shape_sheet(shape: str, outline: bool) -> np.ndarray:
    return _opened(SHAPES_FILE)[shape_key(shape, outline)]


@functools.cache
def _opened(file: Path) -> NpzFile:
    """A sheet is unpacked only when it is asked for.

    The file is read into memory, because forked workers would share an open file's position.
    """
    return np.load(io.BytesIO(fetched(file).read_bytes()), allow_pickle=False)
