"""Figures as a hand draws them: in any proportions, with bowed sides, gaps, overshoots and a wobble.

    an ideal figure ─▶ the path of a pen ─▶ wobble ─▶ proportions and tilt ─▶ ink

A path is a row of points, each an x and a y, with y pointing down. Every step works on many paths at once, and uses
only arithmetic and square roots, which every computer rounds alike. Its sines and cosines may differ in the last bit.
"""

import numpy as np

from ...config.settings import DataSettings
from ...hardware.chance import Chance
from ...hardware.retina import SIDE

POINTS = 120  # on a path: close enough that their spots of ink join up
WOBBLE = 0.25  # the furthest that a pen strays. Like the next three, it is a share of half the figure's size
CORNER_SLIP = 0.35
BOW = 0.2
OVERSHOOT = 0.45
WOBBLES = 6  # how often along its path a pen strays in a new direction
NARROWEST = 0.2  # a figure's shorter side, as a share of its longer
FINEST_PEN = 0.04  # as a share of the figure's size
BROADER_PEN = 0.12  # the most that is added to that, as a share of the shorter side, so that a narrow figure stays open


class Hand:
    """The chance in a batch of drawings. Each call gives fresh draws, with a row for each drawing."""

    def __init__(self, seed: int, figure: str, numbers: np.ndarray) -> None:
        self._seed = seed
        self._figure = figure
        self._numbers = numbers
        self._calls = 0
        self._carelessness = np.maximum(0.1, self.between(-0.5, 1))

    def between(self, least: float, most: float, count: int = 1) -> np.ndarray:
        self._calls += 1
        chance = Chance(self._seed, f"freehand {self._figure} {self._calls}")
        return least + (most - least) * chance.uniform(count, self._numbers)

    def mostly_small(self, most: float) -> np.ndarray:
        """Up to `most` either way, but under an eighth of that half of the time."""
        draw = self.between(-1, 1)
        return most * draw * draw * draw

    def slips(self, most: float, count: int = 1) -> np.ndarray:
        """Errors of up to `most` either way. Some drawings are careless throughout, and some nearly perfect."""
        return self._carelessness * self.between(-most, most, count)


def draw_freehand(figure: str, data: DataSettings, numbers: np.ndarray, pixels_per_cell: int) -> np.ndarray:
    """One picture for each number, bright on dark."""
    hand = Hand(data.seed, figure, numbers)
    path = FREEHAND[figure](hand)
    path = path + wobble(hand)
    tilt = hand.between(-1, 1) if figure == "circle" else hand.mostly_small(1)  # an oval has no side to lay level
    if figure != "cross":  # which would come to look like a single line
        path = _squeezed(path, hand)
    path = turned(path, tilt * data.rotation / 360)
    size = data.size * (1 + hand.between(-1, 1) * data.size_spread) * pixels_per_cell
    middle = (SIDE / 2 + hand.between(-1, 1, 2) * data.shift) * pixels_per_cell
    path = of_unit_size(path) * size[:, None] + middle[:, None]
    shorter_side = np.ptp(path, axis=1).min(axis=1, keepdims=True)
    pen = FINEST_PEN * size + shorter_side * np.abs(hand.mostly_small(BROADER_PEN))
    return inked(path, pen, SIDE * pixels_per_cell)


def _circle(hand: Hand) -> np.ndarray:
    """Once round, more or less, and spiralling a little, so that the ends miss each other."""
    along = evenly(POINTS)
    turns = hand.between(0, 1) + along * (1.08 + hand.slips(0.25))
    radius = 1 + hand.slips(0.4) * (along - 0.5)
    return _direction(turns) * radius[..., None]


def _square(hand: Hand) -> np.ndarray:
    """A few are turned, as far as standing on a corner."""
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) + hand.slips(CORNER_SLIP, 8).reshape(-1, 4, 2)
    level = hand.between(0, 1) < 0.97
    return turned(_polygon(corners, hand), np.where(level, 0, hand.between(0, 1 / 4)))


def _triangle(hand: Hand) -> np.ndarray:
    """Most stand on their base, as people draw them. The apex is anywhere above it, so some have a right angle."""
    corners = np.array([(0, -1), (1, 1), (-1, 1)]) + hand.slips(CORNER_SLIP, 6).reshape(-1, 3, 2)
    corners[:, :1, 0] += np.clip(hand.mostly_small(2.2), -1, 1)
    quarter_turns = np.floor(hand.between(0, 4)) + hand.mostly_small(0.5)
    stands = hand.between(0, 1) < 0.65
    return turned(_polygon(corners, hand), np.where(stands, 0, quarter_turns / 4))


def _cross(hand: Hand) -> np.ndarray:
    """Most are an X, and the rest a +."""
    ends = np.array([(-1, 0), (0, -1), (1, 0), (0, 1)]) + hand.slips(CORNER_SLIP, 8).reshape(-1, 4, 2)
    eighths = np.where(hand.between(0, 1) < 0.7, 1, 0) + hand.mostly_small(0.5)
    return turned(_lines(ends[:, :2], ends[:, 2:], hand), eighths / 8)


