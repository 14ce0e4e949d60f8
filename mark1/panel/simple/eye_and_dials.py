"""The memory: what the eye sees, and the dials with their lamps."""

import numpy as np

from ...console.hues import colours_seen
from ...console.simple.sentences import name_of
from ...hardware.response import HISTORIC_A_UNITS
from ...i18n.language import _, ngettext, number
from ..kit import metalwork, sprites
from ..kit.colours import ENAMEL, GLASS, IVORY
from ..kit.dial_grid import DialGrid
from ..kit.geometry import Rect
from ..kit.painter import Painter
from ..kit.retina_grid import RetinaGrid
from .visitor_part import GLIDE_SECONDS, VisitorPart

SMALLEST_DIAL = 13
EYE = 60


class EyeAndDials(VisitorPart):
    def background_state(self) -> object:
        return self.hardware.association.units

    def draw_background(self, painter: Painter) -> None:
        if self.places.upright:  # its enamel goes on below it, behind two keys
            metalwork.sheet(painter, self.rect.row(self.rect.top, self.places.pad.height), ENAMEL)
        inside = self.draw_recessed_cabinet(painter, _("ITS MEMORY")).inflate(-4, -4)
        most_dials = HISTORIC_A_UNITS
        self.caption: Rect | None = None
        if self.places.upright:  # on a phone, 512 dials would be mere specks
            side = min(inside.width, inside.height / 2)
            eye = Rect.at((inside.center_x, inside.top), side, side, "midtop")
            field = inside.bottom_part(inside.height - side - 2)
            most_dials = int(field.width / SMALLEST_DIAL) * int(field.height / SMALLEST_DIAL)
        elif inside.width > 2 * inside.height:
            column = Rect(inside.left + 4, inside.top + 4, 104, inside.height - 8)
            eye = Rect.at((column.center_x, column.top), EYE + 10, EYE + 10, "midtop")
            self.caption = column.bottom_part(column.height - EYE - 14)
            field = inside.right_part(inside.width - 112)
        else:
            eye = Rect(inside.left + 4, inside.top + 3, EYE, EYE)
            self.caption = Rect(eye.right + 8, eye.top + 4, inside.width - EYE - 14, EYE - 4)
            field = inside.bottom_part(inside.height - EYE - 6)
        units = self.hardware.association.units
        self.units = np.linspace(0, units - 1, min(units, most_dials)).astype(int)  # evenly spread, if not all fit
        self.dials = DialGrid(painter, field, [len(self.units)])
        self.retina = RetinaGrid(painter, eye)
        painter.fill(eye, GLASS, 3)

    def draw(self, painter: Painter) -> None:
        memory = self.hardware.memory
        bank = self._bank()
        positions = memory.positions.sum(axis=0) if bank is None else memory.positions[bank]
        turns = self.ease("dials", positions[self.units] / memory.travel, GLIDE_SECONDS)
        self.dials.draw(painter, turns, (sprites.GLOWS * self.visit.seen.a_units[self.units]).tolist())
        self.retina.draw(painter, self.visit.seen.s_units, self.console.sees_colour)
        if self.caption:
            painter.block(self._words(len(self.units), bank), self.caption, 13, IVORY)

    def _bank(self) -> int | None:
        """The class whose dials are on show; or None, if the classes share theirs."""
        response = self.hardware.response
        return self.console.selection.bank if response.full and response.units else None

    def _words(self, count: int, bank: int | None) -> str:
        if self.console.sees_colour:  # the eye is too small for letters on its filters
            return colours_seen(self.visit.seen.s_units)
        if bank is None:
            words = ngettext("What its eye sees, and {count} dial.", "What its eye sees, and {count} dials.", count)
            return words.format(count=number(count))
        words = ngettext(
            "What its eye sees, and {count} dial for '{name}'.",
            "What its eye sees, and {count} dials for '{name}'.",
            count,
        )
        return words.format(count=number(count), name=name_of(self.visit, bank))
