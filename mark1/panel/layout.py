"""Where everything stands, from the window's size alone."""

from ..console.console import Console
from ..console.host import Switch
from ..console.scenes.current import Scene
from .cabinets.dials import DialCabinet
from .cabinets.meters import MeterCabinet
from .cabinets.page import PageCabinet, PageOnTheDesk
from .cabinets.plugboard import PlugboardCabinet
from .cabinets.response import ResponseCabinet
from .cabinets.sensory import SensoryCabinet
from .desk.chart_recorder import ChartRecorder
from .desk.hint_line import HintLine
from .desk.inspector import Inspector
from .desk.keys_and_knobs import KeysAndKnobs
from .desk.lesson_card import LessonCard
from .geometry import Rect, side_by_side
from .part import Part
from .scenes.plane import PlaneCabinet
from .scenes.word import WordCabinet

# The smallest layout, in units. It grows to fill a window of another shape, up to the largest; then it gets a margin.
WIDTH = 1280
HEIGHT = 720
WIDEST = 1720
TALLEST = 960

DESK_HEIGHT = 216
HINT_HEIGHT = 28
CABINET_WIDTHS = {SensoryCabinet: 250, PlugboardCabinet: 206, DialCabinet: 506, ResponseCabinet: 174, MeterCabinet: 136}
WIDTHS_WITH_A_PAGE = CABINET_WIDTHS | {PlugboardCabinet: 330, DialCabinet: 382}

Plan = list[tuple[type[Part], Rect]]


def scale_and_outline(size: tuple[int, int]) -> tuple[float, Rect]:
    """Pixels to a unit, and the machine's outline in units."""
    scale = min(size[0] / WIDTH, size[1] / HEIGHT)
    window = Rect(0, 0, size[0] / scale, size[1] / scale)
    return scale, Rect.at(window.center, min(window.width, WIDEST), min(window.height, TALLEST))


def desk(outline: Rect) -> Rect:
    return outline.bottom_part(DESK_HEIGHT)


def plan(console: Console, outline: Rect) -> Plan:
    """The kinds of part that are on show, each with its rectangle."""
    hint = outline.row(desk(outline).top - HINT_HEIGHT, HINT_HEIGHT)
    upper = outline.row(outline.top, hint.top - outline.top)
    lower = desk(outline).inflate(-32, -16)
    if console.scenes.current is not Scene.MACHINE:
        cabinet = PlaneCabinet if console.scenes.current is Scene.PLANE else WordCabinet
        return [(cabinet, upper), (HintLine, hint), (LessonCard, lower)]
    widths = WIDTHS_WITH_A_PAGE if console.page else CABINET_WIDTHS
    cabinets = zip(widths, side_by_side(upper, list(widths.values()), 2))
    parts: Plan = [*cabinets, (HintLine, hint), *_desk_plan(console, lower)]
    return _with_the_page(console, parts) if console.page else parts


def _with_the_page(console: Console, parts: Plan) -> Plan:
    """The page stands in for the plugboard; or for the chart, while an A-unit's cords are on show."""
    stand_ins: dict[type[Part], type[Part]] = {PlugboardCabinet: PageCabinet}
    if console.selection.a_unit is not None:
        stand_ins = {ChartRecorder: PageOnTheDesk}
    return [(stand_ins.get(kind, kind), rect) for kind, rect in parts]


def _desk_plan(console: Console, area: Rect) -> Plan:
    if console.lesson:
        beside = ChartRecorder if console.lesson.beside == ChartRecorder.name else Inspector
        return list(zip((LessonCard, beside), side_by_side(area, [800, 440], 8)))
    widths = [460, 220, 560] if Switch.LARGE in console.switches else [484, 276, 480]
    return list(zip((KeysAndKnobs, ChartRecorder, Inspector), side_by_side(area, widths, 8)))
