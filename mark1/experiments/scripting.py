"""`sweep`, `cross_validate`, `compare` and `damage` as a script sees them. Each returns a Table."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from numbers import Integral
from pathlib import Path
from typing import Any

import numpy as np

from ..config.experiment import flatten, load_settings
from ..data.collection import ALONE, Collection
from ..data.readers.opening import DataSource, checked_source, open_collection, paths_and_pictures
from ..errors import Mark1Error
from ..files.storage import PathLike
from ..machine import Machine
from ..statistics.folds import MAX_FOLDS, only_folds_scored
from ..training.damage import DRAWS
from ..training.trainer import Trainer
from .damage_study import study
from .jobs.parallel import Workers
from .sweeps.fold_results import FoldTable, tabulate_folds
from .sweeps.grid import plan_runs
from .sweeps.grid_runs import carry_out
from .sweeps.sweep_folder import FILES, Sweep
from .sweeps.sweep_results import warn_of_failures
from .tables import Table
from .task import Task


def sweep(
    experiment: PathLike | None = None,
    vary: Mapping[str, Iterable[Any]] | None = None,
    *,
    versus: PathLike | Mapping[str, Any] | None = None,
    data: DataSource | None = None,
    groups: Iterable[object] | None = None,
    test: DataSource | None = None,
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
    task = _task(experiment, "demo", data, groups, settings, seed, test)
    planned = Sweep.of(task, versus, _grid(vary), _folds(folds))
    if out is None:
        table = planned.run(_whole("seeds", seeds), _workers(workers, scheduler))
    else:
        table, _ = _resumed(planned, Path(out)).run_in(Path(out), _whole("seeds", seeds), _workers(workers, scheduler))
    if not table[0]["runs"]:
        raise Mark1Error(f"Every run failed. The first: {table.runs[0]['error']}")
    warn_of_failures(table, "the table's runs")
    return table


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
    task = _task(experiment, "demo", data, groups, settings, seed)
    chosen = only_folds_scored(task.settings(), task.changes)
    count = _whole("folds", folds, 2, MAX_FOLDS)
    planned = plan_runs({task.name: chosen}, {}, _whole("seeds", seeds), count)
    carry_out(planned, count, task.source, _workers(workers, scheduler))
    for run in planned:
        if run.failed:
            raise Mark1Error(run.result["error"])
    return tabulate_folds(planned)


def compare(
    experiment: PathLike | None = None,
    rules: str | Iterable[str] | None = None,
    *,
    data: DataSource | None = None,
    groups: Iterable[object] | None = None,
    test: DataSource | None = None,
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
    from . import rule_comparison

    if isinstance(experiment, Mapping) or isinstance(rules, Mapping):
        raise Mark1Error("compare is for learning rules. For two settings, use sweep(settings=one, versus=other).")
    if test is not None and folds is not None:
        raise Mark1Error("compare scores either the folds or the test pictures. Leave out folds, or test.")
    names = rule_comparison.chosen_rules(rules)
    task = _task(experiment, "digits", data, groups, settings, seed, test)
    table, _ = rule_comparison.compare(
        task, names, _whole("seeds", seeds), _whole("passes", passes), retina, _folds(folds)
    )
    return table


def damage(
    machine: Machine | PathLike,
    vary: Mapping[str, Iterable[Any]] | None = None,
    *,
    data: DataSource | None = None,
    test: DataSource | None = None,
    split: str | None = None,
    draws: int = DRAWS,
) -> Table:
    """Scores a trained machine with each combination of the faults in `vary`, and leaves it unchanged.

    Which parts fail is luck, so each is drawn `draws` times. `data` and `split` are as in `Machine.evaluate`,
    and `test` replaces the data's test part.
    """
    if not isinstance(machine, Machine | str | os.PathLike):
        raise Mark1Error("First give a trained Machine, or the file of one.")
    trainer = machine.trainer if isinstance(machine, Machine) else Trainer.load(machine)
    if test is not None:
        data = test if data is None else checked_source(data, test)
    return study(trainer, _grid(vary), _whole("draws", draws, 2), data, None if split is None else str(split))


def _task(
    experiment: PathLike | None,
    default: str,
    data: DataSource | None,
    groups: Iterable[object] | None,
    settings: Mapping[str, Any] | None,
    seed: int | None,
    test: DataSource | None = None,
) -> Task:
    if not isinstance(experiment, str | os.PathLike | None):
        raise Mark1Error("First give the experiment: a built-in name or a YAML file. Name the other arguments.")
    changes = flatten({} if settings is None else settings)
    if seed is not None:
        changes["seed"] = seed
    paths, pictures = paths_and_pictures(data, test)
    changes |= paths
    source = None
    if pictures is not None:
        changes |= {"data.path": None, "data.source": "none"}
        reading = load_settings(experiment or "images", changes).data
        ungrouped = reading.model_copy(update={"group": None, "together": "none"})  # each run finds its own groups
        source = open_collection(pictures, ungrouped)
    if groups is not None:
        source = _grouped(source, groups)
        changes["data.group"] = None
    own_pictures = source is not None or "data.path" in changes
    return Task(str(experiment or ("images" if own_pictures else default)), changes, source)


def _resumed(planned: Sweep, folder: Path) -> Sweep:
    """A script has no --overwrite, so the folder must hold this sweep or none of its files."""
    if earlier := planned.resumed_from(folder, "Choose another folder."):
        return earlier
    for file in FILES:
        if (folder / file).exists():
            raise Mark1Error(f"{folder} already holds {file}. Choose another folder.")
    return planned


def _grouped(source: Collection | None, groups: Iterable[object]) -> Collection:
    if source is None:
        raise Mark1Error("groups goes with data=(pictures, labels). For files, set data.group to find it in a name.")
    listed = _listed(groups)
    untested = [number for number, part in enumerate(source.parts) if part != "test"]
    if len(listed) not in (len(untested), len(source.names)):
        raise Mark1Error(f"{len(untested):,} pictures but {len(listed):,} groups. Name a group for each picture.")
    if missing := [place for place, group in enumerate(listed) if str(group) in ("None", "nan", "<NA>")]:
        raise Mark1Error(f"{len(missing):,} group(s) are missing, the first at position {missing[0]}.")
    numbers = untested if len(listed) == len(untested) else range(len(listed))  # test pictures need no group
    group_of = {number: f"group {group}" for number, group in zip(numbers, listed)}
    return replace(source, groups=[group_of.get(number, ALONE) for number in range(len(source.names))])


def _grid(vary: Mapping[str, Iterable[Any]] | None) -> dict[str, list[Any]]:
    grid = {}
    for key, values in flatten({} if vary is None else vary).items():
        if not (listed := _listed(values)):
            raise Mark1Error(f"vary: give {key} a list of values, as in {{'association.units': [64, 256]}}.")
        grid[key] = [value.item() if isinstance(value, np.generic) else value for value in listed]
    return grid


def _listed(values: object) -> list[Any]:
    return list(values) if isinstance(values, Iterable) and not isinstance(values, str) else []


def _whole(name: str, value: object, least: int = 1, most: int = 10_000) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not least <= int(value) <= most:
        raise Mark1Error(f"{name} must be a whole number from {least} to {most:,}, not {value!r}.")
    return int(value)


def _folds(folds: int | None) -> int:
    return 0 if folds is None else _whole("folds", folds, 2, MAX_FOLDS)


def _workers(most: int | None, scheduler: str | None) -> Workers:
    return Workers(None if most is None else _whole("workers", most, most=512), scheduler)
