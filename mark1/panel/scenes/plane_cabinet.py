"""The plane view: an oscilloscope that shows points, the boundary, the weights and the margin."""

import numpy as np

from ...console.actions.scenes import move_handle, move_point, place_point, remove_point
from ...console.scenes.plane import FIELD, Update
from ...i18n.language import N_, _, number, pgettext
from ..kit import metalwork, sprites
from ..kit.canvas import Colour
from ..kit.colours import BLACK, DIM, GLASS, GREEN, MINUS, NEON, PHOSPHOR, PLUS, WHITE, lighter, mix, sign_colour
from ..kit.geometry import Point, Rect, nearest, side_by_side
from ..kit.hotspot import Hotspot
from ..kit.painter import Painter
from ..kit.part import Part

MOST_TRACE_PIXELS = 640
RULES_WITH_A_BOUND = ("perceptron", "dual", "averaged", "voted")  # these make the updates that Novikoff counted
BLANK = "-"
GRAB = 12  # how near to a point or a handle a press must be, to take hold of it
PLANE_KEYS = ("run", "step", "zero", "clear")
OWN = lighter(GREEN, 0.3)
PRESET_NAMES = {
    "wide": N_("wide"),
    "narrow": N_("narrow"),
    "xor": N_("xor"),
    "rings": N_("rings"),
    "noisy": N_("noisy"),
}


