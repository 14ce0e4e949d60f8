"""Working the panel by Tab and Return, and what a double click presses."""

import pytest
from rigs import Host

from mark1.console.dialogs import Entry
from mark1.console.offers import offered
from mark1.console.views import ViewName
from mark1.lessons.menu import begin
from mark1.lessons.script import read_lesson
from mark1.panel.kit.events import PointerDown, PointerUp, TextTyped

LESSON = """title: Ours
steps:
  - {setup: [task tiny], say: Which, choices: [this, that], answer: that, hint: Not this.}
  - {say: Read this.}
  - {say: And this.}
  - {say: Why, write: true}
"""


@pytest.fixture(params=[(1280, 720), (360, 640)], ids=["laptop", "phone"])
def host(request, tmp_path):
    host = Host("tiny", request.param)
    host.console.logbook.stop_asking()
    (tmp_path / "ours.yaml").write_text(LESSON)
    begin(host.console, read_lesson(tmp_path / "ours.yaml"))
    host.send()
    return host


def labels(host):
    return [key.label for key in host.panel.screen.keys]


def click(host, label, *times):
    [key] = [key for key in host.panel.screen.keys if key.label == label]
    place = host.pixel(key.rect.center)
    for time in times:
        host.send(PointerDown(place, time=time), PointerUp(place))


def go_to_step(host, number):
    click(host, "that", None)
    for _ in range(number - 1):
        host.press("Return")


def test_a_double_click_on_hint_is_one_press(host):
    click(host, "HINT", 0, 0.2, 0.4)
    assert host.console.lesson.hinted and not host.console.lesson.passed
    click(host, "SHOW ME", 0.6)
    assert host.console.lesson.passed


def test_a_double_click_within_one_frame_is_shown(host):
    [hint] = [key for key in host.panel.screen.keys if key.label == "HINT"]
    place = host.pixel(hint.rect.center)
    assert host.panel.frame(host.canvas, [PointerDown(place, time=0), PointerDown(place, time=0.1)], 0.1)
    assert "SHOW ME" in labels(host)


def test_a_double_click_on_next_skips_no_card(host):
    go_to_step(host, 1)
    click(host, "NEXT", 0, 0.2)
    assert host.console.lesson.number == 1


def test_a_double_click_neither_works_nor_closes_the_menu_that_it_opens():
    host = Host("tiny", (1280, 720))
    click(host, "TASK", 0, 0.2)
    assert host.console.dialogs.current.title == "Tasks"


def test_a_key_that_stays_takes_every_click():
    host = Host("tiny", (1280, 720))
    click(host, "TRIAL", 0, 0.1, 0.2)
    assert host.console.trainer.hardware.trials == 3


def test_tab_takes_the_card_first_and_skips_what_is_switched_off(host):
    assert labels(host)[:4] == ["this", "that", "NEXT", "HINT"]
    assert all(offered(host.console, key.control) for key in host.panel.screen.keys if key.control)
    for key in ("Tab", "Tab", "Return"):
        host.press(key)
    assert host.console.lesson.passed and host.panel.screen.focus.label == "NEXT"
    host.press("Return")
    assert host.console.lesson.number == 1


def test_the_focus_stays_on_a_key_whose_label_changes(host):
    for key in ("Tab",) * 4 + ("Return",):
        host.press(key)
    assert host.panel.screen.focus.label == "SHOW ME"


def test_tab_and_return_reach_a_lesson_from_the_simple_view():
    host = Host("tiny", (1280, 720))
    host.console.logbook.stop_asking()
    host.press("Home")
    assert host.console.view is ViewName.SIMPLE
    for _ in range(labels(host).index("LESSONS") + 1):
        host.press("Tab")
    host.press("Return")
    assert host.panel.screen.focus.label.startswith("1. ")
    host.press("Return")
    host.send()
    assert host.console.lesson.name == "1-light"


def test_a_written_answer_is_counted_and_never_lost_or_cut(host):
    go_to_step(host, 4)
    host.press("Return")
    longest = host.console.dialogs.current.longest
    host.send(TextTyped("a\nb" + "c" * longest))
    host.click((1, 1))
    assert f"{longest + 3}/{longest}" in host.canvas.words
    host.press("Return")
    assert "too long" in host.canvas.words and not host.console.lesson.passed
    host.press("Escape")
    host.press("Return")
    for key in ("Backspace",) * 3 + ("Return",):
        host.press(key)
    assert host.console.logbook.results.lessons["ours"].step(4).written == "a b" + "c" * (longest - 3)


def test_a_draft_does_not_go_to_someone_else_who_is_asked_the_same():
    dialogs = Host("tiny", (640, 360)).console.dialogs
    dialogs.open(Entry("Your answer", "Why?", [].append, typed="Mine"))
    dialogs.open(Entry("Your answer", "Why?", [].append))
    assert dialogs.current.typed == ""
