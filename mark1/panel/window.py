"""The window and its loop, and the same panel without a display."""

import os
import time
from pathlib import Path

import pygame

from ..console import keeping, running
from ..console.console import Console
from ..console.controls import attempt, tick
from ..errors import Mark1Error
from ..lessons.session import choose_lesson
from .devices import Devices
from .film import FRAME_SECONDS, Film, photograph
from .hands import Hands
from .layout import HEIGHT, WIDTH
from .view import View

SMALLEST = (640, 360)
IDLE_SECONDS = 0.03  # between looks at the event queue; SDL's own wait polls every millisecond
FILM_FRAMES = 60


class Panel:
    """One turn of the loop, apart from the window, so that tests and the benchmark can drive it."""

    def __init__(self, console: Console) -> None:
        self.console, self.view, self.devices = console, View(console), Devices(console)
        self.hands = Hands(self.view)

    @property
    def busy(self) -> bool:
        console = self.console
        return bool(self.view.stale or console.errand or console.under_way or console.switches & {"webcam", "film"})

    def frame(self, surface: pygame.Surface, events: list[pygame.Event], seconds: float) -> bool:
        """Returns whether anything was drawn."""
        if self.view.parts:  # the first frame comes before any slow errand
            tick(self.console, seconds)
        for event in events:
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL) and self.view.stale:
                self.view.draw(surface, 0)  # a click must land on the panel as it now is
            self.hands.handle(event)
        if "lessons" in self.console.switches:
            self.console.switches.discard("lessons")
            attempt(self.console, lambda: choose_lesson(self.console))
        self.hands.wait(seconds)
        drawn = self.view.stale
        if drawn:
            self.view.draw(surface, min(seconds, 0.05), self.hands.tooltip, self.console.running and not events)
        self.devices.follow(surface, seconds)
        return drawn


def open_window(console: Console, size: tuple[int, int] | None) -> None:
    window = _window(size)
    panel, clock, fullscreen = Panel(console), pygame.time.Clock(), False
    pygame.key.set_repeat(350, 60)
    try:
        while "quit" not in console.switches:
            if not panel.busy:
                time.sleep(IDLE_SECONDS)
            events = pygame.event.get()
            if fullscreen != ("fullscreen" in console.switches):
                fullscreen = not fullscreen
                window.set_fullscreen(desktop=True) if fullscreen else window.set_windowed()
            surface = window.get_surface()
            panel.hands.density = surface.width / window.size[0]
            if panel.frame(surface, events, clock.tick(60) / 1000):
                window.flip()
    finally:
        panel.devices.close()
        pygame.display.quit()
        if console.unsaved and "quit" not in console.switches:  # Ctrl-C in the terminal
            keeping.save(console)


def _window(size: tuple[int, int] | None) -> pygame.Window:
    advice = "Use 'mark1 train', or 'mark1 panel --screenshot panel.png', which need none."
    try:
        pygame.display.init()
    except pygame.error as error:
        raise Mark1Error(f"There is no display to open the panel on ({error}). {advice}") from None
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise Mark1Error(f"There is no display to open the panel on. {advice}")
    if size is None:
        wide, high = pygame.display.get_desktop_sizes()[0]
        scale = min(1.5, 0.95 * wide / WIDTH, 0.88 * high / HEIGHT)
        size = round(WIDTH * scale), round(HEIGHT * scale)
    window = pygame.Window("Mark I Perceptron", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = SMALLEST
    return window


def take_pictures(
    console: Console, size: tuple[int, int], trials: int, screenshot: Path | None, gif: Path | None
) -> None:
    """Makes `trials` trials with no window, filming them evenly, and photographs the end."""
    surface, view, film = pygame.Surface(size), View(console), Film(size)
    frames = min(FILM_FRAMES, trials) if gif else 1
    for frame in range(frames if trials else 0):
        if not console.finished:
            running.run_for(console, trials * (frame + 1) // frames - trials * frame // frames)
            view.draw(surface, 3 * FRAME_SECONDS)
            film.add(surface)
    view.draw(surface)
    if gif:
        film.add(surface)
        film.save(gif)
    if screenshot:
        photograph(surface, screenshot)
