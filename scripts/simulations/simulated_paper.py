"""Writes figures on simulated paper, as a phone would photograph it. For measuring the camera, and for tests."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageFilter
from scipy import ndimage

SIDE = 300
KINDS = (
    "plain",
    "dim",
    "pencil",
    "ruled",
    "squared",
    "pencil on ruled",
    "soft shadow",
    "hard shadow",
    "vignette",
    "specks",
    "show-through",
    "desk edge",
    "on a desk",
    "chalk",
    "everything",
)


def centre_line(figure):
    """Zhang and Suen's thinning of a boolean picture."""
    figure = np.pad(figure, 1)
    around = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
    while True:
        before = figure.sum()
        for first, second in (((0, 2, 4), (2, 4, 6)), ((0, 2, 6), (0, 4, 6))):
            near = np.array([np.roll(figure, (-down, -across), (0, 1)) for down, across in around])
            count = near.sum(axis=0)
            changes = (~near & np.roll(near, -1, axis=0)).sum(axis=0)
            open_side = ~near[list(first)].all(axis=0) & ~near[list(second)].all(axis=0)
            figure &= ~((count >= 2) & (count <= 6) & (changes == 1) & open_side)
        if figure.sum() == before:
            return figure[1:-1, 1:-1]


def enlarged(digit, side, pen=None):
    """An MNIST digit as ink from 0 to 1. With `pen`, its centre line is redrawn that many pixels wide."""
    ink = np.asarray(Image.fromarray(digit).resize((side, side), Image.Resampling.BICUBIC)) / 255
    if pen is None:
        return np.clip((ink - 0.4) * 5, 0, 1)
    distance = ndimage.distance_transform_edt(~centre_line(ink > 0.4))
    return np.clip(pen / 2 + 0.5 - distance, 0, 1)


def placed(digit, rng, pen=None):
    side = int(rng.integers(140, 230))
    top, left = (SIDE - side) // 2 + rng.integers(-25, 26, 2)
    ink = np.zeros((SIDE, SIDE))
    ink[top : top + side, left : left + side] = enlarged(digit, side, pen)
    return ink


def photographed(ink, kind, rng):
    """A grey JPEG of ink on one of KINDS of paper. The ink may be of any size."""
    height, width = ink.shape
    size = max(ink.shape)
    y, x = np.indices(ink.shape) - np.array([height, width])[:, None, None] / 2

    def has(*words):
        return any(word in kind for word in words)

    def across(angle):
        return y * np.cos(angle) + x * np.sin(angle)

    absorbs = rng.uniform(0.65, 0.9)
    if has("pencil"):
        absorbs = rng.uniform(0.3, 0.5) * np.clip(
            1 + 0.6 * ndimage.gaussian_filter(rng.normal(size=ink.shape), 0.8), 0, 2
        )
    paper = 1 - ink * absorbs
    if has("ruled", "squared", "everything"):
        askew = rng.uniform(-0.1, 0.1)
        gap = size * (rng.uniform(0.07, 0.14) if has("squared") else rng.uniform(0.14, 0.35))
        strength, half_width = rng.uniform(0.15, 0.45), rng.uniform(0.6, 1.4)
        for angle in (askew, askew + np.pi / 2) if has("squared") else (askew,):
            converging = across(angle) * (1 + rng.uniform(-0.05, 0.05) * across(angle + np.pi / 2) / size)
            distance = np.abs((converging + rng.uniform(0, gap)) % gap - gap / 2)
            paper *= 1 - strength * np.clip(half_width + 0.5 - distance, 0, 1)
    if has("specks", "everything"):
        for _ in range(rng.integers(2, 7)):
            distance = np.hypot(y - rng.uniform(-0.48, 0.48) * height, x - rng.uniform(-0.48, 0.48) * width)
            paper *= 1 - rng.uniform(0.5, 0.9) * np.clip(rng.uniform(1.5, 4.5) - distance, 0, 1)
    if has("show-through", "everything"):
        back = Image.new("L", (width, height))
        for _ in range(6):
            corners = (rng.uniform(0, 1, 2) + rng.uniform(-0.2, 0.2, (4, 2))) * (width, height)
            ImageDraw.Draw(back).line(corners.ravel().tolist(), 255, 4)
        paper *= 1 - rng.uniform(0.1, 0.22) * np.asarray(back.filter(ImageFilter.GaussianBlur(1.2))) / 255
    if has("desk", "everything"):
        grain = ndimage.gaussian_filter(rng.normal(size=ink.shape), (1, 12))
        desk = rng.uniform(0.15, 0.6) * (1 + 0.08 * grain / grain.std())
        askew = rng.uniform(-0.12, 0.12)
        for side in range(4) if has("on a desk") else [rng.integers(4)]:
            edge = rng.uniform(0.39, 0.46) * ink.shape[side % 2]
            paper = np.where(across(askew + side * np.pi / 2) > edge, desk, paper)
    if has("shadow", "everything"):
        softness = size * (rng.uniform(0.03, 0.12) if has("soft") else 0.004)
        edge = across(rng.uniform(0, 2 * np.pi)) - rng.uniform(-0.15, 0.15) * size
        paper *= 1 - rng.uniform(0.3, 0.6) * (1 + np.tanh(edge / softness)) / 2
    if has("vignette", "everything"):
        paper *= 1 - rng.uniform(0.35, 0.6) * (2 * ((y / height) ** 2 + (x / width) ** 2))
    tones = paper * (rng.uniform(60, 120) if has("dim") else rng.uniform(190, 245))
    if has("chalk"):
        tones = 270 - tones
    tones = ndimage.gaussian_filter(tones, 0.6) + rng.normal(0, 3, ink.shape)
    file = io.BytesIO()
    Image.fromarray(np.clip(tones, 0, 255).astype(np.uint8)).save(file, "JPEG", quality=80)
    return np.asarray(Image.open(file))


