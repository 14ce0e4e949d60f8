"""From a photograph to its ink. A picture that is not of paper is left as nearly alone as can be."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from ...config.settings import CameraSettings
from ..ink import border, box_around, find_ink
from ..resampling import shrink
from ..steps import PLAIN, Steps
from .clutter import with_doubtful_ink, without_rims_of_shadows, written_ink
from .cropped_figures import has_a_flat_ground, is_one_drawn_figure
from .desk import notes_on_a_desk, rough_desk
from .filters import grow
from .lighting import Evened, edges, even_out, thing_on_a_backdrop, writing_is_light
from .pen import sizes_of_characters, stroke_width
from .printed_boxes import without_boxes
from .rows import LARGER
from .ruling import without_ruling
from .tints import without_tints

# A larger picture is averaged down until it fits.
PAGE_SIDE = 2048
FIGURE_SIDE = 1200
GLANCE_SIDE = 1024
TINY = 48  # a picture this small has no room for a ruled line, or for a shadow's edge
NARROWEST = 8  # nor has a strip this narrow
FLAT_RIM = 4  # tones. A photograph's border always varies by more
LIGHTER_PAGE = 40.0  # tones. A picture that is so much lighter inside than at its flat rim is a page in a frame
# Writing stands on bare paper. In a scene, the like of it is everywhere.
MOST_INK = 0.3  # as a share of the picture
LEAST_SHARE_OF_EDGES = 0.6  # the share of all sharp edges that the strokes account for
ROUGHEST_PAPER = 0.2  # the share of the light that its grain may absorb
MOST_DESK = 0.1  # a picture with no ink and more rough surface than this share is a scene, not a blank page
FRINGE = 2  # pixels of blur around a stroke


class Subject(Enum):
    """What a picture seems to show."""

    STROKES = auto()
    CUT_OUT = auto()  # a solid figure on a perfectly flat ground
    THING = auto()  # before a plain backdrop
    SCENE = auto()


class PageInk(NamedTuple):
    certain: np.ndarray
    possible: np.ndarray  # that, and what is faint or at the edge


def page_ink(picture: np.ndarray, polarity: str) -> tuple[PageInk, int]:
    """All that is written on a page, and how many of the picture's pixels go to the side of one of the ink's."""
    picture, reduction = shrink(picture, PAGE_SIDE)
    if min(picture.shape) < NARROWEST:
        ink = find_ink(picture[None], polarity, even_light=False)[0]
        return PageInk(ink, ink), reduction
    notes = None if polarity == "light" else notes_on_a_desk(picture)
    if notes is not None:
        on_notes = _ink_on_notes(picture, notes)
        sizes = sizes_of_characters(on_notes.certain)
        if len(sizes):  # otherwise they are light figures, solid or with holes
            if _writing_goes_on(picture, notes, float(np.median(sizes))):
                on_notes = _ink_on_notes(picture, np.ones_like(notes))
            return on_notes, reduction
    ink, evened = _ink_on_paper(picture, polarity, may_be_a_form=True)
    return PageInk(ink, with_doubtful_ink(ink, evened)), reduction


def _ink_on_notes(picture: np.ndarray, notes: np.ndarray) -> PageInk:
    window = box_around(notes)
    paper = np.where(notes, picture, np.uint8(np.median(picture[notes])))[window]
    ink, evened = _ink_on_paper(paper, "dark", may_be_a_form=True)
    whole = PageInk(np.zeros(picture.shape, np.float32), np.zeros(picture.shape, np.float32))
    whole.certain[window] = ink
    whole.possible[window] = with_doubtful_ink(ink, evened)
    return whole


def _writing_goes_on(picture: np.ndarray, notes: np.ndarray, size: float) -> bool:
    """Whether characters of this size lie outside the notes too. Then those are only the lit part of a page."""
    if notes.all():
        return False
    small, block = shrink(picture, GLANCE_SIDE)
    outside = _ink_on_paper(small, "dark")[0] * ~notes[::block, ::block]
    ratios = sizes_of_characters(outside) * block / size
    alike = (ratios > 1 / LARGER) & (ratios < LARGER)
    return bool(alike.sum() > 1)


def cropped_line_ink(picture: np.ndarray, polarity: str) -> PageInk:
    """`page_ink` for one closely cropped line. What touches its edge is writing, and its stems are no ruling."""
    picture, _ = shrink(picture, PAGE_SIDE)
    no_desk = np.zeros(picture.shape, bool)
    evened = even_out(_dark_on_light(picture, polarity, no_desk), no_desk, cropped_tightly=True)
    evened = evened._replace(ink=without_ruling(without_boxes(evened.ink), one_line=True))
    ink = written_ink(evened, keep_rim=True)
    return PageInk(ink, with_doubtful_ink(ink, evened))


def figure_ink(pictures: np.ndarray, camera: CameraSettings, steps: Steps = PLAIN) -> tuple[np.ndarray, np.ndarray]:
    """The ink of a stack of pictures that each show one figure, and which of them are photographs of things."""
    pictures, _ = shrink(pictures, FIGURE_SIDE)
    ink = steps.find_ink(pictures, camera.polarity, camera.even_light)
    things = np.zeros(len(pictures), bool)
    may_be_paper = camera.background != "backdrop"
    for number in np.flatnonzero(~_is_clean(pictures)):
        subject, figure = _photographed(pictures[number], camera.polarity, may_be_paper)
        things[number] = subject in (Subject.THING, Subject.SCENE)
        if figure is not None:
            ink[number] = figure
    return steps.without_specks(ink), things


def subject_of(picture: np.ndarray, polarity: str) -> Subject:
    picture, _ = shrink(picture, FIGURE_SIDE)
    if not _is_clean(picture[None])[0] and (subject := _photographed(picture, polarity, may_be_paper=True)[0]):
        return subject
    ink = find_ink(picture[None], polarity, even_light=True)
    return Subject.CUT_OUT if ink.any() and not stroke_width(ink)[0] else Subject.STROKES


def _photographed(picture: np.ndarray, polarity: str, may_be_paper: bool) -> tuple[Subject | None, np.ndarray | None]:
    """What a photograph shows, and its ink. A scene has no ground to take away, and so gets no ink.

    A clean figure that is cropped closely looks like a photograph at its rim. It gets neither.
    """
    may_be_cropped = has_a_flat_ground(picture)
    if may_be_cropped and is_one_drawn_figure(picture, polarity):
        return None, None
    if may_be_paper:
        written, evened = _ink_on_paper(picture, polarity)
        if _is_writing(written, evened):
            return Subject.STROKES, written
    if may_be_cropped:
        return None, None
    thing = thing_on_a_backdrop(picture, polarity)
    if thing is None:
        return Subject.SCENE, None
    return Subject.THING, find_ink(thing[None], "light", even_light=False)[0]


def _is_clean(pictures: np.ndarray) -> np.ndarray:
    """Whether each picture needs no evening out, as when it was drawn on a screen."""
    if max(pictures.shape[1:]) <= TINY or min(pictures.shape[1:]) < NARROWEST:
        return np.ones(len(pictures), bool)
    rim = border(pictures)
    flat = rim.max(axis=1) - rim.min(axis=1) <= FLAT_RIM
    framed_page = np.median(pictures[:, ::4, ::4], axis=(1, 2)) > rim[:, 0] + LIGHTER_PAGE
    return flat & ~framed_page


def _ink_on_paper(picture: np.ndarray, polarity: str, may_be_a_form: bool = False) -> tuple[np.ndarray, Evened]:
    """What is written; and all that is darker than the paper, but for its ruling."""
    desk = rough_desk(picture)
    picture = _dark_on_light(picture, polarity, desk)
    for cropped_tightly in (False, True):
        evened = even_out(picture, desk, cropped_tightly)
        if may_be_a_form:
            evened = evened._replace(ink=without_tints(evened.ink))
            evened = evened._replace(ink=without_boxes(without_rims_of_shadows(evened)))
        evened = evened._replace(ink=without_ruling(evened.ink))
        ink = written_ink(evened)
        if not _spans_the_picture(ink):  # otherwise strokes that lie along the edge may have been taken for the desk
            break
    return ink, evened


def _dark_on_light(picture: np.ndarray, polarity: str, desk: np.ndarray) -> np.ndarray:
    is_light = polarity == "light" or (polarity == "auto" and writing_is_light(picture, desk))
    return 255 - picture if is_light else picture


def _spans_the_picture(ink: np.ndarray) -> bool:
    """Whether ink touches more than one side."""
    return sum(bool(side.any()) for side in (ink[0], ink[-1], ink[:, 0], ink[:, -1])) > 1


def _is_writing(written: np.ndarray, evened: Evened) -> bool:
    """Whether the picture is strokes on bare paper, or bare paper alone."""
    inked = written > 0
    crowded = inked.mean() > MOST_INK or _spans_the_picture(written)
    if evened.solid or crowded or evened.floor > ROUGHEST_PAPER:
        return False
    if not inked.any():
        return evened.desk_share < MOST_DESK
    strokes = edges(evened.ink * grow(inked, FRINGE, FRINGE))
    stands_alone = strokes > LEAST_SHARE_OF_EDGES * edges(evened.ink)
    # The edge of a shadow or of the page may cross the writing, but there are few of those.
    on_even_ground = edges(evened.ground[box_around(inked, FRINGE)]) < strokes
    return stands_alone and on_even_ground and bool(stroke_width(written[None])[0])
