"""The printed kit, read back as a builder would read it."""

import re
from collections import Counter
from itertools import pairwise
from xml.etree import ElementTree

import numpy as np
import pytest
from ngspice import needs_ngspice, printed_by_ngspice

from mark1 import Mark1Error
from mark1.config.experiment import load_settings
from mark1.exports.formats import FORMATS
from mark1.exports.order import Order
from mark1.training.trainer import Trainer

UNITS = {"V": 1, "kΩ": 1e3, "MΩ": 1e6}
COIL_OHMS = 2000


def trained(changes=None, experiment="tabletop"):
    trainer = Trainer.new(load_settings(experiment, changes))
    while not trainer.stop_reason:
        trainer.step()
    return trainer


def export(trainer, folder, light=None):
    notes = FORMATS["kit"].write(Order(trainer, folder, light=light)).notes
    return (folder / "kit.html").read_text("utf-8"), " ".join(notes)


@pytest.fixture(scope="module")
def machine():
    return trained()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("kit")


@pytest.fixture(scope="module")
def page(machine, folder):
    return export(machine, folder)[0]


def drawing(page, name):
    return ElementTree.fromstring(re.search(f'<svg id="{name}".*?</svg>', page, re.DOTALL)[0])


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text.replace("−", "-"))]


def as_drawn(page):
    """Each part's symbol, value and nets, from the lines alone. Lines join at their ends, and at dots."""
    svg = drawing(page, "diagram")
    wires = [[complex(*numbers(point)) for point in wire.get("points").split()] for wire in svg.iter("polyline")]
    dots = [complex(float(dot.get("cx")), float(dot.get("cy"))) for dot in svg.findall("circle[@class='dot solid']")]
    nets = []
    for wire in wires:
        stretches = list(pairwise(wire))
        joined = {dot for dot in dots for a, b in stretches if abs(dot - a) + abs(dot - b) == abs(a - b)}
        joined |= {wire[0], wire[-1]}
        nets = [net for net in nets if not net & joined] + [joined.union(*(net for net in nets if net & joined))]

    parts = {}
    for part in svg.findall("g[@class='part']"):
        symbol = part.find("use").get("href")[1:]
        turn = {"rotate(0)": 1, "rotate(90)": 1j}[part.find("use").get("transform")]
        leads = svg.findall(f"defs/g[@id='{symbol}']/line[@class='lead']")
        middle = complex(*numbers(part.get("transform")))
        ends = [middle + turn * complex(float(lead.get("x1")), float(lead.get("y1"))) for lead in leads]
        name, _, value = "".join(part.find("text").itertext()).strip().partition(" ")
        parts[name] = symbol, value, [next(n for n, net in enumerate(nets) if end in net) for end in ends]
    return parts


def elements(parts, turns, switches):
    """For each SPICE element, its two nets and its value."""
    found = {}
    for name, (symbol, marking, (low, high, *wiper)) in parts.items():
        size, _, unit = marking.partition(" ")
        value = float(size) * UNITS[unit] if unit in UNITS else COIL_OHMS
        number = int(numbers(name)[0]) - 1
        if symbol == "battery":
            found[f"V{name}"] = high, low, value
        elif symbol == "potentiometer":
            found[f"R{name}a"] = low, wiper[0], value * (1 + turns[number]) / 2 + 1e-3
            found[f"R{name}b"] = wiper[0], high, value * (1 - turns[number]) / 2 + 1e-3
        elif symbol in ("switch", "pole"):
            found[f"R{name}"] = low, high, 0.01 if symbol == "pole" or switches[number] else 1e24
        else:
            found[f"R{name}"] = low, high, value
    return found


def printed_knobs(page):
    """The pointers' turns, from −1 to 1, with the bias last."""
    pointers = drawing(page, "settings").findall(".//path[@class='pointer']")
    return np.roll([numbers(pointer.get("transform"))[0] / 150 for pointer in pointers], -1)


def printed_cards(page):
    cards = re.findall(r'<div class="card">.*?</div>', page, re.DOTALL)
    return [["solid" in square for square in re.findall("<rect[^>]*>", card)] for card in cards]


def test_the_netlist_is_the_circuit_that_is_drawn(page, folder):
    drawn = elements(as_drawn(page), printed_knobs(page), printed_cards(page)[0])
    lines = [line.split() for line in (folder / "kit.cir").read_text("utf-8").splitlines() if line[:1] in ("R", "V")]
    assert sorted(drawn) == sorted(line[0] for line in lines)
    same_net = set()
    for name, one_end, other_end, value in lines:
        same_net |= {(one_end, drawn[name][0]), (other_end, drawn[name][1])}
        assert float(value) == pytest.approx(drawn[name][2], abs=0.01)
    assert len(same_net) == len(dict(same_net)) == len({net for _, net in same_net})


