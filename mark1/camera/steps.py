"""The camera's slowest steps. A large data set gets their twins from `compiled/` instead."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..speed.budget import Budget
from .ink import find_ink
from .paper.pen import stroke_width
from .paper.specks import without_specks
from .projection import slide_rows, with_a_broad_pen

SECONDS_PER_PICTURE = 2e-4  # on the plain steps


class Steps(NamedTuple):
    find_ink: Callable[[np.ndarray, str, bool], np.ndarray]
    without_specks: Callable[[np.ndarray], np.ndarray]
    stroke_width: Callable[[np.ndarray], np.ndarray]
    slide_rows: Callable[[np.ndarray, np.ndarray, int], np.ndarray]
    with_a_broad_pen: Callable[[np.ndarray, np.ndarray, np.ndarray, np.ndarray, float], np.ndarray]


PLAIN = Steps(find_ink, without_specks, stroke_width, slide_rows, with_a_broad_pen)


def steps_for(pictures: int) -> Steps:
    """The plain steps or their twins, whichever are done sooner. Both give the same light."""
    return compiled_steps() if Budget().worth_it(pictures * SECONDS_PER_PICTURE) else PLAIN


def compiled_steps() -> Steps:
    from .compiled import twins

    return Steps(*(getattr(twins, name) for name in Steps._fields))
