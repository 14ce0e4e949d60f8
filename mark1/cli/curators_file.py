"""The option --exhibit, which `mark1 panel` and `mark1 site` share."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..config.yamlfile import Document
from ..console.exhibit import NO_EXHIBIT, Exhibit
from ..data.collection import PARTS
from ..data.slides import Slides
from ..lessons.exhibit_file import blaming, read_exhibit
from ..training.trainer import Trainer

KEPT_SIDE = 128  # pixels, of a training picture that is kept in memory. The retina has only 20


class CuratorsFile(NamedTuple):
    exhibit: Exhibit = NO_EXHIBIT
    document: Document | None = None

    def opening_its_machine(self) -> AbstractContextManager[None]:
        """A mistake that is found meanwhile is put down to the line that names the machine."""
        return blaming(self.document, "machine") if self.document and self.exhibit.machine else nullcontext()


def read(path: Path | None) -> CuratorsFile:
    return CuratorsFile(*read_exhibit(path)) if path else CuratorsFile()


def keep_pictures_in_memory(trainer: Trainer) -> None:
    """They would otherwise be read from their files in front of visitors, when those may have been moved."""
    if trainer.settings.data.path:
        parts = {name: _in_memory(getattr(trainer.data, name)) for name in PARTS}
        trainer.loaded = replace(trainer.data, **parts)  # type: ignore[arg-type]


def _in_memory(slides: Slides) -> Slides:
    from PIL import Image

    pictures = []
    for number in range(len(slides)):
        image = Image.fromarray(slides.picture(number))
        image.thumbnail((KEPT_SIDE, KEPT_SIDE))
        pictures.append(np.asarray(image))
    return replace(slides, picture=pictures.__getitem__)
