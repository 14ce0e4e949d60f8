"""Someone at the site, who uses only what a person could: the pointer, the keys, and what a screen reader says."""

import re
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from selenium import webdriver
from selenium.common.exceptions import (
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from mark1.panel.kit.double_click import DOUBLE_CLICK_SECONDS
from scripts.simulations.browser_engines import LAPTOP, PATIENCE_SECONDS, Device, fit_window

KEYS = "#controls button"
NOT_YET = (NoSuchElementException, StaleElementReferenceException, ElementNotInteractableException)

_ANGLES = np.linspace(0, 2 * np.pi, 25)
CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
TRIANGLE = [(0, -1), (1, 1), (-1, 1), (0, -1)]
ZIGZAG = [(-1, -1), (1, -1), (-1, 1), (1, 1)]

NOTE_TROUBLES = """
window.troubles = [];
addEventListener("error", (event) => troubles.push(String(event.message)));
addEventListener("unhandledrejection", (event) => troubles.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => troubles.push(`asked for ${event.blockedURI}`));"""
CATCH_A_DOWNLOAD = """
window.caught = null;
const objectURL = URL.createObjectURL;
let blob;
URL.createObjectURL = (object) => objectURL((blob = object));
HTMLAnchorElement.prototype.click = async function () {
  caught = [this.download, [...new Uint8Array(await blob.arrayBuffer())]];
};"""
DOUBLE_CLICK = """
const finger = { pointerType: "touch", clientX: arguments[0], clientY: arguments[1] };
const events = ["pointerdown", "pointerup", "pointerdown", "pointerup"].map((name) => new PointerEvent(name, finger));
for (const event of events) document.getElementById("panel").dispatchEvent(event);"""
FIND = """
const [selector, pattern, takesTheFocus] = arguments;
const words = (element) => element.getAttribute("aria-label") ?? element.textContent;
const shown = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
const found = shown.findLast((element) => new RegExp(pattern, "i").test(words(element))) ?? null;
if (takesTheFocus) found?.focus();
return found;"""


class Visitor:
    def __init__(self, driver: WebDriver, folder: Path, device: Device = LAPTOP) -> None:
        self.driver = driver
        self._downloads = folder / "downloads"
        self._device = device
        self._troubles: list[str] = []
        self._hand_lifted = 0.0  # when, by the monotonic clock

    # Pages and tabs

    def go(self, address: str, wait: bool = True) -> None:
        """With `wait`, until the panel is running."""
        self._collect_troubles()
        self.driver.get(address)
        self._arrive(wait)

    def reload(self, wait: bool = True) -> None:
        self._collect_troubles()
        self.driver.refresh()
        self._arrive(wait)

    def new_tab(self) -> str:
        """Opens one, turns to it, and returns its name for `turn_to`."""
        self._collect_troubles()
        is_webkit = isinstance(self.driver, webdriver.WebKitGTK)  # whose driver never brings a tab to the front
        self.driver.switch_to.new_window("window" if is_webkit else "tab")
        fit_window(self.driver, self._device)
        return self.driver.current_window_handle

    def turn_to(self, tab: str) -> None:
        self.driver.switch_to.window(tab)

    def wait_until_ready(self) -> None:
        self.until(lambda: self.has("#splash[hidden], #progress[hidden]"))
        assert self.has("#splash[hidden]"), self.text("#splash")

    def troubles(self) -> list[str]:
        """The errors since this was last asked. Only Chromium tells of those from a page's first moments."""
        self._collect_troubles()
        if isinstance(self.driver, webdriver.Chrome):
            self._troubles += [line["message"] for line in self.driver.get_log("browser")]
        troubles, self._troubles = self._troubles, []
        return troubles

    def _arrive(self, wait: bool) -> None:
        self.run(NOTE_TROUBLES)
        if wait:
            self.wait_until_ready()

    def _collect_troubles(self) -> None:
        self._troubles += self.run("return window.troubles?.splice(0) ?? []")

    # Any page

    def run(self, script: str, *arguments: Any) -> Any:
        return self.driver.execute_script(script, *arguments)

    def until(self, condition: Callable[[], Any]) -> Any:
        """Waits for it to give something, and returns that."""
        try:
            return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, NOT_YET).until(lambda _: condition())
        except TimeoutException:
            words = self.run("return document.body.innerText")
            raise AssertionError(f"It never happened. The page says: {words}") from None

    def is_at(self, ending: str) -> None:
        """Waits for the address to end so."""
        self.until(lambda: self.driver.current_url.endswith(ending))

    def has(self, selector: str) -> bool:
        return bool(self.driver.find_elements(By.CSS_SELECTOR, selector))

    def text(self, selector: str) -> str:
        return self.run("return document.querySelector(arguments[0]).textContent", selector)

    def sees(self, selector: str, pattern: str = "") -> WebElement:
        """Waits for such an element to be shown, with words that match. Of several, it gives the last."""
        return self.until(lambda: self.run(FIND, selector, pattern))

    def click(self, selector: str, pattern: str = "") -> None:
        self.until(lambda: self.sees(selector, pattern).click() is None)

    def enter(self, selector: str, text: str) -> None:
        """Types in a text box, over what it held, and presses Enter."""
        box = self.sees(selector)
        box.clear()
        box.send_keys(text, Keys.ENTER)

    def open_file(self, path: str | Path, selector: str = "#file") -> None:
        self.driver.find_element(By.CSS_SELECTOR, selector).send_keys(str(Path(path).resolve()))

    def download(self, ask_for_it: Callable[[], object]) -> Path:
        """The file that the page hands over. In WebKit it is caught on its way out."""
        before = set(self._downloads.iterdir())
        if isinstance(self.driver, webdriver.WebKitGTK):
            self.run(CATCH_A_DOWNLOAD)
            ask_for_it()
            name, content = self.until(lambda: self.run("return caught"))
            (self._downloads / name).write_bytes(bytes(content))
            return self._downloads / name
        ask_for_it()

        def whole_file() -> Path | None:
            new = set(self._downloads.iterdir()) - before
            is_under_way = any(path.suffix in (".part", ".crdownload") or path.name[0] == "." for path in new)
            return None if is_under_way else next((path for path in new if path.stat().st_size), None)

        return self.until(whole_file)

    def draw(self, corners: Sequence, middle: Sequence[float] = (250, 350), size: float = 100) -> None:
        """By finger on a device that has touch, or else by mouse. It never makes a double click by chance."""
        time.sleep(max(0, self._hand_lifted + DOUBLE_CLICK_SECONDS - time.monotonic()))
        places = np.add(middle, size * np.asarray(corners, float)).round().astype(int).tolist()
        kind = "touch" if self._device.touch else "mouse"
        hand = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=0)
        hand.pointer_action.move_to_location(*places[0]).pointer_down()
        for place in places[1:]:
            hand.pointer_action.move_to_location(*place)
        hand.pointer_action.pointer_up()
        hand.perform()
        self._hand_lifted = time.monotonic()

    def middle_of(self, element: WebElement) -> list[float]:
        box = self.run("return arguments[0].getBoundingClientRect().toJSON()", element)
        return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]

    # The panel

    @property
    def spoken(self) -> str:
        return self.text("#spoken")

    @property
    def keys(self) -> list[str]:
        labels = "return [...document.querySelectorAll(arguments[0])].map((key) => key.getAttribute('aria-label'))"
        return self.run(labels, KEYS)

    @property
    def focused(self) -> str | None:
        """The name of what has the keyboard's focus."""
        return self.run("return document.activeElement.getAttribute('aria-label')")

    def hears(self, pattern: str) -> None:
        self.until(lambda: re.search(pattern, self.spoken))

    def key(self, label: str | re.Pattern) -> WebElement:
        return self.sees(KEYS, _whole(label))

    def press(self, label: str | re.Pattern) -> None:
        """By keyboard. It finds the key and takes it in one step, since any frame may give its button to another."""
        self.until(lambda: self.run(FIND, KEYS, _whole(label), True))
        if self.run("return document.hasFocus()"):
            self.strike(Keys.ENTER)
        else:  # Firefox's driver can leave one of two tabs without the focus. This is how a screen reader presses
            self.run("document.activeElement.click()")
            self._wait_until_taken()

    def tap(self, label: str | re.Pattern) -> None:
        """By pointer, where the key is drawn."""
        self._wait_until_taken()  # so that the key is where it will stay
        self.draw([(0, 0)], self.until(lambda: self.middle_of(self.key(label))))
        self._wait_until_taken()

    def double_click(self, label: str) -> None:
        """The page makes the events itself. On a busy computer, a driver's two clicks could come seconds apart."""
        self.run(DOUBLE_CLICK, *self.middle_of(self.key(label)))
        self._wait_until_taken()

    def type(self, key: str) -> None:
        """Presses a key of the keyboard, for the panel itself."""
        self.run("document.activeElement.blur()")
        self.strike(key)

    def strike(self, *keys: str) -> None:
        """Presses keys of the keyboard, wherever the focus is."""
        ActionChains(self.driver).send_keys(*keys).perform()
        self._wait_until_taken()

    def wait_until_stored(self) -> None:
        self._wait_until_taken()
        self.until(lambda: self.has("html[data-work=stored]"))

    def _wait_until_taken(self) -> None:
        self.until(lambda: not self.has("#stage[data-input=waiting]"))


def _whole(label: str | re.Pattern) -> str:
    return label.pattern if isinstance(label, re.Pattern) else f"^{re.escape(label)}$"
