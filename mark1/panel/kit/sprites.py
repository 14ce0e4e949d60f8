"""Dials, lamps, knobs, keys and meter faces. Each is painted once for a size in pixels, and kept.

In these recipes `r` is the part's radius, and `unit` is the pixels to one layout unit.
"""

from functools import lru_cache

import numpy as np

from ...hardware.chance import Chance
from .canvas import Colour, Sprite
from .colours import BLACK, GLASS, IVORY, MINUS, NEON, PHOSPHOR, PLUS, WELL, WHITE, lighter, mix
from .sprite_builder import SpriteBuilder

SWEEP = 135  # degrees from a dial's zero to its end stop
GLOWS = 5  # a lamp is painted at this many steps above dark
CELL_LEVELS = 8  # and so is a cell of the monitor, at this many
SHADOW = (0, 0, 0)
STRIP_WIDTH = 192


@lru_cache(maxsize=1024)
def dial(size: int, angle: int) -> Sprite:
    """A potentiometer's knob, and an arc from zero to its pointer. The gap below is for its lamp."""
    paint = SpriteBuilder(size, size, WELL)
    r = size / 2
    paint.fill(paint.arc(0.79 * r, 0.3 * r, -SWEEP, SWEEP), lighter(WELL, -0.32))
    if angle:
        colour = PLUS if angle > 0 else MINUS
        paint.fill(paint.arc(0.79 * r, 0.3 * r, -SWEEP, SWEEP), colour, opacity=0.12 + abs(angle) / 450)
        paint.fill(paint.arc(0.79 * r, 0.32 * r, 0, angle), colour)
    paint.fill(paint.disc(0.6 * r, 0, 0.08 * r), SHADOW, opacity=0.5, blur=max(1, 0.25 * r))
    paint.fill(paint.disc(0.59 * r), (74, 76, 80), (6, 6, 7))
    paint.fill(paint.disc(0.5 * r), (34, 35, 38), (16, 16, 18))
    paint.fill(paint.spoke(angle, 0.08 * r, 0.53 * r, max(1.2, 0.11 * r)), WHITE)
    return paint.sprite()


@lru_cache(maxsize=128)
def lamp(size: int, glow: int, bezel: bool = True) -> Sprite:
    """A neon bulb of this diameter. The sprite is larger, for the halo."""
    paint = SpriteBuilder(2 * size + 2, 2 * size + 2)
    r = size / 2
    warmth = glow / GLOWS
    if bezel:
        paint.fill(paint.disc(r, 0, 0.12 * r), SHADOW, opacity=0.5, blur=max(1, 0.4 * r))
        paint.fill(paint.disc(r), WHITE, (84, 88, 90))
        r *= 0.78
    paint.fill(paint.disc(r), mix((38, 28, 22), (255, 150, 36), warmth), mix((70, 48, 30), NEON, warmth))
    paint.fill(paint.disc(r * 1.25), NEON, opacity=0.55 * warmth, blur=2.2 * r)
    paint.fill(paint.disc(r * 0.55), (255, 246, 206), opacity=warmth, blur=max(1, r))
    if bezel:
        paint.fill(paint.disc(0.2 * r, -0.33 * r, -0.4 * r), WHITE, opacity=0.55, blur=max(1, 0.3 * r))
    return paint.sprite()


@lru_cache(maxsize=8)
def cross(size: int) -> Sprite:
    """Marks what is broken."""
    paint = SpriteBuilder(size, size)
    for angle in (45, -45):
        paint.fill(paint.spoke(angle, -0.42 * size, 0.42 * size, max(1.3, size / 8)), (255, 84, 72))
    return paint.sprite()


@lru_cache(maxsize=8)
def empty_socket(size: int) -> Sprite:
    paint = SpriteBuilder(size, size, WELL)
    r = size / 2
    paint.fill(paint.disc(0.62 * r), BLACK, lighter(WELL, 0.2))
    paint.fill(paint.disc(0.52 * r), (8, 8, 8))
    for angle in range(22, 360, 45):
        paint.fill(paint.spoke(angle, 0.33 * r, 0.33 * r, 0.14 * r), (120, 108, 80))
    return paint.sprite()


