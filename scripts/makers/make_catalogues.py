"""Gathers every message into assets/locale/mark1.pot, brings each .po file up to date with it, and compiles them.

Run it after changing any text that the panel, a lesson or the worksheet shows, or any translation.
"""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir

from mark1.config.experiment import built_ins
from mark1.console.scenes import plane_rules
from mark1.data.generated import figures
from mark1.data.generated.shapes import SHAPES
from mark1.files.resources import CONFIGS, LOCALE
from mark1.i18n import catalogues, po_files
from mark1.lessons.script import built_in_files, messages, read_lesson

ROOT = Path(__file__).resolve().parents[2]
DATE = datetime(2026, 1, 1, tzinfo=UTC)  # fixed, so that the files change only when a message does
HEADER = """\
# The words of mark1's panel, lessons and worksheet.
# Write each translation after msgstr. Keep every {placeholder} as it is. What you leave empty stays in English."""


def template() -> Catalog:
    catalogue = Catalog(
        header_comment=HEADER,
        project="mark1",
        version="1",
        creation_date=DATE,
        revision_date=DATE,
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )
    for path, text, context, comments in [*_in_code(), *_class_names(), *_rule_names(), *_summaries(), *_in_lessons()]:
        if text:
            place = path.relative_to(ROOT).as_posix()
            message = catalogue.add(text, locations=[(place, None)], auto_comments=comments, context=context)
            message.flags.discard("python-format")  # Babel takes the % in "50% of" for a placeholder
    return catalogue


def _in_code() -> Iterator[tuple]:
    found = extract_from_dir(ROOT / "mark1", comment_tags=["Translators:"], strip_comment_tags=True)
    for file, _, text, comments, context in found:
        yield ROOT / "mark1" / file, text, context, comments


def _class_names() -> Iterator[tuple]:
    for name in [*SHAPES, *figures.gate("and").classes]:
        yield Path(figures.__file__), name, "class", []


def _rule_names() -> Iterator[tuple]:
    for name in plane_rules.RULES:
        yield Path(plane_rules.__file__), name, "rule", []


def _summaries() -> Iterator[tuple]:
    for name, summary in built_ins(CONFIGS).items():
        yield CONFIGS / f"{name}.yaml", summary, None, []


def _in_lessons() -> Iterator[tuple]:
    for path in built_in_files().values():
        for text in messages(read_lesson(path)):
            yield path, text, None, []


def _is_translated(message: Message) -> bool:
    return not message.fuzzy and all(po_files.forms(message.string or ""))


def main() -> None:
    english = template()
    catalogues.TEMPLATE.write_bytes(po_files.po_text(english).encode())
    for path in sorted(LOCALE.glob("*.po")):
        catalogue = po_files.read_po(path)
        catalogue.update(english)
        for message in catalogue:
            message.flags.discard("python-format")
        path.write_bytes(po_files.po_text(catalogue).encode())
        path.with_suffix(".mo").write_bytes(po_files.compiled(catalogue))
        waiting = [each for each in catalogue if each.id and not _is_translated(each)]
        print(f"{path.name}: {len(waiting)} of {len(catalogue)} messages are empty or fuzzy.")


if __name__ == "__main__":
    main()
