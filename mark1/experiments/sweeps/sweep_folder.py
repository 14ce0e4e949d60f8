"""A sweep from start to end, and how it knows its folder again.

sweep.json records what the user asked for, and the settings that this came to. The same request goes on under those
settings, even where a later version has other defaults. So one sweep never mixes two sets of defaults.
"""

import functools
import json
import warnings
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ...config.experiment import changed, flatten
from ...config.idle_keys import warn_of_idle_keys
from ...config.settings import Settings
from ...data.collection import Collection
from ...errors import Mark1Error
from ...files.migrations import FORMAT
from ...files.storage import write_text
from ...speed.progress import Progress
from ...statistics.folds import for_folds
from ..jobs.finished_runs import FinishedRuns, digest, migrate_settings
from ..jobs.old_results import migrated_record
from ..jobs.parallel import Workers
from ..tables import Table
from ..task import Task
from .grid import plan_runs
from .grid_runs import carry_out
from .sweep_results import tabulate, write_results

RECORD = "sweep.json"
FILES = ["runs.csv", RECORD, "summary.csv", "best.yaml", "sweep.png", "sweep.svg"]
FINISHED = "finished"  # the subfolder with a file for each finished run
VALIDATION = 0.2  # the share of the training pictures that is held out, unless the user sets one
MARK_LENGTH = 6  # of the hash in a new folder's name


class OtherSweep(Mark1Error):
    """The folder holds a different sweep."""


@dataclass(frozen=True, eq=False)
class Sweep:
    experiments: dict[str, Settings]  # one, or two to compare
    requests: list[dict[str, Any]]  # for each, what the user said
    grid: dict[str, list[Any]]  # the values to try for each key
    folds: int
    source: Collection | None  # takes the place of the pictures that the settings name

    @classmethod
    def of(cls, task: Task, versus: object, grid: dict[str, list[Any]], folds: int) -> "Sweep":
        """`versus` is None, the name of a second experiment, or changes to the first."""
        tasks = {task.name: task}
        if isinstance(versus, Mapping):
            changes = flatten(versus)
            name = ", ".join(f"{key}={value}" for key, value in changes.items())
            tasks[name] = replace(task, changes=task.changes | changes)
        elif str(versus) == task.name:
            raise Mark1Error(f"versus: {versus} is the experiment itself. Name another, or vary a setting.")
        elif versus:
            tasks[str(versus)] = replace(task, name=str(versus))
        experiments = {name: _with_held_out_pictures(one, grid, folds) for name, one in tasks.items()}
        warn_of_idle_keys(experiments[task.name], grid)
        return cls(experiments, [one.request() for one in tasks.values()], grid, folds, task.source)

    def folder_in(self, parent: Path) -> Path:
        """The folder there in which this sweep was begun, or else a new one."""
        prefix = f"sweep-{Path(next(iter(self.experiments))).stem}-"
        begun = {}
        for folder in sorted(parent.glob("sweep-*")):
            with suppress(OtherSweep):
                if folder.name.startswith(prefix) and (earlier := self._begun_in(folder)):
                    begun[folder] = earlier
        new = parent / (prefix + digest(json.dumps(self._record()))[:MARK_LENGTH])
        return min(begun, key=lambda folder: begun[folder].experiments != self.experiments, default=new)

    def resumed_from(self, folder: Path, advice: str) -> "Sweep | None":
        """This sweep with the settings that it began with. None if the folder holds no sweep."""
        try:
            earlier = self._begun_in(folder)
        except OtherSweep as error:
            raise Mark1Error(f"{error} {advice}") from None
        if earlier and (change := _first_difference(earlier._record(), self._record())):
            warnings.warn(
                f"{folder} was begun under other defaults, and goes on with them: {change}. "
                "For the present ones, choose another folder.",
                stacklevel=2,
            )
        return earlier

    def run(self, seeds: int, workers: Workers) -> Table:
        planned = plan_runs(self.experiments, self.grid, seeds, self.folds)
        carry_out(planned, self.folds, self.source, workers)
        return tabulate(planned)

    def run_in(
        self, folder: Path, seeds: int, workers: Workers, progress: Progress = lambda *_: None, replacing: bool = False
    ) -> tuple[Table, int]:
        """Returns the ranking, and how many runs were found already finished."""

        @functools.cache
        def write_record() -> None:
            """Once, when there is a result, so that a sweep that cannot start leaves nothing behind."""
            write_text(folder / RECORD, json.dumps(self._record(), indent=1))

        planned = plan_runs(self.experiments, self.grid, seeds, self.folds)
        finished = FinishedRuns(folder / FINISHED, before_keeping=write_record)
        found = carry_out(planned, self.folds, self.source, workers, progress, finished)
        write_record()
        table = tabulate(planned)
        write_results(planned, table, folder)
        if replacing:
            finished.remove_unused()
        return table, found

    def _record(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "varied": list(self.grid),
            "folds": self.folds,
            "requests": self.requests,
            "settings": [settings.model_dump(mode="json") for settings in self.experiments.values()],
        }

    def _begun_in(self, folder: Path) -> "Sweep | None":
        now = self._record()
        try:
            saved = json.loads((folder / RECORD).read_bytes())
            if "format" not in saved:
                saved = migrated_record(saved, now)
            for settings in saved["settings"]:
                migrate_settings(settings, saved["format"])
            same_request = all(saved[key] == now[key] for key in ("varied", "folds", "requests"))
            change = _first_difference(saved, now)
        except (OSError, ValueError, LookupError, TypeError, AttributeError):  # it is missing, or is somebody else's
            return None
        if change and not same_request:
            raise OtherSweep(f"{folder} holds a sweep where {change}.")
        pairs = zip(self.experiments.items(), saved["settings"])
        return replace(self, experiments={name: changed(today, then) for (name, today), then in pairs})


def _with_held_out_pictures(task: Task, grid: Mapping[str, Any], folds: int) -> Settings:
    """A sweep is ranked on its folds, or else on a validation part."""
    settings = task.settings()
    patience = settings.training.patience or "training.patience" in grid
    if folds and not patience:
        return for_folds(settings)
    if settings.data.validation or "data.validation" in task.changes:
        return settings
    return changed(settings, {"data.validation": VALIDATION})


def _first_difference(earlier: dict[str, Any], now: dict[str, Any]) -> str | None:
    """Between two records, in words."""
    was, wanted = _entries(earlier), _entries(now)
    said = [key for request in now["requests"] for key in request["said"]]  # these come before a changed default
    differing = (key for key in ["--vary", "--folds", *said, *was, *wanted] if was.get(key) != wanted.get(key))
    return next((f"{key} is {was.get(key)}, not {wanted.get(key)}" for key in differing), None)


def _entries(record: dict[str, Any]) -> dict[str, Any]:
    first, *others = map(flatten, record["settings"])
    versus = {f"--versus {key}": value for other in others for key, value in other.items()}
    return {"--vary": record["varied"], "--folds": record["folds"]} | first | versus
