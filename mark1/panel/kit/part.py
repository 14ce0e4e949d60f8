"""What every cabinet and desk instrument is: a face that is painted once, and live parts over it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from pygame import FRect, Surface

from ...console.console import Console
from ...console.controls import CONTROLS, offered, operate
from . import sprites
from .canvas import Canvas, Point
from .colours import BLACK, DIM, ENGRAVED, IVORY, NEON, WELL, Colour, lighter, mix


@dataclass
class Spot:
    """A place that answers the mouse. `press` is told where, and whether it was the right button."""

    rect: FRect
    control: str  # gives the tooltip
    press: Callable[[Point, bool], object]
    drag: Callable[[Point, Point, bool], object] | None = None
    release: Callable[[Point], object] | None = None
    wheel: Callable[[Point, int], object] | None = None
    tip: str | None = None  # in place of the control's
    keys: str | None = None


class Part:
    name = ""
    turns: Sequence[int] = range(6)  # while the machine runs, it is drawn on these of every six frames

    def __init__(self, console: Console, rect: FRect, scale: float) -> None:
        self.console, self.rect, self.scale = console, rect, scale
        self.spots: list[Spot] = []
        self.moving = False  # a lamp is still fading, or a needle swinging
        self.seconds = 0.0  # since it was last drawn
        self._eased: dict[str, np.ndarray] = {}
        self._kept: dict[object, tuple[object, Surface, list[Spot]]] = {}

    def shape(self) -> Hashable:
        """The face is painted again whenever this changes."""
        return None

    def face(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def keep(self, canvas: Canvas, rect: FRect, state: object, draw: Callable[[Canvas], None]) -> None:
        """Draws what seldom changes, and shows the same pixels again for as long as `state` is the same."""
        area, state = canvas.pixels(rect).clip(canvas.surface.get_rect()), (state, self.console.allowed, tuple(rect))
        if draw in self._kept and self._kept[draw][0] == state:
            canvas.surface.blit(self._kept[draw][1], area)
            self.spots += self._kept[draw][2]
            return
        first = len(self.spots)
        draw(canvas)
        self._kept[draw] = state, canvas.surface.subsurface(area).copy(), self.spots[first:]

    def ease(self, name: str, target: np.ndarray, seconds: float) -> np.ndarray:
        """Follows `target` with this time constant, as a lamp warms or a damped needle swings."""
        target, now = np.asarray(target, float), self._eased.get(name)
        if now is not None and now.shape == target.shape:
            now = target + (now - target) * np.exp(-self.seconds / seconds)
            if np.abs(now - target).max(initial=0) > 0.004:
                target, self.moving = now, True
        self._eased[name] = target
        return target

    def glow(self, name: str, lit: np.ndarray) -> list[int]:
        return np.rint(self.ease(name, lit, 0.045) * sprites.GLOWS).astype(int).tolist()

    def operate(self, name: str, *arguments: Any, act: Callable[..., object] | None = None) -> None:
        operate(self.console, name, *arguments, act=act)

    def key(
        self,
        canvas: Canvas,
        rect: FRect,
        name: str,
        *arguments: Any,
        label: str | None = None,
        colour: Colour = IVORY,
        size: float = 11,
        face: str = "engraved",
    ) -> None:
        control = CONTROLS[name]
        lit = bool(control.reading and not control.stops and control.reading(self.console))
        colour = NEON if lit else colour if offered(self.console, name) else mix(colour, WELL, 0.55)
        canvas.put(sprites.key(*canvas.pixels(rect).size, colour, canvas.scale, lit), rect.topleft, "topleft")
        ink, words = ENGRAVED if sum(colour) > 400 else IVORY, control.label if label is None else label
        canvas.text(words, (rect.centerx, rect.centery - 0.7 + lit), size, ink, face=face, room=rect.width - 9)
        self.spots.append(Spot(rect, name, lambda *_: self.operate(name, *arguments)))

    def pager(self, canvas: Canvas, rect: FRect, name: str, words: str, colour: Colour = IVORY) -> None:
        for way, arrow, x in ((-1, "◀", rect.left), (1, "▶", rect.right - 20)):
            self.key(canvas, FRect(x, rect.top, 20, rect.height), name, way, label=arrow, size=9, face="fallback")
        canvas.text(words, rect.center, 11, colour, room=rect.width - 46)

    def knob(self, canvas: Canvas, rect: FRect, name: str, words: Callable[[Any], str], cap: Colour = BLACK) -> None:
        """A click on its right half turns it up, and one on its left half down."""
        control = CONTROLS[name]
        assert control.reading
        value, stops = control.reading(self.console), list(control.stops)
        place = stops.index(value) if value in stops else min(len(stops) - 1, sum(stop < value for stop in stops))
        angle = round(sprites.SWEEP * (2 * place / (len(stops) - 1) - 1))
        canvas.text(control.label, (rect.centerx, rect.top + 7), 11, IVORY, face="engraved")
        canvas.put(sprites.knob(canvas.px(42), angle, len(stops), cap), (rect.centerx, rect.centery))
        ink = lighter(NEON, 0.3) if offered(self.console, name) else DIM
        canvas.text(words(value), (rect.centerx, rect.bottom - 8), 11, ink, room=rect.width)

        def click(place: Point, right_button: bool) -> None:
            self.operate(name, -1 if right_button or place[0] < rect.centerx - 6 else 1)

        self.spots.append(Spot(rect, name, click, wheel=lambda _, by: self.operate(name, by)))


def side_by_side(rect: FRect, weights: Sequence[float], gap: float) -> list[FRect]:
    unit, x, rects = (rect.width - gap * (len(weights) - 1)) / sum(weights), rect.left, []
    for weight in weights:
        rects.append(FRect(x, rect.top, weight * unit, rect.height))
        x += weight * unit + gap
    return rects
