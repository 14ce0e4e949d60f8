"""The structured perceptron, for any structure: if ŷ ≠ y, then w ← w + η·(φ(x, y) − φ(x, ŷ))."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, Self

from ..errors import Mark1Error

Weights = Any  # a Counter of floats: a feature never seen weighs 0


class StructuredPerceptron:
    """`features(x, y)` is φ: feature names, or a mapping of names to values. `argmax(x, weights)` finds the best y."""

    def __init__(
        self,
        features: Callable[[Any, Any], Iterable[Hashable] | Mapping],
        argmax: Callable[[Any, Weights], Any],
        *,
        learning_rate: float = 1.0,
        average: bool = True,
        max_iter: int = 10,
    ) -> None:
        self.features = features
        self.argmax = argmax
        self.learning_rate = learning_rate
        self.average = average
        self.max_iter = max_iter

    def fit(self, X: Sequence, Y: Sequence) -> Self:
        if len(X) != len(Y) or not len(X):
            raise Mark1Error(f"{len(X)} inputs and {len(Y)} structures. Give one structure for each, and at least one.")
        if self.max_iter < 1:
            raise Mark1Error(f"max_iter is {self.max_iter!r}, but should be a whole number from 1.")
        weights: Weights = Counter()
        missed: Weights = Counter()  # the sum of each change × the trials before it
        trials = 0
        mistakes = [0] * self.max_iter
        for epoch in range(self.max_iter):
            for x, y in zip(X, Y):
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
        if not hasattr(self, "weights_"):
            raise Mark1Error("This model is not trained yet. Call fit first.")
        return [self.argmax(x, self.weights_) for x in X]
