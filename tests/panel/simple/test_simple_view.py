"""The simple view, worked by pointer events as a visitor would."""

import numpy as np
import pytest
from PIL import Image, ImageDraw
from recording_canvas import RecordingCanvas

from mark1.console.exhibit import Exhibit
from mark1.console.simple import sentences
from mark1.console.simple.teaching import MOST_OWN_CLASSES
from mark1.hosts.browser.description import describe
from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.panel.kit import events
from mark1.panel.simple import class_keys
from mark1.training.trainer import Trainer
from scripts.simulations.scripted_visitor import Visitor, by_hand, opening_console

NEW = "TEACH IT SOMETHING NEW"
QUICK = {"data.count": 60}
SMALL = {"data.count": 4, "association.units": 128}  # for tests that need no right answers
SIZES = [(360, 640), pytest.param((768, 1024), marks=pytest.mark.slow), (1024, 768), (1920, 1080)]


def arrive(experiment="welcome", changes=QUICK, size=(960, 540)):
    return Visitor(opening_console(experiment, changes=changes), RecordingCanvas(size))


@pytest.fixture
def visitor():
    visitor = arrive()
    visitor.tap("CLEAR")
    return visitor


def said(visitor):
    return sentences.answer(visitor.visit).headline


def wipers(visitor):
    return visitor.console.trainer.hardware.memory.positions.copy()


def teach(visitor, figure, key=NEW):
    visitor.draw(figure)
    visitor.tap(key)
    visitor.wait(2.5)


def test_it_is_seen_learning_and_then_rests():
    visitor = arrive()
    visitor.wait(2)
    assert said(visitor) == "It is learning…" and wipers(visitor).any()
    visitor.wait(8)
    assert said(visitor) == "Draw something"
    assert not visitor.panel.busy and not visitor.panel.frame(visitor.canvas, [], 1)


@pytest.mark.slow
def test_drawing_ends_the_training_with_the_same_machine_as_waiting():
    patient = arrive()
    patient.wait(10)
    eager = arrive()
    eager.wait(1)
    eager.draw("square")
    assert said(eager) == "It says: square"
    assert np.array_equal(wipers(patient), wipers(eager))


def test_a_dot_is_not_answered_or_taught(visitor):
    visitor.draw_strokes([[(0.5, 0.5)]])
    assert said(visitor) == "It is not sure"
    visitor.tap(NEW)
    assert not visitor.console.trainer.examples


def test_strokes_in_quick_succession_are_one_drawing_and_a_later_one_is_another(visitor):
    for stroke in by_hand("cross", visitor.chance):
        visitor.draw_strokes([stroke])
        visitor.wait(1.5)
    assert said(visitor) == "It says: cross"
    visitor.wait(2)
    visitor.draw("circle")
    assert said(visitor) == "It says: circle"


@pytest.mark.parametrize(("pause", "parts"), [(1, 2), (6, 2), (9, 1)])
def test_a_drawing_may_have_parts_with_a_pause_between(visitor, pause, parts):
    wheel = by_hand("circle", visitor.chance, 0.76)[0] * 0.4
    visitor.draw_strokes([wheel + np.array([0.05, 0.4])])
    assert said(visitor) == "It says: circle"
    visitor.wait(pause)
    visitor.draw_strokes([wheel + np.array([0.55, 0.4])])
    assert len({stroke.end[0] < 0.5 for stroke in visitor.visit.pad.sketch.strokes}) == parts


def test_a_page_is_read_whole_and_is_not_taught_as_one_drawing(visitor):
    page = Image.new("L", (600, 300), 255)
    pen = ImageDraw.Draw(page)
    for left in (80, 400):
        pen.ellipse((left, 100, left + 100, 200), outline=0, width=8)
    pen.polygon([(240, 200), (290, 100), (340, 200)], outline=0, width=8)
    page.save("page.png")
    visitor.frame([events.FileDropped("page.png")])
    assert said(visitor) == "A page with 3 marks"
    assert "circle triangle circle" in sentences.answer(visitor.visit).text
    visitor.tap("LOOK INSIDE")
    assert visitor.console.showing_a_mark
    visitor.tap("SIMPLE VIEW")
    visitor.frame([events.FileDropped("page.png")])
    visitor.tap(NEW)
    assert not visitor.console.trainer.examples


def test_a_tap_with_nothing_to_correct_turns_no_dial(visitor):
    before = wipers(visitor)
    visitor.tap("triangle")
    assert "one of its examples" in sentences.answer(visitor.visit).text
    visitor.tap(NEW)
    assert said(visitor) == "Draw it first"
    teach(visitor, "circle", "circle")
    assert "right already" in sentences.answer(visitor.visit).text
    assert np.array_equal(wipers(visitor), before) and not visitor.console.unsaved


@pytest.mark.parametrize(("figure", "key"), [("diamond", "square"), ("circle", "cross")])
def test_a_correction_changes_the_answer(visitor, figure, key):
    visitor.draw(figure)
    assert said(visitor) != f"It says: {key}"
    visitor.tap(key)
    visitor.wait(2.5)
    assert said(visitor) == f"It says: {key}"


