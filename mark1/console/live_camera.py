"""Shows the machine the frames of a webcam.

A frame has shadows, and a room around the sheet. So it goes through the camera for paper, even if the machine
learned from clean pictures with a plainer camera. Only a machine that learned from photographs of things keeps its own.

A visitor's frames reach only the viewfinder, and the machine is given only their light, so none can be kept.
"""

import contextlib

import numpy as np

from ..camera.colour import in_grey, shrunk
from ..camera.framing import photograph
from ..camera.ink import box_around
from ..camera.paper.cleaning import Subject, subject_of
from ..camera.paper.held_sheet import drawing_held_up, middle_of
from ..camera.paper.pen import stroke_width
from ..config.settings import CameraSettings
from ..errors import Mark1Error
from ..hardware.retina import SIDE
from ..training.trainer import Trainer
from .console import Console
from .host_requests import Switch
from .viewfinder import Sighting

FRAME_SIDE = 320  # a larger frame is averaged down, to keep up with the video
MIDDLE = 3 / 4  # of a frame's height: the square that a thing, or an operator's sheet, is to fill
MIDDLE_SIDE = 240
PICTURES_LOOKED_AT = 8
LOOKING_SECONDS = 0.12  # between two looks of the machine's. The viewfinder shows every frame
LINGERING_SECONDS = 1.0  # a figure stays so long after it is lost, since a sheet wavers while its holder taps a key
DARK = 28  # tones. A frame that is darker in nine parts of ten shows little but noise
ALIKE = 0.5  # the cosine between two lights, above which they show the same figure
PAPER = 255


class LiveCamera:
    """Lasts from switching the camera on until switching it off."""

    def __init__(self, console: Console, for_an_operator: bool = False) -> None:
        """An operator collects examples: their frames go on the monitor, from where TEACH puts one in the tray."""
        self.for_an_operator = for_an_operator
        self._console = console
        self._view = console.view
        self._trainer: Trainer | None = None
        self._knows_things = False
        self._figure: np.ndarray | None = None  # its light, when it was first seen
        self._seconds_since_look = LOOKING_SECONDS
        self._seconds_since_figure = 0.0

    def wait(self, seconds: float) -> None:
        """Lets time pass. The camera stops in another view, which may not show that it is on."""
        self._seconds_since_look += seconds
        self._seconds_since_figure += seconds
        if self._console.view is not self._view:
            self._console.switches.turn_off(Switch.WEBCAM)

    def show(self, frame: np.ndarray) -> None:
        """Takes a grey picture, or one in colour."""
        console = self._console
        if console.trainer is not self._trainer:
            self._trainer = console.trainer
            self._knows_things = learned_from_things(console.trainer)
        if self.for_an_operator:
            middle = self._middle(frame)
            console.show(self._light_of(middle), middle)
            return
        frame = shrunk(frame, FRAME_SIDE)
        motors_are_running = bool(console.animation.moved) and console.motion < 1
        is_occupied = console.viewfinder.is_held or motors_are_running
        is_time_to_look = self._seconds_since_look >= LOOKING_SECONDS and not is_occupied
        console.viewfinder.show(frame, self._look(frame) if is_time_to_look else console.viewfinder.sighting)
        console.redraw()

    def close(self) -> None:
        console = self._console
        if console.viewfinder.gave(console.monitor.shown.light):
            console.clear_monitor()
        console.viewfinder.close()
        console.redraw()

    def _look(self, frame: np.ndarray) -> Sighting:
        self._seconds_since_look = 0.0
        is_dark = np.percentile(in_grey(frame), 90) < DARK
        light = None if is_dark else self._light_of_figure(frame)
        if light is not None and light.any():
            self._present(light)
            return Sighting.FIGURE
        if self._figure is not None and self._seconds_since_figure < LINGERING_SECONDS:
            return Sighting.FIGURE
        if self._console.monitor.shown.light.any():
            self._present(np.zeros(SIDE * SIDE, np.uint8))
        self._figure = None
        return Sighting.TOO_DARK if is_dark else Sighting.NO_DRAWING

    def _present(self, light: np.ndarray) -> None:
        is_another = self._figure is None or not _are_alike(light, self._figure)
        if is_another:
            self._figure = light
        self._seconds_since_figure = 0.0
        self._console.viewfinder.note_light(light, is_another)
        self._console.show(light)

    def _light_of_figure(self, frame: np.ndarray) -> np.ndarray | None:
        console = self._console
        ink = None if self._knows_things else drawing_held_up(frame)
        if ink is None:  # a patch of colour is a figure too, for a machine that can see it
            return self._light_of(self._middle(frame)) if self._knows_things or console.sees_colour else None
        if console.sees_colour and frame.ndim == 3:
            drawing = np.where(ink[..., None] > 0, frame, np.uint8(PAPER))
        else:
            drawing = np.rint(PAPER * (1 - ink)).astype(np.uint8)
        return photograph(drawing[None], _zoomed_in(console.trainer))[0]

    def _middle(self, frame: np.ndarray) -> np.ndarray:
        middle = frame[middle_of(frame, MIDDLE)]
        return middle if self._console.sees_colour else in_grey(middle)

    def _light_of(self, picture: np.ndarray) -> np.ndarray:
        camera = self._console.trainer.camera
        return photograph(shrunk(picture, MIDDLE_SIDE)[None], camera if self._knows_things else _for_paper(camera))[0]


def learned_from_things(trainer: Trainer) -> bool:
    """`camera.background` tells, unless it is `keep`. Then some of the training pictures are looked at."""
    camera = trainer.settings.camera
    slides = trainer.routine.slides
    is_black_and_white = len(np.unique(slides.light[_some_slides(trainer)])) == 2
    if camera.background == "keep" and is_black_and_white:  # they were drawn cell by cell
        return False
    if camera.background != "keep" or camera.for_things:
        return camera.for_things
    subjects = []
    for number in _some_slides(trainer):
        with contextlib.suppress(Mark1Error):  # its file may have gone
            subjects.append(subject_of(in_grey(slides.picture(number)), camera.polarity))
    things = sum(subject in (Subject.THING, Subject.SCENE) for subject in subjects)
    return 2 * things > len(subjects)


def _some_slides(trainer: Trainer) -> range:
    count = len(trainer.routine.slides)
    return range(0, count, max(1, count // PICTURES_LOOKED_AT))


def _for_paper(camera: CameraSettings) -> CameraSettings:
    """The machine's own polarity is that of its training pictures, and says nothing of the sheet held up."""
    return camera.model_copy(update={"background": "paper", "polarity": "auto"})


def _zoomed_in(trainer: Trainer) -> CameraSettings:
    """Nobody can hold a sheet at just the right distance, so a fixed camera gets the size and the pen of its slides."""
    camera = _for_paper(trainer.camera).model_copy(update={"tones": "ink"})
    lights = trainer.routine.slides.light[_some_slides(trainer)].reshape(-1, SIDE, SIDE)
    if camera.frame or not len(lights):
        return camera
    figures = lights > lights.max() / 2
    size = np.median([max(figure[box_around(figure)].shape) for figure in figures])
    pen = np.median(stroke_width(figures.astype(np.float32)))
    return camera.model_copy(update={"frame": True, "fill": float(size) / SIDE, "pen": float(pen)})


def _are_alike(one: np.ndarray, other: np.ndarray) -> bool:
    return bool(one.astype(float) @ other > ALIKE * np.linalg.norm(one) * np.linalg.norm(other))
