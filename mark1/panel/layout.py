"""Where everything stands, from the window's size alone."""

from pygame import FRect

from ..console.console import Console
from .cabinets.dials import Dials
from .cabinets.meters import Meters
from .cabinets.plugboard import PlugboardCabinet
from .cabinets.response import ResponseCabinet
from .cabinets.sensory import Sensory
from .desk.card import Card
from .desk.hint import Hint
from .desk.inspector import Inspector
from .desk.keys import Keys
from .desk.recorder import Recorder
from .kit.part import Part, side_by_side
from .scenes.scope import Scope
from .scenes.trellis import TrellisCabinet

WIDTH, HEIGHT = 1280, 720
WIDEST, TALLEST = 1720, 960  # a window of another shape gets a margin
DESK_HEIGHT = 216
CABINETS = {Sensory: 250, PlugboardCabinet: 206, Dials: 506, ResponseCabinet: 174, Meters: 136}

Plan = list[tuple[type[Part], FRect]]


def frame(size: tuple[int, int]) -> tuple[float, FRect]:
    """Pixels to a unit, and the machine's outline in units."""
    scale = min(size[0] / WIDTH, size[1] / HEIGHT)
    window = FRect(0, 0, size[0] / scale, size[1] / scale)
    return scale, FRect(0, 0, min(window.width, WIDEST), min(window.height, TALLEST)).move_to(center=window.center)


def desk(outline: FRect) -> FRect:
    return outline.move_to(height=DESK_HEIGHT, bottom=outline.bottom)


def plan(console: Console, outline: FRect) -> Plan:
    hint = outline.move_to(height=28, bottom=desk(outline).top)
    upper = outline.move_to(height=hint.top - outline.top)
    lower = desk(outline).inflate(-32, -16)
    if console.scene != "machine":
        return [(Scope if console.scene == "plane" else TrellisCabinet, upper), (Hint, hint), (Card, lower)]
    parts: Plan = [*zip(CABINETS, side_by_side(upper, list(CABINETS.values()), 2)), (Hint, hint)]
    if console.lesson:
        beside = Recorder if console.lesson.step.beside == "recorder" else Inspector
        return parts + list(zip((Card, beside), side_by_side(lower, [800, 440], 8)))
    widths = [460, 220, 560] if "large" in console.switches else [484, 276, 480]
    return parts + list(zip((Keys, Recorder, Inspector), side_by_side(lower, widths, 8)))
