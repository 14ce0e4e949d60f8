import gzip
import json
import re
from pathlib import Path

from coloured import PRIMARIES, colour_machine, thing, things
from helpers import ROOT, drawing
from PIL import Image
from visitor import CIRCLE, TRIANGLE, ZIGZAG

from mark1 import Machine
from mark1.config.experiment import built_ins
from mark1.console.controls import CONTROLS
from mark1.files.resources import LESSONS
from mark1.hosts.browser.limits import BROWSERS_KEYS
from mark1.lessons.results import read_results
from mark1.lessons.script import read_lesson

RELEASE_1 = ROOT / "tests" / "fixtures" / "e803deb"


def test_a_visitor_draws_teaches_reloads_and_takes_the_machine_home(site, visit):
    visitor = visit(site)
    visitor.draw(CIRCLE)
    visitor.hears("It says: circle")
    visitor.press("WHY?")
    visitor.hears("Why 'circle'")
    visitor.page.keyboard.press("Escape")
    visitor.press("CLEAR")
    visitor.draw(ZIGZAG)
    visitor.press("TEACH IT SOMETHING NEW")
    visitor.wait_until_stored()

    visitor.reload()
    visitor.draw(ZIGZAG, size=70)
    visitor.hears("It says: thing 1")
    with visitor.page.expect_download() as download:
        visitor.page.click("#save")
    download.value.save_as("home.mark1")
    machine = Machine.load("home.mark1")
    assert machine.classes[-1] == "thing 1" and machine.classify(drawing("ring")) == "circle"
    assert machine.step().number > 1000  # the desktop makes the same slides, so it can go on training


def test_on_an_upright_phone_in_polish(site, visit):
    phone = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 3, "has_touch": True, "is_mobile": True}
    visitor = visit(site, locale="pl-PL", **phone)
    assert visitor.page.evaluate("[document.documentElement.lang, panel.width]") == ["pl", 1080]
    visitor.draw_by_finger(TRIANGLE, (120, 190), 50)
    visitor.hears("trójkąt")
    visitor.tap(re.compile("CZEMU|DLACZEGO"))
    visitor.hears("Dlaczego")


def test_pictures_and_machines_from_a_desktop_are_opened(site, visit):
    machine = Machine("drawings")
    for shape in ("ring", "ell"):
        machine.teach(drawing(shape), f"<b>{shape}")
    machine.train()
    machine.save("mine.mark1")
    drawing("ell", 900, 20).save("photo.jpg")
    Path("notes.txt").write_text("hello")

    visitor = visit(f"{site}?task=tiny&view=machine&lesson=none")
    visitor.hears("nothing called 'none'")
    assert not {"QUIT", "FILM", "EXPORT", "CAMERA", "SOUND"} & set(visitor.keys)
    for file, words in (("mine.mark1", "Loaded mine"), ("photo.jpg", "wins: '<b>ell'"), ("notes.txt", "cannot open")):
        visitor.page.set_input_files("#file", file)
        visitor.hears(words)
    visitor.press("NEW CLASS")
    visitor.page.fill("#entry", "żół")
    visitor.page.evaluate("document.activeElement.blur()")  # as a click on the panel does
    visitor.page.keyboard.press("w")
    visitor.page.press("#entry", "Enter")
    visitor.hears("żółw")
    assert visitor.page.url.endswith("?task=mine&view=machine")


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
    assert visitor.page.url.endswith("?lesson=ours")


def pass_the_step(visitor, here, step):
    """Writes what is to be written, chooses until a choice is accepted, and asks to be shown the rest."""
    if step.write:
        visitor.type("1")
        visitor.page.fill("#entry", "In my own words")
        visitor.page.press("#entry", "Enter")
        visitor.page.wait_for_selector("#entry", state="hidden")
    for number in range(1, len(step.choices) + 1):
        if "Choose an answer" in visitor.spoken or "Not quite" in visitor.spoken:
            visitor.type(str(number))
    for key in ["F1", "F1", "Enter"] * 200:
        if here not in visitor.spoken:
            return
        visitor.type(key)
    raise AssertionError(visitor.spoken)


