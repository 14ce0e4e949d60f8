"""The panel's speed, each figure beside a peer timed in the same run: python -m scripts.benchmarks.benchmark_panel"""

import os
import subprocess
import sys
import threading
import time
import tracemalloc

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import numpy as np
import pygame

from mark1.config.experiment import load_settings
from mark1.console.actions import run
from mark1.console.console import Console
from mark1.hosts.desktop.window import Desktop, open_window
from mark1.training.trainer import Trainer
from scripts.benchmarks.processor import processor

# Forced gamma reinforcement drives every motor on every trial.
ALL_MOTORS = {"reinforcement.mode": "forced", "reinforcement.system": "gamma", "training.epochs": 10**6}
FIRST_FRAME = """
import os, mark1.cli, mark1.hosts.desktop.window as window
frame = window.Desktop.frame
window.Desktop.frame = lambda *arguments: (frame(*arguments), os._exit(0))
mark1.cli.main(["panel", "--size", "1920x1080"])"""


def console_for(name, changes):
    console = Console(Trainer.new(load_settings(name, changes)), name)
    run.start(console)
    return console


def timed(work, repeats, clock=time.perf_counter):
    seconds = []
    for _ in range(repeats):
        started = clock()
        work()
        seconds.append(clock() - started)
    return np.array(seconds)


def frames(name, pace):
    """While the machine runs, frames take turns to make trials and to draw them. The two kinds are told apart."""
    surface = pygame.display.set_mode((1920, 1080))
    other = surface.copy()
    console = console_for(name, ALL_MOTORS)
    desktop = Desktop(console)
    console.playback.set_pace(pace)
    costs, drew, blits = [], [], []
    for _ in range(10):  # in turns, so that both meet the same load
        costs += list(timed(lambda: drew.append(desktop.frame(surface, [], 1 / 60)), 120, time.process_time))
        blits += list(timed(lambda: surface.blit(other), 30, time.process_time))
    costs, drew = np.array(costs) * 1000, np.array(drew)
    frame, blit = np.percentile(costs[drew], 95), np.median(blits) * 1000
    print(f"{name} at ×{pace}: {drew.mean():.0%} of frames draw; the mean of all is {costs.mean():.1f} ms")
    print(f"  95th percentile of those that draw: {frame:.1f} ms (target 8.3), {frame / blit:.1f} blits (target 25)")
    if not drew.all():
        print(f"  95th percentile of the others: {np.percentile(costs[~drew], 95):.1f} ms")


def first_frame():
    ours, peer = (
        np.median(
            timed(lambda code=code: subprocess.run([sys.executable, "-c", code], check=True, capture_output=True), 9)
        )
        for code in (FIRST_FRAME, "import pygame, numpy")
    )
    print(f"first frame: {ours:.2f} s, {ours / peer:.1f} times importing pygame and numpy (target 6)")


def paused():
    console, marks = console_for("demo", {}), []
    console.playback.pause()
    pygame.display.init()
    pygame.time.set_timer(pygame.QUIT, 6000, 1)
    threading.Timer(2, lambda: marks.append((time.process_time(), time.perf_counter()))).start()
    open_window(console, (1920, 1080))
    print(f"paused: {(time.process_time() - marks[0][0]) / (time.perf_counter() - marks[0][1]):.1%} of one core")


def memory():
    console = console_for("demo", ALL_MOTORS)
    desktop = Desktop(console)
    surface = pygame.Surface((1280, 720))
    tracemalloc.start()
    held = []
    while console.trainer.hardware.trials < 100_000:
        run.run_for(console, 500)
        desktop.frame(surface, [], 1 / 60)
        held.append(tracemalloc.get_traced_memory()[0] / 2**20)
    print(f"memory allocated: {held[19]:.1f} MB after 10,000 trials, {held[-1]:.1f} MB after 100,000")


if __name__ == "__main__":
    print(processor())
    for task in ("demo", "alphabet", "digits"):
        for pace in (15, 250):
            frames(task, pace)
    first_frame()
    paused()
    memory()
