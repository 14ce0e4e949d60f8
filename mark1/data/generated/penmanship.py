"""Digits and small letters as a hand writes them.

a skeleton ─▶ its points slip ─▶ curves through them ─▶ wobble ─▶ width, slant and tilt ─▶ ink
"""

import string
from dataclasses import replace

import numpy as np

from ...config.settings import DataSettings
from ..collection import Collection
from .figures import figures
from .freehand import POINTS, Hand, evenly, inked, of_unit_size, turned, wobble
from .skeletons import SKELETONS, Form

GRID_MIDDLE = 4.5  # of a skeleton's grid, which is also half its size
SLIP = 0.22  # the furthest that a point of a skeleton is missed, as a share of half the grid
SHAKE = 0.7  # writing wobbles less than drawing does, by this factor
WIDTHS = (0.5, 1.1)  # of the grid, as shares of its height
BROADER = dict.fromkeys("acenorsuvxz", 1.3) | dict.fromkeys("mw", 1.8)  # low letters fill the grid's height too
SWELL = 0.25  # how far the middle of the grid moves, so that a bowl or a stem takes more of the room
SLANTS = (-0.3, 0.45)  # how far the top leans to the right, as a share of the height
TILT = 8 / 360  # of a turn, either way
PENS = (0.04, 0.16)  # as shares of the character's size
FILL = 0.7  # the share of its picture that a character spans, as in MNIST
OF_EACH_DIGIT = 400  # as many as the MNIST sample has to train on
TYPED = DataSettings(figures=list(string.digits), count=40, typefaces=["sans", "serif"], size=10, rotation=6)


def written(character: str, count: int, side: int, seed: int = 0) -> np.ndarray:
    """So many pictures, bright on dark, which take the character's forms in turn. The same on every computer."""
    forms = SKELETONS[character]
    numbers = np.arange(count)
    paths = np.zeros((count, POINTS, 2))
    for first, form in enumerate(forms[:count]):
        in_form = numbers[first :: len(forms)]
        paths[in_form] = _path(form, Hand(seed, f"form of {character}", in_form))
    hand = Hand(seed, character, numbers)
    paths += hand.between(-SWELL, SWELL, 2)[:, None] * (1 - paths * paths)
    across, down = np.moveaxis(paths + SHAKE * wobble(hand), -1, 0)
    width = BROADER.get(character, 1) * hand.between(*WIDTHS)
    across = across * width - down * hand.between(*SLANTS)
    paths = turned(np.stack([across, down], axis=-1), hand.between(-TILT, TILT))
    size = FILL * side
    return inked(of_unit_size(paths) * size + side / 2, hand.between(*PENS) * size, side)


def with_written_digits(sample: Collection, seed: int) -> Collection:
    """Adds written digits, and some in type, to the training part of the MNIST sample. Its test part stays all real."""
    assert sample.stack is not None
    side = sample.stack.shape[1]
    in_pen = [written(digit, OF_EACH_DIGIT, side, seed) for digit in string.digits]
    typed = figures(TYPED)
    assert typed.stack is not None
    margin = (typed.stack.shape[1] - side) // 2
    stack = np.concatenate([sample.stack, *in_pen, typed.stack[:, margin:-margin, margin:-margin]])
    labels = [*(digit for digit in string.digits for _ in range(OF_EACH_DIGIT)), *typed.labels]
    return replace(
        sample,
        title=f"{sample.title}, with generated digits",
        names=[*sample.names, *(f"generated {number}" for number in range(len(labels)))],
        labels=[*sample.labels, *labels],
        parts=[*sample.parts, *["train"] * len(labels)],
        groups=(),
        fetch=stack.__getitem__,
        fetch_colour=None,
        stack=stack,
    )


def _path(form: Form, hand: Hand) -> np.ndarray:
    """The path's points are shared among the strokes by their lengths. A point that two strokes share slips as one."""
    names = sorted({name for stroke in form for name in stroke})
    ideal = np.array([(int(name[0]), int(name[1])) for name in names]) / GRID_MIDDLE - 1
    slipped = ideal + hand.slips(SLIP, ideal.size).reshape(-1, *ideal.shape)
    strokes = [[names.index(name) for name in stroke] for stroke in form]
    lengths = np.array([1 + np.abs(np.diff(ideal[stroke], axis=0)).sum() for stroke in strokes])  # a dot gets a share
    ends = np.rint(POINTS * np.cumsum(lengths) / lengths.sum()).astype(int)
    counts = np.diff(ends, prepend=0)
    return np.concatenate([_curve(slipped[:, stroke], count) for stroke, count in zip(strokes, counts)], axis=1)


def _curve(knots: np.ndarray, count: int) -> np.ndarray:
    """So many points on Catmull and Rom's smooth curve through the knots."""
    last = knots.shape[1] - 1
    whole, share = np.divmod(evenly(count) * last, 1)
    before, start, end, after = (knots[:, np.clip(whole.astype(int) + step, 0, last)] for step in (-1, 0, 1, 2))
    t = share[:, None]
    linear = end - before
    square = 2 * before - 5 * start + 4 * end - after
    cubic = 3 * (start - end) + after - before
    return start + t * (linear + t * (square + t * cubic)) / 2
