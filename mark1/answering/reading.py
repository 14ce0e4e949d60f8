"""Reads a page: finds its marks, and asks the machine about each."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..camera.framing import expose
from ..camera.paper.marks import FoundMark, find_marks
from ..config.settings import CameraSettings
from ..data.images.pictures import Picture, grey
from ..errors import Mark1Error
from ..hardware.mark1 import Mark1
from ..hardware.trial import Trial
from .inference import bank_weights, class_signs

SURE = 0.6  # a lead under this many times its own spread is doubtful; that flags four in five wrong MNIST answers
NO_LABEL = "?"  # stands in the text where the lamps spell no class


@dataclass(frozen=True)
class Mark:
    label: str | None  #: None if the lamps spell no class
    box: tuple[int, int, int, int]  #: left, top, right and bottom, in pixels of the upright picture
    line: int  #: counted from 0
    lead: int  #: how far the answer is ahead of the next, in steps
    doubtful: bool
    page: int = 0  #: of a TIFF or a PDF, counted from 0


@dataclass(frozen=True)
class Page:
    text: str  #: a line of labels for each line of marks
    marks: list[Mark]  #: in reading order

    def to_dict(self) -> dict[str, Any]:
        marks = [vars(mark) | {"box": list(mark.box)} for mark in self.marks]
        return {"text": self.text, "marks": marks}


def read_pages(hardware: Mark1, camera: CameraSettings, picture: Picture, name: str) -> Page:
    """All the pages of a picture, with an empty line between them. Messages call it `name`."""
    texts = []
    marks: list[Mark] = []
    for number, (tones, enlargement) in enumerate(_pages_of(picture)):
        try:
            page = read_marks(hardware, camera, tones, enlargement)
        except Mark1Error as error:
            raise Mark1Error(f"{name}: {error}") from None
        texts.append(page.text)
        marks += [replace(mark, page=number) for mark in page.marks]
    return Page("\n\n".join(filter(None, texts)), marks)


def _pages_of(picture: Picture) -> Iterator[tuple[np.ndarray, float]]:
    if isinstance(picture, str | os.PathLike):
        from ..data.images.decoding import decode_pages, flatten  # only a file needs Pillow

        yield from ((flatten(page), enlargement) for page, enlargement in decode_pages(picture))
    else:
        yield grey(picture), 1


def read_marks(hardware: Mark1, camera: CameraSettings, picture: np.ndarray, enlargement: float = 1) -> Page:
    """`enlargement` is how many times larger the picture's file is, if it was decoded at a smaller size."""
    marks = []
    for found in find_marks(picture):
        trial = hardware.look(light_of_mark(found, camera))
        left, top, right, bottom = (round(edge * enlargement) for edge in found.box)
        lead, spread = lead_of(hardware, trial)
        doubtful = trial.response is None or lead <= SURE * spread
        marks.append(Mark(trial.response, (left, top, right, bottom), found.line, lead, doubtful))
    between = "" if all(len(name) == 1 for name in hardware.response.classes) else " "
    lines: dict[int, list[str]] = {}
    for mark in marks:
        lines.setdefault(mark.line, []).append(NO_LABEL if mark.label is None else mark.label)
    return Page("\n".join(between.join(labels) for labels in lines.values()), marks)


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
