"""The camera's steps that touch every pixel. A large data set gets their twins from `compiled/` instead."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .ink import find_ink
from .paper.pen import stroke_width
from .paper.specks import without_specks
from .projection import light_levels, profiles, row_moments, slide_rows, with_a_broad_pen


class Steps(NamedTuple):
    find_ink: Callable[[np.ndarray, str, bool], np.ndarray]
    without_specks: Callable[[np.ndarray], np.ndarray]
    stroke_width: Callable[[np.ndarray], np.ndarray]
    profiles: Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]
    row_moments: Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]
    slide_rows: Callable[[np.ndarray, np.ndarray, int], np.ndarray]
    with_a_broad_pen: Callable[[np.ndarray, np.ndarray, np.ndarray, np.ndarray, float], np.ndarray]
    light_levels: Callable[[np.ndarray, np.ndarray], np.ndarray]


PLAIN = Steps(find_ink, without_specks, stroke_width, profiles, row_moments, slide_rows, with_a_broad_pen, light_levels)
