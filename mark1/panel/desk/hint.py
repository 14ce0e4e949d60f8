"""The line between the cabinets and the desk: what to try next, or what just happened."""

from ...console.narration import hint
from ..kit.canvas import Canvas
from ..kit.colours import BLACK, IVORY, NEON, RED, WHITE, lighter
from ..kit.part import Part


class Hint(Part):
    name = "hint"
    turns = (4,)

    def face(self, canvas: Canvas) -> None:
        canvas.fill(self.rect, BLACK)

    def draw(self, canvas: Canvas) -> None:
        console, room = self.console, self.rect.width - 24
        alarm = bool(console.message and console.alarm)
        if alarm:
            canvas.fill(self.rect, lighter(RED, -0.25))
        colour, words = WHITE if alarm else NEON if console.message else IVORY, "⚠ " * alarm + hint(console)
        size = 18.0 if "large" in console.switches else 14.0
        if len(canvas.wrap(words, size * 0.85, room)) == 1:
            canvas.text(words, self.rect.center, size, colour, room=room)
            return
        first, *rest = canvas.wrap(words, 11, room)
        for row, line in enumerate([first, " ".join(rest)] if rest else [first]):
            y = self.rect.centery + (12 * row - 6) * bool(rest)
            canvas.text(line, (self.rect.centerx, y), 11, colour, room=room)
