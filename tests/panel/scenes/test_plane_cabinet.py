"""The plane's cabinet."""

import numpy as np
import pytest
from helpers import console_for
from PIL import Image
from rigs import Host

from mark1.console.operating import operate
from mark1.console.scenes.plane import PRESETS, Plane
from mark1.panel.kit.events import PointerDown, PointerMove, PointerUp
from mark1.panel.kit.geometry import Rect
from mark1.panel.scenes.bowl import Bowl
from mark1.panel.scenes.scope import enlarge


def test_the_planes_field_is_enlarged_as_pillow_would():
    field = np.random.default_rng(0).normal(size=(17, 17)).astype(np.float32)
    peer = Image.fromarray(field).resize((100, 100), Image.Resampling.BILINEAR)
    assert np.allclose(enlarge(field, 100), peer, atol=1e-5)


@pytest.mark.parametrize("preset", ["wide", "narrow", "xor", "rings", "noisy"])
def test_each_step_shows_its_line_and_its_sum(preset):
    console = console_for("tiny")
    operate(console, "plane")
    plane = console.scenes.plane
    plane.lay_out(preset)
    for _ in range(2):
        plane.step()
        old, sign, point, new = plane.update
        assert np.allclose(old + sign * point, new)
        w, b = plane.line
        corners = plane.reach * np.array([(1, 1), (1, -1), (-1, 1), (-1, -1)]) @ w + b
        assert corners.min() < 0 < corners.max()


def test_points_and_a_line_of_ones_own_are_dragged():
    host = Host("tiny")
    host.click_on("PLANE")
    host.click_on("MY LINE")
    plane = host.console.scenes.plane
    screen = host.panel.screen.part("scope").screen

    def drag(start, end):
        start, end = (host.pixel(np.multiply(p, (1, -1)) * screen.width / 2 + screen.center) for p in (start, end))
        host.send(PointerDown(start), PointerMove(end), PointerUp(end))

    drag(plane.handles[0], (0.7, -0.6))  # on the line that the points were laid out around
    drag(plane.handles[1], (-0.35, 0.8))
    assert plane.own_margin == pytest.approx(np.abs(plane.points @ (0.8, 0.6) - 0.2).min())
    drag(plane.points[0], (0.9, 0.9))
    assert np.allclose(plane.points[0], 0.9) and len(plane.points) == 24
    drag((0.9, 0.9), (0.9, 0.9))
    assert len(plane.points) == 23


def host_with(rule, size):
    host = Host("tiny", size)
    operate(host.console, "plane")
    host.console.scenes.plane.choose(rule)
    host.console.scenes.plane.lay_out("xor")
    host.send()
    return host


@pytest.mark.parametrize("preset", PRESETS)
def test_the_ball_stays_in_the_picture_and_never_sinks_through_the_bowl(preset):
    plane = Plane()
    plane.choose("adaline")
    plane.lay_out(preset)
    rect = Rect(10, 20, 300, 200)
    for _ in range(150):
        plane.step()
        bowl = Bowl(plane.model, rect)
        weights = plane.model.w[:2]
        ball = bowl.on_screen(weights, plane.loss)
        assert rect.contains(ball) and ball[1] <= bowl.on_screen(weights, plane.model.bowl(weights))[1] + 1e-6
    assert np.hypot(*(ball - bowl.on_screen(plane.model.bottom[:2], plane.least_loss))) < 8


@pytest.mark.parametrize("size", [(360, 640), (740, 360), (1024, 768), (1920, 1080)])
def test_the_follow_key_leads_through_the_diagram(size):
    host = host_with("backpropagation", size)

    def written():
        return [text for text, *_ in host.canvas.given("text")]

    for heading in ("value", "error", "share", "change"):
        assert heading not in written()
        host.click(host.pixel(next(key for key in host.panel.screen.keys if key.control == "stage").rect.center))
        assert heading in written() and heading in host.panel.screen.spoken


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rule", ["adaline", "backpropagation"])
@pytest.mark.parametrize(
    "points",
    [[], [(0, 0)], [(0, 0), (0.05, 0)], [(1, 1), (-1, -1), (0, 0)], [(0.5, 0), (0.5, 0.3), (0.5001, 0.6)]],
    ids=["none", "one", "close", "in a line", "nearly in a line"],
)
def test_awkward_points_are_drawn(rule, points):
    host = host_with(rule, (1280, 720))
    plane = host.console.scenes.plane
    plane.clear()
    for number, (x, y) in enumerate(points):
        plane.place(x, y, (-1) ** number)
    for key in ("Right", "Space"):
        host.press(key)
    assert bool(plane.steps) == (len(points) > 1) != host.console.messages.alarm
