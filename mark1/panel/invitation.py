"""The plate that lies over a kiosk while it shows off, and asks to be touched."""

from ..console.exhibit import Exhibit, worded
from ..i18n.language import _
from .exhibit_sign import draw_sign
from .kit import metalwork
from .kit.canvas import Canvas
from .kit.colours import BLACK, ENAMEL, NEON
from .kit.geometry import Rect
from .kit.painter import Painter

WIDE_SCREEN = 1280, 720  # in layout units
UPRIGHT_SCREEN = 400, 710
HEIGHT = 64


def invitation() -> str:
    return _("Touch to begin")


def spoken(exhibit: Exhibit) -> str:
    return f"{worded(exhibit.title) or metalwork.NAME}\n{invitation()}"


def draw(canvas: Canvas, exhibit: Exhibit) -> None:
    """Along the bottom. It is opaque, so it can be drawn again over every frame."""
    width, height = canvas.size
    is_upright = height > width
    across, down = UPRIGHT_SCREEN if is_upright else WIDE_SCREEN
    painter = Painter(canvas, min(width / across, height / down))
    plate = Rect(0, 0, width / painter.scale, height / painter.scale).bottom_part(2 * HEIGHT if is_upright else HEIGHT)
    metalwork.sheet(painter, plate, ENAMEL)
    if is_upright:
        sign, window = plate.row(plate.top, HEIGHT), plate.bottom_part(HEIGHT)
    else:
        sign, window = plate.left_part(plate.width / 2), plate.right_part(plate.width / 2)
    draw_sign(painter, sign.inflate(-28, -20), exhibit)
    metalwork.recess(painter, window.inflate(-28, -20), BLACK)
    painter.label(invitation(), window.inflate(-40, -20), 26, NEON)
