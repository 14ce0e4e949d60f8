"""One turn of the panel's loop: let time pass, take the input, and draw. Every host calls this."""

from collections.abc import Sequence

from ..console.console import Console
from ..console.operating import tick
from .canvas import Canvas
from .events import Event, PointerDown, Wheel
from .input import Input
from .view import View

LONGEST_FADE_STEP = 0.05  # seconds; after a pause, lamps and needles still move smoothly


class Panel:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.view = View(console)
        self.input = Input(self.view)

    @property
    def busy(self) -> bool:
        """Whether the next frame is wanted at once. If not, the host may rest a little first."""
        return bool(self.view.stale or self.console.errand or self.console.under_way)

    def frame(self, canvas: Canvas, events: Sequence[Event], seconds: float) -> bool:
        """Takes what happened in the `seconds` since the last frame. Returns whether anything was drawn."""
        if self.view.parts:  # the first frame comes before any slow work
            tick(self.console, seconds)
        for event in events:
            if isinstance(event, PointerDown | Wheel) and self.view.stale:
                self.view.draw(canvas, 0)  # a click must land on the panel as it now is
            self.input.handle(event)
        self.input.wait(seconds)
        if not self.view.stale:
            return False
        hurry = self.console.playback.running and not events
        self.view.draw(canvas, min(seconds, LONGEST_FADE_STEP), self.input.tooltip, hurry)
        return True
