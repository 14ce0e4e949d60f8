"""`mark1.figures.diagram`: the machine is read back from the figure."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg

from mark1 import Machine, Mark1Error, figures


def named(figure, name):
    return figure.findobj(lambda artist: artist.get_gid() == name)


def words(figure):
    return [text.get_text() for text in figure.axes[0].texts]


def test_the_wires_are_the_plugboards_own_even_after_an_edit():
    machine = Machine("tiny")
    machine.plugboard.move(3, 399)
    figure = figures.diagram(machine)
    cells = named(figure, "retina")[0].get_paths()
    assert cells[0].vertices[0, 1] > cells[399].vertices[0, 1]  # the first row is at the top
    units = {named(figure, f"A{unit}")[0].center: unit for unit in range(8)}
    drawn = Counter(
        (next(number for number, cell in enumerate(cells) if cell.contains_point(start)), units[tuple(end)], sign)
        for sign, wires in zip((1, -1), named(figure, "wires"))
        for start, end in wires.get_segments()
    )
    assert drawn == Counter(map(tuple, machine.plugboard.table().tolist()))


def test_the_weights_are_the_wipers_and_a_trial_lights_its_units():
    machine = Machine("tiny")
    trial = machine.step()
    machine.train()
    figure = figures.diagram(machine, trial)
    wipers = machine.memory.positions[0, :8]
    numbers = [int(word.replace("−", "-")) for word in words(figure) if word.lstrip("+−").isdigit()]
    assert numbers == wipers.tolist()
    widths = [named(figure, f"R0-A{unit}")[0].get_linewidth() for unit in range(8)]
    assert np.corrcoef(widths, abs(wipers))[0, 1] > 0.999
    assert [named(figure, f"A{unit}")[0].get_facecolor()[2] < 1 for unit in range(8)] == trial.a_units.tolist()
    assert ((named(figure, "retina")[0].get_facecolor()[:, 2] < 0.6) == trial.s_units).all()


@pytest.mark.parametrize("layout", ["source-sets", "rival-sets", "halves", "full"])
def test_a_line_is_drawn_only_where_a_potentiometer_is_mounted(layout):
    machine = Machine("letters", settings={"response.layout": layout, "association.units": 16})
    figure = figures.diagram(machine)
    drawn = {line.get_gid() for line in figure.axes[0].lines}
    assert drawn == {f"R{r_unit}-A{a_unit}" for r_unit, a_unit in np.argwhere(machine.memory.fitted[:10])}


def test_a_huge_machine_is_a_sample_whose_words_do_not_collide():
    pictures = np.random.default_rng(0).random((30, 20, 20))
    machine = Machine("digits-large", data=(pictures, [f"a long name ${number}$" for number in range(30)]))
    figure = figures.diagram(machine)
    assert {"131,072 A-units", "30 R-units", "the strongest wins\n10 shown"} <= set(words(figure))
    FigureCanvasAgg(figure).draw()
    boxes = [text.get_window_extent() for text in figure.axes[0].texts]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all(box.x0 >= 0 and box.x1 <= figure.bbox.x1 for box in boxes)


def test_adalines_meter_has_its_levels():
    assert {"+60: T\n0: G\n−60: F", "17 weights", "bias"} <= set(words(figures.diagram(Machine("adaline"))))


def test_a_machine_with_no_class_yet_is_saved():
    figure = figures.diagram(Machine("drawings"))
    figure.savefig("a.pdf")
    assert "0 R-units" in words(figure)


def test_bad_input_is_explained():
    with pytest.raises(Mark1Error, match="Machine"):
        figures.diagram("tiny")
    with pytest.raises(Mark1Error, match="this machine"):
        figures.diagram(Machine("tiny"), Machine("demo").step())
