"""A dependency parser with labelled arcs: it tags a sentence, and then searches for the moves that build its tree."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from types import ModuleType
from typing import Any, Self

import numpy as np

from ...errors import Mark1Error
from ...files import storage
from ...hardware.chance import Chance
from ...speed.budget import Budget
from ...speed.progress import Progress
from ..saved_models import PARSER_STEPS, from_array, to_array
from ..seen_sentences import hashes_of, warn_if_seen
from ..stopping import NothingLearned, ShouldStop, never
from ..tagging.tagger import Tagger
from . import beam as plain_beam
from .beam import Example, example_of
from .features import TEMPLATES, Model, empty_model, encode, length_of
from .jackknifing import train_taggers
from .moves import LEFT, RIGHT, ROOT, SHIFT, Action, actions_for, tree_from, uncrossed
from .tokenising import Spellings, Uncut, cut, learn_spellings, learn_uncut
from .trees import BLANK, Tree, attachment_scores, check_trees, too_long

MAX_BEAM = 256
MAX_LABELS = 300
MAX_MARGIN = 1000
MAX_PASSES = 1000
WEIGHTS_PER_WORD = 160  # of the treebank. About a fifth of them come into use
MAX_BITS = 26  # each weight takes 10 bytes in training
FINENESS = 8  # the mean weights are rounded to eighths, and kept as whole numbers
SECONDS_PER_WORD = 2e-4  # roughly, in numpy, for each path in the beam
TRIALS_PER_REPORT = 200

_budget = Budget()  # the work of all parsers adds up, since they share the compiled search


@dataclass(eq=False, kw_only=True)
class Parser:
    """`beam` is how many paths the search keeps. `margin` is the lead that the truth must have for each wrong arc."""

    beam: int = 8
    passes: int = 8
    margin: int = 40
    seed: int = 0

    def __post_init__(self) -> None:
        self._model: Model | None = None
        self._actions: list[Action] = []
        self._templates = TEMPLATES
        self._taggers: dict[str, Tagger] = {}
        self._spellings: Spellings = {}
        self._uncut = Uncut([], [])
        self._seen = hashes_of([])

    @property
    def labels(self) -> list[str]:
        return sorted({label for move, label in self._actions if move != SHIFT})

    def fit(self, trees: Sequence[Tree], progress: Progress | None = None, *, should_stop: ShouldStop = never) -> Self:
        self._check_settings()
        check_trees(trees)
        plays = [actions_for(uncrossed(tree.heads), tree.labels) for tree in trees]
        if len({label for tree in trees for label in tree.labels}) > MAX_LABELS:
            raise Mark1Error(f"More than the limit of {MAX_LABELS} different labels. Are the columns in order?")
        if all(len(tree.words) == 1 for tree in trees):
            raise Mark1Error("Every sentence is a single word, so there are no arcs to learn from.")

        self._model = None
        self._templates = TEMPLATES
        self._actions = sorted({action for play in plays for action in play})
        self._spellings = learn_spellings(trees)
        self._uncut = learn_uncut(trees)
        self._seen = np.unique(hashes_of([tree.words for tree in trees]))
        self._taggers, guesses = train_taggers(trees, self.seed, progress, should_stop)
        if not self._taggers:
            warnings.warn("The treebank has no tags that can be used, so the parser sees only words.", stacklevel=2)
        tagged = _tagged([tree.words for tree in trees], guesses)
        examples = [example_of(_encoded(tree), play, self._actions) for tree, play in zip(tagged, plays)]
        self._model = self._train(examples, progress, should_stop)
        return self

    def parse(self, words: Sequence[str]) -> Tree:
        return self.parse_all([words])[0]

    def parse_all(self, sentences: Sequence[Sequence[str]]) -> list[Tree]:
        """The same as `parse` for each sentence, but faster."""
        model = self._trained()
        self._check_settings()
        for number, words in enumerate(sentences, 1):
            _check_words(words, number)
        trees = _tagged(sentences, {name: tagger.tag_all(sentences) for name, tagger in self._taggers.items()})
        search = _search_for(sum(map(len, sentences)), self.beam)
        for tree in trees:
            numbers = search.best_actions(model, _encoded(tree), self.beam)
            tree.heads, tree.labels = tree_from([self._actions[number] for number in numbers])
        return trees

    def parse_text(self, text: str, keep_lines: bool = False) -> list[Tree]:
        """With `keep_lines`, each line is exactly one sentence."""
        sentences = list(cut(text, self._spellings, self._uncut, keep_lines))
        trees = self.parse_all([words for words, _ in sentences])
        return [replace(tree, tokens=tokens) for tree, (_, tokens) in zip(trees, sentences)]

    def evaluate(self, trees: Sequence[Tree]) -> dict[str, Any]:
        """`uas` and `las`, from 0 to 1. The parser is given only the words."""
        check_trees(trees)
        if {label for tree in trees for label in tree.labels}.isdisjoint(self.labels):
            warnings.warn("These trees use none of the labels that the parser learned.", stacklevel=2)
        sentences = [tree.words for tree in trees]
        guesses = self.parse_all(sentences)
        known = {word for tagger in self._taggers.values() for word in tagger.known}
        warn_if_seen(sentences, self._seen, known, "parser")
        return attachment_scores(trees, guesses)

    def save(self, path: storage.PathLike) -> None:
        model = self._trained()
        facts: dict[str, Any] = {
            "settings": {name: int(value) for name, value in asdict(self).items()},
            "actions": self._actions,
            "templates": self._templates,
            "bits": model.bits,
            "taggers": {},
        }
        arrays = {
            "weights": model.weights,
            "spellings": to_array(self._spellings),
            "uncut": to_array(self._uncut._asdict()),
            "seen": self._seen,
        }
        for column, tagger in self._taggers.items():
            facts["taggers"][column], its_arrays = tagger.pack()
            arrays |= {f"{column}.{name}": array for name, array in its_arrays.items()}
        storage.save(path, "parser", facts, arrays)

    @classmethod
    def load(cls, path: storage.PathLike) -> Self:
        with storage.opened(path, "parser", PARSER_STEPS) as (facts, arrays):
            parser = cls(**facts["settings"])
            parser._check_settings()
            parser._actions = [(move, label) for move, label in facts["actions"]]
            parser._templates = facts["templates"]
            parser._spellings = from_array(arrays["spellings"])
            parser._uncut = Uncut(**from_array(arrays["uncut"]))
            parser._seen = arrays["seen"]
            for column, its_facts in facts["taggers"].items():
                its_arrays = {name.removeprefix(f"{column}."): array for name, array in arrays.items()}
                parser._taggers[column] = Tagger.unpack(its_facts, its_arrays)
            # The compiled search trusts what it is given.
            if not {SHIFT, ROOT} < {move for move, _ in parser._actions} <= {SHIFT, LEFT, RIGHT, ROOT}:
                raise ValueError("its moves cannot build a tree")
            if not 1 <= facts["bits"] <= MAX_BITS:
                raise ValueError("its table of weights has an impossible size")
            model = empty_model(parser._actions, parser._templates, facts["bits"])
            weights = arrays["weights"].astype(np.int16, casting="no", copy=False).reshape(model.weights.shape)
            parser._model = model._replace(weights=weights)
        return parser

    def _train(self, examples: Sequence[Example], progress: Progress | None, should_stop: ShouldStop) -> Model:
        """Returns the mean of the weights over all the trials."""
        if should_stop():
            raise NothingLearned
        words = sum(length_of(example.sentence) for example in examples)
        model = empty_model(self._actions, self._templates, min((words * WEIGHTS_PER_WORD).bit_length(), MAX_BITS))
        missed = np.zeros(len(model.weights))
        search = _search_for(words * self.passes, self.beam)
        chance = Chance(self.seed, "order")
        order = np.concatenate([chance.order(len(examples), done) for done in range(self.passes)])
        for trials, number in enumerate(order.tolist(), 1):
            search.learn(model, missed, examples[number], self.beam, self.margin, trials - 1)
            if progress and (trials == len(order) or trials % TRIALS_PER_REPORT == 1):
                progress("Training", trials, len(order))
            if should_stop():
                break
        mean = missed  # worked out in place, as the table is large
        mean /= -trials
        mean += model.weights
        mean *= FINENESS
        largest = np.iinfo(model.weights.dtype).max
        model.weights[:] = mean.round(out=mean).clip(-largest, largest, out=mean)
        return model

    def _trained(self) -> Model:
        if self._model is None:
            raise Mark1Error("This parser is not trained yet. Call fit, or load a saved one.")
        return self._model

    def _check_settings(self) -> None:
        limits = {"beam": (1, MAX_BEAM), "passes": (1, MAX_PASSES), "margin": (0, MAX_MARGIN), "seed": (0, 2**63 - 1)}
        for name, (least, most) in limits.items():
            value = getattr(self, name)
            if not isinstance(value, int | np.integer) or not least <= value <= most:
                raise Mark1Error(f"{name} is {value!r}, but should be a whole number from {least} to {most:,}.")


def _search_for(words: int, beam: int) -> ModuleType:
    if not _budget.worth_it(words * beam * SECONDS_PER_WORD):
        return plain_beam
    from . import compiled_beam

    return compiled_beam


def _check_words(words: Sequence[str], number: int) -> None:
    if isinstance(words, str):
        raise Mark1Error("Give each sentence as a list of words, or use parse_text.")
    if not len(words) or not all(isinstance(word, str) and word.strip() for word in words):
        raise Mark1Error(f"Sentence {number}: give a list of at least one word, none of them empty.")
    if any("\t" in word or "\n" in word for word in words):
        raise Mark1Error(f"Sentence {number}: a word cannot hold a tab or a line break.")
    if cause := too_long(words):
        raise Mark1Error(f"Sentence {number}, which begins '{' '.join(words[:5])[:40]}': {cause}")


def _tagged(sentences: Sequence[Sequence[str]], columns: Mapping[str, list[list[str]]]) -> list[Tree]:
    """Trees that have their tags, but no arcs yet."""
    tags = columns.get("UPOS") or [[BLANK] * len(words) for words in sentences]
    fine_tags = columns.get("XPOS") or [[] for _ in sentences]
    return [Tree(list(words), coarse, [], [], fine) for words, coarse, fine in zip(sentences, tags, fine_tags)]


def _encoded(tree: Tree) -> np.ndarray:
    """Where a treebank has only one kind of tag, it stands in for the other."""
    pairs = list(zip(tree.tags, tree.fine_tags))
    tags = [fine if tag == BLANK else tag for tag, fine in pairs]
    fine_tags = [tag if fine == BLANK else fine for tag, fine in pairs]
    return encode(tree.words, tags, fine_tags)
