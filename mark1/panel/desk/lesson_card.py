"""The card on the desk: a lesson's step, with only the controls that it needs."""

from ...console.controls import attempt
from ..drawing import metalwork
from ..drawing.colours import BLACK, ENGRAVED, INK, IVORY, RED, lighter
from ..drawing.painter import LINE_SPACING, Painter
from ..geometry import Rect, equal_columns, side_by_side
from ..part import Hotspot, Part
from .keys_and_knobs import FAULTS, GREEN, LOWER_ROWS, MAIN_ROW, READINGS, SLATE

FREE_PLAY = (
    "Place points of two colours, choose a rule, and STEP or RUN. The arrow w points to the blue side. "
    "Try xor or rings with the perceptron, and then with a-units or the kernel. Try noisy with the pocket."
)


class LessonCard(Part):
    name = "card"

    def draw(self, painter: Painter) -> None:
        console, lesson = self.console, self.console.lesson
        offered = sorted(console.allowed or ()) if console.scene == "machine" else []
        knobs = [name for name in READINGS if name in offered]
        paper = Rect(
            self.rect.left + 2, self.rect.top + 2, self.rect.width - 4 - 66 * len(knobs), self.rect.height - 42
        )
        metalwork.recess(painter, paper, lighter(IVORY, 0.45), 3)
        for number, name in enumerate(knobs):
            well = Rect(paper.right + 8 + 66 * number, paper.center_y - 43, 58, 86)
            metalwork.recess(painter, well)
            self.knob(painter, well, name, READINGS[name], RED if name in FAULTS else BLACK)
        row, area = self.rect.row(paper.bottom + 7, 33), paper.inflate(-28, -14)
        if not lesson:
            painter.paragraph(FREE_PLAY, area.move(0, 10), 18, ENGRAVED)
            self.key(painter, row.left_part(210), "plane", label="BACK TO THE MACHINE", size=14)
            self.key(painter, row.left_part(110).move(214, 0), "lessons", size=14, colour=GREEN)
            return

        painter.text(lesson.script.title, area.top_left, 14, INK, "topleft", room=area.width - 130)
        painter.text(
            f"step {lesson.number + 1} of {len(lesson.script.steps)}", (area.right, area.top), 14, INK, "topright"
        )
        words, room = lesson.words, area.height - 22 - 32 * lesson.asking
        sizes = range(26 if "large" in console.switches else 20, 8, -1)
        size = next((s for s in sizes if len(painter.wrap(words, s, area.width)) * s * LINE_SPACING <= room), 9)
        painter.paragraph(words, area.move(0, 22), size, BLACK)
        if lesson.asking:
            self._draw_choices(painter, area.bottom_part(30).move(0, 2), lesson.choices)
        for number, name in enumerate([name for name in (*MAIN_ROW, *LOWER_ROWS[0]) if name in offered][:5]):
            label = "PAUSE" if name == "run" and console.running else None
            self.key(painter, row.left_part(92).move(96 * number, 0), name, label=label, size=14)
        leave, hint, forth = side_by_side(row.right_part(300), [1, 1.2, 1.2], 4)
        self.key(painter, leave, "leave", colour=SLATE, size=13)
        still_stuck = lesson.hinted and not lesson.passed
        self.key(painter, hint, "hint", label="SHOW ME" if still_stuck else None, colour=SLATE, size=13)
        self.key(painter, forth, "next", colour=GREEN if lesson.passed else SLATE, size=14)

    def _draw_choices(self, painter: Painter, row: Rect, choices: list[str]) -> None:
        for number, rect in enumerate(equal_columns(row, len(choices), 8)):
            painter.text(str(number + 1), (rect.left, rect.center_y), 12, INK, "midleft")  # its key on the keyboard
            rect = rect.right_part(rect.width - 11)
            self.key(painter, rect, "hint", label=choices[number], colour=SLATE, size=16, face="mono")
            self.spots[-1] = self._choice(rect, number)

    def _choice(self, rect: Rect, number: int) -> Hotspot:
        return Hotspot(
            rect,
            "next",
            lambda *_: attempt(self.console, lambda: self.console.lesson.answer(number)),
            has_tooltip=False,
        )
