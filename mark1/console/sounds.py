"""Relay clicks and the whirr of motors: the waves, and when each is heard. Every host plays these."""

from typing import NamedTuple

import numpy as np

from .console import Console

RATE = 22_050  # samples a second. Each is a signed number of 16 bits
FASTEST_WATCHED = 4  # at a higher pace, the motors never seem to rest


class Heard(NamedTuple):
    click: bool  # once
    whirr: bool  # over and over, until it is heard no more


class Listener:
    def __init__(self) -> None:
        self._relays = b""

    def listen(self, console: Console) -> Heard:
        """Call this once a frame."""
        before = self._relays
        self._relays = console.monitor.shown.lamps.tobytes()
        return Heard(click=self._relays != before, whirr=_motors_running(console))


def whirr_wave() -> bytes:
    """Mains hum, and the wavering whine of gears, which a phone's loudspeaker can play too.

    It lasts a second and every pitch is a whole number, so its end meets its start.
    """
    turns = 2 * np.pi * np.arange(RATE) / RATE
    waver = np.sin(8 * turns)
    hum = 0.07 * np.sin(120 * turns) + 0.035 * np.sin(360 * turns + waver)
    gears = 0.025 * np.sin(690 * turns + 2 * waver) * (1 + np.sin(46 * turns))
    return _samples(hum + gears)


def click_wave() -> bytes:
    """Noise and a high note, which die away at once."""
    seconds = np.arange(RATE // 25) / RATE
    noise = np.sin(1e9 * seconds**2)  # a pitch that rises too fast to be heard as one
    return _samples(0.2 * (noise + np.sin(2 * np.pi * 1900 * seconds)) * np.exp(-seconds * 260))


def _motors_running(console: Console) -> bool:
    if not console.animation.moved:
        return False
    too_fast_to_watch = console.playback.running and console.speed > FASTEST_WATCHED
    return too_fast_to_watch or 0 < console.motion < 1


def _samples(wave: np.ndarray) -> bytes:
    return (wave * np.iinfo(np.int16).max).astype(np.int16).tobytes()
