"""The cabinet that reads a word: its letters above their Viterbi trellis."""

import itertools

from ...i18n.language import N_, _
from ..kit import metalwork
from ..kit.colours import DIM, GLASS, IVORY, MINUS, PHOSPHOR, PLUS, lighter, mix
from ..kit.geometry import Rect, equal_columns, side_by_side
from ..kit.painter import Painter
from ..kit.part import Part

NOTE = N_("A larger dot fits the picture better. The thin path also scores each link from one letter to the next.")


class WordCabinet(Part):
    name = "trellis"

    def draw_background(self, painter: Painter) -> None:
        self._lay_out(painter)
        metalwork.recess(painter, self.controls)
        metalwork.recess(painter, self.screen, GLASS, 8)
        metalwork.recess(painter, self.readout, GLASS, 6)

    def _lay_out(self, painter: Painter) -> None:
        area = metalwork.cabinet(painter, self.rect, _("READING IN CONTEXT")).inside.inflate(-34, -4)
        self.controls, self.screen, self.readout = side_by_side(area, [330, 560, 286], area.width / 50)
        self.word_selector = self.controls.inflate(-20, 0).move(0, 40)
        self.stem_selector = self.word_selector.move(0, 76)
        self.writing = self.readout.inflate(-24, -24)

    def draw(self, painter: Painter) -> None:
        self._draw_controls(painter)
        self._draw_trellis(painter)
        self._draw_readings(painter)

    def _draw_controls(self, painter: Painter) -> None:
        from ...console.scenes.word_scene import FULL_STEM  # imported late, as it loads the word reader

        scene = self.console.scenes.word_scene
        stem = _("{share} from n to h").format(share=f"{scene.stem / FULL_STEM:.0%}")
        self.selector(painter, self.word_selector, "word", scene.word)
        self.selector(painter, self.stem_selector, "stem", stem)

    def _draw_trellis(self, painter: Painter) -> None:
        """A column for each picture, a row for each letter that it might be, and a dot where they cross."""
        scene = self.console.scenes.word_scene
        trellis = scene.trellis
        strip = Rect(self.screen.left + 50, self.screen.top + 14, self.screen.width - 70, self.screen.height / 5)
        frames = equal_columns(strip, len(trellis.alone), 0)
        pitch = (self.screen.height - strip.height - 32) / len(trellis.rows)
        heights = [strip.bottom + 10 + pitch * (row + 0.5) for row in range(len(trellis.rows))]
        columns = [[(frame.center_x, y) for y in heights] for frame in frames]
        for before, after in itertools.pairwise(columns):
            for ends in itertools.product(before, after):
                painter.line(ends, lighter(GLASS, 0.17), 0.7)
        painter.line([column[row] for column, row in zip(columns, trellis.alone)], MINUS, 7)
        painter.line([column[row] for column, row in zip(columns, trellis.in_context)], PLUS, 3)
        for frame, picture in zip(frames, scene.reading.pictures):
            painter.picture(picture, frame, smooth=True)
        for column, strengths in zip(columns, trellis.strength):
            for place, strength in zip(column, strengths):
                radius = min(14, pitch / 2) * (0.25 + 0.75 * strength)
                painter.circle(place, radius, mix(GLASS, PHOSPHOR, 0.3 + 0.7 * strength))
        for letter, y in zip(trellis.rows, heights):
            painter.text(letter, (self.screen.left + 32, y), min(22, pitch * 0.8), IVORY)

    def _draw_readings(self, painter: Painter) -> None:
        readings = self.console.scenes.word_scene.both_readings()
        area = self.writing
        size = painter.legible(min(16, area.width / 15))
        y = area.top
        for (title, word), colour in zip(readings, (MINUS, PLUS)):
            y = painter.paragraph(title, area.row(y, 0), size, DIM)
            y = painter.text(word, (area.left, y), 2.75 * size, colour, "topleft").bottom + size
        if y + painter.paragraph_height(_(NOTE), 14, area.width) <= area.bottom:
            painter.paragraph(_(NOTE), area.row(y, 0), 14, DIM)
