"""A lesson's card in the room. It carries the step's keys, as the things themselves may be too small for a finger.

upright                     wide
┌─────────────────┐         ┌────────────────────┬─────────────────┐
│ paper           │         │ paper              │ the step's keys │
│ the step's keys │         │                    │ the lesson's    │
│ the lesson's    │         └────────────────────┴─────────────────┘
└─────────────────┘
"""


from ...console.controls import hidden
from ...console.lesson import LessonInProgress, Paragraph, Tone
from ..kit import metalwork
from ..kit.canvas import Colour
from ..kit.colours import GREEN, SLATE, WELL
from ..kit.geometry import Rect
from ..kit.painter import Painter
from .lesson_card import MOST_KEYS, PAPER, LessonCard

TEXT_SIZES = range(13, 23)
LABEL_SIZE = 13
KEY_HEIGHT = 44  # for a finger, as an exhibit's large screen is touched too
GAP = 4
WIDE = 3  # a card that is this many times as wide as it is high has its keys beside the paper
KEYS_SHARE = 0.36  # of such a card's width


class RoomCard(LessonCard):
    def state(self) -> object:
        return super().state(), self.console.version

    def draw_background(self, painter: Painter) -> None:
        painter.fill(self.rect, WELL)

    def draw(self, painter: Painter) -> None:
        lesson = self.console.lesson
        if not lesson:
            return
        self._sizes = TEXT_SIZES
        self._label_size = LABEL_SIZE
        paper, step_row, lesson_row = self._places()
        metalwork.recess(painter, paper, PAPER, 3)
        card = lesson.card
        if message := self.console.messages.text:
            tone = Tone.WRONG if self.console.messages.alarm else Tone.QUIET
            card = card._replace(paragraphs=(*card.paragraphs, Paragraph(message, tone)))
        self._draw_card(painter, paper.inflate(-16, -8), card)
        names = self._needed(*lesson.offer)[:MOST_KEYS]
        self.key_row(painter, step_row, names, 17)
        self._draw_keys(painter, lesson_row, lesson)

    def _places(self) -> tuple[Rect, Rect, Rect]:
        """Of the paper, the step's keys and the lesson's keys."""
        area = self.rect.inflate(-2 * GAP, -2 * GAP)
        if area.width >= WIDE * area.height:
            keys = area.right_part(KEYS_SHARE * area.width)
            paper = area.left_part(area.width - keys.width - 2 * GAP)
        else:
            keys = area.bottom_part(2 * KEY_HEIGHT + GAP)
            paper = area.row(area.top, area.height - keys.height - GAP)
        lesson_row = keys.bottom_part(max(KEY_HEIGHT, 0.38 * keys.height))
        return paper, keys.row(keys.top, keys.height - lesson_row.height - GAP), lesson_row

    def _draw_keys(self, painter: Painter, row: Rect, lesson: LessonInProgress) -> None:
        names = ["leave", "previous", "sound"]
        if not lesson.is_demonstration:
            names.append("results" if lesson.recapping else "hint")
        keys: dict[str, Colour] = {name: SLATE for name in names if not hidden(self.console, name)}
        keys["next"] = GREEN if lesson.may_go_on else SLATE
        labels = [self._label(name, lesson) for name in keys]
        for (name, colour), label, rect in zip(keys.items(), labels, self.fitted_columns(painter, row, labels, 13)):
            self.key(painter, rect, name, label=label, colour=colour, size=LABEL_SIZE)