def test_every_lesson_is_passed_by_keyboard_and_a_reload_keeps_the_place(site, visit):
    visitor = visit(f"{site}?lesson=1")
    visitor.press("Type a nickname")
    visitor.page.fill("#entry", "Ada")
    visitor.page.press("#entry", "Enter")
    for number, name in enumerate(built_ins(LESSONS), 1):
        lesson = read_lesson(LESSONS / f"{name}.yaml")
        if number > 1:
            visitor.type("l")
            visitor.hears("Each takes")
            visitor.type("Enter")  # the menu opens on the first lesson that is not finished
        for step in range(1, len(lesson.steps) + 1):
            here = f"{lesson.title}, step {step} of"
            visitor.hears(re.escape(here))
            if (number, step) == (1, 3):
                visitor.page.wait_for_timeout(3000)  # for the browser to store the progress
                visitor.reload()
                visitor.hears(re.escape(here))
            pass_the_step(visitor, here, lesson.steps[step - 1])
        assert visitor.page.url.endswith(f"?lesson={name}")

    with visitor.page.expect_download() as download:
        visitor.press("RESULTS")
    for name, record in read_results(download.value.path()).lessons.items():
        steps = read_lesson(LESSONS / f"{name}.yaml").steps
        assert record.steps_done == len(steps)
        for number, step in enumerate(steps, 1):
            done = record.step(number)
            assert bool(done.prediction or done.answers) == bool(step.choices), (name, number)
            assert bool(done.written) == step.write, (name, number)
            assert not step.answer or done.answers[-1].right, (name, number)


def test_the_panel_is_given_every_key_that_it_names_and_no_other(site, visit):
    visitor = visit(f"{site}site.json", wait=False)
    keys = sorted({key for control in CONTROLS.values() for key in control.keys.split()})
    visitor.page.evaluate(
        """async () => {
            window.given = [];
            (await import("./input.js")).followKeys(({ kind }) => given.push(kind), () => {});
            addEventListener("keydown", (event) => event.preventDefault());
        }"""
    )
    kept = set()
    for key in keys:
        typed = re.sub("(Up|Down|Left|Right)$", r"Arrow\1", key) if "Page" not in key else key
        visitor.page.keyboard.press(typed.replace("Ctrl", "Control").replace("Return", "Enter"))
        if "KeyDown" not in visitor.page.evaluate("given.splice(0)"):
            kept.add(key)
    visitor.troubles = [trouble for trouble in visitor.troubles if "404" not in trouble]
    assert kept == BROWSERS_KEYS


def run_in_pyodide(visit, site, program):
    """The program's last line gives JSON."""
    visitor = visit(f"{site}site.json", wait=False)
    in_the_browser = visitor.page.evaluate(
        """async (program) => {
            const site = await (await fetch("site.json")).json();
            const { loadPyodide } = await import(`./${site.runtime}/pyodide.mjs`);
            const pyodide = await loadPyodide();
            for (const zip of [site.program, `${site.runtime}/libraries.zip`])
                pyodide.unpackArchive(await (await fetch(zip)).arrayBuffer(), "zip");
            return pyodide.runPython(program);
        }""",
        program,
    )
    visitor.troubles = [trouble for trouble in visitor.troubles if "404" not in trouble]  # a JSON page has no icon
    return json.loads(in_the_browser)


def test_webassembly_gives_the_desktops_wipers(site, visit):
    configurations = {path.stem: path.read_text("utf-8") for path in (RELEASE_1 / "configs").glob("*.yaml")}
    del configurations["pictures"]  # it reads PNG files
    configurations["welcome"] = (ROOT / "configs" / "welcome.yaml").read_text("utf-8")
    configurations["paper"] = "extends: digits\ndata: {limit: 30}"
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
    assert run_in_pyodide(visit, site, program) == on_the_desktop["hashes"]


def test_every_module_can_be_imported_from_the_trimmed_runtime(site, visit):
    program = """
import importlib, json, pathlib
missing = set()
for path in pathlib.Path("mark1").rglob("[!_]*.py"):
    try:
        importlib.import_module(".".join(path.with_suffix("").parts))
    except ModuleNotFoundError as error:
        missing.add(error.name)
import numpy as np
np.polyfit([0, 1, 2], np.unique([3, 1, 2]), 1), np.median([1.0]), np.percentile([1], 5)  # these import as they run
json.dumps(sorted(missing))"""
    assert run_in_pyodide(visit, site, program) == []


def test_the_whole_site_is_within_the_limit_for_the_first_drawing(site, web_host):
    files = [path for path in (web_host[0] / "some/path").rglob("*") if path.is_file()]
    assert 10e6 < sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) < 15e6


def test_a_colour_machine_sees_the_colours_of_pictures_and_of_the_pen(site, visit):
    rings = {name: kind | {"shape": "ring", "pen": 3} for name, kind in PRIMARIES.items()}
    colour_machine(things(rings)).save("colours.mark1")
    visitor = visit(site)
    visitor.page.set_input_files("#file", "colours.mark1")
    visitor.key("Pen: red").wait_for(state="attached")
    for name in ("green", "blue"):
        Image.fromarray(thing(**rings[name])).save(f"{name}.png")
        visitor.page.set_input_files("#file", f"{name}.png")
        visitor.hears(f"It says: {name}")
    visitor.draw(CIRCLE)
    visitor.hears("It says: red")
