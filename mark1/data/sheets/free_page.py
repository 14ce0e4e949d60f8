"""Finds which side of a page with no boxes is up. There is no machine yet to ask, but there are the lines' labels.

The number of lines tells a page from one on its side. Lines start at one margin and end where they happen to, which
shows which end is the top. If they are all of one length, letters and digits show it by their likeness to type.
"""

import unicodedata

import numpy as np
from PIL import Image, ImageFilter

from ...camera.ink import box_around
from ...camera.paper.marks import Writing, WrittenPage
from ...errors import Mark1Error
from ...i18n.formatting import counted
from ..generated.pillow_drawing import draw_character
from .printing import BOLD

THUMBNAIL = 16  # pixels
TYPE_SIDE = 100  # pixels
BLUR = 1.5  # pixels of the thumbnail, so that a stroke need not lie just where the type's does
UNLIKE = 0.25  # a lower correlation says nothing, since a label such as 1 may only be the number of a class
CLEARLY_ALIKE = 0.12  # a gain in correlation. One line alone may gain so much by chance, and so is not judged
CLEARLY_RAGGED = 1.5  # a gain in marks' sizes. A turn changes the sign, so this is twice the difference of the margins


def right_way_up(page: WrittenPage, labels: list[str]) -> tuple[int, Writing]:
    """The quarter turns that make the page upright, with a line for each label, and its writing then."""
    as_given = page.writing()
    ways = (0, 1, 2, 3) if _lines_run_down(as_given) else (0, 2)
    turned = {turns: page.writing(turns) if turns else as_given for turns in ways}
    writings = {turns: one for turns, one in turned.items() if len({mark.line for mark in one.figures}) == len(labels)}
    mismatch = (
        f"The page has {counted(as_given.line_count, 'line')} of marks, "
        f"but --labels gives {counted(len(labels), 'label')}."
    )
    if not writings.keys() & {0, 1, 3}:
        raise Mark1Error(f"{mismatch} It needs one line for each label, in order.")

    are_characters = len(labels) > 1 and all(
        len(label) == 1 and label.isascii() and label.isalnum() for label in labels
    )
    likeness = {
        turns: max(UNLIKE, _likeness_to_type(one, labels)) if are_characters else 0 for turns, one in writings.items()
    }
    margin = {turns: _evenness_of_starts(one, labels) for turns, one in writings.items()}
    for scores, clear in ((margin, CLEARLY_RAGGED), (likeness, CLEARLY_ALIKE)):
        best, *others = sorted(scores, key=scores.__getitem__, reverse=True)
        if all(scores[best] - scores[other] > clear for other in others):
            return best, writings[best]
    if 0 not in writings:
        raise Mark1Error(f"{mismatch} If it lies on its side, nothing shows which end is the top: turn it upright.")
    return 0, as_given


def _middles(writing: Writing) -> np.ndarray:
    """Of the marks' boxes, as complex numbers."""
    return np.array([mark.box for mark in writing.figures]).reshape(-1, 4) @ [0.5, 0.5j, 0.5, 0.5j]


def _lines_run_down(writing: Writing) -> bool:
    """Whether most marks have their nearest neighbour above or below them."""
    middles = _middles(writing)
    if len(middles) < 2:
        return False
    steps = np.array([(middles - middle)[np.abs(middles - middle).argsort()[1]] for middle in middles])
    return bool(np.mean(np.abs(steps.imag) > np.abs(steps.real)) > 0.5)


def _likeness_to_type(writing: Writing, labels: list[str]) -> float:
    types = [_thumbnail(draw_character(label, BOLD, 0.7 * TYPE_SIDE, TYPE_SIDE, 0.7 * TYPE_SIDE)) for label in labels]
    lines = np.array([mark.line for mark in writing.figures])
    likeness = np.array([_thumbnail(255 - mark.picture) @ types[mark.line] for mark in writing.figures])
    return float(np.mean([likeness[lines == line].mean() for line in range(len(labels))]))


def _thumbnail(light: np.ndarray) -> np.ndarray:
    """A figure stretched to a square, as a vector. The product of two is their correlation."""
    figure = Image.fromarray(light[box_around(light)]).resize((THUMBNAIL, THUMBNAIL), Image.Resampling.BOX)
    tones = np.asarray(figure.filter(ImageFilter.GaussianBlur(BLUR)), np.float64).ravel()
    tones -= tones.mean()
    return tones / max(1, float(np.linalg.norm(tones)))


def _evenness_of_starts(writing: Writing, labels: list[str]) -> float:
    """By how many marks' sizes the ends of the lines are more ragged than their starts."""
    boxes = np.array([mark.box for mark in writing.figures])
    middles = _middles(writing)
    lines = [middles[[mark.line == line for mark in writing.figures]] for line in range(len(labels))]
    direction = sum(line[-1] - line[0] for line in lines) or 1
    along = [(line / direction).real * abs(direction) for line in lines]
    left = np.ptp([line[0] for line in along])
    right = np.ptp([line[-1] for line in along])
    is_written_leftwards = unicodedata.bidirectional(labels[0][0]) in ("R", "AL")
    evenness = (right - left) / np.median(boxes[:, 2:] - boxes[:, :2])
    return float(-evenness if is_written_leftwards else evenness)
