"""Relay clicks and motor hum, synthesised."""

import numpy as np
import pygame

from ...console.console import Console
from ...errors import Mark1Error

RATE = 22_050


class Sound:
    def __init__(self) -> None:
        try:
            pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            raise Mark1Error(f"No audio device was found ({error}), so the panel stays silent.") from None
        self.hum = _sound(_hum())
        self.click = _sound(_click())
        self._relays = b""

    def follow(self, console: Console) -> None:
        relays = console.monitor.shown.lamps.tobytes()
        if relays != self._relays:
            self._relays = relays
            self.click.play()
        if not _motors_running(console):
            self.hum.fadeout(60)
        elif not self.hum.get_num_channels():
            self.hum.play(-1, fade_ms=20)

    def close(self) -> None:
        pygame.mixer.quit()


def _motors_running(console: Console) -> bool:
    if not console.animation.moved:
        return False
    too_fast_to_watch = console.playback.running and console.speed > 4
    return too_fast_to_watch or 0 < console.motion < 1


def _hum() -> np.ndarray:
    """One second of mains hum, with a wavering overtone."""
    seconds = np.arange(RATE) / RATE
    waver = np.sin(2 * np.pi * 8 * seconds)
    return 0.07 * np.sin(2 * np.pi * 120 * seconds) + 0.035 * np.sin(2 * np.pi * 360 * seconds + waver)


def _click() -> np.ndarray:
    """Noise and a high note, which die away at once."""
    seconds = np.arange(RATE // 25) / RATE
    snap = np.random.default_rng(0).uniform(-1, 1, len(seconds)) + np.sin(2 * np.pi * 1900 * seconds)
    return 0.2 * snap * np.exp(-seconds * 260)


def _sound(wave: np.ndarray) -> "pygame.mixer.Sound":
    return pygame.mixer.Sound(buffer=(wave * 32767).astype(np.int16).tobytes())
