"""Building the site, with a stand-in for the runtime. tests/hosts/in_browsers/ runs the real one."""

import functools
import gettext
import http.server
import io
import json
import mimetypes
import re
import shutil
import subprocess
import sys
import threading
import urllib.request
import zipfile
from pathlib import Path

import pytest
from helpers import picture_folder
from PIL import Image

from mark1 import Machine, parts
from mark1.classroom import server
from mark1.config.experiment import built_ins
from mark1.errors import Mark1Error
from mark1.files.resources import LESSONS
from mark1.hosts.website import builder, bytecode, contents, packs, page, preview, program, runtime
from mark1.i18n import catalogues
from mark1.lessons.exhibit_file import read_exhibit
from mark1.training.trainer import Trainer

FILES = {
    "pyodide.mjs": b"// stand-in",
    runtime.STANDARD_LIBRARY: runtime.zipped({"os.py": b""}),
    runtime.LIBRARIES: runtime.zipped({"numpy/__init__.py": b""}),
}


@pytest.fixture(autouse=True)
def fetches(monkeypatch):
    """Counts the times that the runtime is fetched."""
    times = []
    monkeypatch.setattr(runtime, "HASHES", {name: runtime.digest(name, content) for name, content in FILES.items()})
    monkeypatch.setattr(runtime, "_fetch", lambda _: times.append(1) or FILES)
    return times


@pytest.fixture(autouse=True)
def small_site(request, monkeypatch):
    """Most tests need neither the code nor the fonts, which take long to pack."""
    monkeypatch.setattr(bytecode.shutil, "which", lambda _: None)
    monkeypatch.setattr(packs, "_made", {})
    if "whole_site" not in request.fixturenames:
        lessons = {f"mark1/configs/lessons/{name}": text for name, text in program.files_under(LESSONS).items()}
        monkeypatch.setattr(contents, "program_files", lambda: lessons)
        monkeypatch.setattr(contents, "_prepared", dict)
        monkeypatch.setattr(page, "FONTS", Path("no fonts"))


@pytest.fixture
def whole_site(cli):
    assert cli("site", "--out", "whole").status == 0
    return Path("whole")


def manifest_of(site):
    return json.loads(Path(site, "site.json").read_bytes())


def program_of(site):
    """Puts it on the disk as the page would, with all that is held back, and returns its folder."""
    manifest = manifest_of(site)
    files = {}
    for kind in ("code", "data"):
        files |= packs.unpacked(Path(site, manifest["packs"][kind]).read_bytes())
    files |= {path[1:]: Path(site, name).read_bytes() for path, name in manifest["held_back"].items()}
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content)
    with zipfile.ZipFile("program/mark1/assets/held-back/own-modules.zip") as modules:
        modules.extractall()
    return Path("program")


def test_the_runtime_is_fetched_once_and_again_if_the_cache_is_damaged(cli, fetches):
    assert cli("site", "--out", "a").status == cli("site", "--out", "b").status == 0 and len(fetches) == 1
    assert Path("a/site.json").read_bytes() == Path("b/site.json").read_bytes()
    Path("home", runtime.FOLDER, "pyodide.mjs").write_text("damaged")
    assert cli("site", "--out", "c").status == 0 and len(fetches) == 2
    assert cli("site", "--out", "c").refused("--overwrite")


def test_the_runtime_is_copied_from_a_folder_or_an_address_and_checked(cli, fetches):
    cli("site", "--out", "a")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=Path.cwd())
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{host.server_port}"
        assert cli("site", "--out", "b", "--runtime", f"{address}/a/index.html").status == 0
        assert "--runtime" in cli("site", "--out", "c", "--runtime", f"{address}/none").err
        host.shutdown()
    assert cli("site", "--out", "d", "--runtime", "b").status == 0 and len(fetches) == 1
    Path("b", runtime.FOLDER, runtime.LIBRARIES).write_bytes(runtime.zipped({"numpy/__init__.py": b"other"}))
    assert cli("site", "--out", "e", "--runtime", "b").refused(runtime.LIBRARIES) and not Path("e").exists()


