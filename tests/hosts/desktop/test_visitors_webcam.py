"""A visitor holds a drawing up to the desktop's webcam, which is a mock here."""

import gc
from pathlib import Path
from types import ModuleType

import numpy as np
import pygame
import pytest
from helpers import console_for

from mark1 import Machine
from mark1.console import navigation
from mark1.console.actions import run, show
from mark1.console.exhibit import IDLE_SECONDS
from mark1.console.host_requests import Switch
from mark1.console.live_camera import LiveCamera
from mark1.console.operating import operate
from mark1.console.views import ViewName
from mark1.hosts.desktop.window import Desktop
from scripts.simulations.simulated_webcam import FIGURES, LETTER_F, held_up


class Stand:
    """A desktop with a webcam, in front of which a test holds things."""

    def __init__(self, view=ViewName.SIMPLE, kiosk=False):
        console = console_for("demo", {"response.layout": "full"})
        run.run_for(console, 999)
        console.kiosk = kiosk
        navigation.open_view(console, view)
        self.desktop = Desktop(console)
        self.surface = pygame.Surface((640, 360))
        self.is_filming = False
        self.hold_up(None)

    @property
    def console(self):
        return self.desktop.panel.console

    def hold_up(self, strokes, brightness=1.0):
        self.frame = (held_up(strokes, "marker", np.random.default_rng(1)) * brightness).astype(np.uint8)

    def wait(self, frames=3, seconds=0.25):
        for _ in range(frames):
            self.desktop.frame(self.surface, [], seconds)

    def press(self, key):
        keys = [pygame.Event(kind, key=key, mod=0, unicode="") for kind in (pygame.KEYDOWN, pygame.KEYUP)]
        self.desktop.frame(self.surface, keys, 0)
        self.wait()

    # As pygame's camera

    def start(self):
        self.is_filming = True

    def stop(self):
        self.is_filming = False

    def query_image(self):
        return True

    def get_image(self):
        return pygame.surfarray.make_surface(self.frame.swapaxes(0, 1))


@pytest.fixture
def set_up(monkeypatch):
    def with_a_webcam(*arguments, **more):
        stand = Stand(*arguments, **more)
        monkeypatch.setattr(pygame.camera, "init", lambda: None)
        monkeypatch.setattr(pygame.camera, "list_cameras", lambda: ["mock"])
        monkeypatch.setattr(pygame.camera, "Camera", lambda *_: stand)
        stand.wait()
        assert not stand.is_filming
        return stand

    return with_a_webcam


def arrays_within(thing):
    """Every array that can be reached from it, but not through code, such as the screens that listen to it."""
    met = set()
    waiting = [thing]
    while waiting:
        thing = waiting.pop()
        if isinstance(thing, np.ndarray):
            yield thing
        elif id(thing) not in met and not callable(thing) and not isinstance(thing, ModuleType):
            met.add(id(thing))
            waiting += gc.get_referents(thing)


def holds_a_trace(thing, light):
    frames = {(480, 640), (240, 320), (360, 360)}
    return any(one.shape[:2] in frames or light.tobytes() in one.tobytes() for one in arrays_within(thing))


def test_it_answers_a_drawing_and_says_what_is_wrong_with_anything_else(set_up):
    stand = set_up()
    stand.press(pygame.K_w)
    assert "Hold up one bold drawing" in stand.desktop.panel.screen.spoken
    stand.hold_up(FIGURES["circle"])
    stand.wait()
    assert stand.console.monitor.shown.response == "circle"
    stand.hold_up(FIGURES["circle"], brightness=0.05)
    stand.wait(1)
    assert stand.console.monitor.shown.light.any()  # a sheet may waver
    stand.wait(5)
    assert "too dark" in stand.desktop.panel.screen.spoken and not stand.console.monitor.shown.light.any()


def test_the_picture_is_mirrored_and_what_the_machine_sees_is_not(set_up):
    stand = set_up()
    stand.hold_up(LETTER_F)
    stand.frame[:, :40] = (0, 255, 0)
    stand.press(pygame.K_w)
    assert stand.console.viewfinder.picture[0, -1].tolist() == [0, 255, 0]
    below_the_bars = stand.console.monitor.shown.light.reshape(20, 20)[13:]
    assert below_the_bars[:, :10].any() and not below_the_bars[:, 10:].any()


