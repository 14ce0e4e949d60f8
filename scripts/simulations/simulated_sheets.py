"""Fills sheets with generated strokes, and photographs them as a phone would.

    python -m scripts.simulations.simulated_sheets [PHOTOGRAPHS OF EACH KIND]

counts how many are cut rightly, refused, or cut wrongly.
"""

import io
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter
from scipy import ndimage

from mark1.data.sheets.cutting import cut_photograph
from mark1.data.sheets.labels import paginate
from mark1.data.sheets.printing import draw_sheet
from mark1.data.sheets.sheet_layout import HEIGHT, WIDTH
from mark1.errors import Mark1Error

SCALE = 6  # pixels to the millimetre
FIGURES = ("sun", "moon", "star")
KINDS = {
    "pen": {},
    "pencil": {"pencil": True},
    "hard shadow": {"shadow": 0.55},
    "tilted by 35°": {"tilt": 35},
    "curled by 10 mm": {"curl": 10},
    "mirror image": {"mirror": True},
    "blurred": {"blur": 1.5},
    "all of these": {"pencil": True, "shadow": 0.55, "tilt": 35, "curl": 10, "mirror": True, "blur": 1.5},
}


def strokes(figure, rng):
    """A sun, a moon or a star by an unsteady hand, as paths of complex numbers within about 1 of 0."""
    turn = np.linspace(0, 1, 40)
    if figure == "sun":
        rays = np.exp(2j * np.pi * (np.arange(8) / 8 + rng.normal(0, 0.012, 8)))
        paths = [0.5 * np.exp(2j * np.pi * turn), *(ray * np.array([0.52, rng.uniform(0.85, 1)]) for ray in rays)]
    elif figure == "moon":
        outer = np.exp(1j * np.pi * (0.35 + 1.3 * turn))
        inner = outer.real[0] - rng.uniform(0.6, 0.9) * np.sin(np.pi * turn) + 1j * outer.imag[0] * (2 * turn - 1)
        paths = [np.concatenate([outer, inner]) + 0.2]
    else:
        paths = [-1j * np.exp(4j * np.pi * np.arange(6) / 5) * rng.uniform(0.88, 1.05, 6)]
    spin = np.exp(1j * rng.normal(0, 0.12))
    wobble = rng.normal(0, 0.04, 2) @ [1, 1j]
    return [spin * (path + wobble * np.sin(3 * path.real + 2 * path.imag)) for path in paths]


def written(paper, figures, rng, pencil=False):
    """The paper, from 0 to 1, with each (figure, middle, radius) drawn on it. Lengths are in millimetres."""
    ink = Image.new("L", paper.shape[::-1])
    for figure, middle, radius in figures:
        for path in strokes(figure, rng):
            points = (middle + radius * path) * SCALE
            ImageDraw.Draw(ink).line(list(zip(points.real, points.imag)), 255, 3, joint="curve")
    absorbs = rng.uniform(0.3, 0.6, paper.shape) if pencil else 0.8
    return paper * (1 - absorbs * np.asarray(ink) / 255)


def printed(sheet):
    return (
        0.1 + 0.9 * np.asarray(sheet.convert("L").resize((WIDTH * SCALE, HEIGHT * SCALE), Image.Resampling.BOX)) / 255
    )


def filled(layout, rng, pencil=False, share=0.85, sheet=None):
    """A sheet with about this share of its boxes drawn in and a speck in the rest, and the numbers of the former."""
    paper = printed(sheet or draw_sheet(layout))
    figures = []
    numbers = []
    for number, box in enumerate(layout.boxes(), 1):
        middle = complex(box.left, box.top) + (box.side / 2) * (1 + 1j) + rng.normal(0, 1, 2) @ [1, 1j]
        figure = box.label if box.label in FIGURES else FIGURES[layout.labels.index(box.label) % 3]
        if rng.random() < share:
            figures.append((figure, middle, box.side * rng.uniform(0.28, 0.52)))
            numbers.append(number)
        else:
            figures.append((figure, middle, 0.5))
    return written(paper, figures, rng, pencil), numbers


def free_page(lines, rng):
    """Plain paper with these lines of figures."""
    figures = [
        (figure, complex(35 + 35 * column, 70 + 50 * row), rng.uniform(10, 12))
        for row, line in enumerate(lines)
        for column, figure in enumerate(line)
    ]
    return written(np.ones((HEIGHT * SCALE, WIDTH * SCALE)), figures, rng)


