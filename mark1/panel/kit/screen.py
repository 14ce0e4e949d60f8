"""A screen that is made of parts: a background that is painted once, and the parts' live things over it.

Every frame shows the console as it is at that moment. To save time, a part is left alone if its state is the same.
"""

from typing import NamedTuple

from ...console import operating
from ...console.actions import files
from ...console.console import Console
from ...console.dialogs import Entry
from ...console.signal_path import signal_path
from ...console.wording import paragraph
from ...hardware.trial import Trial
from ...i18n import language
from . import events, focus, tooltips
from .canvas import Box, Canvas
from .colours import BLACK, NEON, SEAM
from .geometry import Point, Rect
from .hotspot import Hotspot, topmost
from .key_names import key_name
from .painter import Painter
from .part import Part
from .pen import Pen
from .style import Style

Plan = list[tuple[type[Part], Rect]]  # kinds of part, each with its place, from the bottom up

HIGHEST_SIDEWAYS = 480  # in points; a higher screen is no phone, and has room for the wide layout


class Window(NamedTuple):
    size: tuple[int, int]  # in pixels
    density: float = 1  # pixels to a point, or CSS pixel. It tells a phone on its side from a wide monitor.

    @property
    def is_low(self) -> bool:
        """Whether it is no higher than a phone on its side."""
        return self.size[1] <= HIGHEST_SIDEWAYS * self.density


class Layout(NamedTuple):
    scale: float  # pixels to one layout unit
    outline: Rect
    plan: Plan
    style: Style = Style()


