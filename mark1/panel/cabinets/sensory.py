"""The sensory cabinet: the monitor that shows the S-units, the scene, and the slide tray."""

import numpy as np

from ...console import teaching
from ...console.console import Stage
from ...console.controls import offered
from ...console.teaching import TRAY_PAGE
from ...errors import Mark1Error
from ...hardware.retina import SIDE
from ...training import inference
from ...training.weight_images import heat_map
from ..drawing import metalwork, sprites
from ..drawing.colours import BLACK, DIM, ENGRAVED, GLASS, IVORY, MINUS, NEON, PLUS, RED, WHITE, mix
from ..drawing.painter import Painter
from ..drawing.retina_grid import RetinaGrid
from ..geometry import Point, Rect, equal_columns
from ..part import Hotspot, Part


class SensoryCabinet(Part):
    name = "sensory"

    def draw_background(self, painter: Painter) -> None:
        rect = self.rect
        metalwork.cabinet(painter, rect, "SENSORY")
        side = min(rect.width - 22, rect.height - 230)
        bezel = Rect.at((rect.center_x, rect.top + 44), side, side, "midtop")
        metalwork.recess(painter, bezel, BLACK, 9)
        self.grid = RetinaGrid(painter, bezel.inflate(-8, -8))
        self.tray = Rect(rect.left + 12, rect.bottom - 98, rect.width - 24, 80)
        middle = (bezel.bottom + self.tray.top - 22) / 2
        self.scene = Rect(rect.left + 12, middle - 27, 54, 54)
        metalwork.recess(painter, self.scene, BLACK, 2)
        metalwork.recess(painter, self.tray)
        metalwork.engrave(painter, "SCENE", (self.scene.center_x, self.scene.bottom + 11))
        self._scene_of: object = None
        self._flipped = -1

    def draw(self, painter: Painter) -> None:
        self._draw_monitor(painter)
        console = self.console
        tray = console.slides, console.tray_page, console.slide, console.running
        if console.slide is not None and console.slide // TRAY_PAGE != console.tray_page:
            tray = console.slides, console.tray_page, None, console.running
        lower = Rect(self.rect.left, self.scene.top - 3, self.rect.width, self.tray.bottom - self.scene.top + 3)
        self.draw_cached(painter, lower, (tray, console.tool, "webcam" in console.switches), self._draw_keys)
        self._draw_scene(painter)

    def _draw_keys(self, painter: Painter) -> None:
        keys = Rect(self.scene.right + 9, self.scene.top - 2, self.tray.right - self.scene.right - 7, 28)
        for row, names in enumerate((("draw", "erase", "flip"), ("clear", "webcam"))):
            for name, rect in zip(names, equal_columns(keys.move(0, 30 * row), len(names), 2)):
                self.key(painter, rect, name)
        self._draw_tray(painter)

    def _draw_monitor(self, painter: Painter) -> None:
        console, grid = self.console, self.grid
        hardware, shown = console.trainer.hardware, console.shown
        brightness = shown.light / 255 * 0.45
        if console.stage >= Stage.S_UNITS:
            brightness = np.where(shown.s_units, 1, brightness * ~hardware.retina.dead)
        if console.sketch or console.a_unit is not None:
            brightness = brightness * 0.45  # leaves the eye to the ink, or to the unit's cells
        if console.r_unit is not None:
            self._draw_projection(painter, console.r_unit)
        else:
            cells = [sprites.cell(painter.pixels(grid.pitch), level) for level in range(9)]
            levels = np.rint(8 * self.ease("phosphor", brightness, 0.02)).astype(int).tolist()
            painter.canvas.sprites([cells[level] for level in levels], grid.corners)
            if console.sketch:
                self._draw_ink(painter, console.sketch.picture)
        dead = sprites.cross(painter.pixels(grid.pitch * 0.55))
        for cell in np.flatnonzero(hardware.retina.dead):
            painter.sprite(dead, grid.centres[cell])
        blank = not shown.light.any() and shown.target is None and console.slide is None
        if console.a_unit is not None:
            for s_unit, _, sign in (hardware.plugboard[wire] for wire in hardware.plugboard.wires_to(console.a_unit)):
                colour = mix(PLUS if sign > 0 else MINUS, GLASS, 0 if shown.s_units[s_unit] else 0.45)
                painter.sprite(sprites.plug(painter.pixels(grid.pitch), colour, sign), grid.centres[s_unit])
        elif blank and console.r_unit is None and offered(console, "draw"):
            if hardware.retina.dead.any():
                painter.fill(Rect.at(grid.rect.center, 140, 30), GLASS, 4)
            painter.text("DRAW HERE", grid.rect.center, 17, (96, 140, 132), face="plate")
        tip = "The 400 S-units. Draw here; the right button rubs out"
        self.spots.append(Hotspot(grid.rect, console.tool, self._touch, self._drag, tip=tip))

    def _draw_projection(self, painter: Painter, unit: int) -> None:
        """The bank's weights, with the lit cells marked + or − by how they count."""
        hardware = self.console.trainer.hardware
        weights = inference.projection(hardware, self.console.wipers(unit))
        painter.picture(heat_map(weights), self.grid.rect)
        for cell in np.flatnonzero(self.console.shown.s_units):
            sign = "·+−"[int(np.sign(weights[cell]))]
            painter.text(sign, self.grid.centres[cell] - (0, 0.6), self.grid.pitch * 1.15, WHITE, face="fallback")

    def _draw_ink(self, painter: Painter, picture: np.ndarray) -> None:
        ink = np.full((*picture.shape, 4), (*NEON, 0), np.uint8)
        ink[:, :, 3] = 255 - picture
        painter.picture(ink, self.grid.rect, smooth=True)

    def _touch(self, place: Point, right_button: bool) -> None:
        self._flipped = -1
        self.console.a_unit = self.console.r_unit = None
        self._drag(place, place, right_button)

    def _drag(self, start: Point, end: Point, right_button: bool) -> None:
        if self.console.tool != "flip":
            self.operate("draw", self.grid.share(start), self.grid.share(end), right_button, act=teaching.stroke)
        elif (cell := self.grid.cell_at(end)) != self._flipped:
            self._flipped = cell
            self.operate("flip", cell, act=teaching.flip)

    def _draw_scene(self, painter: Painter) -> None:
        console = self.console
        if self._scene_of is not console.shown:
            self._scene_of, picture = console.shown, console.picture
            if picture is None and console.slide is not None:
                picture = self._original(console.slide)
            picture = console.shown.light.reshape(SIDE, SIDE) if picture is None else picture
            skip = max(1, max(picture.shape) // 400)
            self._scene_picture = picture[::skip, ::skip]
        painter.picture(self._scene_picture, self.scene, smooth=len(self._scene_picture) > SIDE)

    def _original(self, slide: int) -> np.ndarray | None:
        if self.console.running and self.console.trainer.settings.data.path and self.console.speed > 4:
            return None  # a photograph takes longer to fetch than it would stay on show
        try:
            return self.console.slides.picture(slide)
        except Mark1Error:
            return None

    def _draw_tray(self, painter: Painter) -> None:
        console, slides = self.console, self.console.slides
        pages = max(1, -(-len(slides) // TRAY_PAGE))
        console.tray_page %= pages
        first = console.tray_page * TRAY_PAGE
        last = min(first + TRAY_PAGE, len(slides))
        strip = Rect(self.scene.right + 9, self.tray.top - 22, self.tray.right - self.scene.right - 7, 18)
        if pages > 1:
            self.pager(painter, strip, "tray", f"{first + 1}-{last} of {len(slides):,}", ENGRAVED)
        else:
            metalwork.engrave(painter, "SLIDE TRAY", strip.center)
        if not len(slides):
            painter.text("What you teach collects here", self.tray.center, 11, DIM)
        places = [r for row in (0, 1) for r in equal_columns(self._tray_row(row), (TRAY_PAGE // 2), 2)]
        for number, rect in zip(range(first, last), places):
            painter.fill(rect, NEON if number == console.slide else IVORY, 2)
            window = Rect.at((rect.center_x, rect.top + 2), 24, 24, "midtop")
            painter.picture(slides.light[number].reshape(SIDE, SIDE), window, smooth=True)
            label = console.trainer.classes[slides.targets[number]]
            painter.text(label, (rect.center_x, rect.bottom - 5.5), 9, ENGRAVED, room=rect.width - 1)
            self.spots.append(self._slide_spot(rect, number, label))
            if number == console.slide and number >= len(console.trainer.data.train) and not console.running:
                corner = Rect.at((rect.right + 2, rect.top - 2), 15, 15, "topright")
                self.key(painter, corner, "remove", number, label="×", colour=RED, size=11, face="fallback")

    def _tray_row(self, row: int) -> Rect:
        return Rect(self.tray.left + 2, self.tray.top + 2 + 39 * row, self.tray.width - 4, 37)

    def _slide_spot(self, rect: Rect, number: int, label: str) -> Hotspot:
        def show(*_: object) -> None:
            self.operate("slide", number, act=teaching.show_slide)

        return Hotspot(rect, "slide", show, wheel=lambda _, by: self.operate("tray", -by), tip=f"Show this '{label}'")
