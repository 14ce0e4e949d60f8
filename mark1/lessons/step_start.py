"""The machine as a step found it, so that a student can go back there and keep their own drawings."""

from ..console.actions import inspect, scenes
from ..console.console import Console
from ..console.scenes.current import Scene
from ..training.trainer import Trainer


class Bookmark:
    def __init__(self, console: Console) -> None:
        self._snapshot = console.trainer.snapshot()
        self._data = console.trainer.data
        self._task = console.task
        self._unsaved = console.unsaved
        self._finished = console.playback.finished
        self._pace = console.playback.pace
        self._shown = console.monitor.shown
        self._slide = console.monitor.slide
        self._stage = console.monitor.stage
        self._picture = console.monitor.picture
        self._a_unit = console.selection.a_unit
        self._r_unit = console.selection.r_unit
        self._bank = console.selection.bank

    def go_back(self, console: Console) -> None:
        console.install(Trainer.of(self._snapshot, self._data), self._task)
        scenes.open_scene(console, Scene.MACHINE)
        console.monitor.set_picture(self._picture)
        console.present(self._shown, self._slide, self._stage)
        console.selection.show_bank(self._bank)
        if self._unsaved:
            console.mark_unsaved()
        if self._finished:
            console.playback.finish()
        if self._pace is not None:
            console.playback.set_pace(self._pace)
        if self._a_unit is not None:
            inspect.choose_a_unit(console, self._a_unit)
        if self._r_unit is not None:
            inspect.choose_r_unit(console, self._r_unit)