def hand(fingers, rng, side=160):
    """A photograph of a hand that holds up so many fingers before a vignetted wall, and the hand's outline."""
    outline = Image.new("L", (side, side))
    draw = ImageDraw.Draw(outline)
    x, y = side * (np.array([0.5, 0.6]) + rng.uniform(-0.06, 0.06, 2))
    palm = side * rng.uniform(0.12, 0.18)
    draw.ellipse((x - palm, y - palm, x + palm, y + palm), 255)
    draw.line((x, y, x + rng.uniform(-0.1, 0.1) * side, 1.1 * side), 255, round(1.2 * palm))
    for angle in np.linspace(-0.2, 0.2, fingers) * fingers + rng.uniform(-0.2, 0.2):
        draw.line((x, y, x + 2.6 * palm * np.sin(angle), y - 2.6 * palm * np.cos(angle)), 255, round(0.4 * palm))
    inside = np.asarray(outline.filter(ImageFilter.GaussianBlur(1))) / 255
    wall = rng.uniform(150, 230)
    mottle = ndimage.gaussian_filter(rng.normal(size=inside.shape), 5)
    skin = wall * rng.uniform(0.5, 0.85) * (1 + 0.05 * mottle / mottle.std())
    from_middle = np.hypot(*(np.indices(inside.shape) / side - 0.5))
    light = 1 - rng.uniform(0.3, 0.6) * (2 * from_middle**2) ** rng.uniform(0.7, 1.5)
    tones = (inside * skin + (1 - inside) * wall) * light + rng.normal(0, 3, inside.shape)
    return np.clip(tones, 0, 255).astype(np.uint8), inside > 0.5


def page(digits, rng, lines=4, pen=3, askew=0.0):
    """The ink of a page of MNIST digits in so many lines, turned by `askew` degrees."""
    across = len(digits) // lines
    ink = np.zeros((900, 1200))
    for number, digit in enumerate(digits):
        line, place = divmod(number, across)
        side = int(rng.integers(80, 100))
        top = 190 + line * 520 // lines + rng.integers(-8, 9)
        left = 190 + place * 820 // across + rng.integers(-5, 6)
        area = ink[top : top + side, left : left + side]
        np.maximum(area, enlarged(digit, side, pen), out=area)
    return np.clip(ndimage.rotate(ink, askew, reshape=False, order=1), 0, 1)


def drawn(*strokes, size=(200, 200), pen=5):
    """Each stroke is a list of corners. One corner makes a dot."""
    picture = Image.new("L", size, 255)
    draw = ImageDraw.Draw(picture)
    for corners in strokes:
        draw.line(corners, 0, pen)
        draw.circle(corners[0], pen / 2, 0)
    return np.asarray(picture)


def crowded_line(digits, rng, touching, pen=None, broad=1.0):
    """The ink of a line of MNIST digits, `broad` times as wide as they were written.

    A share `touching` of them are pushed against the one before, and then up to a twentieth of their size into it.
    """
    ink = np.zeros((200, round(110 * broad * len(digits)) + 100))
    right = 30
    for number, digit in enumerate(digits):
        side = int(rng.integers(84, 97))
        wide = Image.fromarray(enlarged(digit, side, pen)).resize((round(broad * side), side))
        figure = np.asarray(wide).clip(0, 1)
        figure = figure[:, (figure > 0.1).any(axis=0)]
        rows = ink[100 - side // 2 + rng.integers(-4, 5) :][:side]
        width = figure.shape[1]
        left = right + int(rng.integers(12, 24))
        if number and rng.random() < touching:
            while left > right - width and (rows[:, left : left + width] * figure).max() < 0.5:
                left -= 1
            left -= rng.integers(side // 20 + 1)
        np.maximum(rows[:, left : left + width], figure, out=rows[:, left : left + width])
        right = max(right, left + width)
    return ink
