"""Where the dials stand: the largest that fit, with each group on rows of its own."""

import math

import numpy as np

from ..drawing.painter import Painter
from ..geometry import Rect

LARGEST = 104
LABELLED = 50  # dials at least this large show their number and their value
LABEL_HEIGHT = 32
MOST_ACROSS = 40
BAND_WIDTH = 22  # of the strip that names a group, if there are several
GROUP_GAP = 5


class DialGrid:
    def __init__(self, painter: Painter, field: Rect, counts: list[int], across: int | None) -> None:
        """`counts` has the number of dials in each group. `across` fixes how many stand in a row."""
        band = BAND_WIDTH if len(counts) > 1 else 0
        self._area = Rect(field.left + 4 + band, field.top + 25, field.width - 8 - band, field.height - 29)
        self._counts = counts
        self._gaps = GROUP_GAP * (len(counts) - 1)
        if across is None:
            across = max(range(1, MOST_ACROSS + 1), key=lambda across: painter.snap(self._size_for(across)))
        self.size = painter.snap(self._size_for(across))
        self.labelled = self.size >= LABELLED

        roomy_row = self.size * 1.2 + (40 if self.labelled else 0)
        step_x = painter.snap(min(self._area.width / across, self.size * 1.25))
        step_y = painter.snap(min(self._row_height(across), roomy_row))
        top = self._area.center_y - (sum(self._rows(across)) * step_y + self._gaps) / 2
        centres = []
        self.bands: list[Rect] = []
        for count, rows in zip(counts, self._rows(across)):
            row, place = np.divmod(np.arange(count), across)
            x = self._area.center_x + (place - (across - 1) / 2) * step_x
            y = top + (row + 0.5) * step_y
            centres.append(np.column_stack([x, y]))
            self.bands.append(Rect(field.left + 3, top + 1, band - 1, rows * step_y - 2))
            top += rows * step_y + GROUP_GAP
        self.centres = np.concatenate(centres)

        # The rest is in pixels, as hundreds of dials and lamps go straight to the canvas on every frame.
        self.pixels = painter.pixels(self.size)
        self.corners = (np.rint(self.centres * painter.scale) - self.pixels // 2).astype(int)
        self.corner_list = self.corners.tolist()
        self.lamp_pixels = painter.pixels(self.size * (0.2 if self.labelled else 0.25))
        lamp_centres = self.corners + np.array([self.pixels // 2, round(self.pixels * 0.885)])
        self.lamp_corners = (lamp_centres - self.lamp_pixels - 1).tolist()

    def _rows(self, across: int) -> list[int]:
        return [math.ceil(count / across) for count in self._counts]

    def _row_height(self, across: int) -> float:
        return (self._area.height - self._gaps) / sum(self._rows(across))

    def _size_for(self, across: int) -> float:
        row_height = self._row_height(across)
        size = min(LARGEST, self._area.width / across, row_height)
        if size >= LABELLED + LABEL_HEIGHT:
            return min(size, row_height - LABEL_HEIGHT)
        return min(size, LABELLED - 1)
