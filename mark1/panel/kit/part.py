"""What every area of a screen is: a background that is painted once, and live things over it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ...console.actions import inspect
from ...console.console import Console
from ...console.controls import CONTROLS, Action
from ...console.narration import r_name
from ...console.offers import hidden, offered
from ...console.operating import attempt, operate
from ...console.plates import CABINETS
from ...console.selection import Pointed
from ...console.signal_path import SignalPath
from ...hardware.mark1 import Mark1
from ...i18n.language import N_, _
from . import sprites
from .canvas import Box, Canvas, Colour, Face
from .colours import BLACK, DIM, ENGRAVED, GREEN, IVORY, NEON, RED, WELL, is_light, lighter, mix
from .geometry import Point, Rect, side_by_side
from .hotspot import Hotspot, Role
from .knobs import FAULT_KNOBS, knob_reading
from .painter import Painter
from .style import Style

OFF_THE_PATH = 165  # how much the rest is darkened, out of 255
AT_REST = 0.004  # a gliding value that is this near to its target has arrived
LAMP_SECONDS = 0.045
TALL_KNOB = 40  # a higher place has room for words above and below the knob
ARROWS = {-1: "◀", 1: "▶"}
WAYS = {-1: N_("Previous"), 1: N_("Next")}
GREEN_KEYS = ("run", "drawings", "lessons")  # where a newcomer should start
LABELS_WHEN_LIT = {"run": N_("PAUSE")}


class CachedDrawing(NamedTuple):
    state: object
    layer: Canvas
    spots: list[Hotspot]


class Part:
    name = ""  # what a lesson calls it

    def __init__(self, console: Console, rect: Rect, style: Style) -> None:
        self.console = console
        self.rect = rect
        self.style = style
        self.spots: list[Hotspot] = []
        self.moving = False  # a lamp is still fading, or a needle swinging
        # The screen sets these before each drawing.
        self.path: SignalPath | None = None  # of the unit under the pointer
        self.seconds = 0.0  # since it was last drawn
        self.glide_seconds: float | None = None  # for which lamps and needles have moved; None if they are to jump
        self._eased: dict[str, np.ndarray] = {}
        self._cache: dict[Rect, CachedDrawing] = {}

    @property
    def hardware(self) -> Mark1:
        return self.console.trainer.hardware

    @property
    def covering(self) -> bool:
        """Whether it now lies over the other parts, as a dialog does."""
        return False

    def background_state(self) -> object:
        """The background is painted again whenever this changes."""
        return None

    def draw_background(self, painter: Painter) -> None:
        """Lays the part out, and paints what does not move."""

    def state(self) -> object:
        """It is drawn again whenever this changes. Name less, to save time, but all that can change its looks."""
        return self.console.version

    def draw(self, painter: Painter) -> None:
        """Draws the live things, and adds their hotspots to `spots`. Keeps within its rectangle."""

    def draw_cached(self, painter: Painter, rect: Rect, state: object, draw: Callable[[Painter], None]) -> None:
        """Draws what seldom changes, and shows the same pixels again for as long as `state` is the same."""
        canvas = painter.canvas
        box = painter.box(rect)
        state = state, self.console.allowed
        cached = self._cache.get(rect)
        if cached and cached.state == state:
            canvas.copy_from(cached.layer, Box(0, 0, box.width, box.height), (box.left, box.top))
            self.spots += cached.spots
            return
        first_spot = len(self.spots)
        draw(painter)
        layer = canvas.new_layer((box.width, box.height))
        layer.copy_from(canvas, box, (0, 0))
        self._cache[rect] = CachedDrawing(state, layer, self.spots[first_spot:])

    def ease(self, name: str, target: np.ndarray, seconds: float) -> np.ndarray:
        """Follows `target` with this time constant, as a lamp warms or a damped needle swings."""
        value = np.asarray(target, float)
        before = self._eased.get(name)
        if self.glide_seconds is not None and before is not None and before.shape == value.shape:
            still_to_go = (before - value) * np.exp(-self.glide_seconds / seconds)
            if np.abs(still_to_go).max(initial=0) > AT_REST:
                value = value + still_to_go
                self.moving = True
        self._eased[name] = value
        return value

    def glow(self, name: str, lit: np.ndarray) -> list[int]:
        """How brightly each lamp glows now, from 0 to `sprites.GLOWS`."""
        return np.rint(self.ease(name, lit, LAMP_SECONDS) * sprites.GLOWS).astype(int).tolist()

    def operate(self, name: str, *arguments: object, act: Action | None = None) -> None:
        operate(self.console, name, *arguments, act=act)

    def add_plain_spot(self, rect: Rect, act: Callable[[], object], label: str, role: Role = Role.CONTROL) -> Hotspot:
        """A hotspot that belongs to no control, and so has no tooltip."""
        spot = Hotspot(rect, None, lambda *_: attempt(self.console, act), label=label, role=role)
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

    def draw_key(
        self,
        painter: Painter,
        rect: Rect,
        colour: Colour,
        label: str = "",
        size: float = 11,
        face: Face = "engraved",
        down: bool = False,
    ) -> None:
        box = painter.box(rect)
        sprite = sprites.key(box.width, box.height, colour, self.style.key_rim * painter.scale, down)
        painter.sprite(sprite, rect.top_left, "topleft")
        if label:
            ink = ENGRAVED if is_light(colour) else IVORY
            room = rect.inflate(-self.style.key_padding, -6).move(0, 0.3 if down else -0.7)
            painter.label(label, room, size, ink, face)

    def plain_key(
        self,
        painter: Painter,
        rect: Rect,
        label: str,
        act: Callable[[], object],
        colour: Colour = IVORY,
        size: float = 17,
        face: Face = "engraved",
    ) -> Hotspot:
        """A push key that is not in the table of controls."""
        self.draw_key(painter, rect, colour, label, size, face)
        return self.add_plain_spot(rect, act, label)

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
        act: Action | None = None,
    ) -> Hotspot:
        """A push key that works the control of this name. Returns its hotspot, which the caller may alter."""
        if hidden(self.console, name):
            return Hotspot(rect, name, lambda *_: None)  # neither drawn nor within reach
        control = CONTROLS[name]
        lit = control.lit(self.console)
        if lit:
            colour = NEON
        elif not offered(self.console, name):
            colour = mix(colour, WELL, 0.55)
        if label is None:
            label = _(LABELS_WHEN_LIT.get(name, control.label) if lit else control.label)
        self.draw_key(painter, rect, colour, label, size, face, down=lit)
        spot = Hotspot(rect, name, lambda *_: self.operate(name, *arguments, act=act), label=label)
        spot.suggested = name == "next" and bool(self.console.lesson and self.console.lesson.passed)
        self.spots.append(spot)
        return spot

    def keys_at(
        self, painter: Painter, places: Sequence[Rect], names: Sequence[str], size: float = 11, colour: Colour = IVORY
    ) -> None:
        for name, rect in zip(names, places):
            self.key(painter, rect, name, size=size, colour=GREEN if name in GREEN_KEYS else colour)

    def key_row(
        self, painter: Painter, row: Rect, names: Sequence[str], size: float = 11, colour: Colour = IVORY
    ) -> None:
        """Those of these keys that are in use here, each as wide as its label needs."""
        names = [name for name in names if not hidden(self.console, name)]
        labels = [_(CONTROLS[name].label) for name in names]
        self.keys_at(painter, self.fitted_columns(painter, row, labels, size), names, size, colour)

    def pager(self, painter: Painter, rect: Rect, name: str, words: str, colour: Colour = IVORY) -> None:
        """Words between two small keys, which page back and on."""
        width = max(20, self.style.finger)
        for way, key in ((-1, rect.left_part(width)), (1, rect.right_part(width))):
            spot = self.key(painter, key, name, way, label=ARROWS[way], size=9, face="fallback")
            spot.label = _arrow_label(name, way)
            spot.rect = key.at_least(self.style.finger)
        painter.text(words, rect.center, 11, colour, room=rect.width - 2 * width - 6)

    def selector(self, painter: Painter, rect: Rect, name: str, value: str, two_way: bool = True) -> None:
        """A window that names the present choice, between keys that change it."""
        if hidden(self.console, name):
            return
        painter.text(_(CONTROLS[name].label), (rect.left, rect.top - 9), 12, IVORY, "midleft", "engraved")
        finger, gap = self.style.finger, self.style.gap
        row = rect.row(rect.top, max(finger, min(38, rect.height)))
        key_width = max(finger, (row.width - 2 * gap) / 6.5)
        back, forth = row.left_part(key_width), row.right_part(key_width)
        window = row.inflate(-2 * (key_width + gap), 0)
        painter.fill(window, BLACK, 3)
        size = min(self.style.reading_size, 0.55 * window.height)
        painter.text(value, window.center, size, NEON, room=window.width - 2 * gap - 2)
        for way, key in ((-1, back), (1, forth)):
            arguments = [way] if two_way else []
            spot = self.key(painter, key, name, *arguments, label=ARROWS[way], size=12, face="fallback")
            spot.label = _arrow_label(name, way)

    def knob(self, painter: Painter, rect: Rect, name: str) -> None:
        """A click on its right half turns it up, and one on its left half down."""
        if hidden(self.console, name):
            return
        control = CONTROLS[name]
        knob = control.knob
        assert knob
        turned = knob.place(self.console) / (len(knob.stops) - 1)
        angle = round(sprites.SWEEP * (2 * turned - 1))
        cap = RED if name in FAULT_KNOBS else BLACK
        if rect.height > TALL_KNOB:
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

    def fitted_columns(self, painter: Painter, row: Rect, labels: Sequence[str], size: float) -> list[Rect]:
        """A place for each key. Each has what its label and a finger need, and an equal share of what is left."""
        if not labels:  # a curator may hide a whole row
            return []
        gap = self.style.gap // 2
        needs = [max(self.style.finger, painter.text_width(label, size, "engraved") + 7) for label in labels]
        spare = max(0.0, row.width - sum(needs) - gap * (len(needs) - 1))
        return side_by_side(row, [need + spare / len(needs) for need in needs], gap)


class Cabinet(Part):
    """A part in a housing. If that has a plate, the plate zooms it."""

    def state(self) -> object:
        return self.console.monitor.shown, self.console.motion

    def draw_cabinet(self, painter: Painter) -> None:
        plate = CABINETS[self.name]
        self.inside, self._plate = self.style.housing(painter, self.rect, _(plate.name), _(plate.term))

    def add_plate_spot(self) -> None:
        def zoom(place: Point, right_button: bool) -> None:
            self.operate("zoom", None if self.console.selection.zoomed else self.name, act=inspect.zoom_to)

        if self._plate:
            self.spots.append(Hotspot(self._plate, "zoom", zoom, label=_(CABINETS[self.name].name)))


class StillPart(Part):
    """A part that the machine's work leaves as it is. It is drawn only when the whole screen is."""

    def state(self) -> object:
        return None


def _arrow_label(control: str, way: int) -> str:
    return f"{_(CONTROLS[control].label)}: {_(WAYS[way])}"