@lru_cache(maxsize=64)
def cell(size: int, level: int) -> Sprite:
    """One square of the monitor, at a brightness from 0 to `CELL_LEVELS`."""
    paint = SpriteBuilder(size, size, GLASS)
    colour = mix(lighter(GLASS, 0.055), PHOSPHOR, level / CELL_LEVELS)
    paint.fill(paint.box(size, size, 0), PHOSPHOR, opacity=0.025 * level)
    paint.fill(paint.box(0.84 * size, 0.84 * size, 0.16 * size), colour, lighter(colour, -0.1))
    return paint.sprite()


@lru_cache(maxsize=256)
def filtered_cell(size: int, level: int, colour: Colour) -> Sprite:
    """A cell behind a round glass of this colour."""
    paint = SpriteBuilder(size, size, GLASS)
    paint.fill(paint.disc(0.5 * size), mix(GLASS, lighter(colour, 0.25), 0.2 + 0.8 * level / CELL_LEVELS))
    return paint.sprite()


@lru_cache(maxsize=32)
def jack(size: int, lit: Colour | None = None) -> Sprite:
    paint = SpriteBuilder(size + 2, size + 2)
    r = size / 2
    paint.fill(paint.disc(r), lit or (176, 172, 156), lighter(lit or (120, 116, 104), -0.25))
    paint.fill(paint.disc(0.55 * r), lighter(lit, 0.6) if lit else (8, 8, 8))
    return paint.sprite()


@lru_cache(maxsize=32)
def plug(size: int, colour: Colour, sign: int) -> Sprite:
    paint = SpriteBuilder(size + 4, size + 4)
    r = size / 2
    paint.fill(paint.disc(r + 1), SHADOW, opacity=0.7)
    paint.fill(paint.disc(r), lighter(colour, 0.2), lighter(colour, -0.15))
    bars = (90, 0) if sign > 0 else (90,)  # a plus or a minus
    for angle in bars:
        paint.fill(paint.spoke(angle, -0.5 * r, 0.5 * r, max(1.2, 0.26 * r)), BLACK)
    return paint.sprite()


@lru_cache(maxsize=32)
def screw(size: int, angle: int) -> Sprite:
    paint = SpriteBuilder(size + 4, size + 4)
    r = size / 2
    paint.fill(paint.disc(r + 0.8), SHADOW, WHITE, opacity=0.45)
    paint.fill(paint.disc(r), (226, 228, 228), (104, 108, 110))
    paint.fill(paint.spoke(angle, -0.8 * r, 0.8 * r, max(1, 0.24 * r)), (48, 50, 52))
    return paint.sprite()


@lru_cache(maxsize=128)
def knob(size: int, angle: int, stops: int, cap: Colour) -> Sprite:
    paint = SpriteBuilder(size, size)
    r = size / 2
    for tick in np.linspace(-SWEEP, SWEEP, stops):
        paint.fill(paint.spoke(tick, 0.84 * r, 0.94 * r, max(1, 0.06 * r)), IVORY)
    paint.fill(paint.disc(0.7 * r, 0, 0.12 * r), SHADOW, opacity=0.6, blur=0.3 * r)
    flutes = 0.025 * r * np.cos(10 * (np.arctan2(paint.x, -paint.y) - np.radians(angle)))
    paint.fill(paint.disc(0.69 * r) - flutes, (84, 86, 90), (4, 4, 5))
    paint.fill(paint.disc(0.56 * r), lighter(cap, 0.1), lighter(cap, -0.3))
    paint.fill(paint.spoke(angle, 0.12 * r, 0.64 * r, max(1.4, 0.1 * r)), WHITE)
    return paint.sprite()


