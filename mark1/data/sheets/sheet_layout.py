"""Where everything is on a sheet. Printed sheets outlive a program, so a change needs a new `label_code.VERSION`."""

from dataclasses import dataclass
from typing import NamedTuple

WIDTH = 210  # as wide as A4
HEIGHT = 279  # and as high as Letter, so that it fits both
MARGIN = 12

CORNERS = ((18, 18), (192, 18), (192, 261), (18, 261))  # the middles of the corner marks, clockwise
RING = 6.0  # the radii of a corner mark: a black ring, a white gap and a black dot
GAP = 4.2
DOT = 2.4

CODE_LEFT = 33
CODE_TOP = 239
SQUARE = 2  # the side of one square of the code

BOXES_LEFT = 48
BOXES_TOP = 33
BOXES_HEIGHT = 200
LARGEST_BOX = 25
BETWEEN_BOXES = 6
MOST_LABELS = 6


class Box(NamedTuple):
    label: str
    row: int
    left: float
    top: float
    side: float


@dataclass(frozen=True)
class Layout:
    labels: tuple[str, ...]
    places: int  # how many labels there is room for. All the pages of a set agree, so each label gets as many boxes

    @property
    def rows_each(self) -> int:
        return 2 if self.places == 4 else MOST_LABELS // self.places

    @property
    def row_height(self) -> float:
        return BOXES_HEIGHT / (self.places * self.rows_each)

    def boxes(self) -> list[Box]:
        """In reading order."""
        side = min(LARGEST_BOX, self.row_height - BETWEEN_BOXES)
        width = WIDTH - MARGIN - BOXES_LEFT
        columns = int((width + BETWEEN_BOXES) // (side + BETWEEN_BOXES))
        step = (width - side) / (columns - 1)
        boxes = []
        for row in range(len(self.labels) * self.rows_each):
            label = self.labels[row // self.rows_each]
            top = BOXES_TOP + row * self.row_height + (self.row_height - side) / 2
            boxes += [Box(label, row, BOXES_LEFT + column * step, top, side) for column in range(columns)]
        return boxes
