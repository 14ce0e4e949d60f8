"""The two plates that lie over a kiosk while it shows off, and ask to be touched."""

from ..console.console import Console
from ..console.exhibit import Exhibit, worded
from ..i18n.language import _
from .exhibit_sign import draw_sign
from .kit import metalwork
from .kit.canvas import Canvas
from .kit.colours import BLACK, ENAMEL, NEON
from .kit.geometry import Rect
from .kit.painter import Painter

WIDE_SCREEN = 1280, 720  # in layout units
UPRIGHT_SCREEN = 360, 640
ROW = 48  # as high as a row of the room's keys
CLOSE_UPS_KEYS = 104  # the height of its two rows
WIDEST = 600  # of the sign, and of the words


def invitation() -> str:
    return _("Touch to begin")


def spoken(exhibit: Exhibit) -> str:
    return f"{worded(exhibit.title) or metalwork.NAME}\n{invitation()}"


def draw(canvas: Canvas, console: Console) -> None:
    """They hide the keys along the top and the bottom. Being opaque, they can be drawn again over every frame."""
    width, height = canvas.size
    is_upright = height > width
    across, down = UPRIGHT_SCREEN if is_upright else WIDE_SCREEN
    painter = Painter(canvas, min(width / across, height / down))
    screen = Rect(0, 0, width / painter.scale, height / painter.scale)
    rooms_keys = 2 * ROW if is_upright else ROW
    top, bottom = screen.row(0, ROW), screen.bottom_part(CLOSE_UPS_KEYS if console.is_close_up else rooms_keys)
    for plate in (top, bottom):
        metalwork.sheet(painter, plate, ENAMEL)
    inside = min(WIDEST, screen.width - 16)
    draw_sign(painter, Rect.at(top.center, inside, ROW - 10), console.exhibit)
    window = Rect.at(bottom.center, inside, ROW - 10)
    metalwork.recess(painter, window, BLACK)
    painter.label(invitation(), window.inflate(-12, 0), 27, NEON)
