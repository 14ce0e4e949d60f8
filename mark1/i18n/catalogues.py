"""Finds the translations, and chooses one.

A bundled one is a compiled .mo file, which Python reads unaided. A teacher's own is a .po file, checked as it is read.
"""

import gettext
import re
import warnings
from dataclasses import dataclass
from pathlib import Path

from ..errors import Mark1Error
from ..files.resources import LOCALE, fetched
from ..files.user_folders import home_folder
from . import language
from .language import ENGLISH
from .system_language import preferred_languages

TEMPLATE = LOCALE / "mark1.pot"

_named_files: dict[str, Path] = {}  # those given to `choose`, which stay on offer
_chosen = False


@dataclass(frozen=True)
class Language:
    code: str
    name: str  # in the language itself
    credit: str  # who wrote the translation
    file: Path | None


def own_folder() -> Path:
    """Where a teacher puts translations."""
    return home_folder() / "languages"


def files() -> dict[str, Path | None]:
    """Each language's file, by its code. A teacher's takes the place of a bundled one. English needs none."""
    paths = [*sorted(LOCALE.glob("*.mo")), *sorted(own_folder().glob("[!.]*.po"))]
    return {ENGLISH: None, **{_tidy(path.stem): path for path in paths}, **_named_files}


def available() -> list[Language]:
    """A file that cannot be read is left out, with a warning."""
    languages = []
    for code, file in files().items():
        try:
            languages.append(_describe(code, file))
        except Mark1Error as error:
            warnings.warn(str(error), stacklevel=2)
    return languages


def choose(name: str) -> None:
    """Puts a language in use. `name` is a code such as `ru` or `ru_RU.UTF-8`, or the path of a .po file."""
    global _chosen
    if name.lower().endswith((".po", ".pot")):
        path = Path(name).absolute()
        code = _tidy(path.stem)
        language.install(code, _read(path))
        _named_files[code] = path
    elif known := known_code(name):
        language.install(known, _read(files()[known]))
    else:
        raise Mark1Error(
            f"There is no translation into '{name}'. Choose from {', '.join(files())}, or name a .po file. "
            "To start a translation, see 'mark1 languages --help'."
        )
    _chosen = True


def has_chosen() -> bool:
    return _chosen


def follow_system() -> None:
    follow(preferred_languages())


def follow(preferred: list[str]) -> None:
    """Puts in use the first of these languages that there is a sound translation into, or else English."""
    for code in filter(None, map(known_code, [*preferred, ENGLISH])):
        try:
            language.install(code, _read(files()[code]))
            return
        except Mark1Error as error:
            warnings.warn(str(error), stacklevel=2)


def reset() -> None:
    """Back to English, with nothing chosen."""
    global _chosen
    _chosen = False
    _named_files.clear()
    language.install(ENGLISH, gettext.NullTranslations())


def known_code(name: str) -> str | None:
    """For `pt_BR` this is `pt_BR` if there is such a translation, then `pt`, then any other kind of Portuguese."""
    codes = files()
    full = _tidy(name)
    if full in codes:
        return full
    full = re.split("[.@]", full)[0]
    short = full.partition("_")[0]
    kindred = [code for code in codes if code.startswith(f"{short}_")]
    return next((code for code in (full, short, *kindred) if code in codes), None)


def _tidy(code: str) -> str:
    """`PT-br` becomes `pt_BR`."""
    tongue, separator, region = code.replace("-", "_").partition("_")
    return tongue.lower() + separator + region.upper()


def _read(file: Path | None) -> gettext.NullTranslations:
    if file is None:
        return gettext.NullTranslations()
    if file.suffix == ".mo":
        with fetched(file).open("rb") as content:
            return gettext.GNUTranslations(content)
    from . import po_files

    return po_files.safe_translations(po_files.read_po(file), file)


def _describe(code: str, file: Path | None) -> Language:
    catalogue = _read(file)
    name = catalogue.pgettext("the name of this language, in this language", "English")
    credit = catalogue.pgettext("who wrote this translation, for the menu of languages", "The original text")
    if file and name == "English":
        name = code
    if file and credit == "The original text":
        credit = file.name
    return Language(code, name, credit, file)
