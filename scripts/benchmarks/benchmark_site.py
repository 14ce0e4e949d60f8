"""The site in headless Chromium, at 1280×720: python -m scripts.benchmarks.benchmark_site FOLDER_OF_A_SITE"""

import contextlib
import functools
import gzip
import http.server
import shutil
import sys
import threading
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

from scripts.benchmarks.processor import processor

FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
COUNT_FRAMES = """() => new Promise((done) => {
    let frames = 0;
    addEventListener("mark1-frame", () => frames++);
    setTimeout(() => done(frames / 4), 4000);
})"""
TRIANGLE = [(250, 250), (350, 450), (150, 450), (250, 250)]


class CountingHandler(http.server.SimpleHTTPRequestHandler):
    sent = []  # noqa: RUF012

    def log_request(self, code="-", size="-"):
        if code == 200:
            path = Path(self.translate_path(self.path))
            self.sent.append(path / "index.html" if path.is_dir() else path)


def megabytes_gzipped(paths):
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths) / 1e6


@contextlib.contextmanager
def slowed_four_times():
    """Chromium's own throttle leaves workers at full speed, so our browser is paused for three parts in four."""
    finished = threading.Event()

    def stop_and_go():
        while not finished.wait(0.01):
            renderers = [one for one in psutil.Process().children(recursive=True) if is_a_renderer(one)]
            for _ in range(10):
                for action, seconds in (("suspend", 0.03), ("resume", 0.01)):
                    for renderer in renderers:
                        with contextlib.suppress(psutil.Error):
                            getattr(renderer, action)()
                    time.sleep(seconds)

    thread = threading.Thread(target=stop_and_go)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()


def is_a_renderer(process):
    with contextlib.suppress(psutil.Error):
        return "--type=renderer" in " ".join(process.cmdline())


def first_answer(page, address, title):
    CountingHandler.sent.clear()
    started = time.perf_counter()
    page.goto(address)
    page.wait_for_selector("#splash[hidden]", state="attached")
    shown = time.perf_counter() - started
    page.mouse.move(*TRIANGLE[0])
    page.mouse.down()
    for corner in TRIANGLE[1:]:
        page.mouse.move(*corner, steps=3)
    page.mouse.up()
    page.locator("#spoken", has_text="It says: triangle").wait_for(state="attached")
    answered = time.perf_counter() - started
    fetched = megabytes_gzipped(CountingHandler.sent)
    print(f"{title}: the panel after {shown:.1f} s, the first answer after {answered:.1f} s; {fetched:.2f} MB gzipped")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    print(processor())
    print(f"The whole site: {megabytes_gzipped(filter(Path.is_file, folder.rglob('*'))):.2f} MB gzipped")
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(CountingHandler, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}/"
    with sync_playwright() as playwright, TemporaryDirectory() as profile:
        # A profile on disk, because a private window's cache is too small for the runtime.
        options = {
            "executable_path": shutil.which("chromium"),
            "args": FLAGS,
            "viewport": {"width": 1280, "height": 720},
        }
        browser = playwright.chromium.launch_persistent_context(profile, **options)
        page = browser.new_page()
        page.set_default_timeout(180_000)
        first_answer(page, address, "Cold")
        first_answer(page, address, "Warm")
        with slowed_four_times():
            first_answer(page, address, "Warm, slowed four times")
        for view in ("simple", "machine"):
            page.goto(f"{address}?view={view}")
            page.wait_for_selector("#splash[hidden]", state="attached")
            print(f"While it learns, in the {view} view: {page.evaluate(COUNT_FRAMES):.0f} frames a second")
        browser.close()
