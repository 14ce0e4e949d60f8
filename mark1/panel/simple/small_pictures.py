"""The small pictures of the simple view: ink on a slide, and weights."""

import numpy as np

from ...answering.weight_images import heat_map
from ...console.simple.icons import colour_of_slide, ink_of_slide
from ...hardware.retina import SIDE
from ...training.trainer import Trainer
from ..kit.canvas import Colour, Sprite
from ..kit.colours import BLACK, ENGRAVED
from ..kit.geometry import Rect
from ..kit.painter import Painter


def ink_sprite(ink: np.ndarray, pixels: int, colour: Colour) -> Sprite:
    """A square of ink, from 0 to 1, at another size. A coarse figure gets smooth edges, and not blurred ones."""
    side = len(ink)
    places = (np.arange(pixels) + 0.5) * side / pixels - 0.5
    distances = (places[:, None] - np.arange(side)) / max(0.62, 0.45 * side / pixels)
    weights = np.exp(-0.5 * distances**2).astype(np.float32)
    weights /= weights.sum(axis=1, keepdims=True)
    # A matrix product would wake the linear algebra library's threads in the middle of a frame.
    resized = np.einsum("ac,bc->ab", np.einsum("ar,rc->ac", weights, ink.astype(np.float32)), weights)
    sharpness = max(1.6, 1.2 * pixels / side)
    cover = np.clip(0.5 + (resized / max(1e-6, resized.max()) - 0.48) * sharpness, 0, 1)
    rgba = np.empty((pixels, pixels, 4), np.uint8)
    rgba[:, :, :3] = colour
    rgba[:, :, 3] = cover * 255
    return Sprite(rgba)


def slide_sprite(trainer: Trainer, slide: int, pixels: int) -> Sprite:
    """A training slide, as if drawn on paper."""
    return ink_sprite(ink_of_slide(trainer, slide), pixels, colour_of_slide(trainer, slide) or ENGRAVED)


def blended(values: np.ndarray) -> np.ndarray:
    """Mixes each of the 400 cells with its neighbours, since the chance of the wiring would hide the figure."""
    padded = np.pad(values.reshape(SIDE, SIDE), 1)
    rows = padded[:-2] + 2 * padded[1:-1] + padded[2:]
    return (rows[:, :-2] + 2 * rows[:, 1:-1] + rows[:, 2:]).ravel() / 16


def draw_weights(painter: Painter, rect: Rect, values: np.ndarray) -> None:
    painter.fill(rect.inflate(2, 2), BLACK, 2)
    painter.picture(heat_map(blended(values)), rect, smooth=True)
