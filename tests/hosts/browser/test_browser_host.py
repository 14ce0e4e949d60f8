"""The browser's host, with a stand-in for the page."""

import json
import os
import shutil
from pathlib import Path

import pytest
from helpers import ROOT
from stand_in_painter import Painter

from mark1 import Machine
from mark1.hosts.browser.folders import Folders
from mark1.hosts.browser.host import Host
from mark1.i18n import language

KEPT_BY_A_RELEASE = ROOT / "tests" / "fixtures" / "152f8ff" / "browser-home"


@pytest.fixture
def folders(tmp_path):
    return Folders(*(tmp_path / "given" / name for name in Folders._fields))


def frame(host, *events):
    return json.loads(host.frame(json.dumps({"size": [960, 540], "density": 1, "events": events, "seconds": 0})))


def test_it_uses_only_the_folders_and_the_languages_that_it_is_given(folders, tmp_path):
    environment = dict(os.environ)
    host = Host(Painter(), "?task=tiny&view=machine&nickname=Ada", "xx:pl-PL", folders)
    assert language.current() == "pl"
    [download] = frame(host, {"kind": "Save"})["downloads"]
    assert Path(download) == folders.downloads / "tiny.mark1" and Machine.load(download).classes
    assert " tiny.mark1" in host.panel.console.messages.text

    in_a_lesson = Host(Painter(), "?task=tiny&lesson=1&nickname=Ada", "en", folders)
    frame(in_a_lesson)
    assert frame(in_a_lesson, {"kind": "KeyDown", "key": "F1"})["home"] and list(folders.home.glob("students/*"))
    assert (Path.cwd(), dict(os.environ), os.listdir()) == (tmp_path, environment, ["given"])


@pytest.mark.parametrize("task", ["welcome", "drawings"])
def test_work_that_a_release_kept_is_found(folders, task):
    shutil.copytree(KEPT_BY_A_RELEASE, folders.home)
    expected = json.loads((KEPT_BY_A_RELEASE / "expected.json").read_bytes())[task]
    host = Host(Painter(), f"?task={task}&nickname=Ada", "en", folders)
    frame(host)
    console = host.panel.console
    assert [example.label for example in console.trainer.examples] == expected["taught"]
    assert console.trainer.hardware.trials == expected["trials"] and console.logbook.results.lessons
    assert 'HOME = "/home/mark1"' in (ROOT / "assets" / "web" / "worker.js").read_text("utf-8")  # where it was kept
