"""The things that it knows. Each has a key with its icon, a bar for how well it fits, and its weights as a picture."""

import math
from functools import partial

import numpy as np

from ...answering.explanation import Certainty
from ...answering.inference import class_projection
from ...console.simple.icons import typical_slide
from ...console.simple.sentences import name_of
from ...console.simple.visit import News
from ...i18n.language import _
from ..kit.canvas import Sprite
from ..kit.colours import BLACK, DESK, ENGRAVED, GREEN, IVORY, NEON, SLATE, lighter
from ..kit.geometry import Rect, table
from ..kit.painter import Painter
from .simple_layout import TOUCH
from .small_pictures import draw_weights, slide_sprite
from .visitor_part import GLIDE_SECONDS, VisitorPart

GAP = 3
LOWEST = 38  # units, where that is enough pixels for a finger
NARROWEST = 80
TALLEST = 76
WIDE = 150  # a narrower key has its name below its pictures, or none
TALL = 56


class ClassKeys(VisitorPart):
    def draw_background(self, painter: Painter) -> None:
        self.area = self.draw_recessed_cabinet(painter, _("ITS ANSWERS")).inflate(-6, -6)
        self._icons: dict[tuple[int, int], Sprite | None] = {}
        self._icons_are_for: object = None
        self._subject_shown: int | None = None
        self._page_offset = 0

    def draw(self, painter: Painter) -> None:
        visit = self.visit
        count = len(self.console.trainer.classes)
        places = tiles(self.area, count + 1, max(LOWEST, TOUCH / painter.scale))
        numbers = range(count)
        if len(places) <= count:
            numbers = self._page(count, len(places) - 2)
            self.plain_key(painter, places[-2], _("MORE"), visit.turn_class_page, SLATE, 15)
        judgement = visit.judgement
        shares = self.ease("bars", np.zeros(count) if judgement is None else judgement.shares, GLIDE_SECONDS)
        answered = judgement and judgement.certainty is not Certainty.UNSURE and not visit.learning.under_way
        best = judgement.best if judgement and answered else None
        for number, place in zip(numbers, places):
            self._draw_class(painter, place, number, shares[number], best)
        self._draw_plus(painter, places[-1])

    def _page(self, count: int, per_page: int) -> range:
        """The classes on show. A class that has just been made brings its page with it."""
        made = self.visit.subject if self.visit.news is News.NEW_CLASS else None
        if made is not None and made != self._subject_shown:
            self._page_offset = made // per_page - self.visit.class_page
        self._subject_shown = made
        first = (self.visit.class_page + self._page_offset) % math.ceil(count / per_page) * per_page
        return range(first, min(count, first + per_page))

    def _draw_class(self, painter: Painter, rect: Rect, number: int, share: float, best: int | None) -> None:
        """While there is no answer, the bars are pale."""
        colour = NEON if number == best else IVORY
        name = name_of(self.visit, number)
        self.draw_key(painter, rect, colour)
        face = rect.inflate(-12, -11).move(0, -0.6)
        named = rect.width >= WIDE or (rect.height >= TALL and rect.width >= 2 * TALL)
        if rect.width >= WIDE:
            side = min(face.height, 0.21 * face.width)
            pictures = Rect.at(face.center, face.width, side)
            middle = Rect.at(face.center, face.width - 2 * side - 10, min(face.height + 2, 44))
            bar = middle.bottom_part(0.24 * middle.height).move(0, -2)
            size = painter.fitting_size(f"{name} ", min(17, 0.5 * middle.height), "mono", middle.width)
            place = middle.left, (middle.top + bar.top) / 2 - 1
            painter.text(name, place, size, BLACK, "midleft", room=middle.width)
        elif named:
            side = min(face.height - 16, 0.34 * face.width)
            pictures = face.row(face.top, side)
            bar = Rect.at(pictures.center, face.width - 2 * side - 10, 9)
            painter.text(name, (face.center_x, (pictures.bottom + face.bottom) / 2), 14, BLACK, room=face.width)
        elif face.width >= 2.8 * face.height:
            side = face.height
            pictures = face
            bar = Rect.at(face.center, face.width - 2 * side - 10, 9)
        else:
            side = min(face.height - 8, face.width / 2 - 2)
            pictures = Rect.at((face.center_x, face.center_y - 4), min(face.width, 2 * side + 10), side)
            bar = face.row(pictures.bottom + 3, 5)
        icon = self._icon(painter, number, painter.pixels(side))
        if icon:
            painter.sprite(icon, pictures.left_part(side).center)
        if icon or named:
            draw_weights(painter, pictures.right_part(side), class_projection(self.hardware, number))
        else:  # only its name can tell which key this is
            bar = face.bottom_part(5)
            painter.label(name, face.row(face.top, face.height - bar.height), 14, BLACK, "mono")
        painter.fill(bar, lighter(colour, -0.2), 2)
        if share > 0.01:
            painter.fill(bar.left_part(bar.width * share), DESK if best is None else ENGRAVED, 2)
        self.add_plain_spot(rect, partial(self.visit.tap_class, number), name)

    def _draw_plus(self, painter: Painter, rect: Rect) -> None:
        words = _("TEACH IT SOMETHING NEW")
        self.draw_key(painter, rect, GREEN)
        sign = rect
        if rect.width >= WIDE:
            sign = rect.left_part(min(rect.height, 0.22 * rect.width) + 2)
            room = rect.right_part(rect.width - sign.width).inflate(-12, -8).move(-5, -0.7)
            painter.label(words, room, 15, ENGRAVED)
        painter.sign(sign.center, 1, 21, ENGRAVED)
        self.add_plain_spot(rect, self.visit.teach_new_class, words)

    def _icon(self, painter: Painter, number: int, pixels: int) -> Sprite | None:
        if self._icons_are_for is not self.console.slides:
            self._icons_are_for = self.console.slides
            self._icons = {}
        if (number, pixels) not in self._icons:
            slide = typical_slide(self.console.trainer, number)
            self._icons[number, pixels] = None if slide is None else slide_sprite(self.console.trainer, slide, pixels)
        return self._icons[number, pixels]


def tiles(area: Rect, count: int, lowest: float) -> list[Rect]:
    """Places for up to `count` keys, in as few columns as hold them. The last key takes the rest of its row."""
    most_rows = max(1, int((area.height + GAP) // (lowest + GAP)))
    most_columns = max(1, int((area.width + GAP) // (NARROWEST + GAP)))
    count = min(count, most_rows * most_columns)
    columns = math.ceil(count / most_rows)
    rows = math.ceil(count / columns)
    height = min(area.height, rows * TALLEST - GAP)
    places = table(area.row(area.top, height), columns, rows, GAP)[:count]
    places[-1] = places[-1]._replace(width=area.right - places[-1].left)
    return places
