"""A tagger of parts of speech, phrases or names: a linear chain over features that templates find in the words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress, pairwise
from typing import Any, Self

import numpy as np

from ...errors import Mark1Error
from ...files import storage
from ...files.migrations import Arrays, Facts
from ...speed.progress import Progress
from ..chain.linear_chain import Chain, train_chain, unpacked
from ..saved_models import TAGGER_STEPS, from_array, to_array
from ..seen_sentences import hashes_of, warn_if_seen
from ..stopping import ShouldStop, never
from . import spans
from .scoring import tagging_scores
from .sentences import Sentence, Words, check_sentences, columns_of
from .templates import TEMPLATES, Template, column_templates
from .word_features import Features, best_pairs, commonest, find_features, renumbered

MAX_WEIGHTS = 200_000_000  # features × tags; each takes 12 bytes in training
BATCH = 2000  # sentences whose features are found at a time, in tagging
LOOKALIKES = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"'})  # so that didn’t is the same word as didn't


@dataclass(eq=False, kw_only=True)
class Tagger:
    """`margin` is the lead that the true tag must have at each word. `keep` limits the pairs of feature and tag."""

    templates: Mapping[str, Template] = field(default_factory=lambda: TEMPLATES, repr=False)
    passes: int = 20
    margin: float = 40
    keep: int | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        self.templates = dict(self.templates)
        self.tags: list[str] = []
        self.scheme: str | None = None  #: IOB1, IOB2 or BIOES, if the tags mark spans
        self.columns: dict[str, set[str]] = {}  #: the other columns that it reads, and the entries it has met in each
        self.tag_column: str | None = None  #: the column that the commands take its tags from, if not the usual one
        self.dev_scores: list[float] = []  #: after each pass, the dev set's F1 for spans, or else its accuracy
        self.known: set[str] = set()  #: the words that it was trained on
        self._chain: Chain | None = None
        self._rows: dict[str, int] = {}
        self._seen = hashes_of([])
        self._lookalikes = LOOKALIKES  # the weights were learned with these, so they are saved together

    def features(self, words: Sequence[str], i: int) -> list[str]:
        templates = self._all_templates().items()
        return [f"{name}={value}" for name, find in templates if (value := find(words, i)) is not None]

    def fit(
        self,
        sentences: Sequence[Sentence],
        progress: Progress | None = None,
        *,
        dev: Sequence[Sentence] | None = None,
        should_stop: ShouldStop = never,
    ) -> Self:
        """With `dev`, training stops when those sentences gain no more, and the best pass is kept."""
        self._chain = None
        self._lookalikes = LOOKALIKES
        sentences = check_sentences(sentences)
        words, found, truth = self._study(sentences, progress)
        self.known = {word for sentence in words for word in sentence}
        self._seen = np.unique(hashes_of(words))
        allowed = None
        shape = (len(found.names), len(self.tags))
        if self.keep is not None:
            allowed = np.zeros(shape, bool)
            features, tags, _ = best_pairs(found, truth, len(self.tags), self.keep)
            allowed[features, tags] = True
        self.dev_scores = []
        chain = train_chain(
            found.numbers,
            found.starts,
            [len(sentence) for sentence in words],
            truth,
            shape,
            passes=self.passes,
            margin=self.margin,
            seed=self.seed,
            allowed=allowed,
            progress=progress,
            judge=None if dev is None else self._judge(check_sentences(dev), found.names),
            should_stop=should_stop,
        )
        used = np.count_nonzero(chain.emission, axis=1) > 0
        self._rows = {name: row for row, name in enumerate(compress(found.names, used))}
        self._chain = Chain(chain.start, chain.transition, chain.emission[used].astype(np.float32))  # as it is saved
        return self

    def discover(self, sentences: Sequence[Sentence], count: int = 20) -> list[tuple[str, str, float]]:
        """The most telling pairs of feature and tag, scored by count × log(count / what chance would give)."""
        fresh = Tagger(templates=self.templates)
        _, found, truth = fresh._study(check_sentences(sentences), None)
        pairs = zip(*best_pairs(found, truth, len(fresh.tags), count))
        return [(found.names[feature], fresh.tags[tag], float(score)) for feature, tag, score in pairs]

    @property
    def chain(self) -> Chain:
        if self._chain is None:
            raise Mark1Error("This tagger is not trained yet. Call fit, or load a saved one.")
        return self._chain

    def tag(self, words: Sequence[str]) -> list[str]:
        words = self._prepared(words)
        places = ([self._rows[f] for f in self.features(words, i) if f in self._rows] for i in range(len(words)))
        return self._decoded(self.chain, places, [len(words)])[0]

    def tag_all(self, sentences: Sequence[Sequence[str]]) -> list[list[str]]:
        """The same as `tag` for each sentence, but faster."""
        taggings = []
        for first in range(0, len(sentences), BATCH):
            batch = [self._prepared(words) for words in sentences[first : first + BATCH]]
            taggings += self._decoded(self.chain, self._places(batch, self._rows), map(len, batch))
        return taggings

    def evaluate(self, sentences: Sequence[Sentence]) -> dict[str, Any]:
        """Accuracy and `by_tag`; where the tags mark spans, also their `precision`, `recall`, `f1` and `by_span`."""
        sentences = [(self._prepared(words), tags) for words, tags in check_sentences(sentences)]
        texts = [words for words, _ in sentences]
        guesses = self.tag_all(texts)
        warn_if_seen(texts, self._seen, self.known, "tagger")
        return tagging_scores(sentences, guesses, self.known)

    def explain(self, words: Sequence[str], place: int) -> dict[str, Any]:
        """The weights for one word's tag, and for the best other tag given the neighbours' tags."""
        path = [self.tags.index(tag) for tag in self.tag(words)]
        if not 0 <= place < len(words):
            raise Mark1Error(f"The sentence has {len(words)} word(s).")
        plain = self._prepared(words)
        terms = {f: self.chain.emission[self._rows[f]] for f in self.features(plain, place) if f in self._rows}
        if place:
            terms[f"after a {self.tags[path[place - 1]]}"] = self.chain.transition[path[place - 1]]
        else:
            terms["at the start"] = self.chain.start
        if place + 1 < len(words):
            terms[f"before a {self.tags[path[place + 1]]}"] = self.chain.transition[:, path[place + 1]]
        totals = np.sum(list(terms.values()), axis=0)
        chosen = path[place]
        first, step, last = spans.penalties(self.scheme, *self.tags)
        barred = (step[path[place - 1]] if place else first) + (step[:, path[place + 1]] if path[place + 1 :] else last)
        others = [tag for tag in range(len(totals)) if tag != chosen] or [chosen]
        rival = max(others, key=lambda tag: (barred[tag], totals[tag]))
        rows = sorted(terms.items(), key=lambda term: -abs(term[1][chosen] - term[1][rival]))
        return {
            "word": words[place],
            "known": plain[place] in self.known,
            "tag": self.tags[chosen],
            "rival": self.tags[rival],
            "score": float(totals[chosen]),
            "rival_score": float(totals[rival]),
            "rival_is_barred": bool(barred[rival]),
            "weights": [{"feature": f, "tag": float(w[chosen]), "rival": float(w[rival])} for f, w in rows],
        }

    def save(self, path: storage.PathLike) -> None:
        storage.save(path, "tagger", *self.pack())

    @classmethod
    def load(cls, path: storage.PathLike, *, templates: Mapping[str, Template] = TEMPLATES) -> Self:
        """A file holds no code, so templates of your own must be given again."""
        with storage.opened(path, "tagger", TAGGER_STEPS) as (facts, arrays):
            missing = [name for name in facts["templates"] if name not in templates]
            if not missing:
                return cls.unpack(facts, arrays, templates)
        raise Mark1Error(f"{path}: needs the template '{missing[0]}'. Use Tagger.load(path, templates=...).")

    def pack(self) -> tuple[Facts, Arrays]:
        """What is saved of it, in its own file or in a parser's."""
        columns = {name: sorted(entries) for name, entries in self.columns.items()}
        texts = {"features": list(self._rows), "words": sorted(self.known), "columns": columns}
        arrays = {
            "start": self.chain.start,
            "transition": self.chain.transition,
            "texts": to_array(texts),
            "seen": self._seen,
            "emission": self.chain.emission.astype(np.float32),
        }
        facts = {
            "tags": self.tags,
            "templates": list(self.templates),
            "scheme": self.scheme,
            "tag_column": self.tag_column,
            "lookalikes": {chr(code): plain for code, plain in self._lookalikes.items()},
        }
        return facts, arrays

    @classmethod
    def unpack(cls, facts: Facts, arrays: Arrays, templates: Mapping[str, Template] = TEMPLATES) -> Self:
        tagger = cls(templates={name: templates[name] for name in facts["templates"]})
        texts = from_array(arrays["texts"])
        tagger.columns = {name: set(entries) for name, entries in texts["columns"].items()}
        tagger.tags = list(facts["tags"])
        tagger.scheme = facts["scheme"]
        tagger.tag_column = facts["tag_column"]
        tagger._lookalikes = str.maketrans(facts["lookalikes"])
        tagger.known = set(texts["words"])
        tagger._seen = arrays["seen"]
        tagger._rows = {name: row for row, name in enumerate(texts["features"])}
        emission = arrays["emission"].reshape(len(tagger._rows), len(tagger.tags))
        tagger._chain = Chain(arrays["start"], arrays["transition"], emission)
        return tagger

    def _all_templates(self) -> dict[str, Template]:
        return {**self.templates, **column_templates(*self.columns)}

    def _study(
        self, sentences: Sequence[Sentence], progress: Progress | None
    ) -> tuple[list[Words], Features, np.ndarray]:
        """Takes note of a corpus's columns and tags. Returns its words, their features, and their tags' numbers."""
        names = columns_of(sentences[0][0])
        self.columns = {name: set() for name in names}
        words = [self._prepared(words) for words, _ in sentences]
        self.columns = {name: {entry for one in words for entry in one.columns[name]} for name in names}

        self.scheme = spans.find_scheme([tags for _, tags in sentences])
        present = {tag for _, tags in sentences for tag in tags}
        self.tags = sorted(spans.completed(self.scheme, present))
        number = {tag: place for place, tag in enumerate(self.tags)}
        truth = np.array([number[tag] for _, tags in sentences for tag in tags], np.int64)

        found = find_features(self._all_templates(), words, progress)
        return words, commonest(found, MAX_WEIGHTS // len(self.tags)), truth

    def _prepared(self, words: Sequence[str]) -> Words:
        """Checks a sentence, and replaces the lookalikes in it."""
        if isinstance(words, str) or not all(isinstance(word, str) and word for word in words):
            raise Mark1Error("Give the sentence as a list of words, none of them empty.")
        columns = columns_of(words)
        for name in self.columns:
            if len(columns.get(name, ())) != len(words):
                raise Mark1Error(
                    f"This tagger reads column {name} as well as the words. Give an entry for each word, "
                    f"as Words(words, {{'{name}': entries}}); another tagger can supply them."
                )
        return Words((word if word.isascii() else word.translate(self._lookalikes) for word in words), columns)

    def _places(self, sentences: Sequence[Words], rows: Mapping[str, int]) -> list[np.ndarray]:
        """For each word, the rows of those of its features that have one."""
        found = find_features(self._all_templates(), sentences)
        return unpacked(*renumbered(found, np.array([rows.get(name, -1) for name in found.names])))

    def _decoded(self, chain: Chain, places: Iterable, lengths: Iterable[int]) -> list[list[str]]:
        """Each sentence's best tags, among those that the scheme's grammar allows."""
        first, step, last = spans.penalties(self.scheme, *self.tags)
        lawful = Chain(chain.start + first, chain.transition + step, chain.emission)
        scores = chain.scores(places)
        taggings = []
        for start, stop in pairwise(np.cumsum([0, *lengths])):
            sentence = scores[start:stop]
            sentence[-1:] += last
            taggings.append([self.tags[tag] for tag in lawful.best(sentence)])
        return taggings

    def _judge(self, dev: Sequence[Sentence], names: list[str]) -> Callable[[Chain], float]:
        words = [self._prepared(words) for words, _ in dev]
        warn_if_seen(words, self._seen, self.known, "tagger")
        places = self._places(words, {name: row for row, name in enumerate(names)})

        def judge(chain: Chain) -> float:
            scores = tagging_scores(dev, self._decoded(chain, places, map(len, words)), set())
            self.dev_scores.append(scores.get("f1", scores["accuracy"]))
            return self.dev_scores[-1]

        return judge
