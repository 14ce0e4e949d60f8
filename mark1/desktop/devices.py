"""Keeps the sound, the webcam and the film in step with the console's switches."""

from collections.abc import Callable

import pygame

from ..console.console import Console
from ..console.controls import attempt
from ..console.keeping import new_file
from ..errors import Mark1Error
from .film import FRAME_SECONDS, Film, photograph
from .sound import Sound
from .webcam import Webcam

KINDS: dict[str, Callable[[], Sound | Webcam]] = {"sound": Sound, "webcam": Webcam}


class Devices:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.open: dict[str, Sound | Webcam] = {}
        self.film: Film | None = None
        self._next_frame = 0.0

    @property
    def busy(self) -> bool:
        """The webcam and the film need every frame."""
        return bool(self.console.switches & {"webcam", "film"})

    def follow(self, surface: pygame.Surface, seconds: float) -> None:
        """Call this after the frame is drawn."""
        console = self.console
        for name in KINDS:
            try:
                self._device(name)
            except Mark1Error as error:
                console.switches.discard(name)
                console.say(str(error), alarm=True)
        if "photo" in console.switches:
            console.switches.discard("photo")
            self._keep(".png", lambda path: photograph(surface, path))
        if "film" in console.switches and not (self.film and self.film.full):
            self.film = self.film or Film(surface.size)
            self._next_frame -= min(seconds, FRAME_SECONDS)
            if self._next_frame <= 0 or not self.film.frames:
                self._next_frame += FRAME_SECONDS
                self.film.add(surface)
        elif self.film:
            film, self.film = self.film, None
            console.switches.discard("film")
            console.say("Developing the film...")
            console.errand = lambda: self._keep(".gif", film.save)

    def close(self) -> None:
        if self.film:
            self._keep(".gif", self.film.save)
        for device in self.open.values():
            device.close()

    def _device(self, name: str) -> None:
        if name in self.console.switches:
            if name not in self.open:
                self.open[name] = KINDS[name]()
            self.open[name].follow(self.console)
        elif name in self.open:
            self.open.pop(name).close()

    def _keep(self, suffix: str, write: Callable[..., None]) -> None:
        def keep() -> None:
            path = new_file(self.console, suffix)
            write(path)
            self.console.say(f"Saved {path}.")

        attempt(self.console, keep)
