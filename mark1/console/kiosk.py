"""The kiosk: after a minute alone, it throws away the console that the visitor used, and builds another."""

from ..i18n import language
from . import navigation
from .actions.language import set_language
from .console import Console

IDLE_SECONDS = 60.0
CURATORS_CHORD = frozenset({"F2", "F12"})  # held together, with Ctrl and Shift. Every keyboard layout has them.


class Kiosk:
    def __init__(self, console: Console) -> None:
        """Remembers the console as the curator set it up."""
        self._machine = console.copy_machine()
        self._view = console.view
        self._switches = console.switches.on
        self._language = language.current()
        self._chord: frozenset[str] = frozenset()  # the part of it that is held
        self._seconds_alone = 0.0

    def notice_visitor(self) -> None:
        self._seconds_alone = 0.0

    def completes_chord(self, key: str, with_ctrl_and_shift: bool) -> bool:
        """Takes a key that has been pressed. Any other key breaks the chord."""
        self._chord = self._chord | {key} if with_ctrl_and_shift and key in CURATORS_CHORD else frozenset()
        return self._chord == CURATORS_CHORD

    def release_key(self, key: str) -> None:
        self._chord -= {key}

    def wait(self, seconds: float) -> bool:
        """Lets time pass, and returns whether it is time to start again."""
        self._seconds_alone += seconds
        return self._seconds_alone >= IDLE_SECONDS

    def fresh_console(self, used: Console) -> Console:
        """Nothing of the visitor's can be left over, because nothing of `used` but its set-up goes into it."""
        self._seconds_alone = 0.0
        console = Console(self._machine.trainer(), self._machine.task, used.folder, used.lesson_menu, kiosk=True)
        if language.current() != self._language:
            set_language(console, self._language)
        for switch in self._switches:
            console.switches.turn_on(switch)
        navigation.open_view(console, self._view)
        if self._machine.playback.running:
            console.playback.start()
        if self._machine.playback.touring:
            console.playback.start_tour()
        return console
