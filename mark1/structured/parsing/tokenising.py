"""Cuts plain text into words as the treebank did: the Spanish 'del' into 'de el', and the French "l'eau" after "l'"."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ..tagging.plain_text import tokenise
from .trees import Token, Tree

Spellings = Mapping[str, list[str]]  # a token in small letters → its words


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


def cut(text: str, spellings: Spellings, keep_lines: bool) -> Iterator[tuple[list[str], list[Token]]]:
    """Each sentence's words, and its tokens."""
    text = unicodedata.normalize("NFC", text)
    end = 0
    for pieces in tokenise(text, keep_lines):
        tokens: list[Token] = []
        for piece in pieces:
            end = text.index(piece, end) + len(piece)
            if tokens and not tokens[-1].space_after and _plain(tokens[-1].text + piece) in spellings:
                piece = tokens.pop().text + piece
            size = len(_words(piece, spellings))
            tokens.append(Token(piece, size, space_after=not text[end : end + 1].strip()))
        yield [word for token in tokens for word in _words(token.text, spellings)], tokens


def _plain(text: str) -> str:
    return text.lower().replace("’", "'")


def _words(text: str, spellings: Spellings) -> list[str]:
    words = spellings.get(_plain(text), [text])
    if sum(map(len, words)) == len(text) and _plain("".join(words)) == _plain(text):
        letters = iter(text)  # a plain cut keeps the writer's own capitals
        return ["".join(next(letters) for _ in word) for word in words]
    return [words[0].capitalize(), *words[1:]] if text[0].isupper() else words
