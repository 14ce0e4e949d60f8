"""Going between the views, the scenes and the lessons, and what is put aside or brought back on the way."""

from collections.abc import Collection

import numpy as np

from ..config.experiment import load_settings
from ..errors import Mark1Error, nearest
from ..hardware.response import HISTORIC_A_UNITS, HISTORIC_R_UNITS
from ..i18n.language import _
from ..training.trainer import Trainer
from .console import Console
from .events import Change
from .host_requests import Switch
from .lesson import LessonInProgress
from .scenes.current import Scene
from .scenes.plane import PRESETS
from .scenes.plane_rules import RULES
from .undo import MachineCopy
from .views import ViewName

ROOM_TASK = "room"
HISTORIC_FAN_OUT = 40  # cords from one photocell
SCENES = {ViewName.PLANE: Scene.PLANE, ViewName.WORD: Scene.WORD}


def open_view(console: Console, view: ViewName) -> None:
    if view in SCENES:
        _open_screen(console, ViewName.CABINETS)
        open_scene(console, SCENES[view])
    elif view is ViewName.STORY:
        console.dialogs.open_story()
    else:
        _open_screen(console, view)


def view_on_show(console: Console) -> ViewName:
    """The name that would open what is on show again. The story is left out, as it only lies over a view."""
    scene = console.scenes.current
    return console.view if scene is Scene.MACHINE else ViewName(scene)


def set_up_plane(console: Console, rule: str | None, points: str | None) -> None:
    """Chooses the open plane's rule and points by their names. None leaves either as it is."""
    if points is not None:
        console.scenes.plane.lay_out(known_name(points, PRESETS, "points"))
    if rule is not None:
        console.scenes.plane.choose(known_name(rule, RULES, "rule"))


def known_name(name: str, names: Collection[str], kind: str) -> str:
    if name not in names:
        raise Mark1Error(f"The plane has no {kind} called '{name}'. {nearest(name, names)}")
    return name


def _open_screen(console: Console, view: ViewName) -> None:
    """The simple view and the room show no lesson's machine, and no other scene."""
    is_entering_room = view is ViewName.ROOM and not console.lesson
    if view in (ViewName.SIMPLE, ViewName.CABINETS):
        _give_back_rooms_machine(console)
    if view is ViewName.SIMPLE or is_entering_room:
        _close_lesson(console)
        _undo_lessons(console)
        if console.scenes.current is not Scene.MACHINE:
            open_scene(console, Scene.MACHINE)
    if view is ViewName.UNIT and not console.trainer.hardware.response.units:
        console.say(_("There are no dials until there is a class."))
        view = ViewName.CABINETS
    if view is not console.view:
        console.views.open(view)
        console.changes.announce(Change.VIEW_CHANGED)
        console.redraw()
    if is_entering_room and not console.views.machine_outside_room and not is_of_1960(console.trainer):
        _borrow_rooms_machine(console)


def is_of_1960(trainer: Trainer) -> bool:
    """Whether the room's racks, lamps and plain camera could be this machine's."""
    response = trainer.hardware.response
    fits_the_racks = trainer.hardware.association.units <= HISTORIC_A_UNITS and 0 < response.units <= HISTORIC_R_UNITS
    camera = trainer.camera
    has_plain_camera = not (
        camera.frame or camera.centre or camera.deskew or camera.colour or camera.background == "backdrop"
    )
    has_bias = response.fitted[:, -1].any()
    fits_the_plugboard = np.bincount(trainer.hardware.plugboard.s_unit).max(initial=0) <= HISTORIC_FAN_OUT
    return (
        fits_the_racks and fits_the_plugboard and has_plain_camera and response.layout == "source-sets" and not has_bias
    )


def _borrow_rooms_machine(console: Console) -> None:
    own = _copy_without_webcam(console)
    if machine := console.views.rooms_machine:
        console.bring_back(machine)
    else:
        console.borrow(Trainer.new(load_settings(ROOM_TASK)), ROOM_TASK)
        console.show(console.slides.light[0], slide=0)
    console.views.swap_machines(outside_room=own, rooms=None)


def _give_back_rooms_machine(console: Console) -> None:
    if own := console.views.machine_outside_room:
        console.views.swap_machines(outside_room=None, rooms=_copy_without_webcam(console))
        console.bring_back(own)


def _copy_without_webcam(console: Console) -> MachineCopy:
    """Nothing that the webcam saw is kept."""
    if console.viewfinder.gave(console.monitor.shown.light):
        console.clear_monitor()
    return console.copy_machine()


def open_scene(console: Console, scene: Scene, afresh: bool = False) -> None:
    if scene is not Scene.MACHINE:
        console.views.leave_close_up()
    console.scenes.open(scene, afresh)
    console.selection.zoom_to(None)
    console.playback.pause()
    console.messages.clear()
    console.switches.turn_off(Switch.WEBCAM)


def begin_lesson(console: Console, lesson: LessonInProgress) -> None:
    """Comes before the lesson sets up a machine of its own, so that the visitor's can be put aside."""
    views = console.views
    _give_back_rooms_machine(console)
    views.put_aside(views.machine_before_lessons or console.copy_machine())
    open_view(console, ViewName.CABINETS)
    views.set_lesson(lesson)
    console.set_page(None)  # a lesson needs the plugboard
    console.playback.end_tour()
    console.selection.zoom_to(None)
    console.switches.turn_off(Switch.WEIGHTS)
    console.switches.turn_off(Switch.FORCING)


def end_lesson(console: Console) -> None:
    """In the cabinets its machine stays, to be played with, unless a kiosk would then lose what was taught."""
    was_demonstration = console.views.in_demonstration
    if was_demonstration and console.lesson and console.lesson.recapping and console.task == ROOM_TASK:
        console.views.swap_machines(outside_room=None, rooms=_copy_without_webcam(console))  # for free play
    _close_lesson(console)
    machine = console.views.machine_before_lessons
    if was_demonstration or (console.kiosk and machine and machine.unsaved):
        _undo_lessons(console)
    open_view(console, console.views.before_lesson)


def _close_lesson(console: Console) -> None:
    if console.lesson:
        console.views.set_lesson(None)
        console.defer(None)  # the next step may be waiting to be set up
        open_scene(console, Scene.MACHINE)


def _undo_lessons(console: Console) -> None:
    if machine := console.views.machine_before_lessons:
        console.bring_back(machine)
        console.views.forget_machine()