def test_one_drawing_teaches_a_new_thing_and_the_old_ones_stay(visitor):
    teach(visitor, "heart")
    teach(visitor, "star")
    for figure, name in {"heart": "thing 1", "star": "thing 2", "circle": "circle", "square": "square"}.items():
        for _ in range(3):
            visitor.draw(figure)
            assert said(visitor) == f"It says: {name}"
            visitor.tap("CLEAR")


def test_a_second_tap_on_the_same_drawing_is_a_change_of_mind(visitor):
    teach(visitor, "heart")
    visitor.tap(NEW)
    assert len(visitor.console.trainer.classes) == 5
    visitor.tap("circle")
    trainer = visitor.console.trainer
    assert len(trainer.classes) == 4 and [example.label for example in trainer.examples] == ["circle"]


def test_a_name_is_optional_and_is_saved_with_the_machine(visitor):
    teach(visitor, "heart")
    visitor.tap("NAME IT")
    visitor.tap("OK")
    assert said(visitor) == "It says: thing 1"
    visitor.tap("NAME IT")
    visitor.frame([events.TextTyped("Circle"), events.KeyDown("Return"), events.KeyUp("Return")])
    assert "already knows" in visitor.console.dialogs.current.complaint
    visitor.frame([events.TextTyped("t"), events.KeyDown("Return"), events.Quit()])
    assert said(visitor) == "It says: Circlet"
    (saved,) = visitor.console.folder.glob("*.mark1")
    assert Trainer.load(saved).classes[-1] == "Circlet"


@pytest.mark.slow
def test_the_limit_is_stated_and_start_again_asks_first():
    visitor = arrive(changes=SMALL)
    visitor.tap("CLEAR")
    before = wipers(visitor)
    for figure in ("heart", "star", "house", "face", "moon", "arrow", "spiral"):
        visitor.draw(figure)
        visitor.tap(NEW)
    assert len(visitor.visit.own_classes) == MOST_OWN_CLASSES
    assert "no room for more" in sentences.answer(visitor.visit).text
    visitor.tap("START AGAIN")
    visitor.tap("Keep it")
    assert visitor.visit.own_classes
    visitor.tap("START AGAIN")
    visitor.tap("Forget it all")
    visitor.wait(10)
    assert np.array_equal(wipers(visitor), before)


@pytest.mark.parametrize("size", [(360, 640), (1280, 720)])
def test_the_cabinets_show_the_same_machine_and_lead_back(size):
    visitor = arrive(size=size)
    teach(visitor, "heart")
    sketch = visitor.console.monitor.sketch
    visitor.tap("LOOK INSIDE")
    assert not visitor.panel.visit and visitor.console.monitor.shown.response == "thing 1"
    visitor.tap("SIMPLE VIEW")
    assert said(visitor) == "It says: thing 1" and visitor.visit.pad.sketch is sketch


def begin_a_lesson(visitor):
    visitor.tap("LESSONS")
    while not visitor.console.lesson:
        dialog = visitor.console.dialogs.current
        visitor.tap(dialog.options[0].label if hasattr(dialog, "options") else "OK")
        visitor.wait(0.3)


def test_after_a_lesson_the_visitors_machine_and_drawing_are_back(visitor):
    teach(visitor, "heart")
    before = wipers(visitor)
    begin_a_lesson(visitor)
    assert not visitor.panel.visit and "thing 1" not in visitor.console.trainer.classes
    visitor.tap("LEAVE")
    assert visitor.panel.visit and not visitor.console.lesson
    assert np.array_equal(wipers(visitor), before) and said(visitor) == "It says: thing 1"


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES)
def test_every_screen_has_large_labelled_targets_legible_words_and_a_way_out(size):
    visitor = arrive(changes=SMALL, size=size)

    def check():
        for spot in visitor.panel.screen.controls:
            left, top, width, height = np.array(spot.rect) * visitor.panel.screen.scale
            assert spot.label and min(width, height) >= 43.99, spot.label
            assert min(left, top) > -0.01 and left + width < size[0] + 0.01 and top + height < size[1] + 0.01

    for figure in ("heart", "star", "house", "face", "moon", "arrow"):
        check()
        visitor.draw(figure)
        visitor.tap(NEW)
    visitor.wait(2.5)
    for key in ("NAME IT", "WHY?", "LESSONS", "START AGAIN", "Language", "What is this?"):
        visitor.tap(key)
        check()
        visitor.tap("CLOSE")
        assert "Drawing pad" in visitor.labels()
    for key in ("What is this?", *["NEXT"] * 8, "TRY IT"):
        visitor.tap(key)
        check()
    written = visitor.canvas.given("text")
    assert min(size for *_, size in written) >= 11
    assert {text for text, *_ in written if text.endswith("…")} <= {"It is learning…", "It is practising…"}


