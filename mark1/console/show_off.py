"""What a kiosk does for nobody: the room's machine learns, its doors open, and the view goes to one unit and back."""

from collections.abc import Iterator

from ..config.experiment import load_settings
from ..training.trainer import Trainer
from . import navigation
from .actions import room, run
from .console import Console
from .room import Place
from .views import ViewName

ZOOM_SECONDS = 3.0
LOOK_SECONDS = 7.0  # at each stop


class ShowOff:
    def __init__(self, console: Console) -> None:
        """It takes a machine that has yet to learn, whatever the curator's is."""
        console.install(Trainer.new(load_settings(navigation.ROOM_TASK)), navigation.ROOM_TASK, start=True)
        navigation.open_view(console, ViewName.ROOM)
        console.room.set_zoom_seconds(ZOOM_SECONDS)
        self._console = console
        self._stops = _stops(console)
        self._seconds_left = LOOK_SECONDS

    def advance(self, seconds: float) -> bool:
        """Lets time pass, and returns whether the show is over."""
        console = self._console
        if not console.playback.running and console.motion == 1:
            _learn_again(console)
        self._seconds_left -= min(seconds, run.LONGEST_TICK)  # as the zooms do, so that a slow screen skips none
        if self._seconds_left <= 0:
            self._seconds_left = next(self._stops, 0)
            console.redraw()
        return self._seconds_left == 0


def _stops(console: Console) -> Iterator[float]:
    """Goes to each in turn, and gives the seconds to spend on it."""
    room.swing_doors(console)
    yield LOOK_SECONDS
    for place in (Place.DOORS, Place.RACKS):
        room.go_to(console, place)
        yield ZOOM_SECONDS + LOOK_SECONDS
    room.go_to_unit(console, _busiest_unit(console))
    yield ZOOM_SECONDS + 2 * LOOK_SECONDS
    navigation.open_view(console, ViewName.ROOM)
    yield ZOOM_SECONDS
    room.go_to(console, Place.ROOM)
    yield ZOOM_SECONDS + LOOK_SECONDS
    room.swing_doors(console)
    yield ZOOM_SECONDS


def _learn_again(console: Console) -> None:
    """So that there is always a motor to watch. The dials first turn back to zero."""
    if console.playback.finished:
        run.zero(console)
        console.messages.clear()  # it speaks to an operator
    else:
        run.start(console)


def _busiest_unit(console: Console) -> int:
    """The A-unit whose wipers have moved the most, and so are likely to move again."""
    hardware = console.trainer.hardware
    return int(abs(hardware.memory.positions[:, : hardware.association.units]).sum(axis=0).argmax())
