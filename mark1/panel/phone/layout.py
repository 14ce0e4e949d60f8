"""Where everything stands on a phone. A unit is about one of the phone's own points, before its density.

upright          on its side
┌──────────┐     ┌──────────┬──────────┐
│ tabs     │     │ tabs     │ hint     │
│ bay      │     │ bay      │ card, or │
│ hint     │     │          │ keys     │
│ card, or │     └──────────┴──────────┘
│ keys     │
└──────────┘
"""

from functools import partial

from ...console.console import Console
from ...console.scenes.current import Scene
from ..desk.hint_line import HintLine
from ..kit.geometry import TOUCH, Rect, side_by_side
from ..kit.part import Part
from ..layout import SEAM, Plan
from .bays import ALL_KEYS, CHART, DETAILS, Bay, Bays
from .card import CompactCard
from .keys import MainKeys
from .tabs import Tabs

UPRIGHT = (360, 560)  # the smallest layouts, in units
SIDEWAYS = (720, 340)
LEAST_TALLNESS = 1.25  # of an upright screen: its height over its width
LEAST_WIDENESS = 1.9  # of a phone on its side
HIGHEST_SIDEWAYS = 480  # in points; a higher screen is no phone, and has room for the wide layout
SMALLEST_TEXT = 11
KEYS_HEIGHT = 2 * TOUCH + 10
LEAST_BAY = 236  # its height, when another stands below it
LEAST_BELOW = 128


def scale_for(size: tuple[int, int], density: float = 1) -> float | None:
    """Pixels to a unit; or None, if this is no phone's screen. `density` is pixels to a point."""
    width, height = size
    if height >= LEAST_TALLNESS * width:
        return min(width / UPRIGHT[0], height / UPRIGHT[1])
    if width >= LEAST_WIDENESS * height and height <= HIGHEST_SIDEWAYS * density:
        return min(width / SIDEWAYS[0], height / SIDEWAYS[1])
    return None


def desk_and_plan(console: Console, bays: Bays, outline: Rect) -> tuple[Rect, Plan]:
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
            parts += _in_a_row(
                below or (CHART if bays.open is DETAILS else DETAILS), right.row(hint.bottom, desk.top - hint.bottom)
            )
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
    return desk, [*parts, (HintLine, hint), (CompactCard if has_card else MainKeys, desk.inflate(-6, -6))]


def build(console: Console, bays: Bays, kind: type[Part], rect: Rect) -> Part:
    if kind is Tabs:
        return Tabs(console, rect, bays)
    if kind is MainKeys:
        return MainKeys(console, rect, partial(bays.choose, ALL_KEYS))
    return kind(console, rect, compact=True)


def _card_height(console: Console, outline: Rect) -> float:
    """It stays the same through a step, so that nothing moves under a finger."""
    if not console.lesson:
        return 170
    spare = outline.height - UPRIGHT[1]
    return min(340, 270 + 0.25 * spare) - (0 if console.scenes.current is Scene.MACHINE else 24)


def _in_a_row(bay: Bay, area: Rect) -> Plan:
    shares = [5, 4] if len(bay.parts) > 1 else [1]
    return list(zip(bay.parts, side_by_side(area, shares, SEAM)))
