"""Cuts plain text into words as the treebank did: the Spanish 'del' into 'de el', and the French "l'eau" after "l'".

What the treebank left uncut is put together again: "aujourd'hui", or the Vietnamese 'học sinh'.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..tagging.plain_text import is_punctuation, tokenise
from .trees import Token, Tree

Spellings = Mapping[str, list[str]]  # a token in small letters → its words
INNER_MARKS = "-'"
ABBREVIATION = re.compile(r".*\w\.")
MORE_ON_THE_LINE = re.compile(r" *\S")
LONGEST_UNCUT = 60  # characters. A longer token is an address or a ruled line, and will not come again


class Uncut(NamedTuple):
    tokens: list[str]  # in small letters. Each has a space or a mark in it
    marks: list[str]  # those that most often stand inside a word, and so do not cut new words either


def learn_spellings(trees: Sequence[Tree]) -> Spellings:
    """The tokens that are most often several words, and the words that end in an apostrophe."""
    readings: Counter[tuple[str, tuple[str, ...]]] = Counter()
    for tree in trees:
        done = 0
        for token in tree.tokens:
            readings[_plain(token.text), tuple(map(_plain, tree.words[done : done + token.words]))] += 1
            done += token.words
    commonest = dict(reading for reading, _ in reversed(readings.most_common()))
    return {
        text: list(words)
        for text, words in commonest.items()
        if len(words) > 1 or (text.endswith("'") and text[:-1].isalpha())
    }


def learn_uncut(trees: Sequence[Tree]) -> Uncut:
    """The tokens that plain text's rules would cut, and that the treebank more often leaves whole."""
    counts = Counter(_plain(token.text) for tree in trees for token in tree.tokens)
    short = [text for text in counts if not text.isalpha() and len(text) <= LONGEST_UNCUT]
    whole = {text: counts[text] for text in short if sum(map(len, tokenise(text, keep_lines=True))) > 1}
    beginnings = _beginnings(whole)
    in_parts = Counter(
        text
        for tree in trees
        for first in range(len(tree.tokens))
        for size, text in _runs_from(tree.tokens, first, beginnings)
        if size > 1
    )
    words = [_plain(word) for tree in trees for word in tree.words]
    marks = [
        mark
        for mark in INNER_MARKS
        if sum(mark in word.strip(mark) for word in words) > sum(word != word.strip(mark) for word in words)
    ]
    return Uncut(sorted(text for text, count in whole.items() if count > in_parts[text]), marks)


def cut(text: str, spellings: Spellings, uncut: Uncut, keep_lines: bool) -> Iterator[tuple[list[str], list[Token]]]:
    """Each sentence's words, and its tokens."""
    text = unicodedata.normalize("NFC", text)
    whole = set(uncut.tokens)
    beginnings = _beginnings(whole)
    end = 0
    tokens: list[Token] = []
    for sentence in tokenise(text, keep_lines):
        pieces = []
        for piece in sentence:
            end = text.index(piece, end) + len(piece)
            pieces.append(Token(piece, space_after=not text[end : end + 1].strip()))
        for token in _rejoined(pieces, whole, beginnings):
            tokens.append(token)
            if _ends_in_one_token(tokens[-2:], spellings):
                tokens[-2:] = [_joined(tokens[-2:])]
            elif _ends_in_a_marked_word(tokens[-3:], uncut.marks):
                tokens[-3:] = [_joined(tokens[-3:])]
        is_abbreviation = _plain(tokens[-1].text) in whole and ABBREVIATION.fullmatch(tokens[-1].text)
        if not (is_abbreviation and MORE_ON_THE_LINE.match(text, end)):
            words = [_words(token.text, spellings) for token in tokens]
            sized = [token._replace(words=len(its_words)) for token, its_words in zip(tokens, words)]
            yield [word for its_words in words for word in its_words], sized
            tokens = []


def _rejoined(pieces: list[Token], whole: set[str], beginnings: set[str]) -> Iterator[Token]:
    """From left to right, the longest run of pieces that is a known token."""
    first = 0
    while first < len(pieces):
        size = max((size for size, text in _runs_from(pieces, first, beginnings) if text in whole), default=1)
        yield _joined(pieces[first : first + size])
        first += size


def _beginnings(texts: Iterable[str]) -> set[str]:
    return {text[:length] for text in texts for length in range(1, len(text) + 1)}


def _runs_from(tokens: list[Token], first: int, beginnings: set[str]) -> Iterator[tuple[int, str]]:
    """The size and the text of ever longer runs of tokens, while they may still become a known one."""
    for stop in range(first + 1, len(tokens) + 1):
        text = _plain(_joined(tokens[first:stop]).text)
        if text not in beginnings:
            return
        yield stop - first, text


def _joined(tokens: list[Token]) -> Token:
    text = "".join(token.text + (" " if token.space_after else "") for token in tokens)
    return Token(text.rstrip(), space_after=tokens[-1].space_after)


def _ends_in_one_token(last: list[Token], spellings: Spellings) -> bool:
    return len(last) == 2 and not last[0].space_after and _plain(last[0].text + last[1].text) in spellings


def _ends_in_a_marked_word(last: list[Token], marks: list[str]) -> bool:
    if len(last) < 3 or _plain(last[1].text) not in marks or last[0].space_after or last[1].space_after:
        return False
    return not is_punctuation(last[0].text[-1]) and not is_punctuation(last[2].text[0])


def _plain(text: str) -> str:
    return text.lower().replace("’", "'")


def _words(text: str, spellings: Spellings) -> list[str]:
    words = spellings.get(_plain(text), [text])
    if sum(map(len, words)) == len(text) and _plain("".join(words)) == _plain(text):
        letters = iter(text)  # a plain cut keeps the writer's own capitals
        return ["".join(next(letters) for _ in word) for word in words]
    return [words[0].capitalize(), *words[1:]] if text[0].isupper() else words
