"""Reads a page: finds its marks, and asks the machine about each."""

import os
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..camera.framing import expose
from ..camera.paper.marks import Box, FoundMark, Writing, WrittenPage
from ..config.settings import CameraSettings
from ..data.images.pictures import Picture, grey
from ..errors import Mark1Error
from ..hardware.mark1 import Mark1
from ..hardware.trial import Trial
from ..i18n.formatting import counted
from .inference import bank_weights, class_signs

SURE = 0.6  # a lead under this many times its own spread is doubtful; that flags four in five wrong MNIST answers
NO_LABEL = "?"  # stands in the text where the lamps spell no class
MOST_TRIED = 100  # marks, in finding which side of a page is up
SURER = 1.25  # if turning a page makes its lines no longer, it must make the machine so many times as sure


@dataclass(frozen=True)
class Mark:
    label: str | None  #: None if the lamps spell no class
    box: tuple[int, int, int, int]  #: left, top, right and bottom, in pixels of the upright picture
    line: int  #: counted from 0
    lead: int  #: how far the answer is ahead of the next, in steps
    doubtful: bool
    page: int = 0  #: of a TIFF or a PDF, counted from 0


@dataclass(frozen=True)
class Unread:
    """Ink that is in no mark: it is too faint, small or large, or runs off the edge."""

    box: tuple[int, int, int, int]
    page: int = 0


@dataclass(frozen=True)
class Page:
    text: str  #: a line of labels for each line of marks, and an empty line between pages
    marks: list[Mark]  #: in reading order
    unread: list[Unread] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        marks = [vars(mark) | {"box": list(mark.box)} for mark in self.marks]
        unread = [vars(ink) | {"box": list(ink.box)} for ink in self.unread]
        return {"text": self.text, "marks": marks, "unread": unread}


def read_pages(hardware: Mark1, camera: CameraSettings, picture: Picture, name: str) -> Page:
    """All the pages of a picture. Messages call it `name`."""
    pages = []
    for number, (tones, enlargement) in enumerate(_pages_of(picture)):
        try:
            writing = _right_way_up(hardware, camera, WrittenPage(tones))
        except Mark1Error as error:
            raise Mark1Error(f"{name}: {error}") from None
        pages.append(_read(hardware, camera, writing, number, enlargement))
    unread = [ink for page in pages for ink in page.unread]
    if unread:
        pieces = counted(len(unread), "piece")
        warnings.warn(f"{name}: {pieces} of ink left unread. `mark1 read --out` shows where.", stacklevel=3)
    text = "\n\n".join(page.text for page in pages if page.text)
    return Page(text, [mark for page in pages for mark in page.marks], unread)


def _pages_of(picture: Picture) -> Iterator[tuple[np.ndarray, float]]:
    if isinstance(picture, str | os.PathLike):
        from ..data.images.decoding import decode_pages, flatten  # only a file needs Pillow

        yield from ((flatten(page), enlargement) for page, enlargement in decode_pages(picture))
    else:
        yield grey(picture), 1


def _right_way_up(hardware: Mark1, camera: CameraSettings, page: WrittenPage) -> Writing:
    """Letters and digits have a right way up, in which the machine is surest of them. Other figures may have none."""

    def sureness(writing: Writing) -> float:
        sample = writing.figures[:: 1 + len(writing.figures) // MOST_TRIED]
        leads = [lead_of(hardware, hardware.look(light_of_mark(mark, camera))) for mark in sample]
        return sum(lead / spread for lead, spread in leads if spread) / max(1, len(leads))

    as_given = page.writing()
    if not (as_given.marks and _knows_characters(hardware) and page.seems_sideways):
        return as_given
    turned = max(page.writing(1), page.writing(3), key=sureness)
    has_fewer_lines = 0 < turned.line_count < as_given.line_count
    return turned if has_fewer_lines or sureness(turned) > SURER * sureness(as_given) else as_given


def _knows_characters(hardware: Mark1) -> bool:
    return all(len(name) == 1 for name in hardware.response.classes)


def _read(hardware: Mark1, camera: CameraSettings, writing: Writing, page: int, enlargement: float) -> Page:
    def in_the_file(box: Box) -> Box:
        left, top, right, bottom = (round(edge * enlargement) for edge in box)
        return left, top, right, bottom

    reads_numbers = all(name.isdecimal() for name in hardware.response.classes)
    between = "" if _knows_characters(hardware) else " "
    marks = []
    unread = list(writing.unread)
    lines: dict[int, str] = {}
    for found in writing.marks:
        text = lines.get(found.line, "") + (" " if found.after_a_gap else between)
        if found.sign and reads_numbers:  # told by its place alone, since the machine knows no such class
            mark = Mark(found.sign, in_the_file(found.box), found.line, 0, True, page)
        elif found.is_tiny:
            unread.append(found.box)
            continue
        else:
            trial = hardware.look(light_of_mark(found, camera))
            lead, spread = lead_of(hardware, trial)
            doubtful = trial.response is None or lead <= SURE * spread
            mark = Mark(trial.response, in_the_file(found.box), found.line, lead, doubtful, page)
        marks.append(mark)
        lines[found.line] = text + (NO_LABEL if mark.label is None else mark.label)
    text = "\n".join(line.removeprefix(between) for line in lines.values())
    return Page(text, marks, [Unread(in_the_file(box), page) for box in unread])


def light_of_mark(mark: FoundMark, camera: CameraSettings) -> np.ndarray:
    """The mark's ink is already found, so only the camera's framing is left to do."""
    return expose(mark.ink[None], camera)[0]


def lead_of(hardware: Mark1, trial: Trial) -> tuple[int, float]:
    """How far the answer is from changing, and how large that would be by chance.

    The lead is a sum of one term for each firing A-unit. If their signs were random, it would be about as large
    as the root of the sum of their squares. That is its spread.
    """
    response = hardware.response
    terms = hardware.memory.positions * response.inputs(trial.a_units) * bank_weights(hardware, trial.a_units)[:, None]
    if not (response.strongest_wins or response.nearest):
        distances = np.abs(trial.sums - response.threshold)
        deciding = terms[distances.argmin()]  # the lamp that is nearest to switching
        lead = distances.min()
    elif len(response.classes) >= 2 and trial.response is not None:
        signs = class_signs(hardware)
        scores = signs @ (terms.sum(axis=1) - response.threshold)
        first = response.classes.index(trial.response)
        second = next(other for other in np.argsort(-scores, kind="stable") if other != first)
        deciding = (signs[first] - signs[second]) @ terms
        lead = max(0, scores[first] - scores[second])
    else:
        return 0, 0.0
    return int(lead), float(np.sqrt(np.square(deciding.astype(np.float64)).sum()))
