"""Learning rules side by side on the same inputs, beside three classifiers from scikit-learn."""

import time
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.svm import LinearSVC

from .. import learners
from ..config.build import build
from ..config.settings import Settings
from ..errors import Mark1Error, reason
from ..hardware.mark1 import Mark1
from ..hardware.retina import CELLS
from ..stimuli.slides import DataSet, Progress
from ..training import compiled, inference
from . import plots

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
}
PEERS: dict[str, Callable[[], Any]] = {
    "logistic regression": lambda: LogisticRegression(max_iter=200),
    "linear SVM": lambda: LinearSVC(C=0.01),
    "small MLP": lambda: MLPClassifier((64,), max_iter=60),
}
USUAL = ["perceptron", "multiclass", "averaged", "voted", "pocket", "kernel", "adatron", "winnow", "adaline"]
MEASURES = {"accuracy": "Accuracy", "updates": "Updates", "margin": "Margin on the training set", "seconds": "Seconds"}
MAX_VALUES = 10**9


def compare(
    settings: Settings, data: DataSet, rules: list[str], seeds: int, passes: int, retina: bool, progress: Progress
) -> list[dict[str, Any]]:
    """A row for each rule and seed. Accuracy is on the test part, or on the training part if there is none."""
    if len(data.train) * (CELLS if retina else settings.a_units) > MAX_VALUES:
        raise Mark1Error(f"More than the limit of {MAX_VALUES:,} inputs. Lower association.units or set data.limit.")
    makers = {name: RULES[name] for name in rules} | PEERS
    scored = data.test if len(data.test) else data.train
    budget = compiled.Budget(repeats=seeds)
    rows = []
    for seed in range(settings.seed, settings.seed + seeds):
        hardware = build(settings.model_copy(update={"seed": seed}), data.classes)
        X = _inputs(hardware, data.train.light, retina, budget)
        X_test = _inputs(hardware, scored.light, retina, budget)
        for name, make in makers.items():
            model = make()
            wanted = {"random_state": seed % 2**32}
            if name in RULES:
                wanted |= {"shuffle": True, "max_iter": passes}
            model.set_params(**{key: value for key, value in wanted.items() if key in model.get_params()})
            rows.append(
                {"rule": name, "seed": seed} | _fit_and_measure(model, X, data.train.targets, X_test, scored.targets)
            )
            progress("Fitting", len(rows), seeds * len(makers))
    return rows


def _inputs(hardware: Mark1, light: np.ndarray, retina: bool, budget: compiled.Budget) -> np.ndarray:
    """What the rules learn from: a row for each slide, of its S-units or of its A-units."""
    units = hardware.retina.glance(light) if retina else inference.activity(hardware, light, budget)
    return units.astype(float, order="C")


def _fit_and_measure(
    model: Any, X: np.ndarray, y: np.ndarray, X_test: np.ndarray, y_test: np.ndarray
) -> dict[str, Any]:
    try:
        with warnings.catch_warnings(action="ignore"):
            clone(model).fit(np.eye(3), [0, 1, 2])  # so that the time leaves out the compiler
            started = time.perf_counter()
            model.fit(X, y)
            seconds = time.perf_counter() - started
        measured = model.score(X_test, y_test), getattr(model, "n_updates_", None), _margin(model, X, y), seconds
        return dict(zip(MEASURES, measured))
    except Mark1Error as error:
        warnings.warn(f"{type(model).__name__} was left out: {reason(error)}", stacklevel=2)
        return dict.fromkeys(MEASURES)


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


def summary(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    means = []
    for rule in dict.fromkeys(row["rule"] for row in rows):
        mean: dict[str, Any] = {"rule": rule}
        for measure in MEASURES:
            values = [row[measure] for row in rows if row["rule"] == rule and row[measure] is not None]
            mean[f"{measure}_mean"] = float(np.mean(values)) if values else None
            mean[f"{measure}_std"] = plots.spread(values) if values else None
        means.append(mean)
    return means


def plot(means: list[dict[str, Any]], stem: Path) -> None:
    with plots.house_style():
        figure = Figure((11, 1.2 + 0.28 * len(means)))
        for axes, (measure, title) in zip(figure.subplots(1, 4, sharey=True), MEASURES.items()):
            for place, row in enumerate(means):
                if row[f"{measure}_mean"] is not None:
                    style = "s" if row["rule"] in PEERS else "o"
                    colour = plots.GREY if row["rule"] in PEERS else plots.BLUE
                    axes.errorbar(row[f"{measure}_mean"], place, xerr=row[f"{measure}_std"], fmt=style, color=colour)
            axes.set_title(title)
            if measure in ("updates", "seconds") and axes.dataLim.x1 > 0:
                axes.set_xscale("log")
                plots.log_ticks(axes.xaxis)
            if measure == "accuracy":
                plots.percent_ticks(axes.xaxis, 4)
                axes.set_yticks(range(len(means)), [row["rule"] for row in means])
                axes.set_ylim(len(means) - 0.5, -0.5)
        plots.save(figure, stem)
