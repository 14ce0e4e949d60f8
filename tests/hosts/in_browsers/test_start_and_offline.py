"""How the site starts, what it says when it cannot, and how it works with no network and takes an update."""

import contextlib
import gzip
import json
import shutil
import subprocess
import threading
from pathlib import Path

import pytest

from mark1.cli.site import checked_files, write_site
from mark1.hosts.website import bytecode, packs, page
from scripts.simulations import browser_engines
from scripts.simulations.browser_engines import Device, WebHost
from scripts.simulations.web_visitor import TRIANGLE

STORED_COPIES = "return caches.keys()"
IS_STORED = """
const stored = navigator.serviceWorker.getRegistration();
return stored.then((one) => Boolean(one?.active?.state === "activated" && !one.installing && !one.waiting));"""

RUN_UNDER_NODE = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
for (const folder of ["program", "libraries"]) pyodide.mountNodeFS(`/${folder}`, folder);
pyodide.runPython(process.argv[2]);"""
COMPARE_WITH_THE_PREPARED = """
import sys
sys.path[:0] = ["/program", "/libraries"]
import numpy as np
from mark1.config.experiment import load_settings
from mark1.hosts.browser import prepared
from mark1.training import practice, snapshot
from mark1.training.trainer import Trainer
afresh = Trainer.new(load_settings("welcome"))
for name, slides in prepared.untrained().parts.items():
    assert slides.fingerprint() == afresh.parts[name].fingerprint()
practice.show_slides(afresh, 100_000)
(facts, arrays), (ready_facts, ready) = (snapshot.pack(one.snapshot()) for one in (afresh, prepared.trained()))
print(facts == ready_facts, [name for name in arrays if not np.array_equal(arrays[name], ready[name])])"""


@pytest.fixture
def host(site, web_host, tmp_path):
    """A host of this test's own, with a copy of the site in `one`."""
    shutil.copytree(web_host.folder / site.removeprefix(f"{web_host.address}/"), tmp_path / "www" / "one")
    with contextlib.closing(WebHost(tmp_path / "www")) as own:
        yield own


@pytest.fixture
def python_may_come(monkeypatch):
    """Until it is set, a host keeps the page waiting for mark1's code."""
    allowed = threading.Event()
    send = browser_engines._Handler.do_GET

    def send_when_allowed(handler):
        if handler.path.endswith("code.pack"):
            allowed.wait()
        send(handler)

    monkeypatch.setattr(browser_engines._Handler, "do_GET", send_when_allowed)
    yield allowed
    allowed.set()


def manifest_of(folder):
    return json.loads((folder / "site.json").read_bytes())


def update(folder, runtime, monkeypatch, tmp_path):
    """Builds the site again, with a script and a lesson that tell."""
    shutil.copytree(page.WEB, tmp_path / "web")
    with open(tmp_path / "web" / "splash.js", "a") as script:
        script.write("window.isUpdated = true;\n")
    monkeypatch.setattr(page, "WEB", tmp_path / "web")
    (tmp_path / "news.yaml").write_text("title: News\nsteps: [{say: Fresh from the teacher.}]")
    write_site(folder, checked_files([tmp_path / "news.yaml"], None), runtime)


def says(visitor, words):
    """Waits for the page to give up with these words."""
    visitor.sees("#status", words)
    assert ("connection" in visitor.text("#status")) == (words == "connection")


def leave(visitor):
    """Forgives the errors that the test has caused. The page goes first, so that it can log no more."""
    visitor.go("about:blank", wait=False)
    visitor.troubles()


def test_what_is_drawn_while_python_starts_is_answered(visit, engine, host, python_may_come):
    visitor = visit(f"{host.address}/one/", engine, wait=False)
    pad = visitor.sees(".with-pad #early-ink")
    visitor.draw(TRIANGLE, visitor.middle_of(pad))
    assert visitor.has("#early-ink[data-inked]") and not visitor.has("#splash[hidden]")
    python_may_come.set()
    visitor.hears("It says: triangle")


def test_the_first_answer_needs_only_the_packs_which_weigh_under_11_mb(visit, host):
    folder = host.folder / "one"
    manifest = manifest_of(folder)
    for name in [*manifest["held_back"].values(), manifest["fonts"]["fallback"]]:
        (folder / name).unlink()
    (folder / page.SERVICE_WORKER).unlink()
    visitor = visit(f"{host.address}/one/", device=Device((360, 640), touch=True))
    visitor.draw(TRIANGLE, (120, 180), 60)
    visitor.hears("It says: triangle")
    needed = {path for path in host.sent if "icon-" not in path.name and path.suffix != ".txt"}
    assert sum(len(gzip.compress(path.read_bytes(), 1)) for path in needed) < 11e6
    leave(visitor)


