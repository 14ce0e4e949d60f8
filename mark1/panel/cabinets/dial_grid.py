"""Where the dials stand: the largest that fit, with each group on rows of its own."""

import math

import numpy as np

from ..kit.geometry import Rect
from ..kit.painter import Painter

LARGEST = 104
# Dials show their number and their value if there is room: the least size of dial, and the height of its two labels.
LABEL_ROOMS = ((50, 40), (22, 29))
LABEL_WIDTH = 34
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
        choices = [across] if across else range(1, MOST_ACROSS + 1)
        for least, self.label_height in (*LABEL_ROOMS, (0, 0)):
            across = max(choices, key=lambda across: painter.snap(self._size_for(across)))
            if self._size_for(across) >= least:
                break
        assert across
        self.size = painter.snap(self._size_for(across))
        self.labelled = self.label_height > 0

        roomy_row = self.size * 1.2 + self.label_height
        widest_step = max(self.size * 1.25, 1.6 * self.label_height)
        step_x = painter.snap(min(self._area.width / across, widest_step))
        step_y = painter.snap(min(self._row_height(across), roomy_row))
        self.step_x = step_x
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
        width = self._area.width / across
        if self.label_height and width < LABEL_WIDTH:
            return 0
        return min(LARGEST, width, self._row_height(across) - self.label_height)
