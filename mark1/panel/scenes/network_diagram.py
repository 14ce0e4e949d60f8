"""The plane's network, with the numbers of one point on it: the inputs, the hidden units in a column, the output."""

from typing import NamedTuple

import numpy as np

from ...console.scenes.descent import Followed, FollowStage
from ...console.scenes.plane_words import unit_columns
from ...console.wording import with_sign
from ...i18n.language import _, number
from ...rules.backpropagation import Network
from ..kit.canvas import Colour
from ..kit.colours import DIM, GLASS, NEON, PHOSPHOR, WHITE, lighter, mix, sign_colour
from ..kit.geometry import Point, Rect, equal_rows
from ..kit.painter import Painter
from .scope import draw_arrow, draw_tag, draw_unit_number

BACKWARD = (255, 150, 190)  # the error, and all that is made from it
THICKEST_WIRE = 3.5
NARROW_BELOW = 25  # the picture's width, as a multiple of its letters' size


class Across(NamedTuple):
    """How far across the picture each column stands."""

    inputs: float | None
    fan_in: float
    shares: float
    units: float
    weights: float
    fan_out: float
    output: float


USUAL = Across(0.07, 0.22, 0.3, 0.525, 0.69, 0.77, 0.92)
NARROW = Across(None, 0.0, 0.1, 0.42, 0.66, 0.77, 0.91)  # the plane still shows the point that goes in


class NetworkDiagram:
    def __init__(self, painter: Painter, rect: Rect, followed: Followed) -> None:
        self.painter = painter
        self.rect = rect
        self.followed = followed
        self.columns = unit_columns(followed)
        self.heading, *rows = equal_rows(rect, len(followed.shares) + 1, 0)
        self.levels = [row.center_y for row in rows]
        self.middle = (self.levels[0] + self.levels[-1]) / 2
        self.pitch = self.heading.height
        self.size = painter.legible(min(15, rect.width / 30, 0.6 * self.pitch))
        self.across = NARROW if rect.width < NARROW_BELOW * self.size else USUAL

    def draw(self) -> None:
        if self.across.inputs is not None:
            self._draw_inputs(self.across.inputs)
        self._draw_wires()
        self._draw_units()
        if "change" in self.columns:
            self._draw_column("change", self.across.weights, NEON)
        else:
            self._draw_column("weight", self.across.weights, WHITE)
        if "share" in self.columns:
            self._draw_column("share", self.across.shares, BACKWARD)
        self._draw_output()

    def _at(self, across: float, level: float) -> Point:
        return self.rect.left + across * self.rect.width, level

    @property
    def _network(self) -> Network:
        return self.followed.after if self.followed.stage is FollowStage.CHANGE else self.followed.before

    def _draw_inputs(self, across: float) -> None:
        starts = (self.middle - 1.3 * self.pitch, self.middle + 1.3 * self.pitch)
        for unit, level in enumerate(self.levels):
            for weight, start in zip(self._network.hidden_weights[:-1, unit], starts):
                self._draw_wire([self._at(across + 0.05, start), self._at(self.across.fan_in, level)], weight)
        for name, value, level in zip("xy", self.followed.inputs, starts):
            self._draw_box(self._at(across, level), with_sign(value), PHOSPHOR)
            self._caption(name, across, level - 1.5 * self.size)

    def _draw_wires(self) -> None:
        across = self.across
        for unit, level in enumerate(self.levels):
            self.painter.line([self._at(across.fan_in, level), self._at(across.units, level)], lighter(GLASS, 0.35))
            onward = [
                self._at(across.units, level),
                self._at(across.fan_out, level),
                self._at(across.output - 0.06, self.middle),
            ]
            self._draw_wire(onward, self._network.output_weights[unit, 0])

    def _draw_wire(self, corners: list[Point], weight: float) -> None:
        """Blue is a weight above zero, and orange one below. A larger weight is thicker."""
        self.painter.line(corners, mix(GLASS, sign_colour(weight), 0.75), min(THICKEST_WIRE, 0.7 + abs(weight)))

    def _draw_units(self) -> None:
        self._caption(_("value"), self.across.units, self.heading.center_y)
        for unit, (level, value) in enumerate(zip(self.levels, self.columns["value"])):
            is_chosen = self.followed.stage is FollowStage.SHARES and unit == self.followed.most_to_blame
            box = self._draw_box(self._at(self.across.units, level), with_sign(value), WHITE if is_chosen else PHOSPHOR)
            draw_unit_number(self.painter, (box.left - 0.62 * self.size, level), unit, 0.62 * self.size, is_chosen)

    def _draw_column(self, name: str, across: float, colour: Colour) -> None:
        self._caption(_(name), across, self.heading.center_y, colour)
        for level, value in zip(self.levels, self.columns[name]):
            draw_tag(self.painter, with_sign(value), self._at(across, level), self.size, colour, self.rect)

    def _draw_output(self) -> None:
        followed = self.followed
        line = 1.25 * self.size
        self._caption(_("output"), self.across.output, self.middle - 1.25 * line)
        self._draw_box(self._at(self.across.output, self.middle), number(followed.output, 2), PHOSPHOR)
        if followed.stage >= FollowStage.ERROR:
            self._caption(_("error"), self.across.output, self.middle + 1.6 * line, BACKWARD)
            place = self._at(self.across.output, self.middle + 2.6 * line)
            draw_tag(self.painter, with_sign(followed.error), place, self.size, BACKWARD, self.rect)
        left, right = (np.array(self._at(self.across.output + side, self.heading.center_y)) for side in (-0.06, 0.06))
        if followed.stage is FollowStage.FORWARD:
            draw_arrow(self.painter, left, right, PHOSPHOR)
        elif followed.stage is FollowStage.SHARES:
            draw_arrow(self.painter, right, left, BACKWARD)

    def _draw_box(self, place: Point, text: str, colour: Colour) -> Rect:
        box = Rect.at(place, 3.7 * self.size, min(1.7 * self.size, self.pitch - 2)).moved_inside(self.rect)
        self.painter.fill(box, lighter(GLASS, 0.08), 5)
        self.painter.outline(box, mix(GLASS, colour, 0.7), 1, 5)
        self.painter.text(text, box.center, self.size, colour)
        return box

    def _caption(self, text: str, across: float, level: float, colour: Colour = DIM) -> None:
        self.painter.text(text, self._at(across, level), 0.9 * self.size, colour, room=0.19 * self.rect.width)
