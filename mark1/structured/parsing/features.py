"""What the parser looks at before each move, and where the weights of what it sees are kept.

A template such as "s0.word s1.tag" joins a few facts. s0 is the top word on the stack, and s1 and s2 lie under it.
b0, b1 and b2 are the next words to be read. s0l and s0r are the outermost left and right children of s0, and s0l2 and
s0r2 the ones inside those. Nothing here belongs to one language.
"""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...hardware.chance import Chance
from ..tagging.templates import shape
from .moves import Action, Stack

COLUMNS = ["word", "tag", "fine", "ending", "shape"]
PLACES = ["s0", "s1", "s2", "s3", "b0", "b1", "b2", "b3", "s0first", "s0last", "s1first", "s1last"]
PLACES += ["s0-1", "s0+1", "s1-1", "s1+1"]
SIDES = ["s0l", "s0r", "s1l", "s1r"]
PLACES += [side + child for side in SIDES for child in ("", "2")]
FACTS = [f"{place}.{column}" for place in PLACES for column in COLUMNS]
FACTS += [side + fact for side in SIDES for fact in (".label", "2.label", ".count", ".labels")]
FACTS += ["distance", "s0.size", "s1.size", "nothing"]
FACT_COUNT = len(FACTS)
COLUMN_COUNT = len(COLUMNS)
MOST_FACTS = 4  # in one template
LANES = 32  # compiled code reads this many weights at once, so the table has that much room to spare
PADDING = 4  # empty rows after a sentence, for looking past its end
ROUGHLY = np.array([0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7, 8])  # long distances are not told apart


def _each(patterns: str, *places: str) -> list[str]:
    return [pattern.strip().replace("@", place) for place in places for pattern in patterns.split(",")]


TEMPLATES = [
    # Single words.
    *_each("@.word, @.fine, @.word @.tag", "s0", "s1", "b0", "b1"),
    *_each("@.word, @.fine", "s2", "b2"),
    *_each("@.tag, @.ending @.tag, @.shape @.tag", "s0", "s1", "b0"),
    # The two words that an arc would join, and the top word with the next.
    *_each("s0.word @.word, s0.word @.tag, s0.tag @.word, s0.tag @.tag, s0.fine @.fine", "s1", "b0"),
    *_each("s0.word s0.tag s1.fine, s0.fine s1.word s1.tag, s0.ending s1.ending, s0.shape s1.shape", ""),
    *_each("distance @.word, distance @.fine", "s0", "s1"),
    "distance s0.tag s1.tag",
    # Their surroundings.
    *_each("s0.tag s1.tag @.tag, s0.fine s1.fine @.fine, s0.tag s1.tag @.word", "s2", "b0"),
    *_each("s0.fine b0.fine b1.fine, s0.tag b0.word b1.tag, b0.fine b1.fine b2.fine, s0.word s1.tag b0.tag", ""),
    *_each("s0.tag s1.tag b0.tag b1.tag, s0.tag s1.tag s2.tag b0.tag, s0.tag s1.tag s2.tag s3.tag", ""),
    *_each("s0.tag b0.tag b1.tag b2.tag, s0.word b0.tag b1.tag, s0.tag s1.word s2.tag", ""),
    *_each("s0.tag s1.tag @.fine", "s0first", "s0last", "s1first", "s1last"),
    *_each("s0.tag s1.tag s0-1.tag s1+1.tag, s0.tag s1.tag s0+1.tag s1-1.tag", ""),
    *_each("s0.tag s1.tag s0first.word, s0.tag s1.tag s1last.word, s0.tag s1.tag s0first.shape s1first.shape", ""),
    # The children that they have so far.
    *_each("@.word @.label, s0.tag s1.tag @.label, s0.tag s1.tag @.fine", *SIDES),
    *_each("@.label @2.label @2.word", *SIDES),
    *_each("@.fine @l.labels, @.fine @r.labels, @.word @l.labels, @.word @r.labels", "s0", "s1"),
    *_each("@.tag @l.label @l2.label, @.tag @r.label @r2.label, @.tag @l.count @r.count, @.tag @.size", "s0", "s1"),
    *_each("s1.word s0l.word, s1.tag s0.tag s0l.word, s1.tag s0.word s0l.word, s1.word s0l.label s0.tag", ""),
    *_each("s0.tag s1.tag s1l.word, s0.word s1l.word, s1.word s0l2.word, s1.tag s0.tag s0l2.word", ""),
    *_each("s0.tag s1.tag s0l.labels, s0.tag s1.tag s1l.labels, s0.tag s1.tag s0l.label s1l.label", ""),
    *_each("s0.tag s1.tag s0l.label s1r.label, s0.tag b0.tag s0l.labels, s0.tag b0.word s0l.label", ""),
]


