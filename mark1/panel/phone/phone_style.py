"""A phone's measures. Its cabinets have no plates, as their tabs name them."""

from ..kit import metalwork
from ..kit.style import Style

TOUCH = 40  # the width and height that a finger needs
LEAST_UPRIGHT = (360, 620)  # the smallest layouts of the room and the close-up, in units
LEAST_SIDEWAYS = (680, 380)
PHONE = Style(finger=TOUCH, smallest_text=11, reading_size=14, gap=1, margin=10, housing=metalwork.bare_cabinet)
