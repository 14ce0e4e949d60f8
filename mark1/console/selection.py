"""Which unit is being inspected or pointed at, and which cabinet, bank and pages are on show."""

import math
from typing import Literal, NamedTuple

from .probe_points import Node, ProbePoint

DIAL_PAGE = 512
TRAY_PAGE = 12


def page_count(items: int, per_page: int) -> int:
    return max(1, math.ceil(items / per_page))


class Pointed(NamedTuple):
    """The unit under the pointer."""

    layer: Literal["S", "A", "R"]
    number: int


class Selection:
    def __init__(self) -> None:
        self.a_unit: int | None = None
        self.r_unit: int | None = None
        self.cord: int | None = None  # the wire that is being followed through the tangle
        self.pointed: Pointed | None = None
        self.zoomed: str | None = None  # the cabinet that fills the window
        self.dial = 0  # the column in the close-up: an A-unit's number, or the one after the last for the bias
        self.probe = ProbePoint(Node.WIPER)
        self.bank = 0
        self.dial_page = 0
        self.tray_page = 0
        self.class_page = 0  # unbounded: only the panel knows how many classes fit on a page

    @property
    def inspecting(self) -> bool:
        return self.a_unit is not None or self.r_unit is not None

    def point_at(self, pointed: Pointed | None) -> None:
        self.pointed = pointed

    def zoom_to(self, cabinet: str | None) -> None:
        self.zoomed = cabinet
        self.pointed = None

    def choose_a_unit(self, unit: int) -> None:
        self.a_unit = self.dial = unit
        self.r_unit = self.cord = None
        self.dial_page = unit // DIAL_PAGE

    def follow_cord(self, wire: int, a_unit: int) -> None:
        self.cord = wire
        self.a_unit = None
        self.dial_page = a_unit // DIAL_PAGE

    def choose_dial(self, column: int, a_units: int) -> None:
        """The bias is no A-unit, so the inspector cannot open it."""
        self.dial = column
        if column < a_units:
            self.choose_a_unit(column)
        else:
            self.stop_inspecting()

    def place_probe(self, point: ProbePoint) -> None:
        self.probe = point

    def choose_r_unit(self, unit: int) -> None:
        self.a_unit = None
        self.r_unit = unit
        self.bank = unit

    def stop_inspecting(self) -> None:
        self.a_unit = None
        self.r_unit = None
        self.cord = None

    def show_bank(self, bank: int) -> None:
        self.bank = bank
        if self.r_unit is not None:
            self.r_unit = bank

    def turn_tray_to(self, slide: int) -> None:
        self.tray_page = slide // TRAY_PAGE

    def turn_tray_page(self, by: int, slides: int) -> None:
        self.tray_page = (self.tray_page + by) % page_count(slides, TRAY_PAGE)

    def turn_dial_page(self, by: int, a_units: int) -> None:
        self.dial_page = (self.dial_page + by) % page_count(a_units, DIAL_PAGE)

    def turn_class_page(self, by: int) -> None:
        self.class_page += by

    def keep_within(self, a_units: int, r_units: int, slides: int) -> None:
        """Lets go of anything that the machine no longer has."""
        self.pointed = self.cord = None
        if self.a_unit is not None and self.a_unit >= a_units:
            self.a_unit = None
        self.dial = min(self.dial, a_units)
        if max(self.bank, self.r_unit or 0) >= r_units:
            self.bank = 0
            self.r_unit = None
        self.dial_page %= page_count(a_units, DIAL_PAGE)
        self.tray_page %= page_count(slides, TRAY_PAGE)
