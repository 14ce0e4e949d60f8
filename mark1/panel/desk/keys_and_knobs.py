"""The desk's keys and knobs."""

from ...console.actions import inspect
from ...console.controls import hidden
from ...i18n.language import _
from ..kit import metalwork
from ..kit.colours import GREEN, IVORY, SLATE
from ..kit.geometry import equal_columns, side_by_side
from ..kit.knobs import FAULT_KNOBS, SETTING_KNOBS
from ..kit.painter import Painter
from ..kit.part import StillPart

MAIN_ROW = {"run": 1.4, "step": 1, "trial": 1, "back": 1, "zero": 1, "task": 1, "drawings": 2.1}  # relative widths
SECOND_ROW = ("lessons", "weights", "plane", "rewire", "save", "load", "export")
THIRD_ROW = ("photo", "film", "sound", "fullscreen", "help", "quit")
FEW_KEYS = ("run", "step", "trial", "back", "zero", "task", "lessons")
GREEN_KEYS = ("run", "drawings", "lessons")  # where a newcomer should start


class KeysAndKnobs(StillPart):
    name = "keys"

    def draw_background(self, painter: Painter) -> None:
        self.main_row = self.rect.row(self.rect.top, 42)
        knobs = self.rect.row(self.main_row.bottom + 8, self.rect.height - 116).inflate(-4, 0)
        self.settings, self.faults = side_by_side(knobs, [5.4, 3.6], 8)
        metalwork.recess(painter, self.settings)
        metalwork.recess(painter, self.faults)

    def draw(self, painter: Painter) -> None:
        console = self.console
        state = console.playback.running, console.speed, console.trainer.settings, console.switches.on
        self.draw_cached(painter, self.rect, state, self._draw_controls)

    def _draw_controls(self, painter: Painter) -> None:
        for name, rect in zip(MAIN_ROW, side_by_side(self.main_row, list(MAIN_ROW.values()), 3)):
            self.key(painter, rect, name, size=14, colour=GREEN if name in GREEN_KEYS else IVORY)
        for knobs, recess in ((SETTING_KNOBS, self.settings), (FAULT_KNOBS, self.faults)):
            for name, rect in zip(knobs, equal_columns(recess.inflate(-4, -6), len(knobs), 0)):
                self.knob(painter, rect, name)
        for number, all_names in enumerate((SECOND_ROW, THIRD_ROW)):
            names = [name for name in all_names if not hidden(self.console, name)]
            row = self.rect.row(self.settings.bottom + 8 + 30 * number, 28)
            for name, rect in zip(names, equal_columns(row, len(names), 3)):
                self.key(painter, rect, name, size=12, colour=GREEN if name in GREEN_KEYS else SLATE)


class FewKeys(StillPart):
    """What is left of the desk while the panel is magnified. Its last key brings the whole desk."""

    name = "keys"

    def draw(self, painter: Painter) -> None:
        count = len(FEW_KEYS) + 1
        if self.rect.height < 60:
            places = equal_columns(self.rect, count, 3)
        else:
            pitch = self.rect.height / (count // 2)
            rows = [self.rect.row(self.rect.top + row * pitch, pitch - 2) for row in range(count // 2)]
            places = [place for row in rows for place in equal_columns(row, 2, 3)]
        for name, rect in zip(FEW_KEYS, places):
            self.key(painter, rect, name, size=12, colour=GREEN if name in GREEN_KEYS else IVORY)
        spot = self.key(painter, places[-1], "zoom", label=_("ALL KEYS"), size=12, colour=SLATE)
        spot.press = lambda place, right_button: self.operate("zoom", "desk", act=inspect.zoom_to)
