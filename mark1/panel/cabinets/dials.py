"""The memory cabinet: a dial and a neon lamp for each potentiometer."""

from collections.abc import Hashable

import numpy as np

from ...console.actions import inspect
from ...console.monitor import Stage
from ...console.narration import r_name, strongest
from ...console.selection import DIAL_PAGE
from ...console.wording import signed
from ...hardware.retina import SIDE
from ..drawing import metalwork, sprites
from ..drawing.colours import DIM, IVORY, MINUS, NEON, PLUS, WELL, WHITE, lighter
from ..drawing.painter import Painter
from ..geometry import Point, Rect, nearest
from ..part import Hotspot, Part
from .dial_grid import DialGrid

ANGLE_STEP = 3  # pointers are painted at every this many degrees
DRAG_TO_END_STOP = 90  # how far to drag a dial, in layout units, to turn it from zero to its end stop


class DialCabinet(Part):
    """A *column* is a dial's place in its bank: the number of its A-unit, or the last one for the bias."""

    name = "dials"

    def background_state(self) -> Hashable:
        memory = self.console.trainer.hardware.memory
        return memory.fitted.shape, self.console.wiring_version, self.console.selection.dial_page

    def draw_background(self, painter: Painter) -> None:
        metalwork.cabinet(painter, self.rect, "PERCEPTRON")
        self.field = Rect(self.rect.left + 11, self.rect.top + 44, self.rect.width - 22, self.rect.height - 62)
        metalwork.recess(painter, self.field)
        painter.fill(self.field.row(self.field.top + 23, 1), lighter(WELL, -0.4))
        self.groups = self._groups_on_page()
        counts = [len(group) for group in self.groups]
        self.columns = np.concatenate(self.groups)
        self.group_of = np.repeat(np.arange(len(counts)), counts)
        # With an A-unit for each cell, each dial stands where its cell does.
        like_the_retina = self.console.trainer.settings.direct and len(counts) == 1
        self.grid = DialGrid(painter, self.field, counts, SIDE if like_the_retina else None)

    def _groups_on_page(self) -> list[np.ndarray]:
        """The columns on show: one group for each source set, or a single group in the full layout."""
        response = self.console.trainer.hardware.response
        a_units = response.fitted.shape[1] - 1
        first = self.console.selection.dial_page * DIAL_PAGE
        on_page = np.zeros(a_units + 1, bool)
        on_page[first : first + DIAL_PAGE] = True
        on_page[-1] = first + DIAL_PAGE >= a_units  # the bias is on the last page
        if not response.full:
            return [np.flatnonzero(bank & on_page) for bank in response.fitted]
        on_page[-1] &= response.fitted[:, -1].any()
        return [np.flatnonzero(on_page)]

    def _readings(self) -> tuple[np.ndarray, np.ndarray]:
        """Each dial's bank, and the position that it shows."""
        response = self.console.trainer.hardware.response
        if not response.units:
            return self.group_of, np.zeros(len(self.columns))
        banks = np.array([self.console.selection.bank] if response.full else range(response.units))
        positions = [self.console.wipers(bank)[group] for bank, group in zip(banks, self.groups)]
        return banks[self.group_of], np.concatenate(positions)

    def draw(self, painter: Painter) -> None:
        self.banks, positions = self._readings()
        self._draw_dials(painter, positions)
        self._draw_lamps(painter)
        self._draw_faults(painter)
        if self.grid.labelled:
            self._draw_labels(painter, positions)
        self._draw_rings(painter)
        tip = "One A-unit's lamp and weight. Click to inspect; drag or scroll to turn"
        self.spots.append(Hotspot(self.field, "a-unit", self._press, self._drag, wheel=self._scroll, tip=tip))
        if len(self.groups) > 1:
            self._draw_bands(painter)
        heading = Rect(self.field.left + 3, self.field.top + 3, self.field.width - 6, 18)
        self._draw_title(painter, heading)
        self._draw_pager_or_legend(painter, heading)

    def _draw_dials(self, painter: Painter, positions: np.ndarray) -> None:
        degrees = positions / self.console.trainer.hardware.memory.travel * sprites.SWEEP
        angles = (np.rint(degrees / ANGLE_STEP).astype(int) * ANGLE_STEP).tolist()
        dials = {angle: sprites.dial(self.grid.pixels, angle) for angle in set(angles)}
        painter.canvas.sprites([dials[angle] for angle in angles], self.grid.corner_list)

    def _draw_lamps(self, painter: Painter) -> None:
        monitor = self.console.monitor
        firing = np.append(monitor.shown.a_units, True)  # the bias is always on
        lit = firing[self.columns] & (monitor.stage >= Stage.A_UNITS)
        lamps = [sprites.lamp(self.grid.lamp_pixels, glow, self.grid.labelled) for glow in range(sprites.GLOWS + 1)]
        painter.canvas.sprites([lamps[glow] for glow in self.glow("lamps", lit)], self.grid.lamp_corners)

    def _draw_faults(self, painter: Painter) -> None:
        """A cross on each jammed motor, and an empty socket for each A-unit that is pulled out."""
        hardware = self.console.trainer.hardware
        size = self.grid.pixels
        if hardware.motors.jammed.any():
            jammed = hardware.motors.jammed[self.banks, self.columns]
            corners = self.grid.corners[jammed] + (size - size // 2) // 2
            painter.canvas.sprites([sprites.cross(size // 2)] * len(corners), corners.tolist())
        if hardware.association.pulled.any():
            pulled = np.append(hardware.association.pulled, False)[self.columns]
            corners = self.grid.corners[pulled]
            painter.canvas.sprites([sprites.empty_socket(size)] * len(corners), corners.tolist())

    def _draw_labels(self, painter: Painter, positions: np.ndarray) -> None:
        bias = self.console.trainer.hardware.association.units
        radius = self.grid.size / 2
        for column, position, (x, y) in zip(self.columns, positions, self.grid.centres):
            painter.text("bias" if column == bias else f"A{column}", (x, y - radius - 11), 13, DIM)
            painter.text(signed(round(position)), (x, y + radius + 14), 17, IVORY)

    def _draw_rings(self, painter: Painter) -> None:
        """Marks the chosen A-unit, or the dials that count most for and against the chosen R-unit."""
        selection = self.console.selection
        rings = []
        if selection.r_unit is not None:
            rings += [(column, PLUS) for column in strongest(self.console, selection.r_unit, 1)]
            rings += [(column, MINUS) for column in strongest(self.console, selection.r_unit, -1)]
        elif selection.a_unit is not None:
            rings.append((selection.a_unit, WHITE))
        side = self.grid.size + 5
        for column, colour in rings:
            for centre in self.grid.centres[self.columns == column]:
                painter.outline(Rect.at(centre, side, side), colour, 1.8, 4)

    def _draw_bands(self, painter: Painter) -> None:
        for unit, band in enumerate(self.grid.bands):
            chosen = unit == self.console.selection.r_unit
            painter.fill(band, NEON if chosen else lighter(WELL, -0.4), 2)
            painter.text(f"R{unit}", band.center, 11, lighter(WELL, -0.6) if chosen else IVORY)
            self.add_r_unit_spot(band, unit)

    def _draw_title(self, painter: Painter, heading: Rect) -> None:
        response = self.console.trainer.hardware.response
        if response.units and response.full:
            bank = self.console.selection.bank
            words = f"Bank of {r_name(self.console, bank)}, {bank + 1}/{response.units}"
            self.pager(painter, heading.left_part(min(236, heading.width / 2)), "bank", words)
            return
        if not response.units:
            words = "No class yet, so no bank"
        elif len(self.groups) == 1:
            words = f"{len(self.columns)} potentiometers in one source set"
        else:
            words = f"{len(self.columns)} potentiometers in {len(self.groups)} source sets"
        shares_the_heading = self.console.page and self.console.trainer.hardware.association.units > DIAL_PAGE
        room = heading.width / 2 if shares_the_heading else heading.width
        painter.text(words, (heading.left + 5, heading.center_y), 11, DIM, "midleft", room=room)

    def _draw_pager_or_legend(self, painter: Painter, heading: Rect) -> None:
        a_units = self.console.trainer.hardware.association.units
        if a_units > DIAL_PAGE:
            shown = self.columns[self.columns < a_units]
            pager = heading.right_part(min(226, heading.width / 2 - 4))
            self.pager(painter, pager, "page", f"A{shown[0]}-{shown[-1]} of {a_units:,}")
            return
        if self.console.page:  # the cabinet is narrower, and has no room for the legend
            return
        right = heading.right - 5
        for words, colour in (("● firing", NEON), ("+ for", PLUS), ("− against", MINUS)):
            written = painter.text(words, (right, heading.center_y), 11, colour, "midright")
            right = written.left - 10

    def _dial_at(self, place: Point) -> tuple[int, int]:
        """The column and the bank of the nearest dial."""
        dial = nearest(self.grid.centres, place)
        return int(self.columns[dial]), int(self.banks[dial])

    def _press(self, place: Point, right_button: bool) -> None:
        self._held = self._dial_at(place)
        self._steps_dragged = 0.0
        column, _ = self._held
        if column < self.console.trainer.hardware.association.units:
            self.operate("a-unit", column, act=inspect.choose_a_unit)

    def _drag(self, start: Point, end: Point, right_button: bool) -> None:
        upwards = start[1] - end[1]
        self._steps_dragged += upwards * self.console.trainer.hardware.memory.travel / DRAG_TO_END_STOP
        if steps := int(self._steps_dragged):
            self._steps_dragged -= steps
            self.operate("dial", steps, *self._held)

    def _scroll(self, place: Point, by: int) -> None:
        self.operate("dial", by, *self._dial_at(place))
