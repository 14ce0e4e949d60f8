"""Two hosts for tests to work the panel through."""

import copy
import importlib

import numpy as np
from helpers import console_for
from recording_canvas import RecordingCanvas

from mark1.panel.kit.events import KeyDown, KeyUp, PointerDown, PointerUp
from mark1.panel.kit.screen import Screen
from mark1.panel.panel import Panel


def afresh(screen):
    """The same screen, with the same visit or open bay, but with nothing kept from what it has drawn."""
    twin = copy.copy(screen)
    Screen.__init__(twin, screen.console)
    return twin


class Host:
    """A host that has only the canvas interface and the panel's own events."""

    def __init__(self, name, size=(1920, 1080), changes=None):
        self.console = console_for(name, changes)
        self.panel = Panel(self.console)
        self.canvas = RecordingCanvas(size)
        self.send()

    def send(self, *events):
        self.panel.frame(self.canvas, events, 0.1)
        self.panel.frame(self.canvas, [], 0.1)

    def pixel(self, place):
        return tuple(np.multiply(place, self.panel.screen.scale).tolist())

    def press(self, key, **modifiers):
        self.send(KeyDown(key, **modifiers), KeyUp(key))

    def click(self, place, right_button=False):
        self.send(PointerDown(place, right_button), PointerUp(place))

    def click_on(self, text):
        self.click(self.canvas.place_of(text))


class Rig:
    """The desktop host with no window: pygame's events in, and pixels out."""

    def __init__(self, name, changes=None, size=(1280, 720)):
        from mark1.hosts.desktop.window import Desktop  # late, so that a Host can be had without pygame

        self.pygame = importlib.import_module("pygame")
        self.console = console_for(name, changes)
        self.desktop = Desktop(self.console)
        self.surface = self.pygame.Surface(size)
        self.settle()

    @property
    def view(self):
        return self.desktop.panel.screen

    def send(self, kind, **fields):
        self.desktop.frame(self.surface, [self.pygame.Event(kind, **fields)], 0.016)

    def settle(self):
        for _ in range(60):
            self.desktop.frame(self.surface, [], 0.1)

    def drag(self, start, end=None, button=1):
        start, end = (np.multiply(p, self.view.scale).tolist() for p in (start, start if end is None else end))
        self.send(self.pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        if end != start:
            self.send(self.pygame.MOUSEMOTION, pos=end)
        self.send(self.pygame.MOUSEBUTTONUP, pos=end, button=button)

    def colour(self, place):
        return self.surface.get_at(np.multiply(place, self.view.scale).astype(int).tolist())
