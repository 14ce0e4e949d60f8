"""The pad: a large screen to draw on."""

from functools import lru_cache

import numpy as np

from ...camera.colour import shrunk
from ...console.hues import painted_slide
from ...console.offers import hidden
from ...console.sketch import ERASER, RIM, SHEET, Place, Sketch, Stroke
from ...hardware.retina import SIDE
from ...i18n.language import _
from ..kit.canvas import Box, Canvas, Colour, Sprite
from ..kit.colours import BLACK, GLASS, IVORY, NEON, PHOSPHOR, SLATE, lighter, mix
from ..kit.geometry import Point, Rect
from ..kit.hotspot import Hotspot, Role
from ..kit.painter import Painter
from ..kit.sprite_builder import SpriteBuilder
from ..viewfinder import draw_viewfinder
from .simple_layout import TOUCH
from .small_pictures import ink_sprite
from .visitor_part import VisitorPart

PEN = 0.028  # of the pad's side
DRYING = 0.3  # how far dry ink has faded
DRY_INK = mix(PHOSPHOR, GLASS, DRYING)
SLIDE_INK = mix(PHOSPHOR, GLASS, 0.55)
PEN_KEY = (124, 44)
SLIDE_PIXELS = 400  # a slide is worked out at this size, and stretched


class DrawingPad(VisitorPart):
    def draw_background(self, painter: Painter) -> None:
        self.glass = self.draw_recessed_cabinet(painter, _("YOU DRAW"), GLASS)
        side = max(self.glass.width, self.glass.height)
        self.sheet = Rect.at(self.glass.center, side, side)  # a square, so that a circle stays round
        for line in range(1, 10):
            x = self.glass.left + self.glass.width * line / 10
            y = self.glass.top + self.glass.height * line / 10
            painter.fill(Rect(x, self.glass.top, 0.6, self.glass.height), lighter(GLASS, 0.055))
            painter.fill(self.glass.row(y, 0.6), lighter(GLASS, 0.055))
        self._background = painter.canvas
        self._inked: Canvas = painter.canvas.new_layer(painter.box(self.glass)[2:])
        self._on_the_layer: tuple[Sketch, Colour] | None = None
        self._strokes_inked = 0

    def state(self) -> object:
        pad = self.visit.pad
        monitor = self.console.monitor
        keys = monitor.ink, hidden(self.console, "webcam")  # a browser is late in saying whether it has a camera
        if self.visit.camera_is_on:
            return self.console.viewfinder.version
        if pad.sketch:
            return pad.sketch, len(pad.sketch.strokes), pad.dry, keys
        return self.visit.learning.opening or monitor.shown.light.tobytes(), self.visit.page, keys

    def draw(self, painter: Painter) -> None:
        if self.visit.camera_is_on:
            draw_viewfinder(painter, self.glass, self.console.viewfinder)
        else:
            self._draw_pad(painter)
        if not hidden(self.console, "webcam"):
            self._draw_camera_key(painter)

    def _draw_pad(self, painter: Painter) -> None:
        pad = self.visit.pad
        light = self.console.monitor.shown.light
        if pad.sketch:
            ink = self.console.pen_colour or PHOSPHOR
            self._draw_sketch(painter, pad.sketch, mix(ink, GLASS, DRYING) if pad.dry else ink)
        elif page := self.visit.page:
            self._draw_page(painter, page.picture)
        elif light.any() and not self.visit.learning.opening:
            self._draw_slide(painter, light)
        else:
            painter.label(_("DRAW HERE"), self.glass.inflate(-30, 0), self.glass.width / 11, DRY_INK, "plate")
        spot = Hotspot(self.glass, None, self._press, self._drag, label=_("Drawing pad"), role=Role.PAD)
        spot.release = lambda place: pad.lift_pen()
        spot.takes_pen = True
        self.spots.append(spot)
        if self.console.sees_colour:
            self._draw_pen_key(painter)

    def _draw_camera_key(self, painter: Painter) -> None:
        """A small picture of a camera, so that it takes little of the pad."""
        is_on = self.visit.camera_is_on
        key = Rect(self.glass.left + 3, self.glass.bottom - TOUCH - 3, TOUCH, TOUCH)
        colour, ink = (NEON, BLACK) if is_on else (SLATE, IVORY)
        self.draw_key(painter, key, colour, down=is_on)
        body = Rect.at(key.center, 24, 16).move(0, 1)
        painter.fill(body, ink, 3)
        painter.fill(Rect.at((body.center_x, body.top), 10, 7), ink, 2)
        painter.circle(body.center, 5.5, colour, outline=2)
        self.add_plain_spot(key, self.visit.switch_camera, _("CAMERA OFF") if is_on else _("CAMERA"))

    def _draw_pen_key(self, painter: Painter) -> None:
        words = _("Pen: {colour}").format(colour=_(self.console.monitor.ink.name))
        key = Rect.at((self.glass.right - 6, self.glass.top + 6), *PEN_KEY, "topright")
        self.plain_key(painter, key, words, self.visit.change_ink, lighter(self.console.pen_colour or IVORY, 0.45), 15)

    def _draw_page(self, painter: Painter, picture: np.ndarray) -> None:
        height, width = picture.shape
        scale = 0.9 * min(self.glass.width / width, self.glass.height / height)
        pixels = np.dstack([shrunk(picture, SLIDE_PIXELS)] * 3)
        painter.picture(pixels, Rect.at(self.glass.center, scale * width, scale * height), True)

    def _draw_slide(self, painter: Painter, light: np.ndarray) -> None:
        painter.picture(
            self._figure(light), self.glass.inflate(-0.3 * self.glass.width, -0.3 * self.glass.height), True
        )
        if not self.visit.has_drawing:
            foot = self.glass.bottom_part(0.17 * self.glass.height).inflate(-30, 0)
            painter.label(_("DRAW HERE"), foot, self.glass.width / 15, DRY_INK, "plate")

    def _figure(self, light: np.ndarray) -> np.ndarray:
        if self.console.sees_colour:
            picture = self.console.monitor.picture
            return painted_slide(light) if picture is None else shrunk(picture, SLIDE_PIXELS)
        colour = DRY_INK if self.visit.has_drawing else SLIDE_INK
        return ink_sprite(light.reshape(SIDE, SIDE) / 255, SLIDE_PIXELS, colour).pixels

    def _draw_sketch(self, painter: Painter, sketch: Sketch, ink: Colour) -> None:
        """The ink is kept on a layer, and only new strokes are added to it."""
        box = painter.box(self.glass)
        if self._on_the_layer != (sketch, ink):
            self._on_the_layer = sketch, ink
            self._strokes_inked = 0
            self._inked.copy_from(self._background, box, (0, 0))
        for stroke in sketch.strokes[self._strokes_inked :]:
            self._ink(stroke, painter.box(self.sheet), box, ink)
        self._strokes_inked = len(sketch.strokes)
        painter.canvas.copy_from(self._inked, Box(0, 0, box.width, box.height), (box.left, box.top))

    def _ink(self, stroke: Stroke, sheet: Box, glass: Box, colour: Colour) -> None:
        """A row of round dots gives round ends and smooth joins on any canvas."""
        width = round(sheet.width * (ERASER / SHEET if stroke.erase else PEN))
        dot = _dot(width, GLASS if stroke.erase else colour)
        start, end = np.array([stroke.start, stroke.end]) * sheet.width
        count = 2 + int(6 * np.hypot(*(end - start)) / width)
        offset = np.array([sheet.left - glass.left, sheet.top - glass.top]) - dot.size[0] / 2
        corners = np.rint(np.linspace(start, end, count) + offset).astype(int)
        self._inked.sprites([dot] * count, corners.tolist())

    def _on_the_sheet(self, place: Point) -> Place:
        """A pen that runs off the pad slides along its edge."""
        inside = self.glass.inflate(-2 * RIM / SHEET * self.sheet.width, -2 * RIM / SHEET * self.sheet.height)
        x = min(max(place[0], inside.left), inside.right)
        y = min(max(place[1], inside.top), inside.bottom)
        return (x - self.sheet.left) / self.sheet.width, (y - self.sheet.top) / self.sheet.height

    def _press(self, place: Point, right_button: bool) -> None:
        self.visit.notice_touch()  # the keyboard's pen comes straight here
        self.visit.put_pen_down(self._on_the_sheet(place))

    def _drag(self, start: Point, end: Point, right_button: bool) -> None:
        self.visit.move_pen(self._on_the_sheet(end))


@lru_cache(maxsize=8)
def _dot(width: int, colour: Colour) -> Sprite:
    paint = SpriteBuilder(width + 4, width + 4)
    paint.fill(paint.disc(width / 2), colour, blur=2)
    return paint.sprite()
