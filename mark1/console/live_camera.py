"""Shows the machine the frames of a webcam.

A frame has shadows, and a room around the sheet. So it goes through the camera for paper, even if the machine
learned from clean pictures with a plainer camera. Only a machine that learned from photographs of things keeps its own.
"""

import contextlib

import numpy as np

from ..camera.colour import in_grey, shrunk
from ..camera.framing import photograph
from ..camera.paper.cleaning import Subject, subject_of
from ..config.settings import CameraSettings
from ..errors import Mark1Error
from ..training.trainer import Trainer
from .console import Console

FRAME_SIDE = 240  # a larger frame is averaged down, to keep up with the video
PICTURES_LOOKED_AT = 8


class LiveCamera:
    def __init__(self) -> None:
        self._trainer: Trainer | None = None
        self._knows_things = False

    def show(self, console: Console, frame: np.ndarray) -> None:
        """Takes a grey picture, or one in colour."""
        if console.trainer is not self._trainer:
            self._trainer = console.trainer
            self._knows_things = learned_from_things(console.trainer)
        camera = console.trainer.camera
        if not self._knows_things:
            camera = _for_paper(camera)
        small = shrunk(frame, FRAME_SIDE)
        console.show(photograph(small[None], camera)[0], frame)


def learned_from_things(trainer: Trainer) -> bool:
    """`camera.background` tells, unless it is `keep`. Then some of the training pictures are looked at."""
    camera = trainer.settings.camera
    if camera.background != "keep" or camera.for_things:
        return camera.for_things
    slides = trainer.routine.slides
    subjects = []
    for number in range(0, len(slides), max(1, len(slides) // PICTURES_LOOKED_AT)):
        with contextlib.suppress(Mark1Error):  # its file may have gone
            subjects.append(subject_of(in_grey(slides.picture(number)), camera.polarity))
    things = sum(subject in (Subject.THING, Subject.SCENE) for subject in subjects)
    return 2 * things > len(subjects)


def _for_paper(camera: CameraSettings) -> CameraSettings:
    """The machine's own polarity is that of its training pictures, and says nothing of the sheet held up."""
    return camera.model_copy(update={"background": "paper", "polarity": "auto"})
