"""The whole panel on one canvas: a background that is painted once, and the live parts over it."""

from collections.abc import Hashable

from ...console.console import Console
from ...console.signal_path import signal_path
from ...i18n import language
from .. import layout
from ..overlays import Overlays
from ..phone import layout as compact_layout
from ..phone.bays import Bays
from . import metalwork
from .canvas import Box, Canvas
from .colours import DESK, NEON, SEAM
from .geometry import Point, Rect
from .painter import Painter
from .part import FRAMES_IN_A_ROUND, Hotspot, Part

ASIDE = 125  # how much a lesson darkens the parts that its step does not need, out of 255
NEVER_ASIDE = ("sign", "hint", "card", "overlays")


class View:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.parts: list[Part] = []
        self.scale = 1.0  # pixels to one layout unit
        self.density = 1.0  # pixels to a point of the screen
        self.compact = False  # the screen is a phone's, and shows one bay at a time
        self.bays = Bays(console)
        self._smallest_text = 0
        self._built_for: object = None
        self._drawn_version: int | None = None
        self._frames_drawn = 0
        self._holds_last_frame: Canvas | None = None  # None if a dialog or a tooltip lies over that frame
        self._background_states: dict[Part, Hashable] = {}

    @property
    def stale(self) -> bool:
        """Whether another frame would look any different."""
        return self.console.version != self._drawn_version or any(part.moving for part in self.parts)

    def draw(self, canvas: Canvas, seconds: float = 1, tooltip: Point | None = None, hurry: bool = False) -> None:
        """In a `hurry`, if the last frame is still on the canvas, only the parts whose turn it is are drawn."""
        self._prepare_background(canvas)
        covered = bool(tooltip or self.overlays.open)
        draw_all = not hurry or covered or self._holds_last_frame is not canvas
        self._holds_last_frame = None if covered else canvas
        turn = self._frames_drawn % FRAMES_IN_A_ROUND
        self._frames_drawn += 1

        painter = self._painter(canvas)
        if draw_all:
            canvas.copy_from(self._background, Box(0, 0, *canvas.size), (0, 0))
        path = signal_path(self.console)
        for part in self.parts:
            part.seconds += seconds
            part.path = path
            if draw_all:
                self._draw_part(painter, part)
            elif turn in part.turns:
                box = painter.box(part.rect)
                canvas.copy_from(self._background, box, (box.left, box.top))
                self._draw_part(painter, part)
        if tooltip and (spot := self.spot_at(tooltip)):
            self.overlays.draw_tooltip(painter, spot, tooltip)
        self._drawn_version = self.console.version

    def spot_at(self, place: Point) -> Hotspot | None:
        """The topmost hotspot there, which is the one that was drawn last."""
        for part in reversed(self.parts):
            for spot in reversed(part.spots):
                if spot.rect.contains(place):
                    return spot
        return None

    def part(self, name: str) -> Part:
        return next(part for part in self.parts if part.name == name)

    def _draw_part(self, painter: Painter, part: Part) -> None:
        part.spots = []
        part.moving = False
        part.draw(painter)
        part.seconds = 0
        lesson = self.console.lesson
        if not lesson or not lesson.highlight:
            return
        if part.name == lesson.highlight:
            painter.outline(part.rect, NEON, 4, 3)
        elif not self.compact and not self._step_needs(part, lesson.allowed):
            painter.canvas.darken(painter.box(part.rect), ASIDE)

    def _step_needs(self, part: Part, allowed: frozenset[str]) -> bool:
        """It holds a control that the step offers, or tells of the unit that is open."""
        if part.name in NEVER_ASIDE:
            return True
        if self.console.selection.inspecting and part.name in ("inspector", "sensory"):
            return True
        if part.name == "recorder":  # it is only on show if the step asked for it
            return True
        return any(spot.control in allowed for spot in part.spots)

    def _painter(self, canvas: Canvas) -> Painter:
        return Painter(canvas, self.scale, self._smallest_text)

    def _prepare_background(self, canvas: Canvas) -> None:
        outline, desk, plan = self._lay_out(canvas.size)
        if self._built_for != (canvas.size, plan, language.current()):
            self._built_for = canvas.size, plan, language.current()
            self._build(canvas, outline, desk, plan)
        for part in self.parts:
            state = part.background_state()
            if part not in self._background_states or self._background_states[part] != state:
                self._background_states[part] = state
                part.draw_background(self._painter(self._background))
                self._holds_last_frame = None

    def _lay_out(self, size: tuple[int, int]) -> tuple[Rect, Rect, layout.Plan]:
        """Sets the scale. Returns the machine's outline, the desk, and the place of each part."""
        scale = compact_layout.scale_for(size, self.density)
        self.compact = scale is not None
        if scale:
            self.scale = scale
            self._smallest_text = compact_layout.SMALLEST_TEXT
            outline = Rect(0, 0, size[0] / scale, size[1] / scale)
            return outline, *compact_layout.desk_and_plan(self.console, self.bays, outline)
        magnified = layout.magnified(self.console)
        self._smallest_text = layout.SMALLEST_MAGNIFIED_TEXT if magnified else 0
        self.scale, outline = layout.scale_and_outline(size, magnified)
        return outline, layout.desk(self.console, outline), layout.plan(self.console, outline)

    def _build(self, canvas: Canvas, outline: Rect, desk: Rect, plan: layout.Plan) -> None:
        self._background = canvas.new_layer(canvas.size)
        self._background.rect(Box(0, 0, *canvas.size), SEAM)
        painter = self._painter(self._background)
        metalwork.sheet(painter, desk, DESK)
        if self.compact:
            self.parts = [compact_layout.build(self.console, self.bays, kind, rect) for kind, rect in plan]
        else:
            metalwork.screws(painter, desk)
            self.parts = [kind(self.console, rect) for kind, rect in plan]
        self.overlays = Overlays(self.console, outline, self.compact)
        self.parts.append(self.overlays)
        self._background_states = {}
