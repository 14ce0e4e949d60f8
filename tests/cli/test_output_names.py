"""An output that the system cannot make is refused before the work starts."""

import os
import string

import pytest

from mark1.training.trainer import Trainer

windows_only = pytest.mark.skipif(os.name != "nt", reason="only Windows has drive letters and forbids these signs")


@pytest.fixture(autouse=True)
def no_training(monkeypatch):
    monkeypatch.setattr(Trainer, "at_work", lambda *_, **__: pytest.fail("the work started"))


@windows_only
def test_a_missing_drive_is_named(cli):
    drive = next(f"{letter}:" for letter in reversed(string.ascii_uppercase) if not os.path.exists(f"{letter}:/"))
    assert cli("train", "gates", "--out", f"{drive}/results").refused(f"no drive {drive}")


@windows_only
@pytest.mark.parametrize("folder", ["why?", "new/a|b"])
def test_a_forbidden_sign_is_refused(cli, folder):
    assert cli("train", "gates", "--out", folder).refused("Choose another name")
    assert os.listdir() == []


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a name that is too long as one that is missing")
def test_too_long_a_name_is_refused(cli):
    assert cli("train", "gates", "--out", "new/" + "n" * 300).refused("Choose another name")
    assert os.listdir() == []
