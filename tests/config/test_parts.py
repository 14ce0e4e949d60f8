"""A user's own parts."""

import csv
import pickle
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, assert_same_state, starts_dask

import mark1
from mark1 import Machine, Mark1Error, StopTraining, parts
from mark1.config import own_parts
from mark1.console.actions import run
from mark1.console.console import Console
from mark1.console.operating import operate
from mark1.speed.budget import Budget

SHORT = {"training.epochs": 3, "data.count": 20}
PARTS_FILE = """
from mark1 import parts

@parts.motor
def slow(steps, rng, share=0.5):
    return steps * share * rng.random(len(steps))
"""


@pytest.fixture(autouse=True)
def no_parts_left_behind(monkeypatch):
    monkeypatch.setattr(own_parts, "_defined", {})


def trained(experiment="letters", **changes):
    machine = Machine(experiment, settings=SHORT | {key.replace("__", "."): value for key, value in changes.items()})
    machine.trainer.budget = Budget(repeats=10**6 if "reinforcement__own_rule" in changes else 0)
    machine.train()
    return machine


def noisy_motor():
    @parts.motor
    def noisy(steps, rng, spread=1.0):
        return steps * rng.normal(1, spread, len(steps))

    return noisy


def test_the_built_in_parts_written_as_own_parts_give_the_same_machine():
    @parts.rule
    def perceptron(sums, wanted, margin, threshold):
        target = np.where(wanted, 1, -1)
        return target * (target * (sums - threshold) <= margin)

    @parts.value_system
    def alpha(active):
        return active

    @parts.motor
    def ideal(steps):
        return steps

    @parts.potentiometer
    def linear(wipers, steps):
        return wipers + steps

    @parts.camera_step
    def clear(light):
        return light

    shared = {"reinforcement__pulse": 2, "reinforcement__pulse_limit": 3, "reinforcement__margin": 5}
    own = trained(
        "demo",
        reinforcement__own_rule=perceptron,
        reinforcement__own_system=alpha,
        memory__own_motor=ideal,
        memory__own_potentiometer=linear,
        camera__own_step=clear,
        **shared,
    )
    assert_same_state(own.trainer.hardware, trained("demo", **shared).trainer.hardware)


