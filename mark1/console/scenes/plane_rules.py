"""Each rule of `mark1.rules`, taken one step at a time on the plane's points."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ...rules import adatron, association, dual, kernel, maxover, minover, perceptron, pocket, voted, winnow
from ...rules.averaged import Average
from ...rules.backpropagation import Network
from ...rules.patterns import patterns, unit_length
from ...rules.sigma_pi import products
from ...rules.stopping import Stop
from .descent import Adaline, Backpropagation
from .stepper import Stepper

CORNERS = np.array([[-1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [1.0, -1.0]])
TOLERANCE = 0.005  # MinOver and AdaTron settle when their margin is within this share of the widest
A_UNITS = 80
HIDDEN_UNITS = 6


class Perceptron(Stepper):
    """A step shows the points in turn, until one of them is a mistake."""

    trials = 0

    def step(self) -> None:
        self.cause = None
        for _ in self.X:
            point = self.trials % len(self.X)
            mistake = self.show(point)
            self.trials += 1
            if mistake:
                self.cause = point
                self.updates += 1
                return
        self.settled = True

    def show(self, point: int) -> bool:
        """One trial. Returns whether it was a mistake."""
        return perceptron.update(self.w, self.X[point], self.y[point])


class Averaged(Perceptron):
    def prepare(self) -> None:
        self.average = Average(self.w)

    def show(self, point: int) -> bool:
        mistake = super().show(point)
        self.average.add(self.w)
        return mistake

    def line(self) -> np.ndarray:
        return self.average.mean()


class Winnow(Perceptron):
    def prepare(self) -> None:
        self.powers = np.zeros_like(self.w)
        self.scale = float(np.abs(self.X[:1]).max(initial=0)) or 1.0  # at first, an online rule knows only one point

    def show(self, point: int) -> bool:
        order = np.array([point])
        [mistake] = winnow.train_pass(self.X, self.y, order, self.w, self.powers, 1.5, self.scale, balanced=True)
        return bool(mistake)

    def line(self) -> np.ndarray:
        return np.append(self.w[:-1] / self.scale, self.w[-1])


class OnFeatures(Perceptron):
    """The plain rule, on features that are made from each point."""

    bends = True

    def __init__(self, X: np.ndarray, y: np.ndarray, features: Callable[[np.ndarray], np.ndarray]) -> None:
        super().__init__(features(X), y)
        self.points = X
        self.features = features

    def scores(self, points: np.ndarray) -> np.ndarray:
        return self.features(points) @ self.w[:-1] + self.w[-1]


class OnLines(OnFeatures):
    """The Mark I's way: each A-unit fires on one side of a line that never moves."""

    def __init__(self, X: np.ndarray, y: np.ndarray, weights: np.ndarray, thresholds: np.ndarray) -> None:
        super().__init__(X, y, partial(association.fire, weights=weights, thresholds=thresholds))
        self.hidden_lines = np.vstack([weights, -thresholds])


def on_a_units(X: np.ndarray, y: np.ndarray) -> Stepper:
    return OnLines(X, y, *association.random_units(CORNERS, A_UNITS, np.random.RandomState(0)))


class Kernel(Perceptron):
    bends = True

    def prepare(self) -> None:
        self.rbf = partial(kernel.rbf, gamma=4)
        self.gram = self.rbf(self.X, self.X)
        self.alpha = np.zeros(len(self.X))
        self.training_scores = np.zeros(len(self.X))

    def show(self, point: int) -> bool:
        [mistake] = dual.train_pass(self.gram, self.y, np.array([point]), self.training_scores)
        self.alpha[point] += mistake
        return bool(mistake)

    def scores(self, points: np.ndarray) -> np.ndarray:
        used = self.alpha > 0
        return kernel.scores(points, self.X[used], (self.alpha * self.y)[used], self.rbf)


class Voted(Perceptron):
    bends = True

    def prepare(self) -> None:
        self.corrected: list[int] = []
        self.corrected_at: list[int] = []

    def show(self, point: int) -> bool:
        mistake = super().show(point)
        if mistake:
            self.corrected.append(point)
            self.corrected_at.append(self.trials)
        return mistake

    def scores(self, points: np.ndarray) -> np.ndarray:
        votes = voted.survival(np.array(self.corrected_at), self.trials)
        return voted.vote(kernel.linear(points, self.X[self.corrected]), self.y[self.corrected], votes)


