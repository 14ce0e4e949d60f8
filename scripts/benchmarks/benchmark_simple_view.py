"""The simple view's speed, by the method of benchmark_panel.py: python -m scripts.benchmarks.benchmark_simple_view"""

import os
import threading
import time

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import numpy as np
import pygame

from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.hosts.desktop.window import open_window
from mark1.panel.kit.events import PointerDown, PointerMove, PointerUp
from scripts.benchmarks.processor import processor
from scripts.simulations.scripted_visitor import Visitor, by_hand, opening_console

SIZE = (1920, 1080)


def processor_seconds(work, *arguments):
    started = time.thread_time()
    work(*arguments)
    return time.thread_time() - started


def frames():
    surface = pygame.display.set_mode(SIZE)
    other = surface.copy()
    visitor = Visitor(opening_console(), PygameCanvas(surface), 1 / 60)
    costs = {"learning": [], "drawing": [], "practising": []}
    blits = []

    def frame(activity, events=()):
        costs[activity].append(processor_seconds(visitor.frame, events))
        if len(costs[activity]) % 30 == 0:  # in turns, so that both meet the same load
            blits.extend(processor_seconds(surface.blit, other) for _ in range(10))

    while visitor.visit.learning.under_way:
        frame("learning")
    for figure in ("heart", "star", "spiral", "zigzag"):
        pad = visitor.box_of("Drawing pad")
        first, *others = map(tuple, pad[:2] + by_hand(figure, visitor.chance, 0.7)[0] * pad[2:])
        for event in (PointerDown(first), *map(PointerMove, others), PointerUp(others[-1])):
            frame("drawing", [event])
        visitor.tap("TEACH IT SOMETHING NEW")
        while visitor.visit.learning.under_way:
            frame("practising")
    for activity, seconds in costs.items():
        cost = np.percentile(seconds, 95)
        print(
            f"{activity}: 95th-percentile frame {cost * 1000:.1f} ms, {cost / np.median(blits):.1f} blits (target 25)"
        )


def paused():
    console = opening_console()
    console.playback.pause()
    marks = []
    pygame.time.set_timer(pygame.QUIT, 6000, 1)
    threading.Timer(2, lambda: marks.extend([time.process_time(), time.perf_counter()])).start()
    open_window(console, SIZE)
    print(f"paused: {(time.process_time() - marks[0]) / (time.perf_counter() - marks[1]):.1%} of one core")


if __name__ == "__main__":
    print(processor())
    frames()
    paused()
