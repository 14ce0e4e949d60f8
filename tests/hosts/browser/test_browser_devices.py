"""What the browser's host asks of the page's camera and loudspeaker."""

import base64
import json
from types import SimpleNamespace

import numpy as np
import pytest

from mark1.console.animation import MOTOR_DELAY
from mark1.console.exhibit import IDLE_SECONDS
from mark1.console.host_requests import Switch
from mark1.console.operating import operate
from mark1.hosts.browser.folders import Folders
from mark1.hosts.browser.host import Host
from mark1.hosts.browser.kept_copy import KeptCopy
from scripts.simulations.simulated_webcam import LETTER_F, held_up

PAINTER = SimpleNamespace(paint=len, keep=lambda *_: None, measure=lambda text, *_: json.dumps([8 * len(text), 14]))
W = {"kind": "KeyDown", "key": "W"}, {"kind": "KeyUp", "key": "W"}


@pytest.fixture
def host(tmp_path):
    folders = Folders(*(tmp_path / name for name in Folders._fields))
    host = Host(PAINTER, "?task=tiny&view=simple&nickname=Ada", "en", folders)
    assert frame(host)["orders"] is None
    return host


def frame(host, *events, seconds=0.15):
    request = {"size": [960, 540], "density": 1, "events": events, "seconds": seconds}
    return json.loads(host.frame(json.dumps(request)))


def keys(host):
    return [spot.label for spot in host.panel.screen.keys]


def test_a_page_that_can_have_no_camera_has_no_key(host):
    assert "CAMERA" in keys(host)
    frame(host, {"kind": "NoCamera"}, {"kind": "Redraw"})
    assert "CAMERA" not in keys(host) and frame(host, *W)["orders"] is None


@pytest.mark.parametrize(
    ("why", "words"),
    [
        ("NotAllowedError", "not allowed"),
        ("NotFoundError", "No camera was found"),
        ("NotReadableError", "Another program"),
        ("ended", "Check its cable"),
        ("hidden", "left this page"),
    ],
)
def test_a_camera_that_stops_says_why_and_can_be_asked_for_again(why, words, host):
    first = frame(host, *W)["orders"]["camera"]
    stopped = {"kind": "CameraStopped", "opening": first, "why": why}
    assert frame(host, stopped)["orders"]["camera"] is None and words in host.panel.screen.spoken
    second = frame(host, *W)["orders"]["camera"]
    assert second not in (None, first) and frame(host, stopped)["orders"]["camera"] == second


def test_the_store_and_the_class_get_no_picture(host, tmp_path):
    console = host.panel.console
    frame(host, {"kind": "Student", "nickname": "Ada"}, *W)
    frame(host)
    picture = held_up(LETTER_F, "marker", np.random.default_rng(1))
    host.see(SimpleNamespace(to_bytes=np.dstack([picture, picture[..., 0]]).tobytes), 640)
    light = console.monitor.shown.light
    trials = console.trainer.hardware.trials
    host.panel.visit.tap_class(host.panel.visit.judgement.rival)
    for _ in range(8):
        assert frame(host, seconds=1)["report"] is None
        [kept] = (KeptCopy.read(path).snapshot for path in tmp_path.glob("home/work/*"))
        assert kept.examples == ()
        assert light.tobytes() not in kept.provenance.class_means.tobytes()
    assert light.any() and kept.hardware().trials > trials


def test_the_page_gets_the_waves_once_and_a_whirr_only_while_motors_run(host):
    console = host.panel.console
    frame(host, {"kind": "KeyDown", "key": "Home"})
    console.playback.pause()
    console.trainer.zero()
    console.clear_monitor()
    operate(console, "sound")
    waves = frame(host)["orders"]["sound"]["waves"]
    whirr = np.frombuffer(base64.b64decode(waves["whirr"]), np.int16)
    assert np.abs(np.fft.rfft(whirr)).argmax() * waves["rate"] / len(whirr) == 120
    assert not frame(host)["orders"]["sound"]["whirr"]
    console.present(console.trainer.force(console.slides.light[0], 0, on=True))
    console.animation.go_to(MOTOR_DELAY + console.animation.motor_seconds / 2)
    assert frame(host, seconds=0)["orders"]["sound"]["whirr"]
    console.animation.skip_to_end()
    assert frame(host)["orders"]["sound"] == {"click": False, "whirr": False}
    operate(console, "sound")
    console.switches.suggest(Switch.SOUND)  # too late: they have chosen silence
    assert frame(host)["orders"]["sound"] is None


def test_a_kiosk_that_forgets_its_visitor_stops_the_camera_and_invites_the_next(tmp_path):
    host = Host(PAINTER, "?task=tiny&view=simple&kiosk", "en", Folders(*(tmp_path / name for name in Folders._fields)))
    frame(host)
    assert frame(host, *W)["orders"]["camera"]
    reply = frame(host, seconds=IDLE_SECONDS)
    assert reply["orders"]["camera"] is None
    [key] = reply["description"]["keys"]
    assert key["box"] == [0, 0, 960, 540]
