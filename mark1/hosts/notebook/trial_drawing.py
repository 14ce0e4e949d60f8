"""A trial as an SVG drawing, for notebooks: light, S-units, A-units and R-units, from left to right."""

import html

import numpy as np

from ...hardware.retina import SIDE
from ...hardware.trial import Trial

PANEL = "#23272a"
DARK = "#0c1617"
LETTERING = "#c5cac8"
LIT = "#bef0e2"
AMBER = "#ffc454"
BOX = 140  # the side of each stage's picture
STEP = 165  # from one stage to the next
TOP = 32
MOST_A_UNITS = 2500
MOST_R_UNITS = 12


def drawing(width: float, height: float, parts: list[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" font-family="sans-serif" font-size="12">'
        f"{rectangle(0, 0, width, height, PANEL)}{''.join(parts)}</svg>"
    )


def rectangle(x: float, y: float, width: float, height: float, colour: str, opacity: float = 1) -> str:
    place = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
    return f'<rect {place} fill="{colour}" opacity="{opacity:.2g}" shape-rendering="crispEdges"/>'


def text(x: float, y: float, words: object, colour: str = LETTERING, anchor: str = "start", turn: int = 0) -> str:
    """Whatever a class is called, its name stays text."""
    printable = "".join(letter if letter.isprintable() else " " for letter in str(words))
    escaped = html.escape(printable, quote=False)
    place = f"translate({x:g} {y:g}) rotate({turn})"
    return f'<text transform="{place}" fill="{colour}" text-anchor="{anchor}">{escaped}</text>'


def of_trial(trial: Trial) -> str:
    active = f"{trial.a_units.sum():,} of {len(trial.a_units):,} A-units"
    stages = [
        ("Light", trial.light / 255, "white"),
        (f"{trial.s_units.sum()} of {SIDE * SIDE} S-units", trial.s_units, LIT),
        (active, trial.a_units[:MOST_A_UNITS], AMBER),
    ]
    parts = []
    for number, (title, levels, colour) in enumerate(stages):
        left = 14 + number * STEP
        parts += [text(left, TOP - 10, title), *_cells(left, levels, colour)]
        parts.append(text(left + (BOX + STEP) / 2, TOP + BOX / 2 + 4, "→", anchor="middle"))
    parts += _r_units(14 + len(stages) * STEP, trial)
    parts.append(text(14, TOP + BOX + 22, _outcome(trial), AMBER))
    return drawing(len(stages) * STEP + 220, TOP + BOX + 34, parts)


def _cells(left: float, levels: np.ndarray, colour: str) -> list[str]:
    across = int(np.ceil(np.sqrt(len(levels))))
    size = BOX / across
    parts = [rectangle(left, TOP, BOX, BOX, DARK)]
    for cell in np.flatnonzero(levels).tolist():
        row, column = divmod(cell, across)
        parts.append(rectangle(left + column * size, TOP + row * size, size, size, colour, float(levels[cell])))
    return parts


def _r_units(left: float, trial: Trial) -> list[str]:
    """A bar for each sum, lit if its lamp is. Of many R-units, those with the largest sums."""
    shown = sorted(np.argsort(-trial.sums, kind="stable")[:MOST_R_UNITS].tolist())
    title = "R-units' sums" if len(shown) == len(trial.sums) else f"Top {len(shown)} of {len(trial.sums):,} R-units"
    height = min(24, BOX / max(1, len(shown)))
    scale = 55 / (np.abs(trial.sums).max(initial=0) or 1)
    zero = left + 85
    parts = [text(left, TOP - 10, title), rectangle(zero, TOP, 1, height * len(shown), LETTERING)]
    for row, unit in enumerate(shown):
        middle = TOP + (row + 0.5) * height
        length = trial.sums[unit] * scale
        colour = AMBER if trial.lamps[unit] else LETTERING
        parts.append(text(left, middle + 4, unit, colour))
        parts.append(rectangle(zero + min(0, length), middle - 0.3 * height, abs(length), 0.6 * height, colour))
        parts.append(text(left + 194, middle + 4, f"{trial.sums[unit]:,.6g}", colour, "end"))
    return parts


def _outcome(trial: Trial) -> str:
    sentences = ["The lamps spell no class." if trial.response is None else f"Response: {trial.response}."]
    if trial.target is not None:
        sentences.append(f"The trainer says {trial.target}.")
        sentences.append(f"The motors ran for {trial.seconds:.3g} s." if trial.pulses else "No correction.")
    return " ".join(sentences)
