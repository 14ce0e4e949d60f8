"""Cuts plain text into sentences of tokens. Short forms such as didn't are split as English treebanks split them."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from ...errors import Mark1Error

STOPS = "।॥。！？｡؟۔։።፧။។៕᠃᙮"  # these end a sentence whatever follows, as no abbreviation ends in one
LATIN_STOPS = ".!?"
INSIDE_WORDS = "’·׳״"  # as in didn’t, the Catalan col·legi, and Hebrew abbreviations
MAX_CHARACTERS = 10_000_000  # three times War and Peace
LONGEST_TOKEN = 500
FULL_LINE = 0.8  # of the text's width
SHORT_LINE = 0.4
NEARLY_ALL = 0.75
MOST_MARKS = 4  # in a row, at the start or the end of a sentence
_LETTER = rf"[^\s!-/:-@\[-`{{-~{INSIDE_WORDS}]"
TOKEN = re.compile(
    rf"https?://\S*[\w/]|[\w.]+@[\w.]*\w|\d+(?:[.,:]\d+)+|(?:[a-z]\.){{2,}}|(?:Mrs?|Ms|Dr)\.|{_LETTER}+?(?=n['’]t\b)"
    rf"|n['’]t\b|['’](?:s|m|d|ll|re|ve)\b|{_LETTER}+(?:[·׳״]{_LETTER}+)*|[.!?]+|\S",
    re.IGNORECASE,
)

Chunks = list[list[str]]  # the tokens of each stretch of text between spaces


def tokenise(text: str, keep_lines: bool = False) -> list[list[str]]:
    """A sentence ends at a stop, and at a line's end unless the line was only wrapped.

    With `keep_lines`, each line is exactly one sentence.
    """
    if len(text) > MAX_CHARACTERS:
        raise Mark1Error(f"The text is longer than the limit of {MAX_CHARACTERS:,} characters. Give a part at a time.")
    lines = [line.strip() for line in unicodedata.normalize("NFC", text).splitlines()]
    chunks = [[_tokens(chunk) for chunk in line.split()] for line in lines]
    if keep_lines:
        return [[token for chunk in line for token in chunk] for line in chunks if line]
    passages: list[Chunks] = []
    for line, continues in zip(chunks, [False, *_wrapped(lines, chunks)]):
        if not continues:
            passages.append([])
        passages[-1] += line
    return [sentence for passage in passages for sentence in _sentences(passage)]


def is_punctuation(token: str) -> bool:
    return all(unicodedata.category(character)[0] == "P" for character in token)


def _tokens(chunk: str) -> list[str]:
    pieces = [chunk]
    if marks := "".join({c for c in chunk if not c.isascii() and c not in INSIDE_WORDS and is_punctuation(c)}):
        pieces = re.split(f"([{marks}])", chunk)
    return [token for piece in pieces for token in (TOKEN.findall(piece) if len(piece) < LONGEST_TOKEN else [piece])]


def _is_stop(token: str) -> bool:
    return not token.strip(STOPS + LATIN_STOPS)


def _closes(token: str) -> bool:
    """Whether this mark, straight after a stop, belongs to the same sentence."""
    return _is_stop(token) or token in "\"'“‘«" or unicodedata.category(token[0]) in ("Pe", "Pf")


def _sentences(passage: Chunks) -> Iterator[list[str]]:
    sentence: list[str] = []
    stop = ""
    for chunk in passage:
        for place, token in enumerate(chunk):
            if stop and not (_is_stop(token) or (place and _closes(token))):
                first = next((one[0] for one in chunk[place : place + MOST_MARKS] if not is_punctuation(one)), "")
                if stop in STOPS or (first.isalpha() and not first.islower()):
                    yield sentence
                    sentence = []
                stop = ""
            sentence.append(token)
            if _is_stop(token):
                stop = token
    if sentence:
        yield sentence


def _is_finished(line: Chunks) -> bool:
    last = line[-1]
    return any(
        _is_stop(token) and all(map(_closes, last[place:])) for place, token in list(enumerate(last))[-MOST_MARKS:]
    )


def _wrapped(lines: list[str], chunks: list[Chunks]) -> list[bool]:
    """For each line break, whether it falls inside a sentence."""
    breaks = [i for i, (line, following) in enumerate(pairwise(lines)) if line and following]
    unfinished = {i for i in breaks if not _is_finished(chunks[i])}
    if not unfinished or not any(line and _is_finished(line) for line in chunks):
        return [False] * len(lines)

    # How much of the usual width each line would take with the next word on it.
    width = sorted(len(lines[i]) for i in breaks)[len(breaks) * 9 // 10]  # a few may be overlong
    share = {i: (len(lines[i]) + 1 + len(lines[i + 1].split()[0])) / width for i in breaks}

    # If the writer begins sentences with capitals, a small letter shows that a sentence goes on.
    # It may also go on after a question mark or a quotation.
    open_ended = unfinished | {i for i in breaks if chunks[i][-1][-1] != "."}
    uses_capitals = not any(line[:1].islower() for i, line in enumerate(lines) if i - 1 not in open_ended)
    going_on = {i for i in open_ended if uses_capitals and lines[i + 1][0].islower() and share[i] > SHORT_LINE}

    # Text that was wrapped to a width has many unfinished lines, and nearly all of them are full.
    full = {i for i in breaks if share[i] > FULL_LINE}
    wrapped = len(full & unfinished)
    is_filled = wrapped >= len(breaks) / 2 and wrapped >= NEARLY_ALL * len(unfinished)
    if is_filled and (going_on or any(len(list(_sentences(line))) > 1 for line in chunks)):
        going_on |= full
    return [i in going_on for i in range(len(lines))]
