"""Helpers for messages. Each sentence is written whole, so that it can be translated."""

from .. import language


def by_count(count: int, one: str, several: str) -> str:
    """The form of a sentence that suits the count in it."""
    return one if count == 1 else several


def paragraph(*sentences: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(sentence for sentence in sentences if sentence)


def signed(number: float) -> str:
    if not number:
        return "0"
    sign = "+" if number > 0 else "−"
    return sign + language.number(abs(int(number)))
