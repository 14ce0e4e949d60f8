"""The three layouts of a tagged file, and how they are told apart.

conllu    ten columns with tabs between, as in Universal Dependencies
columns   a word and its tags on each line, and a blank line after each sentence, or else its number in a column
slashes   Lamps/NOUN glow/VERB, or the same with _ or |
"""

import csv
import re
import warnings
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from itertools import groupby
from pathlib import PurePath

from ...errors import Mark1Error
from .column_roles import are_headings, find_roles, parted
from .plain_text import LATIN_STOPS, STOPS
from .table import CONLLU_COLUMNS, CSV_SEPARATORS, Row, Table, refusal

DOCUMENT_START = "-DOCSTART-"
JOINERS = "/_|"
SAMPLE = 1000  # lines that are looked at to tell the layout
SAMPLE_WIDTH = 5000  # characters of each, since a whole book may be on one line
EVEN_ROWS = 0.8  # the share of lines that have one width, if they are columns
WELL_KNOWN_TAG = 20  # when the other tags occur so often on average, one that occurs once is suspect
WORD_NUMBER = re.compile(r"\d+([-.]\d+)?")


def read_table(lines: list[str], name: str, layout: str | None = None) -> Table:
    readers = {"conllu": _read_conllu, "columns": _read_columns, "slashes": _read_slashes}
    return readers[layout or tagged_layout(lines, name)](lines, name)


def tagged_layout(lines: Sequence[str], name: str = "") -> str:
    if _csv_separator(lines, name):
        return "columns"
    rows = _sample(lines)
    if any(len(cells) == len(CONLLU_COLUMNS) and WORD_NUMBER.fullmatch(cells[0]) for cells in rows[:3]):
        return "conllu"
    return "slashes" if _joiners(rows) else "columns"


def layout_of_input(lines: Sequence[str], known: Container[str], name: str = "") -> str:
    """As `tagged_layout`, but it may also be "text". `known` holds the tags that the tagger has met."""
    if _csv_separator(lines, name):
        return "columns"
    layout = tagged_layout(lines)
    rows = _sample(lines)
    if not rows:
        return "text"
    if layout == "conllu":
        return layout if any("\t" in line for line in lines[:SAMPLE]) else "text"
    if layout == "slashes":
        joiner = _joiners(rows)[0]
        pairs = [token.rpartition(joiner)[::2] for cells in rows for token in cells]
        return layout if _are_tagged(pairs, known) else "text"
    [(width, count)] = Counter(map(len, rows)).most_common(1)
    if count < EVEN_ROWS * len(rows):
        return "text"
    if width == 1:  # a word on each line, if the stops have lines of their own
        return "columns" if len(rows) > 1 and any(cells[0] in STOPS + LATIN_STOPS for cells in rows) else "text"
    has_tabs = all("\t" in line.strip() for line in lines[:SAMPLE] if line.strip() and line[0] != "#")
    pairs = [(cells[0], cells[-1]) for cells in rows]
    return "columns" if len(rows) > 1 and (has_tabs or _are_tagged(pairs, known)) else "text"


def _are_tagged(pairs: Sequence[Sequence[str]], known: Container[str]) -> bool:
    """Whether most of the supposed tags are known, or are in capitals beside words that are not."""
    words_are_small = any(word != word.upper() for word, _ in pairs)
    likely = [tag in known or (words_are_small and re.fullmatch(r"[A-Z][A-Z$_-]+", tag)) for _, tag in pairs]
    return 2 * sum(map(bool, likely)) > len(pairs)


def _sample(lines: Sequence[str]) -> list[list[str]]:
    return [_cells(line[:SAMPLE_WIDTH]) for line in lines[:SAMPLE] if line.strip() and not line.startswith("#")]


def _cells(line: str) -> list[str]:
    line = line.rstrip()
    return [cell.strip() for cell in line.split("\t")] if "\t" in line else line.split()


