"""All that stands still on the five bays."""

import numpy as np

from ..kit.canvas import Colour
from ..kit.colours import BLACK, ENGRAVED, IVORY, RED, WHITE, lighter
from ..kit.easel import curve, turned
from ..kit.geometry import Rect, equal_columns, equal_rows
from ..kit.workpiece import BAKELITE, BRASS, COPPER, IRON, MATT, NICKEL
from . import measures as at
from .brush import SHADE, Brush

PALE = (196, 200, 194)
CHARCOAL = (56, 60, 63)
GLOOM = (11, 12, 14)
RACK_STEEL = (58, 63, 67)
ALUMINIUM = (150, 155, 156)
METER_FACE = (252, 247, 228)
SWING = 42  # degrees that a needle goes to each side


def draw(brush: Brush) -> None:
    for bay, draw_bay in (
        (at.STIMULUS_BAY, _draw_stimulus_bay),
        (at.DOORS, _draw_doors),
        (at.RACK_BAY, _draw_racks),
        (at.RESPONSE_BAY, _draw_response_bay),
        (at.METER_BAY, _draw_meter_bay),
    ):
        if brush.sees(bay.inflate(0, 40)):
            brush.plate(bay.row(0, at.BODY.top), CHARCOAL)
            brush.plate(bay.row(at.PLINTH.top, 9), CHARCOAL)
            brush.plate(bay.row(at.PLINTH.top + 9, 9), lighter(CHARCOAL, -0.5))
            draw_bay(brush)
    if brush.sees(at.SIGN):
        _draw_sign(brush)


def enamel(brush: Brush, rect: Rect, colour: Colour = PALE) -> None:
    """The lamps hang high, so paint is darker toward the floor."""
    brush.plate(rect, colour)
    middle, half = rect.center_y / at.BODY.bottom, rect.height / at.BODY.bottom / 2
    brush.wash(rect, SHADE, lambda x, y: 0.3 * (middle + half * y) ** 2 + 0.025 * (x + 1))


def _draw_sign(brush: Brush) -> None:
    brush.plate(at.SIGN, WHITE)
    seam = at.RACK_BAY.left
    for weight in (0, 0.25, 0.5):  # the sign's letters are bolder than ours
        brush.text("MARK I", (seam - 2 + weight, 5.8), 8.4, BLACK, "midright", "plate")
        brush.text("PERCEPTRON", (seam + 2.5 + weight, 5.8), 8.4, BLACK, "midleft", "plate")
    if brush.scale > 1:  # smaller, it would be a smudge
        brush.text("CORNELL AERONAUTICAL LABORATORY, Inc.", (seam + 14, 11.7), 3.7, BLACK, face="plate")
    brush.circle((seam - 50, 7), 5, BLACK, 0.5)
    brush.polygon([(seam - 50, 3), (seam - 47.5, 10), (seam - 50, 8.5), (seam - 52.5, 10)], CHARCOAL)


def _screw_down(brush: Brush, panel: Rect, rows: int) -> None:
    for row in equal_rows(panel, rows, 0):
        for x in (panel.left + 2, panel.right - 2):
            brush.stud((x, row.center_y), 0.6)


def _draw_stimulus_bay(brush: Brush) -> None:
    bay = at.STIMULUS_BAY
    enamel(brush, bay.row(at.MONITOR.bottom, 112), lighter(PALE, 0.2))
    enamel(brush, bay.bottom_part(bay.bottom - at.MONITOR.bottom - 112))
    brush.plate(at.MONITOR, (17, 18, 20))
    ruled = at.LAMPS.inflate(2, 2)
    for block in range(1, 4):
        brush.fill(Rect(at.LAMPS.left + block * at.LAMPS.width / 4 - 0.1, ruled.top, 0.2, ruled.height), IRON)
        brush.fill(ruled.row(at.LAMPS.top + block * at.LAMPS.height / 4 - 0.1, 0.2), IRON)
    brush.plate(Rect(29, 182, 16, 3), BLACK, 0.3)
    _screw_down(brush, bay, 14)


def _draw_doors(brush: Brush) -> None:
    for door, side in zip(equal_columns(at.DOORS, 2, 0), (1, -1)):
        enamel(brush, door, lighter(PALE, 0.08))
        _draw_handle(brush, at.DOORS.center_x - 10 * side, 150)
        for y in (42, 150, 258):
            brush.rod(Rect.at((door.center_x - 36 * side, y), 1.6, 11), NICKEL)
    brush.fill(Rect.at(at.DOORS.center, 0.5, at.DOORS.height), CHARCOAL)
    brush.stud((at.DOORS.center_x + 5, 150), 1.6)


