"""Turns pygame's events into work at the console."""

import pygame

from ..console import keeping
from ..console.controls import operate, press
from ..console.dialogs import Entry
from .kit.canvas import Point
from .kit.part import Spot
from .view import View

TOOLTIP_SECONDS = 0.6
NAMED_KEYS = {
    pygame.K_SPACE: "Space",
    pygame.K_RETURN: "Return",
    pygame.K_KP_ENTER: "Return",
    pygame.K_ESCAPE: "Escape",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_TAB: "Tab",
    pygame.K_DELETE: "Delete",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)},
}
REPEATING = {"Left", "Right", "Shift+Right", "Up", "Down", "Backspace", "=", "-", "A", "Shift+A", ".", ","}


def key_name(event: pygame.Event) -> str:
    """The name of a key as the table of controls writes it."""
    typed = getattr(event, "unicode", "")
    if typed in ("?", "=", "-", "+") or typed.isdigit():  # wherever this keyboard has them
        return typed.replace("+", "=")
    name = NAMED_KEYS.get(event.key) or (chr(event.key).upper() if 32 < event.key < 127 else "")
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"Ctrl+{name}"
    return f"Shift+{name}" if event.mod & pygame.KMOD_SHIFT and name not in ("Space", "Return", "Backspace") else name


class Hands:
    def __init__(self, view: View) -> None:
        self.view, self.console = view, view.console
        self.density = 1.0  # pixels to one of the mouse's units, on a high-density screen
        self.pointer: Point | None = None
        self.resting = 0.0  # seconds since the pointer moved
        self._grip: tuple[Spot, bool, object] | None = None
        self._held_keys: set[int] = set()
        self._opening_key: int | None = None

    @property
    def tooltip(self) -> Point | None:
        return self.pointer if self.resting > TOOLTIP_SECONDS and not self._grip else None

    def wait(self, seconds: float) -> None:
        before = self.tooltip
        self.resting += seconds
        self.console.version += self.tooltip != before

    def handle(self, event: pygame.Event) -> None:
        console = self.console
        if event.type == pygame.QUIT:
            operate(console, "quit")
        elif event.type == pygame.KEYDOWN:
            self._key(event)
        elif event.type == pygame.KEYUP:
            self._held_keys.discard(event.key)
        elif event.type == pygame.TEXTINPUT and isinstance(console.dialog, Entry) and self._opening_key is None:
            console.dialog.type(event.text)
            console.version += 1
        elif event.type == pygame.DROPFILE:
            operate(console, "load", event.file, act=keeping.drop)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION, pygame.MOUSEWHEEL):
            self._mouse(event)
        elif event.type in (pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.resting, console.version = -1e9, console.version + 1
        if event.type == pygame.KEYUP and event.key == self._opening_key:
            self._opening_key = None
        console.dragging = bool(self._grip and self._grip[0].drag)

    def _key(self, event: pygame.Event) -> None:
        name, repeated = key_name(event), event.key in self._held_keys
        self._held_keys.add(event.key)
        self.resting = -1e9
        if repeated and name not in REPEATING:
            return
        had_dialog = self.console.dialog is not None
        press(self.console, name)
        # The letter that opens a text entry also arrives as text, and must not be typed into it.
        self._opening_key = event.key if self.console.dialog and not had_dialog else None

    def _mouse(self, event: pygame.Event) -> None:
        console, before = self.console, self.pointer
        console.version += self.tooltip is not None
        self.resting = 0.0 if event.type == pygame.MOUSEMOTION else -1e9
        if event.type != pygame.MOUSEWHEEL:
            self.pointer = event.pos[0] * self.density / self.view.scale, event.pos[1] * self.density / self.view.scale
        if (place := self.pointer) is None:
            return
        if self._grip and self._grip[2] != self._machine():  # what was in the hand is gone
            self._grip = None
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            console.touring, right = False, event.button == pygame.BUTTON_RIGHT
            if spot := self.view.spot_at(place):
                spot.press(place, right)
                console.version += 1
                self._grip = spot, right, self._machine()
        elif event.type == pygame.MOUSEWHEEL and event.y and (spot := self.view.spot_at(place)) and spot.wheel:
            spot.wheel(place, 1 if event.y > 0 else -1)
        elif self._grip and event.type == pygame.MOUSEMOTION and self._grip[0].drag:
            self._grip[0].drag(before or place, place, self._grip[1])
            console.version += 1
        elif self._grip and event.type == pygame.MOUSEBUTTONUP:
            spot, self._grip = self._grip[0], None
            if spot.release:
                spot.release(place)
            console.version += 1

    def _machine(self) -> object:
        return self.console.wiring_version, self.console.trainer.hardware.memory.fitted.shape