@lru_cache(maxsize=160)
def key(width: int, height: int, colour: Colour, unit: float, down: bool) -> Sprite:
    paint = SpriteBuilder(width, height)
    paint.fill(paint.box(width, height, 3.5 * unit), (10, 10, 11), (44, 46, 48))
    wide = width - 3 * unit
    high = height - 3 * unit
    sunk = unit * (0.3 if down else -0.8)
    paint.fill(paint.box(wide, high, 2.5 * unit), lighter(colour, 0 if down else 0.4), lighter(colour, -0.45))
    face = paint.box(wide - 2 * unit, high - 3 * unit, 2 * unit, sunk)
    paint.fill(face, lighter(colour, -0.1), lighter(colour, 0.06))
    return paint.sprite()


@lru_cache(maxsize=8)
def meter_face(width: int, height: int, unit: float, signed: bool) -> Sprite:
    """The needle's pivot is `meter_geometry` below the middle."""
    paint = SpriteBuilder(width, height)
    pivot, reach, swing = meter_geometry(width, height)
    paint.fill(paint.box(width, height, 5 * unit), (70, 72, 76), (6, 6, 7))
    paint.fill(paint.box(width - 2 * unit, height - 2 * unit, 4 * unit), BLACK)
    paint.fill(paint.box(width - 9 * unit, height - 9 * unit, 2 * unit), lighter(IVORY, -0.16), lighter(IVORY, 0.2))
    paint.fill(paint.arc(reach, 3 * unit, -swing, 0, pivot), lighter(MINUS, -0.1) if signed else WELL)
    paint.fill(paint.arc(reach, 3 * unit, 0, swing, pivot), lighter(PLUS, -0.2) if signed else WELL)
    for number, angle in enumerate(np.linspace(-swing, swing, 11)):
        paint.fill(
            paint.spoke(angle, reach, reach + unit * (4 if number % 5 else 7), max(1, 0.9 * unit), 0, pivot), BLACK
        )
    return paint.sprite()


@lru_cache(maxsize=8)
def edgewise_face(width: int, height: int) -> Sprite:
    paint = SpriteBuilder(width, height, IVORY)
    paint.fill(paint.box(width - 0.5 * height, 9 * height, 0) * -1, SHADOW, opacity=0.35, blur=height)
    for tick in range(-4, 5):
        paint.fill(
            paint.spoke(0, height * (0.25 if tick else -1), height, 1, tick * width / 10.4), lighter(IVORY, -0.55)
        )
    return paint.sprite()


def meter_geometry(width: float, height: float) -> tuple[float, float, float]:
    """How far below the middle the pivot is, the scale's radius, and its swing in degrees."""
    reach = 0.66 * width
    return reach - height / 2 + 0.15 * width, reach, 33


@lru_cache(maxsize=4)
def clock_face(size: int) -> Sprite:
    paint = SpriteBuilder(size, size)
    r = size / 2
    paint.fill(paint.disc(r - 0.5), WHITE, (70, 74, 76))
    paint.fill(paint.disc(0.93 * r), BLACK)
    paint.fill(paint.disc(0.86 * r), lighter(IVORY, -0.16), lighter(IVORY, 0.2))
    for hour in range(12):
        paint.fill(paint.spoke(30 * hour, (0.7 if hour % 3 else 0.62) * r, 0.78 * r, max(1, 0.04 * r)), BLACK)
    return paint.sprite()


@lru_cache(maxsize=4)
def enamel_strip(height: int, colour: Colour) -> Sprite:
    """Baked enamel with its fine wrinkle, lit from above. Strips side by side make a sheet."""
    tones = np.array([lighter(colour, 0.1 - 0.2 * row / height) for row in range(height)], np.uint8)
    grain = Chance(1960, "wrinkle").bell(STRIP_WIDTH**2).reshape(STRIP_WIDTH, STRIP_WIDTH)
    wrinkle = (3 + 1.3 * grain).clip(0, 6).astype(np.uint8)
    pixels = np.full((height, STRIP_WIDTH, 4), 255, np.uint8)
    pixels[:, :, :3] = tones[:, None, :] + wrinkle[np.arange(height) % STRIP_WIDTH, :, None]
    return Sprite(pixels)
