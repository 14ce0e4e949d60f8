"""Draws on a canvas in layout units, so that a cabinet looks the same at any size."""

import math
from collections.abc import Sequence

import numpy as np

from .canvas import Box, Canvas, Colour, Face, Sprite
from .geometry import ANCHORS, Anchor, Place, Point, Rect
from .text import cut, fit, halves, wrap

LINE_SPACING = 1.3  # times the size of the text
SMALLEST_FITTED = 11  # labels and blocks shrink freely down to this size
LABEL_SPACING = 1.15


class Painter:
    def __init__(self, canvas: Canvas, scale: float, smallest: float = 0) -> None:
        self.canvas = canvas
        self.scale = scale  # pixels to one unit
        self.smallest = smallest  # no text is written smaller than this

    def legible(self, size: float) -> float:
        """The size in which text of this size is really written."""
        return max(size, self.smallest)

    def pixels(self, length: float) -> int:
        """A length in whole pixels, and never less than one."""
        pixels = round(length * self.scale)
        return pixels if pixels > 1 else 1

    def box(self, rect: Rect) -> Box:
        left = round(rect.left * self.scale)
        top = round(rect.top * self.scale)
        return Box(left, top, self.pixels(rect.width), self.pixels(rect.height))

    def snap(self, length: float) -> float:
        """Shortens a length until it is a whole number of pixels, so that a grid stays even."""
        return max(1, int(length * self.scale + 1e-6)) / self.scale

    def fill(self, rect: Rect, colour: Colour, corner: float = 0) -> None:
        self.canvas.rect(self.box(rect), colour, round(corner * self.scale))

    def outline(self, rect: Rect, colour: Colour, width: float = 1, corner: float = 0) -> None:
        self.canvas.rect(self.box(rect), colour, round(corner * self.scale), self.pixels(width))

    def circle(self, center: Place, radius: float, colour: Colour, outline: float = 0) -> None:
        middle = center[0] * self.scale, center[1] * self.scale
        self.canvas.circle(middle, radius * self.scale, colour, self.pixels(outline) if outline else 0)

    def line(self, points: Sequence[Place] | np.ndarray, colour: Colour, width: float = 1) -> None:
        self.canvas.line(np.asarray(points) * self.scale, colour, width * self.scale)

    def sign(self, center: Place, sign: int, width: float, colour: Colour) -> None:
        """A plus or a minus, or a dot for zero."""
        stroke = 0.22 * width
        self.fill(Rect.at(center, width if sign else stroke, stroke), colour)
        if sign > 0:
            self.fill(Rect.at(center, stroke, width), colour)

    def needle(self, pivot: Point, angle: float, near: float, far: float, colour: Colour, width: float = 1) -> None:
        """A line from `near` to `far` away from the pivot. The angle is in degrees, clockwise from straight up."""
        right = math.sin(math.radians(angle))
        up = math.cos(math.radians(angle))
        ends = np.array([(pivot[0] + reach * right, pivot[1] - reach * up) for reach in (near, far)])
        self.canvas.line(ends * self.scale, colour, self.pixels(width))

    def sprite(self, sprite: Sprite, place: Place, anchor: Anchor = "center") -> None:
        self.canvas.sprites([sprite], [self._corner(sprite.size, place, anchor)])

    def picture(self, pixels: np.ndarray, rect: Rect, smooth: bool = False) -> None:
        """Shows a grey, RGB or RGBA array as large as fits in `rect`, and keeps its proportions."""
        if pixels.ndim == 2:
            pixels = np.repeat(pixels[:, :, None], 3, axis=2)
        room = self.box(rect)
        rows, columns = pixels.shape[:2]
        width = max(1, min(room.width, room.height * columns // rows))
        height = max(1, min(room.height, room.width * rows // columns))
        box = Box(room.left + (room.width - width) // 2, room.top + (room.height - height) // 2, width, height)
        self.canvas.picture(np.ascontiguousarray(pixels, np.uint8), box, smooth)

    def text(
        self,
        text: str,
        place: Place,
        size: float,
        colour: Colour,
        anchor: Anchor = "center",
        face: Face = "mono",
        room: float = 0,
    ) -> Rect:
        """Writes one line, no wider than `room` if that is given. Returns the rectangle that it covers."""
        pixels = self.pixels(self.legible(size))
        if room:
            text, pixels = fit(self.canvas, text, face, pixels, self.pixels(room), self.pixels(self.smallest))
        width, height = self.canvas.measure(text, face, pixels)
        left, top = self._corner((width, height), place, anchor)
        self.canvas.text(text, (left, top), face, pixels, colour)
        return Rect(left / self.scale, top / self.scale, width / self.scale, height / self.scale)

    def letter(self, letter: str, centre: Place, size: float, colour: Colour) -> None:
        """A mark that keeps its size, even where text is enlarged to be legible."""
        pixels = self.pixels(size)
        corner = self._corner(self.canvas.measure(letter, "mono", pixels), centre, "center")
        self.canvas.text(letter, corner, "mono", pixels, colour)

    def text_width(self, text: str, size: float, face: Face) -> float:
        return self.canvas.measure(text, face, self.pixels(self.legible(size)))[0] / self.scale

    def wrap(self, text: str, size: float, room: float) -> tuple[str, ...]:
        return wrap(self.canvas, text, self.pixels(self.legible(size)), self.pixels(room))

    def paragraph_height(self, text: str, size: float, room: float) -> float:
        return len(self.wrap(text, size, room)) * self.legible(size) * LINE_SPACING

    def paragraph(self, text: str, rect: Rect, size: float, colour: Colour) -> float:
        """Writes lines from the top of `rect` down, and returns the y at which they end."""
        size = self.legible(size)
        return self.lines(self.wrap(text, size, rect.width), rect.top_left, size, colour)

    def lines(self, lines: Sequence[str], place: Point, size: float, colour: Colour, centred: bool = False) -> float:
        """The first line starts at `place`, or is centred below it. Returns the y at which they end."""
        x, y = place
        pixels = self.pixels(self.legible(size))
        for number, line in enumerate(lines):
            width = self.canvas.measure(line, "mono", pixels)[0] if centred else 0  # measuring a new line is slow
            corner = self._corner((width, 0), (x, y + number * size * LINE_SPACING), "midtop")
            self.canvas.text(line, corner, "mono", pixels, colour)
        return y + len(lines) * size * LINE_SPACING

    def block(self, text: str, rect: Rect, size: float, colour: Colour, anchor: Anchor = "topleft") -> None:
        """A paragraph that must stay within `rect`. It is as large as fits, up to `size`."""
        while size > SMALLEST_FITTED and self.paragraph_height(text, size, rect.width) > rect.height:
            size -= 0.5
        lines = cut(self.wrap(text, size, rect.width), max(1, int(rect.height / (size * LINE_SPACING) + 0.2)))
        across, down = ANCHORS[anchor]
        top = rect.top + down * (rect.height - len(lines) * size * LINE_SPACING)
        self.lines(lines, (rect.left + across * rect.width, top), size, colour, centred=across > 0)

    def label(self, text: str, rect: Rect, size: float, colour: Colour, face: Face = "engraved") -> None:
        """Writes a few words in the middle of `rect`, on two lines if one would have to shrink much."""
        lines = [text]
        size_on_two_lines = rect.height / 2.5
        may_break = len(text.split()) > 1 and size_on_two_lines >= SMALLEST_FITTED
        if may_break and self.text_width(text, 0.9 * size, face) > rect.width:
            lines = halves(text)
            size = min(size, size_on_two_lines)
        size = min(self.fitting_size(line, size, face, rect.width) for line in lines)
        for number, line in enumerate(lines):
            y = rect.center_y + (number - (len(lines) - 1) / 2) * self.legible(size) * LABEL_SPACING
            self.text(line, (rect.center_x, y), size, colour, face=face, room=rect.width)

    def fitting_size(self, line: str, size: float, face: Face, room: float) -> float:
        """The size, up to this one, at which a line is no wider than `room`."""
        width = self.text_width(line, size, face)
        return size if width <= room else max(min(size, SMALLEST_FITTED), size * room / width - 0.5)

    def _corner(self, size: tuple[int, int], place: Place, anchor: Anchor) -> tuple[int, int]:
        """The top left pixel of something of this size in pixels, when its anchor is at `place`."""
        across, down = ANCHORS[anchor]
        left = round(place[0] * self.scale) - int(size[0] * across)
        top = round(place[1] * self.scale) - int(size[1] * down)
        return left, top
