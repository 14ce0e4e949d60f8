"""Behaviour that could go wrong without any error: only the numbers would differ."""

import numpy as np
import pygame
import pytest
from helpers import console_for, drawing, hardware
from recording_canvas import RecordingCanvas

from mark1 import Machine, learners
from mark1.camera.jitter import jitter
from mark1.config.experiment import load_settings
from mark1.config.settings import DataSettings, TrainingSettings
from mark1.console.scenes.current import Scene
from mark1.data.collection import Collection
from mark1.data.splits import split
from mark1.experiments.export import export
from mark1.files.migrations import migrate
from mark1.hardware.chance import Chance
from mark1.hardware.motors import STEP, Motors
from mark1.hosts.desktop.pygame_events import translate
from mark1.lessons.progress import note_progress, read_progress
from mark1.panel.kit.events import KeyDown, KeyUp, PointerMove
from mark1.panel.panel import Panel
from mark1.rules import pocket
from mark1.structured import HiddenMarkovModel
from mark1.training.compiled.abilities import can_learn
from mark1.training.trainer import Trainer


def tiny(changes=None):
    return Trainer.new(load_settings("tiny", changes))


def test_each_bank_has_stalls_of_its_own():
    motors = Motors((2, 2000), stall=0.5)
    first, second = (motors.run(bank, np.full(2000, STEP), trial=3, pulse=1) for bank in range(2))
    assert np.mean(first == second) == pytest.approx(0.5, abs=0.05)


def test_random_wiring_keeps_to_the_fan_out():
    free = hardware().plugboard
    limit = int(np.bincount(free.s_unit).max()) - 2
    assert np.bincount(hardware(plugboard__fan_out=limit).plugboard.s_unit).max() == limit


@pytest.mark.parametrize("seed", range(10))
def test_holding_out_groups_never_takes_the_whole_of_a_class(seed):
    labels = ["rare"] * 2 + ["common"] * 18
    collection = Collection("writers", [f"w{number}.png" for number in range(20)], labels, ["train"] * 20, None)
    parts = split(collection, ["rare", "common"], DataSettings(test=0.8, group=r"w\d+", seed=seed))
    assert {labels[number] for number in parts["train"]} == {"rare", "common"}


def test_jitter_turns_a_cross_without_shearing_it():
    cross = np.zeros((20, 20), np.uint8)
    cross[9:11, 3:17] = 255
    cross[3:17, 9:11] = 255
    light = np.tile(cross.ravel(), (20, 1))
    turned = jitter(light, TrainingSettings(jitter_rotation=20), Chance(0, "turn"), np.arange(20)).astype(int)
    assert np.abs(turned - light).max() > 100
    turned = turned.reshape(20, 20, 20)
    assert np.abs(turned - np.rot90(turned, axes=(1, 2))).max() <= 1  # it still looks the same from four sides


def test_zeroing_keeps_a_slow_motor_slow():
    trainer = tiny()
    trainer.hardware.motors.speed[0, 0] = 7
    trainer.zero()
    assert trainer.hardware.motors.speed[0, 0] == 7


def test_slowing_a_motor_lets_a_finished_machine_train_again():
    machine = Machine.from_trainer(tiny())
    machine.train()
    assert machine.trainer.stop_reason
    machine.motors.speed[0, 0] = 7
    assert machine.trainer.notice_edits()
    assert machine.trainer.stop_reason is None


def test_a_new_camera_photographs_the_taught_pictures_again():
    machine = Machine("drawings")
    machine.teach(drawing(), "ring")
    before = machine.trainer.examples[0].light
    machine.adjust({"camera.fill": 0.5})
    after = machine.trainer.examples[0].light
    assert not np.array_equal(after, before)
    assert np.array_equal(after, machine.trainer.light(np.asarray(drawing())))


def test_a_new_seed_gives_the_faults_of_a_machine_built_with_that_seed():
    faults = {"retina.dead": 0.2, "memory.jammed": 0.2}
    trainer = tiny(faults)
    trainer.adjust({"seed": 77})
    fresh = tiny(faults | {"seed": 77}).hardware
    assert np.array_equal(trainer.hardware.retina.dead, fresh.retina.dead)
    assert np.array_equal(trainer.hardware.motors.jammed, fresh.motors.jammed)


