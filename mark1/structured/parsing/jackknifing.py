"""Trains the parser's taggers, and tags its treebank as they would tag new text."""

from collections.abc import Sequence

from ...speed.progress import Progress
from ..stopping import ShouldStop
from ..tagging.tagger import Tagger
from .trees import BLANK, Tree

FOLDS = 4
PASSES = 10
MOST_FINE_TAGS = 100  # a tagger's time grows with the square of this, and some treebanks have thousands


def train_taggers(
    trees: Sequence[Tree], seed: int, progress: Progress | None, should_stop: ShouldStop
) -> tuple[dict[str, Tagger], dict[str, list[list[str]]]]:
    """A tagger for each of the columns UPOS and XPOS that is usable, and the tags that the parser is to train on.

    A parser that trained on true tags would trust them too much. So each fold of the treebank is tagged by a tagger
    that has seen only the other folds, and errs as it will on new text. This is called jack-knifing.
    """
    columns = {"UPOS": [tree.tags for tree in trees], "XPOS": [tree.fine_tags for tree in trees]}
    kinds = {name: {tag for tags in column for tag in tags} - {BLANK} for name, column in columns.items()}
    names = [name for name in columns if kinds[name] and (name == "UPOS" or len(kinds[name]) <= MOST_FINE_TAGS)]
    taggers: dict[str, Tagger] = {}
    guesses: dict[str, list[list[str]]] = {name: [] for name in names}
    for name in names:
        sentences = [(tree.words, tags) for tree, tags in zip(trees, columns[name])]
        for fold in range(FOLDS):
            if progress:
                progress(f"Tagging {name}", fold, FOLDS + 1)
            start = len(trees) * fold // FOLDS
            stop = len(trees) * (fold + 1) // FOLDS
            others = sentences[:start] + sentences[stop:]
            tagger = Tagger(passes=PASSES, seed=seed).fit(others or sentences, should_stop=should_stop)
            guesses[name] += tagger.tag_all([words for words, _ in sentences[start:stop]])
        taggers[name] = Tagger(passes=PASSES, seed=seed).fit(sentences, should_stop=should_stop)
        if progress:
            progress(f"Tagging {name}", FOLDS + 1, FOLDS + 1)
    return taggers, guesses
