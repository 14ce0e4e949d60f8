"""The sign across the top, and the keys."""

from functools import partial

import numpy as np

from ...console.actions import lessons
from ...console.actions.language import choose_language
from ...i18n import language
from ...i18n.language import _
from ..kit import metalwork
from ..kit.colours import BLACK, DESK, ENAMEL, ENGRAVED, GREEN, IVORY, SLATE, WHITE, lighter
from ..kit.geometry import Rect
from ..kit.painter import Painter
from .layout import SEAM, TOUCH
from .lettering import write_block, write_label
from .pane import Pane

NAME = "MARK I PERCEPTRON"
ARROW = np.array([(-7, -2), (0, -2), (0, -6), (7, 0), (0, 6), (0, 2), (-7, 2)])


class Keys(Pane):
    """Nothing here changes, so it is all part of the background."""

    def draw_background(self, painter: Painter) -> None:
        self._draw_header(painter, self.layout.header)
        metalwork.sheet(painter, self.layout.desk, DESK)
        if not self.layout.upright:
            metalwork.screws(painter, self.layout.desk)
            self._draw_arrows(painter)
        visit = self.visit
        places = self.layout.keys
        size = 14 if self.layout.upright else 17
        self.key(painter, places["clear"], _("CLEAR"), visit.clear, IVORY, size + 2)
        self.key(painter, places["why"], _("WHY?"), visit.ask_why, IVORY, size + 2)
        self.key(painter, places["again"], _("START AGAIN"), visit.ask_to_start_again, SLATE, size)
        self.key(painter, places["lessons"], _("LESSONS"), partial(lessons.open_menu, self.console), SLATE, size)
        self.key(painter, places["inside"], _("LOOK INSIDE"), visit.look_inside, GREEN, size)

    def _draw_header(self, painter: Painter, header: Rect) -> None:
        metalwork.sheet(painter, header, ENAMEL)
        margin = 6 if self.layout.upright else 18
        row = Rect.at(header.center, header.width - 2 * margin, TOUCH)
        story = row.right_part(TOUCH)
        tongue = story.move(-TOUCH - 4, 0)
        self.key(painter, story, "?", partial(self.visit.turn_to_card, 0), IVORY, 24, "mono", _("What is this?"))
        code = language.current()[:2].upper()
        self.key(painter, tongue, code, partial(choose_language, self.console), SLATE, 15, "mono", _("Language"))

        room = row.left_part(tongue.left - row.left - 6)
        if self.layout.upright:
            self._draw_sign(painter, room.row(header.top + 6, 27), 15)
            sentence = _("A 1960 machine that learns to see")
            write_block(painter, sentence, room.row(header.top + 36, 18), 12.5, BLACK, centred=True)
            return
        metalwork.screws(painter, header)
        sign = room.left_part(self.layout.pad.width - 2 * margin).inflate(0, -6)
        self._draw_sign(painter, sign, 23)
        beside = room.right_part(room.right - sign.right - 14)
        sentence = _("A machine from 1960 that learns to see. Draw, and it guesses. Correct it, and it learns.")
        size = 14.5
        in_two = sentence.replace(". ", ".\n", 1)
        if len(painter.wrap(in_two, size, beside.width)) == 2:
            sentence = in_two
        height = min(beside.height, painter.paragraph_height(sentence, size, beside.width))
        write_block(painter, sentence, Rect.at(beside.center, beside.width, height + 0.1), size, ENGRAVED, centred=True)

    def _draw_arrows(self, painter: Painter) -> None:
        """On the seams between the name plates, to show which way the signal goes."""
        for cabinet in (self.layout.memory, self.layout.classes):
            if cabinet.top == self.layout.pad.top:
                middle = np.array([cabinet.left - SEAM / 2, cabinet.top + 21.5])
                painter.circle(middle, 12, BLACK)
                painter.canvas.polygon((middle + ARROW) * painter.scale, IVORY)

    def _draw_sign(self, painter: Painter, sign: Rect, size: float) -> None:
        painter.fill(sign.inflate(2, 2).move(0, 0.8), lighter(ENAMEL, -0.5), 3)
        painter.fill(sign, WHITE, 2.5)
        write_label(painter, NAME, sign.inflate(-16, 0), size, BLACK, "plate")
