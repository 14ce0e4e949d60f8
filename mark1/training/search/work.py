"""What things cost, in steps. A step is about the work of showing one slide to one A-unit.

Costs follow from settings and pictures alone, never from a clock, so every computer counts the same.
Their proportions are rough. To change one changes what a given budget chooses.
"""

import math

from ...config.experiment import flatten
from ...config.settings import Settings
from ..compiled.abilities import declares

BILLION = 10**9

DECODING_PIXEL = 10
CAMERA_PIXEL = 40
CAMERA_PICTURE = 20_000

SLIDE = 2_000
JITTER = 30_000
BUILDING_UNIT = 2_000
REWIRING = 20  # for each A-unit and each slide that the operator looks through

UNIT = 0.3
WIRE = 0.02
FIRING = 3  # for a unit that fires, and as much again for every sixteen classes
FAULTY_MOTORS = 8  # times as much, as a correction then works through every motor of a bank
READABLE_PATH = 50  # times as much, for a machine that cannot be compiled


def of_photographing(pixels: float) -> float:
    return CAMERA_PICTURE + CAMERA_PIXEL * pixels


def of_a_slide(settings: Settings) -> float:
    """For one trial, before the A-units."""
    return SLIDE + (JITTER if settings.training.jitters else 0)


def of_a_unit(settings: Settings, activity: float, classes: int) -> float:
    """For one trial. `activity` is the share of the A-units that fire."""
    wires = settings.plugboard.excitatory + settings.plugboard.inhibitory
    steps = UNIT + WIRE * wires + FIRING * activity * (1 + math.ceil(classes / 16))
    if not all(declares(key, value) for key, value in flatten(settings.model_dump()).items()):
        return steps * READABLE_PATH
    memory = settings.memory
    rule = settings.reinforcement
    if memory.backlash or memory.jammed or memory.speed_spread or rule.decay or rule.system != "alpha":
        return steps * FAULTY_MOTORS
    return steps


def of_a_run(settings: Settings, activity: float, classes: int, slides: int, scored: int) -> float:
    """Building a machine, training it on `slides` for all its passes, and scoring it on `scored` slides."""
    all_units = settings.a_units * of_a_unit(settings, activity, classes)
    training = settings.training.epochs * slides * (of_a_slide(settings) + all_units)
    building = BUILDING_UNIT * settings.a_units * math.ceil(classes / 16)
    rewiring = settings.rewiring
    looked_through = min(rewiring.passes, settings.training.epochs) * min(slides, rewiring.slides)
    moving_cords = looked_through * (all_units + REWIRING * rewiring.share * settings.a_units)
    return building + training + moving_cords + scored * (SLIDE + all_units)
