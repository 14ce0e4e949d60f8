"""The plane's two rules that go downhill on a loss: Adaline's, and backpropagation."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from ...rules import adaline, backpropagation
from .stepper import Stepper

PASS_RATE = 0.12  # Adaline's points share this rate, so that it rolls at one pace however many there are
AT_THE_BOTTOM = 0.0005  # a loss this near to the least
STILL = 1e-5  # a pass that moves no weight further than this has changed nothing
RATE = 0.5  # of an update on all the points together
ONE_POINT_RATE = 0.2  # lower, or one point would spoil the others
SPEED_UP = 25  # after each so many updates a step makes one more, as the first changes are the largest
MOST_UPDATES = 10  # in one step
LOW_LOSS = 0.02


class Descent(Stepper):
    """It keeps the loss at the start and after each step."""

    losses: list[float]

    def loss(self) -> float:
        raise NotImplementedError

    def begin_record(self) -> None:
        self.losses = [self.loss()] if len(self.X) else []


class Adaline(Descent):
    """A step is a pass. The loss is the mean of (label − sum)²."""

    def prepare(self) -> None:
        self.inputs = np.column_stack([self.X, np.ones(len(self.X))])
        self.bottom = np.linalg.lstsq(self.inputs, self.y)[0]
        self.path = [self.w.copy()]
        self.begin_record()

    def step(self) -> None:
        for point, label in zip(self.X, self.y):
            adaline.update(self.w, point, label, PASS_RATE / len(self.X))
        self.updates += len(self.X)
        is_still = np.abs(self.w - self.path[-1]).max() < STILL
        self.path.append(self.w.copy())
        self.losses.append(self.loss())
        self.settled = bool(is_still or self.losses[-1] - self.least_loss < AT_THE_BOTTOM)

    def loss(self) -> float:
        return self._loss_of(self.w)

    @property
    def least_loss(self) -> float:
        return self._loss_of(self.bottom)

    def bowl(self, weights: np.ndarray) -> np.ndarray:
        """The loss at each row of two weights. A picture has no room for the bias, so each row takes its best."""
        misses = self.y - weights @ self.X.T
        return misses.var(axis=-1)  # the best bias is the mean miss

    def _loss_of(self, w: np.ndarray) -> float:
        return float(np.mean((self.y - self.inputs @ w) ** 2))


class FollowStage(IntEnum):
    """Of one point's way through the network, and back."""

    FORWARD = 1
    ERROR = 2
    SHARES = 3
    CHANGE = 4


class Followed(NamedTuple):
    """One update on one point, with all its numbers."""

    point: int
    inputs: np.ndarray
    target: int  # 1 for blue, and 0 for orange
    before: backpropagation.Network
    after: backpropagation.Network
    forward: backpropagation.Forward
    backward: backpropagation.Backward
    stage: FollowStage = FollowStage.FORWARD

    @property
    def output(self) -> float:
        return self.forward.outputs.item()

    @property
    def output_after(self) -> float:
        return backpropagation.forward(self.after, self.inputs[None]).outputs.item()

    @property
    def error(self) -> float:
        return self.backward.output_errors.item()

    @property
    def shares(self) -> np.ndarray:
        return self.backward.hidden_errors[0]

    @property
    def most_to_blame(self) -> int:
        """The hidden unit with the largest share."""
        return int(np.abs(self.shares).argmax())


class Backpropagation(Descent):
    """A step is a few updates on all the points together. The loss is that of `rules/backpropagation.py`."""

    bends = True
    hidden_lines: np.ndarray

    def __init__(self, fixed: Stepper, X: np.ndarray, y: np.ndarray, network: backpropagation.Network) -> None:
        super().__init__(X, y)
        self.fixed = fixed  # learns beside it, on lines that cannot move
        self.targets = (y[:, None] > 0).astype(float)
        self._adopt(network)
        self.begin_record()

    def step(self) -> None:
        for _ in range(min(1 + self.updates // SPEED_UP, MOST_UPDATES)):
            backpropagation.update(self.network, self.X, self.targets, RATE)
            self.updates += 1
        self._end_step()

    def work_out(self) -> Followed:
        """An update on the point that it gets most wrong. Nothing changes until that is given to `apply`."""
        point = int(np.argmin(self.y * self.scores(self.X)))
        after = backpropagation.Network(self.network.hidden_weights.copy(), self.network.output_weights.copy())
        numbers = backpropagation.update(after, self.X[[point]], self.targets[[point]], ONE_POINT_RATE)
        return Followed(point, self.X[point], int(self.targets[point, 0]), self.network, after, *numbers)

    def apply(self, followed: Followed) -> None:
        self._adopt(followed.after)
        self.updates += 1
        self._end_step()

    def loss(self) -> float:
        return backpropagation.loss(backpropagation.forward(self.network, self.X).outputs, self.targets)

    def scores(self, points: np.ndarray) -> np.ndarray:
        return backpropagation.forward(self.network, points).output_sums[:, 0]

    def _adopt(self, network: backpropagation.Network) -> None:
        self.network = network
        self.hidden_lines = network.hidden_weights

    def _end_step(self) -> None:
        if not self.fixed.settled:
            self.fixed.step()
        self.losses.append(self.loss())
        self.settled = self.losses[-1] < LOW_LOSS and not self.wrong().any()
