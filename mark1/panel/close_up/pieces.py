"""The solid pieces of the apparatus. Each is painted once for a scale, which is the pixels to one layout unit.

No picture shows the real ones this closely, so they are ours, after the parts of that time.
"""

import math
from functools import lru_cache

import numpy as np

from ..kit.canvas import Colour, Sprite
from ..kit.colours import BLACK, IVORY, NEON, RED, WHITE
from ..kit.sprites import SHADOW, SWEEP
from ..kit.workpiece import ACROSS, BAKELITE, BRASS, COPPER, IRON, MATT, NICKEL, PAXOLIN, POLISHED, PORCELAIN, Workpiece

MOTOR_ENAMEL = (52, 104, 96)
PROBE_LENGTH = 92
TRACK_RADIUS = 58  # of the potentiometer's winding
# A resistor's bands, for the digits 0 to 9.
BANDS: tuple[Colour, ...] = (
    (24, 22, 22),
    (112, 62, 30),
    (200, 40, 32),
    (240, 130, 30),
    (240, 208, 50),
    (46, 140, 70),
    (44, 88, 190),
    (132, 66, 170),
    (130, 130, 130),
    (245, 245, 240),
)


@lru_cache(maxsize=2)
def motor(scale: float) -> Sprite:
    """From the side, with its shaft to the right."""
    piece = Workpiece(150, 96, scale)
    piece.slab((-4, 0), (70, 92), IRON, 5)
    for x in (-28, 20):
        for y in (-39, 39):
            piece.screw(x, y)
    piece.haze(piece.block(0, 7, 130, 62, 14), SHADOW, 0.7, 12)
    piece.rod((0, 0), (146, 20), BRASS, corner=3)
    piece.rod((0, 0), (130, 56), NICKEL, corner=13)
    piece.rod((-2, 0), (92, 64), MOTOR_ENAMEL, corner=3, finish=tuple(0.8 * light for light in POLISHED))
    for x in (-47, 43):
        piece.rod((x, 0), (5, 66), BRASS)
    for y in (-16, -6, 4, 14):
        for x in (-56, 54):
            piece.shade(piece.block(x, y, 8, 3.4, 1.7), BLACK)
    piece.rod((-2, 3), (50, 24), BRASS, finish=MATT)
    for y, width in ((-3, 30), (3, 38), (9, 24)):
        piece.shade(piece.block(-2, y, width, 1.6, 0.5), BLACK, opacity=0.6)
    return piece.sprite()


@lru_cache(maxsize=16)
def worm(scale: float, phase: float) -> Sprite:
    """The screw on the motor's shaft, and its far bearing. `phase` is the share of a turn that it has made."""
    piece = Workpiece(100, 30, scale)
    piece.haze(piece.block(0, 5, 90, 14, 5), SHADOW, 0.6, 8)
    piece.rod((0, 0), (100, 7), NICKEL)
    thread = np.cos(2 * np.pi * ((piece.x + 0.22 * piece.y) / 9 - phase))
    shape = np.maximum(np.abs(piece.y) - 8 - 3 * (1.5 * thread).clip(-1, 1), np.abs(piece.x - 4) - 28)
    piece.shade(shape, NICKEL, np.interp(piece.y / 11, ACROSS, POLISHED) * 0.7 + 0.25 * thread - 0.15)
    piece.slab((44, 0), (11, 28), BRASS)
    return piece.sprite()


@lru_cache(maxsize=6)
def gear_face(scale: float, radius: float, colour: Colour) -> Sprite:
    """All of a gear that looks the same however it is turned."""
    piece = Workpiece(2 * radius, 2 * radius, scale)
    piece.turned(radius, colour, gloss=0.42)
    piece.shade(np.abs(piece.disc(0.92 * radius)) - 0.5, colour, -0.45, opacity=0.6)
    piece.turned(min(8, 0.5 * radius), NICKEL)
    return piece.sprite()