def _draw_handle(brush: Brush, x: float, y: float) -> None:
    brush.pool(Rect.at((x + 2.5, y + 2.5), 11, 28), SHADE, 0.55)
    for end in (-8, 8):
        brush.stud((x, y + end), 1.9)
    brush.rod(Rect.at((x, y), 2.8, 17), lighter(NICKEL, 0.3))


def _draw_racks(brush: Brush) -> None:
    bay = at.RACK_BAY
    brush.fill(bay, GLOOM)
    for assembly in filter(brush.sees, at.ASSEMBLIES):
        _draw_assembly(brush, assembly)
    for column in range(9):
        upright = Rect(at.RACKS.left + 17 * column - 1.4, bay.top, 2.8, 240)
        brush.plate(upright, RACK_STEEL, 0.4)
        for row in equal_rows(at.RACKS, 8, 0):
            brush.detail(Rect.at((upright.center_x, row.top + 5), 0.6, 6), IRON)
    for number in range(27):  # the looms of wire that lie on the floor of the bay
        x = bay.left + 14 + 41 * number % 105
        loop = curve((x, 260), (x - 9, 274 + number % 9), (x + 6, 290 - number / 2), (x + 18 - number, 283))
        brush.line(loop, lighter((IRON, COPPER, BAKELITE)[number % 3], -0.4), 0.5)
    for bar in (bay.row(bay.top, 3), bay.row(253, 8), bay.bottom_part(2.5), Rect(bay.center_x, 261, 4, 23)):
        brush.plate(bar, RACK_STEEL)
    for side in (bay.left_part(3), bay.right_part(2)):
        brush.plate(side, CHARCOAL)
    brush.wash(bay, SHADE, lambda x, y: 0.16 * (y + 1) + 0 * x)


def _draw_assembly(brush: Brush, place: Rect) -> None:
    """An upright motor and its gearbox, on a shaft between the potentiometers."""
    x, y = place.center
    brush.plate(place.inflate(-3.6, -2), (27, 29, 32), 0.3)
    for down in (-9, -3, 3, 9):
        brush.detail(Rect.at((x, y + down), 9, 0.5), lighter(BRASS, -0.5))
    brush.rod(Rect.at((x, y - 7), 1, 12), lighter(NICKEL, -0.2))
    brush.rod(Rect.at((x, y - 3), 3, 5), lighter(NICKEL, -0.15))
    brush.rod(Rect.at((x, y + 0.4), 4.4, 1.4), lighter(BRASS, -0.2))
    brush.rod(Rect.at((x, y + 6), 4.6, 9.6), (62, 82, 80))
    brush.detail(Rect.at((x, y + 6), 2.4, 3), lighter(BRASS, -0.35))
    brush.rod(Rect.at((x, y + 11), 4.8, 1.6), IRON)


def _draw_legend(brush: Brush, rect: Rect) -> None:
    """A small plate. No photograph shows what is written on it."""
    brush.plate(rect, BLACK, 0.2)
    for line in equal_rows(rect.inflate(-1.4, -0.8), max(1, int(rect.height / 1.4)), 0):
        brush.detail(Rect.at(line.center, line.width, 0.3), ALUMINIUM)


def _draw_lever(brush: Brush, x: float, y: float) -> None:
    brush.line([(x, y + 0.4), (x + 4, y + 2.2)], lighter(PALE, -0.4), 0.9)
    brush.stud((x, y), 1.1)
    brush.line([(x, y), (x - 0.5, y - 2.2)], WHITE, 0.6)


