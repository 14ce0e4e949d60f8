"""A run of `tiny` as a worksheet to do by hand, and its answer sheet."""

from pathlib import Path

import numpy as np

from ..config.experiment import load_settings
from ..experiments.pages import write_page
from ..hardware.chance import Chance
from ..hardware.retina import SIDE
from ..training.bench import Bench

FILES = ["worksheet.html", "answers.html"]
TRIALS = 8


def write_worksheet(seed: int, folder: Path) -> None:
    # Some wirings leave a slide with no unit firing, which would make a dull sheet.
    for wiring in Chance(seed, "worksheet").integers(10**6, 200).tolist():
        bench = Bench.new(load_settings("tiny", {"seed": wiring, "memory.start_spread": 1}))
        looks = [bench.hardware.look(light) for light in bench.data.train.light]
        if min(look.a_units.sum() for look in looks) >= 2 and len({look.a_units.tobytes() for look in looks}) == 4:
            break
    hardware, board = bench.hardware, bench.hardware.plugboard
    start, trials = hardware.memory.positions[0, :-1].tolist(), []
    for _ in range(TRIALS):
        slide, trial = int(bench.routine.upcoming(1)[0]), bench.routine.show(1)
        trials.append({"slide": slide + 1, "trial": trial, "wipers": hardware.memory.positions[0, :-1].tolist()})
    slides = [
        {
            "cells": np.argwhere(look.s_units.reshape(SIDE, SIDE)).tolist(),
            "label": bench.classes[target],
            "counts": [
                [
                    int((look.s_units[board.s_unit] & (board.a_unit == unit) & (board.sign == sign)).sum())
                    for sign in (1, -1)
                ]
                for unit in range(board.units)
            ],
            "fires": look.a_units.tolist(),
        }
        for look, target in zip(looks, bench.data.train.targets)
    ]
    sheet = {
        "seed": seed,
        "wiring": wiring,
        "slides": slides,
        "start": start,
        "trials": trials,
        "classes": bench.classes,
    }
    for name, answers in zip(FILES, (False, True)):
        write_page(folder / name, "worksheet.html", answers=answers, travel=hardware.memory.travel, **sheet)
