"""Tells a page of many marks from a picture of one figure.

One figure may have many strokes too, as a face, a sun or a dashed circle has. But its strokes are mostly
dots and dashes, or lie inside an outline. Written characters bend and loop, and stand side by side.
"""

import numpy as np

from ...errors import Mark1Error
from ..ink import border, find_ink
from .blobs import find_blobs
from .cleaning import Subject, subject_of
from .marks import FoundMark, find_marks
from .pen import is_a_character

SMALLEST_PAGE = 80  # pixels along the longer side
IN_A_ROW = 3  # this many marks on one line make a page
SCATTERED = 5  # and so do this many characters, wherever they are
CHARACTERS = 0.4  # the share of a page's marks that are more than a dot or a dash
ROUGHEST_GROUND = 0.08  # as a share of a mark's contrast
SPRAWL = 0.9  # ink that crosses this share of a picture may be ruled lines or a frame
DARKEST_PERCENTILE = 99  # a mark's contrast is that of its darkest pixels, but for noise
SURROUNDINGS = 0.25  # the ground is judged this far around a mark, as a share of its size
SAMPLE = 40  # marks. So many tell what the rest are like


def marks_if_a_page(picture: np.ndarray) -> list[FoundMark]:
    """The marks of a page. There are none for one figure, or for a photograph of a thing."""
    if max(picture.shape) < SMALLEST_PAGE or _is_plainly_one_figure(picture):
        return []
    try:
        marks = find_marks(picture)
    except Mark1Error:  # thousands of blobs are more likely gravel than writing
        return []
    if len(marks) < IN_A_ROW or _has_an_outline(marks) or not _are_written(marks):
        return []
    on_paper = _roughness(picture, marks) < ROUGHEST_GROUND and subject_of(picture, "auto") is Subject.STROKES
    return marks if on_paper else []


def _is_plainly_one_figure(picture: np.ndarray) -> bool:
    """A quick test, which spares most drawings the search for marks."""
    if np.ptp(border(picture)) > 0:
        return False
    inked = find_ink(picture[None], "auto", even_light=False)[0] > 0
    sprawls = max(inked.any(axis=0).mean(), inked.any(axis=1).mean()) > SPRAWL  # and may join many marks into one blob
    return not sprawls and len(find_blobs(inked)) < IN_A_ROW


def _roughness(picture: np.ndarray, marks: list[FoundMark]) -> float:
    """Around a written mark, most pixels have the paper's one tone. Around the creases of a thing, they do not."""
    shares = []
    for mark in _sample(marks):
        left, top, right, bottom = mark.box
        margin = int(SURROUNDINGS * max(right - left, bottom - top))
        near = picture[max(0, top - margin) : bottom + margin, max(0, left - margin) : right + margin]
        differences = np.abs(near - np.median(near))
        shares.append(np.median(differences) / max(1, np.percentile(differences, DARKEST_PERCENTILE)))
    return float(np.median(shares))


def _sample(marks: list[FoundMark]) -> list[FoundMark]:
    return marks[:: max(1, len(marks) // SAMPLE)]


def _has_an_outline(marks: list[FoundMark]) -> bool:
    """Whether the largest mark surrounds half of the others."""
    boxes = np.array([mark.box for mark in marks])
    largest = boxes[(boxes[:, 2:] - boxes[:, :2]).prod(axis=1).argmax()]
    middles = (boxes[:, :2] + boxes[:, 2:]) / 2
    inside = ((middles > largest[:2]) & (middles < largest[2:])).all(axis=1)
    return 2 * (int(inside.sum()) - 1) >= len(marks) - 1


def _are_written(marks: list[FoundMark]) -> bool:
    sample = _sample(marks)
    characters = sum(is_a_character(mark.ink) for mark in sample)
    if characters < CHARACTERS * len(sample):
        return False
    longest_line = np.bincount([mark.line for mark in marks]).max()
    return characters >= SCATTERED or bool(longest_line >= IN_A_ROW)
