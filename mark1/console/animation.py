"""The turning of the dials. The machine moves its wipers at once, and the panel shows them catching up."""

import numpy as np

DWELL = 0.4  # seconds that a slide stays up at the motors' own pace, apart from their running
MOTOR_DELAY = DWELL / 4  # seconds from the slide's appearing to the motors' starting


class Animation:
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
