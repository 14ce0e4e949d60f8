"""The browsers' own fake cameras, and Web Audio."""

import numpy as np
import pytest

from scripts.simulations.browser_engines import Device
from scripts.simulations.simulated_webcam import FIGURES, held_up, write_film

pytestmark = pytest.mark.slow

NOTE_TRACKS = """
window.tracks = [];
const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (wanted) => {
  const stream = await ask(wanted);
  tracks.push(...stream.getTracks());
  return stream;
};"""
# A driven browser's tabs are never hidden.
HIDE = """
Object.defineProperty(document, "hidden", { value: arguments[0], configurable: true });
document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));"""
# Notes the loudest sample that the page has sent to its loudspeaker.
LISTEN = """
window.loudest = 0;
const connect = AudioNode.prototype.connect;
GainNode.prototype.connect = function (next) {
  window.audio = this.context;
  const ear = new AnalyserNode(audio);
  const samples = new Float32Array(ear.fftSize);
  connect.call(this, ear);
  setInterval(() => (ear.getFloatTimeDomainData(samples), (loudest = Math.max(loudest, ...samples))), 20);
  return connect.call(this, next);
};"""


@pytest.fixture
def film(tmp_path):
    write_film(tmp_path / "triangle.y4m", held_up(FIGURES["triangle"], "marker", np.random.default_rng(1)))
    return tmp_path / "triangle.y4m"


@pytest.mark.parametrize("engine", ["chromium", "firefox"])
def test_the_camera_runs_only_while_it_is_wanted(engine, site, visit, film):
    visitor = visit(site, engine, Device(camera=film))
    visitor.run(NOTE_TRACKS)

    def switch_on():
        visitor.press("CAMERA")
        visitor.hears("(?i)triangle" if engine == "chromium" else "Hold up one bold drawing|too dark")
        assert visitor.run("return tracks.filter((track) => track.readyState === 'live').length") == 1

    def is_off():
        visitor.until(lambda: visitor.run("return tracks.every((track) => track.readyState === 'ended')"))
        visitor.key("CAMERA")

    switch_on()
    visitor.press("CAMERA OFF")
    is_off()
    switch_on()
    visitor.run(HIDE, True)
    is_off()
    visitor.run(HIDE, False)
    visitor.hears("left this page")
    switch_on()
    visitor.run("tracks.at(-1).stop()")  # as when it is unplugged
    visitor.hears("Check its cable")
    is_off()
    assert visitor.run("return tracks.length") == 3


def test_a_refusal_is_put_into_words_in_chromium(site, visit, film):
    visitor = visit(site, device=Device(camera=film, allows_camera=False))
    visitor.press("CAMERA")
    visitor.hears("The camera is not allowed")


def test_motors_are_heard_until_the_page_is_hidden_in_chromium(site, visit):
    visitor = visit(f"{site}?task=demo&view=machine&nickname=Ada")
    visitor.run(LISTEN)
    visitor.type("s")
    visitor.until(lambda: visitor.run("return window.audio?.state === 'running'"))

    def is_heard():
        visitor.press("ZERO")
        visitor.press("TRIAL")
        return visitor.run("return loudest") > 0.05

    visitor.until(is_heard)
    visitor.run(HIDE, True)
    visitor.until(lambda: visitor.run("return audio.state === 'suspended'"))
