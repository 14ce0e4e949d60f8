"""Machines that an experiment trains only to score them, on slides that it has ready."""

from ..answering.evaluation import Evaluation, score
from ..config.build import build
from ..config.settings import Settings
from ..data.slides import DataSet, Slides
from ..hardware.plugboard import Plugboard
from ..speed.budget import Budget
from ..training import runs
from ..training.trainer import Trainer


def trained(
    settings: Settings, data: DataSet, budget: Budget, plugboard: Plugboard | None = None
) -> tuple[Trainer, float]:
    """A new machine after its training, and the seconds that this took."""
    trainer = Trainer(settings, build(settings, data.classes, plugboard), data)
    trainer.budget = budget
    return trainer, runs.train(trainer)


def train_and_score(
    settings: Settings, classes: list[str], train: Slides, scored: Slides, budget: Budget
) -> Evaluation:
    trainer, _ = trained(settings, DataSet("some slides", classes, train), budget)
    return score(trainer.hardware, scored, "validation", budget=budget)