def test_a_rule_is_obeyed_even_where_the_compiled_path_would_be_taken():
    @parts.rule
    def half_up(sums):
        return np.full(len(sums), 0.5)

    machine = trained(reinforcement__own_rule=half_up, memory__travel=1000)
    fired = sum(machine.trainer.look(light).a_units.astype(int) for light in machine.trainer.data.train.light)
    assert np.array_equal(machine.memory.positions[0, :-1], 3 * fired // 2)


@pytest.mark.parametrize("kind", ["value_system", "motor", "potentiometer"])
def test_no_part_can_pass_an_end_stop_turn_a_jammed_motor_or_reach_into_the_machine(kind):
    def wild(wipers, rng):
        wipers[:] = 10**6
        return rng.normal(0, 1e30, len(wipers))

    key = own_parts.KINDS[kind].key
    memory = (machine := trained("demo", **{key: getattr(parts, kind)(wild)}, memory__jammed=0.2)).memory
    assert np.abs(memory.positions).max() == memory.travel
    assert not memory.positions[machine.motors.jammed | ~memory.fitted].any()


def test_a_potentiometers_fractions_add_up():
    @parts.potentiometer
    def stiff(wipers, steps):
        return wipers + 0.3 * steps

    forced = {"reinforcement__mode": "forced", "reinforcement__rule": "reward", "response__layout": "full"}
    moved = trained(memory__own_potentiometer=stiff, memory__travel=999, **forced).memory.positions.sum()
    assert moved / trained(memory__travel=999, **forced).memory.positions.sum() == pytest.approx(0.3, abs=0.02)


def test_random_parts_follow_the_seed_and_resume_and_undo_exactly(tmp_path):
    chosen = noisy_motor().using(spread=np.float64(2))
    whole = trained("demo", memory__own_motor=chosen)
    other = trained("demo", memory__own_motor=chosen, seed=1)
    assert (whole.memory.positions != other.memory.positions).any()

    console = Console(Machine("demo", settings=SHORT | {"memory.own_motor": chosen}).trainer, "demo")
    run.run_for(console, 11)
    operate(console, "back")
    Machine.from_trainer(console.trainer).save(tmp_path / "m.mark1")
    resumed = Machine.load(tmp_path / "m.mark1")
    resumed.train()
    assert_same_state(resumed.trainer.hardware, whole.trainer.hardware)


def test_a_machine_takes_its_parts_and_their_options_to_another_process():
    machine = Machine("demo", settings=SHORT | {"memory.own_motor": noisy_motor().using(spread=3)})
    sent = pickle.dumps(machine)
    machine.train()
    own_parts._defined.clear()
    arrived = pickle.loads(sent)
    arrived.train()
    assert_same_state(arrived.trainer.hardware, machine.trainer.hardware)


def test_a_wiring_is_an_array_or_a_function_and_is_not_needed_again(tmp_path):
    table = np.random.default_rng(0).integers(-2, 3, (30, 20, 20))

    @parts.wiring
    def flat(units):
        return table[:units].reshape(units, 400)

    for wiring in (parts.wiring(table, "mine"), flat):
        machine = trained(plugboard__own_wiring=wiring, association__units=30, plugboard__fan_out=0)
        s_units = np.random.default_rng(1).random(400) < 0.3
        assert np.array_equal(machine.plugboard.carry(s_units), table.reshape(30, 400) @ s_units)
    machine.save(tmp_path / "m.mark1")
    own_parts._defined.clear()
    assert Machine.load(tmp_path / "m.mark1").evaluate().labels == machine.evaluate().labels


def test_a_camera_step_acts_on_training_slides_and_on_new_pictures():
    @parts.camera_step
    def mirrored(light):
        return 2 * light[:, ::-1]

    plain, own = Machine("letters"), Machine("letters", settings={"camera.own_step": mirrored})
    picture = plain.trainer.data.train.picture(0)
    expected = np.minimum(255, 2 * plain.look(picture).light.astype(int).reshape(20, 20)[:, ::-1]).ravel()
    assert np.array_equal(own.look(picture).light, expected)
    assert np.array_equal(own.trainer.data.train.light[0], expected)


def test_a_saved_file_names_its_parts_holds_no_code_and_asks_for_them(cli, tmp_path):
    (tmp_path / "mine.py").write_text(PARTS_FILE)
    given = ["--parts", "mine.py", "--set", "memory.own_motor=slow share=0.9", "--set", "training.epochs=1"]
    assert cli("train", "letters", *given, "--no-report", "--out", "run").status == 0
    with zipfile.ZipFile(tmp_path / "run" / "machine.mark1") as saved:
        content = b"".join(map(saved.read, saved.namelist()))
    assert b"slow share=0.9" in content and b"rng" not in content
    own_parts._defined.clear()
    refused = cli("evaluate", "run/machine.mark1", "letters")
    assert refused.status == 2 and "'slow', which is not defined" in " ".join(refused.err.split())
    shown = cli("panel", "--load", "run/machine.mark1", "--parts", "mine.py", "--screenshot", "p.png")
    assert shown.status == 0 and (tmp_path / "p.png").exists()


@pytest.mark.slow
def test_a_sweep_runs_again_when_a_module_beside_the_parts_file_is_edited(cli, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    Path("mine").mkdir()
    part = "import gears\nfrom mark1 import parts\n@parts.motor\ndef geared(steps): return gears.turn(steps)"
    Path("mine/parts.py").write_text(part)

    def score(ratio):
        Path("mine/gears.py").write_text(f"def turn(steps): return steps * {ratio}")
        sys.modules.pop("gears", None)
        options = ["--set", "memory.own_motor=geared", "--vary", "training.epochs=2", "--set", "data.count=20"]
        swept = cli(
            "sweep", "demo", "--parts", "mine/parts.py", *options, "--seeds", 1, "--out", "swept", "--overwrite"
        )
        assert swept.status == 0, swept.err
        [row] = csv.DictReader(Path("swept/summary.csv").read_text("utf-8-sig").splitlines())
        return float(row["validation_accuracy_mean"])

    assert score(1) > 0.5 > score(-1)


@pytest.mark.slow
def test_a_sweep_sends_parts_to_its_workers_and_runs_a_changed_part_afresh(tmp_path):
    def scores(share, **how):
        @parts.motor
        def geared(steps):
            return steps * share

        table = mark1.sweep("demo", {"memory.own_motor": [None, geared]}, settings=SHORT, seeds=1, **how)
        return {row["memory.own_motor"]: row["validation_accuracy_mean"] for row in table}

    forwards = scores(1, workers=2, out=tmp_path)
    backwards = scores(-1, out=tmp_path)
    assert forwards["geared"] == forwards[None] == backwards[None] > 0.5 > backwards["geared"]


@pytest.mark.slow
@starts_dask
def test_the_manuals_study_gives_the_same_table_here_and_on_a_cluster(tmp_path):
    from distributed import LocalCluster

    [study] = re.findall(r"title=memristor.py\n(.*?)```", (ROOT / "docs" / "parts.md").read_text("utf-8"), re.S)
    shorter = study.replace('"data.limit": 100', '"data.limit": 8').replace("[4, 16, 64]", "[4]")
    (tmp_path / "memristor.py").write_text(shorter, "utf-8")

    def table(*address):
        command = [sys.executable, "memristor.py", *address]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout

    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        assert table(cluster.scheduler_address) == (alone := table())
    assert b"memristor unevenness=0.6" in alone and (tmp_path / "memristor.png").exists()


def fails(steps):
    return 1 / 0


def gives_nothing(steps):
    pass


def gives_too_few(steps):
    return steps[:-1]


def gives_nan(steps):
    return steps * np.nan


def asks_too_much(steps, colour):
    return steps


@pytest.mark.parametrize(
    ("function", "setting", "cause"),
    [
        (fails, "fails", r"ZeroDivisionError.*test_parts.py, line \d+"),
        (gives_nothing, "gives_nothing", "should return an array of numbers, not None"),
        (gives_too_few, "gives_too_few", r"shape \(240,\), but \(241,\)"),
        (gives_nan, "gives_nan", "not a number"),
        (asks_too_much, "asks_too_much", "asks for 'colour'"),
        (fails, "fails speed=2", "no option 'speed'"),
        (fails, "missing", "not defined"),
        (fails, fails, "make it a part first"),
        (lambda steps: steps, "", "cannot be a part's name"),
    ],
)
def test_a_faulty_part_gets_a_message_that_names_the_cause(function, setting, cause):
    with pytest.raises(Mark1Error, match=cause):
        parts.motor(function)
        trained(memory__own_motor=setting)


@pytest.mark.parametrize(("callback", "trials"), [("on_trial", 6), ("on_epoch", 60)])
def test_a_callback_can_stop_training_which_can_then_go_on(callback, trials):
    def stop(record):
        if callback == "on_epoch" or record.number == 5:
            raise StopTraining

    machine = Machine("demo", settings=SHORT)
    metrics = machine.train(**{callback: stop})
    assert (metrics["trials"], metrics["stop_reason"]) == (trials, "interrupted")
    machine.train()
    assert_same_state(machine.trainer.hardware, trained("demo").trainer.hardware)