def test_drawing_only_what_changed_gives_the_same_picture_as_drawing_all():
    canvas = PygameCanvas.off_screen((960, 540))
    visitor = Visitor(opening_console(changes=QUICK), canvas)
    teach(visitor, "heart")
    visitor.draw("triangle")
    visitor.wait(2)
    piecemeal = canvas.to_array()
    visitor.frame([events.Redraw()])
    assert np.array_equal(canvas.to_array(), piecemeal)


@pytest.mark.parametrize("experiment", ["demo", "alphabet", "drawings"])
def test_other_machines_can_be_drawn_on_asked_and_taught(experiment):
    visitor = arrive(experiment, {"training.epochs": 2}, (360, 640))
    teach(visitor, "heart")
    visitor.tap("WHY?")
    visitor.frame([events.KeyDown("Escape")])
    for key in ("What is this?", *["NEXT"] * 8, "TRY IT"):
        visitor.tap(key)
    if experiment == "demo":  # two lamps can spell only four classes
        assert len(visitor.console.trainer.classes) == 4
    else:
        assert visitor.console.trainer.examples[0].label == "thing 1" and "thing 1" in visitor.labels()


def test_the_cabinets_keys_do_nothing_here(visitor):
    settings = visitor.console.trainer.settings
    before = wipers(visitor)
    visitor.frame([events.KeyDown(key) for key in ("Z", "K", "U", "Space", "F5", "1")])
    assert visitor.console.trainer.settings == settings and np.array_equal(wipers(visitor), before)


def test_a_key_may_come_before_the_view_is_drawn(visitor):
    visitor.tap("LOOK INSIDE")
    visitor.frame([events.KeyDown("Home"), events.KeyDown("Y")])
    assert said(visitor) == "Draw something first"


@pytest.mark.parametrize("size", [(360, 640), (1024, 768), (1280, 720), (1080, 1920)])
def test_many_classes_keep_their_names(size):
    console = opening_console(changes=SMALL, kiosk=True)
    for name in ("butterfly", "house", "moon", "star", "thing 5", "thing 6"):
        console.trainer.add_class(name)
    visitor = Visitor(console, RecordingCanvas(size))
    assert set(console.trainer.classes) <= {text for text, *_, size in visitor.canvas.given("text") if size >= 11}


def test_a_class_with_no_icon_has_its_name_on_even_the_smallest_key(monkeypatch):
    monkeypatch.setattr(class_keys, "typical_slide", lambda trainer, number: None)
    visitor = arrive("alphabet", {"data.count": 1}, (360, 640))
    assert {"A", "B", "C"} <= {text for text, *_ in visitor.canvas.given("text")}


def test_a_screen_reader_is_told_of_the_pad_and_then_only_of_the_open_card():
    visitor = arrive(changes=SMALL)
    assert describe(visitor.panel)["pad"] == pytest.approx(visitor.box_of("Drawing pad"), abs=0.5)
    visitor.tap("What is this?")
    description = describe(visitor.panel)
    assert [key["label"] for key in description["keys"]] == ["CLOSE", "NEXT"]
    assert description["pad"] is None and description["spoken"].startswith("1957\nAn idea on paper\n")


def press(visitor, *keys):
    for key in keys:
        visitor.frame([events.KeyDown(key), events.KeyUp(key)])


def test_the_keyboard_draws_a_cross_in_two_slow_strokes(visitor):
    for _key in visitor.panel.screen.keys:
        press(visitor, "Tab")
        if visitor.panel.screen.focus.takes_pen:
            break
    press(visitor, *["Left"] * 6, "Space", *["Right"] * 12, "Space")
    visitor.wait(10)
    press(visitor, *["Left"] * 6, *["Up"] * 6, "Space", *["Down"] * 12, "Space")
    assert said(visitor) == "It says: cross"
    assert visitor.visit.pad.pen is None


@pytest.mark.parametrize("size", [(360, 640), (960, 540)])
def test_a_curators_hidden_keys_are_gone_and_their_shortcuts_dead(size):
    console = opening_console("welcome", changes=SMALL)
    names = {"story", "language", "room", "webcam", "lessons", "why", "clear", "inside", "again", "new-class"}
    console.exhibit = Exhibit(title={"en": "Our museum"}, hidden=frozenset(names))
    visitor = Visitor(console, RecordingCanvas(size))
    assert set(visitor.labels()) == {"Drawing pad", "circle", "square", "triangle", "cross"}
    assert "Our museum" in {text for text, *_ in visitor.canvas.given("text")}
    visitor.draw("circle")
    assert "+" not in sentences.answer(visitor.visit).text
    press(visitor, "C", "Y", "W", "?", "Home")
    assert visitor.visit.has_drawing and not visitor.panel.screen.covered


def test_what_was_taught_outlasts_a_visit_to_the_room_and_can_still_be_forgotten():
    visitor = arrive(changes=SMALL)
    teach(visitor, "heart")
    taught = wipers(visitor)
    visitor.tap("THE ROOM")
    assert visitor.console.view == "room"
    press(visitor, "Home")
    assert np.array_equal(wipers(visitor), taught)
    visitor.visit.teaching.start_again()
    assert visitor.console.trainer.classes == ["circle", "square", "triangle", "cross"]
