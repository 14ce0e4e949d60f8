"""The paints and lights of the machine."""

from .canvas import Colour

SEAM = (20, 22, 23)
ENAMEL = (163, 169, 167)
DESK = (116, 123, 123)
WELL = (58, 63, 66)  # the recessed sub-panels
BLACK = (22, 23, 25)
ENGRAVED = (32, 36, 38)
IVORY = (240, 233, 212)
WHITE = (250, 250, 246)
DIM = (166, 172, 170)
STEEL = (196, 200, 202)
NEON = (255, 196, 84)
PHOSPHOR = (190, 240, 226)
GLASS = (12, 22, 23)
PLUS = (78, 168, 255)
MINUS = (255, 128, 44)
RED = (184, 52, 40)
INK = (30, 72, 150)
GREEN = (132, 186, 140)
SLATE = (78, 84, 88)


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other))
    return red, green, blue


def lighter(colour: Colour, share: float) -> Colour:
    """A negative share darkens."""
    return mix(colour, (255, 255, 255) if share > 0 else (0, 0, 0), abs(share))


def is_light(colour: Colour) -> bool:
    """Whether it needs dark lettering."""
    return sum(colour) > 400


def sign_colour(number: float) -> Colour:
    """Blue is for, and orange is against."""
    return PLUS if number > 0 else MINUS
