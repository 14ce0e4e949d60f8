"""The lectern's cabinet: a word's letters above its Viterbi trellis."""

import itertools

from ..drawing import metalwork
from ..drawing.colours import DIM, GLASS, IVORY, MINUS, PHOSPHOR, PLUS, lighter, mix
from ..drawing.painter import Painter
from ..geometry import Rect, side_by_side
from ..part import Part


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
        from ...console.scenes.word import FULL_STEM

        lectern, row = self.console.lectern, self.controls.inflate(-28, 0).move(0, 40)
        reading, part, area = lectern.reading, lectern.trellis, self.readout.inflate(-36, -36)
        self.selector(painter, row, "word", lectern.word)
        self.selector(painter, row.move(0, 84), "stem", f"{lectern.stem / FULL_STEM:.0%} from n to h")
        columns = side_by_side(
            Rect(self.screen.left + 50, self.screen.top + 14, self.screen.width - 70, 84), [1] * len(part.alone), 0
        )
        pitch = (self.screen.height - 116) / len(part.rows)
        nodes = [
            [(column.center_x, column.bottom + 10 + pitch * (r + 0.5)) for r in range(len(part.rows))]
            for column in columns
        ]
        for before, after in itertools.pairwise(nodes):
            for ends in itertools.product(before, after):
                painter.line(ends, lighter(GLASS, 0.09), 0.7)
        painter.line([column[r] for column, r in zip(nodes, part.alone)], MINUS, 7)
        painter.line([column[r] for column, r in zip(nodes, part.in_context)], PLUS, 3)
        for column, picture, places, strengths in zip(columns, reading.pictures, nodes, part.strength):
            painter.picture(picture, column, smooth=True)
            for place, strength in zip(places, strengths):
                painter.circle(place, 3.5 + 10.5 * strength, mix(GLASS, PHOSPHOR, 0.3 + 0.7 * strength))
        for letter, (_, y) in zip(part.rows, nodes[0]):
            painter.text(letter, (self.screen.left + 32, y), 22, IVORY)
        lines = (
            ("Letter by letter (thick)", reading.letter_by_letter, MINUS),
            ("In context (thin)", reading.in_context, PLUS),
        )
        for number, (title, text, colour) in enumerate(lines):
            painter.text(title, (area.left, area.top + 100 * number), 16, DIM, "topleft")
            painter.text(text, (area.left, area.top + 100 * number + 22), 44, colour, "topleft")
        note = "A larger dot fits the picture better. A path also scores each step from one letter to the next."
        painter.paragraph(note, area.move(0, 220), 14, DIM)
