"""A pen that the keyboard works. It gives the events that a pointer would, so a pad needs no code for it."""

from ...i18n.language import _
from .colours import BLACK, NEON, WHITE
from .events import PointerDown, PointerEvent, PointerMove, PointerUp
from .geometry import Point, Rect
from .painter import Painter

PLACES = 20  # across a pad, and down it: one for each cell of the retina
ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
KEYS = {*ARROWS, "Space", "Return"}
RADIUS = 7
NOTE_SIZE = 12
NOTE_GAP = 4  # the focus's ring lies in it


class Pen:
    """The arrows move it over the pad that has the focus. Space or Return lowers it, or lifts it."""

    def __init__(self) -> None:
        self.is_down = False
        self._column = self._row = PLACES // 2
        self._pixel: Point = (0, 0)  # of its last event

    def work(self, key: str, pad: Rect, scale: float) -> PointerEvent:
        """`scale` is the canvas's pixels to one layout unit."""
        right, down = ARROWS.get(key, (0, 0))
        self._column = min(max(self._column + right, 0), PLACES - 1)
        self._row = min(max(self._row + down, 0), PLACES - 1)
        x, y = self._place_on(pad)
        self._pixel = x * scale, y * scale
        if key in ARROWS:
            return PointerMove(self._pixel)
        if self.is_down:
            return self.lift()
        self.is_down = True
        return PointerDown(self._pixel)

    def lift(self) -> PointerUp:
        self.is_down = False
        return PointerUp(self._pixel)

    def draw(self, painter: Painter, pad: Rect) -> None:
        """A ring while it is lifted, and a dot while it is down. A note below the pad says how to work it."""
        note = _("Arrows draw. Space lifts the pen.") if self.is_down else _("Arrows move. Space lowers the pen.")
        height = painter.paragraph_height(note, NOTE_SIZE, pad.width - 8) + 4
        strip = pad.row(pad.bottom + NOTE_GAP, height)
        painter.fill(strip, BLACK)
        painter.paragraph(note, strip.inflate(-8, -4), NOTE_SIZE, WHITE)
        place = self._place_on(pad)
        painter.circle(place, RADIUS + 2, BLACK, outline=6)
        painter.circle(place, RADIUS, NEON if self.is_down else WHITE, outline=0 if self.is_down else 2)

    def _place_on(self, pad: Rect) -> Point:
        return pad.left + (self._column + 0.5) * pad.width / PLACES, pad.top + (self._row + 0.5) * pad.height / PLACES
