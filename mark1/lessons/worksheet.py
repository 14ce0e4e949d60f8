"""A run of `tiny` as a worksheet to do by hand, and its answer sheet."""

from pathlib import Path

import numpy as np

from ..config.experiment import load_settings
from ..experiments.html_pages import write_page
from ..hardware.chance import Chance
from ..hardware.retina import SIDE
from ..training.trainer import Trainer

FILES = ["worksheet.html", "answers.html"]
TRIALS = 8


def write_worksheet(seed: int, folder: Path) -> None:
    # Some wirings leave a slide with no unit firing, which would make a dull sheet.
    for wiring in Chance(seed, "worksheet").integers(10**6, 200).tolist():
        trainer = Trainer.new(load_settings("tiny", {"seed": wiring, "memory.start_spread": 1}))
        looks = [trainer.hardware.look(light) for light in trainer.data.train.light]
        if min(look.a_units.sum() for look in looks) >= 2 and len({look.a_units.tobytes() for look in looks}) == 4:
            break
    hardware, board = trainer.hardware, trainer.hardware.plugboard
    start, trials = hardware.memory.positions[0, :-1].tolist(), []
    for _ in range(TRIALS):
        slide, trial = int(trainer.routine.upcoming(1)[0]), trainer.routine.show(1)
        trials.append({"slide": slide + 1, "trial": trial, "wipers": hardware.memory.positions[0, :-1].tolist()})
    slides = [
        {
            "cells": np.argwhere(look.s_units.reshape(SIDE, SIDE)).tolist(),
            "label": trainer.classes[target],
            "counts": [
                [
                    int((look.s_units[board.s_unit] & (board.a_unit == unit) & (board.sign == sign)).sum())
                    for sign in (1, -1)
                ]
                for unit in range(board.units)
            ],
            "fires": look.a_units.tolist(),
        }
        for look, target in zip(looks, trainer.data.train.targets)
    ]
    sheet = {
        "seed": seed,
        "wiring": wiring,
        "slides": slides,
        "start": start,
        "trials": trials,
        "classes": trainer.classes,
    }
    for name, answers in zip(FILES, (False, True)):
        write_page(folder / name, "worksheet.html", answers=answers, travel=hardware.memory.travel, **sheet)
