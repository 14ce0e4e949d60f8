"""The plugboard cabinet: S jacks above, A jacks below, and the cords that hang between them."""

import math

import numpy as np

from ...console.actions import cords, edit, inspect
from ...console.monitor import Stage
from ...console.narration import cut_off
from ...console.offers import offered
from ...console.selection import DIAL_PAGE, Pointed
from ...console.signal_path import SignalPath
from ...i18n.language import _, ngettext, number
from ..kit import metalwork, sprites
from ..kit.canvas import Sprite
from ..kit.colours import BLACK, DIM, IVORY, NEON, PHOSPHOR, WHITE, mix, sign_colour
from ..kit.geometry import Point, Rect, nearest
from ..kit.hotspot import Hotspot
from ..kit.painter import Painter
from ..kit.part import Cabinet
from ..kit.retina_grid import RetinaGrid
from ..kit.tangle import Tangle, back_to_front, hang
from . import unit_pictures

BOARD = (32, 34, 37)
MOST_ON_A_PATH = 40
TALLY_HEIGHT = 22
NEAR_A_JACK = 12
FEW_JACKS = 64  # up to this many A jacks stand out in front of the cords
OPEN_SLACK = 14  # how far the open unit's cords stray from the straight


class PlugboardCabinet(Cabinet):
    name = "plugboard"
    _carried: tuple[int, Point] | None = None  # the wire whose plug is being dragged, and where that is

    def background_state(self) -> object:
        selection = self.console.selection
        return self.console.wiring_version, selection.a_unit is None, selection.dial_page, self._learns

    @property
    def _learns(self) -> bool:
        """Then a few A-units are shown as pictures, so that their cords can be followed."""
        return self.console.trainer.settings.rewiring.passes > 0

    def draw_background(self, painter: Painter) -> None:
        self.draw_cabinet(painter)
        board = self.inside
        self.board = board
        metalwork.recess(painter, board, BOARD)
        if board.width > board.height:  # zoomed: the A jacks stand beside the S jacks, and not below them
            side = min(board.height - 60, board.width * (0.33 if self._learns else 0.45))
            self.grid = RetinaGrid(painter, Rect(board.left + 12, board.top + 20, side, side))
            self.a_side = (
                board.right_part(board.width - side - (12 if self._learns else 48)).inflate(-12, -8).move(-6, 0)
            )
        else:
            side = min(board.width - 6, board.height * 0.45)
            self.grid = RetinaGrid(painter, Rect.at((board.center_x, board.top + 18), side, side, "midtop"))
            self.a_side = board.bottom_part(board.bottom - self.grid.rect.bottom).inflate(-8, 0)
        painter.text(_("S JACKS"), (self.grid.rect.center_x, board.top + 10), 10, IVORY, face="engraved")
        self.tiles: list[Rect] = []
        if self.console.selection.a_unit is None and self._learns:
            self._place_pictures(painter)
            self._hang_cords()
        elif self.console.selection.a_unit is None:
            self._place_a_jacks(painter)
            self._hang_cords()
            _draw_jacks(painter, sprites.jack(self.jack_pixels), self.a_jacks)
        _draw_jacks(painter, sprites.jack(painter.pixels(self.grid.pitch * 0.62)), self.grid.centres)

    def _place_a_jacks(self, painter: Painter) -> None:
        """A jack for each A-unit on the present page of dials."""
        first = self.console.selection.dial_page * DIAL_PAGE
        self.a_units = range(first, min(first + DIAL_PAGE, self.hardware.plugboard.units))
        count = len(self.a_units)
        across = min(count, max(8, round(math.sqrt(2 * count))))
        area = self.a_side
        row_count = math.ceil(count / across)
        pitch = min(area.width / across, (area.height - 44) / row_count)
        rows, places = np.divmod(np.arange(count), across)
        top = area.top + 16 + (area.height - 44 - pitch * row_count) * 0.35
        self.a_jacks = (np.column_stack([places, rows]) + 0.5) * pitch + (area.center_x - across * pitch / 2, top)
        self.jack_pixels = painter.pixels(min(14, pitch * 0.75))
        self._place_plate(painter, _("A JACKS"), top)

    def _place_pictures(self, painter: Painter) -> None:
        """The first A-units of the present page of dials."""
        trainer = self.console.trainer
        first = self.console.selection.dial_page * DIAL_PAGE
        room = self.a_side.row(self.a_side.top + 22, self.a_side.height - 40)
        self.tiles = unit_pictures.tiles(room, trainer.hardware.plugboard.units - first)
        self.a_units = range(first, first + len(self.tiles))
        self.pictures = unit_pictures.unit_pictures(trainer, self.a_units)
        self.a_jacks = np.array([tile.center for tile in self.tiles])
        self.jack_pixels = painter.pixels(8)
        self._place_plate(painter, _("WHAT A-UNITS SEE"), self.tiles[0].top - 2)

    def _place_plate(self, painter: Painter, title: str, bottom: float) -> None:
        self.title = title
        width = min(painter.text_width(title, 10, "engraved") + 12, self.a_side.width)
        self.plate = Rect.at((self.a_side.center_x, bottom - 2), width, 13, "midbottom")

    def _hang_cords(self) -> None:
        """Those of the A-units on show."""
        plugboard = self.hardware.plugboard
        is_on_show = (plugboard.a_unit >= self.a_units.start) & (plugboard.a_unit < self.a_units.stop)
        wires = back_to_front(np.flatnonzero(is_on_show))
        starts = self.grid.centres[plugboard.s_unit[wires]]
        ends = self.a_jacks[plugboard.a_unit[wires] - self.a_units.start]
        within = self.board.row(self.board.top + 17, self.board.height - 17 - TALLY_HEIGHT)
        self.tangle = Tangle(plugboard, wires, starts, ends, within)

    def state(self) -> object:
        moves = self.console.cord_moves
        return self.console.monitor.shown, self.console.selection.cord, len(moves.wires) and (moves.progress,)

    def draw(self, painter: Painter) -> None:
        self.add_plate_spot()
        monitor = self.console.monitor
        lit = monitor.shown.s_units & (monitor.stage >= Stage.S_UNITS)
        unit = self.console.selection.a_unit
        if unit is None:
            self._draw_tangle(painter, lit)
        else:
            self._draw_lit_cells(painter, lit)
            self._draw_one_unit(painter, unit, lit)

    def _draw_lit_cells(self, painter: Painter, lit: np.ndarray) -> None:
        _draw_jacks(painter, sprites.jack(painter.pixels(self.grid.pitch * 0.72), PHOSPHOR), self.grid.centres[lit])

    def _draw_tangle(self, painter: Painter, lit: np.ndarray) -> None:
        """A cord is live if its S-unit is lit. The live ones glow, unless there is something else to look at."""
        monitor = self.console.monitor
        followed = self.console.selection.cord
        are_moving = len(self.console.cord_moves.wires) > 0
        self.tangle.draw(painter, lit & (not (self.path or are_moving)))
        self._draw_lit_cells(painter, lit)
        if len(self.a_units) <= FEW_JACKS:
            _draw_jacks(painter, sprites.jack(self.jack_pixels), self.a_jacks)
        if monitor.stage >= Stage.A_UNITS:
            firing = (monitor.shown.a_units & ~cut_off(self.console)[:-1])[self.a_units.start : self.a_units.stop]
            _draw_jacks(painter, sprites.jack(self.jack_pixels, NEON), self.a_jacks[firing])
        if self.path:
            self._draw_path(painter, self.path, lit)
        elif are_moving:
            self._draw_moving_cords(painter)
        else:
            self._count_lit_cords(painter, lit)
        if self.tiles:
            self._draw_pictures(painter)
        painter.fill(self.plate, BLACK, 2)
        painter.text(self.title, self.plate.center, 10, IVORY, face="engraved", room=self.plate.width)
        self.tangle.draw_followed(painter, followed)
        self._add_tangle_spots()

    def _add_tangle_spots(self) -> None:
        """A touch among the A jacks opens a unit, and one anywhere else follows a cord."""
        self.spots.append(Hotspot(self.board, "follow", self._follow, unit_at=self._unit_at))
        first, last = self.a_jacks.min(axis=0), self.a_jacks.max(axis=0)
        a_field = Rect(*first, *(last - first)).inflate(2 * self._reach, 2 * self._reach).at_least(self.style.finger)
        tip = _("Blue cords excite, orange ones inhibit. Click to open one A-unit's cords")
        self.spots.append(Hotspot(a_field, "a-unit", self._choose_unit, tip=tip, unit_at=self._unit_at))

    @property
    def _reach(self) -> float:
        """How far from its middle an A jack answers the pointer."""
        return self.tiles[0].width / 2 if self.tiles else NEAR_A_JACK

    def _follow(self, place: Point, right_button: bool) -> None:
        self.operate("follow", self.tangle.wire_at(place), act=cords.follow)

    def _draw_moving_cords(self, painter: Painter) -> None:
        """Each plug slides from its old jack, which keeps a ring, to its new one."""
        moves = self.console.cord_moves
        plugboard = self.hardware.plugboard
        wires, moving, places = np.intersect1d(self.tangle.wires, moves.wires, return_indices=True)
        old = self.grid.centres[moves.from_cells[places]]
        plugs = old + (self.grid.centres[plugboard.s_unit[wires]] - old) * moves.progress
        paths = self.tangle.hang_from(plugs, moving)
        for path, left, plug, sign in zip(paths, old, plugs, plugboard.sign[wires].tolist()):
            painter.circle(left, self.grid.pitch * 0.55, WHITE, outline=1)
            painter.line(path, sign_colour(sign), 2.2)
            painter.sprite(sprites.plug(painter.pixels(self.grid.pitch * 1.4), sign_colour(sign), sign), plug)
        count = len(moves.wires)
        words = ngettext("{count} cord moves", "{count} cords move", count).format(count=number(count))
        painter.text(words, (self.board.center_x, self.board.bottom - 11), 11, NEON, room=self.board.width - 4)

    def _draw_pictures(self, painter: Painter) -> None:
        monitor = self.console.monitor
        for unit, tile, picture in zip(self.a_units, self.tiles, self.pictures):
            painter.picture(picture, tile)
            firing = monitor.shown.a_units[unit] and monitor.stage >= Stage.A_UNITS
            on_the_path = self.path and self.path.a_units[unit]
            painter.outline(tile.inflate(3, 3), WHITE if on_the_path else NEON if firing else BLACK, 1.5, 2)

    def _count_lit_cords(self, painter: Painter, lit: np.ndarray) -> None:
        is_live = lit[self.hardware.plugboard.s_unit]
        count, drawn = int(is_live.sum()), int(is_live[self.tangle.wires].sum())
        if len(self.tangle.wires) == len(is_live):
            words = _("Lit cords: {count}").format(count=number(count))
        else:
            words = _("Lit cords: {count}, {drawn} shown").format(drawn=number(drawn), count=number(count))
            if not count or painter.text_width(words, 11, "mono") > self.board.width - 4:
                words = cords.some_of(len(self.tangle.wires), len(is_live))
        self._write_tally(painter, words)

    def _write_tally(self, painter: Painter, words: str) -> None:
        painter.text(words, (self.board.center_x, self.board.bottom - 11), 11, DIM, room=self.board.width - 4)

    def _draw_path(self, painter: Painter, path: SignalPath, lit: np.ndarray) -> None:
        """A cord from a dark cell is drawn too, but duller."""
        plugboard = self.hardware.plugboard
        self.dim(painter, self.board)
        drawn = np.flatnonzero(path.wires[self.tangle.wires])[-MOST_ON_A_PATH:]
        for cord in drawn:
            s_unit, _a_unit, sign = plugboard[self.tangle.wires[cord]]
            colour = mix(sign_colour(sign), BOARD, 0 if lit[s_unit] else 0.3)
            painter.line(self.tangle.paths[cord], colour, 1.6 if len(drawn) < MOST_ON_A_PATH else 0.9)
        _draw_jacks(painter, sprites.jack(painter.pixels(self.grid.pitch * 0.8), WHITE), self.grid.centres[path.cells])
        on_path = path.a_units[self.a_units.start : self.a_units.stop]
        _draw_jacks(painter, sprites.jack(self.jack_pixels, WHITE), self.a_jacks[on_path])
        self._write_tally(painter, cords.some_of(len(drawn), int(path.wires.sum())))

    def _unit_at(self, place: Point) -> Pointed | None:
        if self.grid.rect.contains(place):
            return Pointed("S", self.grid.cell_at(place))
        jack = nearest(self.a_jacks, place)
        return Pointed("A", self.a_units[jack]) if np.abs(self.a_jacks[jack] - place).max() < self._reach else None

    def _choose_unit(self, place: Point, right_button: bool) -> None:
        self.operate("a-unit", self.a_units[nearest(self.a_jacks, place)], act=inspect.choose_a_unit)

    def _draw_one_unit(self, painter: Painter, unit: int, lit: np.ndarray) -> None:
        """The chosen A-unit, enlarged, with a socket for each of its cords."""
        monitor = self.console.monitor
        area = self.a_side
        advice = _("Drag a plug to move it, or off the jacks to cut it. Click a socket to swap its sign.")
        advice_height = painter.paragraph_height(advice, 10.5, area.width) + 8
        if advice_height > area.height - 90 or not offered(self.console, "cord"):  # the hint line gives advice too
            advice = ""
            advice_height = 4
        body = area.row(area.bottom - advice_height - 74, 74)
        painter.fill(body, (84, 90, 93), 4)
        firing = monitor.shown.a_units[unit] and monitor.stage >= Stage.A_UNITS
        y = body.bottom - 17
        painter.sprite(sprites.lamp(painter.pixels(20), sprites.GLOWS if firing else 0), (body.left + 20, y))
        name = _("A-unit {unit}").format(unit=number(unit))
        painter.text(name, (body.left + 38, y), 14, IVORY, "midleft", room=body.width - 42)
        self.spots.append(Hotspot(self.grid.rect, "cord", self._plug_in, tip=_("Click a jack to plug in a new cord")))
        self._draw_cords_of(painter, unit, body, lit)
        painter.paragraph(advice, area.row(body.bottom + 4, 0), 10.5, DIM)

    def _draw_cords_of(self, painter: Painter, unit: int, body: Rect, lit: np.ndarray) -> None:
        plugboard = self.hardware.plugboard
        wires = plugboard.wires_to(unit)
        count = len(wires)
        across = max(1, count) if count <= 10 else math.ceil(count / 2)
        pitch = min(22, (body.width - 6) / across)
        rows, places = np.divmod(np.arange(count), across)
        sockets = np.column_stack([body.center_x + (places - (across - 1) / 2) * pitch, body.top + 14 + rows * 20])
        plugs = self.grid.centres[plugboard.s_unit[wires]]
        if self._carried:
            wire, place = self._carried
            plugs[wires == wire] = place
        signs = plugboard.sign[wires].tolist()
        live = lit[plugboard.s_unit[wires]]
        colours = [mix(sign_colour(sign), BOARD, 0 if is_live else 0.5) for sign, is_live in zip(signs, live)]
        for path, colour in zip(hang(wires, plugs, sockets, self.board, OPEN_SLACK), colours):
            painter.line(path, BLACK, 3.6)
            painter.line(path, colour, 2.2)
        for wire, plug, socket, colour, sign in zip(wires.tolist(), plugs.tolist(), sockets.tolist(), colours, signs):
            painter.sprite(sprites.plug(painter.pixels(self.grid.pitch * 1.25), colour, sign), plug)
            painter.sprite(sprites.plug(painter.pixels(min(16, pitch - 1)), colour, sign), socket)
            self._add_cord_spots(wire, plug, socket, pitch)

    def _add_cord_spots(self, wire: int, plug: Point, socket: Point, pitch: float) -> None:
        def press(place: Point, right_button: bool) -> None:
            if right_button:
                self.operate("cord", wire, act=edit.cut_cord)

        def drag(start: Point, end: Point, right_button: bool) -> None:
            self._carried = wire, end

        def release(place: Point) -> None:
            if not self._carried:
                return
            self._carried = None
            if self.grid.rect.inflate(8, 8).contains(place):
                self.operate("cord", wire, self.grid.cell_at(place), act=edit.move_cord)
            else:
                self.operate("cord", wire, act=edit.cut_cord)

        side = self.grid.pitch * 1.3
        self.spots.append(Hotspot(Rect.at(plug, side, side), "cord", press, drag, release))
        self.spots.append(Hotspot(Rect.at(socket, pitch, 20), "sign", lambda *_: self.operate("sign", wire)))

    def _plug_in(self, place: Point, right_button: bool) -> None:
        if not right_button:
            self.operate("cord", self.grid.cell_at(place), act=edit.plug_cord)


def _draw_jacks(painter: Painter, jack: Sprite, centres: np.ndarray) -> None:
    # A centre often falls midway between two pixels. All such must go the same way, or the grid would look uneven.
    corners = np.floor(centres * painter.scale + 0.49).astype(int) - jack.size[0] // 2
    painter.canvas.sprites([jack] * len(corners), corners.tolist())
