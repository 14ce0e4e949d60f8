"""A run of `tiny` as a worksheet to do by hand, and its answer sheet."""

from pathlib import Path

import numpy as np

from ..config.experiment import load_settings
from ..experiments.html_pages import write_page
from ..hardware.chance import Chance
from ..hardware.plugboard import Plugboard
from ..hardware.retina import SIDE
from ..hardware.trial import Trial
from ..training.trainer import Trainer

FILES = ["worksheet.html", "answers.html"]
TRIALS = 8
WIRINGS_TRIED = 200


def write_worksheet(seed: int, folder: Path) -> None:
    trainer = _instructive_machine(seed)
    start = _dials(trainer)
    slides = [
        _slide(trainer.hardware.plugboard, look, trainer.classes[target])
        for look, target in zip(_looks(trainer), trainer.data.train.targets)
    ]
    trials = []
    for _ in range(TRIALS):
        slide = int(trainer.routine.upcoming(1)[0])
        trial = trainer.step()
        trials.append({"slide": slide + 1, "trial": trial, "wipers": _dials(trainer)})
    for name, with_answers in zip(FILES, (False, True)):
        write_page(
            folder / name,
            "worksheet.html",
            answers=with_answers,
            seed=seed,
            wiring=trainer.settings.seed,
            travel=trainer.hardware.memory.travel,
            classes=trainer.classes,
            slides=slides,
            start=start,
            trials=trials,
        )


def _instructive_machine(seed: int) -> Trainer:
    """One in which each slide fires two A-units or more, and no two slides fire the same ones."""
    for wiring in Chance(seed, "worksheet").integers(10**6, WIRINGS_TRIED).tolist():
        trainer = Trainer.new(load_settings("tiny", {"seed": wiring, "memory.start_spread": 1}))
        patterns = [tuple(look.a_units) for look in _looks(trainer)]
        all_different = len(set(patterns)) == len(patterns)
        if all_different and min(map(sum, patterns)) >= 2:
            break
    return trainer


def _looks(trainer: Trainer) -> list[Trial]:
    return [trainer.hardware.look(light) for light in trainer.data.train.light]


def _dials(trainer: Trainer) -> list[int]:
    """The only bank's dials, without the bias."""
    return trainer.hardware.memory.positions[0, :-1].tolist()


def _slide(board: Plugboard, look: Trial, label: str) -> dict[str, object]:
    counts = []
    for unit in range(board.units):
        wires = board.wires_to(unit)
        lit_signs = board.sign[wires][look.s_units[board.s_unit[wires]]]
        excitation = int((lit_signs > 0).sum())
        inhibition = int((lit_signs < 0).sum())
        counts.append([excitation, inhibition])
    cells = np.argwhere(look.s_units.reshape(SIDE, SIDE)).tolist()
    return {"cells": cells, "label": label, "counts": counts, "fires": look.a_units.tolist()}
