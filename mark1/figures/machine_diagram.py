"""A diagram of one machine, with its own wires and weights.

    retina ── wires ── A-units ── weights ── R-units

Of a large machine it draws a sample, and the headings say how much that is.
"""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Circle

from ..console.wording import signed
from ..errors import Mark1Error
from ..experiments.plots import style
from ..experiments.plots.style import INK
from ..hardware.mark1 import Mark1
from ..hardware.meter import Meter
from ..hardware.retina import CELLS, SIDE
from ..hardware.trial import Trial
from ..i18n.formatting import counted
from ..machine import Machine

MOST_A_UNITS = 16
SAMPLE = 12  # of a machine with more A-units than that
MOST_R_UNITS = 10
MOST_NUMBERS = 17  # more weights than this are shown only by the thickness of their lines
FEW_WIRES = 40  # more are drawn fainter

# Places are in inches, from the bottom left.
WIDTH, HEIGHT = 11.6, 6.3
RETINA_LEFT, RETINA_SIDE = 0.2, 3.2
A_COLUMN, R_COLUMN = 6.0, 9.6
MIDDLE, COLUMN_HEIGHT = 2.95, 4.9
HEADINGS = 5.95
WIRES_HEADING, WEIGHTS_HEADING, R_HEADING = 4.0, 8.1, 10.3
NUMBERS_AT = 0.15  # of the way along the line, where the lines are still apart
A_RADIUS, R_RADIUS = 0.12, 0.2

LIT = "#ffe07a"
LOOKS: dict[int, dict[str, Any]] = {
    1: {"color": style.BLUE, "linestyle": "-"},
    -1: {"color": style.ORANGE, "linestyle": (0, (4, 1))},
    0: {"color": style.FAINT, "linestyle": "-"},
}

Places = dict[int, tuple[float, float]]  # where each unit that is shown stands, by its number


def diagram(machine: Machine, trial: Trial | None = None) -> Figure:
    """The machine as it is now. With a `trial`, from its `look` or `step`, the units that were on are lit."""
    if not isinstance(machine, Machine):
        raise Mark1Error(f"diagram takes a machine, such as Machine('tiny'), not {machine!r:.40}.")
    machine.trainer.notice_edits()
    hardware = machine.trainer.hardware
    if trial is not None and not _is_trial_of(trial, hardware):
        raise Mark1Error("Give a trial of this machine, such as machine.look(picture) or machine.step().")
    r_units = list(range(min(MOST_R_UNITS, hardware.response.units)))
    a_places = _column(_a_units_to_show(hardware, r_units), A_COLUMN)
    r_places = _column(r_units, R_COLUMN)

    with style.house_style():
        figure = style.Plot((WIDTH, HEIGHT))
        figure.set_layout_engine("none")
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, WIDTH), ylim=(0, HEIGHT), aspect="equal")
        axes.set_axis_off()
        _draw_retina(axes, trial)
        _draw_wires(axes, hardware, a_places)
        _draw_weights(axes, hardware, a_places, r_places)
        _draw_a_units(axes, hardware, a_places, trial)
        _draw_r_units(axes, hardware, r_places, trial)
        _draw_legend(axes, trial)
    return figure


def _is_trial_of(trial: object, hardware: Mark1) -> bool:
    sizes = hardware.association.units, hardware.response.units
    return isinstance(trial, Trial) and (len(trial.a_units), len(trial.lamps)) == sizes


def _a_units_to_show(hardware: Mark1, r_units: list[int]) -> list[int]:
    """A sample is spread evenly over those that feed these R-units. The bias, if there is one, comes last."""
    count = hardware.association.units
    fitted = hardware.memory.fitted[r_units]
    units = np.arange(count)
    if count > MOST_A_UNITS:
        feeding = units[fitted[:, :-1].any(axis=0)] if fitted[:, :-1].any() else units
        units = np.unique(feeding[np.linspace(0, len(feeding) - 1, SAMPLE).astype(int)])
    return [*units.tolist(), count] if fitted[:, -1].any() else units.tolist()


def _column(units: list[int], x: float) -> Places:
    pitch = min(1.0, COLUMN_HEIGHT / max(1, len(units)))
    top = MIDDLE + pitch * (len(units) - 1) / 2
    return {unit: (x, top - pitch * row) for row, unit in enumerate(units)}


def _heading(axes: Axes, x: float, name: str, count: int, shown: int, remark: str) -> None:
    axes.text(x, HEADINGS, counted(count, name), size=13, weight="bold", ha="center", color=INK)
    lines = remark if shown == count else f"{remark}\n{shown:,} shown"
    axes.text(x, HEADINGS - 0.1, lines, size=10.5, ha="center", va="top", color=style.GREY)


def _draw_retina(axes: Axes, trial: Trial | None) -> None:
    edges = np.linspace(0, RETINA_SIDE, SIDE + 1)
    lit = trial.s_units if trial else np.zeros(CELLS, bool)
    cells = axes.pcolor(RETINA_LEFT + edges, MIDDLE + RETINA_SIDE / 2 - edges, np.zeros((SIDE, SIDE)), antialiased=True)
    cells.set(array=None, facecolor=np.where(lit, LIT, "#f6f6f4"), edgecolor="#dcdedd", linewidth=0.4, gid="retina")
    _heading(axes, RETINA_LEFT + RETINA_SIDE / 2, "S-unit", CELLS, CELLS, f"the retina, {SIDE} × {SIDE}")


def _middles_of(cells: np.ndarray) -> np.ndarray:
    rows, columns = (np.array(np.divmod(cells, SIDE)) + 0.5) * RETINA_SIDE / SIDE
    return np.column_stack([RETINA_LEFT + columns, MIDDLE + RETINA_SIDE / 2 - rows])


