"""All in the room that follows the machine: the board, lamps, switches, wipers and needles."""

from functools import lru_cache

import numpy as np

from ...console.console import Console
from ...console.host_requests import Switch
from ...hardware.retina import SIDE
from ..kit import sprites
from ..kit.canvas import Sprite
from ..kit.colours import BLACK, ENGRAVED, IVORY, NEON, RED, WHITE, lighter, sign_colour
from ..kit.easel import turned
from ..kit.geometry import Rect, equal_columns
from ..kit.sprite_builder import SpriteBuilder
from ..kit.workpiece import BRASS, COPPER, NICKEL
from ..viewfinder import draw_viewfinder
from . import measures as at
from .bays import PALE, SWING, needle_of
from .brush import Brush

LAMP_CENTRES = at.cell_centres(at.LAMPS)
SWITCH_CENTRES = at.cell_centres(at.SWITCHES)
METER_CASES = [*at.SMALL_METERS, *at.SUPPLY_METERS, at.RESPONSE_METER]
CARD_WHITE = (250, 246, 232)
WIPER_STEP = 5  # degrees between two pictures of a wiper
WIDEST_SWING = 104  # of a door, in degrees
SUPPLY_READING = 0.45
GEAR_CENTRES = np.array([assembly.move(0, 0.4).center for assembly in at.ASSEMBLIES])
GEAR_PICTURES = 3
GEAR_PICTURES_A_SECOND = 20
POTS_OF_AN_ASSEMBLY = 8


def draw_board(brush: Brush, console: Console) -> None:
    if not brush.sees(at.BOARD):
        return
    if Switch.WEBCAM in console.switches:
        draw_viewfinder(brush, at.CARD, console.viewfinder)
    elif not console.room.by_switches:
        fineness = min(20, brush.pixels(at.CARD.width / SIDE))
        brush.canvas.picture(_cut_out(console.room.light.tobytes(), fineness), brush.box(at.CARD), smooth=True)


@lru_cache(maxsize=8)
def _cut_out(light: bytes, fineness: int) -> np.ndarray:
    """White card in the shape of the lit cells. Steps are cut off at 45°, as on the real block letters."""
    lit = np.pad(np.frombuffer(light, np.uint8).reshape(SIDE, SIDE) > 127, 1).astype(np.uint8)
    places = (np.arange(SIDE * fineness) + 0.5) / fineness + 0.5  # counted between the cells' centres
    before, nearest = places.astype(int), np.rint(places).astype(int)
    around = (lit[:-1, :-1] + lit[1:, :-1] + lit[:-1, 1:] + lit[1:, 1:])[before][:, before]
    own = lit[nearest][:, nearest]
    off_centre = np.abs(places - nearest).astype(np.float32)
    in_corner = np.clip((off_centre[:, None] + off_centre - 0.5) * fineness + 0.5, 0, 1) * (around != 2)
    pixels = np.empty((*own.shape, 4), np.uint8)
    pixels[:, :, :3] = CARD_WHITE
    pixels[:, :, 3] = 255 * (own * (1 - in_corner) + (around > 2) * in_corner)
    return pixels


def draw_stimulus(brush: Brush, console: Console) -> None:
    """The switches stand up only while they, and not the camera, give the stimulus."""
    lit = console.monitor.shown.s_units
    if brush.sees(at.MONITOR):
        dark, bright = (sprites.lamp(max(2, brush.pixels(2.1)), glow, False) for glow in (0, sprites.GLOWS))
        brush.scatter([dark] * int((~lit).sum()), LAMP_CENTRES[~lit])
        brush.scatter([bright] * int(lit.sum()), LAMP_CENTRES[lit])
    if brush.sees(at.SWITCHES):
        levers = [_toggle(brush.pixels(6), is_up) for is_up in (False, True)]
        are_up = (console.room.light > 127) & console.room.by_switches
        brush.scatter([levers[is_up] for is_up in are_up.tolist()], SWITCH_CENTRES)