def photograph(paper, rng, turn=None, tilt=15, curl=3, shadow=0.25, blur=0.7, mirror=False, width=1000):
    """A JPEG of the paper on a desk, through a pinhole 350 mm away. Angles are in degrees, and `curl` in mm."""
    turn = np.radians(rng.uniform(0, 360) if turn is None else turn)
    lean = rng.uniform(0, 2 * np.pi)
    pose = _rotation(lean, 0, 1) @ _rotation(np.radians(tilt), 1, 2) @ _rotation(turn - lean, 0, 1)
    eye = pose.T @ [0, 0, -350]
    outline = np.array([(x * WIDTH / 2, y * HEIGHT / 2, 0) for x in (-1, 1) for y in (-1, 1)]) @ pose.T + [0, 0, 350]
    outline = outline[:, :2] / outline[:, 2:]
    middle = (outline.max(axis=0) + outline.min(axis=0)) / 2
    span = np.ptp(outline, axis=0)
    size = (width, width * 4 // 3) if span[1] > span[0] else (width * 4 // 3, width)
    step = 1.08 * max(span / size)
    rows, columns = np.indices(size[::-1], np.float32)
    rays = np.stack([(columns - size[0] / 2) * step + middle[0], (rows - size[1] / 2) * step + middle[1], rows * 0 + 1])
    rays = np.tensordot(pose.T, rays, 1).astype(np.float32)

    bend = rng.uniform(0, np.pi)
    lift = 0
    for _ in range(3):  # each pass comes nearer to where the ray meets the curled paper
        distance = (-lift - float(eye[2])) / rays[2]
        x = float(eye[0]) + distance * rays[0]
        y = float(eye[1]) + distance * rays[1]
        lift = curl * np.minimum((x * float(np.cos(bend) * 2 / WIDTH) + y * float(np.sin(bend) * 2 / HEIGHT)) ** 2, 2)
    places = [(y + HEIGHT / 2) * SCALE, (x + WIDTH / 2) * SCALE]
    tones = ndimage.map_coordinates(ndimage.gaussian_filter(paper, 0.6), places, order=1, cval=-1)
    tones = np.where(tones < 0, rng.uniform(0.15, 0.7) * (1 + 0.08 * np.sin(y + 3 * np.sin(x / 30))), tones)
    angle = rng.uniform(0, 2 * np.pi)
    edge = x * np.cos(angle) + y * np.sin(angle) - rng.uniform(-80, 80)
    tones *= (1 - shadow * (1 + np.tanh(edge)) / 2) * (1 - (x**2 + y**2).clip(0, 200**2) / 400**2)
    image = Image.fromarray((tones * rng.uniform(170, 240)).astype(np.uint8)).filter(ImageFilter.GaussianBlur(blur))
    noisy = np.clip(np.asarray(image) + rng.normal(0, 3, tones.shape), 0, 255).astype(np.uint8)
    file = io.BytesIO()
    Image.fromarray(noisy[:, ::-1] if mirror else noisy).save(file, "JPEG", quality=70)
    return Image.open(file)


def _rotation(angle, one, other):
    matrix = np.eye(3)
    matrix[np.ix_([one, other], [one, other])] = [[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]]
    return matrix


def pretend_class(sheet, pupils):
    """Writes photos/1.jpg and so on, of the sheet for sun, moon and star; and page.jpg, of a page with no boxes."""
    rng = np.random.default_rng(0)
    Path("photos").mkdir(exist_ok=True)
    [layout] = paginate(list(FIGURES))
    for pupil in range(1, pupils + 1):
        paper, _ = filled(layout, rng, pencil=pupil % 2 == 0, sheet=Image.open(sheet))
        photograph(paper, rng, tilt=rng.uniform(5, 30), shadow=rng.uniform(0, 0.5)).save(f"photos/{pupil}.jpg")
    paper = free_page([["star"] * 4, ["sun"] * 5, ["moon"] * 3], rng)
    photograph(paper, rng, turn=3, tilt=8).save("page.jpg")


def outcome(rng, pencil=False, **conditions):
    """How one sheet fares, and the processor's time to cut it."""
    names = [*FIGURES, "солнце и луна", "50% of a crème brûlée", "a rather long label"]
    layout = paginate(names[: rng.integers(2, 7)])[0]
    paper, numbers = filled(layout, rng, pencil)
    photo = np.asarray(photograph(paper, rng, **conditions))
    start = time.process_time()
    try:
        [page] = cut_photograph(photo)
    except Mark1Error:
        return "refused", time.process_time() - start
    seconds = time.process_time() - start
    found = {(drawing.number, drawing.label) for drawing in page.drawings}
    expected = {(number, layout.boxes()[number - 1].label) for number in numbers}
    if found - expected:
        return "a wrong picture", seconds
    return "right" if found == expected else "a drawing missed", seconds


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    for seed, (kind, conditions) in enumerate(KINDS.items()):
        outcomes, seconds = zip(*(outcome(np.random.default_rng([seed, n]), **conditions) for n in range(count)))
        print(f"{kind:<16} {np.median(seconds):.2f} s  {dict(Counter(outcomes))}", flush=True)