class Model(NamedTuple):
    """Millions of features are possible, so none is stored by name. Each is hashed to a position in one long table.

    From that position on lies the feature's row: a weight for each action. Rows may overlap, which does little harm,
    as most of a row stays 0.
    """

    weights: np.ndarray  # the table, of whole numbers
    moves: np.ndarray  # the move that each action makes
    joined: np.ndarray  # templates × MOST_FACTS: the numbers of the facts that each joins
    multipliers: np.ndarray  # the same shape: fixed random numbers
    bits: int  # of a position


def empty_model(actions: Sequence[Action], templates: Sequence[str], bits: int) -> Model:
    weights = np.zeros(2**bits + len(actions) + LANES, np.int16)
    moves = np.array([move for move, _ in actions], np.int64)
    names = [(template.split() + ["nothing"] * MOST_FACTS)[:MOST_FACTS] for template in templates]
    joined = np.array([[FACTS.index(name) for name in row] for row in names], np.uint64)
    return Model(weights, moves, joined, Chance(0, "features").bits(joined.size).reshape(joined.shape), bits)


def encode(words: Sequence[str], tags: Sequence[str], fine_tags: Sequence[str]) -> np.ndarray:
    """A sentence as numbers: an empty row 0, a row of COLUMNS for each word, and the padding."""
    sentence = np.zeros((1 + len(words) + PADDING, COLUMN_COUNT), np.int64)
    for number, (word, tag, fine) in enumerate(zip(words, tags, fine_tags), 1):
        texts = word.lower(), tag, fine, word[-2:].lower(), shape(word)
        sentence[number] = [zlib.crc32(text.encode()) for text in texts]
    return sentence


def length_of(sentence: np.ndarray) -> int:
    return len(sentence) - 1 - PADDING


def facts_of(stacks: list[Stack], numbers: Sequence[int], sentence: np.ndarray) -> np.ndarray:
    """For each of these stacks, a row with the value of each of FACTS."""
    facts = np.zeros((len(numbers), FACT_COUNT), np.uint64)
    for row, number in enumerate(numbers):
        s0 = stacks[number]
        s1 = stacks[s0.rest]
        s2 = stacks[s1.rest]
        words = s0.word, s1.word, s2.word, stacks[s2.rest].word, s0.last + 1, s0.last + 2, s0.last + 3, s0.last + 4
        edges = s0.first, s0.last, s1.first, s1.last, s0.word - 1, s0.word + 1, s1.word - 1, s1.word + 1
        s0_children = s0.left.outer, s0.left.inner, s0.right.outer, s0.right.inner
        s1_children = s1.left.outer, s1.left.inner, s1.right.outer, s1.right.inner
        done = 0
        for place in words + edges + s0_children + s1_children:
            for column in range(COLUMN_COUNT):
                facts[row, done] = sentence[place, column]
                done += 1
        for side in (s0.left, s0.right, s1.left, s1.right):
            for value in (side.outer_label, side.inner_label, side.children, side.labels):
                facts[row, done] = value
                done += 1
        for length in (s0.word - s1.word, s0.last - s0.first, s1.last - s1.first):
            facts[row, done] = ROUGHLY[min(length, len(ROUGHLY) - 1)]
            done += 1
    return facts
