"""How soon the room opens, and how fast it is drawn while the machine learns and the visitor walks about.

    python -m scripts.benchmarks.benchmark_room [FOLDER_OF_A_SITE]

The desktop is 1920×1080. With a site, headless Chromium at 1280×720 is timed too.
"""

import contextlib
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from mark1.config.experiment import load_settings
from mark1.console.console import Console
from mark1.console.operating import operate
from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.panel.panel import Panel
from mark1.training.trainer import Trainer
from scripts.benchmarks.benchmark_site import processor_seconds
from scripts.benchmarks.processor import processor
from scripts.simulations.browser_engines import WebHost, browser
from scripts.simulations.web_visitor import Visitor

STOPS = 8  # once round the room
FRAMES_AT_A_STOP = 45  # the zoom takes about half of them
SECONDS_AT_A_STOP = 1.5
COUNT_FRAMES = "window.drawn = 0; addEventListener('mark1-frame', () => drawn++);"


def on_the_desktop() -> None:
    console = Console(Trainer.new(load_settings("demo")), "demo")
    panel = Panel(console)
    canvas = PygameCanvas.off_screen((1920, 1080))

    def frame(*controls: str) -> float:
        started = time.process_time()
        for control in controls:
            operate(console, control)
        panel.frame(canvas, [], 1 / 30)
        return time.process_time() - started

    print(f"Desktop: it opens in {frame('room'):.2f} s of processor time")
    frame("run")
    walk = [frame("approach") if step % FRAMES_AT_A_STOP == 0 else frame() for step in range(STOPS * FRAMES_AT_A_STOP)]
    middle, slow, slowest = 1000 * np.percentile(walk, (50, 95, 100))
    print(
        f"  {1 / np.mean(walk):.0f} frames a second: median {middle:.0f} ms, 95% {slow:.0f} ms, worst {slowest:.0f} ms"
    )


def in_a_browser(visitor: Visitor, address: str) -> None:
    visitor.go(f"{address}/")
    started = time.perf_counter()
    visitor.press("THE ROOM")
    visitor.hears("Cornell")
    print(f"Chromium: it opens in {time.perf_counter() - started:.1f} s")
    visitor.press("RUN")
    visitor.press("THE BOARD")
    visitor.run(COUNT_FRAMES)
    used_before, started = sum(processor_seconds().values()), time.perf_counter()
    for _stop in range(STOPS - 2):
        time.sleep(SECONDS_AT_A_STOP)
        visitor.press("NEARER")
    frames, seconds = visitor.run("return drawn"), time.perf_counter() - started
    used = sum(processor_seconds().values()) - used_before
    print(f"  {frames / seconds:.0f} frames a second, and {1000 * used / frames:.0f} ms of processor time for each")


if __name__ == "__main__":
    print(processor())
    on_the_desktop()
    for site in sys.argv[1:]:
        with (
            contextlib.closing(WebHost(Path(site))) as host,
            TemporaryDirectory() as folder,
            browser("chromium", Path(folder)) as driver,
        ):
            in_a_browser(Visitor(driver, Path(folder)), host.address)