def test_after_one_visit_it_works_offline_and_takes_an_update_whole(
    visit, engine, host, runtime, monkeypatch, tmp_path
):
    shutil.copytree(host.folder / "one", host.folder / "two")
    one, two = f"{host.address}/one/", f"{host.address}/two/"
    visitor = visit(f"{two}?lesson=1", engine)
    visitor.until(lambda: visitor.run(IS_STORED))
    visitor.go(f"{one}?lesson=1")
    visitor.until(lambda: visitor.run(IS_STORED))
    before = set(visitor.run(STORED_COPIES))

    (host.folder / "one" / "api").write_text("an answer")
    ask = "return fetch('api', {cache: 'no-store'}).then((reply) => reply.text(), () => 'nothing')"
    assert visitor.run(ask) == "an answer"
    host.reachable = False
    assert visitor.run(ask) == "nothing"
    visitor.go(f"{one}index.html?lesson=9&lang=ru&nickname=Ada")  # it needs a language, the word list and a reader
    visitor.hears("[а-я]{5}")

    update(host.folder / "one", runtime, monkeypatch, tmp_path)
    host.reachable = True
    # If the host is slow to answer, the stored copy opens once more.
    visitor.until(lambda: visitor.go(f"{one}?lesson=news&nickname=Ada") or visitor.run("return window.isUpdated"))
    visitor.hears("Fresh from the teacher")
    visitor.until(lambda: len(before & set(visitor.run(STORED_COPIES))) == 1 and visitor.run(IS_STORED))
    host.reachable = False
    visitor.go(f"{one}?lesson=news&nickname=Ada")  # Firefox's driver would reload past the service worker
    visitor.hears("Fresh from the teacher")
    visitor.go(f"{two}?lesson=news&view=plane")  # the plane needs modules that are held back
    visitor.hears("nothing called")
    assert not visitor.run("return window.isUpdated")
    leave(visitor)


def test_with_no_service_worker_a_page_from_the_browsers_cache_gives_way(visit, host, runtime, monkeypatch, tmp_path):
    (host.folder / "one" / page.SERVICE_WORKER).unlink()
    end_headers = browser_engines._Handler.end_headers

    def keep_for_a_day(handler):
        handler.send_header("Cache-Control", "max-age=86400")
        end_headers(handler)

    monkeypatch.setattr(browser_engines._Handler, "end_headers", keep_for_a_day)
    address = f"{host.address}/one/?lesson=news&nickname=Ada"
    visitor = visit(address, wait=False)
    visitor.sees("#status")
    visitor.go("about:blank", wait=False)
    update(host.folder / "one", runtime, monkeypatch, tmp_path)
    visitor.driver.get(address)
    visitor.hears("Fresh from the teacher")
    assert visitor.run("return window.isUpdated")
    leave(visitor)


def test_the_browsers_own_python_comes_to_the_very_machine_that_was_prepared(host):
    manifest = manifest_of(host.folder / "one")
    folder = host.folder / "one" / manifest["runtime"]
    for pack in manifest["packs"].values():
        for name, content in packs.unpacked((folder.parent / pack).read_bytes()).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    (folder / "run.mjs").write_text(RUN_UNDER_NODE)
    result = subprocess.run(["node", "run.mjs", COMPARE_WITH_THE_PREPARED], cwd=folder, capture_output=True, text=True)
    assert result.stdout.strip() == "True []", result.stderr[-2000:]


def test_chromium_offers_to_install_it(visit, site):
    visitor = visit(site, wait=False)
    assert visitor.driver.execute_cdp_cmd("Page.getInstallabilityErrors", {}) == {"installabilityErrors": []}


def test_a_page_that_cannot_start_says_why(visit, engine, host, monkeypatch):
    manifest = manifest_of(host.folder / "one")
    visitor = visit("about:blank", engine, wait=False)

    def spoiled(name, spoil):
        """Each has an address of its own, so that the browser has no sound copy."""
        folder = host.folder / f"spoiled-{len(list(host.folder.iterdir()))}"
        shutil.copytree(host.folder / "one", folder, ignore=shutil.ignore_patterns("runtime-*"))
        spoil(folder / name)
        visitor.go(f"{host.address}/{folder.name}/", wait=False)

    def change_a_byte(path):
        content = bytearray(path.read_bytes())
        content[len(content) // 2] ^= 1
        path.write_bytes(content)

    spoiled(manifest["packs"]["pyodide"], change_a_byte)
    says(visitor, "is damaged")
    assert "pyodide.pack" in visitor.text("#detail")
    spoiled(manifest["packs"]["data"], lambda path: path.write_text("<h1>Log in to the school's Wi-Fi</h1>"))
    says(visitor, "is damaged")
    spoiled(manifest["packs"]["libraries"], Path.unlink)
    says(visitor, "is missing")
    for script in ("mirror.js", "painter.js"):  # one of the page's, and one of the worker's
        spoiled(f"{manifest['page']}/{script}", Path.unlink)
        says(visitor, "is missing")

    too_old = "<head><script src='old.js'></script>"
    (host.folder / "one" / "old.js").write_text("delete window.DecompressionStream")
    spoiled("index.html", lambda path: path.write_text(path.read_text("utf-8").replace("<head>", too_old), "utf-8"))
    says(visitor, "too old")

    with monkeypatch.context() as as_on_windows:
        as_on_windows.setattr(browser_engines._Handler, "extensions_map", {".js": "text/plain"})
        spoiled("index.html", Path.touch)
        says(visitor, "another kind of file")

    send = browser_engines._Handler.do_GET
    monkeypatch.setattr(browser_engines._Handler, "do_GET", lambda one: one.path.endswith(".pack") or send(one))
    spoiled("index.html", Path.touch)
    says(visitor, "connection")
    leave(visitor)


def test_a_site_with_no_bytecode_works_and_a_crash_in_python_is_not_blamed_on_the_connection(
    visit, publish, monkeypatch
):
    monkeypatch.setattr(bytecode, "RUN_PYTHON", "too new for this Node.js")
    monkeypatch.setattr(packs, "_made", {})
    visitor = visit(publish("uncompiled"))
    visitor.draw(TRIANGLE)
    visitor.hears("It says: triangle")
    visitor.run("""
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (request) { post.call(this, { ...request, size: null }) };""")
    says(visitor, "a fault in its program")
    assert visitor.text("#detail").startswith("TypeError")
    leave(visitor)
