"""`sweep`, `cross_validate` and `compare` as a script sees them. Each returns a Table."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from numbers import Integral
from pathlib import Path
from typing import Any

import numpy as np

from ..config.experiment import flatten, load_settings, warn_of_idle_keys
from ..config.settings import Settings
from ..data.collection import Collection
from ..data.readers.opening import DataSource, checked_source, open_collection
from ..errors import Mark1Error
from ..files.storage import PathLike
from ..statistics.folds import MAX_FOLDS, only_folds_scored
from .sweeps import grid as sweeping
from .sweeps import sweep_identity as identity
from .sweeps.fold_results import FoldTable, tabulate_folds
from .sweeps.sweep_results import tabulate, warn_of_failures, write_results
from .tables import Table

GROUP_IN_NAME = r"^group \d+"


def sweep(
    experiment: PathLike | None = None,
    vary: Mapping[str, Iterable[Any]] | None = None,
    *,
    versus: PathLike | Mapping[str, Any] | None = None,
    data: DataSource | None = None,
    groups: Iterable[object] | None = None,
    test: PathLike | None = None,
    settings: Mapping[str, Any] | None = None,
    seed: int | None = None,
    seeds: int = 3,
    folds: int | None = None,
    workers: int | None = 1,
    scheduler: str | None = None,
    out: PathLike | None = None,
) -> Table:
    """Trains a machine for each combination of the values in `vary`, and ranks them on held-out pictures.

    `versus` is a second experiment, or changes to this one, to run beside it. `groups` names the drawer of each
    picture in `data`. With `out`, the results are kept in that folder, and the same call resumes.

    >>> table = sweep("letters", {"association.units": [4, 240]}, seeds=2)
    >>> [row["association.units"] for row in table]
    [240, 4]
    """
    task = _Task.of(experiment, "demo", data, groups, settings, seed, test)
    grid = _grid(vary)
    count = _folds(folds)
    experiments = {task.name: task.settings()}
    if isinstance(versus, Mapping):
        changes = flatten(versus)
        name = ", ".join(f"{key}={value}" for key, value in changes.items())
        experiments[name] = replace(task, changes=task.changes | changes).settings()
    elif versus is not None:
        experiments[str(versus)] = replace(task, name=str(versus)).settings()
    if versus is not None and len(experiments) < 2:
        raise Mark1Error(f"versus: {versus} is the experiment itself. Name another, or use vary.")
    warn_of_idle_keys(experiments[task.name], grid)
    for name, chosen in experiments.items():
        experiments[name] = sweeping.with_held_out_pictures(chosen, task.changes, grid, count)
    return _run(experiments, grid, seeds, count, task.source, workers, scheduler, out)


def cross_validate(
    experiment: PathLike | None = None,
    *,
    data: DataSource | None = None,
    groups: Iterable[object] | None = None,
    settings: Mapping[str, Any] | None = None,
    seed: int | None = None,
    seeds: int = 1,
    folds: int = 5,
    workers: int | None = 1,
    scheduler: str | None = None,
) -> FoldTable:
    """Scores one setting on each fold in turn. The table has a row for each, and their `accuracy` and `interval`."""
    task = _Task.of(experiment, "demo", data, groups, settings, seed)
    chosen = only_folds_scored(task.settings(), task.changes)
    planned = sweeping.plan_each({task.name: chosen}, {}, _whole("seeds", seeds), _whole("folds", folds, 2, MAX_FOLDS))
    sweeping.carry_out(planned, None, "", _quietly, _workers(workers), scheduler, task.source)
    for run in planned:
        if run.result and "error" in run.result:
            raise Mark1Error(run.result["error"])
    return tabulate_folds(planned)


def compare(
    experiment: PathLike | None = None,
    rules: str | Iterable[str] | None = None,
    *,
    data: DataSource | None = None,
    groups: Iterable[object] | None = None,
    settings: Mapping[str, Any] | None = None,
    seed: int | None = None,
    seeds: int = 3,
    folds: int | None = None,
    passes: int = 10,
    retina: bool = False,
) -> Table:
    """Runs rules of the perceptron family on the same inputs, beside three of scikit-learn's classifiers.

    To compare two settings of the machine, give `sweep` one of them as `versus`.
    """
    from . import compare as comparing

    if isinstance(experiment, Mapping) or isinstance(rules, Mapping):
        raise Mark1Error("compare is for learning rules. For two settings, use sweep(settings=one, versus=other).")
    names = comparing.chosen_rules(rules.split(",") if isinstance(rules, str) else rules)
    task = _Task.of(experiment, "digits", data, groups, settings, seed)
    count = _folds(folds)
    chosen = only_folds_scored(task.settings(), task.changes) if count else task.settings()
    repeats = _whole("seeds", seeds)
    return comparing.compare(chosen, names, repeats, _whole("passes", passes), retina, count, _quietly, task.source)[0]


@dataclass(frozen=True)
class _Task:
    """An experiment, the user's changes to it, and its pictures if they were given in memory."""

    name: str
    changes: dict[str, Any]
    source: Collection | None

    @classmethod
    def of(
        cls,
        experiment: PathLike | None,
        default: str,
        data: DataSource | None,
        groups: Iterable[object] | None,
        settings: Mapping[str, Any] | None,
        seed: int | None,
        test: PathLike | None = None,
    ) -> "_Task":
        if not isinstance(experiment, str | os.PathLike | None):
            raise Mark1Error("First give the experiment: a built-in name or a YAML file. Name the other arguments.")
        changes = flatten({} if settings is None else settings)
        if seed is not None:
            changes["seed"] = seed
        if test is not None:
            changes["data.test_path"] = test
        data = None if data is None else checked_source(data)
        source = None
        if isinstance(data, tuple):
            changes |= {"data.path": None, "data.source": "none"}
            source = open_collection(data)
        elif data is not None:
            changes["data.path"] = data
        if groups is not None:
            source = _grouped(source, groups)
            changes["data.group"] = GROUP_IN_NAME
        own_pictures = source is not None or "data.path" in changes
        return cls(str(experiment or ("images" if own_pictures else default)), changes, source)

    def settings(self) -> Settings:
        chosen = load_settings(self.name, self.changes)
        warn_of_idle_keys(chosen, self.changes)
        return chosen


