"""The two plates that lie over a kiosk while it shows off, and ask to be touched."""

from ..console.exhibit import Exhibit, worded
from ..i18n.language import _
from .exhibit_sign import draw_sign
from .kit import metalwork
from .kit.canvas import Canvas
from .kit.colours import BLACK, ENAMEL, NEON
from .kit.geometry import Rect
from .kit.painter import Painter
from .kit.screen import Screen

WIDEST = 600  # of the sign, and of the words
HIGHEST = 36


def invitation() -> str:
    return _("Touch to begin")


def spoken(exhibit: Exhibit) -> str:
    return f"{worded(exhibit.title) or metalwork.NAME}\n{invitation()}"


def plates(screen: Screen, size: tuple[int, int]) -> tuple[Rect, Rect]:
    """They hide the keys along the top and the bottom, and nothing else."""
    whole = Rect(0, 0, size[0] / screen.scale, size[1] / screen.scale)
    keys_top = min(part.rect.top for part in screen.parts if part.name in ("keys", "hand-keys"))
    return whole.row(0, screen.part("sign").rect.bottom), whole.bottom_part(whole.height - keys_top)


def draw(canvas: Canvas, screen: Screen) -> None:
    """Being opaque, the plates can be drawn again over every frame."""
    painter = Painter(canvas, screen.scale)
    top, bottom = plates(screen, canvas.size)
    for plate in (top, bottom):
        metalwork.sheet(painter, plate, ENAMEL)
    inside = min(WIDEST, top.width - 16)
    draw_sign(painter, Rect.at(top.center, inside, min(HIGHEST, top.height - 4)), screen.console.exhibit)
    window = Rect.at(bottom.center, inside, HIGHEST)
    metalwork.recess(painter, window, BLACK)
    painter.label(invitation(), window.inflate(-12, 0), 26, NEON)
