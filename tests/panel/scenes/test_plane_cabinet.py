"""The plane's cabinet."""

import numpy as np
import pytest
from helpers import console_for
from PIL import Image
from rigs import Host

from mark1.console.operating import operate
from mark1.panel.kit.events import PointerDown, PointerMove, PointerUp
from mark1.panel.scenes.plane_cabinet import enlarge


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
