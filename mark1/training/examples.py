"""Pictures taught by hand, one at a time. They join the training slides and are saved with the machine."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..camera.colour import shrunk
from ..camera.framing import photograph
from ..config.settings import CameraSettings
from ..data.slides import Slides

KEPT_SIDE = 1000  # a larger picture is kept at this size


@dataclass(frozen=True, eq=False)
class Example:
    picture: np.ndarray
    label: str
    light: np.ndarray


def make_example(picture: np.ndarray, label: str, camera: CameraSettings) -> Example:
    return Example(shrunk(picture, KEPT_SIDE).copy(), label, photograph(picture[None], camera)[0])


def with_examples(slides: Slides, examples: Sequence[Example], classes: list[str]) -> Slides:
    if not examples:
        return slides
    names = [f"taught {number}" for number in range(len(examples))]
    return Slides(
        np.vstack([slides.light, *(example.light for example in examples)]),
        np.append(slides.targets, [classes.index(example.label) for example in examples]),
        [*slides.names, *names],
        lambda i: slides.picture(i) if i < len(slides) else examples[i - len(slides)].picture,
        groups=None if slides.groups is None else np.append(slides.groups, names),
    )
