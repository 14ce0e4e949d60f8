"""Paints the room at any distance. It uses the canvas's own shapes, so a near view costs no more than a far one."""

from collections.abc import Callable, Sequence

import numpy as np

from ..kit.canvas import Box, Canvas, Colour, Sprite
from ..kit.colours import lighter
from ..kit.easel import Easel
from ..kit.geometry import Place, Rect
from ..kit.painter import Painter
from ..kit.workpiece import ACROSS, NICKEL, POLISHED
from .measures import Standpoint, overlap

SHADE = (6, 7, 10)
SAMPLES = 56  # across a wash, and down it
FINEST = 0.45  # pixels; a thinner detail is left out, as it would be drawn too heavy
Field = Callable[[np.ndarray, np.ndarray], np.ndarray]  # of places that run from −1 to 1 across a rectangle, and down


class Brush(Easel):
    def __init__(self, canvas: Canvas, seen: Rect) -> None:
        """`seen` is what fills the canvas, in the room's measures."""
        scale = canvas.size[0] / seen.width
        super().__init__(Painter(canvas, scale), Rect(-seen.left, -seen.top, 1, 1), (1, 1))
        self.seen = seen

    def at(self, standpoint: Standpoint) -> "Brush":
        """A brush for a thing that has measures of its own."""
        seen = self.seen.move(-standpoint.x, -standpoint.y)
        return Brush(self.canvas, Rect(*(length / standpoint.size for length in seen)))

    def sees(self, rect: Rect) -> bool:
        return overlap(rect, self.seen) is not None

    def box(self, rect: Rect) -> Box:
        """Each edge goes to its nearest pixel, so that neighbours leave no crack."""
        x, y = (rect.left - self.seen.left) * self.scale, (rect.top - self.seen.top) * self.scale
        left, top = round(x), round(y)
        right, bottom = round(x + rect.width * self.scale), round(y + rect.height * self.scale)
        return Box(left, top, max(1, right - left), max(1, bottom - top))

    def detail(self, rect: Rect, colour: Colour) -> None:
        if min(rect.width, rect.height) * self.scale >= FINEST:
            self.fill(rect, colour)

    def wash(self, rect: Rect, colour: Colour, opacity: Field) -> None:
        """Lays on a colour whose opacity changes smoothly: a light, or a shadow."""
        if not (part := overlap(rect, self.seen)):
            return
        across = 2 * (np.linspace(part.left, part.right, SAMPLES) - rect.center_x) / rect.width
        down = 2 * (np.linspace(part.top, part.bottom, SAMPLES) - rect.center_y) / rect.height
        pixels = np.empty((SAMPLES, SAMPLES, 4), np.uint8)
        pixels[:, :, :3] = colour
        pixels[:, :, 3] = 255 * np.clip(opacity(across[None, :], down[:, None]), 0, 1)
        self.canvas.picture(pixels, self.box(part), smooth=True)

    def pool(self, rect: Rect, colour: Colour, opacity: float) -> None:
        """An oval that fades to nothing at its edge."""
        self.wash(rect, colour, lambda x, y: opacity * np.clip(1 - x**2 - y**2, 0, 1) ** 2)

    def plate(self, rect: Rect, colour: Colour, edge: float = 0.5) -> None:
        """Sheet metal, whose upper and left edges catch the light."""
        self.fill(rect, colour)
        self.detail(rect.row(rect.top, edge), lighter(colour, 0.35))
        self.detail(rect.left_part(edge), lighter(colour, 0.2))
        self.detail(rect.right_part(edge), lighter(colour, -0.55))
        self.detail(rect.bottom_part(edge), lighter(colour, -0.55))

    def rod(self, rect: Rect, colour: Colour, upright: bool = True, finish: Sequence[float] = POLISHED) -> None:
        """A cylinder, in as many stripes as its size calls for."""
        breadth = rect.width if upright else rect.height
        stripes = int(np.clip(breadth * self.scale / 2, 2, 24))
        for stripe, light in enumerate(np.interp((2 * np.arange(stripes) + 1) / stripes - 1, ACROSS, finish).tolist()):
            rest = breadth * (1 - stripe / stripes)
            self.fill(rect.right_part(rest) if upright else rect.bottom_part(rest), lighter(colour, light))

    def stud(self, place: Place, radius: float, colour: Colour = NICKEL) -> None:
        """Anything small and round that stands out: a screw, a knob or a terminal."""
        x, y = place
        if radius * self.scale < FINEST:
            return
        self.circle((x + 0.2 * radius, y + 0.3 * radius), 1.1 * radius, (34, 35, 36))
        self.circle(place, radius, colour)
        if radius * self.scale > 2:
            self.circle((x - 0.15 * radius, y - 0.18 * radius), 0.62 * radius, lighter(colour, 0.14))
            self.circle((x - 0.35 * radius, y - 0.4 * radius), 0.2 * radius, lighter(colour, 0.65))

    def shape(self, outline: Sequence[Place] | np.ndarray, colour: Colour) -> None:
        """A polygon with its corners rounded off, by cutting each of them three times."""
        points = np.asarray(outline, float)
        for _cut in range(3):
            step = np.roll(points, -1, axis=0) - points
            points = np.stack([points + step / 4, points + 3 * step / 4], axis=1).reshape(-1, 2)
        self.polygon(points, colour)

    def scatter(self, sprites: Sequence[Sprite], centres: np.ndarray) -> None:
        """Sprites of one size, each about its centre."""
        if len(sprites):
            corners = (centres - self.seen.top_left) * self.scale - np.divide(sprites[0].size, 2)
            self.canvas.sprites(sprites, np.rint(corners).astype(int).tolist())
