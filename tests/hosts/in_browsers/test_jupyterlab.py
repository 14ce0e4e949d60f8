"""`Machine.panel` in real JupyterLab, under Chromium, on loopback."""

import base64
import contextlib
import io
import json
import os
import secrets
import shutil
import subprocess
import sys

import numpy as np
import pytest
from helpers import ROOT
from PIL import Image
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.support.wait import WebDriverWait

from mark1 import Machine
from scripts.simulations.browser_engines import PATIENCE_SECONDS, Device, browser

pytest.importorskip("jupyterlab")
pytestmark = pytest.mark.slow

START = "from mark1 import Machine\nmachine = Machine('letters')\nmachine.panel()"
TRIALS = "print(machine.trainer.hardware.trials)"
MOST_BYTES_OF_A_STILL = 250_000
OPTIONS = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--port=0",
    "--expose-app-in-browser",
    "--LabApp.extension_manager=readonly",  # the usual one would look beyond this computer
]
NO_NEWS = {"disabledExtensions": {"@jupyterlab/apputils-extension:announcements": True}}  # likewise


class Lab:
    def __init__(self, driver, folder, address, token):
        self.driver = driver
        self.folder = folder
        self._address = address
        self._token = token

    def until(self, condition):
        return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1).until(lambda driver: condition())

    def script(self, code, *arguments):
        start = "const notebook = window.jupyterapp?.shell.currentWidget;"
        return self.driver.execute_script(f"return (async () => {{{start} {code}}})()", *arguments)

    def open(self, name, *sources):
        import nbformat

        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), self.folder / name)
        self.driver.get(f"{self._address}doc/tree/{name}?token={self._token}")
        self._wait_for_kernel()

    def reload(self):
        self.driver.refresh()
        self._wait_for_kernel()

    def _wait_for_kernel(self):
        self.until(lambda: self.script("return notebook?.sessionContext?.session?.kernel?.status === 'idle'"))
        self.until(lambda: not self.all("#jupyterlab-splash"))

    def run(self, cell, wait=True):
        """Returns the text of its output."""
        self.script(
            """notebook.content.activeCellIndex = arguments[0];
            const running = jupyterapp.commands.execute("notebook:run-cell");
            if (arguments[1]) await running;""",
            cell,
            wait,
        )
        outputs = self.script("return notebook.model.cells.get(arguments[0]).outputs.toJSON()", cell)
        assert not [output for output in outputs if output["output_type"] == "error"], outputs
        return "".join("".join(output.get("text", "")) for output in outputs).strip()

    def save(self, name):
        self.script("await notebook.context.save()")
        return (self.folder / name).read_text()

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def shown(self, selector):
        return [element for element in self.all(selector) if element.is_displayed()]

    def rest(self, panels=1):
        resting = ".mark1-live:is([data-state=idle], [data-state=lingering])"
        self.script("await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        self.until(lambda: len(self.all(resting)) == panels)

    def picture(self, panel=0):
        return self.script("return document.querySelectorAll('.mark1-live canvas')[arguments[0]].toDataURL()", panel)

    def key(self, label):
        key = self.until(lambda: self.all(f".mark1-keys button[aria-label*='{label}']"))[0]
        self.script("arguments[0].scrollIntoView({block: 'center'})", key)
        return key

    def pointing_at(self, label):
        return ActionChains(self.driver, duration=20).move_to_element(self.key(label))

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()


@contextlib.contextmanager
def jupyterlab(folder):
    token = secrets.token_hex()
    places = {f"JUPYTER_{kind}_DIR": str(folder / kind) for kind in ("CONFIG", "DATA", "RUNTIME")}
    environment = os.environ | places | {"PYTHONPATH": str(ROOT), "JUPYTER_TOKEN": token, "IPYTHONDIR": str(folder)}
    (folder / "CONFIG" / "labconfig").mkdir(parents=True)
    (folder / "CONFIG" / "labconfig" / "page_config.json").write_text(json.dumps(NO_NEWS))
    command = [sys.executable, "-m", "jupyterlab", *OPTIONS]
    with (
        open(folder / "log", "w") as log,
        subprocess.Popen(command, cwd=folder, env=environment, stderr=log) as server,
    ):
        try:
            with browser("chromium", folder / "browser", Device((1366, 900))) as driver:
                wait = WebDriverWait(driver, PATIENCE_SECONDS, ignored_exceptions=[StopIteration, ValueError])
                facts = wait.until(lambda _: json.loads(next(folder.glob("RUNTIME/jpserver-*.json")).read_text()))
                yield Lab(driver, folder, facts["url"], token)
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    if not shutil.which("chromedriver"):
        pytest.skip("needs Chromium and its driver")
    with jupyterlab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


def test_keys_work_the_panel_and_not_the_notebook(lab):
    lab.open("keys.ipynb", START, TRIALS)
    lab.run(0)
    lab.rest()
    lab.pointing_at("TRIAL").click().click().perform()
    lab.type(Keys.LEFT, "d", "d", "x")  # BACK, and then what would delete or cut the cell
    lab.type(Keys.ESCAPE)
    ActionChains(lab.driver).key_down(Keys.CONTROL).send_keys(Keys.ENTER).key_up(Keys.CONTROL).perform()  # would run it
    lab.rest()
    assert lab.script("return notebook.model.cells.length") == 2
    assert lab.run(1) == "1"


def test_scrolling_past_a_knob_does_not_turn_it(lab):
    lab.open("wheel.ipynb", START, "print(machine.retina.noise)")
    lab.run(0)
    lab.rest()
    lab.pointing_at("NOISE").scroll_from_origin(ScrollOrigin.from_element(lab.key("NOISE")), 0, -100).perform()
    lab.rest()
    assert float(lab.run(1)) == 0


def test_a_class_taught_by_hand_is_known_to_the_next_cell(lab):
    lab.open("taught.ipynb", START.replace("letters", "drawings"), "print(machine.classes, len(machine.slides()[0]))")
    lab.run(0)
    lab.rest()
    lab.pointing_at("NEW CLASS").click().perform()
    lab.until(lambda: lab.shown(".mark1-stage textarea"))
    lab.type("a dash", Keys.ENTER)
    lab.until(lambda: not lab.shown(".mark1-stage textarea"))
    lab.pointing_at("draw here").click_and_hold().move_by_offset(30, 0).move_by_offset(30, 5).release().perform()
    lab.type("1")
    lab.rest()
    assert lab.run(1) == "['a dash'] 1"


def test_the_dials_turn_while_a_cell_trains_and_a_key_waits_for_it(lab):
    held = """import os, time
def hold(trial):
    while trial.number == 200 and not os.path.exists("go on"):
        time.sleep(0.1)
    time.sleep(0.002)
machine.train(on_trial=hold)
print(machine.trainer.hardware.trials)"""
    lab.open("live.ipynb", START, held, TRIALS)
    lab.run(0)
    lab.rest()
    untrained = lab.picture()
    lab.run(1, wait=False)
    lab.until(lambda: lab.picture() != untrained)
    lab.pointing_at("ZERO").click().perform()
    (lab.folder / "go on").touch()
    lab.until(lambda: lab.shown(".jp-OutputArea pre"))
    lab.rest()
    assert lab.shown(".jp-OutputArea pre")[0].text == str(Machine("letters").train()["trials"])
    assert lab.run(2) == "0"


def test_two_panels_a_cell_run_twice_a_reload_and_the_still(lab):
    count = "import gc\nprint(sum(type(one).__name__ == 'PanelWidget' and bool(one.comm) for one in gc.get_objects()))"
    lab.open("two.ipynb", START, "machine.panel()", TRIALS, count)
    for cell in (0, 1, 1):
        lab.run(cell)
    lab.rest(2)
    assert lab.run(3) == "2"
    lab.save("two.ipynb")
    lab.reload()
    lab.rest(2)
    assert not lab.shown(".jp-OutputArea img")
    second = lab.picture(1)
    lab.pointing_at("TRIAL").click().perform()
    lab.until(lambda: lab.picture(1) != second)
    assert lab.run(2) == "1"

    lab.until(lambda: len(lab.all(".mark1-live[data-state=idle]")) == 2)
    assert len(lab.save("two.ipynb")) < 2 * MOST_BYTES_OF_A_STILL
    lab.script("await notebook.sessionContext.shutdown()")
    lab.reload()
    lab.until(lambda: "model not found" in lab.script("return notebook.node.textContent"))
    assert lab.shown(".jp-OutputArea img") and "model not found" not in lab.all(".jp-Notebook")[0].text


def test_the_still_follows_the_panel(lab):
    lab.open("still.ipynb", START, "machine.train();")
    lab.run(0)
    lab.rest()
    lab.run(1)
    lab.until(lambda: lab.all(".mark1-live[data-state=idle]"))
    still = json.loads(lab.save("still.ipynb"))["cells"][0]["outputs"][-1]["data"]["image/png"]
    saved, seen = (
        np.array(Image.open(io.BytesIO(base64.b64decode(picture))).convert("RGB"), int)
        for picture in ("".join(still), lab.picture().partition(",")[2])
    )
    assert saved.shape == seen.shape and np.abs(saved - seen).mean() < 5