@pytest.mark.slow
def test_the_program_in_the_site_does_all_that_the_panel_does_with_only_the_browsers_libraries(whole_site):
    program_of(whole_site)
    script = """
import importlib, json, os, pathlib, sys
sys.path.insert(0, os.path.abspath("program"))
desktop = ["PIL", "pygame", "numba", "scipy", "sklearn", "babel", "jinja2", "rich", "typer", "platformdirs", "psutil"]
sys.modules.update(dict.fromkeys(desktop))
for path in pathlib.Path("program").rglob("[!_]*.py"):
    assert "program" in importlib.import_module(".".join(path.with_suffix("").parts[1:])).__file__
import numpy as np
from mark1.config.experiment import load_settings
from mark1.training.trainer import Trainer
from mark1.console.actions import files, run
from mark1.console.operating import operate
from mark1.console.simple.visit import Visit
from mark1.hosts.browser.folders import Folders
from mark1.hosts.browser.host import Host

class Painter:
    def paint(self, commands): json.loads(commands)
    def measure(self, text, face, size): return json.dumps([len(text) * size * 6 // 10, size])
    def keep(self, number, width, height, rgba): pass

def open_page(query):
    host = Host(Painter(), query, "en", Folders(*map(pathlib.Path, Folders._fields)))
    for _ in range(2):
        host.frame(json.dumps({"size": [640, 360], "density": 1, "events": [], "seconds": 0}))
    assert not host.panel.console.messages.alarm, host.panel.console.messages.text
    return host.panel.console

assert open_page("?task=tiny&view=plane&lang=ru").scenes.plane
assert open_page("?task=tiny&lesson=9").scenes.word_scene.reading
for task, few in [("letters", {"data.count": 3}), ("digits", {"data.limit": 3})]:
    console = open_page("?task=tiny")
    console.install(Trainer.new(load_settings(task, few)), task)
    run.run_for(console, 5)
    visit = Visit(console)
    files.show_opened_picture(console, np.pad(np.zeros((40, 9), np.uint8), 30, constant_values=255), "bar")
    visit.ask_why()
    operate(console, "save")
    files.load(console, pathlib.Path("downloads", f"{task}.mark1"))"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_site_holds_nothing_that_only_a_desktop_uses():
    names = " ".join(program.program_files())
    for part in ("cli/", "desktop/", "website/", "experiments/", "learners/", "parsing/", "tagger.py", "-large.yaml"):
        assert part not in names


@pytest.mark.parametrize("name", ["index.html", "service-worker.js", "icon.svg"])
def test_no_file_of_the_users_is_replaced_unasked(cli, name):
    Path("www").mkdir()
    Path("www", name).write_text("mine")
    assert cli("site", "--out", "www").refused(name, "--overwrite") and Path("www", name).read_text() == "mine"


def test_a_published_machine_does_not_say_where_its_pictures_were(cli):
    Machine(data=picture_folder("private/pictures")).save("m.mark1")
    assert cli("site", "--out", "a", "--load", "m.mark1").status == 0
    with zipfile.ZipFile(program_of("a") / "own/machine.mark1") as machine:
        assert b"private" not in machine.read("manifest.json")


def test_what_cannot_run_in_a_browser_is_refused_before_fetching(cli, fetches):
    Path("big.yaml").write_text("title: Big\nsteps: [{setup: [task digits-large], say: Wait.}]")
    assert cli("site", "--lesson", "big.yaml").refused("cannot run in a browser")
    Path("bare.yaml").write_text("title: Bare\nsteps: [{setup: [task], say: Wait.}]")
    assert cli("site", "--lesson", "bare.yaml").refused("cannot run in a browser")
    Machine("drawings", settings={"association.units": 10_000}).save("m.mark1")
    assert cli("site", "--load", "m.mark1").refused("8,192") and not fetches


def test_a_machine_that_needs_the_users_code_is_refused(cli):
    @parts.motor
    def halved(steps):
        return steps / 2

    Machine("letters", settings={"memory.own_motor": halved}).save("m.mark1")
    assert cli("site", "--load", "m.mark1").refused("a site cannot run your code")


def test_a_teachers_lessons_leave_the_built_in_ones_their_numbers_and_names(cli):
    for name in ("1-intro", "about", "xor"):
        Path(f"{name}.yaml").write_text("title: Ours\nsteps: [{say: Look.}]")
    assert cli("site", "--lesson", "xor.yaml").refused("a built-in lesson has that name")
    assert cli("site", "--out", "a", "--lesson", "1-intro.yaml", "--lesson", "about.yaml").status == 0
    assert list(built_ins(program_of("a") / "mark1/configs/lessons")) == [*built_ins(LESSONS), "about", "own-1-intro"]


def test_with_no_node_the_site_holds_source_and_says_so(cli):
    assert "Node.js is not installed" in cli("site", "--out", "a").out
    pack = Path("a", manifest_of("a")["packs"]["libraries"]).read_bytes()
    assert set(packs.unpacked(pack)) == {"lib/python3.14/os.py", "libraries/numpy/__init__.py"}


def test_python_is_compiled_once_and_again_when_it_changes_or_the_cache_is_damaged(cli, monkeypatch):
    times = []
    monkeypatch.setattr(bytecode, "compiled", lambda files, runtime_files: times.append(files) or files)

    def compiled_in_a_new_process():
        times.clear()
        packs._made.clear()
        assert "Node.js" not in cli("site", "--out", "a", "--overwrite").out
        return [name for files in times for name in files]

    assert len(compiled_in_a_new_process()) == 2
    assert compiled_in_a_new_process() == []
    monkeypatch.setattr(contents, "program_files", lambda: {"mark1/new.py": b"1"})
    assert compiled_in_a_new_process() == ["program/mark1/new.py"]
    for path in Path("home/packs").iterdir():
        path.write_bytes(path.read_bytes()[:-1])
    assert len(compiled_in_a_new_process()) == 3


def test_the_last_releases_runtime_serves_when_there_is_no_other(cli, monkeypatch):
    earlier = FILES | {runtime.LOADER: b"// earlier"}
    monkeypatch.setattr(runtime, "EARLIER_HASHES", {name: runtime.digest(name, file) for name, file in earlier.items()})
    Path("old", runtime.EARLIER_FOLDER).mkdir(parents=True)
    for name, content in earlier.items():
        Path("old", runtime.EARLIER_FOLDER, name).write_bytes(content)
    assert "iOS 18" in cli("site", "--out", "a", "--runtime", "old").out
    assert builder.is_current(Path("a")) and builder.runtime_in(Path("a")) == "a"

    def no_network(_):
        raise Mark1Error("no network")

    with monkeypatch.context() as offline:
        offline.setattr(runtime, "_fetch", no_network)
        assert cli("site", "--out", "b").refused("no network")
        shutil.copytree("old", "home", dirs_exist_ok=True)
        assert "iOS 18" in cli("site", "--out", "b").out
    assert "iOS 18" not in cli("site", "--out", "c").out
    assert not builder.is_current(Path("a")) and builder.runtime_in(Path("a")) is None


def test_no_pin_is_of_a_release_that_may_be_deleted():
    for wheel in (*runtime.BROWSER_WHEELS, runtime.YAML_WHEEL):
        assert re.fullmatch(r"[\w-]+==[\d.]+", wheel)


def test_a_site_is_current_until_a_script_or_the_program_changes_or_a_file_is_cut_short(cli, monkeypatch):
    assert not builder.is_current(Path("a"))
    cli("site", "--out", "a")
    assert builder.is_current(Path("a"))
    with monkeypatch.context() as changed:
        changed.setattr(contents, "program_files", lambda: {"mark1/new.py": b""})
        assert not builder.is_current(Path("a"))
    with monkeypatch.context() as changed:
        changed.setattr(page, "WEB", Path(shutil.copytree(page.WEB, "web")))
        Path("web/boot.js").write_text("// new")
        assert not builder.is_current(Path("a"))
    Path("a", manifest_of("a")["packs"]["code"]).write_bytes(b"")
    assert not builder.is_current(Path("a"))


def test_a_new_script_gets_a_new_address_and_only_the_old_sites_files_are_deleted(cli, monkeypatch):
    cli("site", "--out", "a")
    before = manifest_of("a")
    Path("a/site.json").write_text(json.dumps(before | {"sizes": before["sizes"] | {"../outside.txt": 4}}))
    for mine in ("outside.txt", "a/notes.txt"):
        Path(mine).write_text("mine")
    monkeypatch.setattr(page, "WEB", Path(shutil.copytree(page.WEB, "web")))
    Path("web/page.js").write_text("// new")
    cli("site", "--out", "a", "--overwrite")
    after = manifest_of("a")
    assert after["page"] != before["page"] and after["packs"] == before["packs"]
    assert not Path("a", before["page"]).exists() and Path("a/notes.txt").exists() and Path("outside.txt").exists()


def test_the_preview_sends_scripts_as_scripts_whatever_the_system_calls_them(monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    Path("page.js").write_text("")
    with preview.server_for(Path.cwd(), 0) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        with urllib.request.urlopen(f"http://127.0.0.1:{host.server_port}/page.js") as reply:
            assert reply.headers["Content-Type"] == "text/javascript"
        host.shutdown()
    assert host.server_address[0] == "127.0.0.1"


def test_a_teachers_languages_go_into_the_site_and_a_resumed_class_keeps_its_lesson(cli, monkeypatch):
    monkeypatch.setattr(server, "serve", lambda *_: None)
    Path("ours.yaml").write_text("title: Ours\nsteps: [{say: Look.}]")
    assert cli("class", "room", "--port", 0, "--lesson", "ours.yaml").status == 0
    catalogues.own_folder().mkdir()
    messages = {"Save": "Salvar", "Showing {file}.": "Mostrando {arquivo}."}
    text = "".join(f'msgid "{english}"\nmsgstr "{own}"\n\n' for english, own in messages.items())
    (catalogues.own_folder() / "pt-br.po").write_text(text)
    (catalogues.own_folder() / "de.po").write_text("not a catalogue")
    resumed = cli("class", "room", "--port", 0)
    assert resumed.status == 0 and "de.po" in resumed.err
    words = json.loads(Path("room/site/site.json").read_bytes())["words"]
    assert words["pt_BR"]["save"] == "Salvar" and "de" not in words
    opened = program_of("room/site")
    compiled = gettext.GNUTranslations(io.BytesIO((opened / "mark1/assets/locale/pt_BR.mo").read_bytes()))
    assert list(map(compiled.gettext, messages)) == ["Salvar", "Showing {file}."]
    assert b"Ours" in (opened / "mark1/configs/lessons/ours.yaml").read_bytes()


def test_the_first_screen_waits_for_no_other_screen():
    first = {name for name in program.program_files() if not program.is_for_later(name)}
    assert "mark1/panel/simple/simple_screen.py" in first
    assert not [name for name in first if re.search("panel/(room|close_up|story)/|show_off|exhibit_file", name)]


def test_a_curators_words_stay_text_and_their_folders_stay_private(cli):
    title = "</title><b>$page & \U0001f600"
    Path("private").mkdir()
    Image.new("RGB", (30, 10), "red").save("private/logo.png")
    text = f"# private\ntitle: {{en: Hall, pl: '{title}'}}\nlanguages: pl, en\nlogo: private/logo.png\nhide: why\n"
    Path("e.yaml").write_text(text + "cards: [{text: 'no', picture: private/logo.png}]", "utf-8")
    assert "?kiosk" in cli("site", "--out", "a", "--exhibit", "e.yaml").out
    index = Path("a/index.html").read_text("utf-8")
    assert "<b>" not in index and index.count(">&lt;/title&gt;&lt;b&gt;$page &amp; \U0001f600<") == 2
    assert manifest_of("a")["words"]["en"]["title"] == "Hall"
    assert Image.open("a/" + re.search('<img src="(.*?)"', index)[1]).getpixel((200, 200)) == (255, 0, 0, 255)
    shutil.rmtree("private")
    in_the_site = program_of("a") / "own/exhibit.yaml"
    exhibit, _ = read_exhibit(in_the_site)
    assert (exhibit.title["pl"], exhibit.languages, exhibit.hidden) == (title, ("pl", "en"), {"why"})
    assert exhibit.logo.tolist() == exhibit.cards[0].picture.tolist() == [[[255, 0, 0]] * 30] * 10
    assert b"private" not in in_the_site.read_bytes()


def test_an_exhibits_experiment_is_trained_for_the_site(cli):
    picture_folder("pictures")
    Path("mine.yaml").write_text("data: {path: pictures}")
    Path("e.yaml").write_text("machine: mine.yaml")
    assert cli("site", "--out", "a", "--exhibit", "e.yaml").status == 0
    assert Trainer.load(program_of("a") / "own/machine.mark1").hardware.trials
    Path("e.yaml").write_text("title: Big\nmachine: digits-large")
    assert cli("site", "--out", "b", "--exhibit", "e.yaml").refused("e.yaml, line 2: machine:", "cannot run")
