"""Tagged sentences from CoNLL-U or two columns, and plain text cut into sentences of tokens."""

import gzip
import re
import unicodedata
import zlib
from collections.abc import Sequence
from pathlib import Path

from ..errors import Mark1Error, reason
from ..resources import ASSETS
from ..storage import PathLike
from ..text_files import MAX_TEXT_BYTES, decode, read_text

Sentence = tuple[list[str], list[str]]  # words, and a tag for each
SAMPLES = {"sample": "train.txt", "sample-test": "test.txt"}
MAX_TAGS = 1000
_LETTER = r"[^\s!-/:-@\[-`{-~‘’“”«»…—–。、！？]"
TOKEN = re.compile(
    rf"https?://\S*[\w/]|[\w.]+@[\w.]*\w|\d+(?:[.,:]\d+)+|(?:[a-z]\.){{2,}}|(?:Mrs?|Ms|Dr)\.|{_LETTER}+?(?=n['’]t\b)"
    rf"|n['’]t\b|['’](?:s|m|d|ll|re|ve)\b|{_LETTER}+|[.!?]+|\S",
    re.IGNORECASE,
)


def read_lines(path: PathLike) -> list[str]:
    """Of a text file that may be gzipped."""
    if Path(path).suffix.lower() != ".gz":
        return read_text(path).split("\n")
    try:
        with gzip.open(path) as file:
            content = file.read(MAX_TEXT_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise Mark1Error(f"{path}: cannot be unpacked ({reason(error)}).") from None
    if len(content) > MAX_TEXT_BYTES:
        raise Mark1Error(f"{path}: unpacks to more than the limit of {MAX_TEXT_BYTES:,} bytes.")
    return decode(content, path).split("\n")


def _unquoted(cell: str) -> str:
    """As a spreadsheet quotes it. A quotation mark alone is a word."""
    return cell[1:-1].replace('""', '"') if len(cell) > 2 and cell[0] == cell[-1] == '"' else cell


def read_corpus(path: PathLike) -> list[Sentence]:
    """A blank line ends a sentence. `sample` and `sample-test` name the bundled corpus."""
    if str(path) in SAMPLES and not Path(path).exists():
        path = ASSETS / "language" / SAMPLES[str(path)]
    sentences: list[Sentence] = [([], [])]
    conllu = None
    for number, line in enumerate(map(str.rstrip, read_lines(path)), 1):
        cells = [cell.strip() for cell in line.split("\t")] if "\t" in line else line.split()
        if not line:
            sentences.append(([], []))
            continue
        # Among two columns, '#' may be a word: then it is inside a sentence, or followed by a tab.
        if line.startswith("#") and (conllu or len(cells) != 2 or not ("\t" in line or sentences[-1][0])):
            continue
        conllu = len(cells) > 2 if conllu is None else conllu
        if len(cells) != (10 if conllu else 2) or (conllu and not re.fullmatch(r"\d+([-.]\d+)?", cells[0])):
            raise Mark1Error(
                f"{path}, line {number}: found {len(cells)} column(s). Expected CoNLL-U's ten, starting with a "
                "number, or a word and a tag."
            )
        if conllu and not cells[0].isdigit():  # a multiword range, or an empty node
            continue
        word, tag = (cells[1], cells[3]) if conllu else map(_unquoted, cells)
        if number == 1 and word.lower() in ("word", "token", "form") and tag.lower() in ("tag", "pos", "upos", "label"):
            continue
        if not word or not tag or (conllu and tag == "_"):
            raise Mark1Error(f"{path}, line {number}: the {'tag' if word else 'word'} is missing.")
        sentences[-1][0].append(unicodedata.normalize("NFC", word))
        sentences[-1][1].append(unicodedata.normalize("NFC", tag))
    all_words, all_tags = ({item for sentence in sentences for item in sentence[column]} for column in (0, 1))
    if not all_words:
        raise Mark1Error(f"{path}: holds no tagged words.")
    if len(all_tags) > 2 * len(all_words) > 10:
        raise Mark1Error(f"{path}: has far more different tags than words. Put the word first, and then its tag.")
    return [sentence for sentence in sentences if sentence[0]]


def check_sentences(sentences: Sequence[Sentence]) -> list[Sentence]:
    """Drops empty sentences, and refuses what cannot be learned from."""
    for number, (words, tags) in enumerate(sentences, 1):
        if len(words) != len(tags) or not all(isinstance(item, str) and item for item in (*words, *tags)):
            raise Mark1Error(f"Sentence {number}: every word needs one tag, and neither may be empty.")
    if not (kept := [sentence for sentence in sentences if len(sentence[0])]):
        raise Mark1Error("There are no tagged words.")
    if len({tag for _, tags in kept for tag in tags}) > MAX_TAGS:
        raise Mark1Error(f"More than the limit of {MAX_TAGS:,} different tags. Are the columns word, then tag?")
    return kept


def tokenise(text: str) -> list[list[str]]:
    """English conventions. A sentence ends at a line's end, or at . ! or ? before a capital."""
    sentences: list[list[str]] = []
    for line in unicodedata.normalize("NFC", text).splitlines():
        sentences.append([])
        for token in (
            token for chunk in line.split() for token in (TOKEN.findall(chunk) if len(chunk) < 500 else [chunk])
        ):
            if sentences[-1] and not sentences[-1][-1].strip(".!?") and token[0].isupper():
                sentences.append([])
            sentences[-1].append(token)
    return [sentence for sentence in sentences if sentence]
