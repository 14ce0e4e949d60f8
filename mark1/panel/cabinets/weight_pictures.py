"""Each class's weights, carried back to the retina, so that they can be watched while the machine learns."""

import math

import numpy as np

from ...console.selection import page_count
from ...language import _, class_name
from ...training import inference
from ...training.weight_images import heat_map
from ..drawing import metalwork
from ..drawing.colours import IVORY, MINUS, NEON, PLUS
from ..drawing.painter import Painter
from ..geometry import Rect
from ..part import Cabinet

CAPTION = 17
SMALLEST_TILE = 40
GAP = 6


class WeightPictures(Cabinet):
    name = "weights"
    turns = (5,)

    def draw_background(self, painter: Painter) -> None:
        self.draw_cabinet(painter)
        metalwork.recess(painter, self.inside)
        self.area = self.inside.inflate(-8, -28).move(0, -9)

    def draw(self, painter: Painter) -> None:
        self.add_plate_spot()
        count = len(self.console.trainer.classes)
        per_page = max(1, int(self.area.width // SMALLEST_TILE) * int(self.area.height // (SMALLEST_TILE + CAPTION)))
        pages = page_count(count, per_page)
        page = self.console.selection.class_page % pages
        classes = range(page * per_page, min(count, (page + 1) * per_page))
        foot = self.inside.inflate(-8, 0).row(self.area.bottom + 2, 18)
        if pages > 1:
            self.pager(painter, foot, "classes", f"{page + 1}/{pages}")
        else:
            painter.text(_("+ for"), (foot.center_x - 8, foot.center_y), 11, PLUS, "midright")
            painter.text(_("− against"), (foot.center_x, foot.center_y), 11, MINUS, "midleft")
        if classes:
            for number, tile in zip(classes, self._tiles(len(classes))):
                self._draw_picture(painter, tile, number)

    def _tiles(self, count: int) -> list[Rect]:
        """The largest squares that fit, each with room for a caption beneath."""
        area = self.area

        def pitch_for(across: int) -> float:
            return min(area.width / across, area.height / math.ceil(count / across) - CAPTION + GAP)

        across = max(range(1, count + 1), key=pitch_for)
        pitch = pitch_for(across)
        row_height = pitch - GAP + CAPTION
        block = Rect.at(area.center, across * pitch - GAP, math.ceil(count / across) * row_height)
        places = [divmod(place, across) for place in range(count)]
        side = pitch - GAP
        return [Rect(block.left + column * pitch, block.top + row * row_height, side, side) for row, column in places]

    def _draw_picture(self, painter: Painter, tile: Rect, number: int) -> None:
        console = self.console
        response = console.trainer.hardware.response
        name = response.classes[number]
        painter.picture(heat_map(self._weights(number)), tile)
        answered = name == console.monitor.shown.response and console.monitor.shown.light.any()
        if answered:
            painter.outline(tile.inflate(4, 4), NEON, 2, 2)
        caption = tile.center_x, tile.bottom + CAPTION / 2
        painter.text(class_name(name), caption, 12, NEON if answered else IVORY, room=tile.width + GAP)
        if response.full:
            self.add_r_unit_spot(tile, number)
            if self.path and not self.path.r_units[number]:
                self.dim(painter, tile)

    def _weights(self, number: int) -> np.ndarray:
        """From the dials as they stand at this moment. In the historic layout, each source set counts by the code."""
        console = self.console
        hardware = console.trainer.hardware
        if hardware.response.full:
            return inference.projection(hardware, console.wipers(number))
        code = hardware.response.code[number]
        signed_banks = [console.wipers(bank) * (1 if on else -1) for bank, on in enumerate(code)]
        return inference.projection(hardware, np.sum(signed_banks, axis=0))
