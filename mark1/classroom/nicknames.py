"""Which nicknames can be seen on the board, and which look the same there."""

import itertools
import re
import unicodedata
from collections.abc import Iterator

from ..console.student.records import LONGEST_NICKNAME, tidy_nickname

# Unicode files these as letters, signs or accents, but they show nothing: fillers, blanks and variation selectors.
BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc\U0001d159\U000e0100-\U000e01ef]"
)


def look_of(nickname: str) -> str:
    """The same for two nicknames that differ only in capitals, in width, or in what cannot be seen."""
    return tidy_nickname(unicodedata.normalize("NFKC", BLANKS.sub("", tidy_nickname(nickname)))).casefold()


def is_visible(nickname: str) -> bool:
    """It needs a letter, a number, punctuation or a symbol. An accent alone is not enough."""
    return any(unicodedata.category(character)[0] in "LNPS" for character in look_of(nickname))


def numbered(nickname: str) -> Iterator[str]:
    """Sam, Sam 2, Sam 3, ..."""
    yield nickname
    for number in itertools.count(2):
        ending = f" {number}"
        yield nickname[: LONGEST_NICKNAME - len(ending)] + ending
