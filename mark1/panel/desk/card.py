"""The card on the desk: a lesson's step, with only the controls that it needs."""

from pygame import FRect

from ...console.controls import attempt
from ..kit.canvas import Canvas
from ..kit.colours import BLACK, ENGRAVED, INK, IVORY, RED, lighter
from ..kit.part import Part, Spot, side_by_side
from .keys import FAULTS, GREEN, LOWER_ROWS, MAIN_ROW, READINGS, SLATE

FREE_PLAY = (
    "Place points of two colours, choose a rule, and STEP or RUN. The arrow w points to the blue side. "
    "Try xor or rings with the perceptron, and then with a-units or the kernel. Try noisy with the pocket."
)


class Card(Part):
    name = "card"

    def face(self, canvas: Canvas) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        console, lesson = self.console, self.console.lesson
        offered = sorted(console.allowed or ()) if console.scene == "machine" else []
        knobs = [name for name in READINGS if name in offered]
        paper = FRect(
            self.rect.left + 2, self.rect.top + 2, self.rect.width - 4 - 66 * len(knobs), self.rect.height - 42
        )
        canvas.well(paper, lighter(IVORY, 0.45), 3)
        for number, name in enumerate(knobs):
            well = FRect(paper.right + 8 + 66 * number, paper.centery - 43, 58, 86)
            canvas.well(well)
            self.knob(canvas, well, name, READINGS[name], RED if name in FAULTS else BLACK)
        row, area = self.rect.move_to(top=paper.bottom + 7, height=33), paper.inflate(-28, -14)
        if not lesson:
            canvas.paragraph(FREE_PLAY, area.move(0, 10), 18, ENGRAVED)
            self.key(canvas, row.move_to(width=210), "plane", label="BACK TO THE MACHINE", size=14)
            self.key(canvas, row.move_to(width=110, left=row.left + 214), "lessons", size=14, colour=GREEN)
            return

        canvas.text(lesson.script.title, area.topleft, 14, INK, "topleft", room=area.width - 130)
        canvas.text(f"step {lesson.number + 1} of {len(lesson.script.steps)}", area.topright, 14, INK, "topright")
        words, room = lesson.words, area.height - 22 - 32 * lesson.asking
        sizes = range(26 if "large" in console.switches else 20, 8, -1)
        size = next((s for s in sizes if len(canvas.wrap(words, s, area.width)) * s * 1.3 <= room), 9)
        canvas.paragraph(words, area.move(0, 22), size, BLACK)
        if lesson.asking:
            self._choices(canvas, area.move_to(height=30, bottom=area.bottom + 2), lesson.choices)
        for number, name in enumerate([name for name in (*MAIN_ROW, *LOWER_ROWS[0]) if name in offered][:5]):
            label = "PAUSE" if name == "run" and console.running else None
            self.key(canvas, row.move_to(left=row.left + 96 * number, width=92), name, label=label, size=14)
        leave, hint, forth = side_by_side(row.move_to(width=300, right=row.right), [1, 1.2, 1.2], 4)
        self.key(canvas, leave, "leave", colour=SLATE, size=13)
        still_stuck = lesson.hinted and not lesson.passed
        self.key(canvas, hint, "hint", label="SHOW ME" if still_stuck else None, colour=SLATE, size=13)
        self.key(canvas, forth, "next", colour=GREEN if lesson.passed else SLATE, size=14)

    def _choices(self, canvas: Canvas, row: FRect, choices: list[str]) -> None:
        for number, rect in enumerate(side_by_side(row, [1] * len(choices), 8)):
            canvas.text(str(number + 1), (rect.left, rect.centery), 12, INK, "midleft")  # its key on the keyboard
            rect = rect.move_to(left=rect.left + 11, width=rect.width - 11)
            self.key(canvas, rect, "hint", label=choices[number], colour=SLATE, size=16, face="mono")
            self.spots[-1] = self._choice(rect, number)

    def _choice(self, rect: FRect, number: int) -> Spot:
        return Spot(rect, "next", lambda *_: attempt(self.console, lambda: self.console.lesson.answer(number)), tip="")
