"""Classifies many pictures at once, each as it would be alone."""

import math
from collections.abc import Iterable

import numpy as np

from ..config.settings import CameraSettings
from ..data.images.pictures import Picture
from ..data.readers.in_memory import unlabelled
from ..data.slides import light_of
from ..errors import Mark1Error
from ..hardware.mark1 import Mark1
from ..hardware.response import NO_CLASS
from ..speed.budget import Budget
from . import inference

MOST_CHANNELS = 4  # red, green, blue and alpha


def answers_to(
    pictures: Iterable[Picture], hardware: Mark1, camera: CameraSettings, budget: Budget | None = None
) -> list[str | None]:
    listed = _listed(pictures)
    if not listed:
        return []
    sums = inference.sums(hardware, light_of(unlabelled(listed), camera), budget=budget)
    return [
        None if number == NO_CLASS else hardware.response.classes[number] for number in hardware.response.decide(sums)
    ]


def _listed(pictures: Iterable[Picture]) -> list[Picture]:
    """One picture must not be taken for many, row by row."""
    one = Mark1Error("Give a list or a stack of pictures. For one picture use classify; for a folder, list its files.")
    if isinstance(pictures, str) or not isinstance(pictures, Iterable):
        raise one
    if hasattr(pictures, "columns"):  # a pandas frame, with one column of pictures or a column for each pixel
        cells = np.asarray(pictures)
        pictures = cells[:, 0] if cells.shape[1] == 1 else cells
    if not isinstance(pictures, np.ndarray) or not len(pictures):
        return list(pictures)
    if isinstance(pictures, np.matrix):
        pictures = np.asarray(pictures)
    if pictures.ndim == 2:
        side = math.isqrt(pictures.shape[1])
        if side**2 != pictures.shape[1]:
            raise one
        if len(pictures) == side**2:
            raise Mark1Error(
                f"This array could be one picture or {len(pictures)} rows of pixels. "
                f"Use classify, or reshape it to (-1, {side}, {side})."
            )
        return list(pictures.reshape(-1, side, side))
    if pictures.ndim == 3 and pictures.shape[2] <= MOST_CHANNELS < pictures.shape[1]:  # one picture in colour
        raise one
    return list(pictures)