@lru_cache(maxsize=6)
def round_shadow(scale: float, radius: float) -> Sprite:
    piece = Workpiece(2 * radius, 2 * radius, scale)
    piece.haze(piece.disc(radius, 2, 5), SHADOW, 0.65, 14)
    return piece.sprite()


@lru_cache(maxsize=2)
def potentiometer(scale: float) -> Sprite:
    """With its cover off: a ring of resistance wire in a bakelite cup."""
    piece = Workpiece(156, 156, scale)
    piece.haze(piece.disc(76, 2, 5), SHADOW, 0.75, 11)
    piece.turned(76, BAKELITE, gloss=0.22)
    angle = np.arctan2(piece.x, -piece.y)
    piece.shade(piece.disc(69), BAKELITE, -0.45 + 0.2 * piece.y / 69)
    outward = piece.disc(TRACK_RADIUS) / 8
    light = np.interp(-outward * np.cos(angle + 0.6), ACROSS, POLISHED) * 0.55 - 0.3 * outward.clip(-1, 1) ** 2
    piece.shade(
        piece.arc(TRACK_RADIUS, 16, -SWEEP, SWEEP), COPPER, light + 1.2 * piece.ridges(angle * TRACK_RADIUS, 3.4)
    )
    for tick in np.linspace(-SWEEP, SWEEP, 11):
        piece.shade(piece.spoke(tick, 71, 74, 1.3), IVORY, opacity=0.85)
    for end in (-SWEEP - 5, SWEEP + 5):
        piece.shade(piece.spoke(end, 50, 82, 11), BRASS, 0.1 - piece.y / 260)
    piece.shade(piece.spoke(180, 0, 80, 9), BRASS, -0.2 - piece.x / 30)
    piece.screw(0, 78, 5, BRASS)
    piece.turned(24, BAKELITE, gloss=0.25)
    return piece.sprite()


@lru_cache(maxsize=8)
def screw_head(scale: float, radius: float, colour: Colour) -> Sprite:
    piece = Workpiece(2 * radius, 2 * radius, scale)
    piece.haze(piece.disc(radius, 1, 2), SHADOW, 0.6, 4)
    piece.turned(radius, colour)
    piece.screw(0, 0, 0.5 * radius, colour)
    return piece.sprite()


@lru_cache(maxsize=2)
def relay(scale: float) -> Sprite:
    """A telephone relay from the side, without its armature and springs, which move."""
    piece = Workpiece(220, 116, scale)
    piece.slab((0, 0), (216, 112), BAKELITE, 7)
    for x, y in ((-98, -46), (-98, 46), (98, 46)):
        piece.screw(x, y, 4, BRASS)
    piece.haze(piece.block(6, 28, 140, 44, 4), SHADOW, 0.7, 9)
    piece.rod((0, 23), (150, 15), IRON)
    piece.rod((6, 23), (116, 42), COPPER, corner=4, turns=3)
    for x in (-54, 66):
        piece.rod((x, 23), (6, 50), PAXOLIN, finish=MATT)
    piece.slab((6, -7), (154, 7), IRON, 1)
    piece.slab((79, 19), (8, 58), IRON, 1)
    for y in (-15, -30, -45):
        piece.slab((66, y), (30, 11), PORCELAIN, 1)
    return piece.sprite()


