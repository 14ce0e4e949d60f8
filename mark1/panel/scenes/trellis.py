"""The lectern's cabinet: a word's letters above its Viterbi trellis."""

import itertools

from pygame import FRect

from ..kit.canvas import Canvas
from ..kit.colours import DIM, ENAMEL, GLASS, IVORY, MINUS, PHOSPHOR, PLUS, lighter, mix
from ..kit.part import Part, side_by_side
from .scope import selector


class TrellisCabinet(Part):
    name = "trellis"

    def face(self, canvas: Canvas) -> None:
        canvas.cabinet(self.rect, "READING IN CONTEXT", ENAMEL)
        area = FRect(self.rect.left + 28, self.rect.top + 46, self.rect.width - 56, self.rect.height - 64)
        self.controls, self.screen, self.readout = side_by_side(area, [330, 560, 286], 24)
        canvas.well(self.controls)
        canvas.well(self.screen, GLASS, 8)
        canvas.well(self.readout, GLASS, 6)

    def draw(self, canvas: Canvas) -> None:
        from ...console.scenes.word import FULL_STEM

        lectern, row = self.console.lectern, self.controls.inflate(-28, 0).move(0, 40)
        reading, part, area = lectern.reading, lectern.trellis, self.readout.inflate(-36, -36)
        selector(self, canvas, row, "word", lectern.word)
        selector(self, canvas, row.move(0, 84), "stem", f"{lectern.stem / FULL_STEM:.0%} from n to h")
        columns = side_by_side(
            FRect(self.screen.left + 50, self.screen.top + 14, self.screen.width - 70, 84), [1] * len(part.alone), 0
        )
        pitch = (self.screen.height - 116) / len(part.rows)
        nodes = [
            [(column.centerx, column.bottom + 10 + pitch * (r + 0.5)) for r in range(len(part.rows))]
            for column in columns
        ]
        for before, after in itertools.pairwise(nodes):
            for ends in itertools.product(before, after):
                canvas.line(ends, lighter(GLASS, 0.09), 0.7)
        canvas.line([column[r] for column, r in zip(nodes, part.alone)], MINUS, 7)
        canvas.line([column[r] for column, r in zip(nodes, part.in_context)], PLUS, 3)
        for column, picture, places, strengths in zip(columns, reading.pictures, nodes, part.strength):
            canvas.picture(picture, column, smooth=True)
            for place, strength in zip(places, strengths):
                size = 7 + 21 * strength
                canvas.fill(
                    FRect(0, 0, size, size).move_to(center=place), mix(GLASS, PHOSPHOR, 0.3 + 0.7 * strength), size / 2
                )
        for letter, (_, y) in zip(part.rows, nodes[0]):
            canvas.text(letter, (self.screen.left + 32, y), 22, IVORY)
        lines = (
            ("Letter by letter (thick)", reading.letter_by_letter, MINUS),
            ("In context (thin)", reading.in_context, PLUS),
        )
        for number, (title, text, colour) in enumerate(lines):
            canvas.text(title, (area.left, area.top + 100 * number), 16, DIM, "topleft")
            canvas.text(text, (area.left, area.top + 100 * number + 22), 44, colour, "topleft")
        note = "A larger dot fits the picture better. A path also scores each step from one letter to the next."
        canvas.paragraph(note, area.move(0, 220), 14, DIM)
