"""The sign across the top, and the keys."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ...console.actions import lessons
from ...console.actions.language import choose_language
from ...console.offers import hidden
from ...i18n import language
from ...i18n.language import _
from ..exhibit_sign import draw_sign
from ..kit import metalwork
from ..kit.canvas import Colour
from ..kit.colours import BLACK, DESK, ENAMEL, ENGRAVED, GREEN, IVORY, SLATE
from ..kit.geometry import Rect, equal_columns
from ..kit.painter import Painter
from ..kit.part import StillPart
from .simple_layout import SEAM, TOUCH
from .visitor_part import VisitorPart

ARROW = np.array([(-7, -2), (0, -2), (0, -6), (7, 0), (0, 6), (0, 2), (-7, 2)])


class Header(VisitorPart, StillPart):
    def draw(self, painter: Painter) -> None:
        if place := self._keys.get("story"):
            story = self.plain_key(painter, place, "?", self.console.dialogs.open_story, IVORY, 24, "mono")
            story.label = _("What is this?")
        if place := self._keys.get("language"):
            code = language.current()[:2].upper()
            choose = partial(choose_language, self.console)
            self.plain_key(painter, place, code, choose, SLATE, 15, "mono").label = _("Language")

    def draw_background(self, painter: Painter) -> None:
        header = self.rect
        metalwork.sheet(painter, header, ENAMEL)
        margin = 6 if self.places.upright else 18
        row = Rect.at(header.center, header.width - 2 * margin, TOUCH)
        names = [name for name in ("story", "language") if not hidden(self.console, name)]
        self._keys = {name: row.right_part(TOUCH).move(-(TOUCH + 4) * place, 0) for place, name in enumerate(names)}
        room = row.left_part(row.width - (TOUCH + 4) * len(names) - 2)
        if self.places.upright:
            draw_sign(painter, room.row(header.top + 4, 31), self.console.exhibit)  # a title may need two lines
            sentence = _("A game based on a 1960 machine")
            painter.block(sentence, room.row(header.top + 37, 18), 12.5, BLACK, "midtop")
            return
        metalwork.screws(painter, header)
        sign = room.left_part(self.places.pad.width - 2 * margin).inflate(0, -6)
        draw_sign(painter, sign, self.console.exhibit)
        beside = room.right_part(room.right - sign.right - 14)
        sentence = _("A drawing game based on a machine of 1960. Draw, and it guesses. Correct it, and it learns.")
        size = 14.5
        in_two = sentence.replace(". ", ".\n", 1)
        if len(painter.wrap(in_two, size, beside.width)) == 2:
            sentence = in_two
        painter.block(sentence, beside, size, ENGRAVED, "center")


class Keys(VisitorPart, StillPart):
    """The desk, and what stands between the other parts."""

    def draw_background(self, painter: Painter) -> None:
        metalwork.sheet(painter, self.rect, DESK)
        if not self.places.upright:
            metalwork.screws(painter, self.rect)
            self._draw_arrows(painter)

    def draw(self, painter: Painter) -> None:
        visit = self.visit
        size = 14 if self.places.upright else 17
        if not hidden(self.console, "clear"):
            self.plain_key(painter, self.places.keys["clear"], _("CLEAR"), visit.clear, IVORY, size + 2)
        if not hidden(self.console, "why"):
            self.plain_key(painter, self.places.keys["why"], _("WHY?"), visit.ask_why, IVORY, size + 2)
        leading_elsewhere: dict[str, tuple[str, Callable[[], object], Colour]] = {
            "again": (_("START AGAIN"), visit.ask_to_start_again, SLATE),
            "lessons": (_("LESSONS"), partial(lessons.open_menu, self.console), SLATE),
            "inside": (_("LOOK INSIDE"), visit.look_inside, SLATE),
            "room": (_("THE ROOM"), visit.go_to_the_room, GREEN),
        }
        keys = [key for name, key in leading_elsewhere.items() if not hidden(self.console, name)]
        places = equal_columns(self.places.keys["others"], max(1, len(keys)), 4 if self.places.upright else 8)
        for place, (label, act, colour) in zip(places, keys):
            self.plain_key(painter, place, label, act, colour, size)

    def _draw_arrows(self, painter: Painter) -> None:
        """On the seams between the name plates, to show which way the signal goes."""
        for cabinet in (self.places.memory, self.places.classes):
            if cabinet.top == self.places.pad.top:
                middle = np.array([cabinet.left - SEAM / 2, cabinet.top + 21.5])
                painter.circle(middle, 12, BLACK)
                painter.canvas.polygon((middle + ARROW) * painter.scale, IVORY)
