"""The figures of a run's report.

Every run waits for these, so they are drawn with few parts and fixed margins. Matplotlib's own layout would draw
each figure twice, and its time goes by the number of axes, ticks, bars and texts.
"""

import math

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ...answering.evaluation import Evaluation
from ...answering.inference import class_projection
from ...answering.weight_images import heat_map
from ...hardware.mark1 import Mark1
from ...hardware.retina import SIDE
from ...training.routine import Epoch
from ..plots.style import BLUE, GREY, ORANGE, as_percent, short, text_width
from .part_activity import PartActivity

MOST_CLASSES = 40


def learning(history: list[Epoch]) -> Figure:
    figure, left, right = _two_plots("Right answers", "Corrections")
    passes = [epoch.epoch for epoch in history]
    dot = 4 if len(history) <= 40 else 0  # many dots would hide the line
    left.plot(passes, [e.running_accuracy for e in history], "o-", color=BLUE, ms=dot, label="training, as shown")
    if history and history[-1].validation_accuracy is not None:
        scores = np.array([epoch.validation_accuracy for epoch in history], float)
        left.plot(passes, scores, "s-", color=ORANGE, ms=dot, label="validation, after the pass")
    compact = {"fontsize": 8, "handlelength": 1.2, "columnspacing": 1, "borderaxespad": 0}
    left.legend(loc="lower right", bbox_to_anchor=(1, 0.97), ncols=2, **compact)
    as_percent(left, most_ticks=5)
    right.plot(passes, [epoch.corrections for epoch in history], "o-", color=GREY, ms=dot, clip_on=False)
    right.set_ylim(0, None)
    for axis in (left.xaxis, right.xaxis, right.yaxis):
        axis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))
    left.set_xlabel("pass")
    right.set_xlabel("pass")
    return figure


def confusion(result: Evaluation) -> Figure:
    count = len(result.classes)
    names = [short(name) for name in result.classes]
    columns = list(names)
    table = result.confusion
    if table[:, -1].any():
        columns.append("(no class)")
    table = table[:, : len(columns)]
    if count > MOST_CLASSES:
        names = columns = []
    side = min(8, 2.2 + 0.3 * count)  # of the table, in inches, as are the margins
    crowded = _width(columns) > 0.9 * side / max(1, len(columns))
    left = 0.45 + _width(names)
    below = 0.45 + (_width(columns) if crowded else 0.15)
    figure = _figure(left + side + 0.1, below + side + 0.1)
    axes = _axes(figure, left, below, side, side)
    axes.set_axis_off()
    shares = table / np.maximum(1, table.sum(axis=1, keepdims=True))
    colours = LinearSegmentedColormap.from_list("", ["#f6f7f8", BLUE])
    axes.pcolormesh(shares**0.6, cmap=colours, vmin=0, vmax=1, rasterized=not names)
    axes.invert_yaxis()
    gap = 0.08 * count / side
    for row, name in enumerate(names):
        axes.text(-gap, row + 0.5, name, ha="right", va="center")
    for column, name in enumerate(columns):
        axes.text(column + 0.5, count + gap, name, ha="center", va="top", rotation=90 if crowded else 0)
    for row, column in np.argwhere(table) if names else ():
        ink = "white" if shares[row, column] > 0.5 else "black"
        axes.text(column + 0.5, row + 0.5, table[row, column], ha="center", va="center", color=ink, size=10 - count / 9)
    inches = figure.dpi_scale_trans
    figure.text(left + side / 2, 0.08, "response", ha="center", va="bottom", transform=inches)
    figure.text(0.08, below + side / 2, "true class", va="center", rotation=90, transform=inches)
    return figure


def weights(hardware: Mark1) -> Figure:
    classes = hardware.response.classes[:MOST_CLASSES]
    across = len(classes) if len(classes) <= 6 else 5 if len(classes) <= 10 else 8
    rows = math.ceil(len(classes) / across)
    # All the classes go on one picture. These are in cells of the retina.
    width = SIDE + 2
    height = SIDE + 5
    sheet = np.full((rows * height, across * width, 3), 255, np.uint8)
    cell = (1.9 if across <= 5 else 1.2) / width  # in inches
    figure = _figure(cell * across * width, cell * rows * height)
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set_axis_off()
    for number, name in enumerate(classes):
        top = number // across * height + 4
        left = number % across * width + 1
        sheet[top : top + SIDE, left : left + SIDE] = heat_map(class_projection(hardware, number))
        axes.text(left + SIDE / 2 - 0.5, top - 1.4, short(name, 12), ha="center", size=11.5)
    axes.imshow(sheet, interpolation="none", aspect="auto")
    return figure


def health(activity: PartActivity, travel: int) -> Figure:
    figure, left, right = _two_plots(
        f"Wipers: {activity.at_stops:.1%} at the end stops (±{travel:,})",
        f"A-units: {activity.dead:,} dead, {activity.always_on:,} always on",
    )
    reach = min(travel, max(3, 2 * int(np.abs(activity.wipers).max())))
    width = math.ceil(reach / 40) | 1  # odd, so that zero is in the middle of a bar
    counts, edges = np.histogram(activity.wipers, (np.arange(-(reach // width) - 1, reach // width + 3) - 0.5) * width)
    middles = edges[:-1] + width / 2
    for colour, bars in ((ORANGE, middles < 0), (GREY, middles == 0), (BLUE, middles > 0)):
        _bars(left, counts * bars, edges, colour)
    if reach == travel:
        for stop in (-travel, travel):
            left.axvline(stop, color="black", linestyle="--", linewidth=1)
    left.set_xlabel("steps")
    _bars(right, *np.histogram(activity.firing, np.linspace(0, 1, 26)), GREY)
    right.set_xlabel(f"share of {activity.slides:,} training slides on which a unit fires")
    right.xaxis.set_major_formatter(PercentFormatter(1))
    right.set_xticks([0, 0.25, 0.5, 0.75, 1])
    for axis in (left.xaxis, left.yaxis, right.yaxis):
        axis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
    for axes, things in ((left, "wipers"), (right, "A-units")):
        axes.set_ylim(0, None)
        axes.set_ylabel(things)
    return figure


def _figure(width: float, height: float) -> Figure:
    with rc_context({"figure.constrained_layout.use": False}):
        return Figure((width, height))


def _axes(figure: Figure, left: float, below: float, width: float, height: float) -> Axes:
    """All four are in inches."""
    across, up = figure.get_size_inches()
    return figure.add_axes((left / across, below / up, width / across, height / up))


def _two_plots(first_title: str, second_title: str) -> tuple[Figure, Axes, Axes]:
    figure = _figure(9.6, 3.2)
    both = _axes(figure, 0.85, 0.55, 3.85, 2.3), _axes(figure, 5.65, 0.55, 3.85, 2.3)
    for axes, title in zip(both, (first_title, second_title)):
        axes.set_title(title, y=1)
        axes.xaxis.set_label_coords(0.5, -0.14)
        axes.yaxis.set_label_coords(-0.16, 0.5)
    return figure, *both


def _bars(axes: Axes, counts: np.ndarray, edges: np.ndarray, colour: str) -> None:
    axes.fill_between(edges, np.append(counts, 0), step="post", color=colour, linewidth=0)


def _width(texts: list[str]) -> float:
    """Of the widest, in inches."""
    return max(map(text_width, texts), default=0) / 72
