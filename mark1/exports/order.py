"""What every writer is given, and what it gives back."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..data.slides import Slides
from ..training.trainer import Trainer


class Order(NamedTuple):
    trainer: Trainer
    folder: Path  # it may not exist yet
    slides: Slides | None = None  # from --data
    light: np.ndarray | None = None  # the 400 light levels of --picture


class Written(NamedTuple):
    files: Sequence[str]
    notes: Sequence[str] = ()  # for the user: what was left out, or what to do next
