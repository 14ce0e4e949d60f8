"""`?kiosk`, and a site's exhibit, with a stand-in for the page."""

import json
import shutil
from pathlib import Path

import pytest
from helpers import ROOT
from stand_in_painter import Painter

from mark1.console.exhibit import Exhibit
from mark1.console.views import ViewName
from mark1.hosts.browser.folders import Folders
from mark1.hosts.browser.host import Host
from mark1.hosts.website.exhibit_files import panel_files
from mark1.i18n import language

KEPT_BY_A_RELEASE = ROOT / "tests" / "fixtures" / "152f8ff" / "browser-home"
EXHIBIT = Exhibit({"en": "Hall", "pl": "Sala"}, machine="drawings", view=ViewName.CABINETS, languages=("pl", "en"))


@pytest.fixture
def folders():
    Path("own").mkdir()
    for name, content in panel_files(EXHIBIT).items():
        Path(name).write_bytes(content)
    return Folders(*map(Path, Folders._fields))


def frame(host, *events, seconds=0):
    return json.loads(host.frame(json.dumps({"size": [640, 360], "density": 1, "events": events, "seconds": seconds})))


@pytest.mark.parametrize(
    ("query", "browsers", "spoken"), [("", "ru:en-GB", "en"), ("", "ru", "pl"), ("?kiosk", "en", "pl")]
)
def test_the_exhibit_chooses_the_machine_the_view_and_the_language(folders, query, browsers, spoken):
    host = Host(Painter(), query, browsers, folders)
    assert (host.panel.console.task, host.panel.console.view, language.current()) == ("drawings", "machine", spoken)
    assert not frame(host)["description"]["link"]


def test_a_kiosk_neither_shows_nor_changes_kept_work(folders):
    shutil.copytree(KEPT_BY_A_RELEASE, folders.home)
    assert Host(Painter(), "", "en", folders).panel.console.trainer.examples
    kept = {path: path.read_bytes() for path in folders.home.rglob("*.*")}
    host = Host(Painter(), "?kiosk&lang=en", "en", folders)
    assert not host.panel.console.trainer.examples
    typing = [{"kind": "KeyDown", "key": "N"}, {"kind": "Entry", "text": "cat"}, {"kind": "KeyDown", "key": "Return"}]
    for event in [*typing, {"kind": "Save"}]:
        assert not frame(host, event)["downloads"]
    assert host.panel.console.trainer.classes == ["cat"]

    show = frame(host, seconds=60)["description"]
    [key] = show["keys"]
    assert (key["label"], show["spoken"]) == ("Touch to begin", "Hall\nTouch to begin")
    frame(host, {"kind": "PointerDown", "place": key["place"]})
    assert (host.panel.console.trainer.classes, host.panel.console.view) == ([], "machine")
    assert {path: path.read_bytes() for path in folders.home.rglob("*.*")} == kept
