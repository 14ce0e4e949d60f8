"""SVG drawings for notebooks: an evaluation, and the learning curve of a machine in training."""

from collections.abc import Sequence

import numpy as np

from ...answering.evaluation import Evaluation
from ...i18n.formatting import counted, percent, score_in_words
from ...training.routine import Epoch
from .trial_drawing import AMBER, DARK, LETTERING, LIT, drawing, rectangle, text

MOST_CLASSES = 40
LONGEST_NAME = 16
LETTER = 7.5  # about the width of one
MISTAKE = "#ff802c"


def of_evaluation(result: Evaluation) -> str:
    """The score, and below it the confusion matrix."""
    parts = [
        text(14, 24, f"{percent(result.accuracy)} of {counted(len(result.targets), 'picture')} right", AMBER),
        text(14, 42, score_in_words(result.interval, result.commonest, result.n_groups)),
    ]
    if len(result.classes) > MOST_CLASSES:
        return drawing(520, 56, parts)
    table = result.confusion
    names = [name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…" for name in result.classes]
    columns = [*names, "none"] if table[:, -1].any() else names
    cell = max(28, 8 + LETTER * len(str(table.max())), min(56, 200 // len(names)))
    name_width = LETTER * max(map(len, columns))
    upright = name_width <= cell + 4
    left = 44 + name_width
    top = 84 + (14 if upright else name_width)
    side = cell * len(names)
    right = left + cell * len(columns)
    parts += [text(left + side / 2, 72, "response", anchor="middle"), rectangle(left, top, right - left, side, DARK)]
    parts.append(text(24, top + side / 2, "true class", anchor="middle", turn=-90))
    parts.append(text(right + 62, top - 8, "recall", anchor="end"))
    for column, name in enumerate(columns):
        x = left + (column + 0.5) * cell
        parts.append(text(x, top - 8, name, anchor="middle") if upright else text(x + 4, top - 8, name, turn=-90))
    for row, name in enumerate(names):
        y = top + (row + 0.5) * cell + 4
        total = table[row].sum()
        parts.append(text(left - 8, y, name, anchor="end"))
        parts.append(text(right + 62, y, percent(table[row, row] / total if total else None), anchor="end"))
        for column in np.flatnonzero(table[row]).tolist():
            strength = 0.15 + 0.85 * table[row, column] / total
            colour = LIT if row == column else MISTAKE
            parts.append(rectangle(left + column * cell, top + row * cell, cell, cell, colour, strength))
            ink = DARK if strength > 0.55 else "white"
            parts.append(text(left + (column + 0.5) * cell, y, table[row, column], ink, "middle"))
    return drawing(max(520, right + 76), top + side + 16, parts)


def of_history(history: Sequence[Epoch], title: str) -> str:
    """The share of right answers in each pass so far."""
    left, top, width, height = 54, 40, 490, 150
    curves: dict[tuple[str, str], list[float | None]] = {
        ("training, as shown", AMBER): [epoch.running_accuracy for epoch in history],
        ("validation", LIT): [epoch.validation_accuracy for epoch in history],
    }
    known = [share for shares in curves.values() for share in shares if share is not None]
    floor = min(0.9, np.floor(10 * min(known, default=0)) / 10)

    def place(number: int, share: float) -> tuple[float, float]:
        return left + width * (number + 0.5) / max(1, len(history)), top + height * (1 - share) / (1 - floor)

    parts = [text(14, 24, title, AMBER), rectangle(left, top, width, height, DARK)]
    for share in (floor, (floor + 1) / 2, 1):
        y = place(0, share)[1]
        parts += [rectangle(left, y, width, 1, LETTERING, 0.2), text(left - 6, y + 4, percent(share, 0), anchor="end")]
    for number in range(0, len(history), len(history) // 12 + 1):
        parts.append(text(place(number, 0)[0], top + height + 16, number + 1, anchor="middle"))
    parts.append(text(left + width, top + height + 34, "pass", anchor="end"))
    for order, ((name, colour), shares) in enumerate(curves.items()):
        if points := [place(number, share) for number, share in enumerate(shares) if share is not None]:
            path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
            parts.append(f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2"/>')
            parts.append(f'<circle cx="{points[-1][0]:.1f}" cy="{points[-1][1]:.1f}" r="3.5" fill="{colour}"/>')
            parts.append(text(left + 140 * order, top + height + 34, name, colour))
    return drawing(560, top + height + 44, parts)
