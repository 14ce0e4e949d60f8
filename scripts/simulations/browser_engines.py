"""Starts Chromium, Firefox or WebKit under Selenium, and serves a folder to them on loopback.

Each driver is named by its path, so Selenium downloads nothing, and each browser is kept from looking up any host.
"""

import contextlib
import functools
import os
import shutil
import subprocess
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from mark1.hosts.website.preview import LOOPBACK, QuietHandler, server_for

ENGINES = ("chromium", "firefox", "webkit")
PATIENCE_SECONDS = 180  # for anything; a busy computer may be ten times as slow as a quiet one


@dataclass(frozen=True)
class Device:
    size: tuple[int, int] = (1280, 720)  # of the page
    language: str = "en-US"
    pixel_ratio: float = 1  # this and `touch` work only in Chromium
    touch: bool = False
    camera: Path | None = None  # a y4m film, which Chromium plays as its camera. Firefox plays a pattern of its own
    allows_camera: bool = True


LAPTOP = Device()


@contextlib.contextmanager
def browser(engine: str, folder: Path, device: Device = LAPTOP) -> Iterator[WebDriver]:
    """Its profile and its downloads are in `folder`. WebKit has no profile: it forgets all when it closes."""
    for name in ("profile", "downloads"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    start = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}[engine]
    with start(folder.resolve(), device) as driver:
        driver.command_executor.client_config.timeout = 2 * PATIENCE_SECONDS
        driver.set_script_timeout(PATIENCE_SECONDS)
        fit_window(driver, device)
        yield driver


def fit_window(driver: WebDriver, device: Device) -> None:
    """Gives the page in the present tab the device's size."""
    width, height = device.size
    if isinstance(driver, webdriver.Chrome):
        screen = {"width": width, "height": height, "deviceScaleFactor": device.pixel_ratio, "mobile": device.touch}
        driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": device.touch})
    else:
        frame = driver.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        driver.set_window_size(width + frame[0], height + frame[1])


def program(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        raise FileNotFoundError(f"{names[0]} is not on the PATH. .ci/run shows how to install it.")
    return found


def _chromium(folder: Path, device: Device) -> WebDriver:
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium", "chromium-browser", "google-chrome")
    flags = [
        "--headless",
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        f"--accept-lang={device.language}",
        f"--user-data-dir={folder / 'profile'}",
    ]
    if device.camera:
        flags += ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={device.camera}"]
        flags.append("--use-fake-ui-for-media-stream" if device.allows_camera else "--deny-permission-prompts")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")  # it will not start as root otherwise
    for flag in flags:
        options.add_argument(flag)
    options.add_experimental_option("prefs", {"download.default_directory": str(folder / "downloads")})
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def _firefox(folder: Path, device: Device) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    for flag in ("-headless", "-profile", str(folder / "profile")):
        options.add_argument(flag)
    preferences = {
        "network.dns.disabled": True,
        "network.proxy.type": 0,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "intl.accept_languages": device.language,
        "browser.download.folderList": 2,  # the folder that is named next
        "browser.download.dir": str(folder / "downloads"),
    }
    if device.camera:
        preferences["media.navigator.streams.fake"] = True
        preferences["media.navigator.permission.disabled"] = True
    for name, value in preferences.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


@contextlib.contextmanager
def _webkit(folder: Path, device: Device) -> Iterator[WebDriver]:
    """It cannot run without a screen, so it gets one of its own."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "2000x1400x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        environment = os.environ | {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "HOME": str(folder / "profile"),
            "LANGUAGE": device.language.replace("-", "_"),
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # there is no graphics card
        }
        try:
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class WebHost:
    """The site's preview server, in a thread. It notes each file that it sends."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.sent: list[Path] = []
        self.reachable = True  # if not, it hangs up on every request
        self._server = server_for(folder, port=0, handler=functools.partial(_Handler, self))
        self.address = f"http://{LOOPBACK}:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()


class _Handler(QuietHandler):
    def __init__(self, host: WebHost, *arguments, **more) -> None:
        self._host = host
        super().__init__(*arguments, **more)

    def do_GET(self) -> None:
        if self._host.reachable:
            super().do_GET()

    def log_request(self, code="-", size="-") -> None:
        if code == 200:
            path = Path(self.translate_path(self.path))
            self._host.sent.append(path / "index.html" if path.is_dir() else path)
