"""One turn of the panel's loop: let time pass, take the input, and draw. Every host calls this."""

from collections.abc import Sequence

from ..console import operating
from ..console.console import Console
from ..console.host_requests import Request
from ..console.kiosk import Kiosk
from ..console.simple.visit import Visit
from ..console.views import ViewName
from .cabinets.cabinet_layout import HEIGHT, WIDTH
from .cabinets.cabinet_screen import CabinetScreen
from .kit.canvas import Canvas
from .kit.events import Event, FileDropped, KeyDown, KeyUp, PointerDown, PointerLeave, Quit, Redraw, Wheel
from .kit.input import Input
from .kit.screen import Screen, Window
from .phone.phone_screen import PhoneScreen
from .simple.simple_screen import SimpleScreen

SCREENS: list[type[Screen]] = [SimpleScreen, PhoneScreen, CabinetScreen]  # the first that is wanted is shown
LONGEST_FADE_STEP = 0.05  # seconds; after a pause, lamps and needles still move smoothly


class Panel:
    """Shows a console on one of the screens. A kiosk gives each visitor a new `console`, so hosts must not keep it."""

    def __init__(self, console: Console) -> None:
        self.kiosk = Kiosk(console) if console.kiosk else None
        self._set_up(console)

    def _set_up(self, console: Console) -> None:
        self.console = console
        self._input = Input(console)
        self._screens: dict[type[Screen], Screen] = {}  # each is made when it is first wanted, and then kept
        self.screen = self._wanted_screen(Window((WIDTH, HEIGHT)))  # until a host brings its canvas
        self._has_drawn = False

    @property
    def visit(self) -> Visit | None:
        """The visitor's, while the simple view is on show."""
        return self.screen.visit if isinstance(self.screen, SimpleScreen) else None

    @property
    def is_showing_off(self) -> bool:
        """Whether this is a kiosk that waits for a touch, to begin a new visit."""
        return bool(self.kiosk and self.kiosk.is_showing_off)

    @property
    def busy(self) -> bool:
        """Whether the next frame is wanted at once. If not, the host may rest a little first."""
        return bool(self.screen.stale or self.screen.under_way or self.console.slow_work)

    def frame(self, canvas: Canvas, events: Sequence[Event], seconds: float, density: float = 1) -> bool:
        """Takes what happened in the `seconds` since the last frame. Returns whether anything was drawn.

        `density` is the canvas's pixels to a point, or CSS pixel.
        """
        if self.kiosk:
            events = self._guard(self.kiosk, events, seconds)
        self.choose_screen(canvas.size, density)
        if self._has_drawn:  # a screen's first frame comes before any slow work
            self.screen.tick(seconds)
            self.choose_screen(canvas.size, density)
        drawn = False
        for event in events:
            is_aimed = isinstance(event, PointerDown | Wheel) or (isinstance(event, KeyDown) and event.key == "Tab")
            if (is_aimed or self.screen.focus) and self.screen.is_behind:
                self.screen.draw(canvas, 0)  # a click must land on the panel as it now is
                drawn = True
            self._input.handle(self.screen, event)
            self.choose_screen(canvas.size, density)
        self._input.wait(seconds)
        if events:  # a card must not ask for what they have just done
            operating.watch_lesson(self.console)
        if not self.screen.stale:
            return drawn
        self.screen.draw(canvas, min(seconds, LONGEST_FADE_STEP), self._input.resting_pointer)
        if self.is_showing_off:
            from . import invitation  # late, so that the first frame does not wait for it

            invitation.draw(canvas, self.screen)
        self._has_drawn = True
        return True

    def draw(self, canvas: Canvas) -> None:
        """Draws the whole panel as it stands, and lets no time pass for the machine."""
        self.choose_screen(canvas.size)
        self.screen.handle(Redraw())
        self.screen.draw(canvas)

    def choose_screen(self, size: tuple[int, int], density: float = 1) -> None:
        wanted = self._wanted_screen(Window(size, density))
        if wanted is not self.screen:
            self.screen = wanted
            self.screen.handle(Redraw())  # the canvas holds another screen's picture
            self._has_drawn = False

    def forget_visitor(self) -> None:
        if self.kiosk:
            self._set_up(self.kiosk.fresh_console(self.console))

    def _wanted_screen(self, window: Window) -> Screen:
        kind = self._wanted_kind(window)
        if kind not in self._screens:
            self._screens[kind] = kind(self.console)
        self._screens[kind].window = window
        return self._screens[kind]

    def _wanted_kind(self, window: Window) -> type[Screen]:
        if self.console.dialogs.story_card is not None:
            from .story.story_screen import StoryScreen  # late, as is the close-up

            return StoryScreen
        if self.console.view is ViewName.ROOM:
            from .room.room_screen import RoomScreen  # late, likewise

            return RoomScreen
        if self.console.is_close_up:
            from .close_up.close_up_screen import CloseUpScreen  # late, so that the first frame does not wait for it

            return CloseUpScreen
        return next(kind for kind in SCREENS if kind.is_wanted(self.console, window))

    def _guard(self, kiosk: Kiosk, events: Sequence[Event], seconds: float) -> list[Event]:
        """Watches for the visitor and the curator, and returns the events that a visitor is allowed."""
        if kiosk.wait(seconds):
            self._set_up(kiosk.console_for_nobody(self.console))
        allowed: list[Event] = [event for event in events if not isinstance(event, Quit | FileDropped)]
        was_showing_off = kiosk.is_showing_off
        if was_showing_off and any(isinstance(event, PointerDown | KeyDown) for event in allowed):
            self.forget_visitor()
        for event in allowed:
            if not isinstance(event, Redraw | PointerLeave):
                kiosk.notice_visitor()
            if isinstance(event, KeyUp):
                kiosk.release_key(event.key)
            elif isinstance(event, KeyDown) and kiosk.completes_chord(event.key, event.ctrl and event.shift):
                self.console.requests.make(Request.QUIT)
        if was_showing_off:  # the touch that begins a visit presses nothing
            return [event for event in allowed if isinstance(event, Redraw)]
        return allowed
