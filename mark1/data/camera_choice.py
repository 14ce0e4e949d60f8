"""Settles `camera.background: auto` by looking at some of the training pictures.

One photograph of a thing can pass for writing: a shirt with a print looks like a page on a desk. A whole data set
cannot. So the choice is made once, and all the pictures go through the same camera.
"""

import contextlib
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..camera.paper.cleaning import Subject, subject_of
from ..camera.paper.desk import rough_desk
from ..camera.paper.lighting import writing_is_light
from ..config.experiment import changed
from ..config.settings import CameraSettings, Settings
from ..errors import Mark1Error
from .collection import Collection

SAMPLE = 32
MOST = 0.75  # the share of the sample that makes the rule
NEARLY_ALL = 0.9  # and the share that fixes the polarity


@dataclass(frozen=True)
class CameraChoice:
    """What `camera.choose` came to. The trials that decide it are in training/search/suiting.py."""

    changes: dict[str, Any] = field(default_factory=dict)  # dotted keys
    reason: str = ""  # a line for the user
    is_usual: bool = True  # whether no other camera did better

    def applied_to(self, settings: Settings) -> Settings:
        """Settings with nothing left to choose stay as they are."""
        return changed(settings, self.changes) if settings.camera.choose else settings


def suited_camera(camera: CameraSettings, collection: Collection, training: np.ndarray) -> CameraSettings:
    """For writing or drawing, `auto` stays, and works as `paper`. Nothing is left in `camera.choose`."""
    camera = camera.model_copy(update={"choose": []})
    if camera.background != "auto" or collection.generated:
        return camera
    pictures = []
    for number in np.unique(np.linspace(0, len(training) - 1, min(SAMPLE, len(training))).astype(np.intp)):
        with contextlib.suppress(Mark1Error):  # it is reported when the slides are made
            pictures.append(collection.fetch(training[number]))
    subjects = [subject_of(picture, camera.polarity) for picture in pictures]

    def mostly(*kinds: Subject) -> bool:
        return sum(subject in kinds for subject in subjects) >= MOST * len(subjects)

    if mostly(Subject.STROKES):
        return camera
    if mostly(Subject.STROKES, Subject.CUT_OUT) and Subject.CUT_OUT in subjects:
        return camera.model_copy(update={"background": "keep", "pen": 0.0})
    background = "backdrop" if mostly(Subject.STROKES, Subject.THING) else "keep"
    return camera.model_copy(update={"background": background, "pen": 0.0, "polarity": _polarity(camera, pictures)})


def _polarity(camera: CameraSettings, pictures: list[np.ndarray]) -> str:
    """One polarity for all, unless some things are clearly light and others clearly dark."""
    if camera.polarity != "auto":
        return camera.polarity
    light = np.mean([writing_is_light(picture, rough_desk(picture)) for picture in pictures if min(picture.shape) > 1])
    return "light" if light >= NEARLY_ALL else "dark" if 1 - light >= NEARLY_ALL else "auto"
