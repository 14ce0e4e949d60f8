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

MAX_RUNS = 100_000
EXPERIMENT = "experiment"  # the column that tells two experiments apart


@dataclass(eq=False)
class Run:
    point: dict[str, Any]  # the varied keys
    seed: int
    fold: int | None = None
    settings: Settings | None = None
    result: dict[str, Any] | None = None
    scored: dict[str, ScoredPictures] = field(default_factory=dict)  # of each part that has pictures

    def score(self, part: str) -> RunScore | None:
        if not self.result or (accuracy := self.result.get(f"{part}_accuracy")) is None:
            return None
        pictures = self.scored[part]
        variance, freedom = self.result[f"{part}_uncertainty"]
        right = None
        if bits := self.result.get(f"{part}_right"):
            right = np.unpackbits(np.frombuffer(base64.b64decode(bits), np.uint8), count=pictures.count)
        return RunScore(pictures, self.seed, self.fold, accuracy, Uncertainty(variance, freedom or math.inf), right)


def plan_runs(experiments: Mapping[str, Settings], grid: dict[str, list[Any]], seeds: int, folds: int) -> list[Run]:
    """The same grid, seeds and folds for one experiment or several, which are given by name."""
    if len(experiments) * seeds * (folds or 1) * math.prod(map(len, grid.values())) > MAX_RUNS:
        raise Mark1Error(f"The values, seeds and folds make more than the limit of {MAX_RUNS:,} runs.")
    first_seed = next(iter(experiments.values())).seed
    planned = []
    for name, base in experiments.items():
        for run in _plan(base.model_copy(update={"seed": first_seed}), grid, seeds):
            point = run.point | {EXPERIMENT: name} if len(experiments) > 1 else run.point
            planned += [replace(run, point=point, fold=fold) for fold in each_fold(folds)]
    return planned


def _plan(base: Settings, grid: dict[str, list[Any]], seeds: int) -> list[Run]:
    """A combination that cannot be built fails alone. A value that fits no combination is a mistake."""
    if "seed" in grid:
        raise Mark1Error("--vary: seeds are varied by --seeds N, counting up from --seed.")
    points: list[tuple[dict[str, Any], Settings | InvalidValue]] = []
    for combination in itertools.product(*grid.values()):
        point = dict(zip(grid, combination))
        try:
            points.append((point, changed(base, point)))
        except InvalidValue as error:
            points.append((point, error))
    checked = {}  # each value as the settings read it: 1e3 is 1000
    for key, values in grid.items():
        for value in values:
            outcomes = [outcome for point, outcome in points if point[key] == value]
            if not (working := [outcome for outcome in outcomes if isinstance(outcome, Settings)]):
                problems = [outcome.problem for outcome in outcomes if isinstance(outcome, InvalidValue)]
                raise InvalidValue("--vary", problems[0])
            read = flatten(working[0].model_dump()).get(key)
            checked[key, str(value)] = " ".join(read) if isinstance(read, list) else read
        if len({checked[key, str(value)] for value in values}) < len(values):
            raise Mark1Error(f"--vary: {key} has the same value twice.")

    planned = []
    for (point, outcome), seed in itertools.product(points, range(base.seed, base.seed + seeds)):
        run = Run({key: checked[key, str(value)] for key, value in point.items()}, seed)
        if isinstance(outcome, Settings):
            run.settings = outcome.model_copy(update={"seed": seed})
        else:
            run.result = {"error": outcome.problem}
        planned.append(run)
    return planned
