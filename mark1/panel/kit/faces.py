"""Which face writes a label. Both hosts ask here, so that a label looks the same in each."""

import itertools
import string
import unicodedata
from functools import lru_cache

from ...i18n import language
from .canvas import Face

BORROWED_SIZE = 0.9  # at the same size, the other fonts look larger than the face that they stand in for
ENGRAVED_LETTERS = frozenset(
    string.ascii_letters
    + "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿ"
    + "ĀāĂăĆćĈĉĊċČčĎĒēĔĕĖėĚěĜĝĞğĠġĤĥĨĩĪīĬĭİıĴĵĹĺĿŀŃńŇňŌōŎŏŔŕŘřŚśŜŝŞşŠšŢţŤŨũŪūŬŭŮůŴŵŶŷŸŹźŻżŽž"
)


def typeface(text: str, face: Face, size: int) -> tuple[Face, int]:
    """The face and the size in which to write it. A face that lacks a language's letters writes none of its labels."""
    chosen = face_for(f"{text} {language.alphabet()}", face)
    return chosen, size if chosen == face else borrowed_size(size)


def borrowed_size(size: int) -> int:
    return round(BORROWED_SIZE * size)


@lru_cache(maxsize=4096)
def face_for(text: str, face: Face) -> Face:
    """The engraver's faces have few letters. A label that needs others is written wholly in the mono face."""
    if face not in ("engraved", "plate"):
        return face
    pieces = itertools.groupby(unicodedata.normalize("NFC", text), is_in_a_word)
    words = ["".join(characters) for is_word, characters in pieces if is_word]
    letters = "".join(word for word in words if len(word) > 1)  # a lone letter, such as θ, is a sign
    return face if ENGRAVED_LETTERS.issuperset(letters) else "mono"


def is_in_a_word(character: str) -> bool:
    """Letters, their accents, and the invisible joiners of Persian and Hindi."""
    return unicodedata.category(character)[0] in "LM" or character in "\u200c\u200d"