@lru_cache(maxsize=8)
def _toggle(size: int, is_up: bool) -> Sprite:
    paint = SpriteBuilder(size, size)
    unit = size / 6
    angle, tip = (0, -1.7 * unit) if is_up else (180, 1.7 * unit)
    paint.fill(paint.spoke(150, 0, 2 * unit, unit), sprites.SHADOW, opacity=0.35, blur=max(1, unit / 2))
    paint.fill(paint.disc(1.1 * unit), (96, 100, 102), (30, 32, 34))
    paint.fill(paint.disc(0.6 * unit), BLACK)
    paint.fill(paint.spoke(angle, 0, 1.7 * unit, 0.65 * unit), WHITE if is_up else NICKEL, (90, 94, 96))
    paint.fill(paint.disc(0.66 * unit, 0, tip) if is_up else paint.disc(0.45 * unit, 0, tip), NEON if is_up else WHITE)
    return paint.sprite()


def response_keys(unit: int) -> list[Rect]:
    """The keys that force an R-unit to 0 and to 1."""
    row = at.RESPONSE_ROWS[unit]
    return equal_columns(Rect.at((row.center_x + 1.5, row.center_y), 22, row.height), 2, 0)


def draw_response(brush: Brush, console: Console) -> None:
    if not brush.sees(at.RESPONSE):
        return
    lamps = console.monitor.shown.lamps.tolist()
    for unit in range(len(at.RESPONSE_ROWS)):
        for digit, key in enumerate(response_keys(unit)):
            is_lit = unit < len(lamps) and lamps[unit] == digit
            lamp = sprites.lamp(brush.pixels(4.2), sprites.GLOWS * is_lit)
            brush.sprite(lamp, (key.center_x + (9.5 if digit else -9.5), key.center_y))
            brush.plate(key.inflate(-1.6, -1.4), IVORY if is_lit else ENGRAVED, 0.35)
            brush.letter(str(digit), key.center, 3.6, ENGRAVED if is_lit else IVORY)


def wipers(console: Console) -> tuple[np.ndarray, np.ndarray]:
    """Each A-unit's wiper as it stands in this frame, from −1 to 1, and the way that its motor is running."""
    hardware = console.trainer.hardware
    to_go = np.zeros(hardware.association.units)
    for bank in console.animation.moved:
        to_go += console.animation.steps_to_go(bank, console.motion)[:-1]
    steps = (hardware.memory.positions * hardware.memory.fitted).sum(axis=0)[:-1] - to_go
    return steps / hardware.memory.travel, np.sign(to_go).astype(int)


