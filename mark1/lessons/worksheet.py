"""A run of `tiny` as a worksheet to do by hand, and its answer sheet."""

import itertools
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ..config.experiment import load_settings
from ..console.narration.units import lit_cords
from ..hardware.chance import Chance
from ..hardware.plugboard import Plugboard
from ..hardware.retina import SIDE
from ..hardware.trial import Trial
from ..html_pages import write_page
from ..i18n import language
from ..i18n.language import _, class_name, pgettext
from ..training.trainer import Trainer
from . import glossary

FILES = ["worksheet.html", "answers.html"]
TRIALS = 8
WIRINGS_TRIED = 200


def write_worksheet(seed: int, folder: Path, count: int = 1) -> None:
    """Each file holds `count` different sheets, a page each. A sheet's number is the seed that makes it alone."""
    sheets = list(itertools.islice(_different_sheets(seed), count))
    words = _words()
    for name, with_answers in zip(FILES, (False, True)):
        write_page(
            folder / name,
            "worksheet.html",
            answers=with_answers,
            sheets=sheets,
            language=language.current().replace("_", "-"),
            words=words,
            terms=_terms_in(words),
        )


def _words() -> dict[str, str]:
    return {
        "title": _("Be the Mark I"),
        "answers_heading": _("Be the Mark I: answers to sheet {number}"),
        "replay": _("To replay it: {command}"),
        "heading": _("Be the Mark I: sheet {number}"),
        "name": _("Name:"),
        "firing": _("Which A-units fire?"),
        "firing_task": _(
            "Each box counts a unit's cords that lie on lit cells: those that excite it, minus those that inhibit"
            " it. Circle the box if the result reaches the threshold, which is 1."
        ),
        "slide": _("Slide"),
        "motors": _("Be the motors"),
        "motors_task": _(
            "Add the weights of the units that fire. Above 0 the machine answers “{above}”, and otherwise "
            "“{below}”. If it is wrong, or the sum is exactly 0, turn each firing unit's dial one step: up if the"
            " slide is “{above}”, and down if it is “{below}”. No dial goes beyond ±{travel}. Write all eight "
            "dials after each trial."
        ),
        "trial": _("Trial"),
        "sum": _("Sum"),
        "answer": _("Answer"),
        "turn": pgettext("which way the dials turn", "Turn"),
        "start": _("At the start"),
        "terms": _("Words on this sheet"),
        "think": _("Think"),
        "silent": _("Why does the rule leave the dials of silent units alone?"),
        "silent_answer": _(
            "They added nothing to this sum, so turning them could not mend it, and might spoil other slides."
        ),
        "alike": _(
            "If two slides of different classes fired exactly the same units, could any setting of the dials tell"
            " them apart?"
        ),
        "alike_answer": _("No: they would always have the same sum. Only other wiring would help."),
    }


def _terms_in(words: dict[str, str]) -> list[tuple[str, str]]:
    """The name and meaning of each of the glossary's terms that a sheet uses, as paper cannot be tapped."""
    used = sorted(mention.term for mention in glossary.mentions("\n".join(words.values())))
    return [(glossary.name_of(term), glossary.meaning_of(term)) for term in used]


def _different_sheets(first_seed: int) -> Iterator[dict[str, object]]:
    wirings = set()
    for seed in itertools.count(first_seed):
        trainer = _instructive_machine(seed)
        if trainer.settings.seed not in wirings:
            wirings.add(trainer.settings.seed)
            yield _sheet(seed, trainer)


def _sheet(seed: int, trainer: Trainer) -> dict[str, object]:
    classes = [class_name(name) for name in trainer.classes]
    start = _dials(trainer)
    slides = [
        _slide(trainer.hardware.plugboard, look, classes[target])
        for look, target in zip(_looks(trainer), trainer.data.train.targets)
    ]
    return {
        "number": seed,
        "replay": f"mark1 panel tiny --seed {trainer.settings.seed} --set memory.start_spread=1 --trials 0",
        "travel": trainer.hardware.memory.travel,
        "classes": classes,
        "slides": slides,
        "start": start,
        "trials": [_next_trial(trainer) for _trial in range(TRIALS)],
    }


def _next_trial(trainer: Trainer) -> dict[str, object]:
    slide = int(trainer.routine.upcoming(1)[0])
    trial = trainer.step()
    turns = {
        0: pgettext("turn the dials", "no"),
        1: pgettext("turn the dials", "up"),
        -1: pgettext("turn the dials", "down"),
    }
    return {
        "slide": slide + 1,
        "sum": round(trial.sums[0].item()),
        "answer": class_name(trial.response or ""),
        "turn": turns[int(trial.directions[0])],
        "dials": _dials(trainer),
    }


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
    counts = [lit_cords(board, unit, look.s_units) for unit in range(board.units)]
    cells = np.argwhere(look.s_units.reshape(SIDE, SIDE)).tolist()
    return {"cells": cells, "label": label, "counts": counts, "fires": look.a_units.tolist()}
