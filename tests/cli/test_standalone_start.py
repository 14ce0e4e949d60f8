"""What the standalone program does about a double click. scripts/standalone/check.py tries a built one."""

import sys
from pathlib import Path

import platformdirs
import pytest

from mark1.files import resources, user_folders
from scripts.standalone import notice, start


@pytest.fixture
def boxes(monkeypatch):
    """The text of each notice, and whether it is an error."""
    shown = []
    monkeypatch.setattr(notice, "show", lambda text, is_error: shown.append((text, is_error)))
    monkeypatch.setenv("TYPER_USE_RICH", "1")  # so that what the program sets is undone
    return shown


def test_with_no_exhibit_it_opens_the_simple_view(tmp_path):
    assert start.command_line(tmp_path, []) == ["panel", "--view", "simple"]


@pytest.mark.parametrize("name", ["exhibit.yaml", "Exhibit.YML", "exhibit.yaml.txt"])
def test_an_exhibit_beside_the_program_makes_a_kiosk(tmp_path, name):
    (tmp_path / name).touch()
    expected = ["panel", "--kiosk", "--exhibit", str(tmp_path / name), "--lang", "pl"]
    assert start.command_line(tmp_path, ["--lang", "pl"]) == expected


def test_a_command_or_a_dropped_machine_leaves_the_exhibit_alone(tmp_path):
    (tmp_path / "exhibit.yaml").touch()
    assert start.command_line(tmp_path, ["lesson", "2"]) == ["lesson", "2"]
    assert start.command_line(tmp_path, ["mine.mark1"]) == ["panel", "--load", "mine.mark1"]


def test_on_a_mac_the_exhibit_is_beside_the_app():
    assert start.folder_of(Path("/hall/mark1.app/Contents/MacOS/mark1")) == Path("/hall")
    assert start.folder_of(Path("/hall/mark1.exe")) == Path("/hall")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["--size", "huge"], "huge"), (["--no-such-option"], "--no-such-option"), (["train"], "only the panel")],
)
def test_with_no_terminal_a_mistake_is_shown_in_a_window(tmp_path, monkeypatch, boxes, arguments, words):
    monkeypatch.setattr(sys, "stderr", None)
    assert start.main(tmp_path / "mark1", arguments) == 2
    [(text, is_error)] = boxes
    assert words in text and is_error and "Traceback" not in text


def test_a_script_that_asks_for_a_picture_never_waits_for_a_click(tmp_path, boxes, capsys):
    assert start.main(tmp_path / "mark1", ["--size", "huge", "--screenshot=p.png"]) == 2
    assert "huge" in capsys.readouterr().err and not boxes


def test_it_saves_among_the_documents_and_not_in_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("MARK1_HOME", raising=False)
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path)
    assert user_folders.saving_folder() == Path("runs/panel")
    monkeypatch.setattr(user_folders, "STANDALONE", True)
    assert user_folders.saving_folder() == tmp_path / "mark1"


def test_it_never_advises_pip(monkeypatch):
    assert 'pip install ".[heic]"' in resources.needing_extra("HEIC pictures", "heic")
    monkeypatch.setattr(resources, "STANDALONE", True)
    assert "pip" not in resources.needing_extra("HEIC pictures", "heic")


def test_a_long_notice_is_broken_into_lines_that_fit_a_small_screen():
    sheet = notice.written("Error: /Музей/" + "x" * start.KEPT_LETTERS)
    assert sheet.width < 1024 and 300 < sheet.height < 600


def test_a_mistake_in_the_exhibit_is_shown_in_a_window(tmp_path, boxes):
    (tmp_path / "exhibit.yaml").write_text("titel: A hall\n", encoding="utf-8")
    assert start.main(tmp_path / "mark1", []) == 2
    [(text, _is_error)] = boxes
    assert "titel" in text
