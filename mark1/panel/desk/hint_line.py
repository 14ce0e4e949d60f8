"""The line between the cabinets and the desk: what to try next, or what just happened."""

from ...console.narration import hint
from ..drawing.colours import BLACK, IVORY, NEON, RED, WHITE, lighter
from ..drawing.painter import Painter
from ..part import Part


class HintLine(Part):
    name = "hint"
    turns = (4,)

    def draw_background(self, painter: Painter) -> None:
        painter.fill(self.rect, BLACK)

    def draw(self, painter: Painter) -> None:
        console, room = self.console, self.rect.width - 24
        alarm = bool(console.message and console.alarm)
        if alarm:
            painter.fill(self.rect, lighter(RED, -0.25))
        colour, words = WHITE if alarm else NEON if console.message else IVORY, "⚠ " * alarm + hint(console)
        size = 18.0 if "large" in console.switches else 14.0
        if len(painter.wrap(words, size * 0.85, room)) == 1:
            painter.text(words, self.rect.center, size, colour, room=room)
            return
        first, *rest = painter.wrap(words, 11, room)
        for row, line in enumerate([first, " ".join(rest)] if rest else [first]):
            y = self.rect.center_y + (12 * row - 6) * bool(rest)
            painter.text(line, (self.rect.center_x, y), 11, colour, room=room)
