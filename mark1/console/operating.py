"""The way in for a host: controls, keys, answers to dialogs, and the passing of time."""

import warnings
from collections.abc import Callable
from functools import partial

from ..errors import Mark1Error
from ..i18n.language import _
from . import tour
from .actions import inspect, lessons, room, run, teach
from .actions.teach import DIGIT_KEYS
from .console import Console
from .controls import KEYS, Action
from .dialogs import Entry, Menu
from .host_requests import Switch
from .messages import Kind
from .offers import action_of, offered
from .room import Place
from .scenes.current import Scene
from .views import ViewName
from .wording import explained, noted

KEYS_OVER_DIALOGS = ("Ctrl+Q", "F2", "F3", "F4", "F11")  # these work on the window, whatever is open in it
MARK_KEYS = {"Right": 1, "Left": -1}  # while a mark of a page is on the monitor


def attempt(console: Console, work: Callable[[], object]) -> None:
    """What goes wrong becomes a message on the panel, and the panel goes on."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        try:
            work()
        except (Mark1Error, OSError, MemoryError) as error:
            console.say(explained(error), Kind.ALARM)
    notes = [str(warning.message) for warning in caught if issubclass(warning.category, UserWarning)]
    if notes:
        console.say(noted(notes[0]), Kind.ALARM)
    console.redraw()


def operate(console: Console, name: str, *arguments: object, act: Action | None = None) -> None:
    """Works a control. `act` is a gesture of the mouse that belongs to it, such as a stroke to `draw`."""
    console.playback.end_tour()
    if offered(console, name):
        console.messages.clear()  # it spoke of the state before
        attempt(console, partial(act or action_of(console, name), console, *arguments))
    elif name == "save" and console.lesson and not console.kiosk:  # the student's work is their answers
        attempt(console, partial(lessons.save_results, console))
    elif not console.lesson:
        console.say(_("That control is not in use here."))
    elif console.lesson.asking:
        console.say(_("Choose an answer first."))
    elif console.lesson.passed:
        console.say(_("This step is done. Press NEXT."))
    else:
        console.say(_("This step does not need that control."))


def press(console: Console, key: str) -> None:
    """A key by the name that the table of controls gives it, such as `Shift+A`."""
    console.playback.end_tour()
    dialog = console.dialogs.current
    is_covered = dialog or Switch.HELP in console.switches
    if key == "Escape" and console.is_close_up and offered(console, "close-up") and not is_covered:
        operate(console, "close-up")
    elif key == "Escape" and console.view is ViewName.ROOM and console.room.place is not Place.ROOM and not is_covered:
        operate(console, "approach", Place.ROOM, act=room.go_to)
    elif key == "Escape":
        operate(console, "close", act=inspect.escape)
    elif dialog and key not in KEYS_OVER_DIALOGS:
        _press_in_dialog(console, dialog, key)
    elif key == "Return" and console.lesson:
        operate(console, "next")
    elif key == "F1" and not console.lesson:
        operate(console, "help")
    elif key in MARK_KEYS and console.showing_a_mark:
        operate(console, "mark", MARK_KEYS[key])
    elif key in DIGIT_KEYS and console.lesson and console.lesson.asking:
        answer(console, DIGIT_KEYS.index(key))
    elif key in DIGIT_KEYS:
        operate(console, "teach", key, act=teach.teach_by_digit)
    elif key in KEYS:
        operate(console, *KEYS[key])


def type_text(console: Console, letters: str) -> None:
    """Typed letters go to the open text entry, if there is one."""
    entry = console.dialogs.current
    if isinstance(entry, Entry):
        entry.type(letters)
        console.redraw()


def choose(console: Console, option: int) -> None:
    """Picks an option of the open menu."""
    menu = console.dialogs.current
    if isinstance(menu, Menu):
        console.dialogs.close()
        attempt(console, menu.options[option].act)


def answer(console: Console, choice: int) -> None:
    """Picks one of the choices on a lesson's card."""
    if console.lesson:
        attempt(console, partial(console.lesson.answer, choice))


def tick(console: Console, seconds: float, budget: float = run.WORK_SECONDS) -> None:
    """All motion goes through here."""
    do_slow_work(console)
    run.advance(console, seconds, budget)
    if console.view is ViewName.ROOM:
        room.pass_time(console, min(seconds, run.LONGEST_TICK))
    if console.scenes.current is Scene.PLANE and console.under_way and not console.dialogs.current:
        attempt(console, partial(console.scenes.plane.advance, min(seconds, run.LONGEST_TICK)))
    watch_lesson(console)
    if console.playback.touring:
        tour.go_on(console)


def watch_lesson(console: Console) -> None:
    """Passes the step if it is done. Half a drawing is no answer, and nor is work that is still to come."""
    if console.lesson and not console.dragging and not console.slow_work:
        console.lesson.watch()


def do_slow_work(console: Console) -> None:
    if work := console.slow_work:
        console.defer(None)
        attempt(console, work)


def _submit(console: Console, entry: Entry) -> None:
    """A refused entry stays open. Otherwise the next letters, meant for it, would work the panel's controls."""
    console.dialogs.close()
    try:
        entry.submit()
    except Mark1Error as error:
        entry.refuse(console.messages.without_folders(str(error)))
        console.dialogs.open(entry)


def _press_in_dialog(console: Console, dialog: Menu | Entry, key: str) -> None:
    console.redraw()
    match dialog, key:
        case Entry() as entry, "Backspace":
            entry.backspace()
        case Entry() as entry, "Return":
            attempt(console, partial(_submit, console, entry))
        case Menu() as menu, "Up":
            menu.move_cursor(-1)
        case Menu() as menu, "Down":
            menu.move_cursor(1)
        case Menu() as menu, "Return":
            choose(console, menu.cursor)
