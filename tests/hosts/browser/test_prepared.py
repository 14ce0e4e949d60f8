"""What a site prepares is what the page would have come to by itself."""

import json
from pathlib import Path

import numpy as np
import pytest

from mark1.config.experiment import load_settings
from mark1.console import navigation
from mark1.console.views import ViewName
from mark1.errors import TranslatedError
from mark1.files import resources
from mark1.hosts.browser import prepared
from mark1.hosts.browser.folders import Folders
from mark1.hosts.browser.kept_work import KeptWork
from mark1.hosts.browser.links import Links
from mark1.training import snapshot
from mark1.training.trainer import Trainer


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prepared")
    prepared.write(folder)
    return folder


@pytest.fixture(autouse=True)
def in_a_site(folder, monkeypatch):
    monkeypatch.setattr(prepared, "FOLDER", folder)
    prepared._originals.cache_clear()


@pytest.fixture(scope="module")
def afresh():
    return Trainer.new(load_settings("welcome"))


def open_page():
    folders = Folders(*map(Path, Folders._fields))
    return Links("", ["en"], folders).open(KeptWork(folders.home))


def all_of(trainer):
    facts, arrays = snapshot.pack(trainer.snapshot())
    return json.dumps(facts), {name: np.asarray(array).tolist() for name, array in arrays.items()}


def test_the_slides_and_the_untrained_machine_are_the_same(afresh):
    trainer = prepared.untrained()
    assert all_of(trainer) == all_of(afresh)
    for field, value in vars(afresh.data).items():
        assert field in afresh.parts or getattr(trainer.data, field) == value
    for name, slides in afresh.parts.items():
        ready = trainer.parts[name]
        assert (ready.fingerprint(), ready.names, ready.groups) == (slides.fingerprint(), slides.names, slides.groups)
        assert all(np.array_equal(ready.picture(number), slides.picture(number)) for number in range(len(slides)))


def test_a_touch_skips_to_the_very_machine_that_watching_leads_to(monkeypatch):
    watched, touched = open_page(), open_page()
    touched.visit.tick(0.1)
    assert 0 < touched.visit.learning.progress < 0.1
    while watched.visit.learning.under_way:
        watched.visit.tick(0.1)
    monkeypatch.delattr("mark1.training.practice.show_slides")
    touched.visit.notice_touch()
    assert not touched.visit.learning.under_way and not touched.console.unsaved
    assert all_of(touched.console.trainer) == all_of(watched.console.trainer)


def test_a_machine_that_was_changed_in_the_cabinets_is_not_swapped_for_the_prepared_one():
    panel = open_page()
    navigation.open_view(panel.console, ViewName.CABINETS)
    panel.console.trainer.adjust({"training.epochs": 1})
    navigation.open_view(panel.console, ViewName.SIMPLE)
    panel.visit.notice_touch()
    assert len(panel.console.trainer.bookmark.history) == 1


def test_the_originals_are_drawn_if_they_cannot_be_fetched(folder, afresh, monkeypatch):
    def no_network():
        raise TranslatedError("no network")

    monkeypatch.setitem(resources.held_back, folder / prepared.ORIGINALS, no_network)
    assert np.array_equal(prepared.untrained().data.test.picture(5), afresh.data.test.picture(5))
