"""What lies over the simple view: WHY?, the story, and the console's menus and questions."""

import math
from functools import partial

from ...answering.explanation import Explanation
from ...console.dialogs import Entry, Menu, Option
from ...console.operating import choose, press
from ...console.simple import sentences
from ...console.simple.visit import STORY_CARDS
from ...i18n.language import _, pgettext
from ..kit import metalwork
from ..kit.colours import BLACK, ENAMEL, ENGRAVED, GLASS, GREEN, IVORY, NEON, PHOSPHOR, SLATE, lighter
from ..kit.geometry import Rect, equal_columns
from ..kit.painter import Painter
from ..kit.part import StillPart
from ..kit.screen import Role
from . import card_figures
from .simple_layout import TOUCH
from .visitor_part import VisitorPart

KEY_HEIGHT = TOUCH + 4
TITLE_HEIGHT = 40
OPTION_HEIGHT = 52
DETAILED_OPTION_HEIGHT = 70
GAP = 10


class Cards(VisitorPart, StillPart):
    _menu: Menu | None = None  # whose page is on show
    _page = 0

    @property
    def covering(self) -> bool:
        return self.visit.card_is_open

    def draw(self, painter: Painter) -> None:
        if not self.covering:
            return
        self.veil(painter, 165, self.visit.close)
        dialog = self.console.dialogs.current
        if isinstance(dialog, Menu):
            self._draw_menu(painter, dialog)
        elif isinstance(dialog, Entry):
            self._draw_entry(painter, dialog)
        elif self.visit.why:
            self._draw_why(painter, self.visit.why)
        elif self.visit.story_card is not None:
            self._draw_story(painter, self.visit.story_card)

    def _draw_plate(
        self, painter: Painter, title: str, text: str, width: float, height: float, lines: int = 0
    ) -> tuple[Rect, Rect]:
        """Returns the room under the words, which is at most `height` high, and the row for keys.

        The words get room for at least `lines`, so that keys stay where they are from card to card.
        """
        margin = 14 if self.places.upright else 24
        size = 14 if self.places.upright else 16
        width = min(width, self.rect.width - 12)
        text_height = painter.paragraph_height(text, size, width - 2 * margin) if text else 0
        text_height = min(max(text_height, lines * size * 1.3), 0.3 * self.rect.height) + 0.1
        around = TITLE_HEIGHT + text_height + KEY_HEIGHT + 2 * GAP + 26
        plate = Rect.at(self.rect.center, width, min(around + height, self.rect.height - 12))
        painter.fill(plate.inflate(5, 5), BLACK, 3)
        metalwork.sheet(painter, plate, lighter(ENAMEL, 0.22))
        metalwork.screws(painter, plate)
        self.add_plain_spot(
            plate, lambda: None, f"{title} {text}", Role.BACKDROP
        )  # only a tap beside the plate closes it
        inside = plate.inflate(-2 * margin, -26)
        painter.text(title, (inside.left, inside.top + 17), 1.55 * size, BLACK, "midleft", room=inside.width)
        painter.block(text, inside.row(inside.top + TITLE_HEIGHT, text_height), size, BLACK)
        area = inside.row(inside.top + TITLE_HEIGHT + text_height + GAP, plate.height - around)
        return area, inside.bottom_part(KEY_HEIGHT)

    def _draw_why(self, painter: Painter, explanation: Explanation) -> None:
        title, text = sentences.why(self.visit, explanation)
        area, keys = self._draw_plate(painter, title, text, 800, 400 if self.places.upright else 310)
        card_figures.draw_row(painter, area, card_figures.of_why(self.visit, explanation))
        self.plain_key(painter, _three_keys(keys)[-1], _("CLOSE"), self.visit.close, GREEN)

    def _draw_story(self, painter: Painter, card: int) -> None:
        title, text = sentences.story(card)
        upright = self.places.upright
        area, keys = self._draw_plate(painter, title, text, 800, 340 if upright else 270, 6 if upright else 3)
        card_figures.draw_row(painter, area, card_figures.of_story(self.visit, card))
        close, back, forth = _three_keys(keys)
        if card:
            self.plain_key(painter, back, pgettext("card", "BACK"), partial(self.visit.turn_to_card, card - 1))
        if card + 1 < STORY_CARDS:
            self.plain_key(painter, close, _("CLOSE"), self.visit.close, SLATE)
            self.plain_key(painter, forth, _("NEXT"), partial(self.visit.turn_to_card, card + 1), GREEN)
        else:
            self.plain_key(painter, forth, _("TRY IT"), self.visit.close, GREEN)

    def _draw_menu(self, painter: Painter, menu: Menu) -> None:
        detailed = any(option.detail for option in menu.options)
        columns = 2 if detailed and not self.places.upright else 1
        height = DETAILED_OPTION_HEIGHT if detailed else OPTION_HEIGHT
        wanted = math.ceil(len(menu.options) / columns) * height
        area, keys = self._draw_plate(painter, menu.title, menu.text, 460 * columns, wanted)
        per_page = columns * max(1, int(area.height / height + 0.01))
        pages = math.ceil(len(menu.options) / per_page)
        if menu is not self._menu:
            self._menu = menu
            self._page = menu.cursor // per_page
        first = self._page % pages * per_page
        for place, option in enumerate(menu.options[first : first + per_page]):
            row, column = divmod(place, columns)
            rect = equal_columns(area.row(area.top + row * height, height - 4), columns, 4)[column]
            self._draw_option(painter, rect, option, detailed and first + place == menu.cursor)
            label = f"{option.label} {option.detail}".strip()
            self.add_plain_spot(rect, partial(choose, self.console, first + place), label)
        close, _middle, more = _three_keys(keys)
        self.plain_key(painter, close, _("CLOSE"), self.visit.close, SLATE)
        if pages > 1:
            self.plain_key(painter, more, _("MORE"), self._turn_page, GREEN)

    def _turn_page(self) -> None:
        self._page += 1

    def _draw_option(self, painter: Painter, rect: Rect, option: Option, suggested: bool) -> None:
        self.draw_key(painter, rect, NEON if suggested else IVORY)
        face = rect.inflate(-24, -10)
        if not option.detail:
            painter.text(option.label, face.center, 17, BLACK, room=face.width)
            return
        painter.text(option.label, (face.left, face.top + 10), 16, BLACK, "midleft", room=face.width)
        painter.block(option.detail, face.bottom_part(face.height - 21), 12.5, ENGRAVED)

    def _draw_entry(self, painter: Painter, entry: Entry) -> None:
        field, keys = self._draw_plate(painter, entry.title, entry.complaint or entry.text, 520, KEY_HEIGHT)
        metalwork.recess(painter, field, GLASS)
        typed = entry.typed[-int(field.width / 14) :] + "_"
        painter.text(typed, (field.left + 12, field.center_y), 20, PHOSPHOR, "midleft", room=field.width - 20)
        close, _middle, enter = _three_keys(keys)
        self.plain_key(painter, close, _("CLOSE"), self.visit.close, SLATE)
        self.plain_key(painter, enter, _("OK"), partial(press, self.console, "Return"), GREEN)


def _three_keys(row: Rect) -> tuple[Rect, Rect, Rect]:
    """One at the left, and two at the right."""
    width = min(150, (row.width - 8) / 3)
    return row.left_part(width), row.right_part(width).move(-width - 4, 0), row.right_part(width)
