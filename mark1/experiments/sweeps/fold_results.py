"""A finished cross-validation as a table and a plot."""

from dataclasses import dataclass
from functools import partial
from statistics import fmean

from matplotlib.figure import Figure

from ...i18n.formatting import percent, with_interval
from ...statistics.run_scores import mean_interval, what_it_covers
from ..plots import style
from ..tables import Row, Section, Table, with_note
from .grid import Run


@dataclass(eq=False, repr=False)
class FoldTable(Table):
    """A row for each fold and seed."""

    accuracy: float  #: the mean of the rows
    interval: tuple[float, float]  #: its 95% interval
    commonest: float  #: the score of always guessing the commonest class


def tabulate_folds(planned: list[Run]) -> FoldTable:
    rows = [_row(run) for run in planned]
    scores = [score for run in planned if (score := run.score("validation"))]
    accuracy = fmean(score.accuracy for score in scores)
    interval = mean_interval(scores)
    pictures = scores[0].pictures
    covers = (
        f"The mean's 95% interval covers {what_it_covers(scores, 'held-out')}. "
        "A fold's own interval covers only the choice of its pictures."
    )
    lines = [
        [row["fold"], row["seed"], f"{row['n']:,}", with_interval(*_estimate(row)), percent(row["commonest"])]
        for row in rows
    ]
    lines.append(["mean", "", f"{pictures.count:,}", with_interval(accuracy, *interval), percent(pictures.commonest)])
    section = Section(["Fold", "Seed", "Pictures", "Accuracy", "Commonest class"], lines, covers)
    section = with_note(section, planned[0].result["kept_together"])
    draw = partial(_plot, rows, accuracy, interval, pictures.commonest, covers)
    return FoldTable(rows, rows, covers, [section], draw, [({}, scores)], accuracy, interval, pictures.commonest)


def _estimate(row: Row) -> tuple[float, float, float]:
    return row["accuracy"], row["accuracy_low"], row["accuracy_high"]


def _row(run: Run) -> Row:
    result = run.result
    assert run.fold is not None
    return {
        "fold": run.fold + 1,
        "seed": run.settings.seed,
        "accuracy": result["validation_accuracy"],
        "accuracy_low": result["validation_interval"][0],
        "accuracy_high": result["validation_interval"][1],
        "commonest": result["validation_commonest"],
        "n": result["n_validation"],
        "n_groups": result["n_validation_groups"],
    } | {name: result[name] for name in ("n_train", "train_accuracy", "epochs", "corrections", "train_seconds")}


def _plot(rows: list[Row], accuracy: float, interval: tuple[float, float], commonest: float, covers: str) -> Figure:
    several_seeds = len({row["seed"] for row in rows}) > 1
    series: dict[str, dict] = {}
    for row in rows:
        points = series.setdefault(f"seed {row['seed']}" if several_seeds else "", {})
        points[str(row["fold"])] = _estimate(row)
    figure = style.Plot((6.4, 4.2))
    axes = figure.subplots()
    axes.axhspan(*interval, color=style.GREY, alpha=0.15, linewidth=0)
    axes.axhline(accuracy, color=style.GREY, linewidth=1)
    style.mean_and_interval(axes, series, "fold")
    axes.set_title(f"Mean accuracy {with_interval(accuracy, *interval)}")
    style.aside(axes, f"commonest class: {percent(commonest)}")
    style.as_percent(axes)
    style.caption(figure, covers)
    return figure
