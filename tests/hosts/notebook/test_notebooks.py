"""What a notebook uses: pictures of results, training that can be watched, and the example."""

from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from helpers import ROOT, assert_same_state, drawing
from IPython.core.formatters import DisplayFormatter

from mark1 import Machine
from mark1.hosts.notebook import display

ODD_NAMES = ["<b>ring", "cross & $x$"]


@pytest.fixture
def machine():
    pictures = [drawing(shape, nudge=nudge) for shape in ("ring", "cross") for nudge in range(6)]
    machine = Machine(data=(pictures, [name for name in ODD_NAMES for _ in range(6)]))
    machine.train()
    return machine


@pytest.mark.slow
def test_the_example_runs_and_shows_its_pictures(monkeypatch):
    import nbclient
    import nbformat

    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    notebook = nbformat.read(ROOT / "examples" / "tour.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, kernel_name="python3").execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    kinds = [kind for output in outputs for kind in output.get("data", {})]
    assert kinds.count("image/svg+xml") == 2 and kinds.count("image/png") == 4
    assert outputs[0]["data"]["text/plain"].startswith("Stopped after 5 passes")
    assert not [output for output in outputs if output.get("name") == "stderr"]


def test_a_trial_and_an_evaluation_are_drawn_with_names_as_text(machine, monkeypatch):
    formatter = DisplayFormatter()
    monkeypatch.setattr("IPython.get_ipython", lambda: SimpleNamespace(display_formatter=formatter))
    display.register()
    for result in (machine.look(drawing("ring")), machine.evaluate()):
        pictures, _ = formatter.format(result)
        assert ODD_NAMES[0] in "".join(ElementTree.fromstring(pictures["image/svg+xml"]).itertext())


def test_watching_changes_nothing_and_prints_a_line_for_each_pass(capsys):
    watched, unwatched = Machine("letters"), Machine("letters")
    passes = watched.train(live=True)["epochs"]
    unwatched.train()
    assert_same_state(watched.trainer.hardware, unwatched.trainer.hardware)
    assert len(capsys.readouterr().out.splitlines()) == passes
