"""Draws a study: machines as solid lines with their spread, formulas dashed, and published numbers as stars."""

import math
import textwrap
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from ...statistics.intervals import spread
from ..plots import style
from .study import Panel, Results, Run, Study

Y_LABELS = {
    "test": "right, on new pictures",
    "train": "right, on its own slides",
    "sorting": "sorted alike",
    "work-to-learn": "operations",
    "work-to-answer": "operations",
}
MOST_TICKS = 7
STAR: Any = {"marker": "*", "markersize": 12, "markeredgecolor": "black", "markeredgewidth": 0.8, "linestyle": ""}


def plot(study: Study, results: Results, stem: Path) -> None:
    assert study.vary
    share_a_scale = not any(panel.measure for panel in study.panels)
    count = len(study.panels)
    columns = 2 if count == 4 else min(count, 3)
    rows = math.ceil(count / columns)
    with style.house_style():
        figure = Figure((max(6.6, 0.6 + 3.3 * columns), 1.5 + 2.7 * rows))
        grid = figure.subplots(rows, columns, sharey=share_a_scale, squeeze=False)
        legend: dict[str, Any] = {}
        for axes, panel in zip(grid.flat, study.panels):
            legend |= _draw_panel(axes, study, panel.name, results)
        for number, (axes, panel) in enumerate(zip(grid.flat, study.panels)):
            if not share_a_scale:
                _label_y(axes, study, panel, [run for run in study.runs if run.panel == panel.name])
            elif number % columns == 0:
                _label_y(axes, study, panel, study.runs)
        for axes in grid.flat[count:]:
            axes.remove()
        figure.suptitle(study.title, x=0.01, horizontalalignment="left")
        style.legend(figure, legend, loc="outside lower center", ncols=3 if columns == 3 else 2)
        style.save(figure, stem)


def _label_y(axes: Axes, study: Study, panel: Panel, runs: list[Run]) -> None:
    """`runs` are all those that are drawn to this scale."""
    in_shares = all(run.is_share for run in runs)
    usual = Y_LABELS.get(panel.measure or study.measure, "chance" if in_shares else "")
    axes.set_ylabel(usual if panel.measure else study.y_label or usual)
    if in_shares:
        style.as_percent(axes)
    elif all(run.is_work for run in runs):
        axes.set_yscale("log")
        style.log_ticks(axes.yaxis)


def _draw_panel(axes: Axes, study: Study, panel: str, results: Results) -> dict[str, Any]:
    """Returns what was drawn, by the name that it has in the legend."""
    assert study.vary
    xs = sorted(study.vary.values)
    runs = [run for run in study.runs if run.panel == panel]
    drawn = {
        run.case.name: _draw_run(axes, run, number, xs, [results[run.name, x] for x in xs])
        for number, run in enumerate(runs)
    }
    for claim in study.claims:
        if claim.mark is not None and panel in study.panels_of(claim):
            at: Any = study.xs_of(claim)
            colour = drawn[claim.cases[0]].get_color()
            axes.plot(at, [claim.mark] * len(at), markerfacecolor=colour, zorder=5, **STAR)
            drawn["published"] = Line2D([], [], markerfacecolor="white", **STAR)
    style.mark_numbers(axes, xs, MOST_TICKS)
    axes.set_xlabel(study.vary.label)
    axes.set_title(textwrap.fill(panel, 36), fontsize=10)
    return drawn


def _draw_run(axes: Axes, run: Run, number: int, xs: list[float], values: list[list[float]]) -> Any:
    colour = style.COLOURS[number % len(style.COLOURS)]
    mean = np.mean(values, axis=1)
    if run.is_formula:
        [line] = axes.plot(xs, mean, "--", color=colour, linewidth=1.4, zorder=4)
        return line
    # The markers are hollow, so that lines which coincide can all be seen.
    marker = style.MARKERS[number % len(style.MARKERS)]
    [line] = axes.plot(xs, mean, color=colour, marker=marker, markersize=6, fillstyle="none", clip_on=False)
    if not run.counts_seeds:
        deviation = np.array([spread(seeds) for seeds in values])
        limits = (0, 1) if run.is_share else (-math.inf, math.inf)
        low, high = np.clip([mean - deviation, mean + deviation], *limits)
        axes.fill_between(xs, low, high, color=colour, alpha=0.13, linewidth=0)
    return line
