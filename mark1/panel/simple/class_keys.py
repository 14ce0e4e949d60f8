"""The things that it knows. Each has a key with its icon, a bar for how well it fits, and its weights as a picture."""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from ...answering.explanation import Certainty
from ...answering.inference import class_projection
from ...console.offers import hidden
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
WIDE = 150  # such a key has room for a name between its two pictures
TALL = 56  # and such a one below them
LETTER = 7.5  # the width of one, at the smallest size that is easy to read


class Face(NamedTuple):
    """Where things stand on a class's key. The name always has a place."""

    icon: Rect
    name: Rect
    bar: Rect
    weights: Rect | None = None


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
        can_add = not hidden(self.console, "new-class")
        places = tiles(self.area, count + 1, max(LOWEST, TOUCH / painter.scale))
        numbers = range(count)
        if len(places) <= count:
            numbers = self._page(count, len(places) - 2)
            self.plain_key(painter, places[-2], _("MORE"), visit.turn_class_page, SLATE, 15)
        self._longest_name = max((len(name_of(visit, number)) for number in numbers), default=0)
        judgement = visit.judgement
        shares = self.ease("bars", np.zeros(count) if judgement is None else judgement.shares, GLIDE_SECONDS)
        answered = judgement and judgement.certainty is not Certainty.UNSURE and not visit.learning.under_way
        best = judgement.best if judgement and answered else None
        for number, place in zip(numbers, places):
            self._draw_class(painter, place, number, shares[number], best)
        if can_add:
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
        face = _lay_out_face(rect, self._longest_name)
        if icon := self._icon(painter, number, painter.pixels(face.icon.width)):
            painter.sprite(icon, face.icon.center)
        if face.weights:
            draw_weights(painter, face.weights, class_projection(self.hardware, number))
        size = painter.fitting_size(f"{name} ", min(17, face.name.height), "mono", face.name.width)
        painter.text(name, face.name.center, size, BLACK, room=face.name.width)
        bar = face.bar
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


def _lay_out_face(key: Rect, letters: int) -> Face:
    """`letters` are those of the longest name, so that all the keys look alike."""
    face = key.inflate(-12, -11).move(0, -0.6)
    side = min(face.height, (0.21 if key.width >= WIDE else 0.3) * face.width)
    pictures = Rect.at(face.center, face.width, side)
    between = Rect.at(face.center, face.width - 2 * side - 10, min(face.height, 42))
    if key.width >= WIDE or between.width >= letters * LETTER:
        return Face(pictures.left_part(side), *_name_over_bar(between), pictures.right_part(side))
    beside = face.right_part(face.width - side - 3)
    if key.height < TALL and beside.width >= letters * LETTER:
        return Face(pictures.left_part(side), *_name_over_bar(beside))

    name = key.inflate(-8, -13).bottom_part(13)
    side = min(name.top - face.top, 0.34 * face.width)
    pictures = face.row(face.top - 1, side)
    if key.height < TALL:  # weights would be too small to make out
        return Face(pictures.left_part(side), name, pictures.right_part(face.width - side - 5).inflate(0, 7 - side))
    bar = Rect.at(pictures.center, face.width - 2 * side - 10, 9)
    return Face(pictures.left_part(side), name, bar, pictures.right_part(side))


def _name_over_bar(room: Rect) -> tuple[Rect, Rect]:
    return room.row(room.top + 0.1 * room.height, 0.52 * room.height), room.bottom_part(0.24 * room.height)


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
