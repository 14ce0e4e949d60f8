"""What lies over the simple view: WHY?, and the console's menus and questions."""

from functools import partial

from ...answering.explanation import Explanation
from ...console.dialogs import Entry, Menu
from ...console.operating import press
from ...console.simple import sentences
from ...i18n.language import _
from ..kit.colours import GREEN
from ..kit.geometry import Rect
from ..kit.overlays import Overlays
from ..kit.painter import Painter
from . import card_figures
from .simple_layout import TOUCH
from .visitor_part import VisitorPart

KEY_HEIGHT = TOUCH + 4
GAP = 10


class Cards(VisitorPart, Overlays):
    @property
    def covering(self) -> bool:
        return self.visit.card_is_open

    def close(self) -> None:
        self.visit.close()

    def marks(self, menu: Menu, place: int) -> bool:
        """With no arrow keys, a mark reads as advice. That suits the next lesson, but not forgetting."""
        return place == menu.cursor and bool(menu.options[place].detail)

    def letter_rows(self) -> list[str]:
        """A visitor needs no name, and gets no keyboard on the screen."""
        return []

    def draw_keyboard(self, painter: Painter, entry: Entry, row: Rect) -> None:
        self.plain_key(painter, _last_key(row), _("OK"), partial(press, self.console, "Return"), GREEN)

    def draw_card(self, painter: Painter) -> None:
        if self.visit.why:
            self._draw_why(painter, self.visit.why)

    def _draw_why(self, painter: Painter, explanation: Explanation) -> None:
        title, text = sentences.why(self.visit, explanation)
        height = (410 if self.places.upright else 320) + KEY_HEIGHT
        room = self.draw_plate(painter, title, text, self.room_on_plate(800), height, close_key=False)
        figures = card_figures.of_why(self.visit, explanation)
        card_figures.draw_row(painter, room.row(room.top, room.height - KEY_HEIGHT - GAP), figures)
        self.plain_key(painter, _last_key(room.bottom_part(KEY_HEIGHT)), _("CLOSE"), self.close, GREEN)


def _last_key(row: Rect) -> Rect:
    return row.right_part(min(150, row.width / 3))
