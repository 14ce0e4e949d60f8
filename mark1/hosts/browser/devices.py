"""Keeps the page's camera and loudspeaker in step with the console's switches. They are `webcam.js` and `sound.js`."""

import base64
from typing import Any

import numpy as np

from ...console import sounds
from ...console.console import Console
from ...console.host_requests import Switch
from ...console.live_camera import LiveCamera
from ...console.messages import Kind
from ...i18n.language import _


class Devices:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._camera: LiveCamera | None = None
        self._openings = 0  # of the camera. By this number, the page tells a new request from one that has failed
        self._listener: sounds.Listener | None = None

    def follow(self, console: Console, seconds: float) -> dict[str, Any]:
        """What the page should do now."""
        if console is not self._console:  # a kiosk has started again
            self._close_camera()
            self._console = console
        return {"camera": self._follow_camera(seconds), "sound": self._follow_sound()}

    def see(self, rgba: bytes, width: int) -> None:
        if self._camera and Switch.WEBCAM in self._console.switches:
            self._camera.show(np.frombuffer(rgba, np.uint8).reshape(-1, width, 4)[..., :3])

    def camera_stopped(self, opening: int, why: str) -> None:
        """`why` is the name of the browser's error, or `hidden` or `ended`."""
        if self._camera and opening == self._openings:
            self._console.switches.turn_off(Switch.WEBCAM)
            self._close_camera()
            self._console.say(_in_words(why), Kind.NOTE if why == "hidden" else Kind.ALARM)

    def _follow_camera(self, seconds: float) -> int | None:
        if self._camera:
            self._camera.wait(seconds)
        if Switch.WEBCAM not in self._console.switches:
            self._close_camera()
            return None
        if self._camera is None:
            self._camera = LiveCamera(self._console)
            self._openings += 1
        return self._openings

    def _close_camera(self) -> None:
        if self._camera:
            self._camera.close()
        self._camera = None

    def _follow_sound(self) -> dict[str, Any] | None:
        if Switch.SOUND not in self._console.switches:
            self._listener = None
            return None
        if self._listener:
            return self._listener.listen(self._console)._asdict()
        self._listener = sounds.Listener()
        click, whirr = (base64.b64encode(wave).decode() for wave in (sounds.click_wave(), sounds.whirr_wave()))
        return {"waves": {"rate": sounds.RATE, "click": click, "whirr": whirr}}


def _in_words(why: str) -> str:
    match why:
        case "hidden":
            return _("The camera went off when you left this page.")
        case "ended":
            return _("The camera stopped. Check its cable, and press CAMERA again.")
        case "NotAllowedError" | "SecurityError":
            return _("The camera is not allowed. Allow it in the browser's settings, and press CAMERA again.")
        case "NotFoundError" | "OverconstrainedError":
            return _("No camera was found.")
        case _:
            return _("No camera gives a picture. Another program may be using it.")