def _csv_separator(lines: Sequence[str], name: str) -> str | None:
    """Commas stand in prose and in words too, so only a file's name or its header makes it CSV."""
    sample = [line[:SAMPLE_WIDTH] for line in lines[:SAMPLE] if line.strip() and not line.startswith("#")]
    separator = max(("\t", *CSV_SEPARATORS), key=lambda sign: sum(sign in line for line in sample))
    if separator == "\t" or sum(separator in line for line in sample) < EVEN_ROWS * len(sample):
        return None
    has_header = are_headings([cell.strip(' "') for cell in sample[0].split(separator)])
    return separator if has_header or ".csv" in PurePath(name.lower()).suffixes else None


def _joiners(rows: list[list[str]]) -> list[str]:
    """The signs that stand inside most tokens: several, if they do so equally often."""
    lines = [" ".join(cells).split() for cells in rows]
    tokens = [token for line in lines for token in line]
    counts = {sign: sum(sign in token[1:-1] for token in tokens) for sign in JOINERS}
    # In a column file, the tags may hold such a sign, but the words that begin its lines seldom do.
    begin_lines = [sign for sign in JOINERS if 2 * sum(sign in line[0][1:-1] for line in lines) > len(lines)]
    return [sign for sign in begin_lines if 2 * counts[sign] > len(tokens) and counts[sign] == max(counts.values())]


def _blocks(lines: list[str]) -> list[list[Row]]:
    return _between_blanks(Row(number, _cells(line)) for number, line in enumerate(lines))


def _between_blanks(rows: Iterable[Row]) -> list[list[Row]]:
    return [list(block) for filled, block in groupby(rows, lambda row: bool(row.cells)) if filled]


def _numbers(count: int) -> list[str]:
    return [str(number) for number in range(1, count + 1)]


def _read_conllu(lines: list[str], name: str) -> Table:
    sentences = []
    for block in _blocks(lines):
        rows = [row for row in block if not _has_hash(row)]
        for line, cells in rows:
            if len(cells) != len(CONLLU_COLUMNS) or not WORD_NUMBER.fullmatch(cells[0]):
                expected = "Expected CoNLL-U's ten, starting with a number."
                raise refusal(name, line, f"found {len(cells)} column(s). {expected}")
            if not cells[1]:
                raise refusal(name, line, "the word is missing.")
            cells[:] = [cell or "_" for cell in cells]
        if words := [row for row in rows if row.cells[0].isdigit()]:  # not a multiword range, or an empty node
            sentences.append(words)
    return Table(name, "conllu", lines, sentences, CONLLU_COLUMNS, "FORM", numberings=["ID"])


def _read_slashes(lines: list[str], name: str) -> Table:
    joiner, *others = _joiners(_sample(lines)) or ["/"]
    if others:
        raise Mark1Error(f"{name}: either {joiner} or {others[0]} may part the words from their tags. Use columns.")
    blocks = [[(row.line, lines[row.line].split()) for row in block] for block in _blocks(lines)]
    blocks = [[line for line in block if not _is_remark(line[1], joiner)] for block in blocks]
    all_lines = [line for block in blocks for line in block]
    # A word may hold the sign itself, as 1/2 does. Only if every token has two are there three columns.
    width = 1 + max(1, min((token[1:].count(joiner) for _, tokens in all_lines for token in tokens), default=1))
    if len(blocks) == 1 or any(len(tokens) > 1 for _, tokens in all_lines):
        is_one_token_a_line = all(len(tokens) == 1 for _, tokens in all_lines)
        blocks = [all_lines] if is_one_token_a_line else [[line] for line in all_lines]
    sentences = [
        [Row(line, token.rsplit(joiner, width - 1)) for line, tokens in block for token in tokens] for block in blocks
    ]
    for line, cells in (row for rows in sentences for row in rows):
        if len(cells) != width or not all(cells):
            raise refusal(name, line, f"'{joiner.join(cells)[:40]}' is not word{joiner}TAG.")
    return Table(name, "slashes", lines, [rows for rows in sentences if rows], _numbers(width), "1", joiner)


