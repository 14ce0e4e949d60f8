"""The built site, from a visitor's and a student's side."""

import json
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from coloured import PRIMARIES, colour_machine, thing, things
from helpers import ROOT, drawing
from PIL import Image
from selenium.webdriver import Keys

from mark1 import Machine
from mark1.config.experiment import built_ins
from mark1.files.resources import LESSONS
from mark1.lessons.results import read_results
from mark1.lessons.script import read_lesson
from scripts.simulations.browser_engines import Device, fit_window
from scripts.simulations.web_visitor import CIRCLE, TRIANGLE, ZIGZAG

RELEASE_1 = ROOT / "tests" / "fixtures" / "e803deb"


def test_a_visitor_draws_teaches_reloads_and_takes_the_machine_home(site, visit, engine):
    visitor = visit(site, engine)
    visitor.draw(CIRCLE)
    visitor.hears("It says: circle")
    visitor.press("WHY?")
    visitor.hears("Why 'circle'")
    visitor.strike(Keys.ESCAPE)
    visitor.press("CLEAR")
    visitor.draw(ZIGZAG)
    visitor.press("TEACH IT SOMETHING NEW")
    visitor.wait_until_stored()

    visitor.reload()
    visitor.draw(ZIGZAG, size=70)
    visitor.hears("It says: thing 1")
    machine = Machine.load(visitor.download(partial(visitor.click, "#save")))
    assert machine.classes[-1] == "thing 1" and machine.classify(drawing("ring")) == "circle"
    assert machine.step().number > 1000  # the desktop makes the same slides, so it can go on training


def test_on_an_upright_phone_in_polish(site, visit):
    visitor = visit(site, device=Device((360, 640), "pl-PL", pixel_ratio=3, touch=True))
    assert visitor.run("return [document.documentElement.lang, panel.width]") == ["pl", 1080]
    visitor.draw(TRIANGLE, (120, 190), 50)
    visitor.hears("trójkąt")
    visitor.tap(re.compile("CZEMU|DLACZEGO"))
    visitor.hears("Dlaczego")


def test_a_unit_is_probed_close_up_by_touch(site, visit):
    visitor = visit(f"{site}?task=circuit&view=unit", device=Device((360, 640), "en-GB", pixel_ratio=3, touch=True))
    visitor.press("STEP")
    visitor.tap("Probe: Plus supply")
    visitor.hears(r"Plus supply: \+11.10 V")
    visitor.tap("ALL CABINETS")
    visitor.is_at("?task=circuit&view=machine")


