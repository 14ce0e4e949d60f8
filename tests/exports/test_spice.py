"""The netlist, solved by ngspice, against the machine's own answer."""

import numpy as np
import pytest
from ngspice import needs_ngspice, printed_by_ngspice
from PIL import Image

from mark1.config.build import build
from mark1.config.experiment import load_settings
from mark1.errors import Mark1Error
from mark1.exports import spice
from mark1.exports.order import Order
from mark1.hardware.probe import probe
from mark1.machine import Machine
from mark1.training.trainer import Trainer

MILLIVOLT = 1e-3
POOR_PARTS = {
    "circuit.potentiometer": 50_000,
    "circuit.resistor": 20_000,
    "circuit.tolerance": 0.3,
    "circuit.off_centre": -0.7,
    "circuit.offset": 0.4,
    "circuit.load": 50_000,
    "circuit.supply": 9,
    "circuit.lux": 700,
}
FAULTS = {
    "retina.spread": 0.3,
    "retina.noise": 0.1,
    "retina.dither": 0.5,
    "retina.dead": 0.1,
    "retina.stuck": 0.1,
    "association.pulled": 0.2,
}
KINDS = {
    "sum": POOR_PARTS,
    "mean": POOR_PARTS | {"circuit.bus": "mean", "response.bias": True},
    "faults": POOR_PARTS | FAULTS | {"association.threshold": 0, "response.threshold": 7},
    "ideal": POOR_PARTS | FAULTS | {"circuit.enabled": False, "response.bias": True},
}


def seeded(changes, classes=("a", "b", "c")):
    """A small machine whose wipers stand anywhere, the end stops included."""
    small = {"association.units": 60, "memory.start_spread": 16}
    return build(load_settings("circuit", small | changes), classes)


def some_light(seed):
    return np.random.default_rng(seed).integers(0, 160, 400).astype(np.uint8)


def solved(hardware, light, folder, nodes=()):
    more = "".join(f"print v({node})\n" for node in nodes)
    (folder / "machine.cir").write_text(spice.netlist(hardware, light).replace("\nquit", f"\n{more}quit"), "utf-8")
    return printed_by_ngspice(folder / "machine.cir")


def check_agreement(printed, trial):
    units = range(len(trial.volts))
    assert [printed[f"v(r{unit})"] for unit in units] == pytest.approx(trial.volts, abs=MILLIVOLT)
    assert [printed[f"v(lamp{unit})"] for unit in units] == trial.lamps.tolist()


@needs_ngspice
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed, layout", list(enumerate(["source-sets", "rival-sets", "full", "halves"])))
def test_ngspice_gives_the_same_volts_and_lamps(seed, layout, kind, tmp_path):
    hardware = seeded(KINDS[kind] | {"response.layout": layout, "seed": seed})
    trial = hardware.look(some_light(seed))
    assert np.abs(trial.volts).max() > 50 * MILLIVOLT
    check_agreement(solved(hardware, trial.light, tmp_path), trial)


@needs_ngspice
@pytest.mark.parametrize(
    "changes",
    [
        {"response.layout": "rival-sets", "response.compare": "means", "circuit.enabled": False},
        {"response.layout": "rival-sets", "response.compare": "means", "association.threshold": 50},  # all silent
        {"response.layout": "full", "memory.start_spread": 0, "circuit.enabled": False},  # all tied
        {"response.layout": "halves", "memory.start_spread": 0, "circuit.enabled": False},
        {"plugboard.scheme": "direct", "retina.threshold": 0.2, "retina.exponent": 1},  # level 51 is just at it
        {
            "plugboard.scheme": "direct",
            "retina.threshold": 0.1999999999,
            "retina.exponent": 1,
            "circuit.enabled": False,
        },
        {"plugboard.scheme": "direct", "retina.threshold": 0},
    ],
)
def test_ngspice_agrees_on_the_edges(changes, tmp_path):
    hardware = seeded(changes)
    trial = hardware.look(np.resize(np.uint8([0, 51, 255, 50, 52, 0, 200]), 400))
    check_agreement(solved(hardware, trial.light, tmp_path), trial)