def test_the_twin_declines_a_wiper_where_no_potentiometer_is_fitted():
    trainer = tiny({"response.bias": False})
    assert can_learn(trainer.settings, trainer.hardware)
    trainer.hardware.memory.positions[0, -1] = 1
    assert not can_learn(trainer.settings, trainer.hardware)


@pytest.mark.parametrize(
    ("scheme", "bias", "fitted"),
    [("random", None, False), ("random", True, True), ("direct", None, True), ("direct", False, False)],
)
def test_a_file_of_format_1_keeps_its_choice_of_bias(scheme, bias, fitted):
    settings = {"response": {"layout": "full", "bias": bias}, "plugboard": {"scheme": scheme, "file": None}}
    arrays = {"memory.positions": np.zeros((2, 5), int), "motors.jammed": np.zeros((2, 5))}
    migrate({"format": 1, "kind": "machine", "settings": settings}, arrays)
    assert arrays["memory.fitted"][:, -1].tolist() == [fitted, fitted]


def test_the_ratchet_refuses_weights_that_are_only_as_good():
    sigma = np.array([[1.0], [-1.0]])  # any weight but zero gets exactly one of these wrong
    kept = np.array([-1.0])
    record = pocket.Record(run=0, pocket_run=1, pocket_errors=1)
    pocket.train_pass(sigma, np.array([0, 0, 0]), np.array([1.0]), kept, record, ratchet=True)
    assert kept.tolist() == [-1]


def test_the_freund_schapire_bound_ignores_the_length_of_the_direction():
    # R = √2, and each example falls 1 short of γ = 2, so D = √2 and ((R + D)/γ)² = 2.
    assert learners.freund_schapire_bound([[1], [-1]], [1, 0], direction=[5, 0], gamma=2) == pytest.approx(2)


def test_an_unknown_word_is_tagged_as_the_words_seen_once_were():
    common = [(["the"], ["DET"])] * 3
    rare = [(["cat"], ["NOUN"]), (["dog"], ["NOUN"])]
    assert HiddenMarkovModel(common + rare).tag(["zebra"]) == ["NOUN"]


def test_exported_arrays_hold_the_two_ends_of_each_wire(tmp_path):
    machine = hardware()
    export(machine, None, tmp_path, "npz")
    with np.load(tmp_path / "export.npz") as arrays:
        for name in ("s_unit", "a_unit", "sign"):
            assert np.array_equal(arrays[name], getattr(machine.plugboard, name))


def test_starting_a_lesson_again_loses_no_progress():
    note_progress("1-light", 4)
    note_progress("1-light", 1)
    assert read_progress() == {"1-light": 4}


def test_evaluate_prints_recall_and_precision_under_their_own_headings(cli):
    Machine.from_trainer(tiny()).save("untrained.mark1")  # it gives every picture the first class
    first, second = tiny().classes
    np.savez("pictures.npz", x=np.stack([np.asarray(drawing())] * 4), y=[first, second, second, second])
    rows = [line.split() for line in cli("evaluate", "untrained.mark1", "pictures.npz").out.splitlines()]
    heading = rows.index(["Class", "Pictures", "Recall", "Precision"])
    assert [first, "1", "100.0%", "25.0%"] in rows[heading:]


def test_holding_the_plane_key_changes_the_scene_once():
    console = console_for("tiny")
    panel = Panel(console)
    canvas = RecordingCanvas((640, 360))
    panel.frame(canvas, [KeyDown("F5"), KeyDown("F5"), KeyUp("F5")], 0)
    panel.frame(canvas, [], 0)
    assert console.scenes.current is Scene.PLANE
    panel.frame(canvas, [KeyDown("F5"), KeyUp("F5")], 0)
    assert console.scenes.current is Scene.MACHINE


def test_a_dense_screen_scales_both_coordinates_of_the_pointer():
    assert translate(pygame.Event(pygame.MOUSEMOTION, pos=(30, 50)), density=2) == PointerMove((60, 100))
