"""Races two sites in headless Chromium, at 1280×720, from asking for the page to the first answer.

    python -m scripts.benchmarks.benchmark_site FOLDER_OF_A_SITE FOLDER_OF_ANOTHER

Cold is a new browser, and warm is its second visit. The visitor draws a triangle as soon as a pad takes ink.
"""

import contextlib
import gzip
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from scripts.benchmarks.processor import processor
from scripts.simulations.browser_engines import WebHost, browser
from scripts.simulations.web_visitor import TRIANGLE, Visitor

RUNNING_SECONDS = 0.01
PAUSED_SECONDS = 0.03


class Start(NamedTuple):
    seconds: float
    processor_seconds: float  # of the page and its worker
    megabytes: float  # gzipped


def renderers() -> list[psutil.Process]:
    found = []
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                found.append(process)
    return found


def processor_seconds() -> dict[int, float]:
    seconds = {}
    for process in renderers():
        with contextlib.suppress(psutil.Error):
            seconds[process.pid] = sum(process.cpu_times()[:2])
    return seconds


@contextlib.contextmanager
def slowed_four_times() -> Iterator[None]:
    """Chromium's own throttle leaves workers at full speed, so our browser is paused for three parts in four."""
    finished = threading.Event()

    def stop_and_go() -> None:
        while not finished.is_set():
            processes = renderers()
            for action, seconds in [("suspend", PAUSED_SECONDS), ("resume", RUNNING_SECONDS)] * 10:
                for process in processes:
                    with contextlib.suppress(psutil.Error):
                        getattr(process, action)()
                time.sleep(seconds)

    thread = threading.Thread(target=stop_and_go)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()


def first_answer(visitor: Visitor, host: WebHost) -> Start:
    visitor.go("about:blank", wait=False)
    host.sent.clear()
    used_before = processor_seconds()
    started = time.perf_counter()
    visitor.go(f"{host.address}/", wait=False)
    takes_ink_early = visitor.has("#early-ink")
    if takes_ink_early:
        visitor.draw(TRIANGLE, visitor.middle_of(visitor.sees(".with-pad #early-ink")))
    visitor.wait_until_ready()
    sent = list(host.sent)  # a triangle needs no more, and the rest is fetched as soon as it has been answered
    if not takes_ink_early:
        visitor.draw(TRIANGLE)
    visitor.hears("It says: triangle")
    seconds = time.perf_counter() - started
    used = sum(now - used_before.get(process, 0) for process, now in processor_seconds().items())
    return Start(seconds, used, sum(len(gzip.compress(path.read_bytes(), 6)) for path in sent) / 1e6)


def starts(site: Path) -> dict[str, Start]:
    with (
        contextlib.closing(WebHost(site)) as host,
        TemporaryDirectory() as folder,
        browser("chromium", Path(folder)) as driver,
    ):
        visitor = Visitor(driver, Path(folder))
        cold = first_answer(visitor, host)
        if (site / "service-worker.js").exists():
            visitor.until(lambda: visitor.run("return navigator.serviceWorker.controller !== null"))
        warm = first_answer(visitor, host)
        with slowed_four_times():
            return {"Cold": cold, "Warm": warm, "Warm, slowed four times": first_answer(visitor, host)}


if __name__ == "__main__":
    print(processor())
    results = [(name, starts(Path(name))) for name in sys.argv[1:]]
    for kind, first in results[0][1].items():
        print(kind)
        for name, result in results:
            start = result[kind]
            print(
                f"  {name}: {start.seconds:.1f} s ({first.seconds / start.seconds:.1f} times as quick), "
                f"{start.processor_seconds:.1f} s of processor time, {start.megabytes:.1f} MB gzipped"
            )
