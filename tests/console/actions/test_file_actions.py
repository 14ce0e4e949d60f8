"""Opening, dropping and saving."""

import shutil
from pathlib import Path

import pytest
from helpers import console_for, drawing, picture_folder

from mark1 import Machine
from mark1.console.actions import run
from mark1.console.console import Console
from mark1.console.hints import hint
from mark1.console.host_requests import Request
from mark1.console.messages import Kind
from mark1.console.operating import choose, operate, press, tick


def test_the_tray_is_edited_exported_and_dropped_back(drop, taught):
    console = taught("../é", "no", "010")
    operate(console, "export")
    operate(console, "remove", 0)
    assert [example.label for example in console.trainer.examples] == ["no", "010"]
    drop(console, "runs/panel/drawings")
    assert sorted(console.trainer.classes) == ["../é", "010", "no"] and len(console.trainer.examples) == 3
    assert "earlier work is saved" in console.messages.text and console.playback.running


def test_quitting_saves_taught_work_or_asks(taught):
    console = taught("a", "b")
    Path("runs").write_text("a file in the way")
    operate(console, "quit")
    assert Request.QUIT not in console.requests and "could not be saved" in console.dialogs.current.title
    Path("runs").unlink()
    press(console, "Ctrl+Q")
    assert Request.QUIT in console.requests and console.messages.kind is Kind.SAVED
    assert Machine.load("runs/panel/drawings.mark1").train()["n_train"] == 2


def test_bad_drops_give_a_message_and_change_nothing(drop):
    console = console_for("tiny")
    run.run_for(console, 4)
    trainer = console.trainer
    Path("empty").mkdir()
    for name in ("a.png", "a.mark1", "a.txt", "a.zip", "a.yaml"):
        Path(name).write_text("PK nonsense")
    for name in ("a.png", "a.mark1", "a.txt", "a.zip", "a.yaml", "empty"):
        drop(console, name)
        assert console.messages.alarm and name in hint(console) and console.trainer is trainer


def test_a_machine_whose_pictures_are_gone_still_answers(drop):
    machine = Machine(data=picture_folder("pics"))
    machine.train()
    machine.save("m.mark1")
    shutil.rmtree("pics")
    drawing("cross").save("x.png")
    console = console_for("tiny")
    drop(console, "m.mark1")
    assert "not found" in console.messages.text
    drop(console, "x.png")
    assert console.monitor.shown.response == "cross"


@pytest.mark.parametrize("control", ["task", "drawings"])
def test_a_kiosk_asks_before_another_machine_takes_the_place_of_taught_work(control):
    console = Console(console_for("tiny").trainer, "tiny", kiosk=True)
    operate(console, "dial", 1, 0)
    trainer = console.trainer
    for choice, is_kept in (("Keep it", True), ("Forget it all", False)):
        operate(console, control)
        if control == "task":
            choose(console, [option.label for option in console.dialogs.current.options].index("gates"))
        choose(console, [option.label for option in console.dialogs.current.options].index(choice))
        tick(console, 0)
        assert (console.trainer is trainer) == is_kept
