"""The memory: what the eye sees, and the dials with their lamps."""

import math

import numpy as np

from ...console.simple.sentences import name_of
from ...hardware.response import HISTORIC_A_UNITS
from ...i18n.language import _, ngettext, number
from ..kit import metalwork, sprites
from ..kit.colours import ENAMEL, IVORY
from ..kit.geometry import Rect
from ..kit.painter import Painter
from .small_pictures import draw_retina
from .visitor_part import GLIDE_SECONDS, VisitorPart

ANGLE_STEP = 6  # degrees
LARGEST_DIAL = 60
SMALLEST_DIAL = 13
EYE = 60


class EyeAndDials(VisitorPart):
    def draw_background(self, painter: Painter) -> None:
        if self.places.upright:  # its enamel goes on below it, behind two keys
            metalwork.sheet(painter, self.rect.row(self.rect.top, self.places.pad.height), ENAMEL)
        inside = self.draw_recessed_cabinet(painter, _("ITS MEMORY")).inflate(-4, -4)
        self.most_dials = HISTORIC_A_UNITS
        self.caption: Rect | None = None
        if self.places.upright:  # on a phone, 512 dials would be mere specks
            side = min(inside.width, inside.height / 2)
            self.eye = Rect.at((inside.center_x, inside.top), side, side, "midtop")
            self.field = inside.bottom_part(inside.height - side - 2)
            self.most_dials = int(self.field.width / SMALLEST_DIAL) * int(self.field.height / SMALLEST_DIAL)
        elif inside.width > 2 * inside.height:
            column = Rect(inside.left + 4, inside.top + 4, 104, inside.height - 8)
            self.eye = Rect.at((column.center_x, column.top), EYE + 10, EYE + 10, "midtop")
            self.caption = column.bottom_part(column.height - EYE - 14)
            self.field = inside.right_part(inside.width - 112)
        else:
            self.eye = Rect(inside.left + 4, inside.top + 3, EYE, EYE)
            self.caption = Rect(self.eye.right + 8, self.eye.top + 4, inside.width - EYE - 14, EYE - 4)
            self.field = inside.bottom_part(inside.height - EYE - 6)

    def draw(self, painter: Painter) -> None:
        hardware = self.console.trainer.hardware
        count = min(hardware.association.units, self.most_dials)
        units = np.linspace(0, hardware.association.units - 1, count).astype(int)  # evenly spread, if not all fit
        bank = self._bank()
        positions = hardware.memory.positions.sum(axis=0) if bank is None else hardware.memory.positions[bank]
        turns = self.ease("dials", positions[units] / hardware.memory.travel, GLIDE_SECONDS)
        draw_dials(painter, self.field, turns, self.visit.seen.a_units[units])
        draw_retina(painter, self.eye, self.visit.seen.s_units)
        if self.caption:
            painter.block(self._words(count, bank), self.caption, 13, IVORY)

    def _bank(self) -> int | None:
        """The class whose dials are on show; or None, if the classes share theirs."""
        response = self.console.trainer.hardware.response
        return self.console.selection.bank if response.full and response.units else None

    def _words(self, count: int, bank: int | None) -> str:
        if bank is None:
            words = ngettext("What its eye sees, and {count} dial.", "What its eye sees, and {count} dials.", count)
            return words.format(count=number(count))
        words = ngettext(
            "What its eye sees, and {count} dial for '{name}'.",
            "What its eye sees, and {count} dials for '{name}'.",
            count,
        )
        return words.format(count=number(count), name=name_of(self.visit, bank))


def draw_dials(painter: Painter, field: Rect, turns: np.ndarray, lit: np.ndarray) -> None:
    """The largest dials that fit, each turned from −1 to 1, and a lamp for each that is lit."""
    box = painter.box(field)
    count = len(turns)

    def size_for(across: int) -> int:
        return min(box.width // across, box.height // math.ceil(count / across), painter.pixels(LARGEST_DIAL))

    # Rows that come out even look better, and are worth slightly smaller dials.
    across = max(range(1, 65), key=lambda across: (size_for(across) * (1 if count % across else 1.06), across))
    across = min(across, count)
    down = math.ceil(count / across)
    size = max(2, size_for(across))
    steps = np.minimum([box.width // across, box.height // down], round(1.25 * size))
    first = (
        np.array([box.left + box.width // 2, box.top + box.height // 2]) - (steps * (across - 1, down - 1) + size) // 2
    )
    rows, columns = np.divmod(np.arange(count), across)
    corners = np.column_stack([columns, rows]) * steps + first

    angles = (np.rint(turns * sprites.SWEEP / ANGLE_STEP).astype(int) * ANGLE_STEP).tolist()
    dials = {angle: sprites.dial(size, angle) for angle in set(angles)}
    painter.canvas.sprites([dials[angle] for angle in angles], corners.tolist())
    lamp_size = max(1, round(size * 0.25))
    lamp_corners = corners[lit] + (size // 2 - lamp_size - 1, round(size * 0.885) - lamp_size - 1)
    lamp = sprites.lamp(lamp_size, sprites.GLOWS, size > 40)
    painter.canvas.sprites([lamp] * len(lamp_corners), lamp_corners.tolist())
