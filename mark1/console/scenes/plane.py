"""The plane: points of two classes, and any rule of the family stepping through them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...errors import TranslatedError
from ...i18n.language import _
from ...rules.margin import margin, radius
from ...rules.patterns import patterns
from .descent import Adaline, Backpropagation, Descent, Followed, FollowStage
from .plane_rules import RULES
from .stepper import Stepper

MOST_POINTS = 120
MOST_STEPS = 150  # in one press of RUN
STEP_SECONDS = 0.12
SLOW_STEPS = 30  # after these, a run goes three times as fast
GLIDING_SECONDS = 0.03  # the steps of a rule that goes downhill are small, so each frame of a film has one
ON_A_POINT = 0.04  # a click this near to a point is on it
HANDLE_REACH = 0.97  # a handle stays a little inside the edge
FIELD = 72  # the boundary is traced on a grid this fine
FIRST_HANDLES = ((-0.6, -0.15), (0.6, 0.15))
CLOSEST_HANDLES = 0.05


class Update(NamedTuple):
    """One correction by the plain rule: old + sign × point = new. Each ends with its bias."""

    old: np.ndarray
    sign: int
    point: np.ndarray
    new: np.ndarray


def _two_sides(gap: float, strays: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """Points on two sides of a line, none nearer to it than `gap`. The `strays` get the wrong colour."""
    points = np.random.RandomState(4).uniform(-0.9, 0.9, (60, 2))
    side = points @ (0.8, 0.6) - 0.2
    kept = np.flatnonzero(abs(side) > gap)[:24]
    points = points[kept]
    side = side[kept]
    labels = np.sign(side).astype(int)
    labels[np.argsort(-abs(side))[6 : 6 + strays]] *= -1
    return points, labels


def _rings() -> tuple[np.ndarray, np.ndarray]:
    angles = np.arange(24) * np.pi / 12
    inner = np.arange(24) % 3 == 0
    points = np.column_stack([np.cos(angles), np.sin(angles)]) * np.where(inner, 0.3, 0.8)[:, None]
    return points, np.where(inner, 1, -1)


PRESETS: dict[str, Callable[[], tuple[np.ndarray, np.ndarray]]] = {
    "wide": lambda: _two_sides(0.3),
    "narrow": lambda: _two_sides(0.02),
    "xor": lambda: (0.55 * np.array([[-1, -1], [-1, 1], [1, -1], [1, 1]]), np.array([-1, 1, 1, -1])),
    "rings": _rings,
    "noisy": lambda: _two_sides(0.2, strays=3),
}


def field_of(model: Stepper) -> np.ndarray:
    """Its scores all over the plane, row by row from the top."""
    axis = (np.arange(FIELD) + 0.5) * 2 / FIELD - 1
    grid = np.dstack(np.meshgrid(axis, -axis)).reshape(-1, 2)
    return model.scores(grid).reshape(FIELD, FIELD)


class Plane:
    """Places run from −1 to 1, with y upward. Blue points are +1, and orange ones −1."""

    def __init__(self) -> None:
        self.rule = "perceptron"
        self.pen = 1
        self.handles: np.ndarray | None = None  # two places that the operator's own line goes through
        self.lay_out("wide")

    def lay_out(self, preset: str) -> None:
        self.pinned = 0  # so many of the first points can be neither moved nor taken away
        self._set(*PRESETS[preset]())
        self.preset = preset
        self.edited = False

    def pin(self) -> None:
        self.pinned = len(self.points)

    def clear(self) -> None:
        self.pinned = 0
        self._set(np.zeros((0, 2)), np.zeros(0, int))

    def place(self, x: float, y: float, label: int) -> None:
        """On top of a point, takes that point away, unless it is pinned."""
        near = np.hypot(*(self.points - (x, y)).T) < ON_A_POINT
        near[: self.pinned] = False
        if near.any():
            return self._set(self.points[~near], self.labels[~near])
        if len(self.points) >= MOST_POINTS:
            raise TranslatedError(_("The plane holds at most {most_points} points.").format(most_points=MOST_POINTS))
        self._set(np.vstack([self.points, np.clip((x, y), -1, 1)]), np.append(self.labels, label))

    def move(self, number: int, x: float, y: float) -> None:
        if number < len(self.points):  # a key may have cleared the plane while the point was held
            points = self.points.copy()
            points[number] = np.clip((x, y), -1, 1)
            self._set(points, self.labels)

    def take_away(self, number: int) -> None:
        kept = np.arange(len(self.points)) != number
        self._set(self.points[kept], self.labels[kept])

    def toggle_own_line(self) -> None:
        self.handles = np.array(FIRST_HANDLES) if self.handles is None else None

    def move_handle(self, number: int, x: float, y: float) -> None:
        place = np.clip((x, y), -HANDLE_REACH, HANDLE_REACH)
        if self.handles is not None and np.hypot(*(place - self.handles[1 - number])) >= CLOSEST_HANDLES:
            self.handles[number] = place

    def swap_pen(self) -> None:
        self.pen = -self.pen

    def choose(self, rule: str) -> None:
        self.rule = rule
        self.restart()

    def restart(self) -> None:
        self.model = RULES[self.rule](self.points.astype(float), self.labels)
        self.steps = 0
        self.cause: int | None = None  # the point behind the last update, where one point was
        self.update: Update | None = None
        self.followed: Followed | None = None
        self.field: np.ndarray | None = None
        self.wrong = np.ones(len(self.points), bool)
        self.settled = False
        self.steps_left = 0
        self.waited = 0.0

    def step(self) -> None:
        """Goes on to the next update, or for some rules to the end of the next pass."""
        self._require_both_colours()
        self.followed = None
        self.cause = self.model.cause
        if self.settled:
            return
        old = self.model.w.copy()
        self.model.step()
        self._count_step()
        self.cause = self.model.cause
        self.update = None
        if self.rule == "perceptron" and self.cause is not None:
            point = np.append(self.points[self.cause], 1)
            self.update = Update(old, int(self.labels[self.cause]), point, self.model.w.copy())

    def follow(self) -> None:
        """Shows the next stage of backpropagation on one point. The weights change at the last, and then it ends."""
        if not isinstance(self.model, Backpropagation):
            raise TranslatedError(_("Choose the rule backpropagation first."))
        self._require_both_colours()
        self.pause()
        if not self.followed:
            self.followed = self.model.work_out()
        elif self.followed.stage is FollowStage.CHANGE:
            self.followed = None
        else:
            self.followed = self.followed._replace(stage=FollowStage(self.followed.stage + 1))
            if self.followed.stage is FollowStage.CHANGE:
                self.model.apply(self.followed)
                self._count_step()
        self.cause = self.followed.point if self.followed else None

    def run_or_pause(self) -> None:
        self.step()
        self.steps_left = 0 if self.steps_left or self.settled else MOST_STEPS - 1

    def pause(self) -> None:
        self.steps_left = 0

    def advance(self, seconds: float) -> None:
        self.waited += seconds
        if self.waited >= self._step_seconds:
            left = self.steps_left
            self.waited = 0.0
            self.pause()  # for good, if the step is refused
            self.step()
            self.steps_left = 0 if self.settled else left - 1

    @property
    def _step_seconds(self) -> float:
        if isinstance(self.model, Descent):
            return GLIDING_SECONDS
        return STEP_SECONDS if self.steps < SLOW_STEPS else STEP_SECONDS / 3

    @property
    def updates(self) -> int:
        return self.model.updates

    @property
    def loss(self) -> float | None:
        """What a rule makes smaller: Adaline's mean squared error, or the network's cross-entropy."""
        return self.model.losses[-1] if isinstance(self.model, Descent) and self.model.losses else None

    @property
    def least_loss(self) -> float | None:
        """The bottom of Adaline's bowl."""
        return self.model.least_loss if isinstance(self.model, Adaline) and len(self.points) else None

    @property
    def fixed_wrong(self) -> int | None:
        """How many points the network's first lines get wrong, when they are not allowed to move."""
        return int(self.model.fixed.wrong().sum()) if isinstance(self.model, Backpropagation) and self.steps else None

    @property
    def stage(self) -> int:
        """Of the point that is being followed, from 1 to 4. It is 0 if there is none."""
        return int(self.followed.stage) if self.followed else 0

    @property
    def line(self) -> tuple[np.ndarray, float] | None:
        """w and b, where the boundary is straight."""
        w = self.model.line() if self.steps else None
        if w is None or not w[:-1].any():
            return None
        return w[:-1], float(w[-1])

    @property
    def drawn_margin(self) -> float | None:
        return self._margin_of(self.line)

    @property
    def reach(self) -> float:
        """How far from the origin a view must reach to show the line. It stays at 1 during a run, to keep steady."""
        if not self.line or self.steps_left or isinstance(self.model, Adaline):  # whose line may be infinitely far
            return 1.0
        w, b = self.line
        line_touches_a_corner = abs(b) / float(np.abs(w).sum())
        return max(1.0, 1.5 * line_touches_a_corner)

    @property
    def own_line(self) -> tuple[np.ndarray, float] | None:
        """w and b of the line through the handles. Its blue side is the one that gets more points right."""
        if self.handles is None:
            return None
        across, up = self.handles[1] - self.handles[0]
        w = np.array([-up, across])
        b = float(-w @ self.handles[0])
        if self.wrong_by(-w, -b).sum() < self.wrong_by(w, b).sum():
            return -w, -b
        return w, b

    @property
    def own_margin(self) -> float | None:
        return self._margin_of(self.own_line)

    def wrong_by(self, w: np.ndarray, b: float) -> np.ndarray:
        """Which points a line gets wrong."""
        return self.labels * (self.points @ w + b) <= 0

    def _require_both_colours(self) -> None:
        if len(set(self.labels.tolist())) < 2:
            raise TranslatedError(_("Place points of both colours first."))

    def _count_step(self) -> None:
        self.steps += 1
        self.settled = self.model.settled
        self.field = field_of(self.model)
        self.wrong = self.model.wrong()

    def _margin_of(self, line: tuple[np.ndarray, float] | None) -> float | None:
        """The distance from a line to the nearest point, if it gets them all right."""
        if not line or not len(self.points) or self.wrong_by(*line).any():
            return None
        w, b = line
        return float(np.abs(self.points @ w + b).min() / np.hypot(*w))

    def _set(self, points: np.ndarray, labels: np.ndarray) -> None:
        self.points = points
        self.labels = labels
        both = len(set(labels.tolist())) == 2
        self.edited = True
        self.gamma = margin(patterns(points, labels)) if both else 0.0
        self.radius = radius(points) if both else 0.0
        self.bound = int((self.radius / self.gamma) ** 2 + 1e-9) if self.gamma else None
        self.restart()
