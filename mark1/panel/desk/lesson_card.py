"""The card on the desk: a lesson's step, with only the controls that it needs."""

from ...console.host import Switch
from ...console.lesson import LessonInProgress
from ...console.operating import answer
from ...console.scenes.current import Scene
from ..drawing import metalwork
from ..drawing.colours import BLACK, ENGRAVED, GREEN, INK, IVORY, SLATE, lighter
from ..drawing.painter import Painter
from ..geometry import Rect, equal_columns, side_by_side
from ..knobs import FAULT_KNOBS, SETTING_KNOBS
from ..part import Part, draw_key
from .keys_and_knobs import MAIN_ROW, SECOND_ROW

FREE_PLAY = (
    "Place points of two colours, choose a rule, and STEP or RUN. The arrow w points to the blue side. "
    "Try xor or rings with the perceptron, and then with a-units or the kernel. Try noisy with the pocket."
)
MOST_KEYS = 5
KNOB_PITCH = 66
SMALLEST_TEXT = 9


class LessonCard(Part):
    name = "card"

    def draw(self, painter: Painter) -> None:
        knobs = self._offered(*SETTING_KNOBS, *FAULT_KNOBS)
        width = self.rect.width - 4 - KNOB_PITCH * len(knobs)
        paper = Rect(self.rect.left + 2, self.rect.top + 2, width, self.rect.height - 42)
        metalwork.recess(painter, paper, lighter(IVORY, 0.45), 3)
        for number, name in enumerate(knobs):
            recess = Rect.at((paper.right + 8 + KNOB_PITCH * number, paper.center_y), 58, 86, "midleft")
            metalwork.recess(painter, recess)
            self.knob(painter, recess, name)
        writing = paper.inflate(-28, -14)
        key_row = self.rect.row(paper.bottom + 7, 33)
        if lesson := self.console.lesson:
            self._draw_step(painter, writing, lesson)
            self._draw_keys(painter, key_row, lesson)
        else:
            painter.paragraph(FREE_PLAY, writing.move(0, 10), 18, ENGRAVED)
            self.key(painter, key_row.left_part(210), "plane", label="BACK TO THE MACHINE", size=14)
            self.key(painter, key_row.left_part(110).move(214, 0), "lessons", size=14, colour=GREEN)

    def _offered(self, *names: str) -> list[str]:
        """Those of these controls that belong on the card. The plane and the lectern have their own."""
        if self.console.scenes.current is not Scene.MACHINE or not self.console.allowed:
            return []
        return [name for name in names if name in self.console.allowed]

    def _draw_step(self, painter: Painter, area: Rect, lesson: LessonInProgress) -> None:
        painter.text(lesson.title, area.top_left, 14, INK, "topleft", room=area.width - 130)
        painter.text(f"step {lesson.number + 1} of {lesson.step_count}", (area.right, area.top), 14, INK, "topright")
        words = lesson.words
        room = area.height - (54 if lesson.asking else 22)
        size = 26 if Switch.LARGE in self.console.switches else 20
        while size > SMALLEST_TEXT and painter.paragraph_height(words, size, area.width) > room:
            size -= 1
        painter.paragraph(words, area.move(0, 22), size, BLACK)
        if lesson.asking:
            row = area.bottom_part(30).move(0, 2)
            for number, rect in enumerate(equal_columns(row, len(lesson.choices), 8)):
                self._draw_choice(painter, rect, number, lesson.choices[number])

    def _draw_choice(self, painter: Painter, rect: Rect, number: int, choice: str) -> None:
        painter.text(str(number + 1), (rect.left, rect.center_y), 12, INK, "midleft")  # its key on the keyboard
        key = rect.right_part(rect.width - 11)
        draw_key(painter, key, choice, SLATE, 16, "mono")
        self.add_plain_spot(key, lambda: answer(self.console, number))

    def _draw_keys(self, painter: Painter, row: Rect, lesson: LessonInProgress) -> None:
        for number, name in enumerate(self._offered(*MAIN_ROW, *SECOND_ROW)[:MOST_KEYS]):
            self.key(painter, row.left_part(92).move(96 * number, 0), name, size=14)
        leave, hint, onward = side_by_side(row.right_part(300), [1, 1.2, 1.2], 4)
        still_stuck = lesson.hinted and not lesson.passed
        self.key(painter, leave, "leave", colour=SLATE, size=13)
        self.key(painter, hint, "hint", label="SHOW ME" if still_stuck else None, colour=SLATE, size=13)
        self.key(painter, onward, "next", colour=GREEN if lesson.passed else SLATE, size=14)
