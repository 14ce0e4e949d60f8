"""The trainer keeps the hardware, its settings, its slides and the operator's bookmark in step.

Every rule of training lives here or in `routine`. `Machine`, the commands and the panel all go through a Trainer,
so they cannot disagree. The chief rule: any change to the machine starts a new round of training, because slides
that it got right before the change prove nothing after it.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np

from ..answering.camera_step_check import check_step, sample_of_step
from ..camera.framing import photograph
from ..config.build import build, check_size
from ..config.experiment import changed
from ..config.settings import CameraSettings, Settings
from ..data.readers.opening import DataSource
from ..data.slides import DataSet, Slides
from ..errors import Mark1Error
from ..files import storage
from ..hardware.mark1 import Forced, Mark1
from ..hardware.state import ARRAYS, capture, restore
from ..hardware.trial import Trial
from ..speed.budget import Budget
from ..speed.progress import Progress
from . import stand_ins
from .edits import EditWatch
from .examples import Example, make_example, with_examples
from .loading import load_again, load_pictures
from .provenance import Provenance
from .reconfigure import differences, reconfigure
from .routine import Bookmark, Routine, stop_reason
from .snapshot import Snapshot, unpack

# These keys say when training ends and how it is summed up. They change no trial, so they start no new round.
KEYS_THAT_CHANGE_NO_TRIAL = {"training.epochs", "training.patience", "reinforcement.averaging", "memory.step_seconds"}
WIPERS = "memory.positions"
CORDS = "plugboard.s_unit"


class Trainer:
    _settings: Settings  # as of the last time that edits were noticed

    def __init__(self, settings: Settings, hardware: Mark1, data: DataSet | None = None) -> None:
        self.bookmark = Bookmark()
        self.examples: tuple[Example, ...] = ()
        self.provenance = Provenance() if data is None else Provenance.of(data.train)
        self.source: DataSource | None = None  # pictures given in memory, in place of data.path
        self.loaded = data
        self.budget = Budget()
        self._at_work = False
        self._routine: Routine | None = None
        self._step_sample = sample_of_step(settings.camera)
        self._install(_with_camera_of(data, settings), hardware)

    @classmethod
    def new(cls, settings: Settings, source: DataSource | None = None, progress: Progress | None = None) -> "Trainer":
        check_size(settings, [])  # before the wait for the pictures
        data = load_pictures(settings, source, progress)
        settings = data.choice.applied_to(settings)
        trainer = cls(settings, build(settings, data.classes), data)
        trainer.source = source
        return trainer

    @classmethod
    def of(cls, snapshot: Snapshot, data: DataSet | None = None) -> "Trainer":
        trainer = cls(snapshot.settings, snapshot.hardware())
        trainer.bookmark = snapshot.bookmark.copy()
        trainer.examples = snapshot.examples
        trainer.provenance = snapshot.provenance
        trainer._step_sample = snapshot.step_sample
        trainer.loaded = data
        return trainer

    @classmethod
    def load(cls, path: storage.PathLike) -> "Trainer":
        with storage.opened(path, "machine") as (facts, arrays):
            trainer = cls.of(unpack(facts, arrays))
            trainer.check_camera()
            return trainer

    def in_place_of(self, earlier: "Trainer") -> "Trainer":
        """Takes over the pictures that were given in memory, which no snapshot holds."""
        self.source = earlier.source
        return self

    def __getstate__(self) -> dict[str, Any]:
        """A copy for another process leaves open files behind, and fetches its pictures again if it needs them."""
        camera_step = self._settings.own_part("camera_step")  # it is defined there as it arrives
        return self.__dict__ | {"loaded": None, "_routine": None, "_camera_step": camera_step}

    def snapshot(self) -> Snapshot:
        self.notice_edits()
        state = capture(self.hardware)
        bookmark = self.bookmark.copy()
        classes = list(self.classes)
        return Snapshot(self.settings, classes, state, bookmark, self.examples, self.provenance, self._step_sample)

    # What the machine is.

    @property
    def settings(self) -> Settings:
        """Where a part holds a key's value, the part is the truth. Asking changes nothing."""
        try:
            return self._watch.with_knobs(self._settings)
        except Mark1Error:  # the next use of the machine puts that value back, and says why
            return self._settings

    @property
    def camera(self) -> CameraSettings:
        self.check_camera()
        return self._settings.camera

    def check_camera(self) -> None:
        """Refuses new pictures if a user's own step is not the one that made the training slides."""
        check_step(self._settings.camera, self._step_sample)

    @property
    def classes(self) -> list[str]:
        return self.hardware.response.classes

    @property
    def data(self) -> DataSet:
        """A loaded machine fetches its pictures only when they are first needed."""
        if self.loaded is None:
            self.check_camera()
            then = self.provenance
            self.loaded, self.provenance = load_again(self.settings, self.source, self.hardware, self.bookmark, then)
            self._settings = _with_camera_of(self.loaded, self._settings)
            if self.provenance.fingerprint != then.fingerprint:
                self._after_new_slides()
        return self.loaded

    @property
    def pictures_are_gone(self) -> bool:
        return isinstance(self.loaded, stand_ins.StandIns)

    def class_picture(self, number: int) -> np.ndarray:
        """400 light levels that show what a class looks like, even if its pictures are gone."""
        return stand_ins.class_picture(self.hardware, self.provenance.class_means, number)

    def relocate(self, paths: Mapping[str, Any]) -> None:
        """Says where a loaded machine's pictures are now, by `data.path` and `data.test_path`."""
        self.notice_edits()
        self._settings = changed(self._settings, paths)
        if "camera.own_step" in paths:
            self._step_sample = sample_of_step(self._settings.camera)

    def share_pictures(self, other: "Trainer") -> None:
        """Saves fetching them again, for a machine that was trained on the same ones."""
        self.loaded = other.data

    def open_pictures(self) -> bool:
        """Fetches a loaded machine's pictures. If they are gone, stand-ins keep it from forgetting them."""
        try:
            self.loaded = self.data
        except Mark1Error:
            self.loaded, self.provenance = stand_ins.stand_ins(self.hardware, self.provenance)
            self.bookmark.restart_pass()
        return not self.pictures_are_gone

    # Asking it.

    def light(self, picture: np.ndarray) -> np.ndarray:
        return photograph(picture[None], self.camera)[0]

    def look(self, light: np.ndarray) -> Trial:
        self.notice_edits()
        return self.hardware.look(light)

    # Training it.

    @property
    def routine(self) -> Routine:
        if self._routine is None:
            slides = with_examples(self.data.train, self.examples, self.classes)
            self._routine = Routine(
                self.hardware, self.settings, slides, self.data.validation, self.bookmark, self.budget
            )
        return self._routine

    @property
    def parts(self) -> dict[str, Slides]:
        """Its own slides. Those taught by hand are in the training part."""
        return {"train": self.routine.slides, "validation": self.data.validation, "test": self.data.test}

    def ready_routine(self) -> Routine:
        """The routine, if there is enough to train on."""
        if not len(self.routine.slides):
            raise Mark1Error("There are no pictures to train on. Give some with --data, or set data.path.")
        if self.settings.training.patience and not len(self.data.validation):
            raise Mark1Error("training.patience needs validation pictures. Set data.validation, say to 0.2.")
        if self.bookmark.place >= len(self.routine.slides):
            raise Mark1Error("The saved machine is damaged: its bookmark is past its last slide.")
        return self.routine

    @property
    def stop_reason(self) -> str | None:
        """Why this round is over, or None."""
        return stop_reason(self.bookmark, self.settings, self.hardware)

    @contextmanager
    def at_work(self) -> Iterator[None]:
        """Wraps all that makes trials, so that the motors' moves are not taken for edits."""
        self.notice_edits()
        was_at_work = self._at_work
        self._at_work = True
        try:
            yield
        finally:
            self._at_work = was_at_work
            self._watch.accept(WIPERS)
            if self._settings.rewiring.passes:
                self._watch.accept(CORDS)

    def step(self) -> Trial:
        """The next trial of the routine."""
        with self.at_work():
            return self.ready_routine().show(1)

    def finish(self) -> None:
        """Sets the wipers for answering."""
        with self.at_work():
            self.routine.finish()

    def train_again(self) -> None:
        """If this round is over, starts another from the present wipers."""
        if self.stop_reason:
            self.new_round()

    def teach(self, example: Example) -> Trial:
        """One trial on a picture, which joins the training slides."""
        if example.label not in self.classes:
            self.add_class(example.label)
        self.set_examples((*self.examples, example))
        return self.correct(example.light, self.classes.index(example.label))

    def correct(self, light: np.ndarray, target: int | Forced) -> Trial:
        """One trial outside the routine, on a slide that is not kept."""
        self.new_round()
        with self.at_work():
            return self.hardware.trial(light, target)

    def force(self, light: np.ndarray, r_unit: int, on: bool) -> Trial:
        """One trial outside the routine, with one R-unit held on or off by hand."""
        units = self.hardware.response.units
        if not 0 <= r_unit < units:
            raise Mark1Error(f"There is no R-unit {r_unit}: this machine has {units}, counted from 0.")
        return self.correct(light, Forced(r_unit, on))

    # Changing it.

    def notice_edits(self) -> bool:
        """Starts a new round if anything has been done to the parts directly. Returns whether it has."""
        before = self._settings
        self._settings = self._watch.take_knobs(before)
        turned = self._settings is not before and bool(differences(before, self._settings) - KEYS_THAT_CHANGE_NO_TRIAL)
        if self._at_work:
            # A callback that edits the machine after every pass is part of its run, which must still end.
            self._watch.accept(WIPERS)
            return self._watch.take_arrays() or turned
        if turned:
            self.new_round()  # at once, as an array may yet be refused
        if edited := self._watch.take_arrays():
            self.new_round()
        return turned or edited

    def adjust(self, changes: Mapping[str, Any], *, may_rewire: bool = False) -> None:
        """`may_rewire` allows new wires under trained wipers, to show what that does."""
        self.notice_edits()
        before = self.settings
        settings = changed(before, changes)
        keys = differences(before, settings)
        sections = {key.partition(".")[0] for key in keys}
        if sections & {"data", "camera"}:
            self._reload(settings, "camera" in sections, may_rewire)
        else:
            self._reconfigure(settings, self.classes, may_rewire)
        # A change of data counts only if the slides differ, which `_reload` has seen to.
        changes_trials = any(not key.startswith("data.") for key in keys - KEYS_THAT_CHANGE_NO_TRIAL)
        # Whoever raises the total of passes along with a change means that total, if it leaves any to make.
        extended = settings.training.epochs > before.training.epochs and not self.stop_reason
        if changes_trials and not extended:
            self.new_round()

    def add_class(self, name: str) -> None:
        self.notice_edits()
        self._reconfigure(self.settings, [*self.classes, name])
        self.new_round()

    def set_examples(self, examples: tuple[Example, ...]) -> None:
        self.examples = examples
        self._after_new_slides()

    def new_round(self) -> None:
        """Lets training go on from the present wipers: the stopping rules and the average start afresh.

        A pass that is under way is finished first, and does not count.
        """
        self.bookmark.round_start = len(self.bookmark.history) + (1 if self.bookmark.place else 0)
        self.bookmark.best_wipers = None
        self.hardware.memory.restart_average()

    def zero(self) -> None:
        """Back to the untrained machine. Faults stay, and so do the wires, unless it learns those too."""
        self.notice_edits()
        fresh = build(self.settings, self.classes, None if self.settings.rewiring.passes else self.hardware.plugboard)
        state = capture(self.hardware)
        restore(fresh, {name: state[name] for name, array in ARRAYS.items() if array.sound is not None})
        self.bookmark = Bookmark()
        self._install(self.settings, fresh)

    def _install(self, settings: Settings, hardware: Mark1) -> None:
        self._settings = settings
        self.hardware = hardware
        self._watch = EditWatch(hardware)
        self._routine = None

    def _after_new_slides(self) -> None:
        self._routine = None
        self.bookmark.restart_pass()
        self.new_round()

    def _reconfigure(self, settings: Settings, classes: list[str], may_rewire: bool = False) -> None:
        hardware, kept_memory = reconfigure(self.hardware, self.settings, settings, classes, may_rewire)
        self._install(settings, hardware)
        if not kept_memory:
            self.bookmark = Bookmark()

    def _reload(self, settings: Settings, new_camera: bool, may_rewire: bool) -> None:
        if not new_camera:
            self.check_camera()
        data = load_pictures(settings, self.source)
        new_camera = new_camera or bool(data.choice.changes)
        settings = _with_camera_of(data, data.choice.applied_to(settings))
        taught = [example.label for example in self.examples]
        self._reconfigure(settings, list(dict.fromkeys([*data.classes, *taught])), may_rewire)
        self.loaded = data
        if new_camera:
            self._step_sample = sample_of_step(settings.camera)
            self.examples = tuple(make_example(old.picture, old.label, settings.camera) for old in self.examples)
        if data.train.fingerprint() != self.provenance.fingerprint:
            self.provenance = Provenance.of(data.train)
            self._after_new_slides()


def _with_camera_of(data: DataSet | None, settings: Settings) -> Settings:
    """New pictures must go through the camera that the training pictures went through."""
    return settings.model_copy(update={"camera": data.camera}) if data and data.camera else settings
