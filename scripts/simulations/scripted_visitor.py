"""A scripted visitor, who works the panel only through pointer events, and draws as a hand does."""

from collections.abc import Callable, Sequence

import numpy as np

from mark1.config.experiment import load_settings
from mark1.console import navigation
from mark1.console.actions import run
from mark1.console.console import Console
from mark1.console.views import ViewName
from mark1.i18n.language import _
from mark1.lessons.menu import choose_lesson
from mark1.panel.kit.canvas import Canvas
from mark1.panel.kit.events import Event, PointerDown, PointerMove, PointerUp
from mark1.panel.panel import Panel
from mark1.training.trainer import Trainer

POINTS_IN_A_STROKE = 36


def _ring(radius: Callable[[np.ndarray], np.ndarray], start: float = 0, end: float = 1) -> np.ndarray:
    turns = np.linspace(start, end, 80)
    return radius(turns)[:, None] * np.column_stack([np.sin(2 * np.pi * turns), -np.cos(2 * np.pi * turns)])


_T = np.linspace(0, 2 * np.pi, 80)
_CIRCLE = _ring(np.ones_like)
_HEART = np.column_stack([16 * np.sin(_T) ** 3, 5 * np.cos(2 * _T) - 13 * np.cos(_T) + 2 * np.cos(3 * _T) - 2]) / 16

# Each figure is a list of strokes, within −1 to 1 across and down.
FIGURES: dict[str, list] = {
    "circle": [_CIRCLE],
    "square": [[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9), (-0.9, -0.9)]],
    "triangle": [[(0, -0.9), (1, 0.8), (-1, 0.8), (0, -0.9)]],
    "cross": [[(-0.9, -0.9), (0.9, 0.9)], [(0.9, -0.9), (-0.9, 0.9)]],
    "heart": [_HEART],
    "star": [[(np.sin(0.8 * np.pi * point), -np.cos(0.8 * np.pi * point)) for point in range(6)]],
    "house": [[(-0.8, -0.2), (-0.8, 1), (0.8, 1), (0.8, -0.2)], [(-0.9, -0.2), (0, -1), (0.9, -0.2), (-0.9, -0.2)]],
    "face": [
        _CIRCLE,
        [(-0.35, -0.45), (-0.35, -0.2)],
        [(0.35, -0.45), (0.35, -0.2)],
        0.6 * _ring(np.ones_like, 0.32, 0.68),
    ],
    "moon": [_ring(np.ones_like, 0.45, 1.05), [(0.3, -0.95), (-0.15, -0.5), (-0.3, 0), (-0.15, 0.5), (0.3, 0.95)]],
    "zigzag": [[(-0.8, -0.9), (0.8, -0.9), (-0.8, 0.9), (0.8, 0.9)]],
    "arrow": [[(-1, 0), (1, 0)], [(0.3, -0.6), (1, 0), (0.3, 0.6)]],
    "letter A": [[(-0.8, 1), (0, -1), (0.8, 1)], [(-0.5, 0.25), (0.5, 0.25)]],
    "spiral": [_ring(lambda turns: turns / 2, 0.2, 2)],
    "diamond": [[(0, -1), (0.8, 0), (0, 1), (-0.8, 0), (0, -1)]],
}


def by_hand(figure: str, chance: np.random.Generator, size: float | None = None) -> list[np.ndarray]:
    """The figure's strokes on the pad, from 0 to 1: leaning, squeezed and wobbling, differently each time."""
    size = size or chance.uniform(0.3, 0.72)
    lean = chance.normal(0, 0.1)
    distortion = np.array([[np.cos(lean), np.sin(lean)], [-np.sin(lean), np.cos(lean)]]) + chance.normal(
        0, 0.06, (2, 2)
    )
    waves = chance.normal(0, 2, (2, 2))
    phases = chance.uniform(0, 2 * np.pi, 2)
    middle = 0.5 + chance.uniform(-1, 1, 2) * max(0, 0.76 - size) / 2
    strokes = []
    for corners in FIGURES[figure]:
        path = _evenly(np.array(corners, float) + chance.normal(0, 0.04 if len(corners) < 10 else 0, (len(corners), 2)))
        path += 0.06 * np.sin(path @ waves + phases) + chance.normal(0, 0.02, 2)
        strokes.append(middle + path @ distortion * size / 2)
    return strokes


def _evenly(corners: np.ndarray) -> np.ndarray:
    along = np.append(0, np.hypot(*np.diff(corners, axis=0).T).cumsum())
    places = np.linspace(0, along[-1], max(4, round(POINTS_IN_A_STROKE * along[-1] / 6)))
    if len(corners) < 10:
        places = np.union1d(places, along)
    return np.column_stack([np.interp(places, along, corners[:, axis]) for axis in (0, 1)])


def opening_console(experiment: str = "welcome", kiosk: bool = False, changes: dict | None = None) -> Console:
    """As `mark1` opens it."""
    console = Console(
        Trainer.new(load_settings(experiment, changes)), experiment, lesson_menu=choose_lesson, kiosk=kiosk
    )
    navigation.open_view(console, ViewName.SIMPLE)
    if len(console.slides):
        run.start(console)
    return console


class Visitor:
    def __init__(self, console: Console, canvas: Canvas, frame_seconds: float = 0.1, seed: int = 0) -> None:
        self.panel = Panel(console)
        self.canvas = canvas
        self.frame_seconds = frame_seconds
        self.chance = np.random.default_rng(seed)
        self.frame()

    @property
    def console(self) -> Console:
        return self.panel.console

    @property
    def visit(self):
        return self.panel.visit

    def frame(self, events: Sequence[Event] = ()) -> None:
        self.panel.frame(self.canvas, events, self.frame_seconds)

    def wait(self, seconds: float) -> None:
        for _frame in range(round(seconds / self.frame_seconds)):
            self.frame()

    def labels(self) -> list[str]:
        return [spot.label for spot in self.panel.screen.controls]

    def box_of(self, label: str) -> np.ndarray:
        """Left, top, width and height in pixels, of the topmost hotspot whose label is this, or else begins so."""
        spots = self.panel.screen.controls[::-1]
        found = [spot for spot in spots if spot.label == label] or [s for s in spots if s.label.startswith(label)]
        return np.array(found[0].rect) * self.panel.screen.scale

    def tap(self, label: str) -> None:
        box = self.box_of(label)
        self.stroke(np.array([box[:2] + box[2:] / 2]))

    def stroke(self, places: np.ndarray) -> None:
        """In pixels."""
        points = [(x, y) for x, y in places.tolist()]
        self.frame([PointerDown(points[0]), *map(PointerMove, points[1:]), PointerUp(points[-1])])

    def draw_strokes(self, strokes: Sequence[np.ndarray]) -> None:
        pad = self.box_of(_("Drawing pad"))
        for stroke in strokes:
            self.stroke(pad[:2] + np.asarray(stroke) * pad[2:])

    def draw(self, figure: str, size: float | None = None) -> None:
        self.draw_strokes(by_hand(figure, self.chance, size))
