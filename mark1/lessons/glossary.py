"""Finds the glossary's terms in a text, in whatever form they take, and explains them."""

import re
from functools import lru_cache, partial

from ..console.console import Console
from ..console.dialogs import Menu, Option
from ..console.lesson import Mention
from ..i18n.language import _
from .terms import TERMS


def name_of(term: int) -> str:
    return _(TERMS[term].forms).split(",")[0].strip()


def meaning_of(term: int) -> str:
    return _(TERMS[term].meaning)


def mentions(text: str) -> tuple[Mention, ...]:
    """The first of each term. English forms count in any language, as a teacher's lesson may be in English."""
    return _mentions(text, tuple(f"{_(term.forms)},{term.forms}" for term in TERMS))


def explain(console: Console, term: int) -> None:
    """The terms that its meaning uses are offered in their turn."""
    meaning = meaning_of(term)
    options = [Option(_("Back to the card"), console.dialogs.close)]
    for other in (mention.term for mention in mentions(meaning) if mention.term != term):
        options.append(Option(_("Explain: {word}").format(word=name_of(other)), partial(explain, console, other)))
    console.dialogs.open(Menu(name_of(term), meaning, options))


@lru_cache(maxsize=64)  # the panel asks in each frame
def _mentions(text: str, forms: tuple[str, ...]) -> tuple[Mention, ...]:
    """Of two that overlap, the one that starts first wins, and then the longer: 'element R' is no 'element'."""
    found = [
        Mention(*match.span(), term) for term, listed in enumerate(forms) for match in _pattern(listed).finditer(text)
    ]
    firsts: dict[int, Mention] = {}
    reached = 0
    for mention in sorted(found, key=lambda mention: (mention.start, -mention.stop)):
        if mention.start >= reached:
            firsts.setdefault(mention.term, mention)
            reached = mention.stop
    return tuple(firsts.values())


@lru_cache(maxsize=4 * len(TERMS))
def _pattern(listed: str) -> re.Pattern[str]:
    """Only a form's first letter may change its case, so the key TRIAL is not taken for the word."""
    forms = sorted(filter(None, map(str.strip, listed.split(","))), key=len, reverse=True)
    patterns = [f"(?i:{re.escape(form[0])})" + re.escape(form[1:]).replace(r"\*", r"\w*") for form in forms]
    return re.compile(rf"(?<![\w-])(?:{'|'.join(patterns)})(?!\w)")
