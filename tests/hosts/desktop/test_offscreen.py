"""Pictures and films from the command line."""

from pathlib import Path

import pygame
import pytest
from PIL import Image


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
