"""Pictures and films from the command line."""

from pathlib import Path

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageSequence

from mark1 import Machine
from mark1.config.experiment import load_settings
from mark1.console import dial_readings, navigation
from mark1.console.console import Console
from mark1.console.views import ViewName
from mark1.hosts.desktop import offscreen
from mark1.panel.cabinets import meter_cabinet
from mark1.training.trainer import Trainer


def test_pictures_and_films_need_no_display(cli, monkeypatch):
    assert (
        cli("panel", "tiny", "--trials", 3, "--size", "640x360", "--screenshot", "a.png", "--record", "a.gif").status
        == 0
    )
    with Image.open("a.png") as picture, Image.open("a.gif") as film:
        assert picture.size == film.size == (640, 360) and film.n_frames >= 3
    assert cli("panel", "--size", "12x9").refused("640x360")
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setattr(pygame.display, "init", lambda: None)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    assert cli().refused("no display", "mark1 train", "--screenshot")


@pytest.mark.parametrize(("option", "name"), [("--screenshot", "holiday.png"), ("--record", "holiday.gif")])
def test_nothing_is_replaced_unasked(cli, option, name):
    Path(name).write_bytes(b"mine")
    command = "panel", "tiny", "--trials", 1, "--size", "640x360", option, name
    assert cli(*command).refused("--overwrite")
    assert Path(name).read_bytes() == b"mine"
    assert cli(*command, "--overwrite").status == 0
    with Image.open(name) as picture:
        assert picture.size == (640, 360)


def test_the_simple_view_is_filmed_upright(cli):
    arguments = "panel", "--view", "simple", "--size", "360x640", "--trials", 3, "--set", "data.count=4"
    assert cli(*arguments, "--screenshot", "s.png", "--record", "s.gif").status == 0
    with Image.open("s.png") as picture, Image.open("s.gif") as film:
        assert picture.size == (360, 640) and film.n_frames >= 3


def pixels(path):
    with Image.open(path) as picture:
        return np.asarray(picture.convert("RGB"), int)


def frames_of(view, steps, seconds, monkeypatch, watch):
    """What `watch` reads from the panel as each frame is made."""
    console = Console(Trainer.new(load_settings("tiny")), "tiny")
    navigation.open_view(console, ViewName(view))
    offscreen_panel = offscreen.OffscreenPanel(console, (640, 360))
    readings = []
    monkeypatch.setattr(offscreen.Film, "add", lambda film, surface: readings.append(watch(console, surface)))
    monkeypatch.setattr(offscreen.Film, "save", lambda film, path: None)
    offscreen_panel.film(Path("a.gif"), steps, seconds, lambda *_: None)
    return np.array(readings)


@pytest.mark.parametrize("view", list(ViewName))
def test_every_view_is_filmed_for_the_time_asked_and_moves(cli, view):
    command = "panel", "tiny", "--view", view, "--size", "640x360", "--trials", 2
    assert cli(*command, "--record", "a.gif", "--seconds", 1).status == 0
    with Image.open("a.gif") as film:
        *durations, rest = (frame.info["duration"] for frame in ImageSequence.Iterator(film))
    assert len(durations) >= 5 and min(durations) == 40 and sum(durations) + rest == 24 * 40 + 2000


@pytest.mark.parametrize("view", ["machine", "plane", "word", "story"])
def test_a_film_ends_where_a_photograph_of_as_many_trials_does(cli, view):
    command = "panel", "tiny", "--view", view, "--size", "640x360", "--trials"
    cli(*command, 5, "--record", "a.gif", "--seconds", 1, "--screenshot", "filmed.png")
    cli(*command, 5, "--screenshot", "five.png")
    cli(*command, 4, "--screenshot", "four.png")
    assert (pixels("filmed.png") == pixels("five.png")).all() and (pixels("four.png") != pixels("five.png")).any()


@pytest.mark.parametrize("seconds", [2, 6])
def test_dials_glide_to_the_wipers_of_a_plain_training(monkeypatch, seconds):
    dials = frames_of("machine", 1000, seconds, monkeypatch, lambda console, _: dial_readings.wipers(console, 0).copy())
    machine = Machine("tiny")
    machine.train()
    assert len(dials) == 25 * seconds and not dials[0].any() and (dials[-1] == machine.memory.positions[0]).all()
    assert np.abs(np.diff(dials, axis=0)).max() < 0.7  # of one step


def test_needles_swing_through_several_frames(monkeypatch):
    swings = []
    monkeypatch.setattr(meter_cabinet, "_draw_round_meter", lambda *given, **_: swings.append(given[2:4]))
    frames_of("machine", 1, 1, monkeypatch, lambda *_: 0)
    lit = [swing for swing, name in swings if name == "S lit"]
    assert len(set(lit)) >= 5 and lit == sorted(lit)


def test_the_planes_line_moves_in_most_frames(monkeypatch):
    pictures = frames_of("plane", 4, 3, monkeypatch, lambda _, surface: pygame.surfarray.array3d(surface))
    has_changed = (pictures[1:] != pictures[:-1]).any(axis=(1, 2, 3))
    assert has_changed[25:60].mean() > 0.8


@given(st.integers(0, 10**6), st.integers(1, 2000))
def test_every_step_is_in_one_beat(steps, most_beats):
    beats = offscreen.steps_in_beats(steps, min(steps, most_beats))
    assert sum(beats) == steps and len(beats) == min(steps, most_beats) and all(beat >= 1 for beat in beats)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--record a.avi", ".gif or .mp4"),
        ("--record a.gif --seconds 0", "from 1 to 120"),
        ("--record a.gif --seconds nan", "from 1 to 120"),
        ("--screenshot a.png --seconds 5", "--record"),
        ("--screenshot a.png --rule adeline", "'adaline'"),
        ("--screenshot a.png --points ring", "'rings'"),
        ("--screenshot a.png --view room --rule adaline", "--view plane"),
    ],
)
def test_bad_options_are_explained(cli, options, words):
    assert cli("panel", "tiny", *options.split()).refused(words)
    assert not list(Path().glob("*a.*"))


def test_a_film_with_nothing_to_learn_says_so(cli):
    assert cli("panel", "drawings", "--record", "a.gif").refused("tray is empty")
    machine = Machine("tiny")
    machine.train()
    machine.save("done.mark1")
    assert "No trial" in cli("panel", "--load", "done.mark1", "--record", "a.gif", "--size", "640x360").err
