"""What the webcam sees just now, for the screen alone. Nothing that is saved, sent or undone may refer to it."""

from enum import Enum, auto

import numpy as np

from ..i18n.language import _


class Sighting(Enum):
    NO_PICTURE = auto()  # the camera is starting, or a browser is asking whether it may
    TOO_DARK = auto()
    NO_DRAWING = auto()
    FIGURE = auto()


class Viewfinder:
    def __init__(self) -> None:
        self.version = 0  # rises with each frame
        self._has_changed = False
        self.close()

    def show(self, frame: np.ndarray, sighting: Sighting) -> None:
        self.picture: np.ndarray | None = frame[:, ::-1]  # as in a mirror, in which it is easier to aim
        self.sighting = sighting
        self.version += 1

    def note_light(self, light: np.ndarray, is_another_figure: bool) -> None:
        self._light: np.ndarray | None = light
        self._has_changed |= is_another_figure

    def take_change(self) -> bool:
        """Whether another figure has come, or the last has gone, since this was last asked."""
        has_changed, self._has_changed = self._has_changed, False
        return has_changed

    def hold(self, is_held: bool) -> None:
        """While it is held, the picture goes on, but the machine keeps the figure that it has."""
        self.is_held = is_held

    def gave(self, light: np.ndarray) -> bool:
        """Whether this is a figure from the webcam. It may turn the dials, but must not be kept as a slide."""
        return self._light is not None and bool(light.any()) and np.array_equal(light, self._light)

    def close(self) -> None:
        self.picture = None
        self.sighting = Sighting.NO_PICTURE
        self.is_held = False
        self._light = None
        self.version += 1

    @property
    def advice(self) -> str:
        return {
            Sighting.NO_PICTURE: _("Waiting for the camera. If you are asked, allow it."),
            Sighting.TOO_DARK: _("It is too dark. Turn the paper towards a lamp."),
            Sighting.NO_DRAWING: _("Hold up one bold drawing on white paper, in the middle."),
            Sighting.FIGURE: _("No picture is kept or sent."),
        }[self.sighting]
