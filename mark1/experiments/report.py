"""report.html, and its figures as PNG and SVG."""

import platform
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from .. import __version__
from ..config.experiment import to_yaml
from ..hardware.mark1 import Mark1
from ..stimuli.slides import Slides
from ..training.evaluation import Evaluation, score
from ..training.routine import STOP_REASONS
from ..training.trainer import Trainer
from . import plots, report_figures
from .contact_sheet import pair
from .diagnosis import Vitals
from .html_pages import write_page

WORST = 15


def write_report(trainer: Trainer, metrics: dict[str, Any], signs: Vitals, notes: list[str], folder: Path) -> None:
    hardware = trainer.hardware
    parts = {"test": trainer.data.test, "validation": trainer.data.validation, "training": trainer.routine.slides}
    part, slides = next((part, slides) for part, slides in parts.items() if len(slides))
    result = score(hardware, slides, part)
    with plots.house_style():
        figures = {
            "learning": report_figures.learning(trainer.mark.history),
            "confusion": report_figures.confusion(result),
            "weights": report_figures.weights(hardware),
            "wipers": report_figures.health(signs, hardware.memory.travel),
        }
        pictures = {name: plots.save(figure, folder / "figures" / name) for name, figure in figures.items()}
    write_page(
        folder / "report.html",
        "report.html",
        title=Path(trainer.data.title).name,
        hardware=hardware,
        metrics=metrics,
        stopped=STOP_REASONS[metrics["stop_reason"]],
        notes=notes,
        figures=pictures,
        result=result.to_dict(),
        wrong=int((result.responses != result.targets).sum()),
        mistakes=worst_mistakes(hardware, slides, result),
        configuration=to_yaml(trainer.settings),
        versions=versions(),
    )


def versions() -> dict[str, str]:
    libraries = {name: version(name) for name in ("numpy", "Pillow", "numba", "matplotlib")}
    return {"mark1": __version__, "Python": platform.python_version(), **libraries}


def worst_mistakes(hardware: Mark1, slides: Slides, result: Evaluation) -> list[dict[str, Any]]:
    """Those where the sums were furthest from giving the true class."""
    if hardware.response.strongest_wins:
        missed_by = result.sums.max(axis=1) - result.sums[np.arange(len(slides)), result.targets]
    else:
        wanted = np.where(hardware.response.code[result.targets], 1, -1)
        missed_by = np.maximum(0, wanted * (hardware.response.threshold - result.sums)).sum(axis=1)
    wrong = np.flatnonzero(result.responses != result.targets)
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
