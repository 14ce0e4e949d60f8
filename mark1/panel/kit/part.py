"""What every cabinet and desk instrument is: a background that is painted once, and live things over it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import numpy as np

from ...console.actions import inspect
from ...console.console import Console
from ...console.controls import CONTROLS, Action, offered
from ...console.narration import r_name
from ...console.operating import operate
from ...console.plates import CABINETS
from ...console.selection import Pointed
from ...console.signal_path import SignalPath
from ...i18n.language import N_, _
from ..knobs import FAULT_KNOBS, knob_reading
from . import metalwork, sprites
from .canvas import Box, Canvas, Colour, Face
from .colours import BLACK, DIM, ENAMEL, ENGRAVED, IVORY, NEON, RED, WELL, lighter, mix
from .easing import approach
from .geometry import TOUCH, Point, Rect, side_by_side
from .painter import Painter

FRAMES_IN_A_ROUND = 6
OFF_THE_PATH = 165  # how much the rest is darkened, out of 255
ARROWS = {-1: "◀", 1: "▶"}
WAYS = {-1: N_("Previous"), 1: N_("Next")}
LABELS_WHEN_LIT = {"run": N_("PAUSE")}


@dataclass
class Hotspot:
    """An area that answers the pointer."""

    rect: Rect
    control: str | None  # the control whose tooltip it shows, if any
    press: Callable[[Point, bool], object]  # is told where, and whether with the right button
    drag: Callable[[Point, Point, bool], object] | None = None  # from where, to where, and the same
    release: Callable[[Point], object] | None = None
    wheel: Callable[[Point, int], object] | None = None
    tip: str | None = None  # in place of the control's
    keys: str | None = None  # in place of the control's
    unit_at: Callable[[Point], Pointed | None] | None = None  # whose path lights up under the pointer
    label: str = ""  # what a screen reader calls it; without one, it takes its control's

    def __post_init__(self) -> None:
        if self.control and not self.label:
            self.label = _(CONTROLS[self.control].label)


@dataclass(frozen=True)
class CachedDrawing:
    state: object
    layer: Canvas
    spots: list[Hotspot]


class Part:
    name = ""  # what a lesson calls it
    turns: Sequence[int] = range(FRAMES_IN_A_ROUND)  # while the machine runs, it is drawn on these frames of a round

    def __init__(self, console: Console, rect: Rect, compact: bool = False) -> None:
        self.console = console
        self.rect = rect
        self.compact = compact  # it is on a phone: it has no plate, and its keys are large enough for a finger
        self.spots: list[Hotspot] = []
        self.path: SignalPath | None = None  # of the unit under the pointer; the view sets it before each drawing
        self.moving = False  # a lamp is still fading, or a needle swinging
        self.seconds = 0.0  # since it was last drawn
        self._eased: dict[str, np.ndarray] = {}
        self._cache: dict[object, CachedDrawing] = {}

    def background_state(self) -> Hashable:
        """The background is painted again whenever this changes."""
        return None

    def draw_background(self, painter: Painter) -> None:
        """Lays the part out, and paints what does not move."""

    def draw(self, painter: Painter) -> None:
        """Draws the live things, and adds their hotspots to `spots`."""
        raise NotImplementedError

    def draw_cached(self, painter: Painter, rect: Rect, state: object, draw: Callable[[Painter], None]) -> None:
        """Draws what seldom changes, and shows the same pixels again for as long as `state` is the same."""
        canvas = painter.canvas
        box = painter.box(rect)
        state = state, self.console.allowed, rect
        cached = self._cache.get(draw)
        if cached and cached.state == state:
            canvas.copy_from(cached.layer, Box(0, 0, box.width, box.height), (box.left, box.top))
            self.spots += cached.spots
            return
        first_spot = len(self.spots)
        draw(painter)
        layer = canvas.new_layer((box.width, box.height))
        layer.copy_from(canvas, box, (0, 0))
        self._cache[draw] = CachedDrawing(state, layer, self.spots[first_spot:])

    def ease(self, name: str, target: np.ndarray, seconds: float) -> np.ndarray:
        """Follows `target` with this time constant, as a lamp warms or a damped needle swings."""
        value, moving = approach(self._eased.get(name), target, self.seconds / seconds, near_enough=0.004)
        self.moving |= moving
        self._eased[name] = value
        return value

    def glow(self, name: str, lit: np.ndarray) -> list[int]:
        """How brightly each lamp glows now, from 0 to `sprites.GLOWS`."""
        return np.rint(self.ease(name, lit, 0.045) * sprites.GLOWS).astype(int).tolist()

    def operate(self, name: str, *arguments: object, act: Action | None = None) -> None:
        operate(self.console, name, *arguments, act=act)

    def add_plain_spot(self, rect: Rect, act: Callable[[], object], label: str = "") -> Hotspot:
        """A hotspot that belongs to no control, and so has no tooltip."""
        spot = Hotspot(rect, None, lambda *_: act(), label=label)
        self.spots.append(spot)
        return spot

    def add_r_unit_spot(self, rect: Rect, unit: int) -> None:
        spot = Hotspot(rect, "r-unit", lambda *_: self.operate("r-unit", unit, act=inspect.choose_r_unit))
        spot.unit_at = lambda place: Pointed("R", unit)
        spot.label = _("R-unit {name}").format(name=r_name(self.console, unit))
        self.spots.append(spot)

    def dim(self, painter: Painter, rect: Rect) -> None:
        """Darkens what is not on the lit path. The path is then drawn again on top."""
        painter.canvas.darken(painter.box(rect), OFF_THE_PATH)

    def key(
        self,
        painter: Painter,
        rect: Rect,
        name: str,
        *arguments: object,
        label: str | None = None,
        colour: Colour = IVORY,
        size: float = 11,
        face: Face = "engraved",
    ) -> Hotspot:
        """A push key that works the control of this name. Returns its hotspot, which the caller may alter."""
        control = CONTROLS[name]
        lit = control.lit(self.console)
        if lit:
            colour = NEON
        elif not offered(self.console, name):
            colour = mix(colour, WELL, 0.55)
        if label is None:
            label = _(LABELS_WHEN_LIT.get(name, control.label) if lit else control.label)
        draw_key(painter, rect, label, colour, size, face, down=lit)
        spot = Hotspot(rect, name, lambda *_: self.operate(name, *arguments), label=label)
        self.spots.append(spot)
        return spot

    def pager(self, painter: Painter, rect: Rect, name: str, words: str, colour: Colour = IVORY) -> None:
        """Words between two small keys, which page back and on."""
        width = TOUCH if self.compact else 20
        for way, key in ((-1, rect.left_part(width)), (1, rect.right_part(width))):
            spot = self.key(painter, key, name, way, label=ARROWS[way], size=9, face="fallback")
            spot.label = _(WAYS[way])
            if self.compact:
                spot.rect = Rect.at(key.center, TOUCH, TOUCH)
        painter.text(words, rect.center, 11, colour, room=rect.width - 2 * width - 6)

    def selector(self, painter: Painter, rect: Rect, name: str, value: str, two_way: bool = True) -> None:
        """A window that names the present choice, between keys that change it."""
        painter.text(_(CONTROLS[name].label), (rect.left, rect.top - 9), 12, IVORY, "midleft", "engraved")
        if self.compact:
            back, window, forth = side_by_side(rect.row(rect.top, TOUCH), [TOUCH, rect.width - 2 * TOUCH - 2, TOUCH], 1)
        else:
            back, window, forth = side_by_side(rect.row(rect.top, min(38, rect.height)), [1, 4.5, 1], 4)
        painter.fill(window, BLACK, 3)
        size, margin = (14, 4) if self.compact else (min(18, window.height * 0.55), 10)
        painter.text(value, window.center, size, NEON, room=window.width - margin)
        for way, key in ((-1, back), (1, forth)):
            arguments = [way] if two_way else []
            self.key(painter, key, name, *arguments, label=ARROWS[way], size=12, face="fallback").label = _(WAYS[way])

    def knob(self, painter: Painter, rect: Rect, name: str) -> None:
        """A click on its right half turns it up, and one on its left half down."""
        control = CONTROLS[name]
        knob = control.knob
        assert knob
        turned = knob.place(self.console) / (len(knob.stops) - 1)
        angle = round(sprites.SWEEP * (2 * turned - 1))
        cap = RED if name in FAULT_KNOBS else BLACK
        if rect.height > TOUCH:
            size, room = 42, rect.width
            for_label, for_reading = (rect.center_x, rect.top + 7), (rect.center_x, rect.bottom - 8)
        else:  # in a row of keys, its words stand on either side
            size, room = 36, rect.width / 2 - 22
            for_label, for_reading = rect.left_part(room + 6).center, rect.right_part(room + 6).center
        painter.text(_(control.label), for_label, 11, IVORY, face="engraved", room=room)
        painter.sprite(sprites.knob(painter.pixels(size), angle, len(knob.stops), cap), rect.center)
        ink = lighter(NEON, 0.3) if offered(self.console, name) else DIM
        reading = knob_reading(name, knob.value(self.console))
        painter.text(reading, for_reading, 11, ink, room=room)

        def click(place: Point, right_button: bool) -> None:
            down = right_button or place[0] < rect.center_x - 6
            self.operate(name, -1 if down else 1)

        self.spots.append(Hotspot(rect, name, click, wheel=lambda _, by: self.operate(name, by)))


class Cabinet(Part):
    """A part with a plate, which zooms it. On a phone its tab names it instead."""

    def draw_cabinet(self, painter: Painter) -> None:
        if self.compact:
            metalwork.sheet(painter, self.rect, ENAMEL)
            return
        plate = CABINETS[self.name]
        self._plate = metalwork.cabinet(painter, self.rect, _(plate.name), _(plate.term))

    def add_plate_spot(self) -> None:
        if self.compact:
            return
        zoomed = None if self.console.selection.zoomed else self.name
        label = _(CABINETS[self.name].name)
        self.spots.append(
            Hotspot(self._plate, "zoom", lambda *_: self.operate("zoom", zoomed, act=inspect.zoom_to), label=label)
        )

    @property
    def inside(self) -> Rect:
        """The room below the plate."""
        if self.compact:
            return self.rect.inflate(-14, -14)
        return Rect(self.rect.left + 11, self.rect.top + 44, self.rect.width - 22, self.rect.height - 60)


def fitted_columns(painter: Painter, row: Rect, labels: Sequence[str], size: float, gap: float = 2) -> list[Rect]:
    """A place for each key. Each has what its label and a finger need, and an equal share of what is left."""
    needs = [max(TOUCH, painter.text_width(label, size, "engraved") + 7) for label in labels]
    spare = max(0.0, row.width - sum(needs) - gap * (len(needs) - 1))
    return side_by_side(row, [need + spare / len(needs) for need in needs], gap)


def draw_key(
    painter: Painter, rect: Rect, label: str, colour: Colour, size: float, face: Face = "engraved", down: bool = False
) -> None:
    box = painter.box(rect)
    painter.sprite(sprites.key(box.width, box.height, colour, painter.scale, down), rect.top_left, "topleft")
    ink = ENGRAVED if sum(colour) > 400 else IVORY  # dark on a light key, and light on a dark one
    sunk = 0.3 if down else -0.7
    painter.text(label, (rect.center_x, rect.center_y + sunk), size, ink, face=face, room=rect.width - 6)
