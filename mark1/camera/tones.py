"""The camera's steps for photographs, in which the shades inside a thing tell as much as its outline.

They work in whole numbers, so they give the same slides on every computer.
"""

import numpy as np

from ..config.settings import CameraSettings
from ..hardware.retina import CELLS, SIDE
from .ink import border
from .resampling import shrink

LONGEST_SIDE = 400  # a larger picture is averaged down first
SHADES = 256  # a power of two, so that a shade is an exact fraction
REACH = 2  # a cell's neighbourhood is the cells within this many rows and columns of it
NEIGHBOURS = (2 * REACH + 1) ** 2
MIDDLE_GREY = 128
USUAL_CONTRAST = 40  # under `contrast`, the light levels by which the average cell differs from middle grey
GAIN_STEPS = 100  # camera.sharpen counts in hundredths


def all_shades(pictures: np.ndarray, polarity: str, stretched: bool = True) -> np.ndarray:
    """A stack of pictures from 0 to 1, each stretched from its darkest to its lightest. A dark figure is inverted."""
    tones = shrink(pictures, LONGEST_SIDE)[0].astype(np.int32)
    inverted = _figure_is_dark(tones, polarity)
    tones[inverted] = 255 - tones[inverted]
    if not stretched:
        return tones / SHADES
    tones -= tones.min(axis=(1, 2), keepdims=True)
    lightest = np.maximum(tones.max(axis=(1, 2), keepdims=True), 1)
    return (SHADES * tones // lightest) / SHADES


def _figure_is_dark(tones: np.ndarray, polarity: str) -> np.ndarray:
    """Under `auto`, whether each picture is darker on the whole than its border."""
    if polarity != "auto":
        return np.full(len(tones), polarity == "dark")
    return tones.mean(axis=(1, 2)) < border(tones).mean(axis=1)


def with_local_contrast(light: np.ndarray, camera: CameraSettings) -> np.ndarray:
    """Applies `camera.sharpen`, and then `camera.tones: contrast`, to rows of 400 light levels."""
    if camera.sharpen:
        gain = round(camera.sharpen * GAIN_STEPS)
        light = _as_light(light + gain * _above_neighbours(light) // (GAIN_STEPS * NEIGHBOURS))
    if camera.tones == "contrast":
        above = _above_neighbours(light)
        total = np.abs(above).sum(axis=1, keepdims=True)
        levels = MIDDLE_GREY + above * USUAL_CONTRAST * CELLS // np.maximum(total, 1)
        light = _as_light(levels * (total > 0))  # a blank picture leaves the retina dark
    return light


def _above_neighbours(light: np.ndarray) -> np.ndarray:
    """How much lighter each cell is than the mean of its neighbourhood, times NEIGHBOURS."""
    cells = light.reshape(-1, SIDE, SIDE).astype(np.int64)
    padded = np.pad(cells, ((0, 0), (REACH, REACH), (REACH, REACH)), "edge")
    shifts = range(2 * REACH + 1)
    down = np.sum([padded[:, shift : shift + SIDE] for shift in shifts], axis=0)
    around = np.sum([down[:, :, shift : shift + SIDE] for shift in shifts], axis=0)
    return (NEIGHBOURS * cells - around).reshape(-1, CELLS)


def _as_light(levels: np.ndarray) -> np.ndarray:
    return levels.clip(0, 255).astype(np.uint8)
