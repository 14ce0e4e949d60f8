"""Each class's weights, carried back to the retina, so that they can be watched while the machine learns."""

import numpy as np

from ...answering import inference
from ...answering.weight_images import heat_map
from ...console import dial_readings
from ...console.selection import page_count
from ...i18n.language import _, class_name
from ..kit import metalwork
from ..kit.colours import IVORY, MINUS, NEON, PLUS
from ..kit.geometry import Rect, square_tiles
from ..kit.painter import Painter
from ..kit.part import Cabinet

CAPTION = 17
SMALLEST_TILE = 40
GAP = 6


class WeightPictures(Cabinet):
    name = "weights"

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
            for number, tile in zip(classes, square_tiles(self.area, len(classes), GAP, CAPTION)):
                self._draw_picture(painter, tile, number)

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
        if response.strongest_wins:
            self.add_r_unit_spot(tile, number)
            if self.path and not self.path.r_units[number]:
                self.dim(painter, tile)

    def _weights(self, number: int) -> np.ndarray:
        """From the dials as they stand at this moment. In the historic layout, each source set counts by the code."""
        console = self.console
        hardware = console.trainer.hardware
        if hardware.response.strongest_wins:
            return inference.projection(hardware, dial_readings.wipers(console, number))
        signs = inference.class_signs(hardware)[number]
        signed_banks = [dial_readings.wipers(console, bank) * sign for bank, sign in enumerate(signs)]
        return inference.projection(hardware, np.sum(signed_banks, axis=0))