@pytest.mark.parametrize("how", ["its key", "clear", "another view", "a kiosk forgets", "unplugged"])
def test_the_camera_stops(how, set_up):
    stand = set_up(kiosk=True)
    stand.hold_up(FIGURES["circle"])
    stand.press(pygame.K_w)
    light = stand.console.monitor.shown.light
    assert stand.is_filming and holds_a_trace(stand.console, light)
    if how == "a kiosk forgets":
        stand.wait(1, IDLE_SECONDS)
    elif how == "unplugged":
        stand.frame = None
        stand.wait()
        assert "Check its cable" in stand.desktop.panel.screen.spoken
    else:
        stand.press({"its key": pygame.K_w, "clear": pygame.K_c, "another view": pygame.K_HOME}[how])
    assert not stand.is_filming and Switch.WEBCAM not in stand.console.switches
    assert not holds_a_trace(stand.console, light)


@pytest.mark.parametrize("as_a_new_class", [False, True])
def test_a_taught_drawing_turns_the_dials_and_is_kept_nowhere(as_a_new_class, set_up, capsys):
    stand = set_up()
    console = stand.console
    visit = stand.desktop.panel.visit
    stand.hold_up(LETTER_F)
    stand.press(pygame.K_w)
    light = console.monitor.shown.light
    if as_a_new_class:
        visit.teach_new_class()
    else:
        visit.tap_class(visit.judgement.rival)
    taught = console.trainer.classes[visit.subject]
    assert not holds_a_trace(console.trainer, light)  # even while it practises
    stand.wait(12)
    assert console.monitor.shown.response == taught
    stand.press(pygame.K_w)
    operate(console, "save")
    stand.wait()
    [saved] = Path("runs/panel").iterdir()
    assert not holds_a_trace(console, light) and not holds_a_trace(Machine.load(saved), light)
    assert console.history.checkpoints and not console.trainer.examples and capsys.readouterr() == ("", "")


def test_a_film_ends_before_the_camera_starts_and_no_other_is_made(set_up):
    stand = set_up()
    stand.press(pygame.K_F3)
    film = stand.desktop.devices.film
    frames_before = len(film.frames)
    for key in (pygame.K_w, pygame.K_F3, pygame.K_F2):
        stand.press(key)
    assert len(film.frames) == frames_before and stand.desktop.devices.film is None
    assert [path.suffix for path in Path("runs/panel").iterdir()] == [".gif"]


@pytest.mark.parametrize("kiosk", [False, True])
def test_at_the_cabinets_only_an_operator_can_put_a_frame_in_the_tray(kiosk, set_up):
    stand = set_up(ViewName.CABINETS, kiosk)
    stand.hold_up(FIGURES["circle"])
    stand.press(pygame.K_w)
    trials = stand.console.trainer.hardware.trials
    operate(stand.console, "teach", 0)
    assert stand.console.trainer.hardware.trials == trials + 1
    assert len(stand.console.trainer.examples) == (0 if kiosk else 1)


def test_the_switches_cannot_copy_a_visitors_drawing(set_up):
    stand = set_up(ViewName.CABINETS, kiosk=True)
    stand.hold_up(FIGURES["circle"])
    stand.press(pygame.K_w)
    show.flip(stand.console, 0)
    assert np.flatnonzero(stand.console.monitor.shown.light).tolist() == [0]


def test_a_sound_that_nobody_asked_for_is_missed_in_silence(set_up, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    stand = set_up()
    stand.console.switches.suggest(Switch.SOUND)
    stand.wait()
    assert Switch.SOUND not in stand.console.switches and not stand.console.messages.alarm


def test_the_rooms_fixed_camera_sees_a_thin_letter_as_it_sees_its_own_bold_ones():
    console = console_for("room")
    letter_t = [[(-0.7, -1), (0.7, -1)], [(0, -1), (0, 1)]]
    LiveCamera(console).show(held_up(letter_t, "marker", np.random.default_rng(1)))
    seen = console.monitor.shown.light > 127
    own = console.slides.light[console.trainer.classes.index("T")] > 127
    assert (seen & own).sum() > 0.5 * (seen | own).sum()