def _is_remark(tokens: list[str], joiner: str) -> bool:
    return tokens[0].startswith("#") and joiner not in tokens[0]


def _read_columns(lines: list[str], name: str) -> Table:
    comma = _csv_separator(lines, name)
    rows = [Row(number, _column_cells(lines, number, comma, name)) for number in range(len(lines))]
    other_rows = {row.line: "O" for row in rows if row.cells[:1] == [DOCUMENT_START]}
    blocks = _between_blanks(Row(row.line, []) if row.line in other_rows else row for row in rows)
    blocks = _without_notes(blocks)
    rows = [row for block in blocks for row in block]
    sure = [row for row in rows if not _may_be_a_comment(lines[row.line])] or rows
    if not sure:
        return Table(name, "columns", lines, [], ["1"], "1")
    [(width, _)] = Counter(len(row.cells) for row in sure).most_common(1)
    tags = Counter(row.cells[-1] for row in sure)
    separator = comma or ("\t" if width == 1 or "\t" in lines[sure[-1].line] else " ")

    sentences = []
    for block in blocks:
        first_word = next((i for i, row in enumerate(block) if not _is_comment(row, width, tags, lines, name)), None)
        if first_word is not None:
            rest = block[first_word:]
            sentences.append([r for r in rest if len(r.cells) == width or not _may_be_a_comment(lines[r.line])])
    headings: list[str] = []
    if sentences and _is_header(sentences[0][0].cells, width, tags):
        line, headings = sentences[0].pop(0)
        other_rows[line] = "tag"
        sentences = [rows for rows in sentences if rows]
    if not sentences:
        return Table(name, "columns", lines, [], _numbers(width), "1", separator, other_rows)
    _check_widths(sentences, width, lines, name)
    word_place, numberings = find_roles(sentences, headings)
    columns = _numbers(width)
    table = Table(name, "columns", lines, parted(sentences, numberings), columns, columns[word_place], separator)
    table.other_rows = other_rows
    table.numberings = [columns[place] for place in numberings]
    table.has_header = bool(headings)
    _check_cells(table)
    if word_place < width - 1 and not headings:
        _check_for_a_title(sentences, lines, name)
    return table


def _column_cells(lines: list[str], number: int, comma: str | None, name: str) -> list[str]:
    line = lines[number]
    if not comma:
        return [_unquoted(cell) for cell in _cells(line)] if '"' in line else _cells(line)
    try:
        [cells] = csv.reader([line.rstrip(comma + " ")], delimiter=comma, skipinitialspace=True)
    except csv.Error as error:
        raise refusal(name, number, f"not a row of a CSV table ({error}).") from None
    return [cell.strip() for cell in cells] if any(cells) else []


def _without_notes(blocks: list[list[Row]]) -> list[list[Row]]:
    """Some comments have columns of their own. They show by a # where a number is due, or above most sentences."""
    plain = [row.cells for rows in blocks for row in rows if not _has_hash(row)]
    widths = set(map(len, plain))
    noted = [_has_hash(rows[0]) and len(rows[0].cells) not in widths for rows in blocks]
    below_header = plain[1:]
    if below_header and all(len(cells) > 2 and WORD_NUMBER.fullmatch(cells[0]) for cells in below_header):
        tags = {cells[-1] for cells in plain}
        blocks = [[row for row in rows if not _has_hash(row) or row.cells[-1] in tags] for rows in blocks]
    elif plain and sum(noted) > max(1, len(blocks) / 2):
        blocks = [rows[1:] if has_note else rows for rows, has_note in zip(blocks, noted)]
    return [rows for rows in blocks if rows]


def _has_hash(row: Row) -> bool:
    return row.cells[0].startswith("#")


def _unquoted(cell: str) -> str:
    """As a spreadsheet quotes it. A quotation mark alone is a word."""
    return cell[1:-1].replace('""', '"') if len(cell) > 2 and cell[0] == cell[-1] == '"' else cell


