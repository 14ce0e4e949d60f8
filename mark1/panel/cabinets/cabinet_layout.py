"""Where everything stands, from the window's size and what is open."""

from ...console.console import Console
from ...console.host_requests import Switch
from ...console.scenes.current import Scene
from ..desk.chart_recorder import ChartRecorder
from ..desk.hint_line import HintLine
from ..desk.inspector import Inspector
from ..desk.keys_and_knobs import DeskSheet, FewKeys, KeysAndKnobs
from ..desk.lesson_card import LessonCard
from ..kit.geometry import Rect, centred_outline, side_by_side
from ..kit.overlays import Overlays
from ..kit.part import Part
from ..kit.screen import Layout, Plan
from ..kit.style import Style
from ..scenes.plane_cabinet import PlaneCabinet
from ..scenes.word_cabinet import WordCabinet
from .dial_cabinet import DialCabinet
from .meter_cabinet import MeterCabinet
from .page_cabinet import PageCabinet, PageOnTheDesk
from .plugboard_cabinet import PlugboardCabinet
from .response_cabinet import ResponseCabinet
from .sensory_cabinet import SensoryCabinet
from .sign import Sign
from .unit_pictures import MOST_TILES
from .weight_pictures import WeightPictures

# The smallest layout, in units. It grows to fill a window of another shape, up to the largest; then it gets a margin.
WIDTH = 1280
HEIGHT = 720
WIDEST = 1720
TALLEST = 960

# For large text and for a zoom, fewer units fill the window. Text of 11 units then has 16 pixels at 1024×768.
MAGNIFIED_WIDTH = 704
MAGNIFIED_HEIGHT = 528
MAGNIFIED = Style(smallest_text=11)

SIGN_HEIGHT = 28
SEAM = 2
WIDTHS: dict[type[Part], float] = {
    SensoryCabinet: 250,
    PlugboardCabinet: 206,
    PageCabinet: 330,
    DialCabinet: 506,
    WeightPictures: 290,
    ResponseCabinet: 174,
    MeterCabinet: 136,
}
PLUGBOARD_WITH_PICTURES = 430  # its width, when it has a picture of every A-unit
# The least that each needs when magnified, in the order in which they stand.
MAGNIFIED_WIDTHS: dict[type[Part], float] = {
    SensoryCabinet: 172,
    PlugboardCabinet: 150,
    PageCabinet: 230,
    DialCabinet: 236,
    WeightPictures: 200,
    ResponseCabinet: 160,
    MeterCabinet: 124,
    ChartRecorder: 250,
    Inspector: 280,
}
BY_NAME = {kind.name: kind for kind in MAGNIFIED_WIDTHS}


def lay_out(console: Console, size: tuple[int, int]) -> Layout:
    width, height = (MAGNIFIED_WIDTH, MAGNIFIED_HEIGHT) if _magnified(console) else (WIDTH, HEIGHT)
    scale = min(size[0] / width, size[1] / height)
    outline = centred_outline(size, scale, WIDEST, TALLEST)
    parts: Plan = [(DeskSheet, _desk(console, outline)), *_plan(console, outline), (Overlays, outline)]
    return Layout(scale, outline, parts, MAGNIFIED if _magnified(console) else Style())


def _magnified(console: Console) -> bool:
    return Switch.LARGE in console.switches or _zoomed(console) is not None


def _desk(console: Console, outline: Rect) -> Rect:
    if not _magnified(console):
        height = 262 + (outline.height - HEIGHT) / 3 if console.lesson else 212
    elif console.lesson:
        height = 206
    elif console.scenes.current is not Scene.MACHINE:
        height = 140
    elif _zoomed(console) == "desk":
        height = outline.height - SIGN_HEIGHT - _hint_height(console)
    elif _zoomed(console) and not console.selection.inspecting:
        height = 42
    else:
        height = 142
    return outline.bottom_part(height)


def _plan(console: Console, outline: Rect) -> Plan:
    """The kinds of part that are on show, each with its rectangle."""
    sign = outline.row(outline.top, SIGN_HEIGHT)
    below = _desk(console, outline)
    hint = outline.row(below.top - _hint_height(console), _hint_height(console))
    upper = outline.row(sign.bottom, hint.top - sign.bottom)
    lower = below.inflate(-28, -12)
    if console.scenes.current is not Scene.MACHINE:
        cabinet = PlaneCabinet if console.scenes.current is Scene.PLANE else WordCabinet
        return [(Sign, sign), (cabinet, upper), (HintLine, hint), (LessonCard, lower)]
    if _magnified(console):
        cabinets = _in_a_row(_magnified_cabinets(console, upper.width), MAGNIFIED_WIDTHS, upper)
        return [(Sign, sign), *cabinets, (HintLine, hint), *_magnified_desk(console, lower)]
    return [
        (Sign, sign),
        *_in_a_row(_cabinets(console), _widths(console), upper),
        (HintLine, hint),
        *_on_the_desk(console, lower),
    ]


