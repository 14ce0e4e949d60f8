"""A rule's boundary in the plane, with a small picture for each of several steps."""

import math
from collections.abc import Iterable, Iterator
from numbers import Integral
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from ..console.navigation import known_name
from ..console.scenes.descent import Descent
from ..console.scenes.plane import MOST_STEPS
from ..console.scenes.plane_rules import RULES
from ..console.scenes.stepper import Stepper
from ..errors import Mark1Error
from ..experiments.plots import style
from ..experiments.plots.style import INK
from .plane_points import Points, read_points

PICTURES = 6  # unless the steps are given
MOST_PICTURES = 24
LAST_STEP = 10_000
PICTURE_INCHES = 3.3
TRAIL = 8  # so many earlier straight boundaries fade behind the present one
EDGE = 1.15  # a picture shows a little more than the plane, so that no point is cut
FINENESS = 161  # of the grid on which a boundary is traced
FEW_POINTS = 40  # more are drawn smaller
FEW_LINES = 12  # of hidden units. More are drawn fainter
FAINTEST_LINE = 0.15
GRID = np.dstack(np.meshgrid(*[np.linspace(-EDGE, EDGE, FINENESS)] * 2))
COLOURS = {-1: style.ORANGE, 1: style.BLUE}
MARKERS = {-1: "s", 1: "o"}


def plane(
    rule: str = "perceptron",
    points: str | ArrayLike | tuple[ArrayLike, ArrayLike] = "wide",
    labels: ArrayLike | None = None,
    *,
    steps: int | Iterable[int] | None = None,
) -> Figure:
    """A rule of the panel's plane, learning to part two classes of points.

    `points` is a preset's name, or your own X, with y as `labels`. `steps` says which steps to show. By default there
    are six, from the first to that at which the rule settles, or at which the panel's RUN would stop.
    """
    known_name(str(rule), RULES, "rule")
    cloud = read_points(points, labels)
    wanted = None if steps is None else _checked_steps(steps)
    last = max(step for step, _ in _run(rule, cloud, wanted[-1] if wanted else MOST_STEPS))
    shown = sorted({min(step, last) for step in wanted}) if wanted else _spread(last)

    with style.house_style():
        figure, pictures = _empty_pictures(len(shown))
        earlier: list[np.ndarray] = []  # the straight boundaries since the last picture
        for step, model in _run(rule, cloud, last):
            if step in shown:
                axes = pictures[shown.index(step)]
                _draw_step(axes, cloud, model, earlier)
                axes.set_title(f"Step {step:,}, settled" if model.settled else f"Step {step:,}", size=10.5)
                style.aside(axes, _readings(model))
                earlier = []
            if (line := model.line()) is not None:
                earlier.append(line.copy())
        _add_words(figure, rule, cloud)
    return figure


def _run(rule: str, cloud: Points, most_steps: int) -> Iterator[tuple[int, Stepper]]:
    """Every run is the same, so one can find the end and another can draw."""
    model = RULES[rule](cloud.X.astype(float), cloud.y)
    for step in range(1, most_steps + 1):
        model.step()
        yield step, model
        if model.settled:
            return


def _checked_steps(steps: int | Iterable[int]) -> list[int]:
    listed = list(steps) if isinstance(steps, Iterable) else [steps]
    are_steps = all(isinstance(step, Integral) and 1 <= int(step) <= LAST_STEP for step in listed)
    if not (are_steps and 1 <= len(listed) <= MOST_PICTURES):
        raise Mark1Error(
            f"steps must be up to {MOST_PICTURES} whole numbers from 1 to {LAST_STEP:,}, as in [1, 5, 20]."
        )
    return sorted(map(int, listed))


def _spread(last: int) -> list[int]:
    """Closer together at the start, where a boundary moves the most."""
    count = min(PICTURES, last)
    steps = np.geomspace(1, last, count).round().astype(int)
    return np.maximum(steps, np.arange(1, count + 1)).tolist()


def _empty_pictures(count: int) -> tuple[Figure, list[Axes]]:
    rows = 1 if count <= 4 else round(math.sqrt(count / 1.5))  # about the shape of a slide
    columns = math.ceil(count / rows)
    figure = style.Plot((max(5.0, PICTURE_INCHES * columns), max(4.6 / columns, PICTURE_INCHES * rows) + 0.8))
    return figure, [figure.add_subplot(rows, columns, place + 1, box_aspect=1) for place in range(count)]


