"""The pictures of the Mark I: its size, and how it sees, decides and learns."""

import numpy as np

from ...hardware.retina import SIDE
from ...i18n.language import _
from ..close_up import pieces
from ..kit import metalwork, sprites
from ..kit.colours import (
    BLACK,
    DESK,
    DIM,
    ENAMEL,
    IVORY,
    NEON,
    PLUS,
    RED,
    SLATE,
    STEEL,
    WELL,
    WHITE,
    lighter,
    mix,
    sign_colour,
)
from ..kit.easel import Easel, curve, turned
from ..kit.geometry import Rect, equal_columns, side_by_side, table
from ..kit.tangle import hang
from ..kit.workpiece import BRASS, NICKEL
from .props import FAINT, GROUND, arrow, caption, inset, lamp, link, retina, ring, scattered

PALE = lighter(ENAMEL, 0.4)
CORDS_IN_SIGHT = 200
BAY_WIDTHS = (1, 2, 2, 1, 1)
# The right half of a person who stands 100 high, from the neck down.
HALF_A_PERSON = np.column_stack(
    [(2, 2.6, 10.5, 12.5, 15, 12, 9.6, 9.4, 7.6, 11, 2.4, 0), (-88, -84, -81.5, -77, -48, -46, -70, -48, -3, 0, 0, -44)]
)
# A block letter C on the retina's grid, with its corners cut, as in the photographs.
LETTER_C = np.column_stack(
    [
        (7, 13, 15, 15, 12, 12, 8, 8, 12, 12, 15, 15, 13, 7, 5, 5),
        (3, 3, 5, 8, 8, 6, 6, 14, 14, 12, 12, 15, 17, 17, 15, 5),
    ]
)


def draw_cabinets(easel: Easel) -> None:
    floor = 345
    wall = Rect(112, floor - 262, 460, 262)
    for depth in range(14):
        easel.fill(Rect(0, floor + 5 * depth, 600, 6), mix(FAINT, GROUND, depth / 14))
    bays = side_by_side(wall.inflate(0, -38).move(0, 7), BAY_WIDTHS, 1.5)
    easel.fill(wall, BLACK)
    for bay, draw in zip(bays, (_draw_monitor, _draw_doors, _draw_racks, _draw_responses, _draw_meters)):
        metalwork.sheet(easel, bay, PALE)
        draw(easel, bay.inflate(-10, -10))
    metalwork.sheet(easel, wall.row(wall.top, 26), DESK)
    metalwork.sign(easel, Rect(wall.left, wall.top, bays[3].right - wall.left, 25))
    for bay, words in zip(bays[::2], (_("Monitor"), _("Dials"), _("Meters"))):
        easel.line([(bay.center_x, floor + 4), (bay.center_x, floor + 20)], IVORY, 1.5)
        caption(easel, words, (bay.center_x, floor + 24), 112)
    for bay, words in zip(bays[1::2], (_("Wires"), _("Answers"))):
        easel.line([(bay.center_x, wall.top - 4), (bay.center_x, wall.top - 20)], IVORY, 1.5)
        caption(easel, words, (bay.center_x, wall.top - 50), 160)
    person = 2.3 * np.vstack([HALF_A_PERSON, HALF_A_PERSON[::-1] * (-1, 1)]) + (58, floor + 10)
    easel.polygon(person, DIM)
    easel.line(person, DIM, 1.5)  # a line has smooth edges, which a polygon may lack
    easel.circle((58, floor - 204), 15, DIM)


def _draw_monitor(easel: Easel, bay: Rect) -> None:
    lamps = bay.row(bay.top, bay.width)
    easel.fill(lamps, BLACK)
    for cell, lit in zip(table(lamps.inflate(-4, -4), SIDE, SIDE, 0), _letter_on_the_cells().flat):
        easel.fill(Rect.at(cell.center, 1.8, 1.8), NEON if lit else WELL)
    for switch in table(bay.row(lamps.bottom + 6, 84), SIDE, SIDE, 0):
        easel.fill(Rect.at(switch.center, 1.4, 2.2), SLATE)


