"""Frames as a webcam would give them: someone in a room, who holds up a tilted sheet.

Run it to count how often the `welcome` machine answers such frames rightly.
"""

import sys
import time
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from mark1 import Machine
from mark1.console.console import Console
from mark1.console.live_camera import LiveCamera

WIDTH, HEIGHT = 640, 480
SKINS = [(240, 200, 178), (224, 172, 138), (190, 135, 100), (140, 92, 64), (88, 58, 44)]
_TURN = np.linspace(0, 2 * np.pi, 40)
FIGURES = {
    "circle": [np.column_stack([np.cos(_TURN), np.sin(_TURN)])],
    "square": [[(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]],
    "triangle": [[(0, -1), (1, 1), (-1, 1), (0, -1)]],
    "cross": [[(-1, 0), (1, 0)], [(0, -1), (0, 1)]],
}
LETTER_F = [[(0.7, -1), (-0.7, -1), (-0.7, 1)], [(-0.7, 0), (0.3, 0)]]  # unlike its mirror image
KINDS = ("marker", "biro", "bold card", "ruled", "dim", "white wall", "shadow")


def held_up(strokes, kind, rng):
    """An RGB frame. With no `strokes` the sheet is blank, and with None there is no sheet."""
    picture = Image.new("RGB", (WIDTH, HEIGHT), (228, 228, 224) if kind == "white wall" else _paint(rng, 90, 215))
    draw = ImageDraw.Draw(picture)
    skin = SKINS[rng.integers(len(SKINS))]
    _draw_room(draw, rng)
    _draw_person(draw, rng, skin, WIDTH / 2 + rng.uniform(-1, 1) * (70 if strokes is None else 220))
    if strokes is not None:
        _draw_sheet(draw, rng, skin, strokes, kind)
    return _filmed(picture, kind, rng)


def write_film(path: Path, frame: np.ndarray) -> None:
    """A y4m film of one frame, which Chromium can play over and over as a camera."""
    luma, *chroma = Image.fromarray(frame).convert("YCbCr").split()
    planes = [luma.point(lambda tone: 16 + tone * 219 // 255), *(plane.reduce(2) for plane in chroma)]
    header = f"YUV4MPEG2 W{luma.width} H{luma.height} F10:1 Ip A1:1 C420jpeg\nFRAME\n"
    path.write_bytes(header.encode() + b"".join(plane.tobytes() for plane in planes))


def _paint(rng, darkest, lightest):
    return tuple((rng.uniform(darkest, lightest) + rng.uniform(-18, 18, 3)).astype(int).tolist())


def _draw_room(draw, rng):
    """A door, shelves and pictures, to either side."""
    for _ in range(5):
        left = rng.choice([-40, 500]) + rng.uniform(0, 70)
        top = rng.uniform(-40, 380)
        box = (left, top, left + rng.uniform(30, 130), top + rng.uniform(20, 260))
        draw.rectangle(box, _paint(rng, 30, 230), _paint(rng, 20, 90), int(rng.integers(0, 7)))


def _draw_person(draw, rng, skin, x):
    y = rng.uniform(130, 240)
    size = rng.uniform(60, 110)  # half of the face's width

    def box(*sides):
        return (np.array([x, y, x, y]) + size * np.array(sides)).tolist()

    hair = tuple(int(rng.uniform(20, 110) * share) for share in (1, 0.8, 0.6))
    draw.ellipse(box(-2.4, 1.4, 2.4, 9), _paint(rng, 30, 220))
    draw.rectangle(box(-0.45, 1, 0.45, 1.6), skin)
    draw.ellipse(box(-1.1, -1.5, 1.1, 0.6), hair)
    draw.ellipse(box(-1, -1.1, 1, 1.3), skin)
    wears_glasses = rng.random() < 0.4
    for side in (-0.42, 0.42):
        draw.ellipse(box(side - 0.17, -0.2, side + 0.17, -0.04), (50, 40, 36))
        draw.line(box(side - 0.24, -0.4, side + 0.24, -0.42), hair, 5)
        if wears_glasses:
            draw.ellipse(box(side - 0.38, -0.38, side + 0.38, 0.2), None, (30, 30, 30), 4)
    draw.ellipse(box(-0.36, 0.66, 0.36, 0.82), tuple(int(0.6 * tone) for tone in skin))


def _draw_sheet(draw, rng, skin, strokes, kind):
    middle = np.array([WIDTH, HEIGHT]) / 2 + rng.uniform(-55, 55, 2)
    size = rng.uniform(95, 190)  # half of its height
    angle = np.radians(rng.uniform(-15, 15))
    turn = np.array([(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))])
    lean = rng.uniform(-0.12, 0.12, 2)

    def seen(points):
        points = np.asarray(points, float)
        return (middle + size * (points / (1 + points @ lean)[:, None]) @ turn).ravel().tolist()

    side = rng.uniform(0.9, 1.4)
    hand = rng.choice([-1, 1])
    draw.line([*seen([(hand * side, 0.5)]), WIDTH / 2 + hand * 300, HEIGHT + 60], skin, 75)
    draw.polygon(seen([(-side, -1), (side, -1), (side, 1), (-side, 1)]), (236, 236, 232))
    if kind == "ruled":
        for y in np.arange(-0.9, 1, 0.12):
            draw.line(seen([(-side, y), (side, y)]), (175, 190, 220), 1)
    pen = {"biro": 2, "bold card": round(size / 7)}.get(kind, int(rng.integers(4, 9)))
    extent = rng.uniform(0.42, 0.62, 2)
    for stroke in strokes:
        wobbly = np.asarray(stroke) + rng.normal(0, 0.02, np.shape(stroke))
        draw.line(seen(extent * wobbly), (40, 45, 110) if kind == "biro" else (30, 30, 36), pen, "curve")
    for y in rng.uniform(0, 0.3) + np.arange(rng.integers(1, 4)) * 0.2:
        draw.line(seen([(hand * (side + 0.1), y + 0.1), (hand * (side - 0.25), y)]), skin, round(size / 6))


def _filmed(picture, kind, rng):
    """Through a cheap lens, in uneven and perhaps warm light."""
    tones = np.asarray(picture.filter(ImageFilter.GaussianBlur(rng.uniform(0.6, 1.5))), np.float32)
    y, x = np.mgrid[-1 : 1 : HEIGHT * 1j, -1 : 1 : WIDTH * 1j]
    light = (1 + rng.uniform(-0.2, 0.2) * x + rng.uniform(-0.15, 0.15) * y) * (1 - 0.12 * (x * x + y * y))
    if kind == "shadow":
        light *= 0.8 + 0.2 * np.tanh((x + rng.uniform(-1, 1) * y + rng.uniform(-0.3, 0.3)) * rng.uniform(8, 30))
    light *= rng.uniform(0.18, 0.35) if kind == "dim" else rng.uniform(0.65, 1.05)
    lamp = 1 - rng.uniform(-0.3, 1) * np.array([0, 0.08, 0.2])
    noise = rng.normal(0, 5 if kind == "dim" else 3, (HEIGHT, WIDTH, 1))
    return (tones * light[..., None] * lamp + noise).clip(0, 255).astype(np.uint8)


def main(seed: int, count: int = 40) -> None:
    machine = Machine("welcome")
    machine.train()
    console = Console(machine.trainer, "welcome")
    rng = np.random.default_rng(seed)
    seconds = []

    def answer(strokes, kind):
        frame = held_up(strokes, kind, rng)
        console.clear_monitor()
        start = time.process_time()
        LiveCamera(console).show(frame)
        seconds.append(time.process_time() - start)
        return console.monitor.shown.response if console.monitor.shown.light.any() else None

    names = list(FIGURES) * (count // len(FIGURES))
    for kind in KINDS:
        answers = [answer(FIGURES[name], kind) for name in names]
        right = sum(given == name for given, name in zip(answers, names))
        print(f"{kind}: {right} of {len(names)} right, and {answers.count(None)} not seen")
    for title, strokes in (("blank sheet", []), ("no sheet", None)):
        answered = sum(answer(strokes, KINDS[number % len(KINDS)]) is not None for number in range(count))
        print(f"{title}: {answered} of {count} answered")
    print(f"{1000 * np.median(seconds):.0f} ms of processor time a frame")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 0)
