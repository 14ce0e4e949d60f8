"""What is on show: a trial or a mere look, the picture behind it, and the tool in the operator's hand."""

from enum import IntEnum, StrEnum

import numpy as np

from ..hardware.trial import Trial
from .hues import INKS
from .sketch import Sketch


class Stage(IntEnum):
    """How much of a trial has been revealed."""

    LIGHT = 0
    S_UNITS = 1
    A_UNITS = 2
    SUMS = 3
    VERDICT = 4
    MOTORS = 5


class Tool(StrEnum):
    """The value is the name of its control."""

    DRAW = "draw"
    ERASE = "erase"
    FLIP = "flip"


class Monitor:
    def __init__(self, shown: Trial) -> None:
        self.tool = Tool.DRAW
        self.ink = INKS[0]  # of the pen, for a machine that sees colour
        self.picture: np.ndarray | None = None  # the operator's own, if that is on show
        self.sketch: Sketch | None = None  # the strokes of that picture, if it was drawn here
        self.present(shown, None, Stage.MOTORS)

    def present(self, shown: Trial, slide: int | None, stage: Stage) -> None:
        self.shown = shown
        self.slide = slide  # its number in the tray, if it came from there
        self.stage = stage

    def reveal(self, stage: Stage) -> None:
        self.stage = stage

    def set_picture(self, picture: np.ndarray | None, sketch: Sketch | None = None) -> None:
        self.picture = picture
        self.sketch = sketch

    def drop_picture(self) -> None:
        self.set_picture(None)

    def take_tool(self, tool: Tool) -> None:
        self.tool = tool

    def next_ink(self) -> None:
        self.ink = INKS[(INKS.index(self.ink) + 1) % len(INKS)]

    def wipe(self) -> None:
        self.drop_picture()
        if self.tool is Tool.ERASE:  # nothing is left to rub out
            self.tool = Tool.DRAW