def test_pictures_and_machines_from_a_desktop_are_opened(site, visit, engine):
    machine = Machine("drawings")
    for shape in ("ring", "ell"):
        machine.teach(drawing(shape), f"<b>{shape}")
    machine.train()
    machine.save("mine.mark1")
    drawing("ell", 900, 20).save("photo.jpg")
    Path("notes.txt").write_text("hello")

    visitor = visit(f"{site}?task=tiny&view=machine&lesson=none", engine)
    visitor.hears("nothing called 'none'")
    assert not {"QUIT", "FILM", "EXPORT", "NEXT CAMERA"} & set(visitor.keys)
    for file, words in (("mine.mark1", "Loaded mine"), ("photo.jpg", "wins: '<b>ell'"), ("notes.txt", "cannot open")):
        visitor.open_file(file)
        visitor.hears(words)
    whole = Path("mine.mark1").read_bytes()
    for file, content in (("cut.mark1", whole[: len(whole) // 2]), ("text.mark1", b"hello"), ("empty.mark1", b"")):
        Path(file).write_bytes(content)
        visitor.open_file(file)
        visitor.hears(rf"(?<!Opening ){file}")
        assert f"/{file}" not in visitor.spoken
    visitor.press("NEW CLASS")
    visitor.sees("#entry").send_keys("żół")
    visitor.type("w")  # which first takes the focus from the box, as a click on the panel does
    visitor.strike(Keys.ENTER)
    visitor.hears("żółw")
    visitor.is_at("?task=mine&view=machine")


def test_a_teachers_own_machine_and_lesson(publish, visit):
    machine = Machine("demo", settings={"data.figures": ["circle", "diamond"]})
    machine.train()
    machine.save("own.mark1")
    drawing().save("ring.png")
    Path("Ours.yaml").write_text(
        "title: Ours\nsteps:\n  - {setup: [task tiny], say: Look at it., picture: [ring.png]}\n"
    )
    visitor = visit(publish("own", ["Ours.yaml"], "own.mark1"))
    assert "diamond" in visitor.keys and "square" not in visitor.keys
    visitor.press("LESSONS")
    visitor.press("Go on without one")
    visitor.press("MORE")  # the menu's second page
    visitor.press(re.compile("Ours"))
    visitor.hears("Look at it")
    visitor.is_at("?lesson=ours")


def pass_the_step(visitor, here, step):
    """Writes what is to be written, chooses until a choice is accepted, and asks to be shown the rest."""
    if step.write:
        visitor.type("1")
        visitor.enter("#entry", "In my own words")
        visitor.until(lambda: visitor.has("#entry[hidden]"))
    for number in range(1, len(step.choices) + 1):
        if "Choose an answer" in visitor.spoken or "Not quite" in visitor.spoken:
            visitor.type(str(number))
    for key in [Keys.F1, Keys.F1, Keys.ENTER] * 200:
        if here not in visitor.spoken:
            return
        visitor.type(key)
    raise AssertionError(visitor.spoken)


def test_every_lesson_is_passed_by_keyboard_and_a_reload_keeps_the_place(site, visit, engine):
    """Python is the same in each engine, so one takes all the lessons, and the others take the first."""
    names = list(built_ins(LESSONS))[: None if engine == "chromium" else 1]
    visitor = visit(f"{site}?lesson=1", engine)
    visitor.press("Type a nickname")
    visitor.enter("#entry", "Ada")
    visitor.until(lambda: visitor.has("#entry[hidden]"))
    for number, name in enumerate(names, 1):
        lesson = read_lesson(LESSONS / f"{name}.yaml")
        if number > 1:
            visitor.type("l")
            visitor.hears("Each takes")
            visitor.type(Keys.ENTER)  # the menu opens on the first lesson that is not finished
        for step in range(1, len(lesson.steps) + 1):
            here = f"{lesson.title}, step {step} of"
            visitor.hears(re.escape(here))
            if (number, step) == (1, 3):
                visitor.wait_until_stored()
                visitor.reload()
                visitor.hears(re.escape(here))
            pass_the_step(visitor, here, lesson.steps[step - 1])
        visitor.is_at(f"?lesson={name}")

    results = read_results(visitor.download(partial(visitor.press, "RESULTS")))
    assert list(results.lessons) == names
    for name, record in results.lessons.items():
        steps = read_lesson(LESSONS / f"{name}.yaml").steps
        assert record.steps_done == len(steps)
        for number, step in enumerate(steps, 1):
            done = record.step(number)
            assert bool(done.prediction or done.answers) == bool(step.choices), (name, number)
            assert bool(done.written) == step.write, (name, number)
            assert not step.answer or done.answers[-1].right, (name, number)


def test_a_lesson_by_tab_and_enter_and_a_double_click_on_hint(site, visit, engine):
    visitor = visit(f"{site}?nickname=Ada", engine)
    visitor.press("LESSONS")
    visitor.until(lambda: visitor.focused.startswith("1. "))
    visitor.strike(Keys.ESCAPE)
    visitor.until(lambda: visitor.focused == "LESSONS")
    visitor.strike(Keys.ENTER)
    visitor.until(lambda: visitor.focused.startswith("1. "))
    visitor.strike(Keys.ENTER)
    visitor.hears("step 1 of")
    assert visitor.keys.index("NEXT") < 5 and visitor.focused in visitor.keys

    visitor.double_click("HINT")
    visitor.press("SHOW ME")  # it is still on offer
    visitor.until(lambda: visitor.focused == "NEXT")
    visitor.strike(Keys.ENTER)
    visitor.hears("step 2 of")


def test_a_written_answer_on_a_phone_with_its_keyboard_up(publish, visit):
    Path("Ask.yaml").write_text("title: Ask\nsteps:\n  - {setup: [task tiny], say: Why is it so, write: true}\n")
    phone = Device((360, 640), pixel_ratio=2, touch=True)
    visitor = visit(publish("ask", ["Ask.yaml"]) + "?lesson=ask&nickname=Ada", device=phone)
    visitor.tap("NEXT")
    visitor.sees("#entry").send_keys("x" * 203)
    above_the_keyboard = 330
    fit_window(visitor.driver, replace(phone, size=(360, above_the_keyboard)))
    visitor.draw([(0, 0)], (180, above_the_keyboard - 5))  # outside the dialog
    visitor.tap("ENTER")
    visitor.hears("too long")
    box, close, enter = (thing.rect for thing in (visitor.sees("#entry"), visitor.key("CLOSE"), visitor.key("ENTER")))
    assert close["y"] + close["height"] <= box["y"] and box["y"] + box["height"] <= enter["y"]
    assert box["width"] > 300 and enter["y"] + enter["height"] <= above_the_keyboard

    fit_window(visitor.driver, phone)
    visitor.tap("CLOSE")
    visitor.tap("NEXT")
    visitor.sees("#entry").send_keys(Keys.BACKSPACE * 4, "y", Keys.ENTER)
    visitor.hears("x{199}y")


def test_a_phone_on_its_side_shows_one_bay_at_a_time(site, visit):
    visitor = visit(f"{site}?task=tiny&view=machine", device=Device((740, 360), pixel_ratio=2, touch=True))
    assert visitor.key("DETAILS").rect["height"] >= 36 and visitor.key("RUN").rect["height"] >= 36


def run_in_pyodide(visit, site, web_host, program):
    """In a worker, which starts Python as the site's does. The program's last line gives JSON."""
    folder = web_host.folder / "some/path"
    [runtime] = folder.rglob("runtime.js")
    (folder / "probe.html").write_text('<link rel="icon" href="data:,">')
    (folder / "probe.js").write_text(
        f"""import {{ startPython }} from "./{runtime.relative_to(folder).as_posix()}";
        onmessage = ({{ data }}) => fetch("site.json")
            .then((reply) => reply.json())
            .then(startPython)
            .then((pyodide) => postMessage({{ result: pyodide.runPython(data) }}))
            .catch((error) => postMessage({{ result: JSON.stringify(String(error)) }}));"""
    )
    visitor = visit(f"{site}probe.html", wait=False)
    visitor.run(
        """const worker = new Worker("probe.js", { type: "module" });
        worker.onmessage = ({ data }) => (window.result ??= data.result);
        worker.postMessage(arguments[0]);""",
        f"import sys; sys.path[:0] = ['/program', '/libraries']\n{program}",
    )
    return json.loads(visitor.until(lambda: visitor.run("return window.result")))


def test_webassembly_gives_the_desktops_wipers(site, visit, web_host):
    configurations = {path.stem: path.read_text("utf-8") for path in (RELEASE_1 / "configs").glob("*.yaml")}
    del configurations["pictures"]  # it reads PNG files
    configurations["welcome"] = (ROOT / "configs" / "welcome.yaml").read_text("utf-8")
    configurations["paper"] = "extends: digits\ndata: {limit: 30}"
    configurations["circuit"] = "extends: circuit\ndata: {count: 6}"
    program = f"""
import hashlib, json, pathlib
from mark1.config.experiment import load_settings
from mark1.training import practice, trainer
hashes = {{}}
for name, text in {configurations!r}.items():
    pathlib.Path("run.yaml").write_text(text)
    machine = trainer.Trainer.new(load_settings("run.yaml"))
    practice.show_slides(machine, 10**6)
    machine.finish()
    hashes[name] = hashlib.sha256(json.dumps(machine.hardware.memory.positions.tolist()).encode()).hexdigest()
json.dumps(hashes)"""
    on_the_desktop = {}
    exec(program, on_the_desktop)
    assert run_in_pyodide(visit, site, web_host, program) == on_the_desktop["hashes"]


def test_every_module_can_be_imported_from_the_trimmed_runtime(site, visit, web_host):
    program = """
import importlib, json, pathlib
missing = set()
paths = list(pathlib.Path("/program/mark1").rglob("[!_]*.py*"))
assert len(paths) > 100
for path in paths:
    try:
        importlib.import_module(".".join(path.relative_to("/program").with_suffix("").parts))
    except ModuleNotFoundError as error:
        missing.add(error.name)
import numpy as np
np.polyfit([0, 1, 2], np.unique([3, 1, 2]), 1), np.median([1.0]), np.percentile([1], 5)  # these import as they run
json.dumps(sorted(missing))"""
    assert run_in_pyodide(visit, site, web_host, program) == []


def test_a_colour_machine_sees_the_colours_of_pictures_and_of_the_pen(site, visit):
    rings = {name: kind | {"shape": "ring", "pen": 3} for name, kind in PRIMARIES.items()}
    colour_machine(things(rings)).save("colours.mark1")
    visitor = visit(site)
    visitor.open_file("colours.mark1")
    visitor.key("Pen: red")
    for name in ("green", "blue"):
        Image.fromarray(thing(**rings[name])).save(f"{name}.png")
        visitor.open_file(f"{name}.png")
        visitor.hears(f"It says: {name}")
    visitor.draw(CIRCLE)
    visitor.hears("It says: red")
