"""The first half of the apparatus: the retina, the unit's photocells, their cords, and the valve that they work."""

import numpy as np

from ...console.monitor import Stage
from ...console.probe_points import Node, ProbePoint
from ...console.wording import signed
from ...i18n.language import _
from ..kit import sprites
from ..kit.colours import BLACK, DIM, GLASS, NEON, PHOSPHOR, lighter, mix, sign_colour
from ..kit.easel import Easel, curve
from ..kit.geometry import Rect
from ..kit.retina_grid import RetinaGrid
from ..kit.workpiece import BAKELITE, BRASS, COPPER, PAXOLIN
from . import pieces
from .chassis import BACKING, Chassis

RETINA = Rect(16, 96, 128, 128)
CELLS_X = 186
JACKS_X = 286
MIDDLE_Y = 160
CELL_PITCH = 36
JACK_PITCH = 25
VALVE = (352, 150)
LEAD_Y = 292  # of the wire to the relay


class SensingChassis(Chassis):
    name = "photocells"
    width = 400
    has_tab_stops = True

    def state(self) -> object:
        return self.console.monitor.shown  # no motor moves anything here

    def draw_pieces(self, easel: Easel) -> None:
        self._draw_valve(easel)
        cell_centres = self._draw_retina(easel)
        shown = self.cords_on_show
        if not shown:
            return
        rows = np.arange(len(shown)) - (len(shown) - 1) / 2
        for x, pitch, width, colour in ((CELLS_X, CELL_PITCH, 40, PAXOLIN), (JACKS_X, JACK_PITCH, 26, BAKELITE)):
            easel.sprite(pieces.strip(easel.scale, width, pitch * len(shown) + 8, colour), (x, MIDDLE_Y))
        for cord, row in zip(shown, rows.tolist()):
            self._draw_photocell(easel, cord, MIDDLE_Y + row * CELL_PITCH, cell_centres)
        for cord, row in reversed(list(zip(shown, rows.tolist()))):  # each hangs over those below it
            self._draw_cord(easel, cord, MIDDLE_Y + row * CELL_PITCH, MIDDLE_Y + row * JACK_PITCH)
        self.plate(_("PHOTOCELLS"), (CELLS_X, 322))
        if len(shown) < len(self.unit.readings.cords):
            some = f"{shown[0] + 1}-{shown[-1] + 1}/{len(self.unit.readings.cords)}"
            easel.text(some, (RETINA.center_x, 60), 13, DIM)

    def _draw_retina(self, easel: Easel) -> list[tuple[float, float]]:
        """Marks this unit's cells, and returns where each cord's is."""
        unit = self.unit
        painter = easel.outer
        easel.sprite(pieces.strip(easel.scale, RETINA.width + 12, RETINA.height + 12, BLACK), RETINA.center)
        easel.fill(RETINA, GLASS)
        side = RETINA.width * easel.zoom
        grid = RetinaGrid(painter, Rect.at(easel.in_layout(RETINA.center), side, side))
        brightness = unit.trial.s_units if unit.stage >= Stage.S_UNITS else unit.trial.light / 255
        grid.draw(painter, 0.75 * brightness)
        centres = [easel.in_picture(grid.centres[cord.s_unit]) for cord in unit.readings.cords]
        for cord, centre in zip(unit.readings.cords, centres):
            easel.circle(centre, 5.5, sign_colour(cord.sign), outline=2)
        self.plate(_("EYE"), (RETINA.center_x, RETINA.bottom + 22))
        return centres

    def _draw_photocell(self, easel: Easel, number: int, y: float, centres: list[tuple[float, float]]) -> None:
        cord = self.unit.readings.cords[number]
        place = (CELLS_X, y)
        ray = curve(centres[number], (RETINA.right + 6, centres[number][1]), (CELLS_X - 40, y), (CELLS_X - 14, y))
        easel.line(ray, mix(BACKING, sign_colour(cord.sign), 0.7), 1)
        light = round(self.unit.trial.light[cord.s_unit] / 255 * sprites.GLOWS) / sprites.GLOWS
        easel.sprite(pieces.photocell(easel.scale, light), place)
        self.conductor(ProbePoint(Node.CELL, number), (CELLS_X + 8, y - 10), [*ray, place])

    def _draw_cord(self, easel: Easel, number: int, cell_y: float, jack_y: float) -> None:
        cord = self.unit.readings.cords[number]
        is_live = cord.on and self.unit.stage >= Stage.S_UNITS
        colour = sign_colour(cord.sign) if is_live else mix(sign_colour(cord.sign), BLACK, 0.62)
        start, end = (CELLS_X + 18, cell_y), (JACKS_X, jack_y)
        path = curve(start, (CELLS_X + 48, cell_y + 30), (JACKS_X - 40, jack_y + 42), end)
        easel.wire(path, colour, 5.5)
        easel.sprite(pieces.screw_head(easel.scale, 4.5, BRASS), start)
        easel.sprite(sprites.plug(easel.pixels(17), colour if is_live else lighter(colour, 0.25), cord.sign), end)
        self.conductor(ProbePoint(Node.CORD, number), path[len(path) // 2], path[2:])

    def _draw_valve(self, easel: Easel) -> None:
        unit = self.unit
        if unit.is_bias:
            return
        x, y = VALVE
        lead = curve((x + 20, y + 68), (x + 20, LEAD_Y), (x + 20, LEAD_Y), (self.width, LEAD_Y))
        colour = NEON if unit.fires else lighter(COPPER, -0.4)
        easel.wire([*lead, (easel.in_picture((self.rect.right, 0))[0], LEAD_Y)], colour, 4)
        if unit.readings.cords:
            easel.wire(
                curve((JACKS_X, MIDDLE_Y), (JACKS_X + 34, MIDDLE_Y), (x - 60, y + 130), (x - 18, y + 68)), COPPER, 3
            )
        easel.sprite(pieces.valve(easel.scale, not unit.is_pulled, unit.fires and not unit.is_cut_off), VALVE)
        self.conductor(ProbePoint(Node.COIL), None, [(x, y - 60), *lead])
        window = Rect.at((x - 4, 40), 84, 30)
        easel.fill(window.inflate(4, 4), BLACK, 4)
        easel.fill(window, GLASS, 3)
        if unit.stage >= Stage.A_UNITS and not unit.is_pulled:
            words = f"{signed(unit.count)} {'≥' if unit.fires else '<'} {unit.hardware.association.threshold}"
            easel.letter(words, window.center, min(19, 130 / len(words)), NEON if unit.fires else PHOSPHOR)
        self.plate(_("A-UNIT"), (x - 12, 322), 100)
