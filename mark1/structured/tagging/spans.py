"""Tags that mark spans of words, such as names or phrases, and the grammars that such tags obey.

        Frank   Rosenblatt  left   Ithaca
IOB1    I-PER   I-PER       O      I-LOC     B- only parts two spans of one kind
IOB2    B-PER   I-PER       O      B-LOC     B- begins every span
BIOES   B-PER   E-PER       O      S-LOC     E- ends a span, and S- is a span of a single word
"""

import functools
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

SCHEMES = ("IOB2", "IOB1", "BIOES")
OUTSIDE = "O"
OTHER_SPELLINGS = {"L": "E", "U": "S", "M": "I"}  # BILOU and BMES are BIOES in other letters
MOST_SLIPS = 0.1  # for each span, in a corpus that still counts as following its scheme


class Span(NamedTuple):
    kind: str
    start: int
    stop: int


@functools.cache
def _parts(tag: str) -> tuple[str, str]:
    """B-PER has the role B, and the kind PER. A tag of any other form is outside all spans."""
    if match := re.fullmatch(r"([BIESLUM])(?:[-_](.+))?", tag):
        return OTHER_SPELLINGS.get(match[1], match[1]), match[2] or ""
    return OUTSIDE, ""


def mark_spans(tags: Iterable[str]) -> bool:
    """Whether this is a set of tags for spans. A stray tag of another form is borne, among several that are."""
    marking = {tag for tag in set(tags) if tag != OUTSIDE}
    others = {tag for tag in marking if _parts(tag)[0] == OUTSIDE}
    with_kinds = {tag for tag in marking if _parts(tag)[1]}
    if others:
        return len(with_kinds) >= 3 * len(others) and {_parts(tag)[0] for tag in with_kinds} >= {"B", "I"}
    roles = {_parts(tag)[0] for tag in marking}
    return bool(with_kinds) or roles >= {"B", "I"} or roles >= {"B", "E"}


def find_spans(tags: Sequence[str]) -> list[Span]:
    """Reads every scheme as the CoNLL tasks' scorer does: a tag that cannot continue a span begins one."""
    spans: list[Span] = []
    for place, (before, tag) in enumerate(pairwise([OUTSIDE, *tags])):
        role, kind = _parts(tag)
        if role in "IE" and _is_open(before, kind):
            spans[-1] = spans[-1]._replace(stop=place + 1)
        elif role != OUTSIDE:
            spans.append(Span(kind, place, place + 1))
    return spans


def _is_open(tag: str, kind: str) -> bool:
    return _parts(tag) in (("B", kind), ("I", kind))


def may_follow(scheme: str, before: str, tag: str) -> bool:
    """The two ends of a sentence count as O."""
    role, kind = _parts(tag)
    if scheme == "BIOES":
        return _is_open(before, kind) if role in "IE" else _parts(before)[0] not in "BI"
    needs_a_span = "I" if scheme == "IOB2" else "B"
    return role not in "ES" and (role != needs_a_span or _is_open(before, kind))


def find_scheme(sentences: Sequence[Sequence[str]]) -> str | None:
    """The scheme that these tags follow best, or None if they follow none."""
    if not mark_spans(tag for tags in sentences for tag in tags):
        return None
    steps = Counter(step for tags in sentences for step in pairwise([OUTSIDE, *tags, OUTSIDE]))
    slips = {scheme: sum(n for step, n in steps.items() if not may_follow(scheme, *step)) for scheme in SCHEMES}
    best = min(SCHEMES, key=slips.__getitem__)
    if not slips[best]:
        return best
    if slips[best] > max(1, MOST_SLIPS * sum(len(find_spans(tags)) for tags in sentences)):
        warnings.warn(
            "The tags mark spans, but follow none of IOB1, IOB2 and BIOES, so no grammar is imposed.", stacklevel=3
        )
        return None
    warnings.warn(f"{slips[best]:,} tag(s) break the grammar of {best}. The tagger will keep to it.", stacklevel=3)
    return best


def completed(scheme: str | None, tags: set[str]) -> set[str]:
    """Adds O if no tag may stand alone, since a sentence of one word would then have no lawful tagging."""
    if scheme and not any(may_follow(scheme, OUTSIDE, tag) and may_follow(scheme, tag, OUTSIDE) for tag in tags):
        return tags | {OUTSIDE}
    return tags


@functools.lru_cache(maxsize=8)
def penalties(scheme: str | None, *tags: str) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """0 for what is allowed and −∞ for what is not: each first tag, each step from tag to tag, and each last tag."""
    edged = [*tags, OUTSIDE]
    table = np.zeros((len(edged), len(edged)))
    if scheme:
        table[:] = [[0 if may_follow(scheme, before, tag) else -np.inf for tag in edged] for before in edged]
    return table[-1, :-1], table[:-1, :-1], table[:-1, -1]
