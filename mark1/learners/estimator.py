"""What the family shares: checking input, one class against the rest, and the loop over passes."""

from typing import Any, ClassVar, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_random_state
from sklearn.utils.validation import check_is_fitted

from ..errors import Mark1Error
from .input_checks import all_or_nothing, as_our_errors, at_least_two, checked_labels, checked_table, finite
from .parameters import Seed, Switch, check_parameters, with_parameters
from .tables import Table
from .weighting import weighted_labels


class TakesSparseTables(BaseEstimator):
    #: The checks of scikit-learn that it cannot meet, for `check_estimator(expected_failed_checks=...)`.
    EXPECTED_FAILED_CHECKS: ClassVar[dict[str, str]] = {}

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags


class Classifier(ClassifierMixin, TakesSparseTables):
    """`decision_function` gives a score for each class, or with two classes the lead of the second."""

    stop_reason_: str | None

    @property
    def converged_(self) -> bool:
        return self.stop_reason_ == "converged"

    def predict(self, X: Table) -> np.ndarray:
        scores = self.decision_function(X)
        return self.classes_[(scores > 0).astype(int) if scores.ndim == 1 else scores.argmax(axis=1)]


class Learner(Classifier):
    """A rule fills in `_begin` and `_pass`, or all of `_train`. Two classes need one unit, and more need one each."""

    _weighs_each_class_in_its_own_unit = False  # see `weighted_labels`

    max_iter: int
    shuffle: Switch = False
    max_errors: int | None = None
    class_weight: Any = None
    random_state: Any = None

    def fit(self, X: Table, y: Any) -> Self:
        return self._fit(X, y, None)

    def decision_function(self, X: Table) -> np.ndarray:
        check_is_fitted(self)
        check_parameters(self)  # some may be changed after fitting
        X = self._features(checked_table(X, self))
        with np.errstate(over="ignore", invalid="ignore"):
            scores = finite(self._scores(X))
        return scores[:, 0] if scores.shape[1] == 1 else scores

    def _fit(self, X: Table, y: Any, sample_weight: Any) -> Self:
        with all_or_nothing(self):
            X, signs = self._examples(X, y, sample_weight, fresh=True)
            self.stop_reason_ = self._train(X, signs)
        return self

    def _examples(
        self, X: Table, y: Any, sample_weight: Any, fresh: bool, classes: Any = None
    ) -> tuple[Table, np.ndarray]:
        """The table, and a label for each example and unit: ± the example's weight. Weight 0 drops an example."""
        check_parameters(self)
        X = self._features(checked_table(X, self, reset=fresh))
        y = checked_labels(y, X.shape[0])
        if fresh:
            self.classes_ = at_least_two(np.unique(y if classes is None else classes))
        signs = self._signs(y)
        if sample_weight is not None or self.class_weight is not None:
            own_units = self._weighs_each_class_in_its_own_unit
            signs = weighted_labels(signs, y, self.classes_, sample_weight, self.class_weight, own_units)
        self._kept: np.ndarray = np.asarray(signs.any(axis=1))
        if not self._kept.all():
            X, signs = X[self._kept], signs[self._kept]
            if classes is None and fresh and len(np.unique(y[self._kept])) < 2:
                raise Mark1Error("Only one class has any weight, and learning needs two.")
        if fresh:
            self.mistakes_: list[int] = []  # in each pass
            self.n_iter_ = 0
            self.n_updates_ = 0
            with as_our_errors():
                self._random = check_random_state(self.random_state)
            self._begin(X, units=signs.shape[1])
        return X, signs

    def _signs(self, y: np.ndarray) -> np.ndarray:
        """±1 for each example and unit."""
        if len(strangers := np.setdiff1d(y, self.classes_)):
            raise Mark1Error(f"The label {strangers.tolist()[0]!r} is not among the classes.")
        signs = np.where(np.asarray(y)[:, None] == self.classes_, 1, -1).astype(np.int8)
        return np.ascontiguousarray(signs[:, 1:] if len(self.classes_) == 2 else signs)

    def _train(self, X: Table, signs: np.ndarray) -> str:
        for _ in range(self.max_iter):
            self._one_pass(X, signs)
            if self.max_errors is not None and self._why_stopped() != "max_iter":
                break
        return self._why_stopped()

    def _one_pass(self, X: Table, signs: np.ndarray) -> None:
        order = self._random.permutation(len(signs)) if self.shuffle else np.arange(len(signs))
        with np.errstate(over="ignore", invalid="ignore"):
            directions = self._pass(X, signs, order)
        self.mistakes_.append(int(np.count_nonzero(directions.any(axis=1))))
        self.n_iter_ += 1
        self.n_updates_ += int(np.count_nonzero(directions))

    def _answer_with(self, weights: np.ndarray) -> None:
        """`weights` has a row for each unit, with the bias last."""
        self.coef_ = weights[:, :-1]
        self.intercept_ = weights[:, -1]

    def _why_stopped(self) -> str:
        """What to report if the last pass is the end. "max_iter" means that the rule would go on."""
        if self.mistakes_[-1] == 0:
            return "converged"
        return "max_errors" if self.mistakes_[-1] <= (self.max_errors or 0) else "max_iter"

    def _features(self, X: Table) -> Table:
        """What the rule sees in place of X."""
        return X

    def _begin(self, X: Table, units: int) -> None:
        """Sets up the state that the rule starts from."""

    def _pass(self, X: Table, signs: np.ndarray, order: np.ndarray) -> np.ndarray:
        """Visits these rows, and returns the direction in which each visit corrected each unit."""
        raise NotImplementedError

    def _scores(self, X: Table) -> np.ndarray:
        return X @ self.coef_.T + self.intercept_


@with_parameters
class WeightedLearner(Learner):
    """A rule that can let one example count for more than another."""

    EXPECTED_FAILED_CHECKS: ClassVar[dict[str, str]] = dict.fromkeys(
        ("check_sample_weight_equivalence_on_dense_data", "check_sample_weight_equivalence_on_sparse_data"),
        "the check shuffles the examples, and the result depends on their order, as with scikit-learn's Perceptron",
    )

    class_weight: Any = None
    random_state: Seed = None

    def fit(self, X: Table, y: Any, sample_weight: Any = None) -> Self:
        return self._fit(X, y, sample_weight)


@with_parameters
class OnlineLearner(WeightedLearner):
    shuffle: Switch = False

    def partial_fit(self, X: Table, y: Any, classes: Any = None, sample_weight: Any = None) -> Self:
        """One more pass, over these examples. The first call must name all the `classes`."""
        fresh = not hasattr(self, "classes_")
        if fresh and classes is None:
            raise Mark1Error("classes must be passed on the first call to partial_fit.")
        if classes is not None:
            classes = np.unique(checked_labels(np.ravel(classes), np.size(classes)))
            if not fresh and not np.array_equal(classes, self.classes_):
                raise Mark1Error(
                    f"classes is {classes.tolist()}, which is not the same as on the last call to "
                    f"partial_fit, when it was {self.classes_.tolist()}. Call fit to start again."
                )
        if isinstance(self.class_weight, str):
            raise Mark1Error("partial_fit sees too few examples to balance the classes. Give class_weight as a dict.")
        with all_or_nothing(self):
            X, signs = self._examples(X, y, sample_weight, fresh, classes)
            shuffler = self._random.get_state() if self.shuffle else None
            try:
                self._one_pass(X, signs)
            except Exception:
                if shuffler is not None:
                    self._random.set_state(shuffler)
                raise
            self.stop_reason_ = self._why_stopped()
        return self
