"""The desk on a phone: the keys that are always in reach, and a bay for all the others."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from ...console.console import Console
from ...console.controls import CONTROLS, hidden
from ...i18n.language import _
from ..desk.keys_and_knobs import GREEN_KEYS
from ..kit import metalwork
from ..kit.colours import DESK, GREEN, IVORY, SLATE
from ..kit.geometry import TOUCH, Rect, equal_columns, equal_rows
from ..kit.painter import Painter
from ..kit.part import Part, draw_key, fitted_columns
from ..knobs import FAULT_KNOBS, SETTING_KNOBS

TEXT = 12
RUNNING_KEYS = ("run", "step", "trial", "back", "zero")
LEAVING_KEYS = ("simple", "lessons", "task")
OTHER_KEYS = (
    *("drawings", "weights", "plane", "rewire", "language", "save", "load"),
    *("export", "photo", "film", "sound", "fullscreen", "quit"),
)
KEYS_ACROSS = 4


class MainKeys(Part):
    name = "keys"
    turns = (2,)

    def __init__(self, console: Console, rect: Rect, show_all_keys: Callable[[], object]) -> None:
        super().__init__(console, rect, compact=True)
        self.show_all_keys = show_all_keys

    def draw(self, painter: Painter) -> None:
        upper, lower = equal_rows(self.rect, 2, 2)
        _draw_keys(self, painter, equal_columns(upper, len(RUNNING_KEYS), 2), RUNNING_KEYS)
        labels = [*(_(CONTROLS[name].label) for name in LEAVING_KEYS), _("ALL KEYS")]
        *places, last = fitted_columns(painter, lower, labels, TEXT)
        _draw_keys(self, painter, places, LEAVING_KEYS)
        draw_key(painter, last, labels[-1], SLATE, TEXT)
        self.add_plain_spot(last, self.show_all_keys, labels[-1])


class OtherKeys(Part):
    name = "desk"
    turns = (2,)

    def draw_background(self, painter: Painter) -> None:
        metalwork.sheet(painter, self.rect, DESK)
        area = self.rect.inflate(-8, -8)
        names = [name for name in OTHER_KEYS if not hidden(self.console, name)]
        self.rows = [row.tolist() for row in np.array_split(names, math.ceil(len(names) / KEYS_ACROSS))]
        self.keys = area.bottom_part(min(len(self.rows) * (TOUCH + 1), area.height - 140))
        knobs = area.row(area.top + 2, self.keys.top - area.top - 8).inflate(-4, 0)
        self.recesses = equal_rows(knobs, 2, 6)
        for recess in self.recesses:
            metalwork.recess(painter, recess)

    def draw(self, painter: Painter) -> None:
        for knobs, recess in zip((SETTING_KNOBS, FAULT_KNOBS), self.recesses):
            row = Rect.at(recess.center, recess.width, min(recess.height, 84))
            for name, rect in zip(knobs, equal_columns(row, len(knobs), 0)):
                self.knob(painter, rect, name)
        for names, row in zip(self.rows, equal_rows(self.keys, len(self.rows), 1)):
            labels = [_(CONTROLS[name].label) for name in names]
            _draw_keys(self, painter, fitted_columns(painter, row, labels, TEXT), names)


def _draw_keys(part: Part, painter: Painter, places: Sequence[Rect], names: Sequence[str]) -> None:
    for name, rect in zip(names, places):
        part.key(painter, rect, name, size=TEXT, colour=GREEN if name in GREEN_KEYS else IVORY)