def _draw_doors(easel: Easel, bay: Rect) -> None:
    """One stands open, on the tangle."""
    opening, door = equal_columns(bay, 2, 0)
    easel.fill(opening, BLACK)
    draws = scattered("doors", CORDS_IN_SIGHT, 5)
    starts, ends = (draws[:, pair] * (opening.width, opening.height) + opening.top_left for pair in ([0, 1], [2, 3]))
    for cord, shade in zip(hang(np.arange(CORDS_IN_SIGHT), starts, ends, opening, wander=14), draws[:, 4]):
        easel.line(cord, lighter(PALE, -0.75 * shade), 0.6)
    easel.fill(Rect.at((door.left + 10, door.center_y), 4, 20), SLATE, 2)
    edge = np.array([(0, 0), (-9, -5), (-9, opening.height + 9), (0, opening.height)])
    easel.polygon(edge + opening.top_left, lighter(PALE, 0.4))


def _draw_racks(easel: Easel, bay: Rect) -> None:
    easel.fill(bay.inflate(4, 4), BLACK)
    for assembly in table(bay.row(bay.top, bay.height - 20), 8, 8, 3):
        easel.fill(assembly, WELL)
        easel.fill(assembly.left_part(1.5), DESK)
        easel.fill(Rect.at(assembly.center, 6, 12).move(1, 3), STEEL, 2)
        easel.circle((assembly.center_x + 1, assembly.top + 5), 2.6, BRASS)


def _draw_responses(easel: Easel, bay: Rect) -> None:
    panel = bay.row(bay.top, 74)
    easel.fill(panel, ENAMEL)
    for number, cell in enumerate(table(panel.inflate(-6, -6), 4, 8, 0)):
        is_lit = number % 4 == number // 4 % 3 % 2
        easel.circle(cell.center, 2.6, NEON if is_lit else BLACK)
    easel.fill(Rect.at((bay.right - 6, bay.center_y), 4, 20), SLATE, 2)
    for y in range(96, 210, 16):
        easel.fill(Rect.at((bay.left + 18, bay.top + y), 10, 2), DESK)


def _draw_meters(easel: Easel, bay: Rect) -> None:
    supplies = bay.bottom_part(116)
    easel.fill(supplies.inflate(6, 4), DESK)
    large = [meter.inflate(-4, -4) for meter in table(supplies.bottom_part(88), 2, 4, 2)]
    for number, meter in enumerate(table(bay.row(bay.top, 84), 4, 6, 2) + large):
        easel.fill(meter, BLACK, 1.5)
        face = meter.inflate(-3, -5).move(0, -1)
        easel.fill(face, IVORY, 1)
        easel.line(turned([(0, 0), (0, -face.height)], number * 37 % 70 - 35, (face.center_x, face.bottom)), BLACK, 0.7)


def _letter_on_the_cells() -> np.ndarray:
    lit = np.zeros((SIDE, SIDE))
    lit[3:17, 5:15] = 1
    lit[6:14, 8:12] = lit[8:12, 12:15] = 0
    lit[np.ix_((3, 16), (5, 14))] = 0
    return lit


