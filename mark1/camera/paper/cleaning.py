"""From a photograph to its ink. A picture that is not of paper is left as nearly alone as can be."""

from enum import Enum, auto

import numpy as np

from ...config.settings import CameraSettings
from ...data.images.pictures import border
from ..ink import find_ink
from ..steps import PLAIN, Steps
from .clutter import written_ink
from .desk import rough_desk
from .filters import grow, shrink
from .lighting import Evened, edges, even_out, thing_on_a_backdrop, writing_is_light
from .pen import stroke_width
from .ruling import without_ruling

# A larger picture is averaged down until it fits.
PAGE_SIDE = 2048
FIGURE_SIDE = 1200
TINY = 48  # a picture this small has no room for a ruled line, or for a shadow's edge
NARROWEST = 8
# Writing stands on bare paper. In a scene, the like of it is everywhere.
MOST_INK = 0.3  # as a share of the picture
LEAST_SHARE_OF_EDGES = 0.6
ROUGHEST_PAPER = 0.2


class Subject(Enum):
    """What a picture seems to show."""

    STROKES = auto()
    CUT_OUT = auto()  # a solid figure on a perfectly flat ground
    THING = auto()  # before a plain backdrop
    SCENE = auto()


def page_ink(picture: np.ndarray, polarity: str) -> tuple[np.ndarray, int]:
    """All that is written on a page, and how many of the picture's pixels go to the side of one of the ink's."""
    picture, reduction = shrink(picture, PAGE_SIDE)
    if min(picture.shape) < NARROWEST:
        return find_ink(picture[None], polarity, False)[0], reduction
    return _ink_on_paper(picture, polarity)[0], reduction


def cropped_line_ink(picture: np.ndarray, polarity: str) -> np.ndarray:
    """`page_ink` for one closely cropped line. What touches its edge is writing, and its stems are no ruling."""
    picture, _ = shrink(picture, PAGE_SIDE)
    no_desk = np.zeros(picture.shape, bool)
    if polarity == "light" or (polarity == "auto" and writing_is_light(picture, no_desk)):
        picture = 255 - picture
    evened = even_out(picture, no_desk, cropped_tightly=True)
    return written_ink(evened._replace(ink=without_ruling(evened.ink, one_line=True)), keep_rim=True)


def figure_ink(pictures: np.ndarray, camera: CameraSettings, steps: Steps = PLAIN) -> tuple[np.ndarray, np.ndarray]:
    """The ink of a stack of pictures that each show one figure, and which of them are photographs of things."""
    if max(pictures.shape[1:]) > FIGURE_SIDE:
        pictures = np.stack([shrink(picture, FIGURE_SIDE)[0] for picture in pictures])
    ink = steps.find_ink(pictures, camera.polarity, camera.even_light)
    things = np.zeros(len(pictures), bool)
    for number in np.flatnonzero(~_is_clean(pictures)):
        subject, figure = _photographed(pictures[number], camera.polarity, camera.background != "backdrop")
        things[number] = subject is not Subject.STROKES
        if figure is not None:
            ink[number] = figure
    return steps.without_specks(ink), things


def subject_of(picture: np.ndarray, polarity: str) -> Subject:
    picture, _ = shrink(picture, FIGURE_SIDE)
    if not _is_clean(picture[None])[0]:
        return _photographed(picture, polarity, True)[0]
    ink = find_ink(picture[None], polarity, True)
    return Subject.CUT_OUT if ink.any() and not stroke_width(ink)[0] else Subject.STROKES


def _photographed(picture: np.ndarray, polarity: str, may_be_paper: bool) -> tuple[Subject, np.ndarray | None]:
    """What a photograph shows, and its ink. A scene has no ground to take away, and so gets None."""
    if may_be_paper:
        written, evened = _ink_on_paper(picture, polarity)
        if _is_writing(written, evened):
            return Subject.STROKES, written
    thing = thing_on_a_backdrop(picture, polarity)
    if thing is None:
        return Subject.SCENE, None
    return Subject.THING, find_ink(thing[None], "light", False)[0]


def _is_clean(pictures: np.ndarray) -> np.ndarray:
    """Whether each picture needs no evening out, as when it was drawn on a screen."""
    if max(pictures.shape[1:]) <= TINY or min(pictures.shape[1:]) < NARROWEST:
        return np.ones(len(pictures), bool)
    rim = border(pictures)
    flat = rim.max(axis=1) - rim.min(axis=1) <= 4
    framed_page = np.median(pictures[:, ::4, ::4], axis=(1, 2)) > rim[:, 0] + 40.0
    return flat & ~framed_page


def _ink_on_paper(picture: np.ndarray, polarity: str) -> tuple[np.ndarray, Evened]:
    """What is written; and all that is darker than the paper, but for its ruling."""
    desk = rough_desk(picture)
    if polarity == "light" or (polarity == "auto" and writing_is_light(picture, desk)):
        picture = 255 - picture
    for cropped_tightly in (False, True):
        evened = even_out(picture, desk, cropped_tightly)
        evened = evened._replace(ink=without_ruling(evened.ink))
        ink = written_ink(evened)
        if _sides_touched(ink) < 2:  # otherwise strokes that lie along the edge may have been taken for the desk
            break
    return ink, evened


def _sides_touched(ink: np.ndarray) -> int:
    return sum(bool(side.any()) for side in (ink[0], ink[-1], ink[:, 0], ink[:, -1]))


def _is_writing(written: np.ndarray, evened: Evened) -> bool:
    """Whether the picture is strokes on bare paper, or bare paper alone."""
    inked = written > 0
    if evened.solid or inked.mean() > MOST_INK or _sides_touched(written) >= 2 or evened.floor > ROUGHEST_PAPER:
        return False
    if not inked.any():
        return evened.desk_share < 0.1
    strokes = edges(evened.ink * grow(inked, 2, 2))
    # The edge of a shadow or of the page may cross the writing, but there are few of those.
    rows, columns = (np.flatnonzero(inked.any(axis=axis)) for axis in (1, 0))
    ground = edges(evened.ground[max(0, rows[0] - 2) : rows[-1] + 3, max(0, columns[0] - 2) : columns[-1] + 3])
    stands_alone = strokes > LEAST_SHARE_OF_EDGES * edges(evened.ink) and ground < strokes
    return stands_alone and bool(stroke_width(written[None])[0])
