"""The kiosk: left alone, it throws away the console that the visitor used, and shows off until the next one comes."""

from typing import TYPE_CHECKING

from ..i18n import language
from . import navigation
from .actions.language import set_language
from .console import Console
from .offers import hidden
from .views import ViewName

if TYPE_CHECKING:
    from .show_off import ShowOff

CURATORS_CHORD = frozenset({"F2", "F12"})  # held together, with Ctrl and Shift. Every keyboard layout has them.


class Kiosk:
    def __init__(self, console: Console) -> None:
        """Remembers the console as the curator set it up."""
        self._machine = console.views.machine_outside_room or console.copy_machine()
        self._view = navigation.view_on_show(console) if console.dialogs.story_card is None else ViewName.STORY
        plane = console.scenes.plane if self._view is ViewName.PLANE else None
        self._rule_and_points = (plane.rule, plane.preset) if plane else (None, None)
        self._switches = console.switches.on
        self._absent = console.absent
        self._language = language.current()
        self._idle_seconds = console.exhibit.idle_seconds
        self._chord: frozenset[str] = frozenset()  # the part of it that is held
        self._seconds_alone = 0.0
        self._show: ShowOff | None = None

    @property
    def is_showing_off(self) -> bool:
        return self._show is not None

    def notice_visitor(self) -> None:
        self._seconds_alone = 0.0

    def completes_chord(self, key: str, with_ctrl_and_shift: bool) -> bool:
        """Takes a key that has been pressed. Any other key breaks the chord."""
        self._chord = self._chord | {key} if with_ctrl_and_shift and key in CURATORS_CHORD else frozenset()
        return self._chord == CURATORS_CHORD

    def release_key(self, key: str) -> None:
        self._chord -= {key}

    def wait(self, seconds: float) -> bool:
        """Lets time pass, and returns whether it is time for `console_for_nobody`."""
        if self._show:
            return self._show.advance(seconds)
        self._seconds_alone += seconds
        return self._seconds_alone >= self._idle_seconds

    def console_for_nobody(self, used: Console) -> Console:
        """It shows off the room, unless the curator has hidden that."""
        console = self.fresh_console(used)
        if not hidden(console, "room"):
            from .show_off import ShowOff  # late, so that the first frame does not wait for it

            self._show = ShowOff(console)
        return console

    def fresh_console(self, used: Console) -> Console:
        """Nothing of the visitor's can be left over, because nothing of `used` but its set-up goes into it."""
        self._seconds_alone = 0.0
        self._show = None
        console = Console(
            self._machine.trainer(),
            self._machine.task,
            used.folder,
            used.lesson_menu,
            kiosk=True,
            absent=self._absent,
            exhibit=used.exhibit,
        )
        if language.current() != self._language:
            set_language(console, self._language)
        for switch in self._switches:
            console.switches.turn_on(switch)
        if self._machine.playback.running:
            console.playback.start()
        navigation.open_view(console, self._view)
        navigation.set_up_plane(console, *self._rule_and_points)
        if self._machine.playback.touring:
            console.playback.start_tour()
        return console
