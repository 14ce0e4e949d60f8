"""The Viterbi trellis of one word, with its letters above it."""

import itertools
from pathlib import Path

from matplotlib.figure import Figure

from ...structured.words.reader import Reading
from ...structured.words.trellis import trellis
from . import style


def draw_trellis(reading: Reading, letters: str, path: Path) -> None:
    part = trellis(reading, letters)
    places = range(len(reading.pictures))
    rows = range(len(part.rows))
    with style.house_style():
        figure = Figure((max(5.5, min(30, 1.5 + 0.85 * len(places))), 1.8 + 0.32 * len(rows)))
        top, axes = figure.subplots(2, sharex=True, height_ratios=[0.9, 0.32 * len(rows)])
        top.set_axis_off()
        for place, picture in enumerate(reading.pictures):
            inset = top.inset_axes(((place + 0.08) / len(places), 0, 0.84 / len(places), 1), xticks=[], yticks=[])
            inset.imshow(picture, "gray")
            inset.set_axis_off()
            axes.scatter([place] * len(rows), rows, 8 + 260 * part.strength[place], "#b9bfc1", zorder=2)
        for place, before, after in itertools.product(places[1:], rows, rows):
            if min(part.strength[place - 1, before], part.strength[place, after]) > 0.1:
                axes.plot([place - 1, place], [before, after], color="#dfe2e2", linewidth=0.8, zorder=1)
        axes.plot(part.alone, "s--", color=style.ORANGE, markersize=9, label=f"largest dots: {part.largest_dots}")
        axes.plot(part.in_context, "o-", color=style.BLUE, linewidth=2.2, label=f"in context: {reading.in_context}")
        axes.set(xlim=(-0.5, len(places) - 0.5), ylim=(len(rows) - 0.4, -0.6), xticks=[])
        axes.set_xlabel("A larger dot fits the picture better.", size=9)
        axes.set_yticks(rows, part.rows, size=13)
        figure.legend(loc="outside lower center", ncols=2)
        style.save_as(figure, path)
