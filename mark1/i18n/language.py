"""The language of the panel, the lessons and the worksheet.

Code writes each message in English, as one whole sentence, and passes it through `_` when it is shown:
`_("Saved as {path}.").format(path=path)`. `catalogues.py` finds and chooses the translations.
"""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager

ENGLISH = "en"

_catalogue: gettext.NullTranslations = gettext.NullTranslations()
_code = ENGLISH


def install(code: str, catalogue: gettext.NullTranslations) -> None:
    global _code, _catalogue
    _code = code
    _catalogue = catalogue


@contextmanager
def in_english() -> Iterator[None]:
    """For text that goes to the terminal, or into a file that a program reads."""
    before = _code, _catalogue
    install(ENGLISH, gettext.NullTranslations())
    try:
        yield
    finally:
        install(*before)


def current() -> str:
    """The code of the language in use, such as "en". Whatever keeps text for later should key it by this."""
    return _code


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else ""


def ngettext(one: str, several: str, count: int) -> str:
    """The form of a sentence that suits the count in it. Some languages have three."""
    return _catalogue.ngettext(one, several, count)


def pgettext(context: str, message: str) -> str:
    """For a short English word that has several meanings, such as BACK."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message in a table for translation. Pass it through `_` when it is shown."""
    return message


def class_name(name: str) -> str:
    """A class as it is shown. The names of generated figures are translated, and others stay as they were typed."""
    return _catalogue.pgettext("class", name)


def number(value: float, decimals: int = 0) -> str:
    """With this language's separators."""
    separators = {",": pgettext("between thousands", ","), ".": pgettext("before decimals", ".")}
    return f"{value:,.{decimals}f}".translate(str.maketrans(separators))


def alphabet() -> str:
    """The letters that a typeface must have, to write this language."""
    return pgettext("the small letters of this language's alphabet", "abcdefghijklmnopqrstuvwxyz")
