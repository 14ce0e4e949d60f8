"""The pictures for 1957 and 1958."""

import numpy as np

from ...i18n.language import _
from ..kit import metalwork
from ..kit.colours import BLACK, ENAMEL, ENGRAVED, GLASS, IVORY, NEON, RED, SLATE, STEEL, lighter, mix
from ..kit.easel import Easel, turned
from ..kit.geometry import Point, Rect, equal_columns, table
from ..kit.workpiece import PAXOLIN
from .props import FAINT, GROUND, PAPER, arrow, caption, inset, lamp, link, ring, scattered

BLUEPRINT = (28, 72, 128)
CHALK = (226, 238, 250)
SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)])


def draw_proposal(easel: Easel) -> None:
    """The example on page 3 of the report, as a draughtsman might have drawn it."""
    sheet = Rect(8, 8, 584, 404)
    easel.fill(sheet, BLUEPRINT, 3)
    for cell in table(sheet.inflate(-16, -16), 22, 15, 0):
        easel.circle(cell.center, 1, lighter(BLUEPRINT, 0.2))
    easel.outline(sheet.inflate(-14, -14), CHALK, 1.2)
    for row, (size, x, y) in enumerate([(19, -4, 3), (17, 6, -5), (11, 9, 9), (23, 0, 0)]):
        slide = Rect(58, 40 + 72 * row, 64, 64)
        centre = slide.center_x + x, slide.center_y + y
        easel.fill(slide, lighter(BLUEPRINT, -0.3))
        easel.outline(slide, CHALK, 1.2)
        easel.line(ring(centre, size) if row % 2 else size * SQUARE + centre, CHALK if row else NEON, 3)
    arrow(easel, [(134, 180), (160, 180)], CHALK)
    _draw_network_in_a_box(easel, Rect(182, 60, 236, 240))
    for y, figure, lit in ((125, 17 * SQUARE, True), (235, ring((0, 0), 19), False)):
        easel.line([(392, y), (460, y)], NEON if lit else CHALK, 2.5)
        lamp(easel, (474, y), 42, lit)
        easel.line(figure + np.array([538, y]), NEON if lit else CHALK, 3)
    for words, x, width in ((_("Examples"), 92, 146), (_("Perceptron"), 300, 220), (_("Two lights"), 500, 160)):
        caption(easel, words, (x, 344), width, CHALK)


def _draw_network_in_a_box(easel: Easel, box: Rect) -> None:
    easel.fill(box, lighter(BLUEPRINT, -0.3))
    easel.outline(box, CHALK, 2.5)
    cells = np.linspace((box.left + 26, box.top + 22), (box.left + 26, box.bottom - 22), 10)
    units = np.linspace((box.center_x + 10, box.top + 34), (box.center_x + 10, box.bottom - 34), 6)
    answers = [(392, 125), (392, 235)]
    sources = scattered("proposal", len(units), len(cells)).argsort()[:, :4]
    for number, unit in enumerate(units):
        for cell in cells[sources[number]]:
            easel.line([cell, unit], mix(BLUEPRINT, CHALK, 0.6), 1.2)
        easel.line(link(unit, answers[number % 2]), CHALK if number % 2 else NEON, 1.8)
    for cell in cells:
        easel.fill(Rect.at(cell, 11, 11), CHALK)
    for place in [*units, *answers]:
        easel.circle(place, 10, CHALK)
        easel.circle(place, 7.5, BLUEPRINT)


def draw_press(easel: Easel) -> None:
    """What was shown, beside what was dreamed of."""
    _draw_computer(easel, Rect(22, 60, 246, 170))
    for card, side, way in zip(equal_columns(Rect(22, 248, 246, 66), 2, 14), (0.22, 0.78), (-1, 1)):
        _draw_punched_card(easel, card, side)
        arrow(easel, [(card.center_x - 20 * way, 334), (card.center_x + 16 * way, 334)], NEON)
    _draw_cloud(easel, (446, 176))
    _draw_robot(inset(easel, (440, 172)))
    caption(easel, _("What it did"), (145, 360), 270)
    caption(easel, _("What was promised"), (446, 360), 280)


