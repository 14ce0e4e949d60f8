"""The structured perceptron, for any structure: if ŷ ≠ y, then w ← w + η·(φ(x, y) − φ(x, ŷ))."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

import numpy as np

from ..errors import Mark1Error
from ..files import storage
from ..hardware.chance import Chance
from .saved_models import from_array, to_array

Weights = Any  # a Counter of floats: a feature never seen weighs 0
Features = Callable[[Any, Any], Iterable[Hashable] | Mapping]
Argmax = Callable[[Any, Weights], Any]
KIND = "structured perceptron"
OPTIONS = ("learning_rate", "average", "max_iter", "shuffle", "random_state")


@dataclass(eq=False)
class StructuredPerceptron:
    """`features(x, y)` is φ: feature names, or a mapping of names to values. `argmax(x, weights)` finds the best y.

    With `shuffle`, each pass takes the examples in a new order, which `random_state` decides.
    """

    features: Features
    argmax: Argmax
    _: KW_ONLY
    learning_rate: float = 1.0
    average: bool = True
    max_iter: int = 10
    shuffle: bool = False
    random_state: int = 0

    def fit(self, X: Sequence, Y: Sequence) -> Self:
        if len(X) != len(Y) or not len(X):
            raise Mark1Error(f"{len(X)} inputs and {len(Y)} structures. Give one structure for each, and at least one.")
        if self.max_iter < 1:
            raise Mark1Error(f"max_iter is {self.max_iter!r}, but should be a whole number from 1.")
        if not isinstance(self.random_state, int | np.integer) or self.random_state < 0:
            raise Mark1Error(f"random_state is {self.random_state!r}, but should be a whole number from 0.")
        examples = list(zip(X, Y))
        chance = Chance(int(self.random_state), "order")
        weights: Weights = Counter()
        missed: Weights = Counter()  # the sum of each change × the trials before it
        trials = 0
        mistakes = [0] * self.max_iter
        for epoch in range(self.max_iter):
            for number in chance.order(len(examples), epoch) if self.shuffle else range(len(examples)):
                x, y = examples[number]
                # Structures are compared by their features, so a list may stand for a tuple.
                change = Counter(self.features(x, y))
                change.subtract(self.features(x, self.argmax(x, weights)))
                if any(change.values()):
                    mistakes[epoch] += 1
                for feature, amount in change.items():
                    weights[feature] += self.learning_rate * amount
                    missed[feature] += self.learning_rate * amount * trials
                trials += 1
        if self.average:
            for feature in weights:
                weights[feature] -= missed[feature] / trials
        self.weights_ = weights
        self.mistakes_ = mistakes
        return self

    def predict(self, X: Iterable) -> list:
        self._check_trained()
        return [self.argmax(x, self.weights_) for x in X]

    def save(self, path: storage.PathLike) -> None:
        """Features must be named by text, numbers, None, or tuples of those."""
        self._check_trained()
        names = to_array([_plain(feature) for feature in self.weights_])
        facts = {"options": {name: _plain(getattr(self, name)) for name in OPTIONS}, "mistakes": self.mistakes_}
        arrays = {"features": names, "weights": np.array(list(self.weights_.values()), float)}
        storage.save(path, KIND, facts, arrays)

    @classmethod
    def load(cls, path: storage.PathLike, features: Features, argmax: Argmax) -> Self:
        """A file holds no code, so the two functions must be given again."""
        with storage.opened(path, KIND) as (facts, arrays):
            model = cls(features, argmax, **facts["options"])
            names = map(_with_tuples, from_array(arrays["features"]))
            model.weights_ = Counter(dict(zip(names, arrays["weights"].tolist(), strict=True)))
            model.mistakes_ = facts["mistakes"]
        return model

    def _check_trained(self) -> None:
        if not hasattr(self, "weights_"):
            raise Mark1Error("This model is not trained yet. Call fit first.")


def _plain(name: object) -> object:
    """A feature's name as JSON can hold it."""
    if isinstance(name, tuple):
        return [_plain(part) for part in name]
    name = name.item() if isinstance(name, np.generic) else name
    if not isinstance(name, str | int | float | None):
        raise Mark1Error(f"{name!r} cannot be saved. Name features by text, numbers, None, or tuples of those.")
    return name


def _with_tuples(name: Any) -> Hashable:
    return tuple(map(_with_tuples, name)) if isinstance(name, list) else name
