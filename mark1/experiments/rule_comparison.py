"""Learning rules side by side on the same inputs, beside three classifiers from scikit-learn."""

import itertools
import time
import warnings
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.svm import LinearSVC

from .. import learners
from ..answering import inference
from ..config.build import build
from ..data.slides import Slides
from ..errors import Mark1Error, nearest, reason
from ..hardware.retina import CELLS
from ..i18n.formatting import percent, with_interval
from ..speed.budget import Budget
from ..speed.progress import Progress
from ..statistics import intervals
from ..statistics.folds import DealtData, each_fold, only_folds_scored
from ..statistics.run_scores import RunScore, ScoredPictures, against_the_best, mean_interval, what_it_covers
from ..statistics.turns import tested_in, turns_of
from ..training.loading import load_pictures
from ..training.provenance import seen_in_training
from .plots import style
from .tables import Row, Section, Table, differences_section, with_note
from .task import Task

RULES: dict[str, Callable[[], Any]] = {
    "perceptron": learners.Perceptron,
    "multiclass": lambda: learners.Perceptron(multiclass="argmax"),
    "dual": learners.DualPerceptron,
    "averaged": learners.AveragedPerceptron,
    "voted": learners.VotedPerceptron,
    "pocket": learners.PocketPerceptron,
    "kernel": lambda: learners.KernelPerceptron(kernel="poly", prediction="averaged"),
    "minover": lambda: learners.MinOver(max_updates=40_000),
    "adatron": learners.AdaTron,
    "maxover": lambda: learners.Maxover(max_updates=40_000),
    "winnow": lambda: learners.Winnow(alpha=1.05),
    "adaline": learners.Adaline,
    "sigma-pi": learners.SigmaPi,
    "backpropagation": learners.Backpropagation,
}
PEERS: dict[str, Callable[[], Any]] = {
    "logistic regression": lambda: LogisticRegression(max_iter=200),
    "linear SVM": lambda: LinearSVC(C=0.01),
    "small MLP": lambda: MLPClassifier((64,), max_iter=60),
}
USUAL = [
    "perceptron",
    "multiclass",
    "averaged",
    "voted",
    "pocket",
    "kernel",
    "adatron",
    "winnow",
    "adaline",
    "backpropagation",
]
MEASURES = {"accuracy": "Accuracy", "updates": "Updates", "margin": "Margin on the training set", "seconds": "Seconds"}
MAX_VALUES = 10**9

Examples = tuple[np.ndarray, np.ndarray]  # inputs, and their classes


def chosen_rules(names: str | Iterable[str] | None) -> list[str]:
    if names and isinstance(names, str):
        names = names.split(",")
    chosen = list(dict.fromkeys(str(name).strip().lower() for name in names)) if names else USUAL
    if chosen == ["all"]:
        return list(RULES)
    for name in chosen:
        if name not in RULES:
            raise Mark1Error(f"There is no rule '{name}'. {nearest(name, RULES)}")
    return chosen


def compare(
    task: Task, rules: list[str], seeds: int, passes: int, retina: bool, folds: int, progress: Progress | None = None
) -> tuple[Table, str]:
    """A row for each rule, and what was scored: the folds, the test part, or the training part if there is neither."""
    settings = only_folds_scored(task.settings(), task.changes) if folds else task.settings()
    dealt = DealtData.load(
        settings, folds, partial(load_pictures, source=task.source, progress=progress, folded=bool(folds))
    )
    settings = dealt.pictures.choice.applied_to(settings)
    if doubt := seen_in_training(settings.data, dealt.pictures):
        warnings.warn(doubt, stacklevel=2)
    part = "folds" if folds else "test" if len(dealt.pictures.test) else "train"
    turns = turns_of(dealt.pictures, settings.data)
    all_scored = tested_in(turns) if part == "test" else dealt.pictures.train
    pictures = ScoredPictures.of(all_scored, dealt.fold_of)
    makers = {name: RULES[name] for name in rules} | PEERS
    rounds = list(itertools.product(range(settings.seed, settings.seed + seeds), each_fold(folds)))
    budget = Budget(repeats=len(rounds))
    runs = []
    scores: dict[str, list[RunScore]] = {name: [] for name in makers}
    for seed, fold in rounds:
        data, held_out = dealt.without(fold)
        scored = held_out or all_scored
        if max(len(data.train), len(scored)) * (CELLS if retina else settings.a_units) > MAX_VALUES:
            raise Mark1Error(f"Over the limit of {MAX_VALUES:,} inputs. Lower association.units or set data.limit.")
        hardware = build(settings.model_copy(update={"seed": seed}), data.classes)
        inputs = hardware.retina.glance if retina else partial(inference.activity, hardware, budget=budget)
        splits = [(turn.train, turn.test) for turn in turns] if part == "test" else [(data.train, scored)]
        examples = [(_examples(train, inputs), _examples(test, inputs)) for train, test in splits]
        for name, make in makers.items():
            model = make()
            wanted = {"random_state": seed % 2**32}
            if name in RULES:
                wanted |= {"shuffle": True, "max_iter": passes}
            model.set_params(**{key: value for key, value in wanted.items() if key in model.get_params()})
            measured, right = _fit_and_measure(model, examples)
            runs.append({"rule": name, "seed": seed} | measured | ({} if fold is None else {"fold": fold + 1}))
            if right is not None:
                uncertainty = intervals.of_share(right, scored.groups)
                scores[name].append(RunScore(pictures, seed, fold, measured["accuracy"], uncertainty, right))
            if progress:
                progress("Fitting", len(runs), len(rounds) * len(makers))
    table = _tabulate(runs, scores, {"folds": "held-out", "test": "test", "train": "training"}[part])
    table.sections[0] = with_note(table.sections[0], dealt.pictures.together)
    return table, part