FREEHAND = {"circle": _circle, "square": _square, "triangle": _triangle, "cross": _cross}


def _polygon(corners: np.ndarray, hand: Hand) -> np.ndarray:
    """A hand that does not stop at the corners rounds them off."""
    path = _lines(corners, np.roll(corners, -1, axis=1), hand)
    rounded = sum(np.roll(path, points, axis=1) for points in range(-6, 7)) / 13
    haste = np.clip(hand.between(-1, 0.8), 0, 1)
    return path + haste[..., None] * (rounded - path)


def _lines(starts: np.ndarray, ends: np.ndarray, hand: Hand) -> np.ndarray:
    """Lines that bow, and now and then stop short or run on."""
    count = starts.shape[1]
    steps = evenly(POINTS // count)
    early, late = (hand.slips(OVERSHOOT / 2, count) * (hand.between(0, 1, count) < 0.4) for _ in range(2))
    along = steps + early[..., None] * (steps - 1) + late[..., None] * steps
    aside = hand.slips(2 * BOW, count)[..., None] * steps * (1 - steps)
    forward = (ends - starts)[:, :, None]
    points = starts[:, :, None] + along[..., None] * forward + aside[..., None] * _at_right_angles(forward)
    return points.reshape(-1, POINTS, 2)


def wobble(hand: Hand) -> np.ndarray:
    """A push for each point, which changes smoothly along the path."""
    pushes = hand.slips(WOBBLE, 2 * (WOBBLES + 1)).reshape(-1, WOBBLES + 1, 2)
    before, remainder = np.divmod(np.arange(POINTS) * WOBBLES, POINTS)
    share = (remainder / POINTS)[:, None]
    eased = share * share * (3 - 2 * share)
    return pushes[:, before] * (1 - eased) + pushes[:, before + 1] * eased


def _squeezed(path: np.ndarray, hand: Hand) -> np.ndarray:
    """Makes each figure narrower or flatter."""
    draw = hand.between(-1, 1)
    squeeze = 1 - (1 - NARROWEST) * np.abs(draw * draw * draw)
    return path * np.where(draw * [1, -1] > 0, squeeze, 1)[:, None]


def of_unit_size(path: np.ndarray) -> np.ndarray:
    least = path.min(axis=1, keepdims=True)
    most = path.max(axis=1, keepdims=True)
    return (path - (least + most) / 2) / (most - least).max(axis=2, keepdims=True)


def turned(path: np.ndarray, turns: np.ndarray) -> np.ndarray:
    direction = _direction(turns)
    return path * direction[..., :1] + _at_right_angles(path) * direction[..., 1:]


def _at_right_angles(points: np.ndarray) -> np.ndarray:
    return points[..., ::-1] * [-1, 1]


def _direction(turns: np.ndarray) -> np.ndarray:
    """The cosine and the sine: of a 64th of the angle by their series, which is then doubled six times."""
    angle = (turns - np.rint(turns)) * (2 * np.pi / 64)
    cos = 1 - angle * angle / 2
    sin = angle * (1 - angle * angle / 6)
    for _ in range(6):
        cos, sin = cos * cos - sin * sin, 2 * sin * cos
    return np.stack([cos, sin], axis=-1)


def evenly(count: int) -> np.ndarray:
    """From 0 to 1."""
    return np.arange(count) / (count - 1)


def inked(path: np.ndarray, pen: np.ndarray, side: int) -> np.ndarray:
    """Leaves a round, soft-edged spot of the pen's width at each point. Places and widths are in pixels."""
    reach = int(np.ceil(pen.max() / 2))
    nearby = np.arange(-reach, reach + 1)
    full_ink = (pen[:, None] / 2 + 0.5).astype(np.float32)
    sheet = side + 2  # ink that misses the picture falls on a rim, which is cut off
    sheets = np.zeros(len(path) * sheet * sheet, np.uint8)
    sheet_starts = np.arange(len(path))[:, None, None] * sheet * sheet
    for point in path.astype(np.float32).transpose(1, 2, 0):
        pixels = np.floor(point).astype(np.intp)[..., None] + nearby
        across, down = pixels.astype(np.float32) + 0.5 - point[..., None]
        distance = np.sqrt((across * across)[:, None] + (down * down)[..., None])
        spot = (255 * np.clip(full_ink - distance, 0, 1)).astype(np.uint8)
        columns, rows = np.clip(pixels + 1, 0, sheet - 1)
        places = sheet_starts + rows[..., None] * sheet + columns[:, None]
        sheets[places] = np.maximum(sheets[places], spot)
    return sheets.reshape(-1, sheet, sheet)[:, 1:-1, 1:-1]
