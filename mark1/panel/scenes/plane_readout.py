"""The glass beside the plane: the rule's figures, and for a rule that goes downhill, a picture of that."""

from functools import partial

import numpy as np

from ...console.scenes import plane_words
from ...console.scenes.descent import Adaline, Backpropagation, Followed
from ...console.scenes.plane import field_of
from ...console.scenes.stepper import Stepper
from ...i18n.language import _, number
from ..kit.canvas import Colour
from ..kit.colours import DIM, GLASS, IVORY, NEON, PHOSPHOR, WHITE, lighter
from ..kit.geometry import Rect, side_by_side
from ..kit.painter import Painter
from ..kit.part import Part
from .bowl import Bowl
from .network_diagram import NetworkDiagram
from .scope import OWN, Scope

COLOURS: dict[plane_words.Subject, Colour] = {
    "rule": PHOSPHOR,
    "own line": OWN,
    "old": DIM,
    "point": WHITE,
    "new": NEON,
}
WIDE = 1.5  # in a place of this width for its height, the picture stands beside the figures
LEAST_WITH_NOTE = 230  # a note may leave this much height for the figures and the picture
LEAST_DIAGRAM = 112  # the heights at which these are worth drawing
LEAST_PICTURE = 60
SHORTEST_CURVE = 50  # steps along the loss curve, so that it grows from the left
MOST_CURVE = 200  # a longer one is thinned
USUAL_NOTE = "word " * 24  # room is kept for so much, so that the diagram stays still from stage to stage
CURVE_TEXT = 11
GAP = 12
GLIDE_SECONDS = 0.06


