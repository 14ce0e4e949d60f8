"""Dials and their lamps: the largest that fit, with each group on rows of its own."""

import math
from collections.abc import Sequence

import numpy as np

from . import sprites
from .geometry import Rect
from .painter import Painter

LARGEST = 104
ANGLE_STEP = 3  # pointers are painted at every this many degrees
EVEN_ROWS = 1.06  # rows that come out even look better, and are worth dials that are this much smaller
# Dials show their number and their value if there is room: the least size of dial, and the height of its two labels.
LABEL_ROOMS = ((50, 40), (22, 29))
LABEL_WIDTH = 2.6  # times its height: room for +18→+22, with a space beside it
NO_LABELS = (0, 0)
LEAST_LABEL_WIDTH = 34
BEZELS_FROM = 21  # the lamp of a larger dial has a metal rim
MOST_ACROSS = 40
BAND_WIDTH = 22  # of the strip that names a group, if there are several
GROUP_GAP = 5


class DialGrid:
    def __init__(
        self,
        painter: Painter,
        field: Rect,
        counts: list[int],
        across: int | None = None,
        labels: bool = False,
        last_aside: bool = False,
    ) -> None:
        """`counts` has the number of dials in each group. `across` fixes how many stand in a row.

        With `last_aside`, the last column holds only the last dial.
        """
        band = BAND_WIDTH if len(counts) > 1 else 0
        self._area = field.right_part(field.width - band)
        self._counts = counts
        self._gaps = GROUP_GAP * (len(counts) - 1)
        choices = [across] if across else range(1, MOST_ACROSS + 1)
        rooms = [*LABEL_ROOMS, NO_LABELS] if labels else [NO_LABELS]
        for least, self.label_height in rooms:
            across = max(choices, key=lambda across: painter.snap(self._size_for(across)) * self._bonus(across))
            if self._size_for(across) >= least:
                break
        assert across
        self.size = painter.snap(self._size_for(across))
        self.labelled = self.label_height > 0

        roomy_row = self.size * 1.2 + self.label_height
        widest_step = max(self.size * 1.25, LABEL_WIDTH * self.label_height)
        self.step_x = painter.snap(min(self._area.width / across, widest_step))
        step_y = painter.snap(min(self._row_height(across), roomy_row))
        top = self._area.center_y - (sum(self._rows(across)) * step_y + self._gaps) / 2
        centres = []
        self.bands: list[Rect] = []
        for count, rows in zip(counts, self._rows(across)):
            row, place = np.divmod(np.arange(count), across - last_aside)
            if last_aside:
                row[-1], place[-1] = rows - 1, across - 1
            x = self._area.center_x + (place - (across - 1) / 2) * self.step_x
            y = top + (row + 0.5) * step_y
            centres.append(np.column_stack([x, y]))
            self.bands.append(Rect(field.left - 1, top + 1, band - 1, rows * step_y - 2))
            top += rows * step_y + GROUP_GAP
        self.centres = np.concatenate(centres)

        # The rest is in pixels, as hundreds of dials and lamps go straight to the canvas on every frame.
        self.pixels = painter.pixels(self.size)
        self.corners = (np.rint(self.centres * painter.scale) - self.pixels // 2).astype(int)
        self.corner_list = self.corners.tolist()
        self.lamp_pixels = painter.pixels(self.size * (0.2 if self.labelled else 0.25))
        lamp_centres = self.corners + np.array([self.pixels // 2, round(self.pixels * 0.885)])
        self.lamp_corners = (lamp_centres - self.lamp_pixels - 1).tolist()

    def draw(
        self, painter: Painter, turns: np.ndarray, glows: Sequence[int], only: Sequence[int] | None = None
    ) -> None:
        """Each dial is turned from −1 to 1. `only` has the numbers of the dials to draw, if not all."""
        angles = (np.rint(turns * sprites.SWEEP / ANGLE_STEP).astype(int) * ANGLE_STEP).tolist()
        dials = {angle: sprites.dial(self.pixels, angle) for angle in set(angles)}
        lamps = {glow: sprites.lamp(self.lamp_pixels, glow, self.size > BEZELS_FROM) for glow in set(glows)}
        numbers = range(len(angles)) if only is None else only
        painter.canvas.sprites([dials[angles[n]] for n in numbers], [self.corner_list[n] for n in numbers])
        painter.canvas.sprites([lamps[glows[n]] for n in numbers], [self.lamp_corners[n] for n in numbers])

    def _bonus(self, across: int) -> float:
        return 1 if any(count % across for count in self._counts) else EVEN_ROWS

    def _rows(self, across: int) -> list[int]:
        return [math.ceil(count / across) for count in self._counts]

    def _row_height(self, across: int) -> float:
        return (self._area.height - self._gaps) / sum(self._rows(across))

    def _size_for(self, across: int) -> float:
        width = self._area.width / across
        if self.label_height and width < LEAST_LABEL_WIDTH:
            return 0
        return min(LARGEST, width, self._row_height(across) - self.label_height)