class Screen:
    """A screen must give `lay_out`. By default its keys are those of the table of controls."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.window = Window((0, 0))  # set before each frame, for a layout that depends on more than its pixels
        self.parts: list[Part] = []
        self.scale = 1.0  # pixels to one layout unit, as it was last drawn
        self.focus: Hotspot | None = None  # the key that Tab has reached, on a desktop
        self.pen = Pen()
        self.always_glides = False  # for a film, which gives each trial time enough
        self._built_for: object = None
        self._background_states: dict[Part, object] = {}
        self._states: dict[Part, object] = {}  # as each was last drawn
        self._last_frame: object = None  # the canvas and the overall state, unless that frame cannot be built upon
        self._drawn_version: int | None = None
        self.drawn_trial: Trial | None = None  # None for a mere look

    # What a screen may say in its own way

    @staticmethod
    def is_wanted(console: Console, window: Window) -> bool:
        """Whether this is the screen to show now."""
        return True

    def lay_out(self, size: tuple[int, int]) -> Layout:
        """This is asked for each frame. When the answer changes, all the parts are made anew."""
        raise NotImplementedError

    def new_part(self, kind: type[Part], rect: Rect, style: Style) -> Part:
        return kind(self.console, rect, style)

    def overall_state(self) -> object:
        """Every part is drawn again whenever this changes."""
        return None

    def draw_over(self, painter: Painter, part: Part) -> None:
        """Follows each drawing of a part, and must keep within its rectangle."""

    @property
    def shown(self) -> Trial:
        return self.console.monitor.shown

    @property
    def under_way(self) -> bool:
        """Whether a machine is learning, so that the next tick will bring news."""
        return self.console.under_way

    @property
    def spoken(self) -> str:
        """What a screen reader says: the open dialog, if any."""
        dialog = self.console.dialogs.current
        complaint = dialog.complaint if isinstance(dialog, Entry) else ""
        return paragraph(f"{dialog.title}\n", dialog.text, complaint, self.console.messages.text) if dialog else ""

    def tick(self, seconds: float) -> None:
        operating.tick(self.console, seconds)

    def handle(self, event: events.Event) -> None:
        """Hears of each event, before any hotspot does."""
        match event:
            case events.KeyDown():
                operating.press(self.console, key_name(event))
            case events.TextTyped(text):
                operating.type_text(self.console, text)
            case events.FileDropped(path):
                operating.operate(self.console, "load", path, act=files.drop)
            case events.Quit():
                operating.operate(self.console, "quit")
            case events.Redraw():
                self._last_frame = self._drawn_version = None

    # What is the same for all

    @property
    def is_behind(self) -> bool:
        """Whether another frame would look any different."""
        return self.console.version != self._drawn_version or any(part.moving for part in self.parts)

    @property
    def stale(self) -> bool:
        """Whether it is time for another frame."""
        return self.is_behind

    @property
    def controls(self) -> list[Hotspot]:
        """All that can be worked now, from the bottom up."""
        return [spot for part in self._within_reach for spot in part.spots]

    @property
    def keys(self) -> list[Hotspot]:
        """All that a keyboard can press now, in the order in which Tab reaches it."""
        return focus.in_tab_order(self.console, self._within_reach)

    @property
    def covered(self) -> bool:
        return any(part.covering for part in self.parts)

    @property
    def _within_reach(self) -> list[Part]:
        return [part for part in self.parts if part.covering and part.spots] or self.parts

    def spot_at(self, place: Point) -> Hotspot | None:
        """The topmost hotspot at a place, which is given in layout units."""
        return topmost(self.controls, place)

    def in_units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def part(self, name: str) -> Part:
        return next(part for part in self.parts if part.name == name)

    def draw(self, canvas: Canvas, seconds: float = 1, resting_pointer: Point | None = None) -> None:
        """`seconds` have passed since the last frame. A tooltip is due where the pointer has come to rest."""
        keys_before = self.keys if self.focus else []
        layout = self.lay_out(canvas.size)
        self._prepare_background(canvas, layout)
        painter = Painter(canvas, layout.scale, layout.style.smallest_text)
        covered = self.covered
        frame = canvas, self.overall_state()
        self._let_parts_follow(seconds, covered)
        if covered or frame != self._last_frame:
            canvas.copy_from(self._background, Box(0, 0, *canvas.size), (0, 0))
            changed = self.parts
        else:
            changed = [part for part in self.parts if part.moving or part.state() != self._states[part]]
            for part in changed:
                box = painter.box(part.rect)
                canvas.copy_from(self._background, box, (box.left, box.top))
        for part in changed:
            self._draw_part(painter, part)
        self.focus = self.focus and focus.follow(self.focus, keys_before, self.keys)
        if self.focus:
            painter.outline(self.focus.rect.inflate(8, 8), BLACK, 5, 5)
            painter.outline(self.focus.rect.inflate(6, 6), NEON, 3, 4)
            if self.focus.takes_pen:
                self.pen.draw(painter, self.focus.rect)
            covered = True
        if resting_pointer and (words := tooltips.words_for(self.console, self.spot_at(resting_pointer))):
            tooltips.draw(painter, words, resting_pointer, layout.outline)
            covered = True
        self._last_frame = None if covered else frame
        self._drawn_version = self.console.version

    def _let_parts_follow(self, seconds: float, covered: bool) -> None:
        """Lamps and needles glide within a trial, or from one mere look to the next, but never from trial to trial."""
        trial = None if self.shown.target is None else self.shown
        gliding = trial is self.drawn_trial and not self.under_way and not covered
        self.drawn_trial = trial
        path = signal_path(self.console)
        for part in self.parts:
            part.seconds += seconds
            part.glide_seconds = seconds if gliding or self.always_glides else None
            part.path = path

    def _draw_part(self, painter: Painter, part: Part) -> None:
        part.spots = []
        part.moving = False
        part.draw(painter)
        part.seconds = 0
        self._states[part] = part.state()
        self.draw_over(painter, part)

    def _prepare_background(self, canvas: Canvas, layout: Layout) -> None:
        # Parts are made anew for another machine too, so none can keep anything of the old one.
        occasion = canvas.size, layout, language.current(), self.console.trainer
        if occasion != self._built_for:
            self._built_for = occasion
            self.scale = layout.scale
            self.parts = [self.new_part(kind, rect, layout.style) for kind, rect in layout.plan]
            self._background = canvas.new_layer(canvas.size)
            self._background.rect(Box(0, 0, *canvas.size), SEAM)
            self._background_states = {}
            self._states = {}
        for part in self.parts:
            state = part.background_state()
            if part not in self._background_states or self._background_states[part] != state:
                self._background_states[part] = state
                part.draw_background(Painter(self._background, layout.scale, layout.style.smallest_text))
                self._last_frame = None


def on_whole_pixels(plan: Plan, scale: float) -> Plan:
    """The parts touch. If two shared a row of pixels, drawing one again would nick the other."""

    def snapped(rect: Rect) -> Rect:
        edges = rect.left, rect.top, rect.right, rect.bottom
        left, top, right, bottom = (round(round(edge * scale, 3)) / scale for edge in edges)
        return Rect(left, top, right - left, bottom - top)

    return [(kind, snapped(rect)) for kind, rect in plan]