class PlaneCabinet(Part):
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
        self.draw_cached(painter, self.screen, (plane.model, plane.steps, plane.reach, handles), self._draw_screen)

    def _on_screen(self, points: np.ndarray) -> np.ndarray:
        """Where points of the plane are drawn. In the plane, x and y run from −1 to 1, and y grows upwards."""
        return points * (1, -1) * self.screen.width / 2 / self.console.scenes.plane.reach + self.screen.center

    def _in_plane(self, place: Point) -> Point:
        unit = self.screen.width / 2 / self.console.scenes.plane.reach
        return (place[0] - self.screen.center_x) / unit, (self.screen.center_y - place[1]) / unit

    def _within_grab(self, points: np.ndarray | None, place: Point) -> int | None:
        if points is None or not len(points):
            return None
        places = self._on_screen(points)
        number = nearest(places, place)
        return number if np.hypot(*(places[number] - place)) <= max(GRAB, 0.4 * self.style.finger) else None

    def _press(self, place: Point, right_button: bool) -> None:
        plane = self.console.scenes.plane
        self._pressed_at = place
        self._held_handle = self._within_grab(plane.handles, place)
        loose = self._within_grab(plane.points[plane.pinned :], place) if self._held_handle is None else None
        self._held_point = None if loose is None else plane.pinned + loose
        if self._held_handle is None and self._held_point is None:
            self.operate("pen", *self._in_plane(place), right_button, act=place_point)

    def _drag(self, start: Point, end: Point, right_button: bool) -> None:
        if self._pressed_at and np.hypot(*np.subtract(end, self._pressed_at)) < 3:  # a hand trembles as it clicks
            return
        self._pressed_at = None
        if self._held_handle is not None:
            self.operate("line", self._held_handle, *self._in_plane(end), act=move_handle)
        elif self._held_point is not None:
            self.operate("pen", self._held_point, *self._in_plane(end), act=move_point)

    def _release(self, place: Point) -> None:
        if self._pressed_at and self._held_point is not None:
            self.operate("pen", self._held_point, act=remove_point)

    def _draw_screen(self, painter: Painter) -> None:
        plane = self.console.scenes.plane
        painter.canvas.clip(painter.box(self.screen))
        painter.fill(self.screen, GLASS)
        if plane.line:
            w, b = plane.line
            axis = (np.arange(FIELD) + 0.5) * 2 * plane.reach / FIELD - plane.reach
            self._draw_regions(painter, w[0] * axis[None, :] - w[1] * axis[:, None] + b, trace_boundary=False)
        elif plane.field is not None and plane.field.any():
            self._draw_regions(painter, plane.field, trace_boundary=True)
        for tick in np.linspace(-1, 1, 11):
            colour = lighter(GLASS, 0.28 if np.isclose(tick, 0) else 0.14)
            painter.line(self._on_screen(np.array([(tick, -1), (tick, 1)])), colour, 0.7)
            painter.line(self._on_screen(np.array([(-1, tick), (1, tick)])), colour, 0.7)
        if plane.line:
            self._draw_line(painter, *plane.line)
        self._draw_points(painter)
        if plane.update:
            self._draw_update(painter, plane.update)
        if plane.handles is not None:
            self._draw_own_line(painter, plane.handles)
        painter.canvas.clip(None)
        label = _("The plane: place a point here")
        spot = Hotspot(self.screen, "pen", self._press, self._drag, self._release, label=label, takes_pen=True)
        spot.tip = ""  # a tooltip would cover the points
        self.spots.append(spot)

    def _draw_regions(self, painter: Painter, scores: np.ndarray, trace_boundary: bool) -> None:
        """Tints each place with the colour that the rule would give to a point there."""
        size = min(MOST_TRACE_PIXELS, painter.pixels(self.screen.width))
        blue = enlarge(scores, size) > 0
        tints = np.array([mix(GLASS, MINUS, 0.16), mix(GLASS, PLUS, 0.2)], np.uint8)
        picture = tints[blue.astype(int)]
        if trace_boundary:
            changes_down = blue[2:, 1:-1] != blue[:-2, 1:-1]
            changes_across = blue[1:-1, 2:] != blue[1:-1, :-2]
            picture[1:-1, 1:-1][changes_down | changes_across] = PHOSPHOR
        painter.picture(picture, self.screen, smooth=True)

    def _draw_line(self, painter: Painter, w: np.ndarray, b: float) -> None:
        """The boundary w·x + b = 0, its margins, and the arrow w."""
        length = np.hypot(*w)
        across = w / length
        along = np.array([across[1], -across[0]])
        reach = self.console.scenes.plane.reach
        foot = across * np.clip(-b / length, -3 * reach, 3 * reach)  # the line's nearest point to the origin

        def segment(start: np.ndarray, end: np.ndarray) -> np.ndarray:
            return self._on_screen(np.array([start, end]))

        painter.line(segment(foot - 3 * reach * along, foot + 3 * reach * along), PHOSPHOR, 2.2)
        if margin := self.console.scenes.plane.drawn_margin:
            for side in (-margin, margin):
                for distance in np.arange(-1.5, 1.5, 0.06):
                    dash = foot + side * across + distance * along
                    painter.line(segment(dash, dash + 0.03 * along), DIM)
        if not self.console.scenes.plane.update:
            self._draw_arrow(painter, foot, foot + across * min(0.6, 0.12 + 0.1 * length), NEON, "w")

    def _draw_update(self, painter: Painter, update: Update) -> None:
        """Three arrows, head to tail. If the longest would leave the screen, all are shortened alike."""
        longest = max(np.abs(update.old[:2]).max(), np.abs(update.new[:2]).max())
        shrink = max(1.0, longest / (0.85 * self.console.scenes.plane.reach))
        old = update.old[:2] / shrink
        new = update.new[:2] / shrink
        origin = np.zeros(2)
        self._draw_arrow(painter, origin, old, DIM, _("old w"), away_from=new)
        self._draw_arrow(painter, old, new, WHITE, _signed_point(update) if old.any() else "", away_from=origin)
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
        tail, tip = self._on_screen(np.array([start, end]))
        length = np.hypot(*(tip - tail))
        if length < 1:
            return
        along = (tip - tail) / length
        aside = np.array([along[1], -along[0]])
        neck = tip - min(11, length) * along
        painter.line([tail, neck], colour, 2.4)
        painter.canvas.polygon(np.array([tip, neck + 5 * aside, neck - 5 * aside]) * painter.scale, colour)
        if not name:
            return
        if away_from is not None and aside @ (self._on_screen(away_from) - tail) > 0:
            aside = -aside
        size = min(14, self.screen.width / 22)
        width = painter.text_width(name, size, "mono") + 6
        tag = Rect.at((tail + tip) / 2 + aside * (width / 2 + 5, 14), width, 17).moved_inside(self.screen)
        painter.fill(tag, GLASS, 3)
        painter.text(name, tag.center, size, colour)

    def _draw_own_line(self, painter: Painter, handles: np.ndarray) -> None:
        first, second = self._on_screen(handles)
        along = (second - first) / np.hypot(*(second - first)) * 2 * self.screen.width
        painter.line([first - along, first + along], OWN, 2.2)
        for handle in (first, second):
            painter.fill(Rect.at(handle, 17, 17), BLACK, 3)
            painter.fill(Rect.at(handle, 13, 13), OWN, 2)

    def _draw_points(self, painter: Painter) -> None:
        plane = self.console.scenes.plane
        places = self._on_screen(plane.points).tolist()
        size = min(15, self.screen.width / 20)
        wrong = plane.wrong_by(*plane.own_line) if plane.own_line else plane.wrong & bool(plane.steps)
        for point, label in enumerate(plane.labels.tolist()):
            x, y = places[point]
            painter.sprite(sprites.plug(painter.pixels(size), sign_colour(label), label), (x, y))
            if point == plane.cause:
                painter.circle((x, y), size, WHITE, outline=2)
            elif wrong[point]:
                painter.sprite(sprites.cross(painter.pixels(size * 0.67)), (x + 0.7 * size, y - 0.7 * size))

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
        self.key(painter, row.move(0, 3.7 * pitch), "line", size=min(14, row.width / 20))

    def _draw_readout(self, painter: Painter) -> None:
        """Rows that there is no room for are left out, from the last."""
        area = self.readout.inflate(-24, -16)
        size = painter.legible(min(16, area.width / 26))
        pitch = 1.55 * size
        painter.text(self._state(), area.top_left, 1.2 * size, NEON, "topleft", room=area.width)
        y = area.top + 1.3 * pitch
        for name, value, colour in self._readings():
            if y + pitch > area.bottom + 4:
                return
            figure = painter.text(value, (area.right, y), size, colour, "topright")
            painter.text(name, (area.left, y), size, DIM, "topleft", room=figure.left - area.left - 6)
            y += pitch
        if y + 10 + painter.paragraph_height(self._note(), 0.85 * size, area.width) <= area.bottom:
            painter.paragraph(self._note(), area.row(y + 10, 0), 0.85 * size, DIM)

    def _readings(self) -> list[tuple[str, str, Colour]]:
        """A margin here always means one thing: the distance from a line to its nearest point."""
        plane = self.console.scenes.plane
        bound = plane.bound if plane.rule in RULES_WITH_A_BOUND else None
        rows = [
            (_("Updates so far"), number(plane.mistakes), PHOSPHOR),
            (_("Most that it can need"), number(bound) if bound else BLANK, PHOSPHOR),
            (_("Points wrong now"), f"{plane.wrong.sum()}/{len(plane.points)}" if plane.steps else BLANK, PHOSPHOR),
            (_("Margin"), number(plane.drawn_margin, 3) if plane.drawn_margin else BLANK, PHOSPHOR),
        ]
        if plane.own_line:
            wrong = plane.wrong_by(*plane.own_line).sum()
            rows.append((_("Your line gets wrong"), f"{wrong}/{len(plane.points)}", OWN))
            rows.append((_("Your line's margin"), number(plane.own_margin, 3) if plane.own_margin else BLANK, OWN))
        if update := plane.update:
            rows.append((_("old w"), _vector(update.old), DIM))
            rows.append((_signed_point(update), _vector(update.point), WHITE))
            rows.append((_("= new w"), _vector(update.new), NEON))
        return rows

    def _state(self) -> str:
        plane = self.console.scenes.plane
        if not plane.steps:
            return _("Not started")
        return _("Settled") if plane.settled else _("Still correcting")

    def _note(self) -> str:
        plane = self.console.scenes.plane
        if not plane.radius:
            return _("Place points of both colours.")
        if plane.update:
            return _(
                "The ring marks the point behind this update. The third number is the bias, which shifts the line."
            )
        if plane.model.bends:
            return _("This rule's border can bend, so it needs no straight line. A × marks a point that is wrong.")
        lesson = self.console.lesson
        if not plane.gamma and (not lesson or lesson.passed):  # a lesson may be asking just that
            return _("No straight line parts these colours, so the updates have no limit.")
        return _("The margin is the distance from the line to the nearest point. A × marks a point that is wrong.")


def _signed_point(update: Update) -> str:
    return _("+ point") if update.sign > 0 else _("− point")


def _vector(values: np.ndarray) -> str:
    x, y, bias = values + 0.0  # so that no zero has a minus sign
    return f"{x:+5.2f} {y:+5.2f} {bias:+2.0f}".replace("-", "−")


def enlarge(square: np.ndarray, size: int) -> np.ndarray:
    """Stretches a square array to `size` rows and columns, blending each value with its neighbours."""
    last = len(square) - 1
    places = np.clip((np.arange(size) + 0.5) * len(square) / size - 0.5, 0, last)
    before = places.astype(int)
    after = np.minimum(before + 1, last)
    share = (places - before).astype(np.float32)
    square = square.astype(np.float32)
    wide = square[:, before] * (1 - share) + square[:, after] * share
    return wide[before] * (1 - share[:, None]) + wide[after] * share[:, None]
