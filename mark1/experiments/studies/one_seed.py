"""Runs every case of a study for one seed."""

import functools
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ...answering import inference
from ...answering.evaluation import accuracy
from ...config.experiment import changed, load_settings
from ...config.settings import CameraSettings, DataSettings, Settings
from ...data.slides import DataSet, load_data
from ...errors import Mark1Error
from ...speed.budget import Budget
from ...training.trainer import Trainer
from ..scratch_machines import trained
from . import hidden_units, minsky_papert, mirror_symmetry, random_stimuli, theory, worked_example
from .given_numbers import Given
from .study import Run, Study


def run_seed(study: Study, seed: int, repeats: int = 1) -> list[tuple[str, float | None, float]]:
    """Each run's name, x and value. The seed changes the pictures as well as the machine.

    `repeats` is about how many seeds this process will run in all, which decides whether compiling pays.
    """
    shared = changed(load_settings(study.experiment, study.set), {"seed": seed, "data.seed": seed})
    runner = Runner(study, machines=repeats * len(study.runs) * len(study.xs))
    # Cases that differ only in what they measure share a machine, so they are run one after another.
    runs = study.runs
    if any(panel.measure for panel in study.panels):
        runs.sort(key=lambda run: run.case.name)  # then it is the panels of a case that share one
    values = {(run.name, x): runner.measure(run, shared, x) for x in study.xs for run in runs}
    return [(run.name, x, values[run.name, x]) for run in study.runs for x in study.xs]


@dataclass
class Runner:
    """Trains the machines of one study and seed, each only once."""

    study: Study
    machines: int  # that this process will train
    _trained: dict[str, Trainer] = field(default_factory=dict)
    _networks: dict[str, hidden_units.RetinaNetwork] = field(default_factory=dict)

    def measure(self, run: Run, shared: Settings, x: float | None) -> float:
        vary = self.study.vary
        changes = run.changes | {"seed": shared.seed, "data.seed": shared.seed}
        numbers = dict(run.given)
        afterwards: dict[str, Any] = {}
        if vary and x is not None:
            if vary.key == "times":
                (afterwards if vary.after_training else changes).update({key: x * run.times[key] for key in run.times})
            elif "." not in vary.key:
                numbers[vary.key] = x
            elif vary.after_training and run.measure in ("test", "train", "sorting", "one-answer", "separable"):
                afterwards[vary.key] = x
            else:
                changes[vary.key] = x
        given = Given(numbers, f"{self.study.title}: the case '{run.name}'")
        value = self._value(run, changed(shared, changes), given, afterwards)
        return value if run.case.pass_mark is None else float(value >= run.case.pass_mark)

    def _value(self, run: Run, settings: Settings, given: Given, afterwards: dict[str, Any]) -> float:
        if run.measure in theory.FROM_NUMBERS:
            return theory.from_numbers(run.measure, settings, given)
        if run.measure in worked_example.MEASURES:
            return worked_example.measure(run.measure, settings, given)
        if self.study.task == "random":
            return random_stimuli.score(run.measure, settings, given)
        if self.study.task == "symmetry":
            return mirror_symmetry.measure(run.measure, settings.seed, given)
        if run.measure == "doubling":
            raise Mark1Error(f"{given.owner} measures 'doubling', which needs the task 'symmetry'.")
        if given.whole("backpropagation", 0, 1, default=0):
            if afterwards or run.case.tested_with:
                raise Mark1Error(f"{given.owner} is a network, which cannot be changed after its training.")
            if not settings.training.epochs:
                raise Mark1Error(f"{given.owner} is a network, which needs at least one pass. Raise training.epochs.")
            return self._network(settings, given).measure(run.measure, given.owner)

        trainer = self._trainer(settings, given)
        if run.is_work:
            return hidden_units.work_of_a_machine(trainer).measure(run.measure)
        if afterwards:
            trainer.adjust(afterwards, may_rewire=True)
        tested = changed(trainer.settings, run.case.tested_with)
        if tested.circuit != trainer.settings.circuit:
            trainer = Trainer.of(trainer.snapshot(), trainer.data)  # a copy, since other cases may share the machine
            trainer.adjust({"circuit": tested.circuit.model_dump()})
        data = _data(changed(settings, run.case.tested_with)) if run.case.tested_with else trainer.data
        if data.classes != trainer.classes:
            raise Mark1Error(f"{given.owner} is tested with other classes than it was trained on.")
        slides = data.train if run.measure in ("train", "separable") else data.test
        if not len(slides):
            raise Mark1Error(f"{given.owner} has no test pictures. Set data.test, or measure 'train'.")

        if run.measure in ("test", "train", "sorting"):
            score = accuracy(trainer.hardware, slides, budget=trainer.budget) or 0.0
            # With no trainer, either lamp may come to stand for either class.
            return max(score, 1 - score) if run.measure == "sorting" else score
        if run.measure == "one-answer":
            sums = inference.sums(trainer.hardware, slides.light, budget=trainer.budget)
            _, counts = np.unique(trainer.hardware.response.decide(sums), return_counts=True)
            return float(counts.max() / len(slides))
        if len(data.classes) != 2:
            raise Mark1Error(f"{given.owner} measures '{run.measure}', which needs exactly two classes.")
        activity = inference.activity(trainer.hardware, slides.light, trainer.budget)
        if run.measure == "separable":
            return float(minsky_papert.separable(activity, slides.targets))
        return theory.from_activity(run.measure, activity, slides.targets, given)

    def _trainer(self, settings: Settings, given: Given) -> Trainer:
        key = _key_of(settings, given)
        if key not in self._trained:
            data = self._slides(settings, given)
            plugboard = minsky_papert.parity_wiring(settings, given) if self.study.task == "parity" else None
            trainer, _ = trained(settings, data, Budget(self.machines), plugboard)
            is_changed_later = self.study.vary and self.study.vary.after_training
            if not is_changed_later:
                self._trained.clear()
            self._trained[key] = trainer
        return self._trained[key]

    def _network(self, settings: Settings, given: Given) -> hidden_units.RetinaNetwork:
        key = _key_of(settings, given)
        if key not in self._networks:
            self._networks = {key: hidden_units.RetinaNetwork.trained(settings, self._slides(settings, given))}
        return self._networks[key]

    def _slides(self, settings: Settings, given: Given) -> DataSet:
        if self.study.task == "parity":
            return minsky_papert.parity(given)
        if self.study.task == "connectedness":
            return minsky_papert.connectedness(given)
        data = _data(settings)
        return _with_the_first(given.whole("stimuli"), data, given.owner) if "stimuli" in given.numbers else data


def _key_of(settings: Settings, given: Given) -> str:
    """Cases with the same key can share one trained machine or network."""
    return settings.model_dump_json() + repr(given.numbers)


def _data(settings: Settings) -> DataSet:
    return _load(settings.data.model_dump_json(), settings.camera.model_dump_json())


@functools.lru_cache(maxsize=4)
def _load(data: str, camera: str) -> DataSet:
    return load_data(DataSettings.model_validate_json(data), CameraSettings.model_validate_json(camera))


def _with_the_first(count: int, data: DataSet, owner: str) -> DataSet:
    """The same data, with only `count` training slides of each class."""
    targets = data.train.targets
    kept = np.concatenate([np.flatnonzero(targets == number)[:count] for number in range(len(data.classes))])
    if len(kept) < count * len(data.classes):
        raise Mark1Error(f"{owner} needs {count:,} training pictures of each class. Raise data.count.")
    return replace(data, train=data.train.take(kept))
