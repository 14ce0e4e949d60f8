"""The console's state: the trainer, what is on show, and how the switches stand."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from pathlib import Path
from typing import Any

import numpy as np

from ..hardware.retina import CELLS
from ..hardware.trial import Trial
from ..stimuli.slides import Slides
from ..training.trainer import Trainer
from .chart import Chart
from .dialogs import Entry, Menu
from .logbook import Logbook
from .sketch import Sketch

DWELL = 0.4  # seconds that a slide stays up at the motors' own pace, apart from their running
PACES = (1, 4, 15, 60, 250, float("inf"))
MESSAGE_SECONDS = 9.0


class Stage(IntEnum):
    LIGHT = 0
    S_UNITS = 1
    A_UNITS = 2
    SUMS = 3
    VERDICT = 4
    MOTORS = 5


class Console:
    def __init__(self, trainer: Trainer, task: str, folder: Path = Path("runs/panel")) -> None:
        self.folder = folder  # where machines, pictures and films are saved
        self.version = 0  # rises whenever the panel should be drawn again
        self.switches: set[str] = set()  # help, large, fullscreen, sound, webcam, film, photo, quit
        self.dialog: Menu | Entry | None = None
        self.errand: Callable[[], object] | None = None  # slow work, left until its message has been drawn
        self.allowed: set[str] | None = None  # a lesson offers only some controls
        self.picture: np.ndarray | None = None  # the operator's own, if that is on show
        self.tool: str = "draw"
        self.touring = False
        self.dragging = False  # a stroke, a dial or a cord is in the operator's hand
        self.scene = "machine"  # or the plane, or the word on the lectern
        self.plane: Any = None
        self.lectern: Any = None
        self.lesson: Any = None  # lessons stand above the console, which only passes their keys on
        self.message, self.alarm, self.message_left = "", False, 0.0
        self.wiring_version = 0
        self.install(trainer, task)

    def install(self, trainer: Trainer, task: str) -> None:
        """Puts another machine behind the panel."""
        self.trainer, self.task = trainer, task
        self.logbook, self.chart = Logbook(), Chart()
        self.running = self.finished = self.unsaved = False
        self.pace: float | None = None  # until the operator chooses one, it suits the task
        self.idle = 0.0  # seconds since training finished
        self.a_unit: int | None = None  # chosen for inspection
        self.r_unit: int | None = None
        self.bank = self.dial_page = self.tray_page = self.class_page = 0
        self.wiring_version += 1
        self.clear_monitor()
        self.chart.write(trainer)

    @property
    def slides(self) -> Slides:
        return self.trainer.routine.slides

    @property
    def speed(self) -> float:
        if self.pace is not None:
            return self.pace
        training = self.trainer.settings.training
        seconds = len(self.slides) * DWELL * (training.epochs * 2 if training.jitters else 4)
        return next((pace for pace in PACES[:3] if seconds / pace <= 25), PACES[3])

    @property
    def under_way(self) -> bool:
        return bool(self.plane.steps_left) if self.scene == "plane" else self.running

    def say(self, message: str, alarm: bool = False) -> None:
        self.message, self.alarm, self.message_left = message, alarm, MESSAGE_SECONDS
        self.version += 1

    def present(self, trial: Trial, slide: int | None = None, stage: Stage = Stage.MOTORS) -> None:
        """Puts a trial's record, or a mere look, on the panel."""
        self.shown, self.slide, self.stage = trial, slide, stage
        self.set_in_motion(trial.moved, trial.seconds)

    def set_in_motion(self, moved: dict[int, np.ndarray], seconds: float) -> None:
        self.moved, self.motor_seconds, self.elapsed = moved, seconds, 0.0
        self.version += 1

    def show(self, light: np.ndarray, picture: np.ndarray | None = None, slide: int | None = None) -> None:
        """Lets the machine look at something of the operator's choice."""
        self.running, self.picture = False, picture
        self.present(self.trainer.hardware.look(light), slide)
        self.follow(self.shown.response if light.any() else None)

    def clear_monitor(self) -> None:
        self.sketch: Sketch | None = None
        self.tool = "flip" if self.tool == "flip" else "draw"  # nothing is left to rub out
        self.picture = None
        self.present(self.trainer.hardware.look(np.zeros(CELLS, np.uint8)))

    def follow(self, label: str | None) -> None:
        """Brings a class's bank to the dials, unless the operator is inspecting another."""
        if label is not None and self.trainer.hardware.response.full and self.r_unit is None and self.a_unit is None:
            self.bank = self.trainer.classes.index(label)

    @contextmanager
    def editing(self, wipers_only: bool = False) -> Iterator[None]:
        """Wraps every change to the machine that is not a trial."""
        yield
        self.trainer.new_round()  # slides that it got right before the change prove nothing now
        self.logbook.edited, self.finished = True, False
        self.refresh(wipers_only)

    def refresh(self, wipers_only: bool = False) -> None:
        hardware = self.trainer.hardware
        if not wipers_only:
            self.chart.forget_activity()
        self.chart.write(self.trainer, always=True)
        if self.a_unit is not None and self.a_unit >= hardware.association.units:
            self.a_unit = None
        if max(self.bank, self.r_unit or 0) >= hardware.response.units:
            self.bank, self.r_unit = 0, None
        slide = self.slide if self.slide is not None and self.slide < len(self.slides) else None
        self.present(hardware.look(self.shown.light), slide)

    @property
    def motion(self) -> float:
        """How far the motors have come, from 0 to 1."""
        if self.stage < Stage.MOTORS:
            return 0.0
        if not self.moved or not self.motor_seconds:
            return 1.0
        return min(1.0, max(0.0, (self.elapsed - DWELL / 4) / self.motor_seconds))

    def wipers(self, bank: int) -> np.ndarray:
        """Where a bank's pointers stand at this moment. All motors turn at one speed, so short moves end first."""
        positions = self.trainer.hardware.memory.positions[bank]
        if bank not in self.moved or self.motion == 1:
            return positions
        moved = self.moved[bank]
        done = self.motion * max(np.abs(steps).max() for steps in self.moved.values())
        return positions - np.sign(moved) * np.maximum(0, np.abs(moved) - done)

    def wipers_seen(self, bank: int) -> np.ndarray:
        """The wipers that gave the sums on show."""
        return self.trainer.hardware.memory.positions[bank] - self.shown.moved.get(bank, 0)

    def bank_of(self, a_unit: int) -> int:
        """The bank in which this A-unit's dial is on show."""
        fitted = self.trainer.hardware.memory.fitted[:, a_unit]
        return self.bank if not len(fitted) or fitted[self.bank] else int(fitted.argmax())
