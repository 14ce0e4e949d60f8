"""A dependency tree, what makes one sound, and how alike two are."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...errors import Mark1Error
from .moves import from_the_root

MAX_WORDS = 1000  # in a sentence
BLANK = "_"


class Token(NamedTuple):
    """A piece of the text as it was written. Most are one word, but the Spanish 'del' is two: 'de' and 'el'."""

    text: str
    words: int = 1
    space_after: bool = True


@dataclass
class Tree:
    words: list[str]
    tags: list[str]  #: UPOS
    heads: list[int]  #: for each word, the number of the word that it hangs from, counted from 1; or 0 for the root
    labels: list[str]  #: of those arcs
    fine_tags: list[str] = field(default_factory=list)  #: XPOS. Default: blank
    tokens: list[Token] = field(default_factory=list)  #: Default: one for each word

    def __post_init__(self) -> None:
        self.fine_tags = self.fine_tags or [BLANK] * len(self.words)
        self.tokens = self.tokens or [Token(word) for word in self.words]

    def conllu(self) -> str:
        """The sentence in CoNLL-U, with the blank line that ends it."""
        text = "".join(token.text + (" " if token.space_after else "") for token in self.tokens)
        lines = [f"# text = {text.rstrip()}"]
        first = 0
        for token in self.tokens:
            note = BLANK if token.space_after else "SpaceAfter=No"
            if token.words > 1:
                lines.append("\t".join([f"{first + 1}-{first + token.words}", token.text, *[BLANK] * 7, note]))
                note = BLANK
            for i in range(first, first + token.words):
                cells = [i + 1, self.words[i], BLANK, self.tags[i], self.fine_tags[i], BLANK]
                lines.append("\t".join(map(str, [*cells, self.heads[i], self.labels[i], BLANK, note])))
            first += token.words
        return "\n".join(lines) + "\n\n"


def too_long(words: Sequence[object]) -> str | None:
    if len(words) <= MAX_WORDS:
        return None
    return f"the sentence has {len(words):,} words, and the limit is {MAX_WORDS:,}. Split it."


def fault_in(tree: Tree) -> tuple[int, str] | None:
    """The first thing that is wrong with a tree: the number of the word at fault, and the cause."""
    count = len(tree.words)
    if not count or {len(tree.tags), len(tree.fine_tags), len(tree.heads), len(tree.labels)} != {count}:
        return 1, "a tree needs at least one word, and a tag, a head and a label for each."
    if cause := too_long(tree.words):
        return 1, cause
    for word, (head, label) in enumerate(zip(tree.heads, tree.labels), 1):
        if not hasattr(head, "__index__") or not 0 <= head <= count:
            return word, f"the head is {head!r}, but should be 0 or the number of a word, up to {count}."
        if not isinstance(label, str) or label in ("", BLANK):
            return word, "the arc's label (DEPREL) is missing."
    roots = [word for word, head in enumerate(tree.heads, 1) if head == 0]
    if len(roots) > 1:
        return roots[1], f"words {roots[0]} and {roots[1]} both have head 0, but a sentence has one root."
    if astray := set(range(1, count + 1)) - set(from_the_root(tree.heads)):
        word = min(astray)
        for _ in range(count):  # by then, following the heads has led into the circle
            word = tree.heads[word - 1]
        return word, f"the heads go round in a circle from word {word}, and never reach the root (head 0)."
    return None


def check_trees(trees: Sequence[Tree]) -> None:
    if not isinstance(trees, Sequence) or not trees or not all(isinstance(tree, Tree) for tree in trees):
        raise Mark1Error("Give a list of at least one Tree, such as read_treebank(path) returns.")
    for number, tree in enumerate(trees, 1):
        if fault := fault_in(tree):
            raise Mark1Error(f"Sentence {number}, word {fault[0]}: {fault[1]}")


def attachment_scores(truths: Sequence[Tree], guesses: Sequence[Tree]) -> dict[str, Any]:
    """Shares of all the words, punctuation included. `uas`: the head is right. `las`: so is the whole label."""
    words = heads = labels = main_labels = 0
    for truth, guess in zip(truths, guesses):
        words += len(truth.words)
        for head, label, guessed_head, guessed_label in zip(truth.heads, truth.labels, guess.heads, guess.labels):
            if head == guessed_head:
                heads += 1
                labels += label == guessed_label
                main_labels += label.partition(":")[0] == guessed_label.partition(":")[0]
    return {
        "n_sentences": len(truths),
        "n": words,
        "uas": heads / words,
        "las": labels / words,
        "las_without_subtypes": main_labels / words,
    }
