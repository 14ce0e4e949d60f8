"""Figures and text as people read them."""

import html
import re

from . import language
from .language import N_


def percent(share: float | None, digits: int = 1) -> str:
    return "-" if share is None else f"{share:.{digits}%}"


def duration(seconds: float) -> str:
    value, decimals, words = _in_a_handy_unit(seconds)
    return words.format(time=f"{value:.{decimals}f}")


def translated_duration(seconds: float) -> str:
    value, decimals, words = _in_a_handy_unit(seconds)
    return language._(words).format(time=language.number(value, decimals))


def _in_a_handy_unit(seconds: float) -> tuple[float, int, str]:
    for words, length in ((N_("{time} days"), 86_400), (N_("{time} h"), 3_600), (N_("{time} min"), 60)):
        if seconds >= 2 * length:
            return seconds / length, 1, words
    return seconds, 1 if seconds >= 1 else 2, N_("{time} s")


def counted(number: int, thing: str) -> str:
    plural = thing + ("es" if thing.endswith("s") else "s")
    return f"{number:,} {thing if number == 1 else plural}"


def mean_and_spread(mean: float | None, spread: float | None) -> str:
    if spread is None:
        return percent(mean)
    return f"{percent(mean)} ± {100 * spread:.1f}"


def markdown_text(text: str) -> str:
    """Text for the middle of a line of Markdown, in which nothing can act as a tag, link, formula or table border."""
    one_line = " ".join(text.split())
    return html.escape(re.sub(r"[\\`*_\[\]|~$#]", r"\\\g<0>", one_line), quote=False)
