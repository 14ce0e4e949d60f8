"""Someone at the site, who uses only what a person could: the pointer, the keys, and what a screen reader says."""

import re
from urllib.parse import urlsplit

import numpy as np

BROWSER_FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
PATIENCE = 120_000  # milliseconds

_ANGLES = np.linspace(0, 2 * np.pi, 25)
CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
TRIANGLE = [(0, -1), (1, 1), (-1, 1), (0, -1)]
ZIGZAG = [(-1, -1), (1, -1), (-1, 1), (1, 1)]


class Visitor:
    def __init__(self, chromium, address, wait=True, **device):
        self.page = chromium.new_context(**{"viewport": {"width": 1280, "height": 720}, **device}).new_page()
        self.page.set_default_timeout(PATIENCE)
        self.troubles = []
        self._host = urlsplit(address).netloc
        self.page.on("pageerror", lambda error: self.troubles.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.troubles.append(line.text))
        self.page.context.on("request", self._check_host)
        self.page.add_init_script("addEventListener('mark1-stored', () => (window.stores = (window.stores ?? 0) + 1))")
        self.page.goto(address)
        if wait:
            self.wait_until_ready()

    def wait_until_ready(self):
        self.page.wait_for_selector("#splash[hidden], #progress[hidden]", state="attached")
        assert not self.troubles, self.troubles

    def reload(self):
        self.page.reload()
        self.wait_until_ready()

    @property
    def spoken(self):
        return self.page.text_content("#spoken")

    @property
    def keys(self):
        return self.page.eval_on_selector_all("#controls button", "buttons => buttons.map(one => one.ariaLabel)")

    def hears(self, pattern):
        self.page.locator("#spoken", has_text=re.compile(pattern)).wait_for(state="attached")

    def key(self, label):
        return self.page.locator("#controls").get_by_role("button", name=label, exact=isinstance(label, str)).first

    def press(self, label):
        """By keyboard."""
        self.key(label).press("Enter")

    def type(self, key):
        """Presses a key of the panel's, and waits until the panel has taken it."""
        self.page.evaluate("document.activeElement.blur()")
        self.page.keyboard.press(key)
        self.page.wait_for_selector("#stage[data-input=taken]")

    def tap(self, label):
        """By finger, where the key is drawn."""
        box = self.key(label).bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def draw(self, corners, middle=(250, 350), size=100):
        places = np.add(middle, size * np.asarray(corners, float)).tolist()
        self.page.mouse.move(*places[0])
        self.page.mouse.down()
        for place in places[1:]:
            self.page.mouse.move(*place, steps=1 + 20 // len(places))
        self.page.mouse.up()

    def draw_by_finger(self, corners, middle, size):
        touch = self.page.context.new_cdp_session(self.page)
        for number, (x, y) in enumerate(np.add(middle, size * np.asarray(corners, float)).tolist()):
            kind = "touchMove" if number else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def wait_until_stored(self):
        while not self.page.evaluate("window.stores"):
            self.page.wait_for_timeout(100)

    def _check_host(self, request):
        if request.url.startswith("http") and urlsplit(request.url).netloc != self._host:
            self.troubles.append(f"asked for {request.url}")
