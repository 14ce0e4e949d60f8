"""Figures and text as people read them."""

import html
import re
from collections.abc import Sequence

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


def with_interval(share: float | None, low: float | None, high: float | None, digits: int = 1) -> str:
    """As in 95.0% [88.8, 97.8]."""
    if low is None or high is None:
        return percent(share, digits)
    return f"{percent(share, digits)} [{100 * low:.{digits}f}, {100 * high:.{digits}f}]"


def score_in_words(interval: Sequence[float], commonest: float, groups: int | None) -> str:
    """What follows an accuracy: how sure it is, and what it has to beat."""
    low, high = interval
    over = "" if groups is None else " within its one group" if groups == 1 else f" over {groups:,} groups"
    return f"95% interval {percent(low)} to {percent(high)}{over}; commonest class {percent(commonest)}"


def markdown_text(text: str) -> str:
    """Text for the middle of a line of Markdown, in which nothing can act as a tag, link, formula or table border."""
    one_line = " ".join(text.split())
    return html.escape(re.sub(r"[\\`*_\[\]|~$#]", r"\\\g<0>", one_line), quote=False)
