"""Measures the camera for paper.

    python -m scripts.benchmarks.measure_paper FOLDER_OF_MNIST [FOLDER_OF_REAL_PAGES] [DIGITS]

`digits` is trained on its bundled sample, with the camera for paper and without. Both are then shown the same
MNIST test digits on each kind of simulated paper.
"""

import sys
import time
import tracemalloc
import warnings
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from mark1 import Machine
from mark1.answering.reading import light_of_mark
from mark1.camera.paper.marks import find_marks
from mark1.data.readers.opening import open_collection
from scripts.benchmarks.processor import processor
from scripts.simulations import simulated_paper as paper

WITHOUT = {"camera.background": "keep", "camera.pen": 0}
FINE_PEN = 2  # pixels, on a picture of 300
REAL_PAGES = {  # model-labelled
    "dim-line.jpg": "05221859",
    "five-lines.jpg": "12345 6879 88888 66666 77777",
    "rough-paper.jpg": "1234",
    "blue-pen.jpg": "10249",
    "vignette-and-date.jpg": "7",
    "desk-edge.jpg": "1",
    "show-through.jpg": "8 125 1 346 0 7 789",
}


def single_digits(machines, digits, labels):
    print(f"{len(digits)} digits, one to a picture: with the camera for paper, and without")
    for kind, pen in [*((kind, None) for kind in paper.KINDS), ("plain", FINE_PEN), ("everything", FINE_PEN)]:
        placing, lighting = np.random.default_rng(0), np.random.default_rng(1)
        pictures = [paper.photographed(paper.placed(digit, placing, pen), kind, lighting) for digit in digits]
        scores = [machine.evaluate((pictures, labels), split="all").accuracy for machine in machines]
        print(
            f"  {kind + (', fine pen' if pen else ''):<22}" + "".join(f"{score:>8.1%}" for score in scores), flush=True
        )


def simulated_pages(machine, digits, labels):
    print("Pages of 4 lines of 8 digits, up to 8° askew: whole lines found, and digits named rightly")
    rng = np.random.default_rng(2)
    for kind in paper.KINDS:
        whole = right = 0
        for start in range(0, 96, 32):
            ink = paper.page(digits[start : start + 32], rng, askew=rng.uniform(-8, 8))
            lines = machine.read(paper.photographed(ink, kind, rng)).text.replace(" ", "").split()
            whole += sum(len(line) == 8 for line in lines)
            for number in range(4):
                truth = labels[start + 8 * number :][:8]
                right += max((sum(map(str.__eq__, line, truth)) for line in lines), default=0)
        print(f"  {kind:<22}{whole:>3} of 12{right / 96:>8.1%}", flush=True)


def crowded_lines(machine, digits, labels):
    print("Lines of 8 digits: mistakes without parting and with it, and lines that it makes longer")
    rng = np.random.default_rng(4)
    for touching, broad in ((0, 1), (0, 1.4), (0.15, 1), (0.4, 1)):
        totals = Counter()
        for start in range(0, len(digits) - 7, 8):
            ink = paper.crowded_line(digits[start : start + 8], rng, touching, rng.choice([None, 4]), broad)
            photograph = paper.photographed(ink, "plain", rng)
            truth = labels[start : start + 8]
            whole = [
                machine.trainer.look(light_of_mark(mark, machine.trainer.camera)) for mark in find_marks(photograph)
            ]
            parted = machine.read(photograph).marks
            totals["without"] += edits([trial.response for trial in whole], truth)
            totals["with"] += edits([mark.label for mark in parted], truth)
            totals["longer"] += len(parted) > len(whole)
            totals["too long"] += len(parted) > max(len(whole), 8)
        print(f"  {touching:>4.0%} touch, {broad} times as wide, of {len(digits)}: {dict(totals)}", flush=True)


def edits(read, truth):
    """Levenshtein's distance."""
    row = list(range(len(truth) + 1))
    for number, one in enumerate(read, 1):
        above, row = row, [number]
        for place, other in enumerate(truth):
            row.append(min(above[place] + (one != other), above[place + 1] + 1, row[-1] + 1))
    return row[-1]


def turned_lines(machine, digits):
    print("Lines that are read from the right end, after 0 to 3 quarter turns")
    rng = np.random.default_rng(5)
    for length in (3, 8, 16):
        right = np.zeros(4, int)
        starts = range(0, len(digits) - length + 1, 16)
        for start in starts:
            ink = paper.crowded_line(digits[start : start + length], rng, touching=0, pen=4)
            photograph = paper.photographed(ink, "plain", rng)
            for turns, (across, down) in enumerate([(1, 0), (0, -1), (-1, 0), (0, 1)]):
                marks = machine.read(np.rot90(photograph, turns)).marks
                step = np.subtract(marks[-1].box, marks[0].box)
                right[turns] += marks[-1].line == 0 and step[0] * across + step[1] * down > 0
        print(f"  {length:>2} digits: {right} of {len(starts)}", flush=True)


def real_pages(machine, folder):
    print("Real photographs")
    totals = Counter()
    for name, written in REAL_PAGES.items():
        truth = written.replace(" ", "")
        page = machine.read(folder / name)
        right = sum(mark.label == digit for mark, digit in zip(page.marks, truth))
        totals.update(written=len(truth), found=len(page.marks), right=right)
        text = " ".join(page.text.split())
        print(f"  {name:<24}{len(page.marks):>3} of {len(truth):>2} found, {right:>2} right: {text}")
    print(f"  in all: {dict(totals)}")


def large_photograph(machine, digits):
    rng = np.random.default_rng(3)
    photograph = Image.fromarray(paper.photographed(paper.page(digits[:32], rng), "everything", rng))
    with TemporaryDirectory() as folder:
        file = Path(folder) / "page.jpg"
        photograph.resize((4000, 3000)).convert("RGB").save(file)
        for work in (machine.read, machine.classify):
            started = time.process_time()
            work(file)
            seconds = time.process_time() - started
            tracemalloc.start()
            work(file)
            megabytes = tracemalloc.get_traced_memory()[1] >> 20
            print(f"12 megapixels, {work.__name__}: {seconds:.2f} s, {megabytes} MB of arrays")
            tracemalloc.stop()


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    print(processor())
    mnist = open_collection(sys.argv[1])
    count = int(sys.argv[3]) if len(sys.argv) > 3 else 500
    test = np.flatnonzero(np.array(mnist.parts) == "test")
    digits, labels = mnist.stack[test[-max(count, 96) :]], [mnist.labels[i] for i in test[-max(count, 96) :]]
    machines = Machine("digits"), Machine("digits", settings=WITHOUT)
    for machine in machines:
        machine.train()
    large_photograph(machines[0], digits)
    if len(sys.argv) > 2:
        real_pages(machines[0], Path(sys.argv[2]))
    simulated_pages(machines[0], digits, labels)
    if count:
        crowded_lines(machines[0], digits[:count], labels[:count])
        turned_lines(machines[0], digits[:count])
        single_digits(machines, digits[:count], labels[:count])
