"""What the panel shows in motion. The machine moves its wipers and cords at once, and the panel catches up."""

import numpy as np

DWELL = 0.4  # seconds that a slide stays up at the motors' own pace, apart from their running
MOTOR_DELAY = DWELL / 4  # seconds from the slide's appearing to the motors' starting
SLIDING_SECONDS = 0.7
MARKED_SECONDS = 2.0


class Animation:
    """The turning of the dials."""

    def __init__(self) -> None:
        self.start({}, 0.0)

    def start(self, moved: dict[int, np.ndarray], motor_seconds: float) -> None:
        self.moved = moved  # the steps of each bank that was driven
        self.motor_seconds = motor_seconds
        self.elapsed = 0.0

    @property
    def duration(self) -> float:
        return DWELL + self.motor_seconds

    @property
    def progress(self) -> float:
        """How far the motors have come, from 0 to 1."""
        if not self.moved or not self.motor_seconds:
            return 1.0
        return min(1.0, max(0.0, (self.elapsed - MOTOR_DELAY) / self.motor_seconds))

    def advance(self, seconds: float) -> None:
        self.elapsed += seconds

    def go_to(self, elapsed: float) -> None:
        self.elapsed = min(elapsed, self.duration)

    def skip_to_end(self) -> None:
        self.elapsed = self.duration

    def steps_to_go(self, bank: int, progress: float) -> np.ndarray:
        """All motors turn at one speed, so short moves end first."""
        longest_move = max(np.abs(steps).max() for steps in self.moved.values())
        steps = self.moved[bank]
        return np.sign(steps) * np.maximum(0, np.abs(steps) - progress * longest_move)


class CordMoves:
    """The cords that were moved between two passes, with their plugs on the way."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.wires = np.zeros(0, np.intp)
        self.from_cells = np.zeros(0, np.int32)
        self._seconds = 0.0

    def start(self, before: np.ndarray, after: np.ndarray) -> None:
        """Takes each wire's S-unit, before and after."""
        self.wires = np.flatnonzero(before != after)
        self.from_cells = before[self.wires]
        self._seconds = 0.0

    def age(self, seconds: float) -> bool:
        """Returns whether there is anything to draw again."""
        if not len(self.wires):
            return False
        self._seconds += seconds
        if self._seconds > MARKED_SECONDS:
            self.forget()
        return True

    @property
    def progress(self) -> float:
        """How far the plugs have come, from 0 to 1."""
        return min(1.0, self._seconds / SLIDING_SECONDS)
