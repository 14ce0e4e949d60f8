"""The figures of a run's report."""

import math

import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ..hardware.mark1 import Mark1
from ..training.evaluation import Evaluation
from ..training.inference import class_projection
from ..training.routine import Epoch
from ..training.weight_images import heat_map
from .diagnosis import Vitals
from .plots import BLUE, GREY, ORANGE, as_percent, short

MOST_CLASSES = 40


def learning(history: list[Epoch]) -> Figure:
    figure = Figure((9.6, 3.3))
    left, right = figure.subplots(1, 2)
    passes = [epoch.epoch for epoch in history]
    dot = 4 if len(history) <= 40 else 0  # many dots would hide the line
    left.plot(passes, [e.running_accuracy for e in history], "o-", color=BLUE, ms=dot, label="training, as shown")
    if history and history[-1].validation_accuracy is not None:
        scores = np.array([epoch.validation_accuracy for epoch in history], float)
        left.plot(passes, scores, "s-", color=ORANGE, ms=dot, label="validation, after the pass")
    left.set(title="Right answers", xlabel="pass")
    left.legend()
    as_percent(left)
    right.plot(passes, [epoch.corrections for epoch in history], "o-", color=GREY, ms=dot, clip_on=False)
    right.set(title="Corrections", xlabel="pass", ylim=(0, None))
    for axis in (left.xaxis, right.xaxis, right.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    return figure


def confusion(result: Evaluation) -> Figure:
    count = len(result.classes)
    names = [short(name) for name in result.classes]
    columns = list(names)
    if result.confusion[:, -1].any():
        columns.append("(no class)")
    table = result.confusion[:, : len(columns)]
    side = min(9, 2.8 + 0.3 * count)
    figure = Figure((side + 0.4, side))
    axes = figure.subplots()
    shares = table / np.maximum(1, table.sum(axis=1, keepdims=True))
    axes.imshow(shares**0.6, LinearSegmentedColormap.from_list("", ["white", BLUE]), vmin=0, vmax=1)
    axes.set(xlabel="response", ylabel="true class")
    axes.grid(False)
    if count <= MOST_CLASSES:
        crowded = count > 4 and max(map(len, columns)) > 2
        axes.set_xticks(range(len(columns)), columns, rotation=90 if crowded else 0)
        axes.set_yticks(range(count), names)
        for row, column in np.argwhere(table):
            ink = "white" if shares[row, column] > 0.5 else "black"
            axes.text(column, row, table[row, column], ha="center", va="center", color=ink, size=10 - count / 9)
    return figure


def weights(hardware: Mark1) -> Figure:
    classes = hardware.response.classes[:MOST_CLASSES]
    across = len(classes) if len(classes) <= 6 else 5 if len(classes) <= 10 else 8
    rows = math.ceil(len(classes) / across)
    size = 1.9 if across <= 5 else 1.2
    figure = Figure((size * across, (size + 0.25) * rows))
    for number, name in enumerate(classes):
        axes = figure.add_subplot(rows, across, number + 1)
        axes.imshow(heat_map(class_projection(hardware, number)), interpolation="none")
        axes.set_title(short(name, 12), loc="center")
        axes.set_axis_off()
    return figure


def health(signs: Vitals, travel: int) -> Figure:
    figure = Figure((9.6, 3.1))
    left, right = figure.subplots(1, 2)
    reach = min(travel, max(3, 2 * int(np.abs(signs.wipers).max())))
    width = math.ceil(reach / 40) | 1  # odd, so that zero is in the middle of a bar
    counts, edges = np.histogram(signs.wipers, (np.arange(-(reach // width) - 1, reach // width + 3) - 0.5) * width)
    middles = edges[:-1] + width / 2
    left.bar(middles, counts, width, color=[BLUE if m > 0 else ORANGE if m < 0 else GREY for m in middles])
    if reach == travel:
        for stop in (-travel, travel):
            left.axvline(stop, color="black", linestyle="--", linewidth=1)
    left.set(title=f"Wipers: {signs.at_stops:.1%} at the end stops (±{travel:,})", xlabel="steps", ylabel="wipers")
    right.hist(signs.firing, np.linspace(0, 1, 26), color=GREY)
    right.set(title=f"A-units: {signs.dead:,} dead, {signs.always_on:,} always on", ylabel="A-units")
    right.set_xlabel(f"share of {signs.slides:,} training slides on which a unit fires")
    right.xaxis.set_major_formatter(PercentFormatter(1))
    return figure
