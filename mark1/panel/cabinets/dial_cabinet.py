"""The memory cabinet: a dial and a neon lamp for each potentiometer."""

import math

import numpy as np

from ...console import dial_readings
from ...console.actions import close_up, inspect
from ...console.console import Console
from ...console.monitor import Stage
from ...console.narration import cut_off, r_name, strongest
from ...console.offers import offered
from ...console.selection import DIAL_PAGE, Pointed
from ...console.signal_path import SignalPath
from ...console.wording import signed
from ...hardware.retina import SIDE
from ...hardware.wiring import blocks_across
from ...i18n.language import _, ngettext, number
from ..kit import metalwork, sprites
from ..kit.colours import DIM, IVORY, MINUS, NEON, PLUS, WELL, WHITE, lighter
from ..kit.dial_grid import DialGrid
from ..kit.geometry import Point, Rect, nearest
from ..kit.hotspot import Hotspot
from ..kit.painter import Painter
from ..kit.part import Cabinet
from ..kit.style import Style
from ..kit.turning import TREMBLE, DialInHand

TITLE_WIDTH = 226
MOST_GROUPS = 16  # with more source sets on a page, the dials stand together


class DialCabinet(Cabinet):
    """A *column* is a dial's place in its bank: the number of its A-unit, or the last one for the bias."""

    name = "dials"

    def __init__(self, console: Console, rect: Rect, style: Style) -> None:
        super().__init__(console, rect, style)
        self._hand = DialInHand(console)

    def background_state(self) -> object:
        fitted = self.hardware.memory.fitted
        return fitted.shape, fitted.tobytes(), self.console.wiring_version, self.console.selection.dial_page

    def draw_background(self, painter: Painter) -> None:
        self.draw_cabinet(painter)
        self.field = self.inside
        metalwork.recess(painter, self.field)
        painter.fill(self.field.row(self.field.top + 23, 1), lighter(WELL, -0.4))
        self.groups = self._groups_on_page()
        counts = [len(group) for group in self.groups]
        self.columns = np.concatenate(self.groups)
        self.group_of = np.repeat(np.arange(len(counts)), counts)
        # With an A-unit for each cell or square of the retina, each dial stands where that does.
        across = SIDE if self.console.trainer.settings.direct else blocks_across(self.hardware.plugboard)
        like_the_retina = across > 1 and len(counts) == 1
        room = self.field.bottom_part(self.field.height - 21).inflate(-8, -8)
        # A row of its own for the bias would shrink all the dials of a small square.
        bias_aside = like_the_retina and across < SIDE and counts == [across**2 + 1]
        in_a_row = across + bias_aside if like_the_retina else None
        self.grid = DialGrid(painter, room, counts, in_a_row, labels=True, last_aside=bias_aside)

    def _groups_on_page(self) -> list[np.ndarray]:
        """The columns on show: one group for each source set, or a single group if that cannot be."""
        response = self.hardware.response
        a_units = response.fitted.shape[1] - 1
        first = self.console.selection.dial_page * DIAL_PAGE
        on_page = np.zeros(a_units + 1, bool)
        on_page[first : first + DIAL_PAGE] = True
        on_page[-1] = first + DIAL_PAGE >= a_units  # the bias is on the last page
        self.source_sets = np.flatnonzero((response.fitted & on_page).any(axis=1) & (not response.full))
        if 0 < len(self.source_sets) <= MOST_GROUPS:
            return [np.flatnonzero(response.fitted[bank] & on_page) for bank in self.source_sets]
        on_page[-1] &= response.full and response.fitted[:, -1].any()
        return [np.flatnonzero(on_page)]

    @property
    def _bank_on_show(self) -> int:
        """In the full layout. An R-unit's path runs through its own dials, so pointing at it brings them up."""
        if self.path and self.path.start.layer == "R":
            return self.path.start.number
        return self.console.selection.bank

    def _readings(self) -> tuple[np.ndarray, np.ndarray]:
        """Each dial's bank, and the position that it shows."""
        response = self.hardware.response
        if not response.units:
            return self.group_of, np.zeros(len(self.columns))
        if response.full:
            banks = np.full(len(self.columns), self._bank_on_show)
        elif len(self.groups) == len(self.source_sets):
            banks = self.source_sets[self.group_of]
        else:
            banks = response.fitted[:, self.columns].argmax(axis=0)
        positions = np.zeros(len(banks))
        for bank in set(banks.tolist()):
            mine = banks == bank
            positions[mine] = dial_readings.wipers(self.console, bank)[self.columns[mine]]
        return banks, positions

    def draw(self, painter: Painter) -> None:
        self.add_plate_spot()
        self.banks, positions = self._readings()
        turns = positions / self.hardware.memory.travel
        monitor = self.console.monitor
        firing = np.append(monitor.shown.a_units, True)  # the bias is always on
        cut = cut_off(self.console)
        glows = self.glow("lamps", (firing & ~cut)[self.columns] & (monitor.stage >= Stage.A_UNITS))
        self.grid.draw(painter, turns, glows)
        self._draw_cut_off(painter, (firing & cut)[self.columns])
        if self.path:
            self._draw_path(painter, self.path, turns, glows)
        self._draw_faults(painter)
        if self.grid.labelled:
            self._draw_labels(painter, positions)
        self._draw_rings(painter)
        tip = _("One A-unit's lamp and weight. Click to inspect; drag or scroll to turn")
        self.spots.append(
            Hotspot(
                self.field,
                "a-unit",
                self._press,
                self._drag,
                self._release,
                self._scroll,
                tip=tip,
                unit_at=self._unit_at,
            )
        )
        if len(self.groups) > 1:
            self._draw_bands(painter)
        heading = Rect(self.field.left + 3, self.field.top + 3, self.field.width - 6, 18)
        self._draw_title(painter, heading)
        self._draw_pager_or_legend(painter, heading)

    def _draw_path(self, painter: Painter, path: SignalPath, turns: np.ndarray, glows: list[int]) -> None:
        self.dim(painter, self.field.bottom_part(self.field.height - 24))
        on_path = np.flatnonzero(np.append(path.a_units, False)[self.columns]).tolist()
        self.grid.draw(painter, turns, glows, on_path)
        if path.start.layer != "R":
            side = self.grid.size + 2
            for centre in self.grid.centres[on_path]:
                painter.outline(Rect.at(centre, side, side), WHITE, 1.2, 3)

    def _draw_cut_off(self, painter: Painter, cut: np.ndarray) -> None:
        """A stroke through each A-unit that fired, and was then cut off because its half lost."""
        reach = 0.4 * self.grid.size
        for x, y in self.grid.centres[cut]:
            painter.line([(x - reach, y + reach), (x + reach, y - reach)], IVORY, 1.2)

    def _draw_faults(self, painter: Painter) -> None:
        """A cross on each jammed motor, and an empty socket for each A-unit that is pulled out."""
        hardware = self.hardware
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
        bias = self.hardware.association.units
        grid = self.grid
        size = 17 if grid.label_height > 30 else 11
        away = grid.size / 2 + 0.65 * size
        for column, bank, position, (x, y) in zip(self.columns, self.banks, positions, grid.centres):
            name = _("bias") if column == bias else f"A{column}"
            painter.text(name, (x, y - away + 1), min(13, size), DIM, room=grid.step_x)
            reading = signed(round(position))
            before = dial_readings.wipers_seen(self.console, bank)[column]
            turned = dial_readings.dials_have_turned(self.console) and before != round(position)
            both = f"{signed(before)}→{reading}"  # the sums on show were made with the value before the arrow
            would_be_cut = painter.smallest and painter.text_width(both, painter.smallest, "mono") > grid.step_x
            if turned and not would_be_cut:
                reading = both
            painter.text(reading, (x, y + away), size, NEON if turned else IVORY, room=grid.step_x)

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
        for unit, band in zip(self.source_sets.tolist(), self.grid.bands):
            chosen = unit == self.console.selection.r_unit
            painter.fill(band, NEON if chosen else lighter(WELL, -0.4), 2)
            ink = lighter(WELL, -0.6) if chosen else IVORY
            painter.text(self.hardware.response.label(unit), band.center, 11, ink, room=band.width)
            self.add_r_unit_spot(band, unit)

    def _draw_title(self, painter: Painter, heading: Rect) -> None:
        response = self.hardware.response
        paged = self.hardware.association.units > DIAL_PAGE
        room = heading.left_part(min(TITLE_WIDTH, heading.width / 2 if paged else heading.width))
        if response.units and response.full:
            bank = self._bank_on_show
            words = _("Dials for {name}").format(name=r_name(self.console, bank))
            self.pager(painter, room, "bank", words)
            return
        count = int((self.columns < self.hardware.association.units).sum())
        if response.units:
            words = ngettext("{count} dial", "{count} dials", count).format(count=number(count))
            if count < len(self.columns):
                words = _("{dials} + bias").format(dials=words)
        else:
            words = _("No class yet, so no bank")
        painter.text(words, (heading.left + 5, heading.center_y), 11, DIM, "midleft", room=room.width)

    def _draw_pager_or_legend(self, painter: Painter, heading: Rect) -> None:
        a_units = self.hardware.association.units
        if a_units > DIAL_PAGE:
            first = self.console.selection.dial_page * DIAL_PAGE
            pager = heading.right_part(min(226, heading.width / 2 - 4))
            self.pager(painter, pager, "page", f"A{first}-{min(a_units, first + DIAL_PAGE) - 1}")
            return
        legend = ((_("● firing"), NEON), (_("+ for"), PLUS), (_("− against"), MINUS))
        if sum(painter.text_width(words, 11, "mono") + 10 for words, _colour in legend) > heading.width - TITLE_WIDTH:
            return
        right = heading.right - 5
        for words, colour in legend:
            written = painter.text(words, (right, heading.center_y), 11, colour, "midright")
            right = written.left - 10

    def _unit_at(self, place: Point) -> Pointed | None:
        dial = nearest(self.grid.centres, place)
        is_an_a_unit = self.columns[dial] < self.hardware.association.units
        is_near = np.abs(self.grid.centres[dial] - place).max() <= self.grid.size
        return Pointed("A", int(self.columns[dial])) if is_an_a_unit and is_near else None

    def _dial_at(self, place: Point) -> tuple[int, int]:
        """The column and the bank of the nearest dial."""
        dial = nearest(self.grid.centres, place)
        return int(self.columns[dial]), int(self.banks[dial])

    def _press(self, place: Point, right_button: bool) -> None:
        self._hand.take(*self._dial_at(place))
        self._pressed_at = None if right_button else place
        if self._hand.column < self.hardware.association.units:
            self.operate("a-unit", self._hand.column, act=inspect.choose_a_unit)

    def _drag(self, start: Point, end: Point, right_button: bool) -> None:
        self._hand.drag(start[1] - end[1])

    def _release(self, place: Point) -> None:
        """A tap opens the dial close up. The right button only chooses its A-unit."""
        is_a_tap = self._pressed_at and not self._hand.is_dragged and math.dist(place, self._pressed_at) <= 2 * TREMBLE
        if is_a_tap and offered(self.console, "close-up"):
            self.operate("close-up", self._hand.column, self._hand.bank, act=close_up.open_dial)

    def _scroll(self, place: Point, by: int) -> None:
        self.operate("dial", by, *self._dial_at(place))
