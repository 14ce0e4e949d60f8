"""The row of tabs along the top of a phone's screen."""

from functools import partial

from ...console.console import Console
from ...i18n.language import _
from ..kit.colours import GREEN, NEON, SLATE
from ..kit.geometry import Rect
from ..kit.painter import Painter
from ..kit.part import Part, draw_key, fitted_columns
from .bays import Bays

TEXT = 11


class Tabs(Part):
    """The open bay's tab is amber and pressed in. Those that the step also needs are green, and carry a dot."""

    name = "tabs"
    turns = ()

    def __init__(self, console: Console, rect: Rect, bays: Bays) -> None:
        super().__init__(console, rect, compact=True)
        self.bays = bays

    def draw(self, painter: Painter) -> None:
        tabs = self.bays.tabs
        labels = [_(bay.label) for bay in tabs]
        for bay, label, rect in zip(tabs, labels, fitted_columns(painter, self.rect, labels, TEXT, gap=0)):
            is_open = bay is self.bays.open
            is_needed = self.bays.is_needed(bay) and not is_open
            draw_key(painter, rect, label, NEON if is_open else GREEN if is_needed else SLATE, TEXT, down=is_open)
            if is_needed:
                painter.circle((rect.center_x, rect.bottom - 9), 2, SLATE)
            self.add_plain_spot(rect, partial(self.bays.choose, bay), label)
