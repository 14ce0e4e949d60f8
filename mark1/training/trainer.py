"""The trainer: hardware, its settings, its slides and the operator's bookmark, kept in step.

`Machine` is its public face, and the panel's console works it directly.
"""

import warnings
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from .. import storage
from ..config.build import build, check_size
from ..config.experiment import changed
from ..config.settings import Settings
from ..errors import Mark1Error
from ..hardware.mark1 import Mark1
from ..hardware.state import capture
from ..hardware.trial import Trial
from ..stimuli.camera import photograph
from ..stimuli.readers import DataSource
from ..stimuli.slides import DataSet, Progress, load_data
from .evaluation import Evaluation, no_pictures_error, part_named, score, slides_for
from .examples import Example, make_example, with_examples
from .provenance import Provenance
from .reconfigure import differences, reconfigure
from .routine import Bookmark, Routine
from .snapshot import Snapshot, unpack


class Trainer:
    def __init__(self, settings: Settings, hardware: Mark1, data: DataSet | None = None) -> None:
        self.settings, self.hardware = settings, hardware
        self.mark = Bookmark()
        self.examples: tuple[Example, ...] = ()
        self.provenance = Provenance() if data is None else Provenance.of(data.train)
        self.source: DataSource | None = None  # pictures given in memory, in place of data.path
        self.loaded = data
        self._routine: Routine | None = None

    @classmethod
    def new(cls, settings: Settings, source: DataSource | None = None, progress: Progress | None = None) -> "Trainer":
        check_size(settings, [])  # before the wait for the pictures
        data = _load(settings, source, progress)
        trainer = cls(settings, build(settings, data.classes), data)
        trainer.source = source
        return trainer

    @classmethod
    def of(cls, snapshot: Snapshot, data: DataSet | None = None) -> "Trainer":
        trainer = cls(snapshot.settings, snapshot.hardware())
        trainer.mark = replace(snapshot.mark, history=list(snapshot.mark.history))
        trainer.examples, trainer.provenance, trainer.loaded = snapshot.examples, snapshot.provenance, data
        return trainer

    @classmethod
    def load(cls, path: storage.PathLike) -> "Trainer":
        with storage.opened(path, "machine") as (facts, arrays):
            return cls.of(unpack(facts, arrays))

    def __getstate__(self) -> dict[str, Any]:
        """A copy for another process leaves open files behind, and fetches its pictures again if it needs them."""
        return self.__dict__ | {"loaded": None, "_routine": None}

    def snapshot(self) -> Snapshot:
        mark = replace(self.mark, history=list(self.mark.history))
        return Snapshot(self.settings, self.classes, capture(self.hardware), mark, self.examples, self.provenance)

    @property
    def classes(self) -> list[str]:
        return self.hardware.response.classes

    @property
    def data(self) -> DataSet:
        """A loaded machine fetches its pictures only when they are first needed."""
        if self.loaded is None:
            data = _load(self.settings, self.source)
            same_classes = data.classes == self.classes[: len(data.classes)]
            if data.train.fingerprint() != self.provenance.fingerprint or not same_classes:
                raise Mark1Error(
                    f"The training pictures ({data.title}) are not those that this machine was trained on. "
                    "Give the same data to resume, or train a new machine."
                )
            self.loaded = data
        return self.loaded

    @property
    def routine(self) -> Routine:
        if self._routine is None:
            slides = with_examples(self.data.train, self.examples, self.classes)
            self._routine = Routine(self.hardware, self.settings, slides, self.data.validation, self.mark)
        return self._routine

    def ready_routine(self) -> Routine:
        """The routine, if there is enough to train on."""
        if not len(self.routine.slides):
            raise Mark1Error("There are no pictures to train on. Give some with --data, or set data.path.")
        if self.settings.training.patience and not len(self.data.validation):
            raise Mark1Error("training.patience needs validation pictures. Set data.validation, say to 0.2.")
        return self.routine

    def light(self, picture: np.ndarray) -> np.ndarray:
        return photograph(picture[None], self.settings.camera)[0]

    def evaluate(self, source: DataSource | None, part: str | None, progress: Progress | None = None) -> Evaluation:
        if source is None:
            data = self.data
            parts = {"train": self.routine.slides, "validation": data.validation, "test": data.test}
            part = part_named(part) or ("test" if len(data.test) else "train")
            if part == "all":
                raise Mark1Error(
                    "The machine's own pictures are scored a part at a time. For split='all', give the data."
                )
            if not len(parts[part]):
                raise no_pictures_error("This machine's data", part, self.settings)
            return score(self.hardware, parts[part], part)
        part, slides = slides_for(self.settings, self.classes, source, part, progress)
        seen = self.provenance.seen(slides)
        if seen > 0.02 * len(slides):
            warnings.warn(
                f"{seen:,} of these {len(slides):,} pictures are training data, so the score flatters the machine.",
                stacklevel=3,
            )
        return score(self.hardware, slides, part)

    def adjust(self, changes: Mapping[str, Any]) -> None:
        settings = changed(self.settings, changes)
        touched = {key.partition(".")[0] for key in differences(self.settings, settings)}
        data, classes = self.loaded, self.classes
        if touched & {"data", "camera"}:
            data = _load(settings, self.source)
            classes = list(dict.fromkeys([*data.classes, *(example.label for example in self.examples)]))
        self._reconfigure(settings, classes)
        if data is not self.loaded and data is not None:
            self.loaded, provenance = data, Provenance.of(data.train)
            if "camera" in touched:
                self.examples = tuple(make_example(e.picture, e.label, settings.camera) for e in self.examples)
            if provenance.fingerprint != self.provenance.fingerprint:
                self.provenance = provenance
                self.new_round()

    def add_class(self, name: str) -> None:
        self._reconfigure(self.settings, [*self.classes, name])

    def teach(self, example: Example) -> Trial:
        if example.label not in self.classes:
            self.add_class(example.label)
        self.set_examples((*self.examples, example))
        return self.hardware.trial(example.light, self.classes.index(example.label))

    def set_examples(self, examples: tuple[Example, ...]) -> None:
        self.examples, self._routine = examples, None
        self.new_round()

    def new_round(self) -> None:
        """Lets training go on from the present wipers: the stopping rules and the average start afresh."""
        mark, memory = self.mark, self.hardware.memory
        mark.round_start, mark.best_wipers = len(mark.history), None
        mark.place = mark.right = mark.corrected = 0
        memory.moment[:], memory.age = 0, 0

    def zero(self) -> None:
        """Back to the untrained machine. Wires and faults stay."""
        fresh = build(self.settings, self.classes, self.hardware.plugboard)
        fresh.motors.jammed, fresh.motors.speed = self.hardware.motors.jammed, self.hardware.motors.speed
        self.hardware.retina.afterglow[:] = 0
        self.hardware = replace(self.hardware, memory=fresh.memory, motors=fresh.motors, trials=0, corrections=0)
        self.mark, self._routine = Bookmark(), None

    def _reconfigure(self, settings: Settings, classes: list[str]) -> None:
        self.hardware, kept_memory = reconfigure(self.hardware, self.settings, settings, classes)
        self.settings, self._routine = settings, None
        if not kept_memory:
            self.mark = Bookmark()
        elif self.mark.best_wipers is not None and self.mark.best_wipers.shape != self.hardware.memory.fitted.shape:
            self.new_round()


def _load(settings: Settings, source: DataSource | None, progress: Progress | None = None) -> DataSet:
    if source is None and not settings.data.path and settings.data.source == "none":
        return DataSet("taught by hand", [])
    return load_data(settings.data, settings.camera, source, progress)
