"""The runs of a sweep: every combination of the varied values, with each seed and each fold."""

import base64
import itertools
import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ...config.experiment import changed, flatten
from ...config.schema import InvalidValue
from ...config.settings import Settings
from ...errors import Mark1Error
from ...statistics.folds import each_fold
from ...statistics.intervals import Uncertainty
from ...statistics.run_scores import RunScore, ScoredPictures
from ..jobs.resuming import Job

MAX_RUNS = 100_000
EXPERIMENT = "experiment"  # the column that tells two experiments apart


@dataclass(eq=False, kw_only=True)
class Run(Job):
    point: dict[str, Any]  # the varied keys
    fold: int | None = None
    scored: dict[str, ScoredPictures] = field(default_factory=dict)  # of each part that has pictures

    def score(self, part: str) -> RunScore | None:
        if (accuracy := self.result.get(f"{part}_accuracy")) is None:
            return None
        pictures = self.scored[part]
        variance, freedom = self.result[f"{part}_uncertainty"]
        right = None
        if bits := self.result.get(f"{part}_right"):
            right = np.unpackbits(np.frombuffer(base64.b64decode(bits), np.uint8), count=pictures.count)
        uncertainty = Uncertainty(variance, freedom or math.inf)
        return RunScore(pictures, self.settings.seed, self.fold, accuracy, uncertainty, right)


def plan_runs(experiments: Mapping[str, Settings], grid: dict[str, list[Any]], seeds: int, folds: int) -> list[Run]:
    """The same grid, seeds and folds for one experiment or several, which are given by name."""
    if len(experiments) * seeds * (folds or 1) * math.prod(map(len, grid.values())) > MAX_RUNS:
        raise Mark1Error(f"The values, seeds and folds make more than the limit of {MAX_RUNS:,} runs.")
    if "seed" in grid:
        raise Mark1Error("--vary: seeds are varied by --seeds N, counting up from --seed.")
    first_seed = next(iter(experiments.values())).seed
    planned = []
    for name, base in experiments.items():
        for run, seed, fold in itertools.product(_one_at_each_point(base, grid), range(seeds), each_fold(folds)):
            point = run.point | {EXPERIMENT: name} if len(experiments) > 1 else run.point
            settings = run.settings.model_copy(update={"seed": first_seed + seed})
            planned.append(replace(run, settings=settings, point=point, fold=fold))
    return planned


def _one_at_each_point(base: Settings, grid: dict[str, list[Any]]) -> list[Run]:
    """A combination that cannot be built fails alone. A value that fits no combination is a mistake."""
    runs = [Run(base, point=dict(zip(grid, combination))) for combination in itertools.product(*grid.values())]
    for run in runs:
        try:
            run.settings = changed(base, run.point)
        except InvalidValue as error:
            run.result = {"error": error.problem}
    for key, values in grid.items():
        texts = map(str, values)
        as_read = {text: _as_read(key, [run for run in runs if str(run.point[key]) == text]) for text in texts}
        if len(set(as_read.values())) < len(values):
            raise Mark1Error(f"--vary: {key} has the same value twice.")
        for run in runs:
            run.point[key] = as_read[str(run.point[key])]
    return runs


def _as_read(key: str, runs: list[Run]) -> Any:
    """The value that these runs have for the key, as the settings read it: 1e3 is 1000."""
    working = next((run for run in runs if not run.failed), None)
    if not working:
        raise InvalidValue("--vary", runs[0].result["error"])
    value = flatten(working.settings.model_dump()).get(key)
    return " ".join(value) if isinstance(value, list) else value