def _is_small(tag: str) -> bool:
    """Whether it has small letters, as a word of a title would. B-person counts as a tag in capitals."""
    role = tag.partition("-")[0]
    return role != role.upper()


def _may_be_a_comment(line: str) -> bool:
    """#otters is a word if a tab follows it, or a comma and no space."""
    return line.startswith("#") and not re.match(r"\S+ ?\t+\S|\S+[,;]\S+$", line)


def _is_comment(row: Row, width: int, tags: Counter[str], lines: list[str], name: str) -> bool:
    """Above a sentence, # begins either a comment or the first word."""
    cells = row.cells
    if not _may_be_a_comment(lines[row.line]):
        return False
    if len(cells) != width:
        return True
    if cells[-1] in tags or width == 1:
        return False
    if "=" in cells or cells[-1][0].isdecimal() or (cells[1].endswith(":") and cells[1] != ":"):
        return True
    if _is_small(cells[-1]) and any(map(_is_small, tags)):
        advice = "Remove it if it is a comment, or put a tab before its tag."
        raise refusal(name, row.line, f"this may be a comment or a tagged word. {advice}")
    return _is_small(cells[-1])


def _is_header(cells: list[str], width: int, tags: Counter[str]) -> bool:
    return are_headings(cells) and len(cells) == width and tags[cells[-1]] <= 1


def _check_widths(sentences: list[list[Row]], width: int, lines: list[str], name: str) -> None:
    """Between spaces, a row is first given back a word that is itself a space, or that holds a no-break space."""
    tags = {row.cells[-1] for rows in sentences for row in rows if len(row.cells) == width}
    for row in (row for rows in sentences for row in rows if len(row.cells) != width):
        cells = re.findall(r"^ (?= )|[^ ]+", lines[row.line].rstrip())
        if "\t" in lines[row.line] or len(cells) != width or cells[-1] not in tags:
            advice = "If it is a title, remove it." if row is sentences[0][0] else "Give each word the same columns."
            raise refusal(name, row.line, f"found {len(row.cells)} column(s), where other lines have {width}. {advice}")
        row.cells[:] = cells


def _check_cells(table: Table) -> None:
    """A word may be a space, as some tokenisers leave it. A sentence's number may stand only beside its first word."""
    for row in (row for rows in table.sentences for row in rows if "" in row.cells):
        as_typed = table.lines[row.line].split(table.separator)
        for place, column in enumerate(table.columns):
            if row.cells[place] or column in table.numberings:
                continue
            if column != table.word_column:
                raise refusal(table.name, row.line, f"column {column} is empty. Fill it, with _ if there is no entry.")
            if not as_typed[place].strip('"'):
                raise refusal(table.name, row.line, "the word is missing. Fill it in, or remove the line.")
            row.cells[place] = " "


def _check_for_a_title(sentences: list[list[Row]], lines: list[str], name: str) -> None:
    """A title or a header with as many words as there are columns would be learned as a tagged word."""
    first, *rest = (row.cells[-1] for rows in sentences for row in rows)
    if not rest or first in rest:
        return
    line = sentences[0][0].line
    doubt = f"{name}, line {line + 1}: '{' '.join(lines[line].split())[:60]}'"
    below = rest[len(sentences[0]) - 1 :] or rest  # a title may have several lines
    is_odd = _is_small(first) and not any(map(_is_small, below))
    if is_odd or (first.isdecimal() and not any(map(str.isdecimal, below))):
        raise Mark1Error(f"{doubt} looks like a title or a header, as '{first}' is unlike the other tags. Remove it.")
    if len(sentences[0]) == 1 or (_is_small(first) and len(rest) > WELL_KNOWN_TAG * len(set(rest))):
        warnings.warn(f"{doubt} is read as the only word with the tag '{first}'. Is it a title?", stacklevel=4)
