"""Finding and measuring ink, compiled. Each kernel takes a stack of pictures, and works on one at a time."""

import numpy as np

from ...speed.compiler import jit
from ..ink import BLANK, EVEN, FAINT, GRAIN_REACH, SURELY_INK

compiled = jit(nogil=True, error_model="numpy")
f32 = np.float32


@compiled
def _twice_the_median(values: np.ndarray, counts: np.ndarray) -> int:
    """Of small whole numbers, by counting them."""
    counts[:] = 0
    for value in values:
        counts[value] += 1
    twice = 0
    for place in ((len(values) - 1) // 2, len(values) // 2):
        value = 0
        passed = counts[0]
        while passed <= place:
            value += 1
            passed += counts[value]
        twice += value
    return twice


@compiled
def find_ink(pictures: np.ndarray, sign: int, even_light: bool, ink: np.ndarray, left_out: np.ndarray) -> None:
    """`ink.find_ink`. The sign is 1 for a light figure, −1 for a dark one, and 0 to find out.

    It leaves out pictures whose light must be evened, and those whose sign is so close that rounding may decide it.
    """
    count, height, width = pictures.shape
    size = height * width
    all_tones = pictures.reshape(count, size)
    all_ink = ink.reshape(count, size)
    rim = np.empty(2 * (height + width), np.int32)
    gaps = np.empty(len(rim), np.int32)
    counts = np.empty(512, np.int32)
    for number in range(count):
        for x in range(width):
            rim[x] = pictures[number, 0, x]
            rim[width + x] = pictures[number, height - 1, x]
        for y in range(height):
            rim[2 * width + y] = pictures[number, y, 0]
            rim[2 * width + height + y] = pictures[number, y, width - 1]
        twice_paper = _twice_the_median(rim, counts)
        if even_light:
            for place in range(len(rim)):
                gaps[place] = abs(2 * rim[place] - twice_paper)
            left_out[number] = _twice_the_median(gaps, counts) / 4 > EVEN
        for place in range(len(rim) - 1):
            gaps[place] = abs(rim[place + 1] - rim[place])
        grain = f32(_twice_the_median(gaps[:-1], counts) / 2)

        tones = all_tones[number]
        cubes = unsigned_cubes = 0
        darkest = lightest = tones[0]
        for place in range(size):
            difference = 2 * tones[place] - twice_paper
            cube = difference * difference * difference
            cubes += cube
            unsigned_cubes += abs(cube)
            darkest = min(darkest, tones[place])
            lightest = max(lightest, tones[place])
        if not sign and abs(cubes) < unsigned_cubes * (size + 4) * 2.0**-23:
            left_out[number] = True
        way = f32(sign if sign else -1 if cubes < 0 else 1)
        paper = f32(twice_paper / 2)
        peak = way * (f32(lightest if way > 0 else darkest) - paper)
        faintest = min(max(f32(GRAIN_REACH) * grain, f32(FAINT) * peak), f32(SURELY_INK) * abs(peak))
        if peak < f32(BLANK * 255):
            faintest = f32(np.inf)
        strongest = max(peak, f32(1))
        found = all_ink[number]
        for place in range(size):
            value = way * (f32(tones[place]) - paper)
            found[place] = (value if value >= faintest else f32(0)) / strongest


@compiled
def blob_sizes(ink: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The least and the greatest `Blobs.size` in each picture. As there, runs of ink are joined to those above."""
    count, height, width = ink.shape
    smallest = np.zeros(count, np.int64)
    largest = np.zeros(count, np.int64)
    room = np.empty((7, height * (width // 2 + 1)), np.int64)
    start, stop, leader = room[0], room[1], room[2]
    top, bottom, left, right = room[3], room[4], room[5], room[6]  # of its blob, if the run leads it
    for number in range(count):
        runs = row_start = 0
        for y in range(height):
            above = row_start
            row_start = runs
            x = 0
            while x < width:
                if ink[number, y, np.uint64(x)] > 0:
                    start[runs] = left[runs] = x
                    while x < width and ink[number, y, np.uint64(x)] > 0:
                        x += 1
                    stop[runs] = right[runs] = x
                    top[runs] = y
                    bottom[runs] = y + 1
                    leader[runs] = runs
                    while above < row_start and stop[above] < start[runs]:
                        above += 1
                    for touching in range(above, row_start):
                        if start[touching] > x:
                            break
                        joined = touching
                        while leader[joined] != joined:
                            leader[joined] = leader[leader[joined]]
                            joined = leader[joined]
                        leader[joined] = runs
                        top[runs] = min(top[runs], top[joined])
                        left[runs] = min(left[runs], left[joined])
                        right[runs] = max(right[runs], right[joined])
                    runs += 1
                x += 1
        for run in range(runs):
            if leader[run] == run:
                size = max(bottom[run] - top[run], right[run] - left[run])
                smallest[number] = min(smallest[number], size) if smallest[number] else size
                largest[number] = max(largest[number], size)
    return smallest, largest


@compiled
def measure_strokes(ink: np.ndarray) -> np.ndarray:
    """The arguments of `pen.width_of_strokes`. The sums are exact in float64, so their order does not matter."""
    count, height, width = ink.shape
    measures = np.zeros((5, count))
    inked_in = np.full(width, -1)  # for each column, the last picture that had ink there
    for number in range(count):
        area = steps = 0.0
        rows = columns = inked_area = inked_steps = 0
        for y in range(height):
            before = inked_area
            for x in range(width):
                value = ink[number, y, x]
                if value > 0:
                    left = ink[number, y, x - 1] if x else f32(0)
                    above = ink[number, y - 1, x] if y else f32(0)
                    ends = (x + 1 == width or ink[number, y, x + 1] == 0) + (
                        y + 1 == height or ink[number, y + 1, x] == 0
                    )
                    area += value
                    steps += np.float64(abs(value - left)) + abs(value - above) + ends * np.float64(value)
                    inked_area += 1
                    inked_steps += 2 * ends
                    columns += inked_in[x] != number
                    inked_in[x] = number
            rows += inked_area > before
        found = area, steps, float(inked_area), float(inked_steps), float(max(rows, columns))
        for place, measure in enumerate(found):
            measures[place, number] = measure
    return measures
