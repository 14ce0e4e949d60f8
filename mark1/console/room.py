"""The state of the room: what is on the board, whether the doors are open, and where the visitor stands."""

from enum import StrEnum

import numpy as np

from ..hardware.retina import CELLS

DOOR_SECONDS = 0.9
HURRY = 4  # times the motors' own pace


class Place(StrEnum):
    """Where the visitor may stand. The value is what a lesson calls the thing there."""

    ROOM = "room"
    BOARD = "board"
    MONITOR = "monitor"
    SWITCHES = "switches"
    DOORS = "doors"
    RACKS = "racks"
    RESPONSE = "response"
    METERS = "meters"
    UNIT = "unit"  # the chosen potentiometer, where the close-up takes over


class Room:
    def __init__(self) -> None:
        self.place = self.came_from = Place.ROOM
        self.way_gone = 1.0  # from the one to the other
        self.zoom_seconds = 0.7
        self.touched: str | None = None  # the thing that the caption tells of
        self.doors_open = False
        self.door_swing = 0.0  # from shut to wide open at 1
        self.hurried = False
        self.put_up(np.zeros(CELLS, np.uint8), None)

    def put_up(self, light: np.ndarray, letter: int | None, offset: tuple[int, int] = (0, 0)) -> None:
        self.light = light
        self.letter = letter  # the number of its class, unless it is the visitor's own
        self.offset = offset  # in cells, right and down
        self.by_switches = False  # if so, the camera is cut off

    def notice(self, light: np.ndarray, letter: int | None) -> None:
        """Hears of all that the machine is shown, so that the board never holds anything else."""
        if letter is not None or not np.array_equal(light, self.light):
            self.put_up(light, letter)

    def take_switches(self) -> None:
        self.by_switches = True

    def go_to(self, place: Place) -> None:
        if place is not self.place:
            self.came_from, self.place = self.place, place
            self.way_gone = 0.0

    def set_zoom_seconds(self, seconds: float) -> None:
        self.zoom_seconds = seconds

    def touch(self, thing: str | None) -> None:
        self.touched = thing

    def set_doors(self, is_open: bool) -> None:
        self.doors_open = is_open

    def set_hurried(self, hurried: bool) -> None:
        self.hurried = hurried

    @property
    def pace(self) -> int:
        return HURRY if self.hurried else 1

    def age(self, seconds: float) -> bool:
        """Lets time pass, and returns whether anything has moved."""
        before = self.way_gone, self.door_swing
        self.way_gone = min(1.0, self.way_gone + seconds / self.zoom_seconds)
        swing = seconds / DOOR_SECONDS
        self.door_swing = min(1.0, max(0.0, self.door_swing + (swing if self.doors_open else -swing)))
        return before != (self.way_gone, self.door_swing)
