"""A phone's measures. Its cabinets have no plates, as their tabs name them."""

from ..kit import metalwork
from ..kit.style import Style

TOUCH = 40  # the width and height that a finger needs
PHONE = Style(finger=TOUCH, smallest_text=11, reading_size=14, gap=1, margin=10, housing=metalwork.bare_cabinet)
