"""The plane: points of two classes, and any rule of the family stepping through them."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ... import learners
from ...errors import Mark1Error

MOST_POINTS = 120
MOST_STEPS = 150  # in one press of RUN
STEP_SECONDS = 0.12
ADATRON_PASSES = 5  # in one step: its updates are tiny, and it should settle within one press of RUN
FIELD = 72  # the boundary is traced on a grid this fine

RULES: dict[str, Callable[[], Any]] = {
    "perceptron": learners.Perceptron,
    "averaged": learners.AveragedPerceptron,
    "pocket": lambda: learners.PocketPerceptron(random_state=0),
    "a-units": learners.Perceptron,
    "kernel": lambda: learners.KernelPerceptron(gamma=4),
    "sigma-pi": learners.SigmaPi,
    "voted": learners.VotedPerceptron,
    "dual": learners.DualPerceptron,
    "minover": learners.MinOver,
    "adatron": learners.AdaTron,
    "maxover": lambda: learners.Maxover(random_state=0),
    "winnow": learners.Winnow,
    "adaline": lambda: learners.Adaline(learning_rate=0.1),
}


def _two_sides(gap: float, strays: int = 0) -> tuple[np.ndarray, np.ndarray]:
    points = np.random.RandomState(4).uniform(-0.9, 0.9, (60, 2))
    side = points @ (0.8, 0.6) - 0.2
    points, side = points[abs(side) > gap][:24], side[abs(side) > gap][:24]
    labels = np.sign(side).astype(int)
    labels[np.argsort(-abs(side))[6 : 6 + strays]] *= -1
    return points, labels


def _rings() -> tuple[np.ndarray, np.ndarray]:
    angles, inner = np.arange(24) * np.pi / 12, np.arange(24) % 3 == 0
    points = np.column_stack([np.cos(angles), np.sin(angles)]) * np.where(inner, 0.3, 0.8)[:, None]
    return points, np.where(inner, 1, -1)


PRESETS: dict[str, Callable[[], tuple[np.ndarray, np.ndarray]]] = {
    "wide": lambda: _two_sides(0.3),
    "narrow": lambda: _two_sides(0.02),
    "xor": lambda: (0.55 * np.array([[-1, -1], [-1, 1], [1, -1], [1, 1]]), np.array([-1, 1, 1, -1])),
    "rings": _rings,
    "noisy": lambda: _two_sides(0.2, strays=3),
}


class Plane:
    """Places run from −1 to 1, with y upward. Blue points are +1, and orange ones −1."""

    def __init__(self) -> None:
        self.rule, self.pen = "perceptron", 1
        self._layer = learners.AssociationLayer(n_units=80, random_state=0).fit([[-1, -1], [1, 1], [-1, 1], [1, -1]])
        self.lay_out("wide")

    def lay_out(self, preset: str) -> None:
        self._set(*PRESETS[preset]())
        self.preset, self.edited = preset, False

    def clear(self) -> None:
        self._set(np.zeros((0, 2)), np.zeros(0, int))

    def place(self, x: float, y: float, label: int) -> None:
        """On top of a point, takes that point away."""
        near = np.hypot(*(self.points - (x, y)).T) < 0.04
        if near.any():
            return self._set(self.points[~near], self.labels[~near])
        if len(self.points) >= MOST_POINTS:
            raise Mark1Error(f"The plane holds at most {MOST_POINTS} points.")
        self._set(np.vstack([self.points, np.clip((x, y), -1, 1)]), np.append(self.labels, label))

    def choose(self, rule: str) -> None:
        self.rule = rule
        self.restart()

    def restart(self) -> None:
        self.model, self.steps, self.trials, self.mistakes = RULES[self.rule](), 0, 0, 0
        self.cause: int | None = None  # the point behind the last update, where one point was
        self.field: np.ndarray | None = None
        self.wrong = np.ones(len(self.points), bool)
        self.settled, self.steps_left, self.waited = False, 0, 0.0

    def step(self) -> None:
        """Goes on to the next update. Rules that are not online are fitted anew, a little further each time."""
        if len(set(self.labels.tolist())) < 2:
            raise Mark1Error("Place points of both colours first.")
        if self.settled:
            return
        X, self.steps, self.cause = self._inputs(self.points), self.steps + 1, None
        if hasattr(self.model, "partial_fit"):
            for _ in X:
                point, self.trials = self.trials % len(X), self.trials + 1
                if self.model.partial_fit(X[[point]], self.labels[[point]], [-1, 1]).mistakes_[-1]:
                    self.cause, self.mistakes = point, self.mistakes + 1
                    break
            self.settled = self.cause is None
        else:
            limit = "max_updates" if hasattr(self.model, "max_updates") else "max_iter"
            stride = ADATRON_PASSES * len(X) if self.rule == "adatron" else 1
            self.model.set_params(**{limit: self.steps * stride}).fit(X, self.labels)
            self.mistakes, self.settled = self.model.n_updates_, self.model.converged_
        axis = (np.arange(FIELD) + 0.5) * 2 / FIELD - 1
        grid = np.dstack(np.meshgrid(axis, -axis)).reshape(-1, 2)
        self.field = self.model.decision_function(self._inputs(grid)).reshape(FIELD, FIELD)
        self.wrong = self.labels * self.model.decision_function(X) <= 0

    def run_or_pause(self) -> None:
        self.step()
        self.steps_left = 0 if self.steps_left or self.settled else MOST_STEPS - 1

    def advance(self, seconds: float) -> None:
        self.waited += seconds
        if self.waited >= (STEP_SECONDS if self.steps < 30 else STEP_SECONDS / 3):
            left, self.waited, self.steps_left = self.steps_left, 0.0, 0
            self.step()
            self.steps_left = 0 if self.settled else left - 1

    @property
    def line(self) -> tuple[np.ndarray, float] | None:
        """w and b, where the boundary is straight."""
        straight = self.steps and np.shape(getattr(self.model, "coef_", ())) == (1, 2) and self.model.coef_.any()
        return (self.model.coef_[0], float(self.model.intercept_[0])) if straight else None

    @property
    def drawn_margin(self) -> float | None:
        if not self.line or self.wrong.any():
            return None
        w, b = self.line
        return float(np.abs(self.points @ w + b).min() / np.hypot(*w))

    def _inputs(self, points: np.ndarray) -> np.ndarray:
        return self._layer.transform(points) if self.rule == "a-units" else points

    def _set(self, points: np.ndarray, labels: np.ndarray) -> None:
        self.points, self.labels, both = points, labels, len(set(labels.tolist())) == 2
        self.edited = True
        self.gamma = learners.margin(points, labels) if both else 0.0
        self.radius = learners.radius(points) if both else 0.0
        self.bound = int((self.radius / self.gamma) ** 2 + 1e-9) if self.gamma else None
        self.restart()
