"""The plugboard cabinet: S jacks above, A jacks below, and the cords that hang between them."""

from collections.abc import Hashable

import numpy as np

from ...console import tinkering
from ...console.console import Stage
from ...console.tinkering import DIAL_PAGE
from ...formatting import counted
from ...hardware.chance import Chance
from ..canvas import Sprite
from ..drawing import metalwork, sprites
from ..drawing.colours import BLACK, DIM, IVORY, MINUS, NEON, PHOSPHOR, PLUS, mix
from ..drawing.painter import Painter
from ..drawing.retina_grid import RetinaGrid
from ..geometry import Point, Rect
from ..part import Hotspot, Part

BOARD = (32, 34, 37)
BUNDLE = 700  # most cords that are painted into the faint bundle
LIT = 12  # most live cords that are lit
_T = np.linspace(0, 1, 20)[:, None]
_BEZIER = np.hstack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])


def hanging(start: np.ndarray, end: np.ndarray, sag: np.ndarray, sway: np.ndarray) -> np.ndarray:
    """The paths of cords that drop from `start`, loop `sag` below `end`, and come up into it."""
    low = end[:, 1] + sag
    first = np.column_stack([start[:, 0] + sway * 0.3, (start[:, 1] + low) / 2 + sag])
    second = np.column_stack([(start[:, 0] + end[:, 0]) / 2 + sway, low + sag])
    return _BEZIER @ np.stack([start, first, second, end], axis=1)


