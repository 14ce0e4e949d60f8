"""A page that was dropped on the panel: its marks, and which of them the operator has come to."""

import numpy as np

from ..answering.reading import light_of_mark
from ..camera.paper.marks import FoundMark
from ..camera.resampling import shrink
from ..training.trainer import Trainer

SHOWN_SIDE = 1200  # pixels


class OpenPage:
    def __init__(self, picture: np.ndarray, marks: list[FoundMark], trainer: Trainer) -> None:
        self.marks = marks
        self.lights = [light_of_mark(mark, trainer.camera) for mark in marks]
        self.number = 0

        # Only the written part is kept, with a margin of one mark, so that it can be shown larger.
        boxes = np.array([mark.box for mark in marks])
        margin = int(np.median((boxes[:, 2:] - boxes[:, :2]).max(axis=1)))
        left, top = np.maximum(boxes[:, :2].min(axis=0) - margin, 0)
        right, bottom = boxes[:, 2:].max(axis=0) + margin
        written = picture[top:bottom, left:right]
        self.picture, _ = shrink(written, SHOWN_SIDE)
        height, width = written.shape
        self.boxes = (boxes - (left, top, left, top)) / (width, height, width, height)  # as shares of that picture

    @property
    def mark(self) -> FoundMark:
        return self.marks[self.number]

    @property
    def light(self) -> np.ndarray:
        return self.lights[self.number]

    def turn_to(self, number: int) -> None:
        """After the last mark comes the first."""
        self.number = number % len(self.marks)
