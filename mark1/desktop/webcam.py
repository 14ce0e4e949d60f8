"""A webcam as the machine's camera. pygame has its own backends on Linux and Windows, and needs OpenCV on macOS."""

import sys

import numpy as np
import pygame
import pygame.camera

from ..console.console import Console
from ..console.live_camera import LiveCamera
from ..errors import Mark1Error

FAILURES = (pygame.error, ImportError, OSError, RuntimeError, SystemError, ValueError)


class Webcam:
    def __init__(self) -> None:
        self.live_camera = LiveCamera()
        try:
            pygame.camera.init()
            if not (devices := pygame.camera.list_cameras()):
                raise ValueError("none is connected")
            self.device = pygame.camera.Camera(devices[0], (640, 480))
            self.device.start()
        except FAILURES as error:
            advice = " On macOS, first pip install opencv-python." if sys.platform == "darwin" else ""
            raise Mark1Error(f"No camera could be opened: {error}.{advice}") from None

    def follow(self, console: Console) -> None:
        try:
            if not self.device.query_image():
                return
            frame = self.device.get_image()
        except FAILURES as error:
            raise Mark1Error(f"The camera stopped: {error}.") from None
        side = min(frame.size) * 3 // 4  # the middle, so that a sheet held up can fill the view
        middle = frame.subsurface(pygame.Rect(0, 0, side, side).move_to(center=frame.get_rect().center))
        grey = pygame.surfarray.array3d(middle).mean(axis=2).astype(np.uint8)
        self.live_camera.show(console, grey.T)  # pygame's arrays are columns × rows

    def close(self) -> None:
        try:
            self.device.stop()
        except FAILURES:
            return  # it was unplugged
