"""A network that learns by backpropagation from a machine's retina, and the work that each of the two does.

Work is counted in operations, so that every computer finds the same. An operation is one use of a wire or a weight on
one slide. A signal of 0 counts too, though a program could skip it.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Self

from ...config.build import build
from ...config.settings import Settings
from ...data.slides import DataSet, Slides
from ...errors import Mark1Error
from ...hardware.retina import CELLS, Retina
from ...training.trainer import Trainer

if TYPE_CHECKING:
    from ...learners import Backpropagation

MEASURES = ("test", "train", "work-to-learn", "work-to-answer")


class Work(NamedTuple):
    to_learn: float
    to_answer: float  # one slide

    def measure(self, name: str) -> float:
        return float(self.to_learn if name == "work-to-learn" else self.to_answer)


@dataclass
class RetinaNetwork:
    """It has as many hidden units as the settings have A-units, and makes as many passes at most."""

    retina: Retina
    model: "Backpropagation"
    data: DataSet

    @classmethod
    def trained(cls, settings: Settings, data: DataSet) -> Self:
        from ...learners import Backpropagation  # here, so that other studies do not wait for scikit-learn

        retina = build(settings, data.classes).retina
        seed = settings.seed % 2**32
        model = Backpropagation(n_units=settings.a_units, max_iter=settings.training.epochs, random_state=seed)
        return cls(retina, model.fit(retina.glance(data.train.light), data.train.targets), data)

    def measure(self, name: str, owner: str) -> float:
        if name not in MEASURES:
            raise Mark1Error(f"{owner} cannot measure '{name}'. A network has only: {', '.join(MEASURES)}.")
        if name in ("test", "train"):
            return self._accuracy(self.data.test if name == "test" else self.data.train, owner)
        return self._work().measure(name)

    def _accuracy(self, slides: Slides, owner: str) -> float:
        if not len(slides):
            raise Mark1Error(f"{owner} has no test pictures. Set data.test, or measure 'train'.")
        return float(self.model.score(self.retina.glance(slides.light), slides.targets))

    def _work(self) -> Work:
        hidden, output = (weights.size for weights in self.model.coefs_)
        forward = hidden + output
        backward = output + forward  # the errors go back through the output weights, and then every weight gets a slope
        return Work(self.model.n_iter_ * len(self.data.train) * (forward + backward), forward)


def work_of_a_machine(trainer: Trainer) -> Work:
    """That to learn is an upper limit: as if each correction moved every wiper, and each slide were a close call."""
    hardware = trainer.hardware
    rewiring = trainer.settings.rewiring
    passes = trainer.bookmark.history
    wipers = int(hardware.memory.fitted[:, :-1].sum())
    answering = len(hardware.plugboard) + wipers
    training = hardware.trials * answering + sum(epoch.corrections for epoch in passes) * wipers

    visits = min(rewiring.passes, len(passes[1:]))  # a visit comes before each pass but the first
    looked_through = visits * min(len(trainer.data.train), rewiring.slides)
    weighing_cords = rewiring.share * (answering + CELLS * hardware.plugboard.units)  # a cord is tried at every cell
    return Work(training + looked_through * (answering + weighing_cords), answering)
