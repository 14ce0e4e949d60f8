"""The plane view: an oscilloscope that shows points, the boundary, the weights and the margin."""

import numpy as np

from ...console.actions.scenes import move_handle, move_point, place_point, remove_point
from ...console.scenes.descent import Backpropagation, FollowStage
from ...console.scenes.plane import Update
from ...console.scenes.plane_words import signed_point
from ...i18n.language import N_, _, pgettext
from ..kit import metalwork
from ..kit.canvas import Colour
from ..kit.colours import BLACK, DIM, GLASS, NEON, PHOSPHOR, WHITE
from ..kit.geometry import Point, Rect, equal_columns, nearest, side_by_side
from ..kit.hotspot import Hotspot
from ..kit.painter import Painter
from .plane_readout import Readout
from .scope import MOST_TRACE_PIXELS, OWN, Scope, draw_arrow, draw_tag

RUNNING_TRACE_PIXELS = 360  # a boundary that changes in every frame is traced more coarsely
GRAB = 12  # how near to a point or a handle a press must be, to take hold of it
PLANE_KEYS = ("run", "step", "zero", "clear")
PRESET_NAMES = {
    "wide": N_("wide"),
    "narrow": N_("narrow"),
    "xor": N_("xor"),
    "rings": N_("rings"),
    "noisy": N_("noisy"),
}


