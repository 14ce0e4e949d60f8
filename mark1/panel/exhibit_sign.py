"""The sign at the top of a screen: the machine's name, or the curator's logo and title."""

from ..console.exhibit import Exhibit, worded
from .kit import metalwork
from .kit.colours import BLACK, SEAM, WHITE
from .kit.geometry import Rect
from .kit.painter import Painter

MOST_FOR_THE_LOGO = 0.35  # of the sign's width
GAP = 6


def draw_sign(painter: Painter, rect: Rect, exhibit: Exhibit) -> None:
    if exhibit.logo is not None:
        rows, columns = exhibit.logo.shape[:2]
        width = min(MOST_FOR_THE_LOGO * rect.width, rect.height * columns / rows)
        painter.picture(exhibit.logo, rect.left_part(width), smooth=True)
        rect = rect.right_part(rect.width - width - GAP)
    if title := worded(exhibit.title):
        painter.fill(rect.inflate(2, 2).move(0, 0.6), SEAM, 2)
        painter.fill(rect, WHITE, 1.5)
        painter.label(title, rect.inflate(-2 * GAP, -2), 0.65 * rect.height, BLACK)
    else:
        metalwork.sign(painter, rect)
