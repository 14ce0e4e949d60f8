"""The line between the cabinets and the desk: what to try next, or what just happened."""

from ...console.hints import hint
from ...console.signal_path import path_in_words
from ..kit.colours import BLACK, IVORY, NEON, RED, WHITE, lighter
from ..kit.painter import Painter
from ..kit.part import Part

SMALL_TEXT = 11
LINE_PITCH = 13


class HintLine(Part):
    name = "hint"

    def draw_background(self, painter: Painter) -> None:
        painter.fill(self.rect, BLACK)

    def state(self) -> object:
        return self._words(), self.console.messages.alarm

    def _words(self) -> str:
        if self.path and not self.console.messages.text and not self.console.lesson:
            return path_in_words(self.console, self.path)
        return hint(self.console)

    def draw(self, painter: Painter) -> None:
        messages = self.console.messages
        words = self._words()
        colour = NEON if messages.text else IVORY
        if messages.alarm:
            painter.fill(self.rect, lighter(RED, -0.25))
            words = f"⚠ {words}"
            colour = WHITE
        room = self.rect.width - self.style.margin
        size = 14
        if len(painter.wrap(words, size * 0.85, room)) == 1:  # it fits on one line, if it shrinks a little
            painter.text(words, self.rect.center, size, colour, room=room)
            return
        last = int(self.rect.height // LINE_PITCH) - 1
        # On a phone, news loses its last sentences whole. An alarm keeps all that it can.
        while not messages.alarm and ". " in words and len(painter.wrap(words, SMALL_TEXT, room)) > last + 1:
            words = words.rpartition(". ")[0] + "."
        lines = list(painter.wrap(words, SMALL_TEXT, room))
        if len(lines) > last:
            lines[last:] = [" ".join(lines[last:])]
        for number, line in enumerate(lines):
            y = self.rect.center_y + (number - (len(lines) - 1) / 2) * LINE_PITCH
            painter.text(line, (self.rect.center_x, y), SMALL_TEXT, colour, room=room)