def draw_seeing(easel: Easel) -> None:
    board = Rect(14, 126, 108, 108)
    eye = Rect(212, 95, 170, 170)
    easel.polygon([(board.right, board.top), (160, 180), (board.right, board.bottom)], mix(GROUND, NEON, 0.16))
    easel.fill(board.inflate(4, 4), FAINT, 2)
    easel.fill(board, BLACK)
    easel.polygon(LETTER_C * board.width / SIDE + board.top_left, WHITE)
    easel.fill(Rect.at((156, 180), 20, 34), STEEL, 4)
    for fold in range(6):
        easel.fill(Rect.at((168 + 7 * fold, 180), 8, 52 + 22 * fold), BLACK if fold % 2 else SLATE, 3)
    light = _letter_on_the_cells()
    retina(easel, eye, light)
    units = [cell.center for cell in table(Rect(512, 26, 72, 308), 2, 9, 0)]
    cells = np.array([cell.center for cell in table(eye, SIDE, SIDE, 0)])
    wiring = (scattered("wiring", len(units), 5) * len(cells)).astype(int)
    fires = light.flat[wiring].sum(axis=1) >= 2
    bends = scattered("bends", wiring.size, 4).reshape(*wiring.shape, 2, 2) * (80, 360) + (410, 10)
    for is_live in (False, True):  # the live wires lie on top
        for unit, wire in np.argwhere(light.flat[wiring] == is_live):
            x, y = cells[wiring[unit, wire]]
            leaving, arriving = bends[unit, wire]
            path = curve((x if is_live else eye.right + 5, y), leaving, arriving, units[unit])
            easel.line(path, NEON if is_live else lighter(FAINT, 0.25), 1.2)
    for unit, is_on in zip(units, fires):
        lamp(easel, unit, 24, is_on)
    for words, x, width in ((_("A letter"), 72, 130), (_("400 cells"), 286, 220), (_("512 units"), 504, 184)):
        caption(easel, words, (x, 356), width)


def draw_adding(easel: Easel) -> None:
    units = [(True, 4), (False, -3), (True, -2), (False, 1), (True, 3)]  # whether each is on, and its dial
    total = np.array([420, 182])
    easel.fill(Rect(132, 14, 84, 336), WELL, 8)
    for row, (is_on, value) in enumerate(units):
        y = 50 + 66 * row
        colour = sign_colour(value) if is_on else FAINT
        easel.wire([(60, y), (132, y)], NEON if is_on else FAINT)
        easel.wire([(216, y), *link((280, y), total)], colour, 3 + 1.5 * abs(value) * is_on)
        lamp(easel, (56, y), 40, is_on)
        easel.sprite(sprites.dial(easel.pixels(62), round(value / 5 * sprites.SWEEP)), (174, y))
        if is_on:
            easel.text(f"{value:+}".replace("-", "−"), (252, y - 21), 24, colour)
    easel.wire([total, (530, total[1])], PLUS, 9)
    easel.circle(total, 44, PLUS)
    easel.circle(total, 40, BLACK)
    easel.text(f"{sum(value for is_on, value in units if is_on):+}", total, 38, PLUS)
    lamp(easel, (536, total[1]), 64, True)
    for words, x in ((_("Units"), 62), (_("Dials"), 180), (_("Sum"), 412), (_("Answer"), 534)):
        caption(easel, words, (x, 364), 116)


def draw_motor(easel: Easel) -> None:
    """The close-up's own parts, so that a visitor knows them again there."""
    chassis = Rect(14, 14, 572, 336)
    metalwork.sheet(easel, chassis, WELL)
    metalwork.screws(easel, chassis, 14)
    near = inset(easel, (20, 20), zoom=1.14)
    switch, dial = (84, 92), np.array([352, 126])
    near.wire(curve(switch, (190, 70), (200, 120), (206, 200)), NEON, 4)
    near.sprite(pieces.screw_head(near.scale, 30, NICKEL), switch)
    near.wire([switch, (54, 46)], STEEL, 13)
    near.circle((54, 46), 12, RED)
    near.sprite(pieces.motor(near.scale), (212, 233))
    near.sprite(pieces.worm(near.scale, 0), (335, 233))
    near.polygon(pieces.gear_outline(98, 68, 0) + dial, lighter(BRASS, -0.15))
    near.sprite(pieces.gear_face(near.scale, 94, BRASS), dial)
    near.sprite(pieces.potentiometer(near.scale), dial)
    near.wire(turned([(0, 14), (0, -62)], 55, dial), NICKEL, 8)
    near.sprite(pieces.screw_head(near.scale, 11, BRASS), dial)
    arrow(near, ring(dial, 114, 15, 62), PLUS, 4)
    caption(easel, _("A switch and a motor"), (160, 364), 290)
    caption(easel, _("One of 512 dials"), (450, 364), 270)
