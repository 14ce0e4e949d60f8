"""Reads a page: finds its marks, and asks the machine about each."""

import os
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from ..camera.colour import in_grey
from ..camera.filters import FILTERED, through_filters
from ..camera.framing import expose
from ..camera.paper.marks import Box, FoundMark, Writing, WrittenPage
from ..config.settings import CameraSettings
from ..data.images.pictures import Picture, as_array
from ..errors import Mark1Error
from ..hardware.mark1 import Mark1
from ..hardware.response import other_half
from ..hardware.trial import Trial
from ..i18n.formatting import counted
from .explanation import class_scores, vote_scale
from .inference import bank_weights, class_signs, worth

SURE = 0.6  # a lead under this many times its own spread is doubtful; that flags four in five wrong MNIST answers
NO_LABEL = "?"  # stands in the text where the lamps spell no class
FLATTEST = 2.5  # a mark that is so many times as wide as it is high is no digit

# Finding which side of a page is up.
MOST_TRIED = 20  # marks
SURER = 1.25  # a quarter turn must make the machine so many times as sure, unless it makes the lines longer
CLEAR_GAIN = 3.5  # in spreads, for a half turn. About one upright page in 300, at worst, gains so much


class _Answer(NamedTuple):
    label: str | None
    sureness: float  # its lead, in spreads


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
    """Ink that is in no mark: it is too faint, small or large, runs off the edge, or is a form's printed word."""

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
    for number, (pixels, enlargement) in enumerate(_pages_of(picture, camera.colour)):
        tones = in_grey(pixels)
        try:
            writing = writing_on(tones, hardware, camera)
        except Mark1Error as error:
            raise Mark1Error(f"{name}: {error}") from None
        pages.append(_read(hardware, camera, pixels, writing, number, enlargement))
    unread = [ink for page in pages for ink in page.unread]
    if unread:
        pieces = counted(len(unread), "piece")
        warnings.warn(f"{name}: {pieces} of ink left unread. `mark1 read --out` shows where.", stacklevel=3)
    text = "\n\n".join(page.text for page in pages if page.text)
    return Page(text, [mark for page in pages for mark in page.marks], unread)


def _pages_of(picture: Picture, colour: bool) -> Iterator[tuple[np.ndarray, float]]:
    if isinstance(picture, str | os.PathLike):
        from ..data.images.decoding import decode_pages, flatten  # only a file needs Pillow

        yield from ((flatten(page, colour), enlargement) for page, enlargement in decode_pages(picture))
    else:
        yield as_array(picture, colour=colour), 1


def writing_on(picture: np.ndarray, hardware: Mark1, camera: CameraSettings) -> Writing:
    """The marks of a grey picture. The machine helps to find which side is up, and where digits touch."""

    def answer_to(ink: np.ndarray) -> _Answer:
        trial = hardware.look(expose(ink[None], camera)[0])
        lead, spread = lead_of(hardware, trial)
        return _Answer(trial.response, lead / spread if spread else 0)

    page = WrittenPage(picture)
    # Letters and digits have a right way up. Other figures may have none.
    turns = _turns_to_upright(page, answer_to) if _knows_characters(hardware) else 0
    return page.writing(turns, (lambda ink: answer_to(ink).sureness) if _knows_digits(hardware) else None)


