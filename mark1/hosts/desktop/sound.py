"""Plays the machine's sounds through pygame."""

import pygame

from ...console import sounds
from ...console.console import Console
from ...errors import Mark1Error


class Sound:
    def __init__(self, console: Console) -> None:
        try:
            pygame.mixer.init(sounds.RATE, -16, 1, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            raise Mark1Error(f"No audio device was found ({error}), so the panel stays silent.") from None
        self.whirr = pygame.mixer.Sound(buffer=sounds.whirr_wave())
        self.click = pygame.mixer.Sound(buffer=sounds.click_wave())
        self._console = console
        self._listener = sounds.Listener()

    def follow(self, seconds: float) -> None:
        heard = self._listener.listen(self._console)
        if heard.click:
            self.click.play()
        if not heard.whirr:
            self.whirr.fadeout(60)
        elif not self.whirr.get_num_channels():
            self.whirr.play(-1, fade_ms=20)

    def close(self) -> None:
        pygame.mixer.quit()