@needs_ngspice
def test_ngspice_works_out_which_units_fire(tmp_path):
    """The netlist of one picture answers another, if only its lux are changed."""
    hardware = seeded({})
    netlist = spice.netlist(hardware, np.zeros(400, np.uint8))
    light = some_light(5)
    for level in light:
        netlist = netlist.replace("s_unit lux=0 ", f"s_unit lux={level / 0.255:.6f} ", 1)
    (tmp_path / "edited.cir").write_text(netlist, "utf-8")
    check_agreement(printed_by_ngspice(tmp_path / "edited.cir"), hardware.look(light))


@needs_ngspice
@pytest.mark.parametrize("kind", KINDS)
def test_the_probe_reads_what_ngspice_finds_inside(kind, tmp_path):
    hardware = seeded(KINDS[kind] | {"response.layout": "full"})
    trial = hardware.look(some_light(1))
    expected = {}
    for unit in np.flatnonzero(~hardware.association.pulled)[:12]:
        read = probe(hardware, trial, unit, 1)
        expected |= {f"w1_{unit}": read.wiper_volts, f"k1_{unit}": read.contact_volts, "r1": read.bus_volts}
        expected |= {"high": read.high_volts, "low": read.low_volts, "in1": read.bus_volts + read.offset_volts}
        for cord in read.cords:
            expected[f"c{cord.s_unit}"] = cord.cell_volts
            expected[f"{'s' if cord.sign > 0 else 'n'}{cord.s_unit}"] = cord.volts
        assert read.amps * read.resistor_ohms == pytest.approx(read.contact_volts - read.junction_volts)
        assert read.closed == (read.coil_amps > read.pull_in_amps)
    printed = solved(hardware, trial.light, tmp_path, expected)
    assert {node: printed[f"v({node})"] for node in expected} == pytest.approx(expected, abs=MILLIVOLT / 10)


@needs_ngspice
def test_class_names_stay_text(tmp_path):
    names = ["a\nVextra r0 0 5", "b\r.end", "{кот}; $x \\\\", "#echo\x00\u2028\udc80"]
    hardware = seeded({}, names)
    check_agreement(solved(hardware, some_light(2), tmp_path), hardware.look(some_light(2)))
    assert '* "{кот}; $x \\\\": lamp' in (tmp_path / "machine.cir").read_text("utf-8")


@needs_ngspice
def test_a_trained_machine_is_exported_with_a_picture(tmp_path, cli):
    machine = Machine("circuit", settings={"data.count": 5, "training.epochs": 2})
    machine.train()
    machine.save(tmp_path / "shapes.mark1")
    picture = np.full((60, 60), 255, np.uint8)
    picture[10:50, 28:32] = picture[28:32, 10:50] = 0
    Image.fromarray(picture).save(tmp_path / "cross.png")
    out = tmp_path / "out"
    cli("export", tmp_path / "shapes.mark1", "--format", "spice", "--picture", tmp_path / "cross.png", "--out", out)
    check_agreement(printed_by_ngspice(out / "machine.cir"), machine.look(picture))


def test_the_notes_tell_of_darkness_perfect_parts_and_a_long_wait(tmp_path):
    settings = load_settings("digits", {"association.units": 2600})
    notes = spice.write(Order(Trainer(settings, build(settings, ["a", "b"])), tmp_path)).notes
    assert all(words in " ".join(notes) for words in ("in the dark", "ideal sums", "With 20,800 cords"))


def test_a_machine_with_no_classes_or_too_many_parts_is_refused(tmp_path, monkeypatch):
    settings = load_settings("circuit")
    with pytest.raises(Mark1Error, match="no classes"):
        spice.write(Order(Trainer(settings, build(settings, [])), tmp_path / "out"))
    monkeypatch.setattr(spice, "MOST_PARTS", 4607)
    with pytest.raises(Mark1Error, match="4,608 cords and potentiometers"):
        spice.write(Order(Trainer(settings, build(settings, ["a", "b"])), tmp_path / "out"))
    assert not (tmp_path / "out").exists()
