"""Reads, checks and compiles the .po files in which translations are written. Only this file needs Babel."""

import gettext
import io
import re
import string
import warnings
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message, mofile, pofile

from ..errors import Mark1Error
from ..files.text_files import read_text

MAX_BYTES = 4_000_000
MOST_WARNINGS = 5
OWN_NAME = ("English", "the name of this language, in this language")  # a message, and its context
LINE = re.compile(r'(#.*|(msg\w+(\[\d\])?\s*)?"([^"\\]|\\.)*")?')  # a comment, a quoted text, or nothing


def read_po(path: Path) -> Catalog:
    text = read_text(path, MAX_BYTES)
    for number, line in enumerate(text.split("\n"), 1):
        if not LINE.fullmatch(line.strip()):  # Babel would take the first and last letters for the quotes
            raise Mark1Error(
                f'{path}, line {number}: put the text between two " signs, and write \\" for one inside it.'
            )
    try:
        catalogue = pofile.read_po(io.StringIO(text), abort_invalid=True)
    except pofile.PoFileError as error:
        raise Mark1Error(f"{path}, line {error.lineno + 1}: this is not a line of a .po file.") from None
    except (ValueError, LookupError) as error:
        raise Mark1Error(f"{path}: not a .po file, or the header at its top is damaged ({error}).") from None
    if not len(catalogue):
        raise Mark1Error(f"{path}: there are no messages in this file.")
    catalogue.charset = "utf-8"
    return catalogue


def po_text(catalogue: Catalog) -> str:
    content = io.BytesIO()
    pofile.write_po(content, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
    return content.getvalue().decode().rstrip() + "\n"


def compiled(catalogue: Catalog) -> bytes:
    """The .mo file. Messages that are empty or marked as fuzzy are left out, and so stay in English."""
    content = io.BytesIO()
    mofile.write_mo(content, catalogue, use_fuzzy=False)
    return content.getvalue()


def safe_translations(catalogue: Catalog, path: Path) -> gettext.NullTranslations:
    """Leaves out, with a warning, each translation that could not be filled in."""
    unsafe = [message for message in catalogue if message.id and not placeholders_agree(message)]
    for message in unsafe:
        catalogue.delete(message.id, message.context)
    for message in unsafe[:MOST_WARNINGS]:
        warnings.warn(
            f"{path}, line {message.lineno}: the {{placeholders}} differ from the English ones, "
            "so this message stays in English.",
            stacklevel=2,
        )
    try:
        return _Translations(io.BytesIO(compiled(catalogue)))
    except (ValueError, LookupError):
        raise Mark1Error(f"{path}: the Plural-Forms line at its top is not a rule for plurals.") from None


def placeholders_agree(message: Message) -> bool:
    """A translation must have exactly the English placeholders. A plural form may leave some out, as in "one slide"."""
    try:
        english = [_placeholders(form) for form in forms(message.id)]
        translated = [_placeholders(form) for form in forms(message.string) if form]
    except ValueError:
        return False
    if message.pluralizable:
        return all(found <= english[0] | english[1] for found in translated)
    return all(found == english[0] for found in translated)


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Babel keeps a plain message as a string, and a message with plurals as several."""
    return [text] if isinstance(text, str) else list(text or [])


def new_catalogue(template: Catalog, code: str) -> Catalog:
    """The template's messages, untranslated, under this language's name and its rule for plurals."""
    try:
        locale = Locale.parse(code)
    except (ValueError, UnknownLocaleError):
        raise Mark1Error(f"'{code}' is not the code of a language. Codes look like de, uk or pt_BR.") from None
    catalogue = Catalog(
        locale,
        header_comment=template.header_comment,
        project=template.project,
        version=template.version,
        creation_date=template.creation_date,
        revision_date=template.creation_date,
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )
    catalogue.update(template, no_fuzzy_matching=True)
    catalogue.get(*OWN_NAME).string = locale.display_name  # type: ignore[union-attr]
    return catalogue


def _placeholders(text: str) -> set[tuple[str, str | None, str | None]]:
    """Each with its format, since that too could raise an error or fill the memory."""
    parts = string.Formatter().parse(text)
    return {(name, form, conversion) for _, name, form, conversion in parts if name is not None}


class _Translations(gettext.GNUTranslations):
    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        try:
            return super().ngettext(msgid1, msgid2, n)
        except ZeroDivisionError:  # the rule for plurals is a formula from the file
            return msgid1 if n == 1 else msgid2
