"""A machine with colour filters, on the panel."""

from itertools import pairwise

import numpy as np
import pytest
from coloured import BLUE, COLOUR, GREEN, PRIMARIES, RED, thing, things
from PIL import Image
from rigs import Host

from mark1.console import navigation
from mark1.console.actions import files, run, show
from mark1.console.hints import hint
from mark1.console.hues import PAINTS, letter_of, painted_slide
from mark1.console.live_camera import LiveCamera
from mark1.console.offers import offered
from mark1.console.operating import operate
from mark1.console.views import ViewName
from mark1.i18n import catalogues

TURNS = np.linspace(0, 2 * np.pi, 20)
RING = (0.5 + 0.3 * np.column_stack([np.cos(TURNS), np.sin(TURNS)])).tolist()


@pytest.fixture
def host():
    pictures, labels = things({name: kind | {"shape": "ring", "pen": 3} for name, kind in PRIMARIES.items()})
    np.savez("rings.npz", images=pictures, labels=labels)
    host = Host("images", changes=COLOUR | {"data.path": "rings.npz"})
    run.run_for(host.console, 999)
    host.console.messages.clear()
    host.send()
    return host


def test_the_eye_names_its_filters(host):
    assert all(host.canvas.place_of(letter) for letter in "ROYGCBVM")
    assert "the real machine lacked: R red, O orange" in hint(host.console)


@pytest.mark.parametrize("code", ["en", "pl", "ru"])
def test_each_filter_has_a_letter_of_its_own(code):
    catalogues.choose(code)
    assert len({letter_of(paint) for paint in PAINTS}) == len(PAINTS)


def test_the_pen_changes_the_drawing_and_so_the_answer(host):
    for start, end in pairwise(RING):
        show.stroke(host.console, start, end)
    answers = {}
    for _ in PAINTS:
        answers[host.console.monitor.ink.name] = host.console.monitor.shown.response
        host.press("F7")
    assert [answers[name] for name in PRIMARIES] == list(PRIMARIES)
    assert host.console.monitor.picture.ndim == 2  # the last ink has no colour


def test_a_grey_machine_has_no_coloured_pen():
    console = Host("tiny").console
    show.stroke(console, *RING[:2])
    assert not offered(console, "pen") and console.monitor.picture.ndim == 2


def test_a_visitor_chooses_a_pen_and_teaches_its_colour(host):
    navigation.open_view(host.console, ViewName.SIMPLE)
    host.send()
    visit = host.panel.visit
    visit.notice_touch()
    visit.put_pen_down(RING[0])
    for place in RING:
        visit.move_pen(place)
    visit.pad.lift_pen()
    host.send()
    assert visit.seen.response == "red"
    host.click_on("Pen: red")
    host.click_on("Pen: orange")
    visit.teach_new_class()
    visit.learning.finish()
    answers = {}
    for _ in range(len(PAINTS) + 1):
        visit.change_ink()
        answers[host.console.monitor.ink.name] = visit.seen.response
    assert [answers[name] for name in ("yellow", *PRIMARIES)] == ["thing 1", *PRIMARIES]


def test_a_dropped_picture_and_a_webcam_are_seen_in_colour(host):
    console = host.console
    for name, colour in (("red", RED), ("green", GREEN), ("blue", BLUE)):
        picture = thing(colour, (215, 215, 215), "ring", side=360, pen=8)
        picture = (picture + np.random.default_rng(0).normal(0, 3, picture.shape)).astype(np.uint8)
        Image.fromarray(picture).save("ring.jpg")
        operate(console, "load", "ring.jpg", act=files.drop)
        host.send()
        assert console.monitor.shown.response == name and console.monitor.picture.shape == picture.shape
        for for_an_operator in (True, False):
            console.clear_monitor()
            LiveCamera(console, for_an_operator).show(picture)
            assert console.monitor.shown.response == name


def test_a_slide_is_painted_in_the_hue_that_was_seen(host):
    painted = painted_slide(host.console.trainer.light(thing(BLUE)))
    assert np.abs(painted[10, 10].astype(int) - PAINTS[5].colour).max() <= 2 and painted[0, 0].max() < 70


SIDES = {
    "left": {"colour": (0, 0, 0), "size": 0.2, "place": (0.25, 0.5)},
    "right": {"colour": (0, 0, 0), "size": 0.2, "place": (0.75, 0.5)},
}


@pytest.mark.parametrize("kinds", [PRIMARIES, SIDES])
def test_a_small_dropped_set_gets_the_camera_that_it_needs(kinds):
    sizes = np.linspace(0.15, 0.3, 12)
    pictures = [thing(**kind | {"size": size}) for size in sizes for kind in kinds.values()]
    np.savez("set.npz", images=pictures, labels=list(kinds) * len(sizes))
    host = Host("tiny")
    operate(host.console, "load", "set.npz", act=files.drop)
    host.send()
    run.run_for(host.console, 999)
    assert host.console.sees_colour == (kinds is PRIMARIES)
    for name, kind in kinds.items():
        show.show_picture(host.console, thing(**kind | {"size": 0.22}))
        assert host.console.monitor.shown.response == name
