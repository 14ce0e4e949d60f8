"""Trains and judges the small trial machines, and counts their work."""

from typing import NamedTuple

import numpy as np

from ...answering import inference
from ...config.build import build
from ...config.settings import CameraSettings, Settings
from ...data.slides import Slides
from ...speed.budget import Budget
from ..scratch_machines import train_and_score
from . import work
from .penalties import TrialScore, score_of
from .recipe import Recipe
from .search_pictures import SearchPictures

PROBE_UNITS = 512
PROBE_SLIDES = 200
EXPECTED_TRIALS = 100  # so many that the compiler is soon worth starting


class Effort(NamedTuple):
    """Rival machines get equal work, not equal A-units, so wiring that fires less gets more of them."""

    steps: float  # of all the A-units, in one trial
    passes: int


class Result(NamedTuple):
    settings: Settings
    score: TrialScore


class TrialMachines:
    def __init__(self, pictures: SearchPictures, pixels: float, spent: float, limit: float) -> None:
        self.pictures = pictures
        self.spent = spent
        self.limit = limit
        self._camera_work = len(pictures.targets) * work.of_photographing(pixels)
        self._light: dict[CameraSettings, np.ndarray] = {}
        self._scores: dict[str, TrialScore] = {}
        self._compiling = Budget(EXPECTED_TRIALS)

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
        if plain.camera not in self._light and self.spent + self._camera_work > self.limit:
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
                evaluations.append(train_and_score(rewired, self.pictures.classes, train, held_out, self._compiling))
            judges = np.concatenate([fold.held_out for fold in folds])
            self._scores[name] = score_of(evaluations, judges, self.pictures.groups, settings.response.layout == "full")
        return Result(settings, self._scores[name])

    def _photographed(self, camera: CameraSettings) -> np.ndarray:
        if camera not in self._light:
            self.spent += self._camera_work
            self._light[camera] = self.pictures.light(camera)
        return self._light[camera]
