import numpy as np
import pytest
from helpers import console_for, drawing

from mark1.console.actions import files, show, teach
from mark1.console.operating import operate, tick


@pytest.fixture
def taught():
    """Makes a console that has been taught one drawing of each class named."""

    def make(*names):
        console = console_for("drawings")
        for number, name in enumerate(names):
            teach.add_class(console, name)
            show.show_picture(console, np.asarray(drawing(("ring", "cross", "ell")[number])))
            operate(console, "teach", number)
        return console

    return make


@pytest.fixture
def drop():
    def on_the_window(console, path):
        operate(console, "load", str(path), act=files.drop)
        tick(console, 0)

    return on_the_window
