"""Work outlasts two tabs, reloads, closed pages and a dropped network. tests/hosts/browser/ has a longer run."""

import json
import random
import re
import tempfile
from pathlib import Path

import pytest
from helpers import ROOT

from mark1.console.student.store import Store
from mark1.hosts.browser.kept_work import KeptWork
from scripts.simulations.web_visitor import ZIGZAG

KEPT_BY_A_RELEASE = ROOT / "tests" / "fixtures" / "152f8ff" / "browser-home"
HOME = "/home/mark1/"
NEW = "TEACH IT SOMETHING NEW"
ESSAYS = {"title": "Essays", "steps": [{"say": f"Question {number}?", "write": True} for number in range(1, 6)]}
DEEDS = ["teach"] * 4 + ["write"] * 2 + ["reload", "close", "drop the network"]

# These two treat the database as Emscripten's IDBFS does.
FILL_DATABASE = """
const [version, rows, done] = arguments;
const request = indexedDB.open("/home/mark1", version);
request.onupgradeneeded = () => {
  const table = request.result.createObjectStore("FILE_DATA");
  table.createIndex("timestamp", "timestamp");
  for (const [path, bytes] of Object.entries(rows)) {
    const kind = bytes ? { mode: 0o100666, contents: new Uint8Array(bytes) } : { mode: 0o40777 };
    table.put({ timestamp: new Date(), ...kind }, path);
  }
};
request.onsuccess = () => done(request.result.close());"""
READ_DATABASE = """
const [done] = arguments;
indexedDB.open("/home/mark1").onsuccess = ({ target: { result: database } }) => {
  const files = {};
  database.transaction("FILE_DATA").objectStore("FILE_DATA").openCursor().onsuccess = ({ target: { result: row } }) => {
    if (!row) return database.close(), done(files);
    if (row.value.contents) files[row.key] = [...row.value.contents];
    row.continue();
  };
};"""


@pytest.fixture(scope="module")
def site(publish, tmp_path_factory):
    lesson = tmp_path_factory.mktemp("lesson") / "essays.yaml"
    lesson.write_text(json.dumps(ESSAYS))
    return publish("kept", lessons=[lesson])


@pytest.fixture
def empty_page(web_host):
    """On the site's host, so that it shares the site's storage."""
    (web_host.folder / "empty.html").write_text('<!doctype html><link rel="icon" href="data:,"><title>Empty</title>')
    return f"{web_host.address}/empty.html"


def stored_home(visitor):
    home = Path(tempfile.mkdtemp(dir=".")).resolve()
    for name, content in visitor.driver.execute_async_script(READ_DATABASE).items():
        path = home / name.removeprefix(HOME)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(bytes(content))
    return home


def stored_work(visitor):
    """The labels of the taught pictures, and Ada's written answers."""
    home = stored_home(visitor)
    trainer = KeptWork(home).find("welcome")
    steps = [step for lesson in Store(home).load("Ada").lessons.values() for step in lesson.steps]
    return [example.label for example in trainer.examples] if trainer else [], [step.written for step in steps]


def teach(visitor, name, corners=ZIGZAG):
    """It does not wait for the practice to end."""
    visitor.press("CLEAR")
    visitor.draw(corners)
    visitor.press(NEW)
    visitor.key(name)


def write(visitor, number, text):
    visitor.hears(rf"Question {number}\?")
    visitor.type("1")  # the first choice is to write
    visitor.enter("#entry", text)
    visitor.hears(text)
    visitor.press(re.compile("^NEXT"))
    visitor.hears(rf"Question {number + 1}\?")


def test_a_random_run_in_two_tabs_keeps_all_finished_work(visit, site, engine, web_host, monkeypatch):
    chance = random.Random(engine)
    visitor = visit(site, engine)
    tabs = [visitor.driver.current_window_handle, visitor.new_tab()]
    visitor.go(site)
    taught, written = [], []
    for turn, deed in enumerate(chance.sample(DEEDS, len(DEEDS))):
        which = chance.randrange(2)
        visitor.turn_to(tabs[which])
        if deed in ("teach", "drop the network"):
            with monkeypatch.context() as network:
                network.setattr(web_host, "reachable", deed == "teach")
                taught.append(f"thing {len(taught) + 1}")
                teach(visitor, taught[-1], [(chance.uniform(-1, 1), chance.uniform(-1, 1)) for _ in range(6)])
        elif deed == "write":
            visitor.go(f"{site}?lesson=essays&nickname=Ada")
            written.append(f"answer {turn}")
            write(visitor, len(written), written[-1])
            visitor.press(re.compile("^LEAVE"))
        elif deed == "reload":
            visitor.reload()
        else:
            fresh = visitor.new_tab()
            visitor.turn_to(tabs[which])
            visitor.driver.close()
            tabs[which] = fresh
            visitor.turn_to(fresh)
            visitor.go(site)

        visitor.wait_until_stored()
        assert stored_work(visitor) == (taught, written), f"turn {turn}: {deed}"
        for tab in tabs:
            visitor.turn_to(tab)
            visitor.until(lambda: set(taught) <= set(visitor.keys))

    visitor.press("START AGAIN")
    visitor.press("Forget it all")
    visitor.turn_to(tabs[0])
    visitor.until(lambda: "thing 1" not in visitor.keys)
    assert stored_work(visitor) == ([], written)


def test_work_that_a_release_kept_opens_whole_and_so_does_a_sitting(visit, site, engine, empty_page):
    expected = json.loads((KEPT_BY_A_RELEASE / "expected.json").read_bytes())
    rows = {
        HOME + path.relative_to(KEPT_BY_A_RELEASE).as_posix(): list(path.read_bytes()) if path.is_file() else None
        for path in KEPT_BY_A_RELEASE.rglob("*")
    }
    visitor = visit(empty_page, engine, wait=False)
    visitor.driver.execute_async_script(FILL_DATABASE, 21, rows)
    visitor.go(site)
    visitor.hears("4,322 looks")
    teach(visitor, "thing 2")
    visitor.wait_until_stored()

    visitor.go(f"{site}?lesson=essays&nickname=")
    write(visitor, 1, "nobody wrote this")
    visitor.wait_until_stored()
    visitor.reload()
    visitor.hears(r"Question 2\?")
    assert "nobody wrote this" in visitor.download(lambda: visitor.click("#save")).read_text()

    assert stored_work(visitor) == ([*expected["welcome"]["taught"], "thing 2"], ["", "", "bo tak, żółw"])
    home = stored_home(visitor)
    assert KeptWork(home).find("drawings").classes == expected["drawings"]["classes"]
    assert Store(home).shared_progress() == {"2-motor": 2, "essays": 1}


def test_a_store_that_fails_is_told_and_is_tried_again(visit, site, engine, empty_page):
    visitor = visit(empty_page, engine, wait=False)
    visitor.driver.execute_async_script(FILL_DATABASE, 99, {})  # the browser will refuse to open it as version 21
    visitor.go(site)
    teach(visitor, "thing 1")
    visitor.hears("Your work is not being kept")
    assert visitor.has("html[data-work=unstored]")
    assert not visitor.run("return dispatchEvent(new Event('beforeunload', { cancelable: true }))")  # it would ask
    visitor.run("indexedDB.deleteDatabase('/home/mark1')")
    visitor.wait_until_stored()
    assert stored_work(visitor) == (["thing 1"], [])
