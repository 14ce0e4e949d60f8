"""The console: a trainer, and the small owners of everything else that the panel shows.

Anybody may read their attributes. Each is changed only by the methods of its owner.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy, deepcopy
from pathlib import Path

import numpy as np

from ..data.slides import Slides
from ..files.user_folders import home_folder, saving_folder
from ..hardware.retina import CELLS
from ..hardware.trial import Trial
from ..training.trainer import Trainer
from .animation import DWELL, Animation, CordMoves
from .chart import Chart
from .dialogs import Dialogs
from .events import Change, Changes
from .exhibit import NO_EXHIBIT, Exhibit
from .host_requests import Requests, Switches
from .hues import PLAIN_INK
from .lesson import LessonInProgress
from .messages import Kind, Messages
from .monitor import Monitor, Stage
from .open_views import OpenViews
from .page import OpenPage
from .playback import PACES, Playback
from .room import Room
from .scenes.current import Scene, Scenes
from .selection import Selection
from .sketch import Sketch
from .student.logbook import Logbook
from .student.store import Store
from .undo import History, MachineCopy
from .viewfinder import Viewfinder
from .views import ViewName

WATCHABLE_SECONDS = 25  # unless the operator chooses a pace, a run should take no longer than this
USUAL_PASSES = 4

Work = Callable[[], object]


class Console:
    def __init__(
        self,
        trainer: Trainer,
        task: str,
        folder: Path | None = None,
        lesson_menu: "Callable[[Console, str | None], None] | None" = None,
        kiosk: bool = False,
        absent: frozenset[str] = frozenset(),
        home: Path | None = None,
        exhibit: Exhibit = NO_EXHIBIT,
    ) -> None:
        """Files are saved in `folder`, and students' results in `home`, which is the user's own unless it is given.

        The LESSONS key calls `lesson_menu` with no name. With a lesson's name, it begins that one.
        A `kiosk` keeps nothing of a visitor's.
        """
        self.kiosk = kiosk
        self.absent = absent  # the controls that this host cannot carry out, and the keys that it does not pass on
        self.folder = folder or saving_folder()
        self.exhibit = exhibit
        self.lesson_menu = lesson_menu
        self.logbook = Logbook(None if kiosk else Store(home or home_folder()))
        self.slow_work: Work | None = None  # left until its message has been drawn
        self.dragging = False  # a stroke, a dial or a cord is in the operator's hand
        self.version = 0  # rises whenever the panel should be drawn again
        self.wiring_version = 0  # rises whenever the cords may have changed

        self.changes = Changes()
        self.views = OpenViews()
        self.playback = Playback()
        self.monitor = Monitor(_look_at_nothing(trainer))
        self.animation = Animation()
        self.cord_moves = CordMoves()
        self.messages = Messages()
        self.dialogs = Dialogs()
        self.scenes = Scenes()
        self.switches = Switches()
        self.requests = Requests()
        self.viewfinder = Viewfinder()
        self.install(trainer, task)

    # The machine behind the panel

    def install(self, trainer: Trainer, task: str, start: bool = False, own_work: bool = False) -> None:
        """Puts another machine behind the panel. With `start`, it begins to learn, if it has any slides."""
        self._replace_machine(trainer, task)
        self.has_own_work = own_work
        if start and len(self.slides):
            self.playback.start()
            self.animation.skip_to_end()
        self.changes.announce(Change.MACHINE_REPLACED)
        if not self.lesson:
            self._adopt_machine()

    def take_up(self, trainer: Trainer) -> None:
        """Goes on with work that was taught on this task at an earlier visit."""
        self._replace_machine(trainer, self.task)
        self.unsaved = self.has_own_work = True
        self.changes.announce(Change.MACHINE_REPLACED)

    def borrow(self, trainer: Trainer, task: str) -> None:
        """Runs another machine for a while. The caller has put the visitor's aside."""
        self._replace_machine(trainer, task)
        self.changes.announce(Change.MACHINE_REPLACED)

    def take_in(self, trainer: Trainer, own_work: bool) -> None:
        """Goes on with this machine as another window or a notebook has left it. What is on the monitor stays."""
        self.unsaved = self.has_own_work = own_work
        self.history = History()  # BACK would otherwise erase that window's work
        if trainer is not self.trainer:
            self.chart.clear()
        self.restore(trainer)
        self.changes.announce(Change.WORK_TAKEN_IN)

    def copy_machine(self) -> MachineCopy:
        return MachineCopy(
            self.trainer.snapshot(),
            self.trainer.data,
            self.task,
            self.unsaved,
            self.has_own_work,
            copy(self.playback),
            deepcopy(self.monitor),  # a sketch goes on growing
            copy(self.selection),
            copy(self.room),
        )

    def bring_back(self, machine: MachineCopy) -> None:
        self._replace_machine(machine.trainer(), machine.task)
        self.unsaved = machine.unsaved
        self.has_own_work = machine.has_own_work
        self.playback = copy(machine.playback)
        self.playback.end_tour()
        self.monitor = deepcopy(machine.monitor)
        self.selection = copy(machine.selection)
        self.room = copy(machine.room)
        self.changes.announce(Change.MACHINE_REPLACED)

    def _replace_machine(self, trainer: Trainer, task: str) -> None:
        self.trainer = trainer
        self.task = task
        self.unsaved = False  # the machine holds work done by hand that is in no file
        self.has_own_work = False  # likewise, or work that the operator has saved, or has opened from a file
        self.page: OpenPage | None = None  # a dropped page, whose marks can be shown one by one
        self.selection = Selection()
        self.room = Room()
        self.history = History()
        self.chart = Chart()
        self.dialogs.close()  # it may name a class that this machine lacks
        self.playback.reset()
        self._leave_an_empty_close_up()
        self.note_rewiring()
        self.clear_monitor()
        self.chart.write(trainer)

    def _leave_an_empty_close_up(self) -> None:
        if not self.trainer.hardware.response.units:  # so there are no dials
            self.views.leave_close_up()

    def _adopt_machine(self) -> None:
        self.views.forget_machine()
        self.changes.announce(Change.MACHINE_OPENED)

    def restore(self, trainer: Trainer) -> None:
        """Puts back an earlier state of the same machine."""
        self.trainer = trainer
        self.playback.pause()
        self.playback.reopen()
        self.note_rewiring()
        self.refresh()

    @contextmanager
    def editing(self, wipers_only: bool = False) -> Iterator[None]:
        """Wraps every change to the machine other than a trial of the training routine."""
        yield
        self.trainer.notice_edits()
        self.history.note_edit()
        self.playback.reopen()
        self.refresh(wipers_only)

    @contextmanager
    def undoable(self, undone: str) -> Iterator[None]:
        """Wraps a change that one press of BACK takes back by itself. `undone` is what the panel then says."""
        self.history.before_change(self.trainer, undone)
        with self.editing():
            yield

    def refresh(self, wipers_only: bool = False) -> None:
        """Brings the chart, the selection and the monitor up to date with a machine that has changed."""
        hardware = self.trainer.hardware
        if not wipers_only:
            self.chart.forget_activity()
        self.chart.write(self.trainer, always=True)
        self.selection.keep_within(hardware.association.units, hardware.response.units, len(self.slides))
        self._leave_an_empty_close_up()
        slide = self.monitor.slide
        if slide is not None and slide >= len(self.slides):
            slide = None
        self.present(hardware.look(self.monitor.shown.light), slide)

    def do_without(self, control: str) -> None:
        self.absent |= {control}

    def note_rewiring(self) -> None:
        self.wiring_version += 1
        self.cord_moves.forget()

    def mark_unsaved(self) -> None:
        self.unsaved = self.has_own_work = True
        # The machine that a lesson left is now the operator's.
        if self.views.machine_before_lessons and not self.lesson:
            self._adopt_machine()

    def mark_saved(self) -> None:
        self.unsaved = False

    # What is on show

    def present(self, trial: Trial, slide: int | None = None, stage: Stage = Stage.MOTORS) -> None:
        """Puts a trial's record, or a mere look, on the panel."""
        self.monitor.present(trial, slide, stage)
        self.room.notice(trial.light, None if slide is None else int(self.slides.targets[slide]))
        self.animation.start(trial.moved, trial.seconds)
        self.redraw()

    def show(
        self,
        light: np.ndarray,
        picture: np.ndarray | None = None,
        slide: int | None = None,
        sketch: Sketch | None = None,
    ) -> None:
        """Lets the machine look at something of the operator's choice."""
        self.playback.pause()
        self.monitor.set_picture(picture, sketch)
        self.present(self.trainer.hardware.look(light), slide)
        if light.any():
            self.follow(self.monitor.shown.response)

    def clear_monitor(self) -> None:
        self.monitor.wipe()
        self.present(_look_at_nothing(self.trainer))

    def set_page(self, page: OpenPage | None) -> None:
        self.page = page

    def follow(self, label: str | None) -> None:
        """Brings a class's bank to the dials, unless the operator is inspecting a unit."""
        is_inspecting = self.selection.inspecting or self.is_close_up
        if label is not None and self.trainer.hardware.response.full and not is_inspecting:
            self.selection.show_bank(self.trainer.classes.index(label))

    def say(self, text: str, kind: Kind = Kind.NOTE) -> None:
        self.messages.show(text, kind)
        self.redraw()

    def redraw(self) -> None:
        """Asks the host for another frame."""
        self.version += 1

    # Slow work and the mouse

    def defer(self, work: Work | None) -> None:
        """Leaves slow work until the next tick, so that a frame is drawn first."""
        self.slow_work = work

    def set_dragging(self, dragging: bool) -> None:
        self.dragging = dragging

    # Readings

    @property
    def view(self) -> ViewName:
        return self.views.current

    @property
    def is_close_up(self) -> bool:
        return self.view is ViewName.UNIT

    @property
    def lesson(self) -> LessonInProgress | None:
        return self.views.lesson

    @property
    def slides(self) -> Slides:
        return self.trainer.routine.slides

    @property
    def showing_a_mark(self) -> bool:
        """Whether the monitor shows the open page's present mark."""
        if self.page is None or self.playback.running or self.scenes.current is not Scene.MACHINE:
            return False
        return np.array_equal(self.monitor.shown.light, self.page.light)

    @property
    def has_lesson_drawings(self) -> bool:
        """Whether a lesson's machine is on show, with pictures that were taught to it, and is not done with."""
        put_aside = self.views.machine_before_lessons
        if put_aside is None or (self.lesson and self.lesson.recapping):
            return False
        return not set(self.trainer.examples) <= set(put_aside.snapshot.examples)

    @property
    def sees_colour(self) -> bool:
        return self.trainer.settings.camera.colour

    @property
    def pen_colour(self) -> tuple[int, int, int] | None:
        ink = self.monitor.ink
        return ink.colour if self.sees_colour and ink is not PLAIN_INK else None

    @property
    def allowed(self) -> frozenset[str] | None:
        """The controls that a lesson offers, or None outside a lesson."""
        return self.lesson.allowed if self.lesson else None

    @property
    def speed(self) -> float:
        """The operator's pace, or else the slowest at which the task would soon be learned."""
        if self.view is ViewName.ROOM:
            return self.room.pace
        if self.playback.pace is not None:
            return self.playback.pace
        training = self.trainer.settings.training
        # With jitter every pass is made, and the motors run so often that each takes about twice as long.
        passes = 2 * training.epochs if training.jitters else USUAL_PASSES
        seconds = len(self.slides) * DWELL * passes
        return next((pace for pace in PACES[:3] if seconds / pace <= WATCHABLE_SECONDS), PACES[3])

    @property
    def under_way(self) -> bool:
        """Whether the machine or the plane is running."""
        if self.scenes.current is Scene.PLANE:
            return bool(self.scenes.plane.steps_left)
        return self.playback.running

    @property
    def motion(self) -> float:
        """How far the motors have come, from 0 to 1. They wait for the last stage of a trial."""
        return self.animation.progress if self.monitor.stage is Stage.MOTORS else 0.0


def _look_at_nothing(trainer: Trainer) -> Trial:
    return trainer.hardware.look(np.zeros(CELLS, np.uint8))
