"""Relay clicks and motor hum, synthesised."""

import numpy as np
import pygame

from ..console.console import Console
from ..errors import Mark1Error

RATE = 22_050


class Sound:
    def __init__(self) -> None:
        try:
            pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            raise Mark1Error(f"No audio device was found ({error}), so the panel stays silent.") from None
        t = np.arange(RATE) / RATE
        self.hum = _sound(
            0.07 * np.sin(2 * np.pi * 120 * t) + 0.035 * np.sin(2 * np.pi * 360 * t + np.sin(2 * np.pi * 8 * t))
        )
        t = t[: RATE // 25]
        snap = np.random.default_rng(0).uniform(-1, 1, len(t)) + np.sin(2 * np.pi * 1900 * t)
        self.click = _sound(0.2 * snap * np.exp(-t * 260))
        self._relays = b""

    def follow(self, console: Console) -> None:
        if (relays := console.shown.lamps.tobytes()) != self._relays:
            self._relays = relays
            self.click.play()
        if not (console.moved and (0 < console.motion < 1 or (console.running and console.speed > 4))):
            self.hum.fadeout(60)
        elif not self.hum.get_num_channels():
            self.hum.play(-1, fade_ms=20)

    def close(self) -> None:
        pygame.mixer.quit()


def _sound(wave: np.ndarray) -> "pygame.mixer.Sound":
    return pygame.mixer.Sound(buffer=(wave * 32767).astype(np.int16).tobytes())
