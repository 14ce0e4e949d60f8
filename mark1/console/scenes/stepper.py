"""What the plane asks of a rule."""

import numpy as np


class Stepper:
    """A rule at work on the points X, whose labels are y."""

    bends = False  # its boundary is not straight, so it gives its own scores
    hidden_lines: np.ndarray | None = None  # a column for each hidden unit: its two weights and its bias

    def __init__(self, X: np.ndarray, y: np.ndarray) -> None:
        self.points = X
        self.X = X  # what the rule is given: the points, or features that are made from them
        self.y = y
        self.w = np.zeros(X.shape[1] + 1)
        self.updates = 0
        self.settled = False
        self.cause: int | None = None  # the point behind the last update, where one point was
        self.prepare()

    def prepare(self) -> None:
        """Sets up whatever else the rule keeps."""

    def step(self) -> None:
        raise NotImplementedError

    def line(self) -> np.ndarray | None:
        """The weights that answer, with the bias last. None if the boundary is not straight."""
        return None if self.bends else self.w

    def scores(self, points: np.ndarray) -> np.ndarray:
        w = self.line()
        assert w is not None, "a rule with a curved boundary must give its own scores"
        return points @ w[:-1] + w[-1]

    def wrong(self) -> np.ndarray:
        """Which of its points it gets wrong."""
        return self.y * self.scores(self.points) <= 0