@lru_cache(maxsize=4)
def resistor(scale: float, ohms: float) -> Sprite:
    """On its tag board. Its bands give its value: two digits, and how many zeros follow."""
    piece = Workpiece(150, 50, scale)
    piece.slab((0, 0), (148, 48), PAXOLIN, 4)
    piece.haze(piece.block(2, 6, 76, 22, 9), SHADOW, 0.65, 7)
    piece.rod((0, 0), (124, 3.5), NICKEL)
    for x in (-62, 62):
        piece.screw(x, 0, 6, BRASS)
    body = np.minimum(piece.block(0, 0, 60, 22, 2), np.minimum(*(piece.block(x, 0, 22, 27, 9) for x in (-29, 29))))
    light = 0.75 * np.interp(piece.y / 13.5, ACROSS, POLISHED)
    piece.shade(body, (214, 184, 132), light)
    digits, exponent = f"{ohms:.1e}".replace(".", "").split("e")
    colours = [BANDS[int(digit)] for digit in digits] + [BANDS[min(9, max(0, int(exponent) - 1))], BRASS]
    for x, colour in zip((-28, -12, 2, 28), colours):
        piece.shade(np.maximum(body, np.abs(piece.x - x) - 3.6), colour, light)
    return piece.sprite()


@lru_cache(maxsize=2)
def small_resistor(scale: float) -> Sprite:
    piece = Workpiece(60, 10, scale)
    piece.haze(piece.block(1, 3, 28, 9, 4), SHADOW, 0.6, 5)
    piece.rod((0, 0), (60, 2), NICKEL)
    piece.rod((0, 0), (28, 10), (176, 150, 110), corner=4, finish=MATT)
    return piece.sprite()


@lru_cache(maxsize=2)
def bus_bar(scale: float, length: float) -> Sprite:
    piece = Workpiece(36, length, scale)
    for y in (16 - length / 2, length / 2 - 16):
        piece.haze(piece.disc(16, 2, y + 4), SHADOW, 0.6, 8)
        piece.turned(16, PORCELAIN, 0, y, gloss=0.15)
    piece.haze(piece.block(4, 4, 14, length), SHADOW, 0.6, 9)
    piece.rod((0, 0), (15, length), COPPER, upright=True, corner=3)
    for y in (16 - length / 2, length / 2 - 16):
        piece.screw(0, y, 5, BRASS)
    return piece.sprite()


@lru_cache(maxsize=2)
def balance(scale: float) -> Sprite:
    """An R-unit without its beam: a pillar between two coils, of which the stronger pulls the beam down."""
    piece = Workpiece(156, 290, scale)
    piece.slab((0, 0), (152, 286), BAKELITE, 8)
    for x in (-65, 65):
        for y in (-132, 132):
            piece.screw(x, y, 4, BRASS)
    piece.slab((0, 28), (12, 100), BRASS)
    for x in (-42, 42):
        piece.haze(piece.block(x + 3, 50, 40, 64), SHADOW, 0.7, 9)
        piece.rod((x, 40), (14, 74), IRON, upright=True)
        piece.rod((x, 46), (38, 56), COPPER, upright=True, corner=4, turns=3)
        for y in (17, 75):
            piece.rod((x, y), (46, 5), PAXOLIN, upright=True, finish=MATT)
    piece.slab((0, 82), (136, 10), IRON)
    piece.shade(piece.arc(50, 13, -24, 24, -20), IVORY, -0.05)
    for tick in (-16, -8, 0, 8, 16):
        piece.shade(piece.spoke(tick, 46, 50 if tick else 55, 1.1, 0, -20), BLACK)
    return piece.sprite()


@lru_cache(maxsize=12)
def photocell(scale: float, light: float) -> Sprite:
    """Cadmium sulphide between two combs of metal, under a light from 0 to 1."""
    piece = Workpiece(32, 32, scale)
    piece.haze(piece.disc(15, 1, 3), SHADOW, 0.6, 5)
    piece.haze(piece.disc(18), (255, 240, 200), 0.5 * light, 16)
    piece.turned(15, NICKEL)
    piece.shade(piece.disc(12), (232, 208, 150), 1.1 * light - 0.68)
    snake = np.abs(piece.y - 7 * np.tanh(2.5 * np.sin(piece.x * 0.85))) - 1.1
    snake = np.minimum(snake, np.maximum(np.abs(np.sin(piece.x * 0.85)) / 0.85 - 0.9, np.abs(piece.y) - 7))
    piece.shade(np.maximum(snake, piece.disc(10.5)), (196, 74, 24), 0.5 * light - 0.5)
    return piece.sprite()


