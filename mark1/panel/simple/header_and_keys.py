"""The sign across the top, and the keys."""

from functools import partial

import numpy as np

from ...console.actions import lessons
from ...console.actions.language import choose_language
from ...i18n import language
from ...i18n.language import _
from ..kit import metalwork
from ..kit.colours import BLACK, DESK, ENAMEL, ENGRAVED, GREEN, IVORY, SLATE
from ..kit.geometry import Rect
from ..kit.painter import Painter
from ..kit.part import StillPart
from .simple_layout import SEAM, TOUCH
from .visitor_part import VisitorPart

ARROW = np.array([(-7, -2), (0, -2), (0, -6), (7, 0), (0, 6), (0, 2), (-7, 2)])


class Header(VisitorPart, StillPart):
    def draw(self, painter: Painter) -> None:
        story = self.plain_key(painter, self.story_key, "?", partial(self.visit.turn_to_card, 0), IVORY, 24, "mono")
        story.label = _("What is this?")
        code = language.current()[:2].upper()
        choose = partial(choose_language, self.console)
        self.plain_key(painter, self.language_key, code, choose, SLATE, 15, "mono").label = _("Language")

    def draw_background(self, painter: Painter) -> None:
        header = self.rect
        metalwork.sheet(painter, header, ENAMEL)
        margin = 6 if self.places.upright else 18
        row = Rect.at(header.center, header.width - 2 * margin, TOUCH)
        self.story_key = row.right_part(TOUCH)
        self.language_key = self.story_key.move(-TOUCH - 4, 0)
        room = row.left_part(self.language_key.left - row.left - 6)
        if self.places.upright:
            metalwork.sign(painter, room.row(header.top + 6, 27))
            sentence = _("A 1960 machine that learns to see")
            painter.block(sentence, room.row(header.top + 36, 18), 12.5, BLACK, "midtop")
            return
        metalwork.screws(painter, header)
        sign = room.left_part(self.places.pad.width - 2 * margin).inflate(0, -6)
        metalwork.sign(painter, sign)
        beside = room.right_part(room.right - sign.right - 14)
        sentence = _("A machine from 1960 that learns to see. Draw, and it guesses. Correct it, and it learns.")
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
        places = self.places.keys
        size = 14 if self.places.upright else 17
        self.plain_key(painter, places["clear"], _("CLEAR"), visit.clear, IVORY, size + 2)
        self.plain_key(painter, places["why"], _("WHY?"), visit.ask_why, IVORY, size + 2)
        self.plain_key(painter, places["again"], _("START AGAIN"), visit.ask_to_start_again, SLATE, size)
        self.plain_key(painter, places["lessons"], _("LESSONS"), partial(lessons.open_menu, self.console), SLATE, size)
        self.plain_key(painter, places["inside"], _("LOOK INSIDE"), visit.look_inside, GREEN, size)

    def _draw_arrows(self, painter: Painter) -> None:
        """On the seams between the name plates, to show which way the signal goes."""
        for cabinet in (self.places.memory, self.places.classes):
            if cabinet.top == self.places.pad.top:
                middle = np.array([cabinet.left - SEAM / 2, cabinet.top + 21.5])
                painter.circle(middle, 12, BLACK)
                painter.canvas.polygon((middle + ARROW) * painter.scale, IVORY)
