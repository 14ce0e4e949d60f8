"""One card: its picture, its words, and the keys that turn to the next."""

from collections.abc import Callable

from ...console.console import Console
from ...console.story.cards import Card, Drawing, open_card, story_cards
from ...i18n.language import _, pgettext
from ..kit import metalwork, sprites
from ..kit.colours import BLACK, DESK, ENAMEL, ENGRAVED, GREEN, IVORY, RED, SLATE
from ..kit.easel import Easel
from ..kit.geometry import Rect, equal_columns
from ..kit.painter import LINE_SPACING, Painter
from ..kit.part import Part
from . import after_1960, before_1960, comparison, the_machine
from .props import GROUND, SIZE

DRAWINGS: dict[Drawing, Callable[[Easel], None]] = {
    Drawing.PROPOSAL: before_1960.draw_proposal,
    Drawing.PRESS: before_1960.draw_press,
    Drawing.MACHINE: the_machine.draw_cabinets,
    Drawing.SEEING: the_machine.draw_seeing,
    Drawing.ADDING: the_machine.draw_adding,
    Drawing.MOTOR: the_machine.draw_motor,
    Drawing.SPIRALS: after_1960.draw_spirals,
    Drawing.LAYERS: after_1960.draw_layers,
}
SMALLEST_TEXT = 13
ROOMY = 500  # a lower screen is a phone on its side
LAMP_PITCH = 18


class CardPart(Part):
    name = "story"
    _page = 0
    _pages: tuple[tuple[str, ...], ...] = ((),)

    @property
    def number(self) -> int:
        return self.console.dialogs.story_card or 0

    @property
    def _cards_to_come(self) -> int:
        return len(story_cards(self.console)) - self.number - 1

    @property
    def _has_more_text(self) -> bool:
        return self._page + 1 < len(self._pages)

    def go_on(self) -> None:
        if self._has_more_text:
            self._page += 1
        elif self._cards_to_come:
            self.console.dialogs.open_story(self.number + 1)

    def go_back(self) -> None:
        if self._page:
            self._page -= 1
        elif self.number:
            self.console.dialogs.open_story(self.number - 1)

    def _close(self) -> None:
        self._page = 0
        self.console.dialogs.close()

    def background_state(self) -> object:
        return self.number, open_card(self.console).text

    def draw_background(self, painter: Painter) -> None:
        card = open_card(self.console)
        upright = self.rect.width < self.rect.height
        roomy = not upright and self.rect.height > ROOMY
        self._desk = self.rect.bottom_part(76 if upright else 66 if roomy else 54)
        body = self.rect.row(self.rect.top, self.rect.height - self._desk.height - 2)
        metalwork.sheet(painter, body, ENAMEL)
        metalwork.sheet(painter, self._desk, DESK)
        if roomy:
            metalwork.screws(painter, body)
            metalwork.screws(painter, self._desk)
        margin = 18 if roomy else 8
        paper = body.inflate(-2 * margin, -2 * margin)
        if card.picture is not None:
            frame, paper = _frame_and_paper(paper, margin, 0.6 if roomy else 0.52)
            metalwork.recess(painter, frame, GROUND)
            _draw_picture(painter, frame, card, self.console)
        metalwork.recess(painter, paper, IVORY)
        room = paper.inflate(-margin - 12, -margin - 6)
        self._text_room = _write_heading(painter, room, card, 23 if roomy else 18)
        self._set_text(painter, card.text, 19 if roomy else 16)

    def draw(self, painter: Painter) -> None:
        painter.lines(self._pages[self._page], self._text_room.top_left, self._text_size, ENGRAVED)
        upright = self.rect.width < self.rect.height
        row = self._desk.inflate(-12 if upright else -36, -10).bottom_part(self.style.finger + 2)
        if not upright:
            row = Rect.at(self._desk.center, row.width, row.height)
        places = equal_columns(row, 3 if upright else 6, 6)
        lamps = row.row(self._desk.top + 4, 18) if upright else Rect.at(row.center, row.width / 2 - 12, row.height)
        self._draw_lamps(painter, lamps if upright else lamps.move(-places[0].width / 2, 0))
        is_the_end = not (self._cards_to_come or self._has_more_text)
        if not is_the_end:
            self.plain_key(painter, places[0], _("CLOSE"), self._close, SLATE)
        if self.number or self._page:
            self.plain_key(painter, places[-2], pgettext("card", "BACK"), self.go_back)
        onward = _("MORE") if self._has_more_text else _("NEXT")
        label, act = (_("TRY IT"), self._close) if is_the_end else (onward, self.go_on)
        self.plain_key(painter, places[-1], label, act, GREEN).suggested = True

    def _set_text(self, painter: Painter, text: str, largest: int) -> None:
        """As large as fits. If it does not fit even at the smallest size, it runs on to further pages."""
        room = self._text_room
        sizes = range(largest, SMALLEST_TEXT, -1)
        fitting = (size for size in sizes if painter.paragraph_height(text, size, room.width) <= room.height)
        self._text_size = next(fitting, SMALLEST_TEXT)
        lines = painter.wrap(text, self._text_size, room.width)
        on_a_page = max(1, int(room.height / (self._text_size * LINE_SPACING)))
        self._pages = tuple(lines[first : first + on_a_page] for first in range(0, max(1, len(lines)), on_a_page))
        self._page = 0

    def _draw_lamps(self, painter: Painter, room: Rect) -> None:
        """One for each card. That of this card is lit."""
        count = len(story_cards(self.console))
        pitch = min(LAMP_PITCH, room.width / count)
        for number, place in enumerate(equal_columns(Rect.at(room.center, count * pitch, pitch), count, 0)):
            glow = sprites.GLOWS if number == self.number else 0
            painter.sprite(sprites.lamp(painter.pixels(0.6 * pitch), glow), place.center)


def _frame_and_paper(room: Rect, gap: float, share: float) -> tuple[Rect, Rect]:
    """The picture stands above the words, or beside them with this share of the width."""
    if room.width < room.height:
        frame = room.row(room.top, room.width * SIZE[1] / SIZE[0])
        return frame, room.bottom_part(room.height - frame.height - gap)
    frame = room.left_part(share * room.width)
    return frame, room.right_part(room.width - frame.width - gap)


def _draw_picture(painter: Painter, frame: Rect, card: Card, console: Console) -> None:
    if card.picture is Drawing.COMPARISON:
        comparison.draw(Easel(painter, frame, SIZE), console.trainer)
    elif isinstance(card.picture, Drawing):
        DRAWINGS[card.picture](Easel(painter, frame, SIZE))
    elif card.picture is not None:
        painter.picture(card.picture, frame.inflate(-6, -6), smooth=True)


def _write_heading(painter: Painter, room: Rect, card: Card, size: float) -> Rect:
    """Returns the room that is left below it."""
    top = room.top
    if card.when:
        top = painter.text(card.when, room.top_left, 1.3 * size, RED, "topleft").bottom
    height = min(painter.paragraph_height(card.title, size, room.width), 2 * size * LINE_SPACING)
    painter.block(card.title, room.row(top, height + 1), size, BLACK)
    rule = room.row(top + height + 0.25 * size, 1)
    painter.fill(rule, RED)
    return room.bottom_part(room.bottom - rule.bottom - 0.4 * size)