def _readings(model: Stepper) -> str:
    wrong = f"{model.wrong().sum():,} wrong"
    return f"{wrong}, loss {model.loss():.2f}" if isinstance(model, Descent) else wrong


def _draw_step(axes: Axes, cloud: Points, model: Stepper, earlier: list[np.ndarray]) -> None:
    _draw_boundary(axes, cloud, model)
    trail = [earlier[place] for place in np.linspace(0, len(earlier) - 1, min(TRAIL, len(earlier))).astype(int)]
    for age, line in enumerate(reversed(trail)):
        _draw_line(axes, cloud, line, color=to_rgba(INK, 0.4 - 0.3 * age / TRAIL), linewidth=1, label="earlier")
    if model.hidden_lines is not None:
        colour = to_rgba(style.GREEN, min(1, FEW_LINES / model.hidden_lines.shape[1] + FAINTEST_LINE))
        for line in model.hidden_lines.T:
            _draw_line(axes, cloud, line, color=colour, linewidth=0.9, linestyle="--", label="hidden unit")
    _draw_points(axes, cloud, model)
    low, high = cloud.in_users_units(GRID[0, 0]), cloud.in_users_units(GRID[-1, -1])
    axes.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]))
    axes.grid(False)
    axes.spines[:].set(visible=True, color=style.FAINT)
    axes.locator_params(nbins=4, steps=[1, 2, 5, 10])
    axes.tick_params(labelsize=8, colors=style.GREY, length=2)


def _draw_boundary(axes: Axes, cloud: Points, model: Stepper) -> None:
    """Tints each place with the colour that the rule would give to a point there."""
    scores = model.scores(GRID.reshape(-1, 2)).reshape(FINENESS, FINENESS)
    if not scores.any():
        return
    across, up = np.moveaxis(cloud.in_users_units(GRID), 2, 0)
    beyond = 2 * np.abs(scores).max()
    tints = [to_rgba(colour, 0.13) for colour in COLOURS.values()]
    axes.contourf(across, up, scores, [-beyond, 0, beyond], colors=tints)
    if scores.min() <= 0 < scores.max():
        axes.contour(across, up, scores, [0], colors=INK, linewidths=1.8, zorder=3)


def _draw_line(axes: Axes, cloud: Points, line: np.ndarray, **looks: Any) -> None:
    """The line w·x + b = 0, where `line` is w and then b."""
    w, b = line[:2], line[2]
    length = np.hypot(*w)
    if abs(b) >= 2 * EDGE * length:  # it is out of sight, or no line at all
        return
    foot = -b * w / length**2  # its nearest point to the origin
    along = 2 * EDGE * np.array([w[1], -w[0]]) / length
    axes.plot(*cloud.in_users_units(np.array([foot - along, foot + along])).T, **looks)


def _draw_points(axes: Axes, cloud: Points, model: Stepper) -> None:
    """A point that the rule gets wrong is hollow."""
    places = cloud.in_users_units(cloud.X)
    size = 42 * min(1, math.sqrt(FEW_POINTS / len(places)))
    wrong = model.wrong()
    for sign, colour in COLOURS.items():
        own = cloud.y == sign
        faces = np.where(wrong[own], "white", colour).tolist()
        across, up = places[own].T
        axes.scatter(across, up, size, faces, marker=MARKERS[sign], edgecolors=colour, linewidths=1.2, zorder=4)
    if model.cause is not None:
        ring: Any = {"marker": "o", "markersize": 14, "fillstyle": "none", "linestyle": "", "color": INK}
        axes.plot(*places[model.cause], label="just corrected", zorder=5, **ring)


def _add_words(figure: Figure, rule: str, cloud: Points) -> None:
    figure.suptitle(f"The {rule} rule", size=13)
    keys: dict[str, Any] = {
        f"class {style.short(name)}": Line2D([], [], color=COLOURS[sign], marker=MARKERS[sign], linestyle="")
        for sign, name in zip(COLOURS, cloud.names)
    }
    keys["wrong"] = Line2D([], [], color=style.GREY, marker="o", fillstyle="none", linestyle="")
    keys["boundary"] = Line2D([], [], color=INK, linewidth=1.8)
    for axes in figure.axes:
        for line in axes.lines:
            keys.setdefault(str(line.get_label()), line)
    note = "The rule sees both axes rescaled to about ±1." if cloud.are_rescaled else None
    columns = int(figure.get_figwidth() / 1.3)
    style.legend(figure, keys, loc="outside lower center", ncols=columns, title=note, title_fontsize=8.5)
