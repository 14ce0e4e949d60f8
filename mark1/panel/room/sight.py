"""The room as seen from one place, painted on a layer. A zoom stretches the sights at its two ends."""

from ...console.console import Console
from ...console.exhibit import Exhibit
from ..exhibit_sign import draw_sign
from ..kit.canvas import Box, Canvas
from ..kit.geometry import Point, Rect
from ..kit.painter import Painter
from ..kit.style import Style
from . import bays, camera_stand, figure, scenery, workings
from . import measures as at
from .brush import Brush
from .open_plugboard import OpenPlugboard


class Cords:
    """What is behind the doors, on a layer of its own, as the cords take too long to hang at every distance."""

    def __init__(self, console: Console, canvas: Canvas, height: int) -> None:
        self.layer = canvas.new_layer((round(height * at.DOORS.width / at.DOORS.height), height))
        self._painter = Painter(self.layer, height / at.DOORS.height)
        self._plugboard = OpenPlugboard(console, Rect(0, 0, at.DOORS.width, at.DOORS.height), Style())
        self._background = canvas.new_layer(self.layer.size)
        self._plugboard.draw_background(Painter(self._background, self._painter.scale))
        self._state: object = None

    def draw(self, brush: Brush) -> None:
        if self._state != self._plugboard.state():
            self._state = self._plugboard.state()
            _copy(self._background, self.layer)
            self._plugboard.spots = []
            self._plugboard.draw(self._painter)
        stretch(self.layer, at.DOORS, brush, smooth=True)

    def wire_at(self, place: Point) -> int | None:
        return self._plugboard.tangle.wire_at((place[0] - at.DOORS.left, place[1] - at.DOORS.top))


class Sight:
    def __init__(
        self, canvas: Canvas, size: tuple[int, int], seen: Rect, arrangement: at.Arrangement, exhibit: Exhibit
    ) -> None:
        self.seen = seen
        self._arrangement = arrangement
        self._still, self.layer = canvas.new_layer(size), canvas.new_layer(size)
        self.brush = Brush(self.layer, seen)
        self.state: object = None  # as it was last painted
        brush = Brush(self._still, seen)
        scenery.draw(brush)
        if (exhibit.title or exhibit.logo is not None) and brush.sees(at.ON_THE_WALL):
            draw_sign(brush, at.ON_THE_WALL, exhibit)
        bays.draw(brush)
        camera_stand.draw(brush.at(arrangement.camera))
        figure.draw(brush.at(arrangement.figure))

    def paint(self, console: Console, cords: Cords | None) -> None:
        _copy(self._still, self.layer)
        workings.draw_stimulus(self.brush, console)
        workings.draw_wipers(self.brush, console)
        workings.draw_response(self.brush, console)
        if cords:
            cords.draw(self.brush)
            workings.draw_open_doors(self.brush, console.room.door_swing)
        workings.draw_board(self.brush.at(self._arrangement.camera), console)


def stretch(layer: Canvas, covered: Rect, brush: Brush, smooth: bool = False) -> None:
    """Paints as much as the brush sees of a layer, which holds the `covered` part of the room."""
    if part := at.overlap(covered, brush.seen):
        brush.canvas.stretch_from(layer, Brush(layer, covered).box(part), brush.box(part), smooth)


def _copy(source: Canvas, target: Canvas) -> None:
    target.copy_from(source, Box(0, 0, *source.size), (0, 0))