def _examples(slides: Slides, inputs: Callable[[np.ndarray], np.ndarray]) -> Examples:
    return inputs(slides.light).astype(float, order="C"), slides.targets


def _fit_and_measure(model: Any, turns: list[tuple[Examples, Examples]]) -> tuple[Row, np.ndarray | None]:
    """The measures, and which of the test examples it got right. Later turns add only to the accuracy."""
    ((X, y), (X_test, y_test)), *later = turns
    try:
        with warnings.catch_warnings(action="ignore"):
            clone(model).fit(np.eye(3), [0, 1, 2])  # so that the time leaves out the compiler
            started = time.perf_counter()
            model.fit(X, y)
            seconds = time.perf_counter() - started
            rights = [clone(model).fit(*train).predict(test[0]) == test[1] for train, test in later]
        right = np.concatenate([model.predict(X_test) == y_test, *rights])
        measured = float(right.mean()), getattr(model, "n_updates_", None), _margin(model, X, y), seconds
        return dict(zip(MEASURES, measured)), right
    except Mark1Error as error:
        warnings.warn(f"{type(model).__name__} was left out: {reason(error)}", stacklevel=2)
        return dict.fromkeys(MEASURES), None


def _margin(model: Any, X: np.ndarray, y: np.ndarray) -> float | None:
    """The worst training example's lead over its rival, divided by the length of the weights, bias included."""
    if not hasattr(model, "coef_"):
        return None
    scores = model.decision_function(X)
    length = np.hypot(np.linalg.norm(model.coef_), np.linalg.norm(model.intercept_))
    if scores.ndim == 1:
        return float((scores * (2 * y - 1)).min() / (length or 1))
    true = y[:, None] == np.arange(scores.shape[1])
    return float((scores[true] - np.where(true, -np.inf, scores).max(axis=1)).min() / (length or 1))


def _tabulate(runs: list[Row], scores: dict[str, list[RunScore]], part: str) -> Table:
    rows = []
    for (rule, scored), gap in zip(scores.items(), against_the_best(list(scores.values()))):
        row: Row = {"rule": rule}
        for measure in MEASURES:
            values = [run[measure] for run in runs if run["rule"] == rule and run[measure] is not None]
            row[f"{measure}_mean"] = float(np.mean(values)) if values else None
            row[f"{measure}_std"] = intervals.spread(values) if values else None
        row["accuracy_low"], row["accuracy_high"] = mean_interval(scored) if scored else (None, None)
        rows.append(row | {"commonest": scored[0].pictures.commonest if scored else None, "runs": len(scored)} | gap)
    of_a_peer = scores[next(iter(PEERS))]
    covers = f"The accuracy's 95% interval covers {what_it_covers(of_a_peer, part)}."
    commonest = of_a_peer[0].pictures.commonest
    forms = {"updates_mean": ",.0f", "margin_mean": "+.3f", "seconds_mean": ".2f"}
    lines = [
        [row["rule"], with_interval(row["accuracy_mean"], row["accuracy_low"], row["accuracy_high"])]
        + ["-" if row[key] is None else format(row[key], form) for key, form in forms.items()]
        for row in rows
    ]
    lines.append(["commonest class", percent(commonest), "", "", ""])
    header = ["Rule", f"Accuracy ({part})", "Updates", "Margin", "Seconds"]
    sections = [Section(header, lines, covers), *differences_section(rows, ["rule"], part)]
    draw = partial(_plot, rows, f"{covers} The commonest class scores {percent(commonest)}.")
    return Table(rows, runs, covers, sections, draw, [({"rule": rule}, scored) for rule, scored in scores.items()])


def _plot(rows: list[Row], covers: str) -> Figure:
    figure = style.Plot((11, 1.6 + 0.28 * len(rows)))
    for axes, (measure, title) in zip(figure.subplots(1, 4, sharey=True), MEASURES.items()):
        for place, row in enumerate(rows):
            if (mean := row[f"{measure}_mean"]) is None:
                continue
            bar = row[f"{measure}_std"]
            if measure == "accuracy":
                bar = np.abs([[mean - row["accuracy_low"]], [row["accuracy_high"] - mean]])
            marker, colour = ("s", style.GREY) if row["rule"] in PEERS else ("o", style.BLUE)
            axes.errorbar(mean, place, xerr=bar, fmt=marker, color=colour)
        axes.set_title(title)
        if measure in ("updates", "seconds") and axes.dataLim.x1 > 0:
            axes.set_xscale("log")
            style.log_ticks(axes.xaxis)
        if measure == "accuracy":
            style.percent_ticks(axes.xaxis, 4)
            axes.set_yticks(range(len(rows)), [row["rule"] for row in rows])
            axes.set_ylim(len(rows) - 0.5, -0.5)
    style.caption(figure, f"{covers} The other bars are one standard deviation of the runs.")
    return figure
