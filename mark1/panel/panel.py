"""One turn of the panel's loop: let time pass, take the input, and draw. Every host calls this."""

from collections.abc import Sequence

from ..console.console import Console
from ..console.host_requests import Request
from ..console.kiosk import Kiosk
from ..console.operating import attempt, tick
from ..console.simple.doorway import Doorway
from .kit.canvas import Canvas
from .kit.events import Event, FileDropped, KeyDown, KeyUp, PointerDown, PointerLeave, PointerUp, Quit, Redraw, Wheel
from .kit.input import Input
from .kit.part import Hotspot
from .kit.view import View
from .simple.input import SimpleInput
from .simple.view import SimpleView

LONGEST_FADE_STEP = 0.05  # seconds; after a pause, lamps and needles still move smoothly


class Panel:
    """Shows the simple view or the cabinets. A kiosk gives each visitor a new `console`, so hosts must not keep it."""

    def __init__(self, console: Console) -> None:
        self.kiosk = Kiosk(console) if console.kiosk else None
        self._set_up(console)

    def _set_up(self, console: Console) -> None:
        self.console = console
        self.view = View(console)  # the cabinets
        self.input = Input(self.view)
        self.doorway = Doorway(console)
        self.simple: SimpleInput | None = None  # while the simple view is on show
        self._has_drawn = False
        self._follow_doorway()

    @property
    def shown(self) -> View | SimpleView:
        return self.simple.view if self.simple else self.view

    @property
    def spots(self) -> list[Hotspot]:
        """All that can be tapped now, each with its label. Times `shown.scale`, their places are in pixels."""
        if self.simple:
            return self.simple.view.spots
        return [spot for part in self.view.parts for spot in part.spots]

    @property
    def busy(self) -> bool:
        """Whether the next frame is wanted at once. If not, the host may rest a little first."""
        practising = self.simple and self.simple.visit.learning.under_way
        return bool(self.shown.stale or self.console.errand or self.console.under_way or practising)

    def frame(self, canvas: Canvas, events: Sequence[Event], seconds: float, density: float = 1) -> bool:
        """Takes what happened in the `seconds` since the last frame. Returns whether anything was drawn.

        `density` is the canvas's pixels to a point, or CSS pixel. It tells a phone on its side from a wide monitor.
        """
        if self.kiosk:
            events = self._guard(self.kiosk, events, seconds)
        self.view.density = density
        if self._has_drawn:  # the first frame comes before any slow work
            self._tick(seconds)
        for event in events:
            if isinstance(event, PointerDown | Wheel) and self.shown.stale:
                self.shown.draw(canvas, 0)  # a click must land on the panel as it now is
            self._handle(event)
        if self.simple:
            self.simple.visit.look_at_pad()
        else:
            self.input.wait(seconds)
        if not self.shown.stale:
            return False
        step = min(seconds, LONGEST_FADE_STEP)
        if self.simple:
            self.simple.view.draw(canvas, step)
        else:
            hurry = self.console.playback.running and not events and self._has_drawn
            self.view.draw(canvas, step, self.input.tooltip, hurry)
        self._has_drawn = True
        return True

    def draw(self, canvas: Canvas) -> None:
        """Draws the panel as it stands, and lets no time pass."""
        self.shown.draw(canvas)

    def forget_visitor(self) -> None:
        if self.kiosk:
            self._set_up(self.kiosk.fresh_console(self.console))

    def _tick(self, seconds: float) -> None:
        self.doorway.keep_machine()
        if not self.simple:
            tick(self.console, seconds)
        elif errand := self.console.take_errand():
            attempt(self.console, errand)
        else:
            self.simple.visit.tick(seconds)
        self._follow_doorway()

    def _handle(self, event: Event) -> None:
        if self.simple:
            self.simple.handle(event)
        else:
            self.input.handle(event)
        if self.simple and isinstance(event, KeyUp | PointerUp):  # the press may have been made in the cabinets
            self.input.handle(event)
        self._follow_doorway()

    def _follow_doorway(self) -> None:
        self.doorway.follow()
        if self.doorway.simple == (self.simple is not None):
            return
        visit = self.doorway.visit
        self.simple = SimpleInput(SimpleView(visit)) if visit and self.doorway.simple else None
        self._has_drawn = False

    def _guard(self, kiosk: Kiosk, events: Sequence[Event], seconds: float) -> list[Event]:
        """Watches for the visitor and the curator, and returns the events that a visitor is allowed."""
        if kiosk.wait(seconds) and not self.console.playback.touring:  # a tour ends at the first touch
            self.forget_visitor()
        allowed: list[Event] = [event for event in events if not isinstance(event, Quit | FileDropped)]
        for event in allowed:
            if not isinstance(event, Redraw | PointerLeave):
                kiosk.notice_visitor()
            if isinstance(event, KeyUp):
                kiosk.release_key(event.key)
            elif isinstance(event, KeyDown) and kiosk.completes_chord(event.key, event.ctrl and event.shift):
                self.console.requests.make(Request.QUIT)
        return allowed
