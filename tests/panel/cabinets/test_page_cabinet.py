"""A page that is dropped on the panel, and the webcam's camera."""

import numpy as np
import pytest
from helpers import console_for, drawing
from PIL import Image
from rigs import Rig

from mark1 import Machine
from mark1.console.actions import files, run
from mark1.console.hints import hint
from mark1.console.live_camera import LiveCamera, learned_from_things
from mark1.console.operating import operate, press
from mark1.panel.kit.colours import NEON
from scripts.simulations.simulated_paper import hand, photographed


def figure(shape, size=100, pen=6, nudge=0):
    """The cross of `demo` is a plus sign."""
    return drawing(shape, size, pen, nudge).rotate(45 if shape == "cross" else 0, fillcolor=255)


@pytest.fixture
def rig():
    sheet = Image.new("L", (400, 140), "white")
    for place, shape in enumerate(["ring", "cross", "ring"]):
        sheet.paste(figure(shape, nudge=place), (30 + 120 * place, 20))
    sheet.save("page.png")
    rig = Rig("demo")
    run.run_for(rig.console, 999)
    operate(rig.console, "load", "page.png", act=files.drop)
    rig.settle()
    return rig


def test_the_keys_go_through_the_marks(rig):
    console = rig.console
    trials = console.trainer.hardware.trials
    seen = []
    for key in ("Right", "F9", "Right", "Left"):
        press(console, key)
        seen.append((hint(console)[:11], console.monitor.shown.response))
    assert seen == [(f"Mark {n} of 3", "cross" if n == 2 else "circle") for n in (2, 3, 1, 3)]
    assert console.trainer.hardware.trials == trials


def test_a_click_chooses_a_mark_and_the_ring_follows(rig):
    def ring_across():
        sheet = rig.view.part("page").spots[-1].rect
        row = [x for x in range(int(sheet.left), int(sheet.right)) if rig.colour((x, sheet.center_y))[:3] == NEON]
        return (np.mean(row) - sheet.left) / sheet.width

    assert ring_across() < 0.33
    sheet = rig.view.part("page").spots[-1].rect
    rig.drag((sheet.right - 20, sheet.center_y))
    rig.settle()
    assert rig.console.page.number == 2 and ring_across() > 0.66


def test_why_and_teaching_work_on_the_mark_and_the_page_stays(rig):
    console = rig.console
    press(console, "Y")
    press(console, "Right")
    assert console.selection.r_unit is not None and hint(console).startswith("Mark 2 of 3")
    operate(console, "teach", 0)
    assert np.array_equal(console.trainer.examples[0].light, console.page.lights[1])
    press(console, "Right")
    assert console.page.number == 2
    for key in ("A", "Escape", "Space", "Space"):
        press(console, key)
        rig.settle()
        assert rig.view.part("page")
    press(console, "Escape")
    rig.settle()
    assert console.page is None and rig.view.part("plugboard")


def test_a_picture_of_one_figure_is_shown_whole(rig):
    drawing("ring").save("ring.png")
    operate(rig.console, "load", "ring.png", act=files.drop)
    assert rig.console.page is None and hint(rig.console) == "Showing ring.png."


@pytest.mark.parametrize("kind", ["hard shadow", "pencil on ruled", "desk edge"])
def test_webcam_frames_lose_their_paper_under_a_plain_camera(kind):
    console = console_for("demo")
    run.run_for(console, 999)
    camera = LiveCamera(console, for_an_operator=True)
    for shape, answer in (("ring", "circle"), ("cross", "cross")):
        ink = np.pad(1 - np.asarray(figure(shape, 240, 4)) / 255, 60)
        camera.show(photographed(ink, kind, np.random.default_rng(1)))
        assert console.monitor.shown.response == answer


@pytest.mark.parametrize("background", ["auto", "keep"])
def test_a_machine_that_learned_from_things_keeps_its_camera(background):
    rng = np.random.default_rng(0)
    hands = [hand(fingers, rng)[0] for fingers in (1, 5) * 8]
    machine = Machine(data=(hands, [1, 5] * 8), settings={"camera.background": background})
    assert learned_from_things(machine.trainer)
    assert not learned_from_things(Machine("demo").trainer)
