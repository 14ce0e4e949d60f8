"""A trial through the circuit beside an ideal one, both on the readable path.

python -m scripts.benchmarks.benchmark_circuit
"""

import time

import numpy as np

from mark1.config.build import build
from mark1.config.experiment import changed, load_settings
from scripts.benchmarks.processor import processor

TRIALS = 200
REPEATS = 3
MACHINES = [
    ("tiny", 2, {}),
    ("circuit", 4, {}),
    ("circuit", 4, {"circuit.bus": "mean"}),
    ("circuit", 8, {"response.layout": "halves"}),
    ("digits", 10, {}),
    ("digits", 26, {"reinforcement.rule": "independent", "reinforcement.mode": "forced"}),  # every bank turns
    ("digits", 26, {"circuit.bus": "mean", "association.units": 4096}),
    ("digits", 200, {"circuit.bus": "mean"}),
    ("digits", 10, {"reinforcement.pulse_limit": 20}),
]


def seconds_for_a_trial(settings, classes):
    """Random slides with random classes, so that nearly every trial turns wipers: the circuit's worst case."""
    machine = build(settings, [str(number) for number in range(classes)])
    slides = np.random.default_rng(0).integers(0, 100, (TRIALS, 400), np.uint8)
    started = time.process_time()
    for number, light in enumerate(slides):
        machine.trial(light, number % classes)
    return (time.process_time() - started) / TRIALS


def main():
    print(processor())
    for name, classes, changes in MACHINES:
        both = [changed(load_settings(name), changes | {"circuit.enabled": enabled}) for enabled in (False, True)]
        ideal, circuit = np.min([[seconds_for_a_trial(each, classes) for each in both] for _ in range(REPEATS)], axis=0)
        times = f"ideal {ideal * 1e6:.0f} µs, circuit {circuit * 1e6:.0f} µs, {circuit / ideal:.2f} times"
        print(f"{name}, {classes} classes {changes or ''}: {times}")


if __name__ == "__main__":
    main()
