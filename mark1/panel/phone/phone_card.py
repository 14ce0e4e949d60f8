"""A lesson's card on a phone. The paper has the whole width, so the knobs join the keys below it."""

from ...console.controls import CONTROLS
from ...console.lesson import Card, LessonInProgress
from ...console.offers import hidden
from ..desk.keys_and_knobs import MAIN_ROW, SECOND_ROW
from ..desk.lesson_card import MOST_KEYS, PAPER, LessonCard
from ..kit import metalwork
from ..kit.canvas import Colour
from ..kit.colours import GREEN, IVORY, SLATE
from ..kit.geometry import Rect, side_by_side
from ..kit.knobs import FAULT_KNOBS, SETTING_KNOBS
from ..kit.painter import Painter
from .phone_style import TOUCH

TEXT_SIZES = range(13, 17)
LABEL_SIZE = 12
KNOB_SHARE = 2.2  # a knob, between its name and its reading, is as wide as this many keys
KNOBS_IN_A_ROW = 2


class PhoneCard(LessonCard):
    def draw(self, painter: Painter) -> None:
        self._sizes = TEXT_SIZES
        self._label_size = LABEL_SIZE
        lesson = self.console.lesson
        rows = self._rows_of_controls()
        key_row = self.rect.bottom_part(TOUCH)
        paper = self.rect.row(self.rect.top, self.rect.height - (len(rows) + 1) * (TOUCH + 1) - 1).inflate(-4, -4)
        metalwork.recess(painter, paper, PAPER, 3)
        writing = paper.inflate(-12, -6)
        if not lesson:
            self._draw_free_play(painter, writing, key_row, self._label_size)
            return
        self._draw_card(painter, writing, lesson.card)
        for number, names in enumerate(rows):
            self._draw_controls(painter, key_row.move(0, (number - len(rows)) * (TOUCH + 1)), names)
        self._draw_keys(painter, key_row, lesson)

    def _rows_of_controls(self) -> list[list[str]]:
        """The step's own keys and knobs. They share a row if they are few."""
        keys = self._needed(*MAIN_ROW, *SECOND_ROW)[:MOST_KEYS]
        knobs = self._needed(*SETTING_KNOBS, *FAULT_KNOBS)
        if len(keys) + KNOB_SHARE * len(knobs) <= MOST_KEYS:
            rows = [keys + knobs]
        else:
            rows = [keys, *(knobs[first : first + KNOBS_IN_A_ROW] for first in range(0, len(knobs), KNOBS_IN_A_ROW))]
        return [row for row in rows if row]

    def _draw_controls(self, painter: Painter, row: Rect, names: list[str]) -> None:
        shares = [KNOB_SHARE if CONTROLS[name].knob else 1 for name in names]
        for name, rect in zip(names, side_by_side(row, shares, 3)):
            if CONTROLS[name].knob:
                metalwork.recess(painter, rect.inflate(-4, -5))
                self.knob(painter, rect, name)
            else:
                self.key(painter, rect, name, size=14, colour=IVORY)

    def _draw_heading(self, painter: Painter, row: Rect, card: Card, pages: int) -> None:
        super()._draw_heading(painter, row, card, 1)  # MORE stands among the keys, where a finger can hit it

    def _draw_keys(self, painter: Painter, row: Rect, lesson: LessonInProgress) -> None:
        keys: dict[str, Colour] = {"leave": SLATE, "previous": SLATE}
        if not lesson.recapping:
            keys["hint"] = SLATE
        elif not hidden(self.console, "results"):
            keys["results"] = SLATE
        keys["next"] = GREEN if lesson.may_go_on else SLATE
        self._draw_keys_with_more(painter, row, keys, lesson)