class Readout(Part):
    readout: Rect
    _gliding_model: object = None

    def _glide(self, name: str, target: np.ndarray | None) -> np.ndarray | None:
        """Moves smoothly from step to step, but jumps when the rule starts afresh."""
        model = self.console.scenes.plane.model
        if model is not self._gliding_model:
            self._gliding_model = model
            self._eased.clear()
        return None if target is None else self.ease(name, target.copy(), GLIDE_SECONDS)

    def _draw_readout(self, painter: Painter) -> None:
        plane = self.console.scenes.plane
        area = self.readout.inflate(-24, -16)
        self._size = painter.legible(min(16, area.width / 26))
        if plane.followed:
            self._draw_followed(painter, area, plane.followed)
        elif plane.radius and isinstance(plane.model, Adaline | Backpropagation):
            self._draw_descent(painter, area, plane.model)
        else:
            rest = self._draw_readings(painter, area)
            if self._note_height(painter, area) <= rest.height:
                self._draw_note(painter, rest)

    def _draw_heading(self, painter: Painter, area: Rect) -> Rect:
        """Returns what is left of the area, as `_draw_readings` does."""
        state = plane_words.state(self.console.scenes.plane)
        painter.text(state, area.top_left, 1.2 * self._size, NEON, "topleft", room=area.width)
        return area.bottom_part(area.height - 2 * self._size)

    def _draw_readings(self, painter: Painter, area: Rect) -> Rect:
        """Rows that there is no room for are left out, from the last."""
        rest = self._draw_heading(painter, area)
        size = painter.legible(min(self._size, area.width / 16))
        pitch = 1.55 * size
        for name, value, subject in plane_words.readings(self.console.scenes.plane):
            if pitch > rest.height + 4:
                break
            figure = painter.text(value, (rest.right, rest.top), size, COLOURS[subject], "topright")
            painter.text(name, rest.top_left, size, DIM, "topleft", room=figure.left - rest.left - 6)
            rest = rest.bottom_part(rest.height - pitch)
        return rest

    def _note_height(self, painter: Painter, area: Rect) -> float:
        return 8 + painter.paragraph_height(plane_words.note(self.console), 0.85 * self._size, area.width)

    def _draw_note(self, painter: Painter, rect: Rect) -> None:
        painter.paragraph(plane_words.note(self.console), rect.move(0, 8), 0.85 * self._size, DIM)

    def _draw_followed(self, painter: Painter, area: Rect, followed: Followed) -> None:
        rest = self._draw_heading(painter, area)
        size = 0.9 * self._size
        words = 8 + painter.paragraph_height(USUAL_NOTE, size, area.width)
        words = max(words, 8 + painter.paragraph_height(plane_words.note(self.console), size, area.width))
        if rest.height > LEAST_DIAGRAM + 2 * size:
            height = float(np.clip(rest.height - words, LEAST_DIAGRAM, rest.width))
            NetworkDiagram(painter, rest.row(rest.top, height), followed).draw()
            rest = rest.bottom_part(rest.height - height - 8)
        painter.block(plane_words.note(self.console), rest, painter.legible(size), IVORY)

    def _draw_descent(self, painter: Painter, area: Rect, model: Adaline | Backpropagation) -> None:
        """The figures, the curve of the loss, and a picture: the bowl, or the plane with fixed lines."""
        words = self._note_height(painter, area)
        if area.height - words >= LEAST_WITH_NOTE:
            self._draw_note(painter, area.bottom_part(words))
            area = area.row(area.top, area.height - words)
        if area.width > WIDE * area.height:
            shares = [2, 3] if area.height > LEAST_WITH_NOTE and isinstance(model, Adaline) else [1, 1]
            figures, picture = side_by_side(area, shares, GAP)
            curve = self._draw_readings(painter, figures)
        else:
            picture = self._draw_readings(painter, area)
            curve = picture.row(picture.top, 0)
            if picture.height > picture.width:
                curve = picture.row(picture.top, 0.3 * picture.height)
                picture = picture.bottom_part(picture.height - curve.height)
            elif isinstance(model, Backpropagation):
                curve, picture = side_by_side(picture, [1, 1], GAP)
        if curve.height >= LEAST_PICTURE:
            _draw_curve(painter, curve.inflate(0, -GAP), model.losses)
        if picture.height >= LEAST_PICTURE:
            self._draw_picture(painter, picture, model)

    def _draw_picture(self, painter: Painter, picture: Rect, model: Adaline | Backpropagation) -> None:
        if isinstance(model, Adaline):
            bowl = Bowl(model, picture)
            self.draw_cached(painter, picture, model, bowl.draw_surface)
            ball = self._glide("ball", np.append(model.w[:2], model.losses[-1]))
            assert ball is not None
            bowl.draw_ball(painter, ball[:2], ball[2])
        else:
            draw = partial(self._draw_fixed_lines, model.fixed, picture)
            self.draw_cached(painter, picture, (model, model.fixed.w.tolist()), draw)

    def _draw_fixed_lines(self, fixed: Stepper, rect: Rect, painter: Painter) -> None:
        """The same points, parted by the lines that the network began with."""
        assert fixed.hidden_lines is not None
        size = painter.legible(0.85 * self._size)
        side = min(rect.width, rect.height - 1.6 * size)
        top = rect.center_y - (side + 1.6 * size) / 2
        painter.text(_("Fixed lines"), (rect.center_x, top), size, DIM, "midtop", room=rect.width)
        scope = Scope(Rect.at((rect.center_x, top + 1.6 * size), side, side, "midtop"))
        has_begun = fixed.w.any()
        painter.canvas.clip(painter.box(scope.rect))
        if has_begun:
            scope.tint_field(painter, field_of(fixed), trace=False)
        scope.draw_hidden_lines(painter, fixed.hidden_lines)
        scope.draw_points(painter, fixed.points, fixed.y, fixed.wrong() & has_begun)
        painter.canvas.clip(None)
        painter.outline(scope.rect, lighter(GLASS, 0.3))


def _draw_curve(painter: Painter, rect: Rect, losses: list[float]) -> None:
    """The loss after each step."""
    highest = max(losses)
    top_label = painter.text(number(highest, 2), rect.top_left, CURVE_TEXT, DIM, "topleft")
    plot = Rect(top_label.right + 5, rect.top + 5, rect.right - top_label.right - 10, rect.height - 22)
    painter.text("0", (top_label.right, plot.bottom), CURVE_TEXT, DIM, "midright")
    steps = _("steps: {count}").format(count=number(len(losses) - 1))
    painter.text(steps, (plot.right, plot.bottom + 2), CURVE_TEXT, DIM, "topright")
    painter.line([plot.top_left, (plot.left, plot.bottom), (plot.right, plot.bottom)], lighter(GLASS, 0.35))
    across = plot.left + plot.width * np.arange(len(losses)) / max(SHORTEST_CURVE, len(losses) - 1)
    curve = np.column_stack([across, plot.bottom - plot.height * np.array(losses) / highest])
    if len(curve) > 1:
        painter.line(np.vstack([curve[:: 1 + len(curve) // MOST_CURVE], curve[-1]]), NEON, 1.8)
    painter.circle(curve[-1], 3, NEON)
