"""Suits the camera to the training pictures, in a second or two, by settling the keys in `camera.choose`.

The usual camera shows only a figure's shape, so a machine also knows the figure when it is smaller or elsewhere.
It is left only if small trial machines do far better when they also see its colour, size, place or the like.
"""

import math
from functools import partial

import numpy as np

from ...config.experiment import flatten
from ...config.settings import CameraSettings, RetinaSettings, Settings
from ...data.camera_choice import CameraChoice, suited_camera
from ...data.collection import Collection
from ...data.slides import UnreadablePictureError
from ...i18n.formatting import percent
from ...speed.progress import Progress
from . import plain_words, work
from .questions import CAMERA_QUESTIONS, Changes
from .recipe import Recipe
from .search import Search
from .search_pictures import SplitCollection
from .trial_machines import Effort, Result, TrialMachines

STANDARD_ERRORS = 2.5  # by which a rival must win
ERRORS_IF_FAULTLESS = 1.5  # luck seldom gets every picture right
ERRORS_IF_NOTHING_IS_LOST = 1  # where the figure's place is seen already, so the camera gives up nothing more
LEAST_GAIN = 0.01  # in the share of right answers
EFFORT = Effort(steps=0, passes=3)  # so the fewest A-units
WIRING: Changes = {"plugboard.window": 6, "association.threshold": 1}  # as in `images`

USUAL_SAMPLE = 600
SHARE_OF_A_LARGE_SET = 0.07  # it can afford a larger sample, and so notice a smaller gain
LARGEST_SAMPLE = 4000
SMALLEST_SAMPLE = 60  # however large the pictures are
SEEING = 1.6 * work.BILLION  # steps for decoding the sample and photographing it
CAMERAS = 7  # about so many are tried
SMALL_SAMPLE = 200  # up to here there are four folds. Otherwise there are two
TINY_SAMPLE = 60  # up to here they are dealt twice, to even out the luck of one deal


def suit_camera(
    settings: Settings, collection: Collection, classes: list[str], train: np.ndarray, progress: Progress | None = None
) -> CameraChoice:
    """Only the camera and the retina's thresholds count, so machines that differ otherwise get the same slides."""
    open_keys = settings.camera.choose
    camera = suited_camera(settings.camera, collection, train)
    if not open_keys or collection.generated:
        return CameraChoice(_keys_of(camera))
    source = SplitCollection(collection, classes, train, validation=train[:0], data=settings.data)
    try:
        machines = _trial_machines(source, camera, progress or (lambda *_: None))
    except UnreadablePictureError:  # it is reported when the slides are made
        return CameraChoice(_keys_of(camera))
    usual = _usual_recipe(settings, camera)
    first = best = machines.run(usual, EFFORT)
    if not (first and best):
        return CameraChoice(_keys_of(camera), "The camera is the usual one, as no picture can be spared for a trial.")

    targets = machines.pictures.targets
    guessing = np.bincount(targets).max() / len(targets)
    search = Search(usual, machines, EFFORT, EFFORT, partial(_displaces, guessing=guessing))
    for done, question in enumerate(CAMERA_QUESTIONS, 1):
        if best.score.accuracy <= 1 - LEAST_GAIN:  # otherwise no rival could gain enough
            best = search.ask(question) or best
        if progress:
            progress("Suiting the camera", done, len(CAMERA_QUESTIONS))
    retina = {key: best.settings.value_of(key) for key in open_keys if key.startswith("retina.")}
    return CameraChoice(_keys_of(best.settings.camera) | retina, _reason(first, best), is_usual=best is first)


def _keys_of(camera: CameraSettings) -> Changes:
    return flatten({"camera": camera.model_dump()})


def _trial_machines(source: SplitCollection, camera: CameraSettings, progress: Progress) -> TrialMachines:
    stored_pixels, kept_pixels = source.pixels()
    affordable = SEEING / (work.DECODING_PIXEL * stored_pixels + CAMERAS * work.of_photographing(kept_pixels))
    is_writing = camera.background in ("auto", "paper")  # for which the usual camera is either right or far out
    share = 0 if is_writing else SHARE_OF_A_LARGE_SET
    wanted = min(max(USUAL_SAMPLE, share * len(source.train)), LARGEST_SAMPLE)
    size = min(len(source.train), max(SMALLEST_SAMPLE, int(min(wanted, affordable))))
    folds = 4 if size <= SMALL_SAMPLE else 2
    deals = 2 if size <= TINY_SAMPLE else 1
    pictures = source.for_search(size, folds, deals, progress)
    times_as_many = len(source.train) // size  # in the run that follows, which may start the compiler anyway
    return TrialMachines(pictures, kept_pixels, spent=0, limit=math.inf, expected=times_as_many)


def _usual_recipe(settings: Settings, camera: CameraSettings) -> Recipe:
    retina = RetinaSettings(threshold=settings.retina.threshold, dither=settings.retina.dither)
    base = Settings(seed=settings.data.seed, camera=camera, retina=retina)
    asked = {key for question in CAMERA_QUESTIONS for answer in question.answers for key in answer}
    fixed = {key: base.value_of(key) for key in asked.difference(settings.camera.choose)}
    return Recipe.starting_from(base, fixed).but(WIRING).without_jitter()


def _displaces(rival: Result, present: Result, guessing: float) -> bool:
    """`guessing` is the score of always answering the commonest class."""
    if rival.score.accuracy <= guessing:
        return False
    gain = rival.score.accuracy - present.score.accuracy
    errors = rival.score.standard_errors_above(present.score)
    if not (present.settings.camera.frame or present.settings.camera.centre):
        return gain > 0 and errors >= ERRORS_IF_NOTHING_IS_LOST
    needed = ERRORS_IF_FAULTLESS if rival.score.accuracy == 1 else STANDARD_ERRORS
    return gain >= LEAST_GAIN and errors >= needed


def _reason(usual: Result, best: Result) -> str:
    shows = f"The camera shows {plain_words.what_is_seen(best.settings)}."
    if best is usual:
        return f"{shows} In trials on training pictures, nothing else was clearly better."
    scores = f"{percent(best.score.accuracy, 0)} right, up from {percent(usual.score.accuracy, 0)}"
    return f"{shows} In trials on training pictures, that got {scores}."
