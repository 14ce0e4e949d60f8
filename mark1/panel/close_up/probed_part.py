"""What the close-up's four pictures share: the unit on show, and wires on which the probe can be put."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ...console.actions import close_up
from ...console.close_up.unit import CloseUnit
from ...console.close_up.words import name_of
from ...console.probe_points import OF_EACH_CORD, ProbePoint
from ...i18n.language import _
from ..kit.easel import distance_to
from ..kit.geometry import Place, Point, Rect
from ..kit.hotspot import Hotspot, Role
from ..kit.painter import Painter
from ..kit.part import Part

MOST_CORDS = 8  # at a time; the probe brings up the others
RING = 14  # the side of the square that Tab's ring goes round


class Conductor(NamedTuple):
    point: ProbePoint
    tip: Point | None  # where the probe touches it, unless that is in the other half
    path: Sequence[Place] | np.ndarray


class ProbedPart(Part):
    """A touch anywhere puts the probe on the nearest conductor."""

    has_tab_stops = False  # the diagram has the same points as the apparatus, and Tab need not go round twice

    def state(self) -> object:
        return self.console.monitor.shown, self.console.motion

    def draw(self, painter: Painter) -> None:
        self.unit = CloseUnit(self.console)
        self.probed = close_up.probed(self.console)
        self._conductors: list[Conductor] = []
        self.spots.append(Hotspot(self.rect, None, self._touch, self._slide, role=Role.BACKDROP))
        painter.canvas.clip(painter.box(self.rect))
        self.draw_unit(painter)
        for conductor in self._conductors:
            if conductor.point == self.probed and conductor.tip:
                self.draw_probe(painter, conductor.tip)
        painter.canvas.clip(None)

    def draw_unit(self, painter: Painter) -> None:
        raise NotImplementedError

    def draw_probe(self, painter: Painter, tip: Point) -> None:
        raise NotImplementedError

    def add_conductor(self, point: ProbePoint, tip: Point | None, path: Sequence[Place] | np.ndarray) -> None:
        """In the layout's units."""
        self._conductors.append(Conductor(point, tip, path))
        if self.has_tab_stops and tip:
            label = _("Probe: {place}").format(place=name_of(point))
            self.add_plain_spot(Rect.at(tip, RING, RING), partial(self._put_probe, point), label)

    @property
    def cords_on_show(self) -> range:
        count = len(self.unit.readings.cords)
        page = self.probed.cord // MOST_CORDS if self.probed.node in OF_EACH_CORD else 0
        return range(page * MOST_CORDS, min(count, (page + 1) * MOST_CORDS))

    def _touch(self, place: Point, right_button: bool) -> None:
        if self._conductors:
            self._put_probe(min(self._conductors, key=lambda conductor: distance_to(conductor.path, place)).point)

    def _slide(self, start: Point, end: Point, right_button: bool) -> None:
        self._touch(end, right_button)

    def _put_probe(self, point: ProbePoint) -> None:
        self.operate("probe", point, act=close_up.place_probe)
