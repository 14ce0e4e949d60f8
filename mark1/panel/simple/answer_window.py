"""The answer window: a headline in neon, and a sentence on what to do next."""

from ...console.simple import sentences
from ...i18n.language import _
from ..kit import metalwork
from ..kit.colours import BLACK, ENAMEL, IVORY, NEON, WELL
from ..kit.geometry import Rect
from ..kit.painter import Painter
from .simple_layout import TOUCH
from .visitor_part import VisitorPart

NAME_KEY_WIDTH = 92


class AnswerWindow(VisitorPart):
    def draw_background(self, painter: Painter) -> None:
        metalwork.sheet(painter, self.rect, ENAMEL)
        self.window = self.rect.inflate(-14, -10) if self.places.upright else self.rect.inflate(-28, -14)
        metalwork.recess(painter, self.window, BLACK)

    @property
    def _progress(self) -> float:
        return round(self.visit.learning.progress, 2)

    def state(self) -> object:
        return sentences.answer(self.visit), self.visit.can_name, self.visit.learning.under_way and self._progress

    def draw(self, painter: Painter) -> None:
        visit = self.visit
        upright = self.places.upright
        headline, text = sentences.answer(visit)
        room = self.window.inflate(-16 if upright else -28, -6)
        if visit.can_name and not visit.learning.under_way:
            key = Rect.at((self.window.right - 8, room.center_y), NAME_KEY_WIDTH, TOUCH + 2, "midright")
            self.plain_key(painter, key, _("NAME IT"), visit.ask_for_name, size=15)
            room = room.left_part(key.left - room.left - 6)
        size = 22 if upright else 27
        top = room.row(room.top, 1.3 * size)
        painter.text(headline, (top.left, top.center_y), size, NEON, "midleft", room=top.width)
        painter.block(text, room.bottom_part(room.height - top.height), 14 if upright else 16, IVORY)
        if visit.learning.under_way:
            left = top.left + painter.text_width(headline, size, "mono") + 14
            if left < top.right - 30:
                track = Rect(left, top.center_y - 2, top.right - left, 7)
                painter.fill(track, WELL, 3)
                painter.fill(track.left_part(track.width * self._progress), NEON, 3)
