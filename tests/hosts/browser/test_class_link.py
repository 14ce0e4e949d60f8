"""The panel's part in a class, without a browser."""

import numpy as np

from mark1.console.actions import run
from mark1.console.class_drawings import TASK, picture_of, untaught_machine
from mark1.console.console import Console
from mark1.console.offers import offered
from mark1.console.operating import do_slow_work
from mark1.console.sketch import Sketch, Stroke
from mark1.files.resources import LESSONS
from mark1.hosts.browser.class_link import Projector, Reporter
from mark1.lessons import menu
from mark1.lessons.script import read_lesson
from scripts.benchmarks.benchmark_class import CLASSES, drawing

CHANCE = np.random.default_rng(0)
LABELS = {str(number): CLASSES[number % 3] for number in range(6)}
LINES = {number: drawing(label, CHANCE)["lines"] for number, label in LABELS.items()}


def show(projector, console, numbers, new):
    projector.receive(CLASSES, {number: LABELS[number] for number in numbers}, {each: LINES[each] for each in new})
    projector.teach(console, 0)
    assert console.playback.running
    run.run_for(console, 1000)
    return console.trainer.hardware.memory.positions.copy()


def new_console():
    return Console(untaught_machine([]), TASK)


def test_the_projector_learns_drawings_as_they_come():
    projector = Projector()
    console = new_console()
    show(projector, console, "01", new="01")
    show(projector, console, "012345", new="2345")
    for label in CLASSES:
        light = console.trainer.light(picture_of(drawing(label, np.random.default_rng(1))["lines"]))
        assert console.trainer.look(light).response == label


def test_a_removed_drawing_leaves_the_wipers_of_a_machine_that_never_saw_it():
    projector = Projector()
    console = new_console()
    with_it = show(projector, console, "012345", new="012345")
    without_it = show(projector, console, "01345", new="")
    assert np.array_equal(without_it, show(Projector(), new_console(), "01345", new="01345"))
    assert not np.array_equal(with_it, without_it)


def test_a_new_drawing_waits_while_the_teacher_tries_the_machine():
    projector = Projector()
    console = new_console()
    show(projector, console, "01", new="01")
    sketch = Sketch()
    sketch.add(Stroke((0.2, 0.2), (0.8, 0.8)))
    console.show(console.trainer.light(sketch.picture), sketch.picture, sketch=sketch)
    projector.receive(CLASSES, {number: LABELS[number] for number in "012"}, {"2": LINES["2"]})
    projector.teach(console, 1)
    assert len(console.slides) == 2 and not console.playback.running
    projector.teach(console, 10)
    assert len(console.slides) == 3 and console.playback.running


def test_a_student_is_not_asked_for_a_nickname_and_each_change_is_reported():
    console = new_console()
    reporter = Reporter(console, "Ada")
    assert reporter.news()["place"] is None and reporter.news() is None
    menu.begin(console, read_lesson(LESSONS / "1-light.yaml"))
    do_slow_work(console)
    assert console.dialogs.current is None
    assert reporter.news()["place"] == {"lesson": "1-light", "step": 1}
    assert not offered(console, "results")  # there is no file to hand in
    console.lesson.help()
    assert reporter.news()["results"]["lessons"]["1-light"]["steps"][0]["hints"] == 1
    console.logbook.use_nickname("Bo")
    assert reporter.news() is None and console.logbook.nickname == "Ada"


def test_a_lesson_resumes_from_the_servers_copy_and_what_is_still_unsent(tmp_path):
    def done(lesson, steps):
        record = {"title": lesson.title, "step_count": len(lesson.steps), "steps_done": steps}
        return {"lessons": {lesson.name: record}}

    light, motor, xor = (read_lesson(LESSONS / f"{name}.yaml") for name in ("1-light", "2-motor", "5-xor"))
    console = Console(untaught_machine([]), TASK, home=tmp_path)
    console.logbook.use_nickname("Ada")  # another class's Ada, or one who was deleted
    console.logbook.note(xor, console.logbook.record_of(xor).with_steps_done(3))
    reporter = Reporter(console, "Ada", [done(light, 2), done(motor, 1), {"lessons": "damaged"}])
    assert [console.logbook.place_to_resume(lesson) for lesson in (light, motor, xor)] == [2, 1, 0]
    assert set(reporter.news()["results"]["lessons"]) == {"1-light", "2-motor"}


def test_the_projector_follows_a_change_of_capitals_and_does_not_offer_a_blank_machine():
    projector = Projector()
    console = new_console()
    show(projector, console, "012", new="012")
    capitals = [name.upper() for name in CLASSES]
    projector.receive(capitals, {number: LABELS[number].upper() for number in "012"}, {})
    projector.teach(console, 0)
    assert console.trainer.classes == capitals == [example.label for example in console.trainer.examples]
    assert offered(new_console(), "drawings") and not offered(console, "drawings")
