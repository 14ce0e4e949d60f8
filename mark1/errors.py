"""The one exception for a user's mistake, and help with wording it."""

import difflib
from collections.abc import Iterable

from .hardware.errors import Mark1Error

__all__ = ["Mark1Error", "TranslatedError", "nearest", "reason"]


class TranslatedError(Mark1Error):
    """A mistake whose message is in the panel's language. All other messages are in English."""


def nearest(word: str, choices: Iterable[str]) -> str:
    """A sentence that suggests the closest choice, or lists them."""
    names = list(choices)
    if close := difflib.get_close_matches(word.lower(), names, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Choose from: {', '.join(names[:30])}{', ...' if len(names) > 30 else ''}."


def reason(error: BaseException) -> str:
    """An exception's own words, without an errno or a repeat of the path."""
    return getattr(error, "strerror", None) or str(error) or type(error).__name__
