"""What a notebook uses: pictures of results, training that can be watched, many answers at once, and the example."""

from xml.etree import ElementTree

import nbclient
import nbformat
import numpy as np
import pytest
from helpers import ROOT, assert_same_state, drawing

from mark1 import Machine, Mark1Error

ODD_NAMES = ["<b>ring", "cross & $x$"]


@pytest.fixture
def machine():
    pictures = [drawing(shape, nudge=nudge) for shape in ("ring", "cross") for nudge in range(6)]
    machine = Machine(data=(pictures, [name for name in ODD_NAMES for _ in range(6)]))
    machine.train()
    return machine


def test_the_example_runs_and_shows_its_pictures(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    notebook = nbformat.read(ROOT / "examples" / "tour.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, kernel_name="python3").execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    kinds = [kind for output in outputs for kind in output.get("data", {})]
    assert kinds.count("image/svg+xml") == 2 and kinds.count("image/png") == 3
    assert outputs[0]["data"]["text/plain"].startswith("Stopped after 5 passes")
    assert not [output for output in outputs if output.get("name") == "stderr"]


def test_a_trial_and_an_evaluation_draw_themselves_with_names_as_text(machine):
    for result in (machine.look(drawing("ring")), machine.evaluate()):
        assert ODD_NAMES[0] in "".join(ElementTree.fromstring(result._repr_svg_()).itertext())


def test_watching_changes_nothing_and_prints_a_line_for_each_pass(capsys):
    watched, unwatched = Machine("letters"), Machine("letters")
    passes = watched.train(live=True)["epochs"]
    unwatched.train()
    assert_same_state(watched.trainer.hardware, unwatched.trainer.hardware)
    assert len(capsys.readouterr().out.splitlines()) == passes


def test_many_pictures_get_the_answers_that_each_gets_alone(machine):
    machine.adjust({"retina.noise": 0.8})
    pictures = [drawing(shape, nudge=nudge) for shape in ("ring", "ell", "cross") for nudge in range(8)]
    expected = [machine.classify(picture) for picture in pictures]
    stack = np.stack(pictures)
    pictures[0].save("first.png")
    assert set(expected) == set(ODD_NAMES)
    for many in (["first.png", *pictures[1:]], iter(pictures), stack, stack.reshape(len(stack), -1)):
        assert machine.classify_many(many) == expected
    assert machine.classify_many([]) == []


def test_one_picture_is_not_taken_for_many_nor_many_for_one(machine):
    for one in ("ring.png", drawing(), np.array(drawing()), np.array(drawing().convert("RGB"))):
        with pytest.raises(Mark1Error, match="classify"):
            machine.classify_many(one)
    with pytest.raises(Mark1Error, match="classify_many"):
        machine.classify([drawing(), drawing()])
    with pytest.raises(Mark1Error, match=r"missing\.png"):
        machine.classify_many([drawing(), "missing.png"])
