"""Figures and text as people read them."""

import html
import re


def percent(share: float | None, digits: int = 1) -> str:
    return "-" if share is None else f"{share:.{digits}%}"


def duration(seconds: float) -> str:
    for unit, length in (("days", 86_400), ("h", 3_600), ("min", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:.1f} {unit}"
    return f"{seconds:.1f} s" if seconds >= 1 else f"{seconds:.2f} s"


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