def _zoomed(console: Console) -> str | None:
    return console.selection.zoomed if console.scenes.current is Scene.MACHINE else None


def _hint_height(console: Console) -> float:
    return 32 if _magnified(console) else 28


def _in_a_row(kinds: list[type[Part]], widths: dict[type[Part], float], area: Rect) -> Plan:
    if not kinds:
        return []
    return list(zip(kinds, side_by_side(area, [widths[kind] for kind in kinds], SEAM)))


def _widths(console: Console) -> dict[type[Part], float]:
    """The dials give way, so that the others keep their width."""
    widths = dict(WIDTHS)
    settings = console.trainer.settings
    if settings.rewiring.passes and settings.a_units <= MOST_TILES:
        widths[PlugboardCabinet] = PLUGBOARD_WITH_PICTURES
    widths[DialCabinet] -= sum(widths[kind] for kind in _cabinets(console)) - (WIDTH - 4 * SEAM)
    return widths


def _cabinets(console: Console) -> list[type[Part]]:
    """A page, or the weight pictures, take the plugboard's room, unless an A-unit's cords are on show."""
    if console.selection.a_unit is None and Switch.WEIGHTS in console.switches:
        return [SensoryCabinet, DialCabinet, WeightPictures, ResponseCabinet, MeterCabinet]
    second = PageCabinet if console.page and console.selection.a_unit is None else PlugboardCabinet
    return [SensoryCabinet, second, DialCabinet, ResponseCabinet, MeterCabinet]


def _magnified_cabinets(console: Console, room: float) -> list[type[Part]]:
    """As many as fit, taking the most needed first."""
    zoomed = _zoomed(console)
    if zoomed == "desk":
        return [ChartRecorder, Inspector] if console.lesson else []
    if zoomed:
        return [BY_NAME[zoomed]]
    chosen = []
    for kind in dict.fromkeys(_most_needed(console)):
        if MAGNIFIED_WIDTHS[kind] + SEAM <= room:
            chosen.append(kind)
            room -= MAGNIFIED_WIDTHS[kind] + SEAM
    return [kind for kind in MAGNIFIED_WIDTHS if kind in chosen]


def _most_needed(console: Console) -> list[type[Part]]:
    needed: list[type[Part]] = []
    if lesson := console.lesson:
        if lesson.highlight in BY_NAME:
            needed.append(BY_NAME[lesson.highlight])
        if lesson.allowed & {"teach", "new-class", "why"}:
            needed += [SensoryCabinet, ResponseCabinet]
        if console.selection.inspecting:
            needed.append(Inspector)
        elif lesson.beside == ChartRecorder.name:
            needed.append(ChartRecorder)
    needed.append(SensoryCabinet)
    if console.selection.a_unit is not None:
        needed += [DialCabinet, PlugboardCabinet]
    elif Switch.WEIGHTS in console.switches:
        needed += [WeightPictures, ResponseCabinet]
    elif console.page:
        needed += [PageCabinet, ResponseCabinet]
    return [*needed, DialCabinet, ResponseCabinet, MeterCabinet, PlugboardCabinet]


def _on_the_desk(console: Console, area: Rect) -> Plan:
    if console.lesson:
        beside = ChartRecorder if console.lesson.beside == ChartRecorder.name else Inspector
        return list(zip((LessonCard, beside), side_by_side(area, [800, 440], 8)))
    page_is_displaced = console.page and PageCabinet not in _cabinets(console)
    middle = PageOnTheDesk if page_is_displaced else ChartRecorder
    return list(zip((KeysAndKnobs, middle, Inspector), side_by_side(area, [500, 266, 474], 8)))


def _magnified_desk(console: Console, area: Rect) -> Plan:
    if console.lesson:
        return [(LessonCard, area)]
    if _zoomed(console) == "desk":
        keys = area.row(area.top + 6, 206)
        chart, inspector = side_by_side(area.bottom_part(area.bottom - keys.bottom - 8), [2, 3], 8)
        return [(KeysAndKnobs, keys), (ChartRecorder, chart), (Inspector, inspector)]
    if _zoomed(console) and not console.selection.inspecting:
        return [(FewKeys, area)]
    return [(FewKeys, area.left_part(190)), (Inspector, area.right_part(area.width - 196))]