def _draw_response_bay(brush: Brush) -> None:
    bay = at.RESPONSE_BAY
    enamel(brush, bay)
    enamel(brush, at.RESPONSE.inflate(-2.4, -2), lighter(PALE, -0.06))
    for plate in equal_columns(Rect(bay.left + 4, 18, 62, 2.6), 8, 0.8):
        _draw_legend(brush, plate)
    for y in (26, 43, 60):
        for x in (375, 382.5, 390):
            _draw_legend(brush, Rect(x, y, 6, 3.6))
            brush.stud((x + 3, y + 8), 1.2, RED if (x, y) == (375, 60) else BLACK)
    for number, row in enumerate(at.RESPONSE_ROWS, 1):
        brush.detail(Rect.at(row.center, 30, 0.25), ENGRAVED)
        brush.letter(str(number), (row.left + 1.2, row.center_y), 3.4, ENGRAVED)
    _draw_meter(brush, at.RESPONSE_METER, BLACK)
    for y in np.linspace(100, 251, 8):
        _draw_lever(brush, bay.left + 25, y)
        for x in (4, 15):
            brush.stud((bay.left + x, y + 4), 0.4, IRON)
    for y in (105, 115, 125):
        _draw_legend(brush, Rect(bay.left + 58, y - 1.3, 6, 2.6))
        brush.stud((bay.left + 54, y), 1.1, BLACK)
        _draw_lever(brush, bay.left + 49, y)
    _draw_handle(brush, bay.right - 11, 150)
    for x, y, radius in ((28, 259, 3), (28, 266, 2.3), (26, 274, 1.3), (30, 274, 1.3), (26, 278, 1.3), (30, 278, 1.3)):
        brush.stud((bay.left + x, y), radius, BLACK)


def _draw_meter_bay(brush: Brush) -> None:
    middle = at.METERS.center_x
    enamel(brush, at.METERS, lighter(PALE, 0.15))
    for meter in at.SMALL_METERS:
        _draw_meter(brush, meter, BLACK)
    for meter in at.SMALL_METERS[::4]:
        _draw_legend(brush, Rect.at((middle, meter.center_y), 6, 2.8))
    for x, y in ((-5, 107), (5, 107), (-18, 112.5), (-18, 117.5), (12, 113), (12, 117)):
        brush.stud((middle + x, y), 1.9, BLACK)
    for x in (-5, 5):
        brush.plate(Rect.at((middle + x, 115.5), 3, 8), BLACK)
    for blank in at.BLANKS:
        brush.plate(blank, ALUMINIUM)
        brush.wash(blank, WHITE, lambda x, y: 0.16 + 0.14 * np.sin(4 * x + y))
        _draw_legend(brush, Rect.at(blank.center, 13, 5.6))
    for number, supply in enumerate(at.SUPPLIES):
        is_dark = number < 2
        enamel(brush, supply, (104, 110, 114) if is_dark else PALE)
        for meter in at.SUPPLY_METERS[2 * number : 2 * number + 2]:
            _draw_meter(brush, meter, BLACK if is_dark else ALUMINIUM)
        _draw_variac(brush, (middle, supply.top + 12), 4.2 if is_dark else 7)
        for x in (-27, -22, -3, 3, 22, 27):
            brush.stud((middle + x, supply.bottom - 4), 1.1, RED if x == -3 else BLACK)
    _screw_down(brush, at.METER_BAY, 20)


def _draw_variac(brush: Brush, place: tuple[float, float], radius: float) -> None:
    brush.stud(place, radius, BLACK)
    for angle in range(-140, 141, 28):
        brush.line(turned([(0, -0.78 * radius), (0, -0.92 * radius)], angle, place), ALUMINIUM, 0.2)
    brush.stud(place, 0.5 * radius, (36, 36, 38))
    brush.line(turned([(0, 0), (0, -0.6 * radius)], 35, place), IVORY, 0.5)


def _draw_meter(brush: Brush, case: Rect, colour: Colour) -> None:
    brush.canvas.darken(brush.box(case.move(0.7, 1)), 80)
    brush.fill(case, lighter(colour, 0.2), 1)
    brush.fill(case.inflate(-0.4, -0.4).move(0.2, 0.2), colour, 1)
    pivot, reach = needle_of(case)
    if case.width > case.height:
        brush.rod(
            case.inflate(-3, 0).row(case.top + 1.6, 9.6), METER_FACE, False, [-0.2 * abs(light) for light in MATT]
        )
    else:
        dome = [turned([(0, -0.41 * case.width)], angle, case.center)[0] for angle in range(-105, 106, 15)]
        brush.polygon(dome, METER_FACE)
    if reach * brush.scale > 10:
        for angle in np.linspace(-SWING, SWING, 7):
            brush.line(turned([(0, -0.78 * reach), (0, -0.92 * reach)], angle, pivot), IRON, 0.15)
    brush.stud((case.center_x, case.bottom - 2.2), 0.7, CHARCOAL)


def needle_of(case: Rect) -> tuple[tuple[float, float], float]:
    """A meter's pivot, and the length of its needle."""
    return (case.center_x, case.top + 0.66 * case.height), 0.5 * case.height
