"""The house style of plots, and the plot that sweeps and studies share: means with their error bars."""

import io
import math
import textwrap
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from matplotlib.ticker import EngFormatter, LogLocator, MaxNLocator, NullLocator, StrMethodFormatter

from ...files.storage import atomic

BLUE = "#1f5fae"
ORANGE = "#e06c16"
GREEN = "#2a8a5c"
GREY = "#6b7275"
FAINT = "#c4c8ca"
INK = "#1c2023"
COLOURS = [BLUE, ORANGE, GREEN, "#a33b8f", GREY, "#b59a00", "#18a0b8", "#b8342a"]
CAPTION_LETTERS_PER_INCH = 14
WIDE_RANGE = 8  # the ratio of the largest value to the smallest
MARKERS = "os^Dv<>P"
STYLE: Any = {
    "figure.constrained_layout.use": True,
    "font.size": 10.5,
    "text.parse_math": False,  # a class called $x$ is not a formula
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 11.5,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#e6e6e3",
    "legend.frameon": False,
    "svg.hashsalt": "mark1",  # the same figure gives the same file
}
SAVING: dict[str, dict[str, Any]] = {
    "svg": {"metadata": {"Date": None}},
    "png": {"pil_kwargs": {"compress_level": 3}},  # twice as quick as the usual 6, and a little larger
}

Estimates = Mapping[str, Mapping[Any, tuple[float, float, float]]]  # name → x → the mean, and its bar's two ends


@contextmanager
def house_style() -> Iterator[None]:
    with matplotlib.rc_context(STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|constrained_layout")
        yield


class Plot(Figure):
    """A figure that is handed to the user. It keeps the house style wherever it is drawn, and shows in a notebook."""

    def draw(self, renderer: Any) -> None:
        with house_style():
            super().draw(renderer)

    def _repr_png_(self) -> bytes:
        return encoded(self, "png", dpi=100)


def encoded(figure: Figure, kind: str, dpi: int = 150) -> bytes:
    content = io.BytesIO()
    # Saving would give a figure with no layout the house style's, and so draw it twice the next time.
    with house_style(), matplotlib.rc_context({"figure.constrained_layout.use": False}):
        figure.savefig(content, format=kind, dpi=dpi, **SAVING.get(kind, {}))
    return content.getvalue()


def save_as(figure: Figure, path: Path) -> bytes:
    content = encoded(figure, path.suffix[1:].lower())
    with atomic(path) as file:
        file.write(content)
    return content


def save(figure: Figure, stem: Path, kinds: Sequence[str] = ("png", "svg")) -> bytes:
    """Returns the content of the first kind."""
    contents = [save_as(figure, stem.with_name(f"{stem.name}.{kind}")) for kind in kinds]
    return contents[0]


def short(name: object, most: int = 16) -> str:
    return str(name) if len(str(name)) <= most else str(name)[: most - 1] + "…"


def line_name(row: Mapping[str, Any], keys: Sequence[str]) -> str:
    return ", ".join(f"{key.rpartition('.')[2]} = {short(row[key], 32)}" for key in keys)


def text_width(text: str, size: float | None = None) -> float:
    """In points."""
    return float(text_to_path.get_text_width_height_descent(text, FontProperties(size=size), ismath=False)[0])


def caption(figure: Figure, text: str) -> None:
    """Small print below the plots."""
    figure.supxlabel(textwrap.fill(text, int(CAPTION_LETTERS_PER_INCH * figure.get_figwidth())), size=8.5, color=GREY)


def aside(axes: Axes, text: str) -> None:
    """Small print beside the title."""
    axes.set_title(text, loc="right", size=9, color=GREY)


def as_percent(axes: Axes, most_ticks: int = 7) -> None:
    low, high = axes.get_ylim()
    axes.set_ylim(max(low, -0.01), min(high, 1 + 0.03 * (1 - max(low, 0))))
    percent_ticks(axes.yaxis, most_ticks)


def percent_ticks(axis: Axis, most: int = 7) -> None:
    axis.set_major_locator(MaxNLocator(most, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(lambda share, _: f"{round(100 * share, 6):g}%")


def log_ticks(axis: Axis) -> None:
    """Matplotlib's own are formulas, which the house style does not set."""
    low, high = axis.get_view_interval()
    axis.set_major_locator(LogLocator(subs=(1, 2, 5) if high / low < 20 else (1,), numticks=5))
    axis.set_minor_locator(NullLocator())
    axis.set_major_formatter(EngFormatter(sep="") if low >= 1 else StrMethodFormatter("{x:g}"))


def mean_and_interval(axes: Axes, series: Estimates, x_label: str) -> None:
    """Lines in bands; or, where x is not a number, points with bars."""
    xs = list(dict.fromkeys(x for points in series.values() for x in points))
    numeric = len(xs) > 1 and all(isinstance(x, int | float) and not isinstance(x, bool) for x in xs)
    drawn: list[Any] = []
    for number, points in enumerate(series.values()):
        keys = sorted(points) if numeric else list(points)
        mean, low, high = np.array([points[x] for x in keys]).T
        lap, kind = divmod(number, len(COLOURS))
        style: Any = {"color": COLOURS[kind], "marker": MARKERS[kind], "markersize": 5}
        if numeric:
            drawn += axes.plot(keys, mean, linestyle=("-", "--", ":")[lap % 3], **style)
            axes.fill_between(keys, low, high, color=style["color"], alpha=0.15, linewidth=0)
        else:
            nudge = (number - (len(series) - 1) / 2) * min(0.12, 0.7 / len(series))
            places = [xs.index(x) + nudge for x in keys]
            drawn.append(
                axes.errorbar(places, mean, np.abs([mean - low, high - mean]), linestyle="", capsize=4, **style)
            )
    if numeric:
        mark_numbers(axes, sorted(xs), most_ticks=9)
    else:
        axes.set_xticks(range(len(xs)), [short(x, 24) for x in xs], rotation=30 if len(xs) > 5 else 0)
        axes.set_xlim(-0.5, len(xs) - 0.5)
    axes.set_xlabel(x_label)
    if any(series):
        legend(axes, dict(zip(series, drawn)))


def mark_numbers(axes: Axes, xs: list[float], most_ticks: int) -> None:
    """Ticks at the sorted values that were tried, on a logarithmic scale if they lie far apart."""
    if xs[0] > 0 and xs[-1] / xs[0] >= WIDE_RANGE:
        axes.set_xscale("log")
        axes.xaxis.set_minor_locator(NullLocator())
    elif len(xs) > most_ticks:
        axes.xaxis.set_major_locator(MaxNLocator(most_ticks, integer=all(x == int(x) for x in xs)))
        return
    ticks = xs[:: math.ceil(len(xs) / most_ticks)]
    axes.set_xticks(ticks, [f"{x:,.10g}" for x in ticks], fontsize=9)


def legend(owner: Axes | Figure, drawn: Mapping[str, Any], **placing: Any) -> None:
    """Matplotlib leaves out a label that starts with an underscore, so the names are filled in afterwards."""
    box = owner.legend(list(drawn.values()), ["name"] * len(drawn), fontsize=9, **placing)
    for label, name in zip(box.get_texts(), drawn):
        label.set_text(name)