def _draw_computer(easel: Easel, rect: Rect) -> None:
    *tape_drives, console = equal_columns(rect, 3, 4)
    for drive in tape_drives:
        metalwork.sheet(easel, drive, ENAMEL)
        window = drive.inflate(-10, 0).row(drive.top + 22, 72)
        easel.fill(window, GLASS, 3)
        reels = np.add([(-17, 22), (17, 22)], (window.center_x, window.top))
        easel.line(np.add([(-30, 0), (-13, 40), (13, 40), (30, 0)], reels.mean(axis=0)), PAXOLIN, 1.6)
        for reel in reels:
            easel.circle(reel, 15, STEEL)
            for hole in turned([(0, -8), (7, 4), (-7, 4)], reel[0] * 5, reel):
                easel.circle(hole, 3.6, ENGRAVED)
        easel.fill(window.row(drive.top + 8, 7), RED, 1)
        for y in range(110, 156, 8):
            easel.fill(window.inflate(-16, 0).row(drive.top + y, 2.5), SLATE)
    metalwork.sheet(easel, console, ENAMEL)
    lamps = console.inflate(-10, 0).row(console.top + 36, 58)
    easel.fill(lamps, BLACK, 3)
    for number, cell in enumerate(table(lamps.inflate(-8, -8), 6, 5, 0)):
        easel.circle(cell.center, 2.8, NEON if number**2 % 7 < 2 else SLATE)
    easel.text("704", (console.center_x, console.top + 18), 20, BLACK)
    for key in table(lamps.row(console.top + 108, 22), 6, 2, 3):
        easel.fill(key, IVORY, 1)
    easel.fill(rect.bottom_part(7), BLACK)


def _draw_punched_card(easel: Easel, card: Rect, side: float) -> None:
    """It is marked at this share of its width."""
    corners = [(12, 0), (card.width, 0), (card.width, card.height), (0, card.height), (0, 12)]
    easel.polygon(np.add(corners, card.top_left), PAPER)
    for cell in table(card.inflate(-14, -18), 14, 5, 0):
        easel.fill(Rect.at(cell.center, 2, 4), lighter(PAPER, -0.25))
    easel.fill(Rect.at((card.left + side * card.width, card.center_y), 26, 26), BLACK)


def _draw_cloud(easel: Easel, centre: Point) -> None:
    for place, radius in (((280, 84), 5), ((298, 66), 9)):
        easel.circle(place, radius, PAPER)
    for puff in ring((0, 0), 1)[::4] * (98, 118) + centre:
        easel.circle(puff, 42, PAPER)
    easel.circle(centre, 112, PAPER)


def _draw_robot(easel: Easel) -> None:
    """It strides along, talking, with a pencil in its hand. Places are counted from its chest."""
    limbs = [[(-14, 44), (-28, 82), (-56, 106)], [(14, 44), (40, 74), (38, 116)]]
    limbs += [[(-36, -18), (-66, 6), (-58, 38)], [(36, -18), (68, 6), (92, -10)]]
    for limb in limbs:
        easel.wire(limb, STEEL, 12)
        for joint in limb[1:]:
            easel.circle(joint, 9, SLATE)
    for foot in [(-54, 114), (47, 121)]:
        easel.fill(Rect.at(foot, 38, 13), ENGRAVED, 5)
    easel.line([(100, -42), (88, 10)], RED, 7)
    easel.polygon([(84, 9), (92, 11), (85, 23)], BLACK)
    easel.line([(0, -30), (0, -112)], SLATE, 5)
    easel.circle((0, -114), 7, RED)
    for part in (Rect.at((0, 9), 76, 82), Rect.at((0, -68), 68, 54)):
        easel.fill(part.inflate(5, 5), ENGRAVED, 11)
        easel.fill(part, ENAMEL, 9)
    for eye in [(-12, -75), (17, -75)]:
        lamp(easel, eye, 19, True)
    for tooth in equal_columns(Rect.at((3, -53), 36, 9), 5, 2):
        easel.fill(tooth, GROUND)
    for radius in (44, 56, 68):
        easel.line(ring((6, -64), radius, 62, 100), FAINT, 3)
    easel.fill(Rect.at((0, 0), 48, 32), IVORY, 4)
    easel.line(ring((0, 12), 21, -55, 55), ENGRAVED, 1.5)
    easel.line([(0, 13), (11, -9)], RED, 2.5)
    for button in [(-16, 33), (0, 33), (16, 33)]:
        easel.circle(button, 4.5, ENGRAVED)