def _turns_to_upright(page: WrittenPage, answer_to: Callable[[np.ndarray], _Answer]) -> int:
    """The quarter turns after which the machine is surest of the marks. If in doubt, there are none."""

    def both_ways_up(writing: Writing) -> tuple[list[_Answer], list[_Answer]]:
        upright, inverted = [], []
        for mark in writing.figures[:: max(1, len(writing.figures) // MOST_TRIED)][:MOST_TRIED]:
            upright.append(answer_to(mark.ink))
            inverted.append(answer_to(np.rot90(mark.ink, 2)))
            if abs(_gain(upright, inverted)) > 2 * CLEAR_GAIN:  # the rest would hardly change that
                break
        return upright, inverted

    as_given = page.writing()
    answers = both_ways_up(as_given)
    if page.seems_sideways:
        turned = page.writing(1)
        turned_answers = both_ways_up(turned)
        has_fewer_lines = turned.line_count < as_given.line_count
        needed = 1 / SURER if has_fewer_lines else SURER
        if _sureness(turned_answers) > needed * _sureness(answers):
            return 3 if _gain(*turned_answers) > 0 else 1
    return 2 if _gain(*answers) > CLEAR_GAIN else 0


def _sureness(both_ways_up: tuple[list[_Answer], list[_Answer]]) -> float:
    """The mean, with the better side up."""
    return max(sum(answer.sureness for answer in answers) / max(1, len(answers)) for answers in both_ways_up)


def _gain(before: list[_Answer], after: list[_Answer]) -> float:
    """How much surer the machine has become, in all.

    Marks whose answers change alike count once, as one witness: a row of 9s may all make better 6s.
    """
    witnesses = defaultdict(list)
    for old, new in zip(before, after):
        witnesses[old.label, new.label].append(new.sureness - old.sureness)
    return float(sum(map(np.mean, witnesses.values())))


def _knows_characters(hardware: Mark1) -> bool:
    return all(len(name) == 1 for name in hardware.response.classes)


def _knows_digits(hardware: Mark1) -> bool:
    return _knows_characters(hardware) and "".join(hardware.response.classes).isdecimal()


def _read(
    hardware: Mark1, camera: CameraSettings, pixels: np.ndarray, writing: Writing, page: int, enlargement: float
) -> Page:
    def in_the_file(box: Box) -> Box:
        left, top, right, bottom = (round(edge * enlargement) for edge in box)
        return left, top, right, bottom

    reads_numbers = all(name.isdecimal() for name in hardware.response.classes)
    between = "" if _knows_characters(hardware) else " "
    marks = []
    unread = list(writing.unread)
    lines: dict[int, str] = {}
    for found in writing.marks:
        line = len(lines) - (found.line in lines)  # a line that is all unread gets no number
        text = lines.get(found.line, "") + (" " if found.after_a_gap else between)
        if found.sign and reads_numbers:  # told by its place alone, since the machine knows no such class
            mark = Mark(found.sign, in_the_file(found.box), line, 0, True, page)
        elif found.is_tiny or (reads_numbers and _is_flat(found)):
            unread.append(found.box)
            continue
        else:
            light = light_of_mark(found, camera)
            if pixels.ndim == 3:
                light[FILTERED] = _colours_within(found.box, pixels, camera)
            trial = hardware.look(light)
            lead, spread = lead_of(hardware, trial)
            doubtful = trial.response is None or lead <= SURE * spread
            mark = Mark(trial.response, in_the_file(found.box), line, lead, doubtful, page)
        marks.append(mark)
        lines[found.line] = text + (NO_LABEL if mark.label is None else mark.label)
    text = "\n".join(line.removeprefix(between) for line in lines.values())
    return Page(text, marks, [Unread(in_the_file(box), page) for box in unread])


def _is_flat(mark: FoundMark) -> bool:
    return bool(mark.ink.any(axis=0).sum() > FLATTEST * mark.ink.any(axis=1).sum())


def _colours_within(box: Box, pixels: np.ndarray, camera: CameraSettings) -> np.ndarray:
    """What the colour filters pass of one mark, and of none of its neighbours."""
    left, top, right, bottom = box
    size = np.array([[bottom - top], [right - left]])
    return through_filters(pixels[None, top:bottom, left:right], size / 2, size / camera.fill)[0]


def light_of_mark(mark: FoundMark, camera: CameraSettings) -> np.ndarray:
    """The mark's ink is already found, so only the camera's framing is left to do."""
    return expose(mark.ink[None], camera)[0]


def lead_of(hardware: Mark1, trial: Trial) -> tuple[int, float]:
    """How far the answer is from changing, and how large that would be by chance.

    The lead is a sum of one term for each firing A-unit. If their signs were random, it would be about as large
    as the root of the sum of their squares. That is its spread.
    """
    response = hardware.response
    terms = worth(hardware) * response.inputs(trial.a_units) * bank_weights(hardware, trial.a_units)[:, None]
    if response.has_code and not response.nearest:
        distances = np.abs(response.leads(trial.sums)) * vote_scale(hardware, trial)
        if response.halves:
            terms = terms - other_half(terms.T).T
        deciding = terms[distances.argmin()]  # the lamp that is nearest to switching
        lead = distances.min()
    elif len(response.classes) >= 2 and trial.response is not None:
        signs = class_signs(hardware)
        scores = class_scores(hardware, trial)
        first = response.classes.index(trial.response)
        second = next(other for other in np.argsort(-scores, kind="stable") if other != first)
        deciding = (signs[first] - signs[second]) @ terms
        lead = max(0, scores[first] - scores[second])
    else:
        return 0, 0.0
    return int(lead), float(np.sqrt(np.square(deciding.astype(np.float64)).sum()))
