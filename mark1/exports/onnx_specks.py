"""`camera/paper/specks.py` as ONNX nodes. Blobs are found on a mask of 64×64 points, which is laid over the ink."""

from typing import NamedTuple

import numpy as np

from ..camera.paper.specks import ACCENT, ACCENT_GAP, DOT_GAP, DOT_SLIP, EYE, FRAGMENT_GAP, SLIM, SMALL
from .blueprint import MASK_SIDE
from .onnx_graph import Tensor, whole


class Box(NamedTuple):
    top: Tensor
    left: Tensor
    bottom: Tensor
    right: Tensor

    @classmethod
    def reaching(cls, reaches: Tensor) -> "Box":
        """From how far it reaches up, left, down and right, each measured from the mask's opposite edge."""
        up, left, down, right = (reaches.take(way) for way in range(4))
        return cls(MASK_SIDE - up, MASK_SIDE - left, down, right)

    @property
    def size(self) -> Tensor:
        return (self.bottom - self.top).at_least(self.right - self.left)


def specks_on(inked: Tensor) -> Tensor:
    """Takes a mask of 0 and 1, and gives 1 on its specks. Each point is judged by the box around its own blob."""
    y, x = np.indices((MASK_SIDE, MASK_SIDE), np.int8)
    own_reaches = inked.graph.constant([MASK_SIDE - y, MASK_SIDE - x, y + 1, x + 1]).to(np.float32) * inked
    # Each point takes the furthest reach of its neighbours, until all the points of a blob agree.
    reaches = own_reaches.with_axis(0).settled(lambda known: known.grown(1, 1) * inked).take(0)
    blob = Box.reaching(reaches)
    large = inked.unless(blob.size < blob.size.max() * SMALL, 0)
    figure = Box.reaching((reaches * large).max(1, 2))

    size = figure.size
    gap_above = figure.top - blob.bottom
    gap_beside = (figure.left - blob.right).at_least(blob.left - figure.right)
    gap = gap_above.at_least(blob.top - figure.bottom).at_least(gap_beside)
    fragment = _comes_near(large, blob, (size * FRAGMENT_GAP).op("Ceil"))
    eye = (blob.size >= size * EYE) & (gap <= 0 - blob.size)
    accent = (blob.size >= size * ACCENT) & (gap <= size * ACCENT_GAP)
    just_above = (gap_above >= 0) & (gap_above <= size * DOT_GAP) & (gap_beside <= size * DOT_SLIP)
    dot = just_above & (figure.right - figure.left <= size * SLIM)
    return inked.unless(fragment | eye | accent | dot, 0)


def _comes_near(mask: Tensor, box: Box, reach: Tensor) -> Tensor:
    """With running totals, the points in any box follow from its four corners."""
    totals = mask.op("CumSum", whole(0)).op("CumSum", whole(1)).op("Pad", whole([1, 1, 0, 0])).reshape(-1)

    def up_to(y: Tensor, x: Tensor) -> Tensor:
        return totals.take(y.clip(0, MASK_SIDE) * (MASK_SIDE + 1) + x.clip(0, MASK_SIDE))

    top, left, bottom, right = box.top - reach, box.left - reach, box.bottom + reach, box.right + reach
    return up_to(bottom, right) - up_to(top, right) > up_to(bottom, left) - up_to(top, left)
