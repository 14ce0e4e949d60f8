"""report.html, and its figures as PNG and SVG."""

import platform
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from ... import __version__
from ...answering.evaluation import Evaluation
from ...config.experiment import to_yaml
from ...data.slides import Slides
from ...hardware.mark1 import Mark1
from ...html_pages import write_page
from ...statistics.paired_test import paired_test
from ...statistics.turns import together
from ...training import runs
from ...training.routine import STOP_REASONS
from ...training.trainer import Trainer
from ..plots import style
from . import baseline, report_figures
from .contact_sheet import pair
from .part_activity import PartActivity

WORST = 15
PART_WORDS = {"test": "test", "validation": "validation", "train": "training"}


def write_report(
    trainer: Trainer,
    metrics: dict[str, Any],
    scored: dict[str, Evaluation],
    activity: PartActivity,
    notes: list[str],
    folder: Path,
) -> None:
    hardware = trainer.hardware
    part = next(part for part in PART_WORDS if part in scored)
    result = scored[part]
    later_turns = runs.turns_for(trainer)[1:]
    splits = [(trainer.routine.slides, trainer.parts[part]), *((turn.train, turn.test) for turn in later_turns)]
    slides = together([asked for _, asked in splits])
    answers = np.concatenate([baseline.answers(train.light, train.targets, asked.light) for train, asked in splits])
    plain = replace(result, responses=answers, accuracy=float(np.mean(answers == slides.targets)))
    with style.house_style():
        figures = {
            "learning": report_figures.learning(trainer.bookmark.history),
            "confusion": report_figures.confusion(result),
            "weights": report_figures.weights(hardware),
            "wipers": report_figures.health(activity, hardware.memory.travel),
        }
        pictures = {name: style.save(figure, folder / "figures" / name) for name, figure in figures.items()}
    libraries = {name: version(name) for name in ("numpy", "Pillow", "numba", "matplotlib")}
    write_page(
        folder / "report.html",
        "report.html",
        title=Path(trainer.data.title).name,
        hardware=hardware,
        metrics=metrics,
        stopped=STOP_REASONS[metrics["stop_reason"]],
        camera_reason=trainer.data.choice.reason,
        notes=notes,
        figures=pictures,
        part=PART_WORDS[part],
        result=result.to_dict(),
        scored=scored,
        baseline=plain,
        gap=paired_test(result.right, plain.right, slides.groups),
        wrong=int((~result.right).sum()),
        mistakes=worst_mistakes(hardware, slides, result),
        configuration=to_yaml(trainer.settings),
        versions={"mark1": __version__, "Python": platform.python_version()} | libraries,
    )


def worst_mistakes(hardware: Mark1, slides: Slides, result: Evaluation) -> list[dict[str, Any]]:
    """Those where the sums were furthest from giving the true class."""
    if hardware.response.strongest_wins:
        missed_by = result.sums.max(axis=1) - result.sums[np.arange(len(slides)), result.targets]
    elif hardware.response.has_meter:
        missed_by = np.abs(hardware.levels[result.targets] - result.sums)[:, 0]
    else:
        wanted = np.where(hardware.response.code[result.targets], 1, -1)
        missed_by = np.maximum(0, -wanted * hardware.response.leads(result.sums)).sum(axis=1)
    wrong = np.flatnonzero(~result.right)
    labels = result.labels
    return [
        {
            "picture": pair(slides, number, hardware.retina),
            "name": slides.names[number],
            "truth": result.classes[result.targets[number]],
            "label": labels[number],
            "missed_by": int(missed_by[number]),
        }
        for number in wrong[np.argsort(-missed_by[wrong], kind="stable")[:WORST]].tolist()
    ]
