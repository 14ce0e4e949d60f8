"""Keyboards of other countries, cameras, the sound, and the keys that photograph and film."""

import os
from pathlib import Path

import pygame
import pytest
from helpers import drawing
from PIL import Image
from rigs import Rig

from mark1.console.actions import run
from mark1.console.host_requests import Switch
from mark1.console.messages import Kind
from mark1.console.operating import operate
from mark1.hosts.desktop import window
from mark1.hosts.desktop.pygame_events import translate
from mark1.panel.kit.events import PointerMove
from mark1.panel.kit.key_names import key_name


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


def test_a_stand_in_webcam_is_seen_and_missing_devices_are_reported(monkeypatch):
    class Camera:
        def __init__(self, *_):
            self.start = self.stop = self.query_image = lambda: True

        def get_image(self):
            frame = Image.new("RGB", (640, 480), "white")
            frame.paste(drawing("ring", 300), (170, 90))
            return pygame.image.frombytes(frame.tobytes(), frame.size, "RGB")

    rig, devices = Rig("demo"), []
    run.run_for(rig.console, 999)
    monkeypatch.setattr(pygame.camera, "init", lambda: None)
    monkeypatch.setattr(pygame.camera, "list_cameras", lambda: devices)
    monkeypatch.setattr(pygame.camera, "Camera", Camera)
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    for name, words in ((Switch.WEBCAM, "No camera"), (Switch.SOUND, "No audio")):
        operate(rig.console, name)
        rig.send(pygame.NOEVENT)
        assert words in rig.console.messages.text and name not in rig.console.switches
    devices.append("stand-in")
    operate(rig.console, "webcam")
    rig.send(pygame.NOEVENT)
    assert rig.console.monitor.shown.response == "circle" and rig.console.monitor.picture is not None


@pytest.mark.parametrize("colour", [False, True])
def test_the_webcam_gives_colours_only_to_a_machine_with_filters(colour, monkeypatch):
    class Camera:
        def __init__(self, *_):
            self.start = self.stop = self.query_image = lambda: True

        def get_image(self):
            frame = pygame.Surface((64, 48))
            frame.fill((210, 0, 30))
            return frame

    monkeypatch.setattr(pygame.camera, "init", lambda: None)
    monkeypatch.setattr(pygame.camera, "list_cameras", lambda: ["stand-in"])
    monkeypatch.setattr(pygame.camera, "Camera", Camera)
    rig = Rig("tiny", {"camera.colour": colour})
    operate(rig.console, "webcam")
    rig.send(pygame.NOEVENT)
    monitor = rig.console.monitor
    assert monitor.picture[0, 0].tolist() == ([210, 0, 30] if colour else 66)
    assert monitor.shown.light.any() == colour


def test_motors_hum_only_while_they_run():
    rig = Rig("tiny")
    operate(rig.console, "sound")
    rig.send(pygame.NOEVENT)
    hum = rig.desktop.devices.open[Switch.SOUND].whirr
    assert not hum.get_num_channels()
    operate(rig.console, "trial")
    for _ in range(3):
        rig.desktop.frame(rig.surface, [], 0.1)
    assert hum.get_num_channels()
    rig.desktop.devices.close()


def test_the_photo_and_film_keys_save_what_is_on_the_panel():
    rig = Rig("tiny", size=(640, 360))
    for key in (pygame.K_F2, pygame.K_F3, pygame.K_RIGHT, pygame.K_F3):
        rig.send(pygame.KEYDOWN, key=key, mod=0, unicode="")
        rig.send(pygame.KEYUP, key=key)
        rig.desktop.frame(rig.surface, [], 0.1)
    [photo], [film] = Path("runs/panel").glob("*.png"), Path("runs/panel").glob("*.gif")
    with Image.open(photo) as picture, Image.open(film) as frames:
        assert picture.size == frames.size == (640, 360) and frames.n_frames > 1
    assert rig.console.messages.kind is Kind.SAVED and film.name in rig.console.messages.text


def test_a_dense_screen_scales_both_coordinates_of_the_pointer():
    assert translate(pygame.Event(pygame.MOUSEMOTION, pos=(30, 50)), density=2) == PointerMove((60, 100))