def _draw_wires(axes: Axes, hardware: Mark1, a_places: Places) -> None:
    board = hardware.plugboard
    shown = np.flatnonzero(np.isin(board.a_unit, list(a_places)))
    strength = min(1.0, np.sqrt(FEW_WIRES / max(1, len(shown))))
    for sign in (1, -1):
        wires = shown[board.sign[shown] == sign]
        starts = _middles_of(board.s_unit[wires])
        lines = [[start, a_places[unit]] for start, unit in zip(starts, board.a_unit[wires].tolist())]
        axes.add_collection(LineCollection(lines, linewidth=0.9, alpha=0.8 * strength, gid="wires", **LOOKS[sign]))
        axes.scatter(starts[:, 0], starts[:, 1], s=12, color=LOOKS[sign]["color"], linewidths=0, zorder=3)
    _heading(axes, WIRES_HEADING, "wire", len(board), len(shown), "the plugboard")


def _draw_weights(axes: Axes, hardware: Mark1, a_places: Places, r_places: Places) -> None:
    memory = hardware.memory
    pairs = [(r_unit, a_unit) for r_unit in r_places for a_unit in a_places if memory.fitted[r_unit, a_unit]]
    largest = max([1, *(abs(int(memory.positions[pair])) for pair in pairs)])
    has_numbers = len(pairs) <= MOST_NUMBERS and len(pairs) == len({a_unit for _, a_unit in pairs})
    for r_unit, a_unit in pairs:
        weight = int(memory.positions[r_unit, a_unit])
        start, end = np.array(a_places[a_unit]), np.array(r_places[r_unit])
        looks = LOOKS[int(np.sign(weight))]
        thickness = 0.5 + (2.5 if has_numbers else 1.5) * abs(weight) / largest
        axes.plot(*np.transpose([start, end]), linewidth=thickness, alpha=0.8, gid=f"R{r_unit}-A{a_unit}", **looks)
        if has_numbers:
            tag = {"boxstyle": "round,pad=0.15", "facecolor": "white", "edgecolor": "none"}
            x, y = start + NUMBERS_AT * (end - start)
            axes.text(x, y, signed(weight), ha="center", va="center", color=INK, bbox=tag)
    remark = f"wipers, from −{memory.travel:,} to +{memory.travel:,}"
    _heading(axes, WEIGHTS_HEADING, "weight", int(memory.fitted.sum()), len(pairs), remark)


def _draw_unit(axes: Axes, place: tuple[float, float], radius: float, is_on: bool, name: str) -> None:
    axes.add_patch(Circle(place, radius, facecolor=LIT if is_on else "white", edgecolor=INK, zorder=4, gid=name))


def _draw_a_units(axes: Axes, hardware: Mark1, places: Places, trial: Trial | None) -> None:
    count = hardware.association.units
    for unit, (x, y) in places.items():
        is_bias = unit == count
        name = "bias" if is_bias else f"A{unit}"
        _draw_unit(axes, (x, y), A_RADIUS, bool(trial and (is_bias or trial.a_units[unit])), name)
        tag = {"boxstyle": "round,pad=0.1", "facecolor": "white", "edgecolor": "none", "alpha": 0.85}
        axes.text(x - A_RADIUS - 0.06, y, name, size=8.5, ha="right", va="center", color=INK, bbox=tag)
    shown = len(places.keys() - {count})
    _heading(axes, A_COLUMN, "A-unit", count, shown, f"threshold {hardware.association.threshold}")


def _draw_r_units(axes: Axes, hardware: Mark1, places: Places, trial: Trial | None) -> None:
    response = hardware.response
    for unit, (x, y) in places.items():
        is_on = bool(trial and trial.lamps[unit]) and not isinstance(response, Meter)  # a meter has no lamp
        _draw_unit(axes, (x, y), R_RADIUS, is_on, response.label(unit))
        axes.text(x + R_RADIUS + 0.1, y, _meaning(hardware, unit), size=12, va="center", color=INK)
    if isinstance(response, Meter):
        remark = "the nearest level wins"
    else:
        remark = "the strongest wins" if response.strongest_wins else "on or off, to spell a class"
    _heading(axes, R_HEADING, "R-unit", response.units, len(places), remark)


def _meaning(hardware: Mark1, unit: int) -> str:
    """The class that an R-unit stands for. One of several lamps that spell a class has only its own name."""
    response = hardware.response
    if response.strongest_wins:
        return style.short(response.classes[unit], 14)
    if isinstance(response, Meter):
        lines = [f"{signed(mark)}: {style.short(name, 10)}" for mark, name in zip(response.marks, response.classes)]
        return "\n".join(lines if len(lines) <= MOST_R_UNITS else [*lines[:MOST_R_UNITS], "…"])
    if response.units == 1:
        by_lamp = sorted(zip(response.code[:, 0].tolist(), response.classes), reverse=True)
        return "\n".join(f"{'on' if is_on else 'off'}: {style.short(name, 11)}" for is_on, name in by_lamp)
    return response.label(unit)


def _draw_legend(axes: Axes, trial: Trial | None) -> None:
    keys = {
        "excites, or a positive weight": Line2D([], [], **LOOKS[1]),
        "inhibits, or a negative weight": Line2D([], [], **LOOKS[-1]),
    }
    if trial:
        keys["on"] = Line2D([], [], marker="o", markersize=9, color=LIT, markeredgecolor=INK, linestyle="")
    style.legend(axes, keys, loc="lower center", ncols=len(keys))
