"""The cabinets on a phone. A unit is about one of the phone's own points, before its density.

upright          on its side
┌──────────┐     ┌──────────┬──────────┐
│ tabs     │     │ tabs     │ hint     │
│ bay      │     │ bay      │ card, or │
│ hint     │     │          │ keys     │
│ card, or │     └──────────┴──────────┘
│ keys     │
└──────────┘
"""

from ...console.console import Console
from ...console.scenes.current import Scene
from ..cabinets.cabinet_layout import SEAM
from ..cabinets.cabinet_screen import CabinetScreen
from ..desk.hint_line import HintLine
from ..desk.keys_and_knobs import DeskSheet
from ..kit.geometry import Rect, filled_window, side_by_side
from ..kit.overlays import Overlays
from ..kit.part import Part
from ..kit.screen import Layout, Plan, Window
from ..kit.style import Style
from .bays import ALL_KEYS, CHART, DETAILS, Bay, Bays
from .phone_card import PhoneCard
from .phone_style import PHONE, TOUCH
from .tabs import BayChooser, MainKeys, Tabs

UPRIGHT = (360, 560)  # the smallest layouts, in units
SIDEWAYS = (720, 340)
LEAST_TALLNESS = 1.25  # of an upright screen: its height over its width
LEAST_WIDENESS = 1.9  # of a phone on its side
KEYS_HEIGHT = 2 * TOUCH + 10
LEAST_BAY = 236  # its height, when another stands below it
LEAST_BELOW = 128


class PhoneScreen(CabinetScreen):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.bays = Bays(console)

    @staticmethod
    def is_wanted(console: Console, window: Window) -> bool:
        width, height = window.size
        on_its_side = width >= LEAST_WIDENESS * height and window.is_low
        return on_its_side or height >= LEAST_TALLNESS * width

    def lay_out(self, size: tuple[int, int]) -> Layout:
        width, height = size
        scale, outline = filled_window(size, UPRIGHT if height > width else SIDEWAYS)
        return Layout(scale, outline, [*_plan(self.console, self.bays, outline), (Overlays, outline)], PHONE)

    def new_part(self, kind: type[Part], rect: Rect, style: Style) -> Part:
        if issubclass(kind, BayChooser):
            return kind(self.console, rect, style, self.bays)
        return super().new_part(kind, rect, style)

    def step_needs(self, part: Part, allowed: frozenset[str]) -> bool:
        """Nothing is darkened, as the tabs say which bays a step needs."""
        return True


def _plan(console: Console, bays: Bays, outline: Rect) -> Plan:
    has_card = console.lesson or console.scenes.current is not Scene.MACHINE
    hint_height = 30 if console.lesson else 44
    parts: Plan = []
    below = bays.below
    if outline.height > outline.width:
        desk = outline.bottom_part(_card_height(console, outline) if has_card else KEYS_HEIGHT)
        hint = outline.row(desk.top - hint_height, hint_height)
        upper = outline.row(outline.top, hint.top - outline.top)
    else:
        upper, right = side_by_side(outline, [1, 1], SEAM)
        hint = right.row(right.top, hint_height)
        desk = right.bottom_part(right.height - hint_height)
        if not has_card:
            desk = right.bottom_part(KEYS_HEIGHT)
            beside = below or (CHART if bays.open is DETAILS else DETAILS)
            parts += _in_a_row(beside, right.row(hint.bottom, desk.top - hint.bottom))
    if len(bays.tabs) > 1:
        parts.insert(0, (Tabs, upper.row(upper.top, TOUCH)))
        upper = upper.bottom_part(upper.height - TOUCH)
    least = 320 if bays.open is ALL_KEYS else LEAST_BAY
    if below and upper.height >= least + LEAST_BELOW:
        lower = upper.bottom_part(max(LEAST_BELOW, 0.45 * (upper.height - least) + 60))
        parts += _in_a_row(bays.open, upper.row(upper.top, upper.height - lower.height))
        parts += _in_a_row(below, lower)
    else:
        parts += _in_a_row(bays.open, upper)
    return [(DeskSheet, desk), *parts, (HintLine, hint), (PhoneCard if has_card else MainKeys, desk.inflate(-6, -6))]


def _card_height(console: Console, outline: Rect) -> float:
    """It stays the same through a step, so that nothing moves under a finger."""
    if not console.lesson:
        return 170
    spare = outline.height - UPRIGHT[1]
    return min(340, 270 + 0.25 * spare) - (0 if console.scenes.current is Scene.MACHINE else 24)


def _in_a_row(bay: Bay, area: Rect) -> Plan:
    shares = [5, 4] if len(bay.parts) > 1 else [1]
    return list(zip(bay.parts, side_by_side(area, shares, SEAM)))
