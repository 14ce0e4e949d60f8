"""Takes away a tint that lies under writing: a highlighter's band, a form's grey field, or the shadow of a finger.

A tint is too narrow to pass for dim light, and broader than a stroke. One with no writing on it may be a solid figure.
"""

import numpy as np

from .blobs import find_blobs
from .filters import closing
from .pen import sizes_of_characters

NARROWEST = 1 / 60  # as a share of the picture's longer side
FEWEST_PIXELS = 12  # and however small the picture is
# As shares of the light that is absorbed.
PALEST = 0.06
DARKEST = 0.7
WRITTEN = 0.35  # of the light that the tint lets through
FEWEST_CHARACTERS = 2
MOST_TINTS = 50


def without_tints(ink: np.ndarray) -> np.ndarray:
    narrowest = max(FEWEST_PIXELS, round(NARROWEST * max(ink.shape)))
    if min(ink.shape) < narrowest:
        return ink
    tones = (255 * (1 - ink.clip(0, 1))).astype(np.uint8)
    lets_through = closing(tones, narrowest, 0)
    patches = find_blobs(lets_through < 255 * (1 - PALEST))
    cleaned = ink.copy()
    for patch in np.argsort(-patches.area)[:MOST_TINTS]:
        window = np.s_[patches.top[patch] : patches.bottom[patch], patches.left[patch] : patches.right[patch]]
        light = lets_through[window] / np.float32(255)
        is_tinted = (light < 1 - PALEST) & (light > 1 - DARKEST)
        on_it = np.where(is_tinted, 1 - (1 - ink[window]) / np.maximum(light, 1 - DARKEST), 0)
        sizes = sizes_of_characters(on_it * (on_it > WRITTEN), smallest=narrowest)
        if len(sizes) >= FEWEST_CHARACTERS:
            cleaned[window][is_tinted] = (on_it * (on_it > 2 * PALEST))[is_tinted]
    return cleaned
