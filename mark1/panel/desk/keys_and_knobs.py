"""The desk's keys and knobs."""

from ...console.actions import inspect
from ...i18n.language import _
from ..kit import metalwork
from ..kit.colours import DESK, SLATE
from ..kit.geometry import equal_columns, side_by_side, table
from ..kit.knobs import FAULT_KNOBS, SETTING_KNOBS
from ..kit.painter import Painter
from ..kit.part import StillPart

MAIN_ROW = {"run": 1.4, "step": 1, "trial": 1, "back": 1, "zero": 1, "task": 1, "drawings": 2.1}  # relative widths
SECOND_ROW = ("lessons", "weights", "plane", "rewire", "save", "load", "export")
THIRD_ROW = ("photo", "film", "sound", "fullscreen", "help", "quit")
FEW_KEYS = ("run", "step", "trial", "back", "zero", "task", "lessons")


class DeskSheet(StillPart):
    """The steel on which the desk's instruments stand."""

    name = "sheet"

    def draw_background(self, painter: Painter) -> None:
        metalwork.sheet(painter, self.rect, DESK)
        if not self.style.finger:  # keys for fingers leave no room
            metalwork.screws(painter, self.rect)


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
        self.keys_at(painter, side_by_side(self.main_row, list(MAIN_ROW.values()), 3), list(MAIN_ROW), 14)
        for knobs, recess in ((SETTING_KNOBS, self.settings), (FAULT_KNOBS, self.faults)):
            for name, rect in zip(knobs, equal_columns(recess.inflate(-4, -6), len(knobs), 0)):
                self.knob(painter, rect, name)
        for number, names in enumerate((SECOND_ROW, THIRD_ROW)):
            self.key_row(painter, self.rect.row(self.settings.bottom + 8 + 30 * number, 28), names, 12, SLATE)


class FewKeys(StillPart):
    """What is left of the desk while the panel is magnified. Its last key brings the whole desk."""

    name = "keys"

    def draw(self, painter: Painter) -> None:
        count = len(FEW_KEYS) + 1
        across = count if self.rect.height < 60 else 2
        *places, last = table(self.rect, across, count // across, 3)
        self.keys_at(painter, places, FEW_KEYS, 12)
        self.key(painter, last, "zoom", "desk", label=_("ALL KEYS"), size=12, colour=SLATE, act=inspect.zoom_to)