class PlugboardCabinet(Part):
    name = "plugboard"
    turns = (1, 5)
    _held: tuple[int, Point] | None = None  # the plug in the operator's hand

    def background_state(self) -> Hashable:
        return self.console.wiring_version, self.console.a_unit is None, self.console.dial_page

    def draw_background(self, painter: Painter) -> None:
        metalwork.cabinet(painter, self.rect, "MARK I")
        self.board = board = Rect(self.rect.left + 11, self.rect.top + 44, self.rect.width - 22, self.rect.height - 62)
        metalwork.recess(painter, board, BOARD)
        side = min(board.width - 6, board.height * 0.45)
        self.grid = RetinaGrid(painter, Rect.at((board.center_x, board.top + 18), side, side, "midtop"))
        painter.text("S JACKS", (board.center_x, board.top + 10), 10, IVORY, face="engraved")
        if self.console.a_unit is None:
            self._draw_bundle(painter)
        for place in self.grid.centres:
            painter.sprite(sprites.jack(painter.pixels(self.grid.pitch * 0.62)), place)

    def _draw_bundle(self, painter: Painter) -> None:
        wires, board = self.console.trainer.hardware.plugboard, self.board
        self.first = self.console.dial_page * DIAL_PAGE
        count = min(DIAL_PAGE, wires.units - self.first)
        columns = min(count, max(8, round((2 * count) ** 0.5)))
        pitch = self.grid.rect.width / columns
        rows, places = np.divmod(np.arange(count), columns)
        top = self.grid.rect.bottom + (board.bottom - 24 - self.grid.rect.bottom - pitch * (rows[-1] + 1)) * 0.42
        self.a_jacks = (np.column_stack([places, rows]) + 0.5) * pitch + (self.grid.rect.left, top)
        self.jack_size = painter.pixels(min(11, pitch * 0.75))

        self.wires = np.flatnonzero((wires.a_unit >= self.first) & (wires.a_unit < self.first + count))
        self.wires = self.wires[Chance(0, "cords").order(len(self.wires))]
        sag, sway, shade = Chance(0, "slack").uniform(3, self.wires).T
        ends = self.a_jacks[wires.a_unit[self.wires] - self.first]
        room = board.bottom - 26 - ends[:, 1]
        self.paths = hanging(
            self.grid.centres[wires.s_unit[self.wires]], ends, room * (0.35 + 0.55 * sag), 60 * sway - 30
        )
        self.paths[:, :, 0] = self.paths[:, :, 0].clip(board.left + 2, board.right - 2)
        self.paths[:, :, 1] = self.paths[:, :, 1].clip(None, board.bottom - 22)
        strength = 0.2 if len(self.wires) > 100 else 0.4
        for wire, path, tone in zip(self.wires[:BUNDLE], self.paths * painter.scale, shade):
            colour = mix(BOARD, mix(PLUS if wires.sign[wire] > 0 else MINUS, DIM, 0.55), strength * (0.35 + 1.2 * tone))
            painter.canvas.line(path, colour, 1)
        for place in self.a_jacks:
            painter.sprite(sprites.jack(self.jack_size), place)
        self.plate = Rect.at((board.center_x, top - 2), 52, 13, "midbottom")

    def draw(self, painter: Painter) -> None:
        console = self.console
        lit = console.shown.s_units & (console.stage >= Stage.S_UNITS)
        self._draw_jacks(
            painter, sprites.jack(painter.pixels(self.grid.pitch * 0.72), PHOSPHOR), self.grid.centres[lit]
        )
        if console.a_unit is not None:
            return self._draw_one_unit(painter, console.a_unit, lit)
        wires = console.trainer.hardware.plugboard
        live = np.flatnonzero(lit[wires.s_unit[self.wires]])
        if console.stage >= Stage.A_UNITS:
            firing = console.shown.a_units[self.first : self.first + len(self.a_jacks)]
            self._draw_jacks(painter, sprites.jack(self.jack_size, NEON), self.a_jacks[firing])
        for cord in live[:LIT]:
            colour = PLUS if wires.sign[self.wires[cord]] > 0 else MINUS
            painter.line(self.paths[cord], colour, 0.9 if len(self.wires) > 100 else 1.8)
        painter.fill(self.plate, BLACK, 2)
        painter.text("A JACKS", self.plate.center, 10, IVORY, face="engraved")
        words = f"{min(LIT, len(live))} of {counted(int(lit[wires.s_unit].sum()), 'live cord')} lit"
        painter.text(words, (self.board.center_x, self.board.bottom - 11), 11, DIM, room=self.board.width - 8)
        tip = "Blue cords excite, orange ones inhibit. Click to open one A-unit's cords"
        self.spots.append(Hotspot(self.board, "a-unit", self._choose, tip=tip))

    def _draw_jacks(self, painter: Painter, sprite: Sprite, places: np.ndarray) -> None:
        corners = np.rint(places * painter.scale).astype(int) - sprite.size[0] // 2
        painter.canvas.sprites([sprite] * len(corners), corners.tolist())

    def _choose(self, place: Point, _: bool) -> None:
        nearest = int(np.hypot(*(self.a_jacks - place).T).argmin())
        self.operate("a-unit", self.first + nearest, act=tinkering.choose_a_unit)

    def _draw_one_unit(self, painter: Painter, unit: int, lit: np.ndarray) -> None:
        """The chosen A-unit, enlarged, with a socket for each of its cords."""
        board, wires = self.board, self.console.trainer.hardware.plugboard
        numbers = wires.wires_to(unit)
        body = Rect(board.left + 6, board.bottom - 146, board.width - 12, 82)
        painter.fill(body, (84, 90, 93), 4)
        firing = self.console.shown.a_units[unit] and self.console.stage >= Stage.A_UNITS
        painter.sprite(
            sprites.lamp(painter.pixels(20), sprites.GLOWS * int(firing)), (body.left + 20, body.bottom - 17)
        )
        painter.text(f"A-unit {unit:,}", (body.left + 38, body.bottom - 17), 14, IVORY, "midleft", room=body.width - 42)
        self.spots.append(Hotspot(self.grid.rect, "cord", self._plug_in, tip="Click a jack to plug in a new cord"))

        columns = max(1, len(numbers) if len(numbers) <= 10 else -(-len(numbers) // 2))
        pitch = min(22, (body.width - 6) / columns)
        rows, places = np.divmod(np.arange(len(numbers)), columns)
        sockets = np.column_stack([body.center_x + (places - (columns - 1) / 2) * pitch, body.top + 14 + rows * 20])
        plugs = self.grid.centres[wires.s_unit[numbers]]
        if self._held:
            plugs[numbers == self._held[0]] = self._held[1]
        colours = [
            mix(PLUS if wires.sign[wire] > 0 else MINUS, BOARD, 0 if lit[wires.s_unit[wire]] else 0.5)
            for wire in numbers
        ]
        for path, colour in zip(hanging(plugs, sockets, np.full(len(numbers), 6.0), np.zeros(len(numbers))), colours):
            painter.line(path, BLACK, 3.6)
            painter.line(path, colour, 2.2)
        for wire, plug, socket, colour in zip(numbers.tolist(), plugs, sockets, colours):
            for place, size in ((plug, self.grid.pitch * 1.25), (socket, min(16, pitch - 1))):
                painter.sprite(sprites.plug(painter.pixels(size), colour, int(wires.sign[wire])), place)
            self._cord_spots(wire, plug.tolist(), socket.tolist(), pitch)
        advice = "Drag a plug to move it, or off the jacks to cut it. Click a socket to swap its sign."
        painter.paragraph(advice, Rect(board.left + 7, body.bottom + 5, board.width - 12, 0), 10.5, DIM)

    def _cord_spots(self, wire: int, plug: Point, socket: Point, pitch: float) -> None:
        def carry(_: Point, place: Point, __: bool) -> None:
            self._held = wire, place

        def take(_: Point, right_button: bool) -> None:
            if right_button:
                self.operate("cord", wire)

        def let_go(place: Point) -> None:
            carried, self._held = self._held, None
            if carried and self.grid.rect.inflate(8, 8).contains(place):
                self.operate("cord", wire, self.grid.cell_at(place), act=tinkering.move_cord)
            elif carried:
                self.operate("cord", wire)

        reach = self.grid.pitch * 1.3
        self.spots.append(Hotspot(Rect.at(plug, reach, reach), "cord", take, carry, let_go))
        self.spots.append(Hotspot(Rect.at(socket, pitch, 20), "sign", lambda *_: self.operate("sign", wire)))

    def _plug_in(self, place: Point, right_button: bool) -> None:
        if not right_button:
            self.operate("cord", self.grid.cell_at(place), act=tinkering.plug_cord)
