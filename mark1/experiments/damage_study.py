"""Damages a trained machine over a range of a fault, with many draws of which parts fail."""

import itertools
from collections.abc import Mapping, Sequence
from functools import partial
from statistics import fmean
from typing import Any

from matplotlib.figure import Figure

from ..data.readers.opening import DataSource
from ..errors import Mark1Error
from ..i18n.formatting import counted, percent, with_interval
from ..speed.progress import Progress
from ..statistics.run_scores import RunScore, mean_interval, one_run_interval
from ..training import runs
from ..training.damage import damaged, scores_of_draws
from ..training.trainer import Trainer
from .plots import style
from .tables import MOST_ROWS, Row, Section, Table

USUAL_GRID = {"retina.dead": [0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8]}
MOST_POINTS = 1000


def study(
    trainer: Trainer,
    grid: Mapping[str, Sequence[Any]],
    draws: int,
    source: DataSource | None = None,
    part: str | None = None,
    progress: Progress | None = None,
) -> Table:
    """A row for each combination of the values in `grid`. The machine is left as it is."""
    grid = grid or USUAL_GRID
    values = list(itertools.islice(itertools.product(*grid.values()), MOST_POINTS + 1))
    if len(values) > MOST_POINTS:
        raise Mark1Error(f"Over the limit of {MOST_POINTS:,} combinations. Vary fewer values.")
    points = [dict(zip(grid, combination)) for combination in values]
    points = [{key: damaged(trainer, point)[0].value_of(key) for key in point} for point in points]  # as numbers
    part, slides = runs.slides_to_score(trainer, source, part, progress)
    named_scores = []
    for point in points:
        named_scores.append((point, scores_of_draws(trainer, point, slides, draws)))
        if progress:
            progress("Damaging", len(named_scores), len(points))
    rows = [point | _summary(scores) for point, scores in named_scores]
    each_draw = [
        point | {"draw": score.seed + 1, "accuracy": score.accuracy}
        for point, scores in named_scores
        for score in scores
    ]
    scored = counted(len(slides), {"all": "picture", "train": "training picture"}.get(part, f"{part} picture"))
    covers = (
        f"The 95% interval is for one damaged machine. It covers the draw of the fault ({counted(draws, 'draw')}) and "
        f"the choice of the {scored}, but not the wiring or the training."
    )
    keys = list(grid)
    draw = partial(_plot, rows, each_draw, keys, covers)
    return Table(rows, each_draw, covers, [_section(rows, keys, covers)], draw, named_scores)


def _summary(scores: Sequence[RunScore]) -> Row:
    accuracies = [score.accuracy for score in scores]
    return {
        "accuracy_mean": fmean(accuracies),
        **dict(zip(("accuracy_low", "accuracy_high"), one_run_interval(scores))),
        **dict(zip(("mean_low", "mean_high"), mean_interval(scores))),
        "worst": min(accuracies),
        "best": max(accuracies),
        "commonest": scores[0].pictures.commonest,
        "draws": len(scores),
    }


def _estimate(row: Row) -> tuple[float, float, float]:
    return row["accuracy_mean"], row["accuracy_low"], row["accuracy_high"]


def _section(rows: list[Row], keys: list[str], covers: str) -> Section:
    lines = [
        [*(row[key] for key in keys), with_interval(*_estimate(row)), percent(row["worst"]), percent(row["best"])]
        for row in rows[:MOST_ROWS]
    ]
    lines.append(["commonest class", *[""] * (len(keys) - 1), percent(rows[0]["commonest"]), "", ""])
    if len(rows) > MOST_ROWS:
        covers = f"These are the first {MOST_ROWS} of {len(rows):,}. {covers}"
    return Section([*keys, "Mean accuracy", "Worst draw", "Best draw"], lines, covers)


def _plot(rows: list[Row], each_draw: list[Row], keys: list[str], covers: str) -> Figure:
    """The first varied key runs along the bottom, and the others make the lines."""
    series: dict[str, dict] = {}
    for row in rows:
        series.setdefault(style.line_name(row, keys[1:]), {})[row[keys[0]]] = _estimate(row)
    figure = style.Plot((6.4, 4.4))
    axes = figure.subplots()
    style.mean_and_interval(axes, series, keys[0])
    if len(series) == 1 and len(rows) > 1 and isinstance(rows[0][keys[0]], int | float):
        values, accuracies = zip(*((run[keys[0]], run["accuracy"]) for run in each_draw))
        axes.scatter(values, accuracies, s=6, color=style.BLUE, alpha=0.35, linewidths=0)
        covers = f"Each small dot is a draw. {covers}"
    axes.axhline(rows[0]["commonest"], color=style.GREY, linewidth=1, linestyle=":")
    axes.set_title("Accuracy after damage")
    style.aside(axes, f"commonest class (dotted): {percent(rows[0]['commonest'])}")
    style.as_percent(axes)
    style.caption(figure, covers)
    return figure
