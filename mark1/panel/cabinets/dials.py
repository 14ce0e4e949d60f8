"""The memory cabinet: a dial and a neon lamp for each potentiometer."""

from collections.abc import Hashable

import numpy as np

from ...console import tinkering
from ...console.console import Stage
from ...console.narration import r_name, signed, strongest
from ...console.tinkering import DIAL_PAGE
from ...hardware.retina import SIDE
from ..drawing import metalwork, sprites
from ..drawing.colours import DIM, IVORY, MINUS, NEON, PLUS, WELL, WHITE, lighter
from ..drawing.painter import Painter
from ..geometry import Point, Rect
from ..part import Hotspot, Part

ANGLE_STEP = 3  # pointers are painted at every this many degrees
LARGEST = 104
LABELLED = 50  # dials at least this large show their number and their value
GUTTER = 22
GAP = 5


class DialCabinet(Part):
    name = "dials"

    def background_state(self) -> Hashable:
        memory = self.console.trainer.hardware.memory
        return memory.fitted.shape, self.console.wiring_version, self.console.dial_page

    def draw_background(self, painter: Painter) -> None:
        metalwork.cabinet(painter, self.rect, "PERCEPTRON")
        self.field = Rect(self.rect.left + 11, self.rect.top + 44, self.rect.width - 22, self.rect.height - 62)
        metalwork.recess(painter, self.field)
        response = self.console.trainer.hardware.response
        units, first = response.fitted.shape[1] - 1, self.console.dial_page * DIAL_PAGE
        on_page = np.zeros(units + 1, bool)
        on_page[first : first + DIAL_PAGE], on_page[-1] = True, first + DIAL_PAGE >= units
        if response.full:
            on_page[-1] &= response.fitted[:, -1].any()
            self.groups = [np.flatnonzero(on_page)]
        else:
            self.groups = [np.flatnonzero(bank & on_page) for bank in response.fitted]
        self.columns = np.concatenate(self.groups)
        self.group_of = np.repeat(np.arange(len(self.groups)), [len(group) for group in self.groups])
        self._arrange(painter, 0 if len(self.groups) == 1 else GUTTER)

    def _arrange(self, painter: Painter, gutter: float) -> None:
        """Finds the largest dials that fit, with each source set on rows of its own."""
        area = Rect(
            self.field.left + 4 + gutter, self.field.top + 25, self.field.width - 8 - gutter, self.field.height - 29
        )
        gaps = GAP * (len(self.groups) - 1)

        def rows_of(across: int) -> list[int]:
            return [-(-len(group) // across) for group in self.groups]

        def size_for(across: int) -> float:
            size = min(LARGEST, area.width / across, (area.height - gaps) / sum(rows_of(across)))
            return (
                min(size, (area.height - gaps) / sum(rows_of(across)) - 32)
                if size >= LABELLED + 32
                else min(size, LABELLED - 1)
            )

        across = max(range(1, 41), key=lambda across: painter.snap(size_for(across)))
        if self.console.trainer.settings.direct and len(self.groups) == 1:  # each dial stands where its cell does
            across = SIDE
        self.size = size = painter.snap(size_for(across))
        self.step = step = (
            min(area.width / across, size * 1.25),
            min((area.height - gaps) / sum(rows_of(across)), size * 1.2 + 40 * (size >= LABELLED)),
        )
        step = self.step = painter.snap(step[0]), painter.snap(step[1])
        y, centres = area.center_y - (sum(rows_of(across)) * step[1] + gaps) / 2, []
        self.bands = []
        for group, rows in zip(self.groups, rows_of(across)):
            row, place = np.divmod(np.arange(len(group)), across)
            centres.append(
                np.column_stack([area.center_x + (place - (across - 1) / 2) * step[0], y + (row + 0.5) * step[1]])
            )
            self.bands.append(Rect(self.field.left + 3, y + 1, gutter - 1, rows * step[1] - 2))
            y += rows * step[1] + GAP
        self.centres = np.concatenate(centres)
        self.corners = (np.rint(self.centres * painter.scale) - painter.pixels(size) // 2).astype(int)
        self.lamp_size = painter.pixels(size * (0.2 if size >= LABELLED else 0.25))
        below = np.array([painter.pixels(size) // 2, round(painter.pixels(size) * 0.885)])
        self.lamp_corners = (self.corners + below - self.lamp_size - 1).tolist()
        painter.fill(Rect(self.field.left, self.field.top + 23, self.field.width, 1), lighter(WELL, -0.4))

    def readings(self) -> tuple[np.ndarray, np.ndarray]:
        """Each dial's bank and the position that it shows."""
        console, response = self.console, self.console.trainer.hardware.response
        if not response.units:
            return self.group_of, np.zeros(len(self.columns))
        banks = np.array([console.bank] if response.full else range(response.units))
        return banks[self.group_of], np.concatenate([console.wipers(b)[group] for b, group in zip(banks, self.groups)])

    def draw(self, painter: Painter) -> None:
        console, hardware = self.console, self.console.trainer.hardware
        self.banks, positions = self.readings()
        size = painter.pixels(self.size)
        angles = np.rint(positions / hardware.memory.travel * sprites.SWEEP / ANGLE_STEP).astype(int) * ANGLE_STEP
        faces = {angle: sprites.dial(size, angle) for angle in np.unique(angles).tolist()}
        painter.canvas.sprites([faces[angle] for angle in angles.tolist()], self.corners.tolist())

        firing = np.append(console.shown.a_units, True)  # the last column is the bias, which is always on
        lit = firing[self.columns] & (console.stage >= Stage.A_UNITS)
        lamps = [sprites.lamp(self.lamp_size, glow, self.size >= LABELLED) for glow in range(sprites.GLOWS + 1)]
        painter.canvas.sprites([lamps[glow] for glow in self.glow("lamps", lit)], self.lamp_corners)
        if hardware.response.units:
            jammed = self.corners[hardware.motors.jammed[self.banks, self.columns]] + (size - size // 2) // 2
            painter.canvas.sprites([sprites.cross(size // 2) for _ in jammed], jammed.tolist())
        pulled = self.corners[np.append(hardware.association.pulled, False)[self.columns]]
        painter.canvas.sprites([sprites.empty_socket(size) for _ in pulled], pulled.tolist())

        if self.size >= LABELLED:
            for column, position, (x, y) in zip(self.columns, positions, self.centres):
                name = "bias" if column == hardware.association.units else f"A{column}"
                painter.text(name, (x, y - self.size / 2 - 11), 13, DIM)
                painter.text(signed(round(position)), (x, y + self.size / 2 + 14), 17, IVORY)
        rings = {console.a_unit: WHITE}
        if console.r_unit is not None:
            rings = {
                c: colour for way, colour in ((1, PLUS), (-1, MINUS)) for c in strongest(console, console.r_unit, way)
            }
        for column, colour in rings.items():
            for centre in self.centres[self.columns == column] if column is not None else ():
                painter.outline(Rect.at(centre, self.size + 5, self.size + 5), colour, 1.8, 4)
        tip = "One A-unit's lamp and weight. Click to inspect; drag or scroll to turn"
        self.spots.append(Hotspot(self.field, "a-unit", self._take, self._drag, wheel=self._scroll, tip=tip))
        self._draw_bands(painter)
        self._draw_heading(painter)

    def _draw_bands(self, painter: Painter) -> None:
        for unit, band in enumerate(self.bands if len(self.bands) > 1 else []):
            chosen = unit == self.console.r_unit
            painter.fill(band, NEON if chosen else lighter(WELL, -0.4), 2)
            painter.text(f"R{unit}", band.center, 11, lighter(WELL, -0.6) if chosen else IVORY)
            self.spots.append(r_unit_spot(self, band, unit))

    def _draw_heading(self, painter: Painter) -> None:
        console, hardware = self.console, self.console.trainer.hardware
        strip = Rect(self.field.left + 3, self.field.top + 3, self.field.width - 6, 18)
        if not hardware.response.units:
            painter.text("No class yet, so no bank", (strip.left + 5, strip.center_y), 11, DIM, "midleft")
        elif hardware.response.full:
            words = f"Bank of {r_name(console, console.bank)}, {console.bank + 1}/{hardware.response.units}"
            self.pager(painter, strip.left_part(236), "bank", words)
        else:
            sets = "one source set" if len(self.groups) == 1 else f"{len(self.groups)} source sets"
            painter.text(
                f"{len(self.columns)} potentiometers in {sets}", (strip.left + 5, strip.center_y), 11, DIM, "midleft"
            )
        if hardware.association.units > DIAL_PAGE:
            shown = self.columns[self.columns < hardware.association.units]
            words = f"A{shown[0]}-{shown[-1]} of {hardware.association.units:,}"
            self.pager(painter, strip.right_part(226), "page", words)
        else:
            x = strip.right - 5
            for words, colour in (("● firing", NEON), ("+ for", PLUS), ("− against", MINUS)):
                x = painter.text(words, (x, strip.center_y), 11, colour, "midright").left - 10

    def _dial_at(self, place: Point) -> tuple[int, int]:
        dial = np.hypot(*(self.centres - place).T).argmin()
        return int(self.columns[dial]), int(self.banks[dial])

    def _take(self, place: Point, _: bool) -> None:
        self._in_hand, self._wound = self._dial_at(place), 0.0
        if self._in_hand[0] < self.console.trainer.hardware.association.units:
            self.operate("a-unit", self._in_hand[0], act=tinkering.choose_a_unit)

    def _drag(self, start: Point, end: Point, _: bool) -> None:
        self._wound += (start[1] - end[1]) * self.console.trainer.hardware.memory.travel / 90
        if steps := int(self._wound):
            self._wound -= steps
            self.operate("dial", steps, *self._in_hand)

    def _scroll(self, place: Point, by: int) -> None:
        self.operate("dial", by, *self._dial_at(place))


def r_unit_spot(part: Part, rect: Rect, unit: int) -> Hotspot:
    return Hotspot(rect, "r-unit", lambda *_: part.operate("r-unit", unit, act=tinkering.choose_r_unit))