def draw_wipers(brush: Brush, console: Console) -> None:
    if not brush.sees(at.RACKS):
        return
    turns, ways = wipers(console)
    angles = WIPER_STEP * np.rint(turns * sprites.SWEEP / WIPER_STEP).astype(int)
    looks = list(zip(angles.tolist(), console.monitor.shown.a_units.tolist(), ways.tolist()))
    from_middle = np.abs(at.POTS[: len(looks)] - brush.seen.center)
    in_view = np.flatnonzero((from_middle < np.divide(brush.seen[2:], 2) + at.POT).all(axis=1))
    size = brush.pixels(1.4 * at.POT)
    brush.scatter([_potentiometer(size, *looks[unit]) for unit in in_view.tolist()], at.POTS[in_view])
    phase = int(console.animation.elapsed * GEAR_PICTURES_A_SECOND) % GEAR_PICTURES
    running = GEAR_CENTRES[np.unique(in_view[ways[in_view] != 0] // POTS_OF_AN_ASSEMBLY)]
    brush.scatter([_spinning_gear(size, phase)] * len(running), running)


@lru_cache(maxsize=4 * GEAR_PICTURES)
def _spinning_gear(size: int, phase: int) -> Sprite:
    """From the side: its teeth flash as they pass."""
    paint = SpriteBuilder(size, size)
    rim = paint.box(0.8 * size, 0.3 * size, 0)
    paint.fill(rim, lighter(BRASS, -0.3))
    gaps = size / 20 * np.cos(2 * np.pi * (3.5 * paint.x / size - phase / GEAR_PICTURES))
    paint.fill(np.maximum(rim, gaps), lighter(BRASS, 0.7))
    return paint.sprite()


@lru_cache(maxsize=600)
def _potentiometer(size: int, angle: int, is_active: bool, way: int) -> Sprite:
    """Its hub glows while its A-unit is active, and a ring shows which way its motor is driving it."""
    paint = SpriteBuilder(size, size)
    radius = size / 2.8
    if way:
        paint.fill(paint.disc(1.22 * radius), sign_colour(way), blur=max(1, radius / 2))
    paint.fill(paint.disc(radius), (84, 80, 74), (28, 27, 26))
    paint.fill(paint.disc(0.86 * radius), (24, 19, 17))
    paint.fill(paint.arc(0.66 * radius, 0.26 * radius, -sprites.SWEEP, sprites.SWEEP), lighter(COPPER, -0.45))
    paint.fill(paint.spoke(angle, 0, 0.74 * radius, 0.2 * radius), WHITE if way or is_active else (140, 142, 142))
    if is_active:
        paint.fill(paint.disc(0.5 * radius), NEON, opacity=0.7, blur=max(1, radius))
    paint.fill(paint.disc(0.24 * radius), NEON if is_active else lighter(BRASS, -0.4))
    return paint.sprite()


def readings(console: Console) -> np.ndarray:
    """From −1 to 1, for each of `METER_CASES`. What the real meters read is unknown."""
    hardware = console.trainer.hardware
    shown = console.monitor.shown
    sets = hardware.memory.fitted[:, :-1]
    turns, ways = wipers(console)
    sizes = np.maximum(1, sets.sum(axis=1))
    active = (sets & shown.a_units).sum(axis=1)
    small = np.full((3, len(at.RESPONSE_ROWS)), -1.0)
    small[0, : len(sets)] = np.tanh(4 * (sets @ (turns * shown.a_units)) / np.maximum(1, active))
    small[1, : len(sets)] = 3 * active / sizes - 1
    small[2, : len(sets)] = 4 * (sets @ np.abs(ways)) / sizes - 1
    loads = 4 * np.abs(ways).mean(), 3 * shown.a_units.mean(), 3 * shown.s_units.mean(), 2 * shown.lamps.mean()
    supplies = [reading for load in loads for reading in (SUPPLY_READING, load - 1)]
    return np.array([*small.ravel(), *supplies, small[0, : len(sets)].mean()]).clip(-1, 1)


def draw_needles(brush: Brush, needles: np.ndarray) -> None:
    for case, reading in zip(METER_CASES, needles.tolist()):
        if brush.sees(case):
            pivot, reach = needle_of(case)
            brush.line(turned([(0, -0.1 * reach), (0, -0.95 * reach)], SWING * reading, pivot), lighter(RED, -0.5), 0.3)


def draw_open_doors(brush: Brush, swing: float) -> None:
    """They swing toward the visitor, so their free edges look taller."""
    angle = np.radians(WIDEST_SWING * swing * swing * (3 - 2 * swing))
    reach, nearer = at.DOORS.width / 2 * np.cos(angle), np.sin(angle)
    for hinge, side in ((at.DOORS.left, 1), (at.DOORS.right, -1)):
        edge = hinge + side * reach * (1 if reach > 0 else 0.35)
        top, bottom = at.DOORS.top - nearer, at.DOORS.bottom + 16 * nearer
        corners = (hinge, at.DOORS.top), (edge, top), (edge, bottom), (hinge, at.DOORS.bottom)
        brush.polygon(corners, lighter(PALE, -0.08 - 0.3 * nearer))
        brush.plate(Rect(edge - 1, top, 2, bottom - top), lighter(PALE, 0.3), 0.4)
        brush.rod(Rect.at((edge - side * (0.13 * reach + 2.5 * nearer), 150 + 4 * nearer), 2.6, 18), NICKEL)
