"""The hues of a colour machine's filters, as the panel names and paints them. The pen comes in the same hues."""

from typing import NamedTuple

import numpy as np

from ..camera.filters import COLUMN, FILTERED, HUE_OF, ROW, SQUARES, shape_alone
from ..hardware.retina import SIDE
from ..i18n.language import N_, _


class Paint(NamedTuple):
    name: str
    colour: tuple[int, int, int]


# In the order of the filters' hues.
# Translators: no two of these eight should start with the same letter, which marks a filter.
PAINTS = (
    Paint(N_("red"), (230, 45, 45)),
    Paint(N_("orange"), (250, 140, 20)),
    Paint(N_("yellow"), (240, 220, 30)),
    Paint(N_("green"), (40, 190, 60)),
    Paint(N_("cyan"), (30, 205, 215)),
    Paint(N_("blue"), (60, 105, 250)),
    Paint(N_("violet"), (165, 80, 245)),
    Paint(N_("magenta"), (235, 55, 185)),
)
PLAIN_INK = Paint(N_("no colour"), (0, 0, 0))
INKS = (*PAINTS, PLAIN_INK)
MOST_NAMED = 2  # of the hues that are seen
REACH = 2  # squares. Some filter of each hue within this is not dense, so a pale colour is painted evenly
GROUND = 0.25  # the least brightness of a cell in which colour is seen, so that a plain patch of it shows


def letter_of(paint: Paint) -> str:
    return _(paint.name)[0].upper()


def legend() -> str:
    letters = ", ".join(f"{letter_of(paint)} {_(paint.name)}" for paint in PAINTS)
    return _("Round cells have colour filters, which the real machine lacked: {letters}.").format(letters=letters)


def paints_seen(cells: np.ndarray) -> list[Paint]:
    """From 400 light levels or S-units. The strongest comes first."""
    totals = np.bincount(HUE_OF, cells[FILTERED])
    return [PAINTS[hue] for hue in np.argsort(-totals, kind="stable") if totals[hue]]


def colours_seen(s_units: np.ndarray) -> str:
    names = [_(paint.name) for paint in paints_seen(s_units)[:MOST_NAMED] or [PLAIN_INK]]
    return _("Its added colour filters see: {colours}.").format(colours=", ".join(names))


def in_ink(drawing: np.ndarray, ink: Paint) -> np.ndarray:
    """A black drawing on white paper, as that ink would have made it."""
    return drawing if ink is PLAIN_INK else np.maximum(drawing[:, :, None], np.array(ink.colour, np.uint8))


def painted_slide(light: np.ndarray) -> np.ndarray:
    """A colour machine's slide as 20 × 20 × 3: the shape, in the hues that the filters near each place pass."""
    near = (np.abs(ROW[:, None] - ROW) <= REACH) & (np.abs(COLUMN[:, None] - COLUMN) <= REACH)
    shares = near * (light[FILTERED] / 255)
    passed = shares.sum(axis=1, keepdims=True)
    colours = np.array([paint.colour for paint in PAINTS])[HUE_OF]
    tints = (np.einsum("sf,fc->sc", shares, colours) + 255 * (1 - passed).clip(0)) / passed.clip(1)
    squares = np.hstack([tints, GROUND * passed.clip(0, 1)]).reshape(SQUARES, SQUARES, 4)
    cells = squares.repeat(2, axis=0).repeat(2, axis=1)
    shape = shape_alone(light).reshape(SIDE, SIDE, 1) / 255
    return (cells[:, :, :3] * np.maximum(shape, cells[:, :, 3:])).astype(np.uint8)