class PlaneCabinet(Readout):
    name = "scope"
    _held_point: int | None = None
    _held_handle: int | None = None
    _pressed_at: Point | None = None  # None once the pointer has been dragged away from there

    def draw_background(self, painter: Painter) -> None:
        area = metalwork.cabinet(painter, self.rect, _("THE PLANE")).inside.inflate(-10, 0)
        side = min(area.height, area.width * 0.42)
        controls = min(330, (area.width - side) * 0.44)
        self.controls, bezel, self.readout = side_by_side(area, [controls, side, area.width - controls - side - 24], 12)
        self.screen = Rect.at(bezel.center, side - 14, side - 14)
        metalwork.recess(painter, self.controls)
        metalwork.recess(painter, bezel, BLACK, 12)
        metalwork.recess(painter, self.readout, GLASS, 6)

    def draw(self, painter: Painter) -> None:
        self._show_screen(painter)
        self._draw_controls(painter)
        self._draw_readout(painter)

    def _show_screen(self, painter: Painter) -> None:
        plane = self.console.scenes.plane
        handles = None if plane.handles is None else plane.handles.tolist()
        state = plane.model, plane.steps, plane.stage, plane.reach, bool(plane.steps_left), handles
        self._line = self._glide("line", np.append(*plane.line) if plane.line else None)
        self._field = self._glide("field", None if plane.line else plane.field)
        self._hidden_lines = self._glide("hidden lines", plane.model.hidden_lines)
        if self.moving:
            self._draw_screen(painter)
        else:
            self.draw_cached(painter, self.screen, state, self._draw_screen)

    @property
    def _scope(self) -> Scope:
        return Scope(self.screen, self.console.scenes.plane.reach)

    @property
    def _keys_of_the_rule(self) -> tuple[str, ...]:
        return ("stage",) if isinstance(self.console.scenes.plane.model, Backpropagation) else ()

    def _within_grab(self, points: np.ndarray | None, place: Point) -> int | None:
        if points is None or not len(points):
            return None
        places = self._scope.on_screen(points)
        number = nearest(places, place)
        return number if np.hypot(*(places[number] - place)) <= max(GRAB, 0.4 * self.style.finger) else None

    def _press(self, place: Point, right_button: bool) -> None:
        plane = self.console.scenes.plane
        self._pressed_at = place
        self._held_handle = self._within_grab(plane.handles, place)
        loose = self._within_grab(plane.points[plane.pinned :], place) if self._held_handle is None else None
        self._held_point = None if loose is None else plane.pinned + loose
        if self._held_handle is None and self._held_point is None:
            self.operate("pen", *self._scope.in_plane(place), right_button, act=place_point)

    def _drag(self, start: Point, end: Point, right_button: bool) -> None:
        if self._pressed_at and np.hypot(*np.subtract(end, self._pressed_at)) < 3:  # a hand trembles as it clicks
            return
        self._pressed_at = None
        if self._held_handle is not None:
            self.operate("line", self._held_handle, *self._scope.in_plane(end), act=move_handle)
        elif self._held_point is not None:
            self.operate("pen", self._held_point, *self._scope.in_plane(end), act=move_point)

    def _release(self, place: Point) -> None:
        if self._pressed_at and self._held_point is not None:
            self.operate("pen", self._held_point, act=remove_point)

    def _draw_screen(self, painter: Painter) -> None:
        plane = self.console.scenes.plane
        painter.canvas.clip(painter.box(self.screen))
        painter.fill(self.screen, GLASS)
        scope = self._scope
        line = (self._line[:2], self._line[2]) if self._line is not None and self._line[:2].any() else None
        if line:
            scope.tint_sides(painter, *line)
        elif self._field is not None and self._field.any():
            is_changing = self.moving or plane.steps_left
            scope.tint_field(painter, self._field, RUNNING_TRACE_PIXELS if is_changing else MOST_TRACE_PIXELS)
        if self._hidden_lines is None:
            scope.draw_grid(painter)
        else:
            self._draw_hidden_lines(painter, self._hidden_lines)
        if line:
            self._draw_line(painter, *line)
        wrong = plane.wrong_by(*plane.own_line) if plane.own_line else plane.wrong & bool(plane.steps)
        scope.draw_points(painter, plane.points, plane.labels, wrong, ringed=plane.cause)
        if plane.update:
            self._draw_update(painter, plane.update)
        if plane.handles is not None:
            self._draw_own_line(painter, plane.handles)
        painter.canvas.clip(None)
        label = _("The plane: place a point here")
        spot = Hotspot(self.screen, "pen", self._press, self._drag, self._release, label=label, takes_pen=True)
        spot.tip = ""  # a tooltip would cover the points
        self.spots.append(spot)

    def _draw_hidden_lines(self, painter: Painter, lines: np.ndarray) -> None:
        """When a followed point has moved them, their old places show faintly."""
        followed = self.console.scenes.plane.followed
        if followed and followed.stage is FollowStage.CHANGE:
            self._scope.draw_faint_lines(painter, followed.before.hidden_weights)
        chosen = followed.most_to_blame if followed and followed.stage >= FollowStage.SHARES else None
        self._scope.draw_hidden_lines(painter, lines, chosen)

    def _draw_line(self, painter: Painter, w: np.ndarray, b: float) -> None:
        """The boundary w·x + b = 0, its margins, and the arrow w."""
        plane = self.console.scenes.plane
        scope = self._scope
        scope.draw_line(painter, w, b, PHOSPHOR, 2.2)
        foot, along, across = scope.frame_of(w, b)
        if plane.loss is None and not self.moving and (margin := plane.drawn_margin):  # Adaline ignores margins
            for side in (-margin, margin):
                for distance in np.arange(-1.5, 1.5, 0.06):
                    dash = foot + side * across + distance * along
                    painter.line(scope.on_screen(np.array([dash, dash + 0.03 * along])), DIM)
        if not plane.update:
            self._draw_arrow(painter, foot, foot + across * min(0.6, 0.12 + 0.1 * np.hypot(*w)), NEON, "w")

    def _draw_update(self, painter: Painter, update: Update) -> None:
        """Three arrows, head to tail. If the longest would leave the screen, all are shortened alike."""
        longest = max(np.abs(update.old[:2]).max(), np.abs(update.new[:2]).max())
        shrink = max(1.0, longest / (0.85 * self.console.scenes.plane.reach))
        old = update.old[:2] / shrink
        new = update.new[:2] / shrink
        origin = np.zeros(2)
        self._draw_arrow(painter, origin, old, DIM, _("old w"), away_from=new)
        self._draw_arrow(painter, old, new, WHITE, signed_point(update) if old.any() else "", away_from=origin)
        self._draw_arrow(painter, origin, new, NEON, _("new w"), away_from=old)

    def _draw_arrow(
        self,
        painter: Painter,
        start: np.ndarray,
        end: np.ndarray,
        colour: Colour,
        name: str,
        away_from: np.ndarray | None = None,
    ) -> None:
        """Its name stands beside its middle, on the side that is away from the given place."""
        tail, tip = self._scope.on_screen(np.array([start, end]))
        length = np.hypot(*(tip - tail))
        if length < 1:
            return
        draw_arrow(painter, tail, tip, colour)
        if not name:
            return
        along = (tip - tail) / length
        aside = np.array([along[1], -along[0]])
        if away_from is not None and aside @ (self._scope.on_screen(away_from) - tail) > 0:
            aside = -aside
        size = min(14, self.screen.width / 22)
        width = painter.text_width(name, size, "mono") + 6
        draw_tag(painter, name, (tail + tip) / 2 + aside * (width / 2 + 5, 14), size, colour, self.screen)

    def _draw_own_line(self, painter: Painter, handles: np.ndarray) -> None:
        first, second = self._scope.on_screen(handles)
        along = (second - first) / np.hypot(*(second - first)) * 2 * self.screen.width
        painter.line([first - along, first + along], OWN, 2.2)
        for handle in (first, second):
            painter.fill(Rect.at(handle, 17, 17), BLACK, 3)
            painter.fill(Rect.at(handle, 13, 13), OWN, 2)

    def _draw_controls(self, painter: Painter) -> None:
        area = self.controls.inflate(-14, -14)
        pitch = min(74, area.height / 4.3)
        row = area.row(area.top, min(42, pitch * 0.58))
        self.keys_at(painter, side_by_side(row, [1.1, 1, 1, 1.1], 2), PLANE_KEYS, min(14, area.width / 20))
        self._draw_choices(painter, row, pitch)

    def _draw_choices(self, painter: Painter, row: Rect, pitch: float) -> None:
        """They begin one `pitch` below the `row`."""
        plane = self.console.scenes.plane
        points = _("your own") if plane.edited else _(PRESET_NAMES[plane.preset])
        self.selector(painter, row.move(0, pitch), "rule", pgettext("rule", plane.rule))
        self.selector(painter, row.move(0, 2 * pitch), "points", points)
        pen = _("+ blue") if plane.pen > 0 else _("− orange")
        self.selector(painter, row.move(0, 3 * pitch), "pen", pen, two_way=False)
        names = ("line", *self._keys_of_the_rule)
        self.keys_at(painter, equal_columns(row.move(0, 3.7 * pitch), len(names), 2), names, min(14, row.width / 20))
