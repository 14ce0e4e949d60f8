"""A webcam as the machine's camera. pygame has its own backends on Linux and Windows, and needs OpenCV on macOS.

Those backends fail in many ways: an unplugged camera gives MemoryError, a rate of 0 gives ZeroDivisionError, and an
empty frame gives OpenCV's own error. So any exception from a camera counts as that camera's failure.
"""

import contextlib
import sys

import numpy as np
import pygame
import pygame.camera

from ...console.console import Console
from ...console.host_requests import Request, Switch
from ...console.live_camera import LiveCamera
from ...console.views import ViewName
from ...errors import TranslatedError
from ...files.resources import STANDALONE
from ...i18n.language import _


class Webcam:
    def __init__(self, console: Console) -> None:
        self._console = console
        self.live_camera = LiveCamera(console, for_an_operator=is_for_an_operator(console))
        self._open_from(0)

    def follow(self, seconds: float) -> None:
        console = self._console
        self.live_camera.wait(seconds)
        if Switch.WEBCAM not in console.switches:
            return
        if console.requests.take(Request.NEXT_CAMERA):
            self._stop()
            self._open_from(self.number + 1)
            console.say(_("This is camera {number} of {count}.").format(number=self.number + 1, count=self.count))
        try:
            if not self.device.query_image():
                return
            frame = _pixels(self.device.get_image())
        except Exception:
            raise TranslatedError(_("The camera stopped. Check its cable, and press CAMERA again.")) from None
        self.live_camera.show(frame)

    def close(self) -> None:
        self._stop()
        self.live_camera.close()

    def _stop(self) -> None:
        with contextlib.suppress(Exception):
            self.device.stop()

    def _open_from(self, first: int) -> None:
        """Opens the first camera that gives a picture, going round from the one with this number."""
        try:
            pygame.camera.init()
            names = pygame.camera.list_cameras()
        except Exception:
            names = []
        self.count = len(names)
        for place in range(first, first + self.count):
            self.number = place % self.count
            try:
                self.device = pygame.camera.Camera(names[self.number], (640, 480))
                self.device.start()
                _pixels(self.device.get_image())
            except Exception:
                self._stop()
            else:
                return
        if names:
            raise TranslatedError(_("No camera gives a picture. Another program may be using it."))
        if sys.platform == "darwin" and not STANDALONE:
            raise TranslatedError(_("No camera was found. On macOS, first pip install opencv-python."))
        raise TranslatedError(_("No camera was found."))


def is_for_an_operator(console: Console) -> bool:
    """Only at the cabinets of one's own computer may a frame be taught as a slide, or be filmed."""
    return console.view is ViewName.CABINETS and not console.kiosk


def _pixels(frame: pygame.Surface) -> np.ndarray:
    if not min(frame.size):
        raise ValueError("The frame is empty.")
    return pygame.surfarray.array3d(frame).swapaxes(0, 1)  # pygame's arrays are columns × rows
