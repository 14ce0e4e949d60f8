"""A second canvas, which shares no code with pygame's. It checks each call, and notes it down."""

import numpy as np

from mark1.panel.kit.canvas import FONT_FILES, Box, Sprite


def whole(numbers):
    return all(type(number) is int for number in numbers)


class RecordingCanvas:
    def __init__(self, size, calls=None):
        self.size = size
        self.calls = [] if calls is None else calls  # shared with its layers

    def given(self, method):
        return [arguments for name, *arguments in self.calls if name == method]

    @property
    def words(self):
        return " ".join(text for text, *_ in self.given("text"))

    def place_of(self, text):
        """The middle of the last place where this was written."""
        _, (left, top), face, size = [call for call in self.given("text") if call[0] == text][-1]
        width, height = self.measure(text, face, size)
        return left + width / 2, top + height / 2

    def rect(self, box, colour, corner_radius=0, outline=0):
        assert whole([*box, *colour, corner_radius, outline])
        self.calls.append(("rect", box, colour))

    def circle(self, center, radius, colour, outline=0):
        assert radius > 0 and whole([*colour, outline])
        self.calls.append(("circle", center, radius))

    def line(self, points, colour, width):
        assert len(points) >= 2 and points.shape[1] == 2 and np.isfinite(points).all() and whole(colour)
        self.calls.append(("line", points, colour))

    def polygon(self, points, colour):
        assert len(points) >= 3 and whole(colour)
        self.calls.append(("polygon", points, colour))

    def darken(self, box, opacity):
        self.calls.append(("darken", box, opacity))

    def text(self, text, corner, face, size, colour):
        assert face in FONT_FILES and whole([*corner, size, *colour])
        self.calls.append(("text", text, corner, face, size))

    def measure(self, text, face, size):
        return round(0.6 * size * len(text)), round(1.3 * size)

    def sprites(self, sprites, corners):
        for sprite, corner in zip(sprites, corners, strict=True):
            assert isinstance(sprite, Sprite) and whole(corner)
            assert sprite.pixels.dtype == np.uint8 and sprite.pixels.shape[2] == 4
        self.calls.append(("sprites", sprites, corners))

    def picture(self, pixels, box, smooth):
        assert pixels.dtype == np.uint8 and pixels.shape[2] in (3, 4) and whole(box)
        self.calls.append(("picture", pixels, box))

    def new_layer(self, size):
        return RecordingCanvas(size, self.calls)

    def copy_from(self, source, box, corner):
        assert isinstance(source, RecordingCanvas) and whole([*box, *corner])
        self.calls.append(("copy_from", box, corner))

    def stretch_from(self, source, box, target, smooth):
        assert isinstance(source, RecordingCanvas) and whole([*box, *target])
        self.calls.append(("stretch_from", box, target))

    def clip(self, box):
        assert box is None or isinstance(box, Box)
        self.calls.append(("clip", box))
