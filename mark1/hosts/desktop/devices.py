"""Keeps the sound, the webcam and the film in step with the console's switches, and takes its photographs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from ...console.actions.files import new_file
from ...console.console import Console
from ...console.host_requests import Request, Switch
from ...console.messages import Kind
from ...console.operating import attempt
from ...console.wording import explained
from ...errors import Mark1Error
from ...i18n.language import _
from .film import Film, photograph
from .sound import Sound
from .webcam import Webcam, is_for_an_operator

FRAME_SECONDS = 0.1  # of a film, whose making must not slow the panel
LONGEST_FILM = 30  # seconds
DEVICES: dict[Switch, Callable[[Console], Sound | Webcam]] = {Switch.SOUND: Sound, Switch.WEBCAM: Webcam}


class Devices:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.open: dict[Switch, Sound | Webcam] = {}
        self.film: Film | None = None
        self._seconds_to_next_frame = 0.0

    @property
    def busy(self) -> bool:
        """The webcam and the film need every frame."""
        return Switch.WEBCAM in self.console.switches or Switch.FILM in self.console.switches

    def follow(self, surface: pygame.Surface, seconds: float) -> None:
        """Call this after the frame is drawn."""
        self._keep_visitors_off_film()
        for switch in DEVICES:
            try:
                self._follow_switch(switch, seconds)
            except Mark1Error as error:
                self._give_up(switch, error)
        if self.console.requests.take(Request.PHOTO):
            self._save(".png", partial(photograph, surface))
        self._follow_film(surface, seconds)

    def close(self) -> None:
        if self.film:
            self._save(".gif", self.film.save)
        for device in self.open.values():
            device.close()

    def _keep_visitors_off_film(self) -> None:
        """Ends a film before a visitor's camera gives its first frame, and refuses another, and photographs."""
        console = self.console
        is_starting = Switch.WEBCAM in console.switches and not is_for_an_operator(console)
        if not is_starting and console.viewfinder.picture is None:
            return
        if console.requests.take(Request.PHOTO) or Switch.FILM in console.switches:
            console.say(_("Nothing is filmed or photographed while the camera is on."))
        console.switches.turn_off(Switch.FILM)

    def _give_up(self, switch: Switch, error: Mark1Error) -> None:
        switches = self.console.switches
        switches.turn_off(switch)
        if switch in self.open:
            self.open.pop(switch).close()
        nobody_asked = switch is Switch.SOUND and switch not in switches.set_by_hand
        if not nobody_asked:
            self.console.say(explained(error), Kind.ALARM)

    def _follow_switch(self, switch: Switch, seconds: float) -> None:
        if switch in self.console.switches:
            if switch not in self.open:
                self.open[switch] = DEVICES[switch](self.console)
            self.open[switch].follow(seconds)
        elif switch in self.open:
            self.open.pop(switch).close()

    def _follow_film(self, surface: pygame.Surface, seconds: float) -> None:
        filming = Switch.FILM in self.console.switches
        if filming and self.film is None:
            self.film = Film(surface.size, FRAME_SECONDS)
        if self.film is None:
            return
        if filming and self.film.seconds < LONGEST_FILM:
            self._seconds_to_next_frame -= min(seconds, FRAME_SECONDS)
            if self._seconds_to_next_frame <= 0 or not self.film.frames:
                self._seconds_to_next_frame += FRAME_SECONDS
                self.film.add(surface)
        else:
            self.console.switches.turn_off(Switch.FILM)
            self.console.say(_("Developing the film..."))
            self.console.defer(partial(self._save, ".gif", self.film.save))
            self.film = None

    def _save(self, suffix: str, write: Callable[[Path], None]) -> None:
        def save() -> None:
            path = new_file(self.console, suffix)
            write(path)
            self.console.say(_("Saved {path}.").format(path=path), Kind.SAVED)

        attempt(self.console, save)
