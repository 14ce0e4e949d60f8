"""The estimator for a network of one hidden layer, whose rule is in `rules/backpropagation.py`."""

import math
from typing import Literal

import numpy as np
from pydantic import NonNegativeFloat, PositiveFloat, PositiveInt

from ..rules import backpropagation as rule
from ..rules.adam import Adam
from .estimator import WeightedLearner
from .input_checks import finite
from .parameters import with_parameters
from .scaling import Scaling
from .tables import Table

ACTIVATIONS = {"relu": rule.RELU, "tanh": rule.TANH, "logistic": rule.LOGISTIC}
USUAL_BATCH = 200  # examples
PATIENCE = 5  # passes


@with_parameters
class Backpropagation(WeightedLearner):
    """Takes a step of Adam for each batch of shuffled examples. `loss_curve_` has the mean loss in each pass.

    The rate falls evenly from `learning_rate` towards 0 over `max_iter` passes, so that the weights come to rest.
    It stops sooner if five passes have changed the loss by less than `tol`.
    Columns are scaled for learning, but `coefs_` and `intercepts_`, which list the two layers, are for X as it is.
    """

    n_units: PositiveInt = 100
    activation: Literal["relu", "tanh", "logistic"] = "relu"
    learning_rate: PositiveFloat = 0.015
    batch_size: PositiveInt | None = None
    tol: NonNegativeFloat = 1e-3
    max_iter: PositiveInt = 40

    def predict_proba(self, X: Table) -> np.ndarray:
        sums = self.decision_function(X)
        return rule.probabilities(sums if sums.ndim == 2 else np.column_stack([np.zeros_like(sums), sums]))

    def _train(self, X: Table, signs: np.ndarray) -> str:
        scaling = Scaling.of(X)
        network = self._new_network(X.shape[1], signs.shape[1])
        with np.errstate(over="ignore", invalid="ignore"):
            reason = self._descend(network, scaling.table(X), signs)
        layers = [scaling.weights_for_the_original(network.hidden_weights), network.output_weights.astype(float)]
        self._layers = [finite(layer) for layer in layers]
        self._activation = self.activation
        self.coefs_ = [layer[:-1] for layer in layers]
        self.intercepts_ = [layer[-1] for layer in layers]
        return reason

    def _new_network(self, inputs: int, outputs: int) -> rule.Network:
        rng = np.random.default_rng(self._random.randint(2**31 - 1))
        hidden, output, _ = rule.random_network(inputs, self.n_units, outputs, rng)
        return rule.Network(hidden.astype(np.float32), output.astype(np.float32), ACTIVATIONS[self.activation])

    def _descend(self, network: rule.Network, X: Table, signs: np.ndarray) -> str:
        targets = (signs > 0).astype(np.float32)
        weights = np.abs(signs[:, :1])
        weights = (weights / weights.mean()).astype(np.float32)
        outputs = np.empty_like(targets)  # for each example, as they were when its turn came
        hidden_layer = Adam(network.hidden_weights)
        output_layer = Adam(network.output_weights)
        batches = self._batches_in_a_pass(len(targets))
        self.loss_curve_: list[float] = []
        while self.n_iter_ < self.max_iter:
            rate = float(self.learning_rate * (1 - self.n_iter_ / self.max_iter))
            order = self._random.permutation(len(targets))
            for rows in np.array_split(order, batches):
                batch = X[rows]
                seen = rule.forward(network, batch)
                slopes = rule.backward(network, batch, targets[rows], seen, weights[rows])
                hidden_layer.update(slopes.hidden_gradient, rate)
                output_layer.update(slopes.output_gradient, rate)
                outputs[rows] = seen.outputs
            self.n_iter_ += 1
            self.n_updates_ = hidden_layer.steps
            self.mistakes_.append(_mistakes(outputs, targets))
            self.loss_curve_.append(finite(rule.loss(outputs, targets, weights)))
            if self._has_settled():
                return "converged"
        return "max_iter"

    def _batches_in_a_pass(self, examples: int) -> int:
        if self.batch_size:
            return math.ceil(examples / self.batch_size)
        return max(2, math.ceil(examples / USUAL_BATCH))  # with one, a small set would get too few steps

    def _has_settled(self) -> bool:
        latest = self.loss_curve_[-PATIENCE - 1 :]
        return len(latest) > PATIENCE and max(latest) - min(latest) < self.tol

    def _scores(self, X: Table) -> np.ndarray:
        hidden, output = self._layers
        return rule.forward(rule.Network(hidden, output, ACTIVATIONS[self._activation]), X).output_sums


def _mistakes(outputs: np.ndarray, targets: np.ndarray) -> int:
    if outputs.shape[1] == 1:
        return int(np.count_nonzero((outputs > 0.5) != targets))
    return int(np.count_nonzero(outputs.argmax(axis=1) != targets.argmax(axis=1)))
