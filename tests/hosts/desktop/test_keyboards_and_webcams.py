"""Keyboards of other countries, and cameras that fail."""

import os

import pygame
import pytest
from test_panel import Rig

from mark1.console.host_requests import Switch
from mark1.console.operating import operate
from mark1.hosts.desktop import window
from mark1.hosts.desktop.pygame_events import translate
from mark1.panel.kit.input import key_name


@pytest.mark.parametrize(
    ("key", "place", "typed", "mod", "name"),
    [
        ("я", pygame.KSCAN_Z, "я", 0, "Z"),  # Russian
        ("ы", pygame.KSCAN_S, "", pygame.KMOD_CTRL, "Ctrl+S"),
        ("ю", pygame.KSCAN_PERIOD, "Ю", pygame.KMOD_SHIFT, ">"),
        (";", pygame.KSCAN_Q, ";", 0, "Q"),  # Greek
        ("z", pygame.KSCAN_Y, "z", 0, "Z"),  # German
        ("9", pygame.KSCAN_9, "]", pygame.KMOD_RALT, "]"),
        ("7", pygame.KSCAN_7, "{", pygame.KMOD_RALT, "{"),
        (";", pygame.KSCAN_COMMA, ".", pygame.KMOD_SHIFT, "."),  # French
        (",", pygame.KSCAN_COMMA, ";", pygame.KMOD_SHIFT, ";"),  # Spanish
    ],
)
def test_keys_do_what_the_help_says(key, place, typed, mod, name):
    event = pygame.Event(pygame.KEYDOWN, key=ord(key), scancode=place, unicode=typed, mod=mod)
    assert key_name(translate(event)) == name


@pytest.mark.parametrize("failure", [MemoryError, ZeroDivisionError, Exception])
def test_a_broken_camera_is_passed_over_and_an_unplugged_one_is_reported(failure, monkeypatch):
    broken = {"first"}

    class Camera:
        def __init__(self, name, size):
            self.name = name
            self.start = self.stop = self.query_image = lambda: True

        def get_image(self):
            if self.name in broken:
                raise failure
            return pygame.Surface((64, 48))

    monkeypatch.setattr(pygame.camera, "init", lambda: None)
    monkeypatch.setattr(pygame.camera, "list_cameras", lambda: ["first", "second", "third"])
    monkeypatch.setattr(pygame.camera, "Camera", Camera)
    rig = Rig("tiny")
    for control, name in (("webcam", "second"), ("camera", "third")):
        operate(rig.console, control)
        rig.send(pygame.NOEVENT)
        assert rig.desktop.devices.open[Switch.WEBCAM].device.name == name
    broken.add("third")
    rig.send(pygame.NOEVENT)
    assert "camera stopped" in rig.console.messages.text and Switch.WEBCAM not in rig.console.switches


def test_windows_is_told_of_dpi_awareness_before_the_display_starts(monkeypatch):
    seen = []
    start = pygame.display.init
    monkeypatch.delenv("SDL_WINDOWS_DPI_AWARENESS", raising=False)
    monkeypatch.setattr(pygame.display, "init", lambda: seen.append(os.environ["SDL_WINDOWS_DPI_AWARENESS"]) or start())
    window._new_window((640, 360), fullscreen=False).destroy()
    assert seen[0] == "permonitorv2"
