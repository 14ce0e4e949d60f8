"""Feature templates. Each looks at one place in a sentence and returns some text, or None."""

import functools
import re
from collections.abc import Callable, Sequence

Template = Callable[[Sequence[str], int], str | None]


@functools.lru_cache(maxsize=1 << 16)
def shape(word: str) -> str:
    """McDonald's becomes XxXx'x."""
    kinds = ("X" if c.isupper() else "x" if c.isalpha() else "9" if c.isdigit() else c for c in word)
    return re.sub(r"(.)\1+", r"\1", "".join(kinds))


def _near(offset: int, view: Callable[[str], str] = str.lower) -> Callable[[Sequence[str], int], str]:
    return lambda words, i: view(words[i + offset]) if 0 <= i + offset < len(words) else "(edge)"


def _joined(*templates: Callable[[Sequence[str], int], str]) -> Template:
    return lambda words, i: " ".join([template(words, i) for template in templates])


def _affix(length: int, suffix: bool) -> Template:
    part = slice(-length, None) if suffix else slice(length)
    return lambda words, i: words[i].lower()[part] if len(words[i]) >= length else None


def _ending(word: str) -> str:
    return word[-3:].lower()


TEMPLATES: dict[str, Template] = {
    "bias": lambda words, i: "",
    "word": _near(0),
    "as written": _near(0, str),
    **{f"word {offset:+}": _near(offset) for offset in (-2, -1, 1, 2)},
    "pair before": _joined(_near(-1), _near(0)),
    "pair after": _joined(_near(0), _near(1)),
    "neighbours": _joined(_near(-1), _near(1)),
    **{f"first {length}": _affix(length, False) for length in (1, 2, 3, 4)},
    **{f"last {length}": _affix(length, True) for length in (1, 2, 3, 4, 5)},
    **{f"ending {offset:+}": _near(offset, _ending) for offset in (-1, 1)},
    **{f"shape {offset:+}": _near(offset, shape) for offset in (-1, 1)},
    "shape": _near(0, shape),
    "shapes": _joined(_near(-1, shape), _near(0, shape), _near(1, shape)),
    "capital": lambda words, i: ("inside" if i else "first") if words[i][:1].isupper() else None,
    "hyphen": lambda words, i: "yes" if "-" in words[i] else None,
    "length": lambda words, i: str(min(len(words[i]), 12)),
}
