"""The pictures for 1969 and for today."""

from itertools import pairwise, product

import numpy as np

from ...i18n.language import _
from ..kit.colours import DIM, ENGRAVED, IVORY, NEON, RED, mix, sign_colour
from ..kit.easel import Easel
from ..kit.geometry import Point, Rect
from .props import FAINT, GROUND, PAPER, caption, ring, scattered

TURNS = 2.25
ARM_WIDTH = 0.085  # as a share of the figure's radius


def draw_spirals(easel: Easel) -> None:
    """Two figures that differ only in the middle: the left is one closed line, and the right is two."""
    for centre, is_cut in (((152, 176), False), ((448, 176), True)):
        easel.fill(Rect.at(centre, 280, 300), PAPER, 6)
        for loop in spiral_loops(is_cut):
            easel.line(loop * 130 + centre, ENGRAVED, 3.4)
        patch = centre[0] + 62, centre[1] + 74
        easel.line(ring(patch, 30), RED, 4)
        easel.line([(patch[0], patch[1] + 30), (patch[0], 344), (300, 344), (300, 354)], RED, 2.5)
    caption(easel, _("Each unit sees only a small patch"), (300, 360), 570)


def spiral_loops(is_cut: bool) -> list[np.ndarray]:
    """The outline of two arms that wind about each other. They are joined in the middle, unless it is cut."""
    angles = np.linspace(0, 2 * np.pi * TURNS, 240)
    radii = np.linspace(0.17, 0.93, len(angles))
    directions = np.column_stack([np.cos(angles), np.sin(angles)])
    outer, inner = (directions * (radii + side * ARM_WIDTH / 2)[:, None] for side in (1, -1))
    arm = np.vstack([outer, inner[::-1]])
    if is_cut:
        closed = np.vstack([arm, arm[:1]])
        return [closed, -closed]
    # An S of two half circles leads from this arm's inner edge to the other arm's outer edge.
    hub = radii[0] / 2
    bridge = [ring((hub, 0), inner[0, 0] - hub, 90, -90), ring((-hub, 0), outer[0, 0] - hub, 90, 270)]
    half = np.vstack([arm, *bridge])
    return [np.vstack([half, -half])]


def draw_layers(easel: Easel) -> None:
    """Connections that learn are blue or orange. Fixed ones are grey."""
    _draw_network(easel, Rect(30, 70, 150, 220), [6, 4, 1], fixed_layers=1)
    easel.line([(216, 30), (216, 400)], FAINT, 1.5)
    _draw_network(easel, Rect(252, 30, 322, 300), [7, 9, 9, 9, 6, 3], fixed_layers=0)
    caption(easel, _("1960: one layer learns"), (108, 354), 200)
    caption(easel, _("Today: every layer learns"), (412, 354), 250)


def _draw_network(easel: Easel, rect: Rect, sizes: list[int], fixed_layers: int) -> None:
    pitch = rect.height / (max(sizes) - 1)
    layers: list[list[Point]] = [
        [(x, rect.center_y + pitch * (unit - (size - 1) / 2)) for unit in range(size)]
        for x, size in zip(np.linspace(rect.left, rect.right, len(sizes)).tolist(), sizes)
    ]
    for depth, (before, after) in enumerate(pairwise(layers)):
        pairs = list(product(before, after))
        weights = 2 * scattered("weights", len(layers), len(pairs))[depth] - 1
        for number in np.argsort(np.abs(weights)):  # the strongest lie on top
            strength = weights[number] ** 4 if len(after) > 1 else abs(weights[number])
            if depth >= fixed_layers:
                colour = mix(GROUND, sign_colour(weights[number]), 0.25 + 0.75 * strength)
                easel.line(pairs[number], colour, 1 + 2.2 * strength)
            elif sum(divmod(number, len(after))) % 2:  # every other one
                easel.line(pairs[number], mix(GROUND, DIM, 0.6), 1.4)
    for layer, draws in zip(layers, scattered("activity", len(layers), max(sizes))):
        for unit, draw in zip(layer, draws):
            easel.circle(unit, 10, IVORY)
            easel.circle(unit, 7.5, NEON if draw < 0.5 or len(layer) == 1 else GROUND)
