"""What lies over the simple view: WHY?, the story, and the console's menus and questions."""

from functools import partial

from ...answering.explanation import Explanation
from ...console.dialogs import Entry, Menu
from ...console.operating import press
from ...console.simple import sentences
from ...console.simple.visit import STORY_CARDS
from ...i18n.language import _, pgettext
from ..kit.colours import GREEN, SLATE
from ..kit.geometry import Rect
from ..kit.overlays import Overlays
from ..kit.painter import Painter
from . import card_figures
from .card_figures import Figure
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
        self.plain_key(painter, _three_keys(row)[-1], _("OK"), partial(press, self.console, "Return"), GREEN)

    def draw_card(self, painter: Painter) -> None:
        if self.visit.why:
            self._draw_why(painter, self.visit.why)
        elif self.visit.story_card is not None:
            self._draw_story(painter, self.visit.story_card)

    def _draw_figures(self, painter: Painter, title: str, text: str, height: float, figures: list[Figure]) -> Rect:
        """Returns the row for keys."""
        room = self.draw_plate(painter, title, text, self.room_on_plate(800), height + KEY_HEIGHT, close_key=False)
        card_figures.draw_row(painter, room.row(room.top, room.height - KEY_HEIGHT - GAP), figures)
        return room.bottom_part(KEY_HEIGHT)

    def _draw_why(self, painter: Painter, explanation: Explanation) -> None:
        title, text = sentences.why(self.visit, explanation)
        figures = card_figures.of_why(self.visit, explanation)
        keys = self._draw_figures(painter, title, text, 410 if self.places.upright else 320, figures)
        self.plain_key(painter, _three_keys(keys)[-1], _("CLOSE"), self.close, GREEN)

    def _draw_story(self, painter: Painter, card: int) -> None:
        title, text = sentences.story(card)
        height, least_lines = (350, 6) if self.places.upright else (280, 3)
        lines = len(painter.wrap(text, self.style.dialog_text, self.room_on_plate(800)))
        text += "\n" * (least_lines - lines)  # so that the keys stay where they are from card to card
        keys = self._draw_figures(painter, title, text, height, card_figures.of_story(self.visit, card))
        close, back, forth = _three_keys(keys)
        if card:
            self.plain_key(painter, back, pgettext("card", "BACK"), partial(self.visit.turn_to_card, card - 1))
        if card + 1 < STORY_CARDS:
            self.plain_key(painter, close, _("CLOSE"), self.close, SLATE)
            self.plain_key(painter, forth, _("NEXT"), partial(self.visit.turn_to_card, card + 1), GREEN)
        else:
            self.plain_key(painter, forth, _("TRY IT"), self.close, GREEN)


def _three_keys(row: Rect) -> tuple[Rect, Rect, Rect]:
    """One at the left, and two at the right."""
    width = min(150, (row.width - 8) / 3)
    return row.left_part(width), row.right_part(width).move(-width - 4, 0), row.right_part(width)