def _run(
    experiments: dict[str, Settings],
    grid: dict[str, list[Any]],
    seeds: int,
    folds: int,
    source: Collection | None,
    workers: int | None,
    scheduler: str | None,
    out: PathLike | None,
) -> Table:
    planned = sweeping.plan_each(experiments, grid, _whole("seeds", seeds), folds)
    base, *others = experiments.values()
    design = identity.design_of(folds, *others)
    folder = None if out is None else Path(out)
    if folder and not identity.holds_this_sweep(folder, base, grid, design, "Choose another folder."):
        for file in sweeping.FILES:
            if (folder / file).exists():
                raise Mark1Error(f"{folder} already holds {file}. Choose another folder.")
    description = identity.describe_sweep(base, grid, design)
    sweeping.carry_out(planned, folder, description, _quietly, _workers(workers), scheduler, source)
    table = tabulate(planned)
    if folder:
        write_results(planned, table, folder)
    if not table[0]["runs"]:
        raise Mark1Error(f"Every run failed. The first: {table.runs[0]['error']}")
    warn_of_failures(table, "the table's runs")
    return table


def _grouped(source: Collection | None, groups: Iterable[object]) -> Collection:
    """Writes each picture's group into its name, where `data.group` finds it."""
    if source is None:
        raise Mark1Error("groups goes with data=(pictures, labels). For files, set data.group to find it in a name.")
    listed = list(groups) if isinstance(groups, Iterable) and not isinstance(groups, str) else []
    if len(listed) != len(source.names):
        raise Mark1Error(f"{len(source.names):,} pictures but {len(listed):,} groups. Name a group for each picture.")
    if missing := [place for place, group in enumerate(listed) if str(group) in ("None", "nan", "<NA>")]:
        raise Mark1Error(f"{len(missing):,} group(s) are missing, the first at position {missing[0]}.")
    _, numbers = np.unique([str(group) for group in listed], return_inverse=True)
    return replace(source, names=[f"group {group}, picture {place}" for place, group in enumerate(numbers)])


def _grid(vary: Mapping[str, Iterable[Any]] | None) -> dict[str, list[Any]]:
    grid = {}
    for key, values in flatten({} if vary is None else vary).items():
        listed = list(values) if isinstance(values, Iterable) and not isinstance(values, str) else []
        if not listed:
            raise Mark1Error(f"vary: give {key} a list of values, as in {{'association.units': [64, 256]}}.")
        grid[key] = [value.item() if isinstance(value, np.generic) else value for value in listed]
    return grid


def _whole(name: str, value: object, least: int = 1, most: int = 10_000) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not least <= int(value) <= most:
        raise Mark1Error(f"{name} must be a whole number from {least} to {most:,}, not {value!r}.")
    return int(value)


def _folds(folds: int | None) -> int:
    return 0 if folds is None else _whole("folds", folds, 2, MAX_FOLDS)


def _workers(workers: int | None) -> int | None:
    return None if workers is None else _whole("workers", workers, most=512)


def _quietly(work: str, done: int, total: int) -> None:
    """Takes the place of a progress bar."""
