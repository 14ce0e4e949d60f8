"""The desk on a phone: the bay for all the keys and knobs that are not always in reach."""

import math

import numpy as np

from ...console.offers import hidden
from ..kit import metalwork
from ..kit.colours import DESK
from ..kit.geometry import Rect, equal_columns, equal_rows
from ..kit.knobs import FAULT_KNOBS, SETTING_KNOBS
from ..kit.painter import Painter
from ..kit.part import StillPart
from .phone_style import TOUCH

TEXT = 12
OTHER_KEYS = "drawings weights plane rewire language save load export photo film sound fullscreen quit"
KEYS_ACROSS = 4


class OtherKeys(StillPart):
    name = "desk"

    def draw_background(self, painter: Painter) -> None:
        metalwork.sheet(painter, self.rect, DESK)
        area = self.rect.inflate(-8, -8)
        names = [name for name in OTHER_KEYS.split() if not hidden(self.console, name)]
        self.rows = [row.tolist() for row in np.array_split(names, max(1, math.ceil(len(names) / KEYS_ACROSS)))]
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
            self.key_row(painter, row, names, TEXT)
