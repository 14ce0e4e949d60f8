"""From one photograph to labelled drawings."""

import hashlib
from typing import NamedTuple

import numpy as np
from PIL import Image

from ...camera.paper.filters import blur, closing
from ...camera.paper.marks import WrittenPage
from ...camera.resampling import shrink
from ...errors import Mark1Error
from . import label_code
from .boxes import drawings_in
from .corners import find_corner_marks, possible_sheets, straighten, view_from, ways_round
from .free_page import right_way_up
from .sheet_layout import CODE_LEFT, CODE_TOP, CORNERS, SQUARE, Layout

LONGEST_SIDE = 2600  # a larger photograph is averaged down
CODE_SCALE = 4  # pixels to the millimetre
CODE_PLAY = 7  # the millimetres by which a curl may move the code


class Drawing(NamedTuple):
    label: str
    number: int  # its place on the page, counted from 1
    line: int
    picture: np.ndarray  # black on white


class CutPage(NamedTuple):
    id: str  # the same photograph always gives the same
    labels: tuple[str, ...]
    drawings: list[Drawing]
    empty_boxes: int
    is_sheet: bool
    unread: int = 0  # patches of ink on a free page that are in no drawing
    turns: int = 0  # quarter turns anticlockwise that made a free page upright


def cut_photograph(photo: np.ndarray, labels: list[str] | None = None) -> list[CutPage]:
    """Each whole sheet in a grey photograph. If it shows none, it is taken for a free page with these labels."""
    photo, _ = shrink(photo, LONGEST_SIDE)
    image = Image.fromarray(photo)
    marks = find_corner_marks(photo)
    pages: list[CutPage] = []
    used: set[int] = set()
    unread = []
    for four in possible_sheets(marks):
        if used.isdisjoint(four):
            if found := _read_code(image, marks, four):
                used.update(four)
                pages.append(_cut_sheet(image, *found, _page_id(photo, len(pages)), labels))
            else:
                unread.append(four)
    if any(used.isdisjoint(four) for four in unread):
        raise Mark1Error(
            "The squares at the foot of the sheet cannot be read. Photograph it flat, sharp and from closer."
        )
    if pages:
        return pages
    if len(marks) >= 2:
        raise Mark1Error("A corner mark of the sheet is out of the picture, covered or blurred. All four must show.")
    if not labels:
        raise Mark1Error(
            "No sheet was found. All four corner marks must show. For a page with no boxes, give --labels."
        )
    return [_cut_free_page(photo, labels)]


def _read_code(photo: Image.Image, marks: np.ndarray, four: np.ndarray) -> tuple[np.ndarray, Layout] | None:
    """The view in which the code can be read, which is therefore the right way up, and what the code says."""
    width = label_code.COLUMNS * SQUARE + 2 * CODE_PLAY
    height = label_code.ROWS * SQUARE + 2 * CODE_PLAY
    for order in ways_round(four):
        view = view_from(CORNERS, marks[order, :2])
        strip = blur(straighten(photo, view, (CODE_LEFT - CODE_PLAY, CODE_TOP - CODE_PLAY, width, height), CODE_SCALE))
        paper = closing(strip, 4 * SQUARE * CODE_SCALE, 0)
        ink = 0.5 - strip / np.maximum(paper, 1).astype(np.float32)
        if layout := label_code.decode(label_code.sample(ink, SQUARE * CODE_SCALE, CODE_PLAY * CODE_SCALE)):
            return view, layout
    return None


def _cut_sheet(photo: Image.Image, view: np.ndarray, layout: Layout, page_id: str, labels: list[str] | None) -> CutPage:
    if labels and not set(layout.labels) <= set(labels):
        raise Mark1Error(
            f"The sheet's own labels are {', '.join(layout.labels)}, but --labels gives {', '.join(labels)}. "
            "Leave --labels out."
        )
    boxes = layout.boxes()
    drawings = [
        Drawing(box.label, number, box.row, 255 - np.rint(255 * ink).astype(np.uint8))
        for number, (box, ink) in enumerate(zip(boxes, drawings_in(photo, view, boxes)), 1)
        if ink is not None
    ]
    return CutPage(page_id, layout.labels, drawings, len(boxes) - len(drawings), is_sheet=True)


def _cut_free_page(photo: np.ndarray, labels: list[str]) -> CutPage:
    turns, writing = right_way_up(WrittenPage(photo), labels)
    marks = writing.figures
    numbers = range(1, len(marks) + 1)
    # A drawing keeps its number if other labels show that the other end of the page is the top.
    numbered = zip(numbers if turns < 2 else reversed(numbers), marks)
    drawings = [Drawing(labels[mark.line], number, mark.line, mark.picture) for number, mark in numbered]
    unread = len(writing.unread) + len(writing.marks) - len(marks)
    classes = tuple(dict.fromkeys(labels))
    return CutPage(_page_id(photo, 0), classes, drawings, 0, is_sheet=False, unread=unread, turns=turns)


def _page_id(photo: np.ndarray, number: int) -> str:
    return hashlib.sha256(photo.tobytes() + bytes([number])).hexdigest()[:10]
