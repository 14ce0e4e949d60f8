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
from ...console.host_requests import Request
from ...console.live_camera import LiveCamera
from ...errors import TranslatedError
from ...i18n.language import _


class Webcam:
    def __init__(self) -> None:
        self.live_camera = LiveCamera()
        self._open_from(0)

    def follow(self, console: Console) -> None:
        if console.requests.take(Request.NEXT_CAMERA):
            self.close()
            self._open_from(self.number + 1)
            console.say(_("This is camera {number} of {count}.").format(number=self.number + 1, count=self.count))
        try:
            if not self.device.query_image():
                return
            frame = _middle(self.device.get_image())
        except Exception:
            raise TranslatedError(_("The camera stopped. Check its cable, and press CAMERA again.")) from None
        self.live_camera.show(console, frame if console.sees_colour else frame.mean(axis=2).astype(np.uint8))

    def close(self) -> None:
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
                _middle(self.device.get_image())
            except Exception:
                self.close()
            else:
                return
        if names:
            raise TranslatedError(_("No camera gives a picture. Another program may be using it."))
        if sys.platform == "darwin":
            raise TranslatedError(_("No camera was found. On macOS, first pip install opencv-python."))
        raise TranslatedError(_("No camera was found."))


def _middle(frame: pygame.Surface) -> np.ndarray:
    """The middle of a frame, so that a sheet held up can fill the view."""
    side = min(frame.size) * 3 // 4
    if not side:
        raise ValueError("The frame is empty.")
    middle = frame.subsurface(pygame.Rect(0, 0, side, side).move_to(center=frame.get_rect().center))
    return pygame.surfarray.array3d(middle).swapaxes(0, 1)  # pygame's arrays are columns × rows
