"""Trains and judges the small trial machines, and counts their work."""

from typing import NamedTuple

import numpy as np

from ...answering import inference
from ...answering.evaluation import Evaluation, score
from ...config.build import build
from ...config.settings import CameraSettings, Settings
from ...data.slides import Slides
from ...speed.budget import Budget
from ..pace import should_compile
from ..routine import BLOCK, Bookmark, Routine
from . import work
from .penalties import TrialScore, score_of
from .recipe import Recipe
from .search_pictures import SearchPictures

PROBE_UNITS = 512
PROBE_SLIDES = 200


class Effort(NamedTuple):
    """Rival machines get equal work, not equal A-units, so wiring that fires less gets more of them."""

    steps: float  # of all the A-units, in one trial
    passes: int


class Result(NamedTuple):
    settings: Settings
    score: TrialScore


class TrialMachines:
    def __init__(self, pictures: SearchPictures, pixels: float, spent: float, limit: float, expected: int = 1) -> None:
        """`expected` is how many trials there will be, which tells whether the compiler is worth starting."""
        self.pictures = pictures
        self.spent = spent
        self.limit = limit
        self._camera_work = len(pictures.targets) * work.of_photographing(pixels)
        self._light: dict[str, np.ndarray] = {}
        self._scores: dict[str, TrialScore] = {}
        self._compiling = Budget(expected)

    def activity(self, recipe: Recipe) -> float:
        """The share of its A-units that fire for a slide."""
        settings = recipe.for_a_trial(PROBE_UNITS, passes=1, activity=0)
        light = self._photographed(settings.camera)
        some = light[:: max(1, len(light) // PROBE_SLIDES)]
        hardware = build(settings, self.pictures.classes)
        return float(inference.activity(hardware, some, self._compiling).mean())

    def run(self, recipe: Recipe, effort: Effort) -> Result | None:
        """None if that would pass the limit of work."""
        plain = recipe.settings(PROBE_UNITS)
        if plain.camera.model_dump_json() not in self._light and self.spent + self._camera_work > self.limit:
            return None
        classes = len(self.pictures.classes)
        activity = self.activity(recipe)
        units = recipe.units_near(effort.steps / work.of_a_unit(plain, activity, classes), classes)
        settings = recipe.for_a_trial(units, effort.passes, activity)
        name = settings.model_dump_json()
        if name not in self._scores:
            folds = self.pictures.folds
            cost = sum(work.of_a_run(settings, activity, classes, len(f.train), len(f.held_out)) for f in folds)
            if not folds or self.spent + cost > self.limit:
                return None
            self.spent += cost
            slides = Slides(self._photographed(settings.camera), self.pictures.targets)
            evaluations = []
            for number, fold in enumerate(folds):
                rewired = settings.model_copy(update={"seed": settings.seed ^ number})  # so no wiring's luck decides
                train, held_out = map(slides.take, fold)
                evaluations.append(self._train_and_score(rewired, train, held_out))
            judges = np.concatenate([fold.held_out for fold in folds])
            self._scores[name] = score_of(evaluations, judges, self.pictures.groups, settings.response.layout == "full")
        return Result(settings, self._scores[name])

    def _photographed(self, camera: CameraSettings) -> np.ndarray:
        name = camera.model_dump_json()
        if name not in self._light:
            self.spent += self._camera_work
            self._light[name] = self.pictures.light(camera)
        return self._light[name]

    def _train_and_score(self, settings: Settings, train: Slides, held_out: Slides) -> Evaluation:
        """Nobody edits or saves a trial machine, so it needs only the routine, and no trainer."""
        hardware = build(settings, self.pictures.classes)
        routine = Routine(hardware, settings, train, Slides(), Bookmark(), self._compiling)
        if should_compile(routine):
            from ..compiled.batch import Batch

            batch = Batch(routine)
            while not routine.stop_reason:
                batch.show()
        while not routine.stop_reason:
            routine.show(BLOCK)
        routine.finish()
        return score(hardware, held_out, "validation", budget=self._compiling)
