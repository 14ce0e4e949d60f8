"""The desk's keys and knobs."""

from collections.abc import Callable
from typing import Any

from ...console.narration import signed
from ..drawing import metalwork
from ..drawing.colours import BLACK, IVORY, RED
from ..drawing.painter import Painter
from ..geometry import equal_columns, side_by_side
from ..part import Part

GREEN = (132, 186, 140)
SLATE = (78, 84, 88)
READINGS: dict[str, Callable[[Any], str]] = {
    "speed": lambda pace: {1: "motors", float("inf"): "flat out"}.get(pace, f"×{pace}"),
    "mode": lambda mode: {"corrective": "correct", "spontaneous": "spont."}.get(mode, mode),
    "values": str,
    "a-threshold": lambda theta: f"θ = {theta}",
    "r-threshold": signed,
    "noise": lambda noise: f"{noise:g}" if noise else "off",
    **dict.fromkeys(("kill", "jam", "pull"), lambda share: f"{share:.0%}" if share else "off"),
}
FAULTS = ("noise", "kill", "jam", "pull")
MAIN_ROW = {"run": 1.4, "step": 1, "trial": 1, "back": 1, "zero": 1, "task": 1, "drawings": 2.1}
LOWER_ROWS = (
    ("lessons", "plane", "rewire", "save", "load", "export"),
    ("photo", "film", "sound", "large", "fullscreen", "help", "quit"),
)


class KeysAndKnobs(Part):
    name = "keys"
    turns = (2,)

    def draw_background(self, painter: Painter) -> None:
        self.main = self.rect.row(self.rect.top, 42)
        self.knobs = self.rect.row(self.main.bottom + 8, self.rect.height - 116).inflate(-4, 0)
        for well in side_by_side(self.knobs, [5.4, 3.6], 8):
            metalwork.recess(painter, well)

    def draw(self, painter: Painter) -> None:
        console = self.console
        state = console.running, console.speed, console.trainer.settings, frozenset(console.switches)
        self.draw_cached(painter, self.rect, state, self._draw_keys)

    def _draw_keys(self, painter: Painter) -> None:
        for name, rect in zip(MAIN_ROW, side_by_side(self.main, list(MAIN_ROW.values()), 3)):
            label = "PAUSE" if name == "run" and self.console.running else None
            self.key(painter, rect, name, label=label, size=14, colour=GREEN if name in ("run", "drawings") else IVORY)
        settings = [name for name in READINGS if name not in FAULTS]
        for names, well, cap in zip((settings, FAULTS), side_by_side(self.knobs, [5.4, 3.6], 8), (BLACK, RED)):
            for name, rect in zip(names, equal_columns(well.inflate(-4, -6), len(names), 0)):
                self.knob(painter, rect, name, READINGS[name], cap)
        for number, names in enumerate(LOWER_ROWS):
            row = self.rect.row(self.knobs.bottom + 8 + 30 * number, 28)
            for name, rect in zip(names, equal_columns(row, len(names), 3)):
                self.key(painter, rect, name, colour=GREEN if name == "lessons" else SLATE, size=12)
