"""The webcam's picture, under a sign which says that the camera is on."""

from ..console.viewfinder import Viewfinder
from ..i18n.language import _
from .kit.colours import GLASS, RED, WHITE
from .kit.geometry import Rect
from .kit.painter import Painter

SIGN = 0.11  # of the height


def draw_viewfinder(painter: Painter, rect: Rect, viewfinder: Viewfinder) -> None:
    sign = rect.row(rect.top, SIGN * rect.height)
    painter.fill(rect, GLASS)
    if viewfinder.picture is not None:
        painter.picture(viewfinder.picture, rect.bottom_part(rect.height - sign.height), smooth=True)
    painter.fill(sign, RED)
    painter.circle((sign.left + sign.height / 2, sign.center_y), sign.height / 5, WHITE)
    painter.label(_("CAMERA ON"), sign.inflate(-2 * sign.height, 0), 0.6 * sign.height, WHITE)
