"""The way between the simple view and the cabinets. A lesson replaces the machine, so the visitor's is kept here."""

from ..actions import scenes
from ..console import Console
from ..host_requests import Switch
from ..keeping import KeptMachine
from ..scenes.current import Scene
from ..sketch import Sketch
from .visit import Visit


class Doorway:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.visit: Visit | None = None  # until the simple view is first shown
        self.simple = False  # whether it is on show
        self._kept: KeptMachine | None = None
        self._kept_sketch: Sketch | None = None
        self._lesson_began = False  # since the machine was kept
        self._lesson_task = ""
        self._return_after_lesson = False

    def keep_machine(self) -> None:
        """Call this before slow work is done, since that may be the setting-up of a lesson."""
        console = self.console
        if self.visit and console.errand and not console.lesson and not self._lesson_began:
            self._kept = KeptMachine.of(console)
            self._kept_sketch = console.monitor.sketch

    def follow(self) -> None:
        """Goes to the view that the switch and the lesson call for."""
        console = self.console
        self._follow_lesson()
        wanted = Switch.SIMPLE in console.switches
        if wanted and not self.simple:
            self._enter()
        elif self.visit and self.simple and not wanted:
            self.visit.leave()
        if wanted != self.simple:
            self.simple = wanted
            console.redraw()

    def _follow_lesson(self) -> None:
        console = self.console
        if console.lesson:
            self._lesson_began = True
            self._lesson_task = console.task
            if self.simple:
                self._return_after_lesson = True
                console.switches.turn_off(Switch.SIMPLE)
        elif console.errand or console.dialogs.current:  # the next lesson may be on its way
            return
        elif self._return_after_lesson:
            console.switches.turn_on(Switch.SIMPLE)
        elif console.task != self._lesson_task:  # the visitor has gone on to a machine of their own choice
            self._lesson_began = False

    def _enter(self) -> None:
        console = self.console
        if console.lesson:
            console.lesson.leave()
        if console.scenes.current is not Scene.MACHINE:
            scenes.open_scene(console, Scene.MACHINE)
        if self._kept and self._lesson_began:
            self._kept.bring_back(console)
            console.monitor.set_picture(None, self._kept_sketch)
        if self.visit:
            console.messages.clear()
        self._kept = None
        self._lesson_began = False
        self._return_after_lesson = False
        self.visit = self.visit or Visit(console)
        self.visit.come_back()
