"""A part-of-speech tagger: a linear chain over features that templates find in the words."""

import json
from array import array
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

import numpy as np

from .. import storage
from ..errors import Mark1Error
from ..stimuli.slides import Progress
from .chain import Chain, train_chain
from .corpus import Sentence, check_sentences
from .templates import TEMPLATES, Template


class Tagger:
    """`margin` is the lead that the true tag must have at each word. `keep` limits the pairs of feature and tag."""

    def __init__(
        self,
        *,
        templates: Mapping[str, Template] = TEMPLATES,
        passes: int = 20,
        margin: float = 40,
        keep: int | None = None,
        seed: int = 0,
    ) -> None:
        self.templates = dict(templates)
        self.passes = passes
        self.margin = margin
        self.keep = keep
        self.seed = seed
        self.tags: list[str] = []
        self._chain: Chain | None = None
        self._rows: dict[str, int] = {}
        self._known: set[str] = set()

    def features(self, words: Sequence[str], i: int) -> list[str]:
        return [f"{name}={value}" for name, find in self.templates.items() if (value := find(words, i)) is not None]

    def fit(self, sentences: Sequence[Sentence], progress: Progress | None = None) -> Self:
        sentences = check_sentences(sentences)
        rows, tags, features, starts, truth = self._number(sentences, progress)
        allowed = None
        shape = (len(rows), len(tags))
        if self.keep is not None:
            allowed = np.zeros(shape, bool)
            allowed.flat[_ranked_pairs(features, starts, truth, shape)[0][: self.keep]] = True
        lengths = [len(words) for words, _ in sentences]
        chain = train_chain(
            features,
            starts,
            lengths,
            truth,
            shape,
            passes=self.passes,
            margin=self.margin,
            seed=self.seed,
            allowed=allowed,
            progress=progress,
        )
        used = np.count_nonzero(chain.emission, axis=1) > 0
        self._rows = {name: row for row, name in enumerate(name for name, kept in zip(rows, used) if kept)}
        self._chain = Chain(chain.start, chain.transition, chain.emission[used].astype(np.float32))  # as it is saved
        self.tags = tags
        self._known = {word for words, _ in sentences for word in words}
        return self

    def discover(self, sentences: Sequence[Sentence], count: int = 20) -> list[tuple[str, str, float]]:
        """The most telling pairs of feature and tag, scored by count × log(count / what chance would give)."""
        rows, tags, features, starts, truth = self._number(check_sentences(sentences), None)
        pairs, scores = _ranked_pairs(features, starts, truth, (len(rows), len(tags)))
        names = list(rows)
        return [(names[p // len(tags)], tags[p % len(tags)], s) for p, s in zip(pairs[:count], scores[:count].tolist())]

    @property
    def chain(self) -> Chain:
        if self._chain is None:
            raise Mark1Error("This tagger is not trained yet. Call fit, or load a saved one.")
        return self._chain

    def tag(self, words: Sequence[str]) -> list[str]:
        if isinstance(words, str) or not all(words):
            raise Mark1Error("Give the sentence as a list of words, none of them empty.")
        places = ([self._rows[f] for f in self.features(words, i) if f in self._rows] for i in range(len(words)))
        return [self.tags[tag] for tag in self.chain.best(self.chain.scores(places))]

    def evaluate(self, sentences: Sequence[Sentence]) -> dict[str, Any]:
        return tagging_scores(self.tag, sentences, self._known)

    def explain(self, words: Sequence[str], place: int) -> dict[str, Any]:
        """The weights for one word's tag, and for the best other tag given the neighbours' tags."""
        path = [self.tags.index(tag) for tag in self.tag(words)]
        if not 0 <= place < len(words):
            raise Mark1Error(f"The sentence has {len(words)} word(s).")
        terms = {f: self.chain.emission[self._rows[f]] for f in self.features(words, place) if f in self._rows}
        if place:
            terms[f"after a {self.tags[path[place - 1]]}"] = self.chain.transition[path[place - 1]]
        else:
            terms["at the start"] = self.chain.start
        if place + 1 < len(words):
            terms[f"before a {self.tags[path[place + 1]]}"] = self.chain.transition[:, path[place + 1]]
        totals = np.sum(list(terms.values()), axis=0)
        chosen = path[place]
        rival = int(np.where(np.arange(len(totals)) == chosen, -np.inf, totals).argmax())
        rows = sorted(terms.items(), key=lambda term: -abs(term[1][chosen] - term[1][rival]))
        return {
            "word": words[place],
            "known": words[place] in self._known,
            "tag": self.tags[chosen],
            "rival": self.tags[rival],
            "score": float(totals[chosen]),
            "rival_score": float(totals[rival]),
            "weights": [{"feature": f, "tag": float(w[chosen]), "rival": float(w[rival])} for f, w in rows],
        }

    def save(self, path: storage.PathLike) -> None:
        texts = json.dumps({"features": list(self._rows), "words": sorted(self._known)}).encode()
        arrays = {
            "start": self.chain.start,
            "transition": self.chain.transition,
            "texts": np.frombuffer(texts, np.uint8),
        }
        facts = {"tags": self.tags, "templates": list(self.templates)}
        storage.save(path, "tagger", facts, arrays | {"emission": self.chain.emission.astype(np.float32)})

    @classmethod
    def load(cls, path: storage.PathLike, *, templates: Mapping[str, Template] = TEMPLATES) -> Self:
        """A file holds no code, so templates of your own must be given again."""
        with storage.opened(path, "tagger") as (facts, arrays):
            missing = [name for name in facts["templates"] if name not in templates]
            tagger = cls(templates={name: templates[name] for name in facts["templates"] if name in templates})
            texts = json.loads(arrays["texts"].tobytes())
            tagger.tags = list(facts["tags"])
            tagger._known = set(texts["words"])
            tagger._rows = {name: row for row, name in enumerate(texts["features"])}
            emission = arrays["emission"].reshape(len(tagger._rows), len(tagger.tags))
            tagger._chain = Chain(arrays["start"], arrays["transition"], emission)
        if missing:
            raise Mark1Error(f"{path}: needs the template '{missing[0]}'. Use Tagger.load(path, templates=...).")
        return tagger

    def _number(
        self, sentences: Sequence[Sentence], progress: Progress | None
    ) -> tuple[dict[str, int], list[str], np.ndarray, np.ndarray, np.ndarray]:
        """Numbers the features and the tags. Also gives each word's features, packed, and its true tag."""
        rows: dict[str, int] = {}
        features = array("i")
        starts = [0]
        for done, (words, _) in enumerate(sentences, 1):
            for i in range(len(words)):
                features.extend([rows.setdefault(feature, len(rows)) for feature in self.features(words, i)])
                starts.append(len(features))
            if progress and done % 200 == 0:
                progress("Finding features", done, len(sentences))
        tags, truth = np.unique([tag for _, tags in sentences for tag in tags], return_inverse=True)
        return rows, tags.tolist(), np.array(features, np.int32), np.array(starts), truth.astype(np.int64)


def tagging_scores(
    tag: Callable[[list[str]], list[str]], sentences: Sequence[Sentence], known: set[str]
) -> dict[str, Any]:
    marks = [
        (guess == truth, word not in known)
        for words, tags in check_sentences(sentences)
        for word, guess, truth in zip(words, tag(words), tags)
    ]
    right, unknown = np.array(marks).T
    return {
        "n": len(right),
        "accuracy": float(right.mean()),
        "n_unknown": int(unknown.sum()),
        "unknown_word_accuracy": float(right[unknown].mean()) if unknown.any() else None,
    }


def _ranked_pairs(
    features: np.ndarray, starts: np.ndarray, truth: np.ndarray, shape: tuple[int, int]
) -> tuple[np.ndarray, np.ndarray]:
    """Each pair that occurs, as feature × number of tags + tag, and its score; the best first."""
    pairs, counts = np.unique(
        features.astype(np.int64) * shape[1] + np.repeat(truth, np.diff(starts)), return_counts=True
    )
    by_chance = np.bincount(features)[pairs // shape[1]] * np.bincount(truth)[pairs % shape[1]] / len(truth)
    scores = counts * np.log(counts / by_chance)
    order = np.argsort(-scores, kind="stable")
    return pairs[order], scores[order]
