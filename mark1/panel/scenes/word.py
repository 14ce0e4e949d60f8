"""The cabinet that reads a word: its letters above their Viterbi trellis."""

import itertools

from ..drawing import metalwork
from ..drawing.colours import DIM, GLASS, IVORY, MINUS, PHOSPHOR, PLUS, lighter, mix
from ..drawing.painter import Painter
from ..geometry import Rect, equal_columns, side_by_side
from ..part import Part

NOTE = "A larger dot fits the picture better. A path also scores each step from one letter to the next."


class WordCabinet(Part):
    name = "trellis"

    def draw_background(self, painter: Painter) -> None:
        metalwork.cabinet(painter, self.rect, "READING IN CONTEXT")
        area = Rect(self.rect.left + 28, self.rect.top + 46, self.rect.width - 56, self.rect.height - 64)
        self.controls, self.screen, self.readout = side_by_side(area, [330, 560, 286], 24)
        metalwork.recess(painter, self.controls)
        metalwork.recess(painter, self.screen, GLASS, 8)
        metalwork.recess(painter, self.readout, GLASS, 6)

    def draw(self, painter: Painter) -> None:
        self._draw_controls(painter)
        self._draw_trellis(painter)
        self._draw_readings(painter)

    def _draw_controls(self, painter: Painter) -> None:
        from ...console.scenes.word import FULL_STEM  # imported late, as it loads the word reader

        lectern = self.console.scenes.lectern
        row = self.controls.inflate(-28, 0).move(0, 40)
        self.selector(painter, row, "word", lectern.word)
        self.selector(painter, row.move(0, 84), "stem", f"{lectern.stem / FULL_STEM:.0%} from n to h")

    def _draw_trellis(self, painter: Painter) -> None:
        """A column for each picture, a row for each letter that it might be, and a dot where they cross."""
        lectern = self.console.scenes.lectern
        trellis = lectern.trellis
        strip = Rect(self.screen.left + 50, self.screen.top + 14, self.screen.width - 70, 84)
        frames = equal_columns(strip, len(trellis.alone), 0)
        pitch = (self.screen.height - 116) / len(trellis.rows)
        heights = [strip.bottom + 10 + pitch * (row + 0.5) for row in range(len(trellis.rows))]
        columns = [[(frame.center_x, y) for y in heights] for frame in frames]
        for before, after in itertools.pairwise(columns):
            for ends in itertools.product(before, after):
                painter.line(ends, lighter(GLASS, 0.09), 0.7)
        painter.line([column[row] for column, row in zip(columns, trellis.alone)], MINUS, 7)
        painter.line([column[row] for column, row in zip(columns, trellis.in_context)], PLUS, 3)
        for frame, picture in zip(frames, lectern.reading.pictures):
            painter.picture(picture, frame, smooth=True)
        for column, strengths in zip(columns, trellis.strength):
            for place, strength in zip(column, strengths):
                painter.circle(place, 3.5 + 10.5 * strength, mix(GLASS, PHOSPHOR, 0.3 + 0.7 * strength))
        for letter, y in zip(trellis.rows, heights):
            painter.text(letter, (self.screen.left + 32, y), 22, IVORY)

    def _draw_readings(self, painter: Painter) -> None:
        reading = self.console.scenes.lectern.reading
        area = self.readout.inflate(-36, -36)
        x, y = area.top_left
        painter.text("Letter by letter (thick)", (x, y), 16, DIM, "topleft")
        painter.text(reading.letter_by_letter, (x, y + 22), 44, MINUS, "topleft")
        painter.text("In context (thin)", (x, y + 100), 16, DIM, "topleft")
        painter.text(reading.in_context, (x, y + 122), 44, PLUS, "topleft")
        painter.paragraph(NOTE, area.move(0, 220), 14, DIM)
