"""What opens a bay on a phone: the row of tabs along the top, and the last of the keys along the foot."""

from functools import partial

from ...console.console import Console
from ...console.controls import CONTROLS
from ...i18n.language import _
from ..kit.colours import GREEN, NEON, SLATE
from ..kit.geometry import Rect, equal_rows
from ..kit.painter import Painter
from ..kit.part import StillPart
from ..kit.style import Style
from . import phone_keys
from .bays import ALL_KEYS, Bays

TEXT = 11
RUNNING_KEYS = ("run", "step", "trial", "back", "zero")
LEAVING_KEYS = ("simple", "room", "lessons", "task")


class BayChooser(StillPart):
    def __init__(self, console: Console, rect: Rect, style: Style, bays: Bays) -> None:
        super().__init__(console, rect, style)
        self.bays = bays


class Tabs(BayChooser):
    """The open bay's tab is amber and pressed in. Those that the step also needs are green, and carry a dot."""

    name = "tabs"

    def draw(self, painter: Painter) -> None:
        tabs = self.bays.tabs
        labels = [_(bay.label) for bay in tabs]
        for bay, label, rect in zip(tabs, labels, self.fitted_columns(painter, self.rect, labels, TEXT)):
            is_open = bay is self.bays.open
            is_needed = self.bays.is_needed(bay) and not is_open
            colour = NEON if is_open else GREEN if is_needed else SLATE
            self.draw_key(painter, rect, colour, label, TEXT, down=is_open)
            if is_needed:
                painter.circle((rect.center_x, rect.bottom - 9), 2, SLATE)
            self.add_plain_spot(rect, partial(self.bays.choose, bay), label)


class MainKeys(BayChooser):
    name = "keys"

    def draw(self, painter: Painter) -> None:
        upper, lower = equal_rows(self.rect, 2, 2)
        self.key_row(painter, upper, RUNNING_KEYS, phone_keys.TEXT)
        labels = [*(_(CONTROLS[name].label) for name in LEAVING_KEYS), _(ALL_KEYS.label)]
        *places, last = self.fitted_columns(painter, lower, labels, phone_keys.TEXT)
        self.keys_at(painter, places, LEAVING_KEYS, phone_keys.TEXT)
        self.plain_key(painter, last, labels[-1], partial(self.bays.choose, ALL_KEYS), SLATE, phone_keys.TEXT)
