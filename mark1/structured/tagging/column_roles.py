"""Which of a file's columns number its rows, which holds the words, and whether the last can be taken for the tags."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from ...errors import Mark1Error
from .spans import OUTSIDE, mark_spans
from .table import Row, Table, some

DIGITS = re.compile(r"\d{1,18}")
WORD_HEADING = re.compile(r"#? ?(word|token|form|text)s?", re.IGNORECASE)
ID_HEADING = re.compile(r"#? ?ids?", re.IGNORECASE)
TAG_HEADING = re.compile(r"([a-z]+[-_ ]?)?(tag|label)s?|[ux]?pos|ner?|chunks?|iob|bio|entity|class", re.IGNORECASE)
SENTENCE_HEADING = re.compile(r"sent(ence)?[-_ ]?(#|id|idx|index|no|num|number)?", re.IGNORECASE)
SHORTEST_MEAN_SENTENCE = 1.5  # words. A number that changes more often than that is not a sentence's
FEWEST_TO_DOUBT_ORDER = 6  # different entries, before two columns are taken to be swapped
FEWEST_TO_DOUBT_ONE_TAG = 21  # different words, before it is odd that all have one tag
BLANKS = ("-", "_")


def are_headings(cells: Sequence[str]) -> bool:
    names_words = any(WORD_HEADING.fullmatch(cell) or ID_HEADING.fullmatch(cell) for cell in cells)
    return names_words and any(TAG_HEADING.fullmatch(cell) or SENTENCE_HEADING.fullmatch(cell) for cell in cells)


def find_roles(blocks: list[list[Row]], headings: Sequence[str]) -> tuple[int, list[int]]:
    """The place of the words' column, and the places of those that number the words or the sentences."""
    last = len(blocks[0][0].cells) - 1
    numberings = [place for place, heading in enumerate(headings) if SENTENCE_HEADING.fullmatch(heading)]
    named = [place for place, heading in enumerate(headings) if WORD_HEADING.fullmatch(heading)]
    for place in range(last):
        if place in numberings:
            continue
        entries = _entries(blocks, place)
        words_follow = place + 1 < last or last in named or _are_numbered_words(blocks)
        if words_follow and _is_numbering(entries):
            numberings.append(place)
        elif (place in named or not named) and not mark_spans(_joined(entries)):
            return place, numberings
    return last, numberings


def parted(blocks: list[list[Row]], numberings: Sequence[int]) -> list[list[Row]]:
    """A sentence also ends where its number changes, or where the numbers of the words begin again."""
    starts = {rows[0].line for rows in blocks if all(rows[0].cells[place] for place in numberings)}
    rows = [row for rows in blocks for row in rows]
    for place in numberings:
        filled = [row for row in rows if row.cells[place]]
        of_sentences = _changes_seldom(_entries(blocks, place))
        for before, row in pairwise(filled):
            old, new = before.cells[place], row.cells[place]
            if (new != old) if of_sentences else (_numbers(new) <= _numbers(old)):
                starts.add(row.line)
    sentences: list[list[Row]] = []
    for row in rows:
        if row.line in starts or not sentences:
            sentences.append([])
        sentences[-1].append(row)
    return sentences


def check_word_column(table: Table, tag_column: str | int | None) -> None:
    if table.layout == "conllu" or table.has_header or not table.tag_choices:
        return
    words, tags = (set(_all_of(table, column)) for column in (table.word_column, table.tag_choices[-1]))
    in_capitals = all(word == word.upper() for word in words) and _most([tag != tag.upper() for tag in tags])
    if in_capitals and len(tags) > len(words) and len(tags) >= FEWEST_TO_DOUBT_ORDER:
        cause = f"column {table.word_column} holds {some(words)}, which look like tags or numbers, and not words."
    elif tag_column is None and len(words) >= FEWEST_TO_DOUBT_ORDER and len(tags) > 2 * len(words):
        # A tagger for features may truly have so many, but then the user has chosen that column.
        cause = "has far more different tags than words."
    elif len(table.tag_choices) > 1 and _most([word.isdecimal() for word in _all_of(table, table.word_column)]):
        cause = f"column {table.word_column} holds numbers, which do not count the words or sentences in order."
    else:
        return
    raise Mark1Error(f"{table.name}: {cause} Put the word first, or add a header that calls its column 'word'.")


def check_tag_column(table: Table) -> None:
    """The last column holds the tags, unless the user chooses. Where another is as likely, the user must."""
    if table.layout == "conllu" or len(table.tag_choices) < 2:
        return
    if doubt := next(_doubts(table), None):
        choices = "; ".join(f"{name} holds {some(set(_all_of(table, name)))}" for name in table.tag_choices)
        raise Mark1Error(f"{table.name}: the last column {doubt}. Choose the tags with --column: {choices}.")


def _doubts(table: Table) -> Iterator[str]:
    *earlier, last = table.tag_choices
    words, tags = (_all_of(table, column) for column in (table.word_column, last))
    kinds = set(tags) - {OUTSIDE}
    for name in earlier:
        others = set(_all_of(table, name))
        if mark_spans(others) and not mark_spans(kinds):
            yield f"marks no spans, but column {name} does"
        if _most([tag in others for tag in kinds]):
            yield f"has the same tags as column {name}"
    if _most([tag.lower() == word.lower() for word, tag in zip(words, tags)]):
        yield "mostly repeats the words"
    if Counter(tags).most_common(1)[0][0] in BLANKS:
        yield "is often blank"
    if len(set(words)) >= FEWEST_TO_DOUBT_ONE_TAG and _is_numbering(table.entries(last)):
        yield "only counts, or is the same all through a sentence"


def _is_numbering(blocks: list[list[str]]) -> bool:
    """Whether a column counts the words, as 0, 1, 2 or w1, w2, or labels the sentences, as 7, 7, 8 or s7, blank, s8."""
    if all(len(entries) == 1 for entries in blocks):
        return all(entries[0].isdecimal() for entries in blocks)
    if any(len({DIGITS.sub("0", entry) for entry in entries if entry}) != 1 for entries in blocks):
        return False
    if _changes_seldom(blocks):
        return all(len(runs) == len(set(runs)) for runs in map(_runs, blocks))
    first = _numbers(blocks[0][0])
    return all(new > old or new == first for entries in blocks for old, new in pairwise(map(_numbers, entries)))


def _are_numbered_words(blocks: list[list[Row]]) -> bool:
    """Whether the last two columns are a number and a word that has no tag yet."""
    if not all(row.cells[-2].isdecimal() for rows in blocks for row in rows):
        return False
    return _most([not word.partition("-")[0].isupper() for word in _joined(_entries(blocks, -1))])


def _changes_seldom(blocks: list[list[str]]) -> bool:
    return sum(map(len, blocks)) >= SHORTEST_MEAN_SENTENCE * sum(len(_runs(entries)) for entries in blocks)


def _runs(entries: list[str]) -> list[str]:
    return [entry for entry, _ in groupby(filter(None, entries))]


def _numbers(entry: str) -> list[int]:
    return [int(digits) for digits in DIGITS.findall(entry)]


def _entries(blocks: list[list[Row]], place: int) -> list[list[str]]:
    return [[row.cells[place] for row in rows] for rows in blocks]


def _all_of(table: Table, column: str) -> list[str]:
    return _joined(_entries(table.sentences, table.columns.index(column)))


def _joined(blocks: list[list[str]]) -> list[str]:
    return [entry for entries in blocks for entry in entries]


def _most(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)