class Dual(Stepper):
    """A step is a pass."""

    def prepare(self) -> None:
        self.gram = kernel.linear(self.X, self.X)
        self.alpha = np.zeros(len(self.X))
        self.training_scores = np.zeros(len(self.X))

    def step(self) -> None:
        mistakes = dual.train_pass(self.gram, self.y, np.arange(len(self.X)), self.training_scores)
        self.alpha += mistakes
        self.w = dual.weights(self.alpha, self.X, self.y)
        self.updates += int(mistakes.sum())
        self.settled = not mistakes.any()


class Pocket(Stepper):
    """A step is as many draws as there are points."""

    def prepare(self) -> None:
        self.pocket = np.zeros_like(self.w)
        self.record = pocket.Record(run=0, pocket_run=0, pocket_errors=len(self.X))
        self.random = np.random.RandomState(0)

    def step(self) -> None:
        sigma = patterns(self.X, self.y)
        draws = self.random.randint(len(sigma), size=len(sigma))
        self.record, mistakes = pocket.train_pass(sigma, draws, self.w, self.pocket, self.record, ratchet=True)
        self.updates += int(mistakes.sum())
        self.settled = self.record.pocket_errors == 0

    def line(self) -> np.ndarray:
        return self.pocket


class PocketOnLines(OnLines):
    """It keeps its best weights, so that what it gets wrong is the fault of its lines."""

    def prepare(self) -> None:
        self.learner = Pocket(self.X, self.y)

    def step(self) -> None:
        self.learner.step()
        self.w = self.learner.line()
        self.settled = self.learner.settled


def on_moving_lines(X: np.ndarray, y: np.ndarray) -> Stepper:
    """Backpropagation, and the Mark I's way beside it. Both begin with the same random lines, through the middle."""
    random = np.random.RandomState(5)  # its lines point all ways, so they are easy to tell apart
    weights, thresholds = association.random_units(CORNERS / 2, HIDDEN_UNITS, random, spread=np.full(2, 2 / 3))
    network = Network(np.vstack([weights, -thresholds]), random.uniform(-0.5, 0.5, (HIDDEN_UNITS + 1, 1)))
    return Backpropagation(PocketOnLines(X, y, weights, thresholds), X, y, network)


class AdaTron(Stepper):
    """A step is five passes: its updates are tiny, and it should settle within one press of RUN."""

    def prepare(self) -> None:
        self.alpha = np.zeros(len(self.X))

    def step(self) -> None:
        sigma = patterns(self.X, self.y)
        updates, stop, _ = adatron.train(sigma, self.w, self.alpha, 1.0, TOLERANCE, max_updates=5 * len(sigma))
        self.updates += updates
        self.settled = stop == Stop.CONVERGED

    def line(self) -> np.ndarray:
        return unit_length(self.w)


class MinOver(Stepper):
    """A step trains from the start again, and goes one update further."""

    def step(self) -> None:
        sigma = patterns(self.X, self.y)
        counts = np.zeros(len(sigma))
        self.updates, stop, _ = minover.train(sigma @ sigma.T, counts, TOLERANCE, max_updates=self.updates + 1)
        self.w = unit_length(counts @ sigma)
        self.settled = stop == Stop.CONVERGED


class Maxover(Stepper):
    """A step trains from the start again, and goes one update further."""

    def step(self) -> None:
        sigma, w = maxover.start(patterns(self.X, self.y))
        draws = np.zeros(self.updates + 1)  # only their number matters, as the nearest pattern is no random choice
        self.updates, stop, _ = maxover.train(
            sigma, sigma @ sigma.T, w, maxover.NEAREST, kappa=1e-6, max_norm=10.0, draws=draws
        )
        self.w = unit_length(w)
        self.settled = stop == Stop.CONVERGED


RULES: dict[str, Callable[[np.ndarray, np.ndarray], Stepper]] = {
    "perceptron": Perceptron,
    "averaged": Averaged,
    "pocket": Pocket,
    "a-units": on_a_units,
    "kernel": Kernel,
    "sigma-pi": partial(OnFeatures, features=partial(products, degree=2)),
    "voted": Voted,
    "dual": Dual,
    "minover": MinOver,
    "adatron": AdaTron,
    "maxover": Maxover,
    "winnow": Winnow,
    "adaline": Adaline,
    "backpropagation": on_moving_lines,
}
