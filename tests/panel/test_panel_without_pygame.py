"""The panel on a second host, which has only the canvas interface and the input events."""

import subprocess
import sys

import numpy as np
import pytest
from rigs import Host

from mark1.lessons.script import Lesson, Step
from mark1.lessons.session import Session
from mark1.panel.kit.colours import PHOSPHOR
from mark1.panel.kit.events import PointerDown, PointerMove, PointerUp, Redraw, TextTyped, Wheel


def test_the_machine_is_drawn_and_its_keys_work():
    host = Host("demo")
    assert "PERCEPTRON" in host.canvas.words
    assert {400, 512} <= {len(sprites) for sprites, _ in host.canvas.given("sprites")}  # the cells and the dials
    host.click_on("TRIAL")
    assert host.console.trainer.hardware.trials == 1 and "0000001" in host.canvas.words
    host.press("Left")
    assert host.console.trainer.hardware.trials == 0
    x, y = host.canvas.place_of("KILL")
    host.send(PointerMove((x, y + 40)), Wheel(1))
    assert host.console.trainer.hardware.retina.dead.sum() == 40


def test_cells_and_jacks_are_evenly_spaced():
    grids = [corners for _, corners in Host("demo").canvas.given("sprites") if len(corners) == 400]
    assert len(grids) == 2
    for corners in grids:
        assert len(set(np.diff(np.unique(np.array(corners)[:, 0])))) == 1


def test_a_drawing_is_taught_as_a_class_with_a_typed_name():
    host = Host("drawings")
    host.click_on("NEW CLASS")
    host.send(TextTyped("stroke"))
    host.press("Return")
    x, y = host.canvas.place_of("DRAW HERE")
    host.send(PointerDown((x, y - 80)), PointerMove((x, y + 80)), PointerUp((x, y + 80)))
    ink = [pixels for pixels, _ in host.canvas.given("picture") if pixels.shape[2] == 4][-1][:, :, 3]
    assert ink[100, 100] == 255 and not ink[:, :80].any()
    host.press("1", typed="1")
    assert host.console.trainer.classes == ["stroke"] and len(host.console.slides) == 1


def test_the_plane_draws_a_line_between_the_points_that_were_clicked():
    host = Host("tiny")
    host.click_on("PLANE")
    host.click_on("CLEAR")
    x, y = np.multiply(host.panel.screen.part("scope").screen.center, 1.5).tolist()
    blue, orange = (x - 150, y), (x + 150, y - 60)
    host.click(blue)
    host.click(orange, right_button=True)
    for _ in range(8):
        host.click_on("STEP")
    start, end = [points for points, colour in host.canvas.given("line") if colour == PHOSPHOR][-1]
    sides = [np.linalg.det([end - start, point - start]) for point in (blue, orange)]
    assert sides[0] * sides[1] < 0 and "Settled" in host.canvas.words


def test_a_lesson_is_read_and_passed():
    host = Host("tiny")
    steps = [Step(say="Make one trial.", offer=["trial"], check=["trials >= 1"]), Step(say="Well done.")]
    Session(host.console, Lesson(name="l", title="L", steps=steps))
    host.send(Redraw())
    host.click_on("NEXT")
    assert "Make one trial." in host.canvas.words and "Well done." not in host.canvas.words
    host.click_on("TRIAL")
    host.click_on("NEXT")
    assert "Well done." in host.canvas.words


@pytest.mark.slow
def test_all_that_passes_when_pygame_cannot_be_imported():
    script = "import sys, pytest; sys.modules['pygame'] = None; sys.exit(pytest.main(sys.argv[1:]))"
    arguments = [__file__, "-n", "0", "-p", "no:cacheprovider", "-k", "not cannot_be_imported"]
    run = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
