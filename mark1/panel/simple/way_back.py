"""On an upright screen the cabinets are tiny, so a key that a finger can hit stands in the margin below them."""

from ...console.console import Console
from ...console.host import Switch
from ...console.operating import operate
from ...language import _
from ..canvas import Canvas
from ..drawing.colours import ENGRAVED, GREEN
from ..drawing.painter import Painter
from ..geometry import Rect
from ..part import Hotspot
from .layout import layout_for
from .lettering import write_label
from .pane import draw_blank_key

LEAST_TALLNESS = 1.25  # the screen's height over its width


def draw_way_back(console: Console, canvas: Canvas, cabinet_scale: float) -> Hotspot | None:
    """Returns the key's hotspot, in the cabinets' units; or None, if the screen has no such margin."""
    width, height = canvas.size
    magnified = console.selection.zoomed or Switch.LARGE in console.switches
    if height < LEAST_TALLNESS * width or magnified or console.dialogs.current:
        return None
    painter = Painter(canvas, layout_for(canvas.size).scale)
    rect = Rect.at((width / 2 / painter.scale, height / painter.scale - 8), 240, 48, "midbottom")
    label = _("SIMPLE VIEW")
    draw_blank_key(painter, rect, GREEN)
    write_label(painter, label, rect.inflate(-12, -6), 17, ENGRAVED)
    in_cabinet_units = Rect(*(pixels / cabinet_scale for pixels in painter.box(rect)))
    return Hotspot(in_cabinet_units, None, lambda *_: operate(console, "simple"), label=label)
