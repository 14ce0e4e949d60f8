"""Many tabletops, each built from imperfect parts and worked by eye. With -s they print docs/tabletop.md's figures."""

import numpy as np
import pytest

from mark1.config.experiment import load_settings
from mark1.exports.kit import cards
from mark1.exports.kit.components import KNOBS, METER_MICROAMPS
from mark1.training.trainer import Trainer

BUILDS = 1000
TABLETOP = load_settings("tabletop")
TRAVEL = TABLETOP.memory.travel


class Builds:
    """A row for each machine. With a `fault` of 0 its parts are perfect."""

    def __init__(self, fault=1):
        self.luck = np.random.RandomState(0)
        self.fault = fault
        circuit = TABLETOP.circuit
        self.resistors = circuit.resistor * (1 + self.error(0.05))
        self.tracks = circuit.potentiometer * (1 + self.error(0.2))
        self.high = circuit.supply + self.error(0.2, 1)
        self.low = -circuit.supply + self.error(0.2, 1)
        self.coil = circuit.load + self.error(1000, 1)[:, 0]
        self.crooked = self.error(0.25)  # marks by which a knob sits wrongly on its shaft
        self.marks = np.zeros((BUILDS, KNOBS))
        self.by_eye = self.error(0.25)

    def error(self, most, columns=KNOBS):
        return self.fault * self.luck.uniform(-most, most, (BUILDS, columns))

    def turn(self, marks):
        self.marks = np.clip(self.marks + marks, -TRAVEL, TRAVEL)
        self.by_eye = np.where(marks != 0, self.error(0.25), self.by_eye)

    def microamps(self, switches):
        up = np.clip((self.marks + self.crooked + self.by_eye) / TRAVEL / 2 + 0.5, 0, 1)
        volts = self.low + up * (self.high - self.low)
        siemens = np.append(switches, True) / (self.resistors + self.tracks * up * (1 - up))
        return 1e6 * (volts * siemens).sum(axis=1) / (1 + self.coil * siemens.sum(axis=1))

    def read(self, card):
        """Toward the card's own side, as a pupil reads it."""
        return card.side * self.microamps(card.switches) + self.error(0.5, 1)[:, 0]

    def right(self, some_cards):
        return np.mean([self.read(card) > 0 for card in some_cards], axis=0)


@pytest.fixture(scope="module")
def machine():
    trainer = Trainer.new(TABLETOP)
    while not trainer.stop_reason:
        trainer.step()
    return trainer


@pytest.fixture(scope="module")
def taught(machine):
    return cards.cards_of(machine.data.train, machine.hardware)


@pytest.fixture(scope="module")
def unseen(machine):
    return cards.cards_of(machine.data.test, machine.hardware)


def test_perfect_builds_read_what_the_machine_does_and_generalise(machine, taught, unseen):
    builds = Builds(fault=0)
    builds.turn(machine.hardware.memory.positions[0])
    for card in taught:
        assert builds.microamps(card.switches) == pytest.approx(cards.microamps(machine.hardware, card), abs=1e-3)
    assert builds.right(taught).min() == 1 and builds.right(unseen).min() > 0.95


def test_the_meter_is_never_overloaded_and_one_correction_moves_it(taught):
    builds = Builds()
    for card in taught:
        before = builds.microamps(card.switches)
        builds.turn(np.append(card.switches, True) * 1)
        assert (builds.microamps(card.switches) - before).min() > cards.goal(TABLETOP)
        builds.turn(-builds.marks)
    worst = Builds(fault=0)
    worst.high, worst.coil, worst.resistors = 3.3, 0, 0.95 * worst.resistors  # the freshest cells
    worst.turn(np.full(KNOBS, TRAVEL))
    assert 0.9 * METER_MICROAMPS < worst.microamps(np.ones(KNOBS - 1)).max() < METER_MICROAMPS


def test_the_printed_knob_settings_work_with_real_parts(machine, taught, unseen):
    builds = Builds()
    builds.turn(machine.hardware.memory.positions[0])
    all_right, new = np.mean(builds.right(taught) == 1), builds.right(unseen).mean()
    print(f"\nCopied: {all_right:.1%} of builds get every teaching card right; {new:.1%} of new patterns are right")
    assert all_right > 0.97 and new > 0.9


def test_the_printed_rule_converges_with_real_parts(taught, unseen):
    builds = Builds()
    at_work = np.ones(BUILDS, bool)
    corrections, rounds = np.zeros((2, BUILDS))
    for _ in range(cards.MOST_ROUNDS):
        before = corrections.copy()
        for card in taught:
            falls_short = at_work & (builds.read(card) <= cards.goal(TABLETOP))
            builds.turn(card.side * np.outer(falls_short, np.append(card.switches, True)))
            corrections += falls_short
        rounds += at_work
        at_work = corrections > before
    new = builds.right(unseen).mean()
    print(f"\nBy hand: {np.percentile(corrections, (50, 95, 100))} corrections and", end=" ")
    print(f"{np.percentile(rounds, (50, 95, 100))} rounds (median, 95%, most); {new:.1%} of new patterns are right")
    assert not at_work.any() and builds.right(taught).min() == 1
    assert np.median(corrections) <= 12 and new > 0.9
