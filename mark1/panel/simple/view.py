"""The simple view on one canvas. Only the panes that have changed are drawn again."""

from collections.abc import Hashable

from ...console.simple.visit import Visit
from ...i18n import language
from ..kit import metalwork
from ..kit.canvas import Box, Canvas
from ..kit.colours import ENAMEL, SEAM
from ..kit.geometry import Point, Rect
from ..kit.painter import Painter
from ..kit.part import Hotspot
from .answer import AnswerPane
from .cards import Cards
from .classes import ClassPane
from .keys import Keys
from .layout import layout_for
from .memory import MemoryPane
from .pad import PadPane
from .pane import Pane


class SimpleView:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.console = visit.console
        self.panes: list[Pane] = []
        self.scale = 1.0  # pixels to one layout unit
        self._built_for: object = None
        self._drawn_version: int | None = None
        self._holds_last_frame: Canvas | None = None  # None if a card lies over that frame
        self._states: dict[Pane, Hashable] = {}

    @property
    def stale(self) -> bool:
        """Whether another frame would look any different."""
        return self.console.version != self._drawn_version or any(pane.moving for pane in self.panes)

    @property
    def spots(self) -> list[Hotspot]:
        """All that can be tapped now, from the bottom up."""
        if not self.panes:
            return []
        return self.cards.spots or [spot for pane in (self.keys, *self.panes) for spot in pane.spots]

    def spot_at(self, place: Point) -> Hotspot | None:
        return next((spot for spot in reversed(self.spots) if spot.rect.contains(place)), None)

    def forget_canvas(self) -> None:
        """Something else has drawn on it."""
        self._holds_last_frame = None

    def draw(self, canvas: Canvas, seconds: float = 1) -> None:
        if self._built_for != (canvas.size, language.current()):
            self._build(canvas)
        covered = self.visit.card_is_open
        draw_all = covered or self._holds_last_frame is not canvas
        self._holds_last_frame = None if covered else canvas
        painter = Painter(canvas, self.scale)
        if draw_all:
            canvas.copy_from(self._background, Box(0, 0, *canvas.size), (0, 0))
        for pane in self.panes:
            state = pane.state()
            if draw_all or pane.moving or state != self._states[pane]:
                self._states[pane] = state
                box = painter.box(pane.rect)
                if not draw_all:
                    canvas.copy_from(self._background, box, (box.left, box.top))
                pane.start_frame(1 if covered else seconds)  # under a card, things go straight to rest
                pane.draw(painter)
        self.cards.start_frame(seconds)
        self.cards.draw(painter)
        self._drawn_version = self.console.version

    def _build(self, canvas: Canvas) -> None:
        self._built_for = canvas.size, language.current()
        self._holds_last_frame = None
        self._states = {}
        layout = layout_for(canvas.size)
        self.scale = layout.scale
        self._background = canvas.new_layer(canvas.size)
        self._background.rect(Box(0, 0, *canvas.size), SEAM)
        painter = Painter(self._background, self.scale)
        if layout.upright:  # two keys stand beside the pad
            corner = Rect(layout.memory.left, layout.pad.top, layout.memory.width, layout.pad.height)
            metalwork.sheet(painter, corner, ENAMEL)
        self.panes = [
            PadPane(self.visit, layout, layout.pad),
            MemoryPane(self.visit, layout, layout.memory),
            ClassPane(self.visit, layout, layout.classes),
            AnswerPane(self.visit, layout, layout.answer),
        ]
        self.keys = Keys(self.visit, layout, layout.desk)
        self.cards = Cards(self.visit, layout, layout.outline)
        for pane in (*self.panes, self.keys, self.cards):
            pane.draw_background(painter)
