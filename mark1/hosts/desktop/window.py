"""The window and its loop."""

import os
import time
import traceback

import pygame

from ...console.actions import files
from ...console.console import Console
from ...console.exhibit import worded
from ...console.host_requests import Request, Switch
from ...errors import Mark1Error
from ...panel.cabinets.cabinet_layout import HEIGHT, WIDTH
from ...panel.kit.events import Event
from ...panel.panel import Panel
from .devices import Devices
from .pygame_canvas import PygameCanvas
from .pygame_events import translate

SMALLEST = (360, 360)
FRAMES_PER_SECOND = 60
IDLE_SECONDS = 0.03  # between looks at the event queue; SDL's own wait polls every millisecond


class Desktop:
    """The panel with the desktop's devices. It needs no window, so tests and the benchmark can drive it."""

    def __init__(self, console: Console) -> None:
        self.panel = Panel(console)
        self.devices = Devices(console)
        self._canvas: PygameCanvas | None = None
        self._time = 0.0  # in seconds; pygame's events carry none

    @property
    def busy(self) -> bool:
        return self.panel.busy or self.devices.busy

    def frame(self, surface: pygame.Surface, events: list[pygame.Event], seconds: float, density: float = 1) -> bool:
        """Returns whether anything was drawn."""
        if self._canvas is None or self._canvas.surface is not surface:
            self._canvas = PygameCanvas(surface)
        self._time += seconds
        translated = [translate(event, density, self._time) for event in events]
        drawn = self._frame(self._canvas, [event for event in translated if event], seconds, density)
        if self.devices.console is not self.panel.console:  # a kiosk has started again
            self.devices.close()
            self.devices = Devices(self.panel.console)
        self.devices.follow(surface, seconds)
        return drawn

    def _frame(self, canvas: PygameCanvas, events: list[Event], seconds: float, density: float) -> bool:
        try:
            return self.panel.frame(canvas, events, seconds, density)
        except Exception:
            if not self.panel.kiosk:
                raise
            traceback.print_exc()  # for the curator. A fault must not leave visitors at the computer's desktop.
            self.panel.forget_visitor()
            return False


def open_window(console: Console, size: tuple[int, int] | None) -> None:
    """Shows the panel until the user quits."""
    if console.kiosk:
        # SDL would turn a request to shut down into a click on the close button, which a kiosk ignores.
        os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    window = _new_window(size, Switch.FULLSCREEN in console.switches)
    window.title = worded(console.exhibit.title) or window.title
    desktop = Desktop(console)
    clock = pygame.time.Clock()
    fullscreen = False
    pygame.key.set_repeat(350, 60)
    try:
        while Request.QUIT not in console.requests:
            if not desktop.busy:
                time.sleep(IDLE_SECONDS)
            events = pygame.event.get()
            if fullscreen != (Switch.FULLSCREEN in console.switches):
                fullscreen = not fullscreen
                if fullscreen:
                    window.set_fullscreen(desktop=True)
                else:
                    window.set_windowed()
                window.grab_keyboard = console.kiosk  # so that Alt+Tab and the like come here, where that is possible
            surface = window.get_surface()
            seconds = clock.tick(FRAMES_PER_SECOND) / 1000
            density = surface.width / window.size[0]
            if desktop.frame(surface, events, seconds, density):
                window.flip()
            console = desktop.panel.console
    finally:
        desktop.devices.close()
        pygame.display.quit()
        if Request.QUIT not in console.requests:  # Ctrl-C in the terminal
            files.save_taught_work(console)


def _new_window(size: tuple[int, int] | None, fullscreen: bool) -> pygame.Window:
    advice = "Use 'mark1 train', or 'mark1 panel --screenshot panel.png', which need none."
    # Without this, Windows draws a small window and stretches it, which blurs it on a screen scaled to 150%.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise Mark1Error(f"There is no display to open the panel on ({error}). {advice}") from None
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise Mark1Error(f"There is no display to open the panel on. {advice}")
    if fullscreen:  # a kiosk may have no window manager to enlarge it
        size = pygame.display.get_desktop_sizes()[0]
    elif size is None:
        screen_width, screen_height = pygame.display.get_desktop_sizes()[0]
        scale = min(1.5, 0.95 * screen_width / WIDTH, 0.88 * screen_height / HEIGHT)
        size = round(WIDTH * scale), round(HEIGHT * scale)
    window = pygame.Window("Mark I Perceptron", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = SMALLEST
    return window