@lru_cache(maxsize=6)
def valve(scale: float, fitted: bool, glowing: bool) -> Sprite:
    """The A-unit's gas-filled valve, upright in its socket."""
    piece = Workpiece(84, 150, scale)
    piece.slab((0, 66), (76, 12), IRON)
    piece.rod((0, 56), (58, 10), PORCELAIN, upright=True, finish=MATT)
    if not fitted:
        for x in (-18, -6, 6, 18):
            piece.shade(piece.block(x, 53, 5, 4), BLACK)
        return piece.sprite()
    glass = piece.block(0, -14, 54, 116, 26)
    piece.haze(piece.block(4, -8, 50, 112, 25), SHADOW, 0.4, 12)
    piece.haze(glass, NEON, 0.4 * glowing, 30)
    piece.shade(glass, (20, 26, 30), opacity=0.55)
    for x in (-10, -3, 3, 10):
        piece.rod((x, 18), (1.5, 34), NICKEL, upright=True)
    piece.rod((0, -16), (28, 46), IRON, upright=True, finish=MATT)
    for y in (-42, 10):
        piece.rod((0, y), (44, 2.5), PORCELAIN, upright=True, finish=MATT)
    piece.shade(piece.block(0, -16, 9, 34, 3), (255, 226, 150) if glowing else BLACK)
    piece.haze(piece.block(0, -16, 30, 60, 15), (255, 140, 40), 0.6 * glowing, 26)
    piece.haze(piece.block(0, -16, 6, 30, 3), (255, 246, 206), glowing, 7)
    piece.shade(np.maximum(glass, piece.y + 55), NICKEL, 0.8 * np.interp(piece.x / 27, ACROSS, POLISHED))
    piece.shade(np.abs(glass + 0.8) - 0.8, WHITE, opacity=0.35)
    piece.haze(piece.block(-17, -14, 4, 70, 2), WHITE, 0.5, 4)
    piece.rod((0, 39), (54, 26), BAKELITE, upright=True, corner=3, finish=tuple(0.6 * light for light in POLISHED))
    return piece.sprite()


@lru_cache(maxsize=4)
def probe(scale: float, lean: float) -> Sprite:
    """It leans this many degrees from upright, with its point down."""
    piece = Workpiece(PROBE_LENGTH, PROBE_LENGTH, scale)
    piece.lean(lean)
    piece.haze(piece.block(7, -10, 10, 64, 5), SHADOW, 0.55, 8)
    piece.shade(piece.spoke(180, 10, PROBE_LENGTH / 2, 3), NICKEL, 0.2 - piece.x.clip(-2, 2) / 3)
    piece.rod((0, -40), (7, 14), BLACK, upright=True, corner=3)
    piece.rod((0, -8), (13, 58), RED, upright=True, corner=5)
    piece.rod((0, 13), (21, 5), RED, upright=True, corner=2.5)
    return piece.sprite()


def gear_outline(radius: float, teeth: int, degrees: float) -> np.ndarray:
    """The corners of a gear that is turned clockwise by this much from a tooth at the top."""
    within_a_tooth = np.array([-0.33, -0.15, 0.15, 0.33])
    angles = 2 * np.pi * (np.arange(teeth)[:, None] + within_a_tooth) / teeth + math.radians(degrees)
    reach = radius + np.array([-3.2, 3.2, 3.2, -3.2])
    return np.column_stack([(reach * np.sin(angles)).ravel(), (-reach * np.cos(angles)).ravel()])


@lru_cache(maxsize=12)
def strip(scale: float, width: float, height: float, colour: Colour) -> Sprite:
    """A bare board, on which other pieces are mounted."""
    piece = Workpiece(width, height, scale)
    piece.slab((0, 0), (width, height), colour, 4)
    return piece.sprite()