@needs_ngspice
def test_ngspice_gives_every_printed_reading_from_the_drawing_alone(page, tmp_path):
    parts = as_drawn(page)
    ground, bus = parts["M1"][2]
    readings = [numbers(cell)[0] for cell in re.findall('class="reading">(.*?)<', page)]
    cards = printed_cards(page)
    assert len(readings) == len(cards) == 16
    for switches, reading in zip(cards, readings):
        circuit = elements(parts, printed_knobs(page), switches)
        lines = [f"{name} n{one} n{other} {value}" for name, (one, other, value) in circuit.items()]
        ending = [f"Vground n{ground} 0 0", ".control", "op", f"print v(n{bus})", "quit", ".endc", ".end"]
        (tmp_path / "drawn.cir").write_text("\n".join(["As drawn", *lines, *ending, ""]))
        volts = printed_by_ngspice(tmp_path / "drawn.cir")[f"v(n{bus})"]
        assert 1e6 * volts / COIL_OHMS == pytest.approx(reading, abs=0.051)


@needs_ngspice
def test_ngspice_gives_the_machines_volts_for_a_picture(machine, tmp_path):
    for light in machine.data.test.light[::40]:
        export(machine, tmp_path, light)
        printed = printed_by_ngspice(tmp_path / "kit.cir")
        assert printed["v(r0)"] == pytest.approx(machine.look(light).volts[0], abs=1e-7)
        assert printed["v(microamps)"] == pytest.approx(1e6 * printed["v(r0)"] / COIL_OHMS)


def test_the_list_has_the_parts_that_are_drawn(page):
    drawn = Counter((name[0], value) for name, (_, value, _) in as_drawn(page).items() if name != "S17b")
    listed = Counter()
    for count, letter, value in re.findall(r"<tr><td>(\d+)</td><td>([A-Z])[^<]*</td><td><b>(.*?)</b>", page):
        listed[letter, value] += int(count)
    assert listed == drawn
    assert listed == {("B", "3 V"): 2, ("S", ""): 17, ("M", "±50 µA"): 1, ("P", "100 kΩ"): 17, ("R", "1.2 MΩ"): 17}


def test_the_plate_is_true_size_with_a_hole_for_each_knob_and_switch(page):
    plate = drawing(page, "plate")
    assert [plate.get("width"), plate.get("height")] == [f"{side}mm" for side in plate.get("viewBox").split()[2:]]
    assert Counter(2 * float(hole.get("r")) for hole in plate.findall(".//g[@class='hole']/circle")) == {7: 17, 6: 17}


def test_the_cards_are_the_training_slides_and_then_some_that_are_new(page, machine):
    cards = printed_cards(page)
    assert cards[:8] == [machine.look(light).a_units.tolist() for light in machine.data.train.light]
    assert not any(card in cards[:8] for card in cards[8:])
    assert f"takes {machine.hardware.corrections} corrections" in page
    assert page.count("We have not built it.</small>") == page.count("<section>") == 6


def test_odd_names_stay_text(tmp_path):
    page, _ = export(trained({"data.figures": ["<i>&{a} 1111/0000/0000/0000", "ё 0000/0000/0000/1111"]}), tmp_path)
    assert "<i>&{a}" not in page and "&lt;i&gt;&amp;{a}" in page and "ё" in page


@pytest.mark.parametrize(("counts", "cards"), [((11, 1), 12), ((16, 16), 16)])
def test_all_the_patterns_are_cards_unless_there_are_too_many(counts, cards, tmp_path):
    figures = [f"{side} {side}000/0000/0000/{n:04b}" for side, count in enumerate(counts) for n in range(count)]
    page, notes = export(trained({"data.figures": figures}), tmp_path)
    assert page.count("Teaching card ") == cards
    assert ("show 16 of its 32" in notes) == (cards < sum(counts))


def test_a_machine_with_nothing_to_print_on_cards_is_refused(tmp_path):
    trainer = Trainer.new(load_settings("tabletop", {"data.source": "none"}))
    trainer.add_class("L")
    trainer.add_class("T")
    with pytest.raises(Mark1Error, match="no training slides"):
        export(trainer, tmp_path)


def test_it_says_when_the_knobs_are_untrained_or_the_cards_cannot_be_learned(tmp_path):
    rows = ["odd 1000", "odd 0100", "even 1100", "even 0000"]
    exclusive_or = load_settings("tabletop", {"data.figures": [f"{row}/0000/0000/0000" for row in rows]})
    page, notes = export(Trainer.new(exclusive_or), tmp_path)
    assert "is not trained" in page and "the rule did not finish" in page
    assert "is not trained" in notes and "did not learn" in notes


@pytest.mark.parametrize(
    ("experiment", "changes", "reason"),
    [
        ("tiny", {}, "not wired as 4×4 switches"),
        ("tabletop", {"plugboard.scheme": "random"}, "not wired as 4×4 switches"),
        ("tabletop", {"data.figures": [f"{n} 0000/0000/0000/{n:04b}" for n in range(3)]}, "two classes"),
        ("tabletop", {"response.layout": "halves"}, "response.layout"),
        ("tabletop", {"response.threshold": 2}, "response.threshold set to 2, where the kit has 0"),
        ("tabletop", {"response.words": {"L": "1", "T": "0"}}, "response.words"),
        ("tabletop", {"circuit.resistor": 1000}, "circuit.resistor"),
        ("tabletop", {"memory.travel": 100}, "memory.travel"),
    ],
)
def test_another_machine_is_refused_with_the_way_out(experiment, changes, reason, tmp_path):
    with pytest.raises(Mark1Error, match=f"{reason}.*mark1 train tabletop"):
        export(Trainer.new(load_settings(experiment, changes)), tmp_path)
    assert not list(tmp_path.iterdir())
