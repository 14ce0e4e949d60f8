"""What a visitor does in the room."""

import math
from functools import partial

import numpy as np

from ...errors import TranslatedError
from ...hardware.mark1 import Forced
from ...hardware.retina import SIDE
from ...i18n.language import _, class_name
from .. import navigation, sketch
from ..console import Console
from ..dialogs import Menu, Option
from ..host_requests import Switch
from ..room import Place
from ..views import ViewName
from . import cords, show

STRIDE = 3  # cells that a key moves the letter
BRUSH = 1.2  # its radius, in cells
ROUND = [place for place in Place if place is not Place.UNIT]


def pass_time(console: Console, seconds: float) -> None:
    room = console.room
    if room.age(seconds):
        console.redraw()
    motors_have_stopped = console.monitor.shown.moved and console.motion == 1
    if motors_have_stopped and not (console.under_way or console.lesson):  # so the lamps show what it has learned
        console.present(console.trainer.hardware.look(console.monitor.shown.light), console.monitor.slide)
    if room.place is Place.UNIT and room.way_gone == 1:
        room.go_to(Place.RACKS)  # the way back, which waits until the close-up is left
        navigation.open_view(console, ViewName.UNIT)


# The board and the switches


def put_up(console: Console, letter: int | None = None) -> None:
    """The class with this number, or else the next, in the middle of the board."""
    targets = console.slides.targets
    letters = np.unique(targets).tolist()
    if letter is None and letters:
        last = -1 if console.room.letter is None else console.room.letter
        letter = next((number for number in letters if number > last), letters[0])
    if letter not in letters:
        raise TranslatedError(_("The slide tray is empty. Draw something, and press a class's teach key."))
    _show(console, console.slides.light[np.argmax(targets == letter)], letter)


def move(console: Console, way: int = 1) -> None:
    shift(console, way * STRIDE, 0)


def lift(console: Console, way: int = 1) -> None:
    shift(console, 0, -way * STRIDE)


def shift(console: Console, right: int, down: int) -> None:
    """Moves what is on the board by these cells, but not over its edge."""
    room = console.room
    cells = room.light.reshape(SIDE, SIDE)
    rows, columns = np.nonzero(cells)
    if not len(rows) or Switch.WEBCAM in console.switches:
        raise TranslatedError(_("Put a letter on the board first."))
    right = int(np.clip(right, -columns.min(), SIDE - 1 - columns.max()))
    down = int(np.clip(down, -rows.min(), SIDE - 1 - rows.max()))
    offset = room.offset[0] + right, room.offset[1] + down
    _show(console, np.roll(cells, (down, right), (0, 1)).ravel(), room.letter, offset)


def paint(console: Console, start: sketch.Place, end: sketch.Place, erase: bool = False) -> None:
    """A stroke on the board, between places that run from 0 to 1."""
    is_board_in_use = not console.room.by_switches and Switch.WEBCAM not in console.switches
    cells = console.room.light.reshape(SIDE, SIDE) * is_board_in_use
    rows, columns = np.indices((SIDE, SIDE)) + 0.5
    for x, y in SIDE * np.linspace(start, end, 2 + int(2 * SIDE * math.dist(start, end))):
        cells[np.hypot(columns - x, rows - y) <= BRUSH] = 0 if erase else 255
    _show(console, cells.ravel(), None)


def flip(console: Console, cell: int) -> None:
    """The switches start from what the camera saw."""
    show.flip(console, cell)
    console.room.take_switches()
    console.room.touch(None)


def _show(console: Console, light: np.ndarray, letter: int | None, offset: tuple[int, int] = (0, 0)) -> None:
    console.switches.turn_off(Switch.WEBCAM)
    console.show(light)
    console.room.put_up(light, letter, offset)
    console.room.touch(None)


# Teaching


def correct(console: Console, letter: int | None = None) -> None:
    """Forces the answer to the class with this number, or else to the letter on the board."""
    if letter is None:
        letter = console.room.letter
    _check_for_light(console)
    if letter is None:
        names = map(class_name, console.trainer.classes)
        options = [Option(name, partial(correct, console, number)) for number, name in enumerate(names)]
        console.dialogs.open(Menu(_("Teach"), _("What does the monitor show?"), options))
        return
    _reinforce(console, letter)


def force(console: Console, r_unit: int, on: bool) -> None:
    _check_for_light(console)
    _reinforce(console, Forced(r_unit, on))


def _check_for_light(console: Console) -> None:
    if not console.monitor.shown.light.any():
        raise TranslatedError(_("Put a letter on the board first."))


def _reinforce(console: Console, target: int | Forced) -> None:
    trainer = console.trainer
    console.history.before_change(trainer)
    with console.editing(wipers_only=True):
        trial = trainer.correct(console.monitor.shown.light, target)
    console.playback.pause()
    console.present(trial)
    console.room.touch(None)
    if not console.views.has_machine_aside:
        console.mark_unsaved()
    if "sound" not in console.absent | set(console.exhibit.hidden):
        console.switches.suggest(Switch.SOUND)


def hurry(console: Console) -> None:
    console.room.set_hurried(not console.room.hurried)


# Walking about


def swing_doors(console: Console) -> None:
    console.room.set_doors(not console.room.doors_open)
    console.room.touch(Place.DOORS)
    console.selection.stop_inspecting()


def follow_next(console: Console, by: int = 1) -> None:
    console.room.set_doors(True)
    cords.follow_next(console, by)


def go_to(console: Console, place: Place) -> None:
    console.room.go_to(place)
    console.room.touch(None if place in (Place.ROOM, Place.UNIT) else place)
    if place is Place.DOORS and (not console.lesson or "doors" in console.lesson.allowed):
        console.room.set_doors(True)


def touch(console: Console, thing: str) -> None:
    """Tells of a thing, and walks up to it if there is more to see there."""
    if thing in ROUND:
        go_to(console, Place(thing))
    console.room.touch(thing)


def go_on(console: Console, by: int = 1) -> None:
    """To the next thing along the room."""
    place = console.room.place
    go_to(console, ROUND[(ROUND.index(place if place in ROUND else Place.RACKS) + by) % len(ROUND)])


def go_to_unit(console: Console, a_unit: int | None = None) -> None:
    """Zooms in on an A-unit's potentiometer: by default, the chosen one."""
    hardware = console.trainer.hardware
    if a_unit is not None:
        console.selection.choose_dial(a_unit, hardware.association.units)
    console.selection.show_bank(int(hardware.memory.fitted[:, console.selection.dial].argmax()))
    console.room.go_to(Place.UNIT)
