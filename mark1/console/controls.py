"""Every control, once: its key, its label, its tooltip and what it does.

This table feeds the key handling, the tooltips, the `?` overlay and the lessons.
"""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ..errors import Mark1Error, reason
from . import keeping, running, scenes, teaching, tinkering, tour
from .console import PACES, Console
from .dialogs import Entry, Menu


@dataclass(frozen=True)
class Control:
    name: str
    keys: str  # with two keys, the first goes one way and the second the other
    label: str
    tip: str
    act: Callable[..., object]
    stops: Sequence[Any] = ()  # a knob's positions
    reading: Callable[[Console], Any] | None = None  # where a knob stands, or whether a key is lit


def switch(name: str, keys: str, label: str, tip: str) -> Control:
    def flip(console: Console) -> None:
        console.switches ^= {name}

    return Control(name, keys, label, tip, flip, reading=lambda console: name in console.switches)


def _tool(name: str, keys: str, tip: str) -> Control:
    def take(console: Console) -> None:
        console.tool = name

    return Control(name, keys, name.upper(), tip, take, reading=lambda console: console.tool == name)


def _knob(name: str, letter: str, label: str, tip: str, key: str, stops: Sequence[Any]) -> Control:
    def turn(console: Console, by: int = 1) -> None:
        tinkering.turn_setting(console, key, stops, by)

    return Control(name, f"{letter} Shift+{letter}", label, tip, turn, stops, lambda c: tinkering.setting(c, key))


def _dismiss(console: Console) -> None:
    if not (console.dialog or "help" in console.switches or console.a_unit is not None or console.r_unit is not None):
        console.switches.discard("fullscreen")
    console.dialog = console.a_unit = console.r_unit = None
    console.switches.discard("help")


def _turn_classes(console: Console, by: int = 1) -> None:
    console.class_page += by


SHARES = (0, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9)
MODES = ("corrective", "forced", "spontaneous")
SYSTEMS = ("alpha", "beta", "gamma")
LEVELS = (-100, -20, -5, -1, 0, 1, 5, 20, 100)
GROUPS = {
    "Run": [
        Control("run", "Space", "RUN", "Train, or pause", running.run_or_pause, reading=lambda c: c.under_way),
        Control("step", "Right", "STEP", "Follow a trial, one stage at a time", running.step),
        Control("trial", "Shift+Right", "TRIAL", "Make one whole trial", running.whole_trial),
        Control("back", "Left", "BACK", "Undo the last trial exactly", running.back),
        Control("speed", "Up Down", "SPEED", "Faster, or slower", running.change_pace, PACES, lambda c: c.speed),
        Control("zero", "Z", "ZERO", "Turn every dial back: forget all", running.zero),
        Control("task", "T", "TASK", "Choose what it learns", keeping.choose_task),
    ],
    "Show and teach": [
        _tool("draw", "B", "Draw on the monitor"),
        _tool("erase", "E", "Rub out (or use the right button)"),
        _tool("flip", "F", "Switch single cells on and off"),
        Control("clear", "C", "CLEAR", "Wipe the monitor", teaching.clear),
        switch("webcam", "W", "CAMERA", "Look through the webcam"),
        Control("drawings", "D", "MY DRAWINGS", "Teach a new machine your drawings", keeping.open_drawings),
        Control("new-class", "N", "NEW CLASS", "Name another class", teaching.ask_for_class),
        Control("teach", "Return", "TEACH", "Teach as a class; or press 1 to 9", teaching.teach),
        Control("classes", "; Shift+;", "MORE", "Page through many classes", _turn_classes),
        Control("slide", ". ,", "SLIDE", "Show a slide from the tray", teaching.next_slide),
        Control("tray", "Shift+. Shift+,", "TRAY", "Page through the tray", teaching.turn_tray),
        Control("remove", "Delete", "REMOVE", "Remove the taught slide on show", teaching.remove_slide),
    ],
    "Ask why": [
        Control("why", "Y", "WHY?", "Why did it answer that?", tinkering.why),
        Control("a-unit", "A Shift+A", "A-UNIT", "Inspect an A-unit: click its dial", tinkering.next_a_unit),
        Control("r-unit", "R Shift+R", "R-UNIT", "Inspect an R-unit: click its lamp", tinkering.next_r_unit),
        Control("bank", "Tab Shift+Tab", "BANK", "Show another class's dials", tinkering.next_bank),
        Control("page", "PageDown PageUp", "PAGE", "Page through many dials", tinkering.turn_dial_page),
        Control("close", "Escape", "CLOSE", "Close what is open", _dismiss),
    ],
    "Tinker": [
        Control("dial", "= -", "DIAL", "Turn the chosen dial: drag or scroll", tinkering.turn_dial),
        Control("cord", "X", "CUT", "Cut a cord; drag a plug to move it", tinkering.cut_cord),
        Control("sign", "I", "SIGN", "Swap a cord between + and −", tinkering.reverse_cord),
        Control("rewire", "U", "REWIRE", "Wire the plugboard afresh", tinkering.rewire),
        _knob("mode", "M", "MODE", "When the motors run", "reinforcement.mode", MODES),
        _knob("values", "V", "VALUES", "Value system: who gets a pulse", "reinforcement.system", SYSTEMS),
        _knob("a-threshold", "H", "A LEVEL", "The A-units' threshold θ", "association.threshold", range(-1, 7)),
        _knob("r-threshold", "G", "R LEVEL", "The R-units' threshold", "response.threshold", LEVELS),
    ],
    "Break": [
        _knob("noise", "O", "NOISE", "Add noise to the photocells", "retina.noise", (0, 0.1, 0.15, 0.2, 0.3, 0.5, 1)),
        _knob("kill", "K", "KILL", "Kill a share of the photocells", "retina.dead", SHARES),
        _knob("jam", "J", "JAM", "Jam a share of the motors", "memory.jammed", SHARES),
        _knob("pull", "P", "PULL", "Pull a share of the A-units", "association.pulled", SHARES),
    ],
    "Keep and present": [
        Control("save", "Ctrl+S", "SAVE", "Save the machine", keeping.save),
        Control("load", "Ctrl+O", "LOAD", "Load a saved machine", keeping.choose_machine),
        Control("export", "Ctrl+E", "EXPORT", "Save the taught slides as pictures", keeping.save_tray),
        switch("photo", "F2", "PHOTO", "Take a screenshot"),
        switch("film", "F3", "FILM", "Start or stop recording a GIF"),
        switch("sound", "S", "SOUND", "Relay clicks and motor hum"),
        switch("large", "F4", "LARGE", "Large text, for a projector"),
        switch("fullscreen", "F11", "SCREEN", "Full screen"),
        switch("help", "?", "KEYS", "Show every key"),
        Control("quit", "Ctrl+Q", "QUIT", "Quit; taught work is saved first", keeping.leave),
    ],
    "Lessons and the plane": [
        switch("lessons", "L", "LESSONS", "Choose a lesson"),
        Control("next", "Ctrl+N", "NEXT", "Next step (or press Return)", lambda c: c.lesson.next()),
        Control("hint", "F1", "HINT", "A hint; again, to be shown", lambda c: c.lesson.help()),
        Control("leave", "Ctrl+W", "LEAVE", "Leave the lesson", lambda c: c.lesson.leave()),
        Control("plane", "F5", "PLANE", "The plane view, or the machine", scenes.toggle_plane),
        Control("rule", "Q Shift+Q", "RULE", "The plane's learning rule", scenes.next_rule),
        Control("points", "F6 Shift+F6", "POINTS", "Ready-made points", scenes.next_points),
        Control("pen", "F7", "PEN", "The colour that a click places", scenes.swap_pen),
        Control("stem", "] [", "STEM", "Grow the letter from an n to an h", lambda c, by=1: c.lectern.grow(by)),
        Control("word", "F8 Shift+F8", "WORD", "Another word", lambda c, by=1: c.lectern.next_word(by)),
    ],
}
CONTROLS = {control.name: control for group in GROUPS.values() for control in group}
ALWAYS_OFFERED = {"close", "photo", "film", "sound", "large", "fullscreen", "help", "quit", "lessons"}


def offered(console: Console, name: str) -> bool:
    if name in ("next", "hint", "leave"):
        return console.lesson is not None
    in_this_step = console.allowed is None or name in console.allowed
    return name in ALWAYS_OFFERED or (in_this_step and scenes.works_here(console, name))


def attempt(console: Console, work: Callable[[], object]) -> None:
    """What goes wrong becomes a message on the panel, and the work goes on."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        try:
            work()
        except (Mark1Error, OSError, MemoryError) as error:
            console.say(reason(error), alarm=True)
    if notes := [str(warning.message) for warning in caught if warning.category is UserWarning]:
        console.say(notes[0], alarm=True)
    console.version += 1


def operate(console: Console, name: str, *arguments: Any, act: Callable[..., object] | None = None) -> None:
    """Works a control. `act` is a gesture of the mouse that belongs to it, such as a stroke to `draw`."""
    console.touring = False
    if offered(console, name):
        console.message = ""  # it spoke of the state before
        own = scenes.IN_THE_PLANE.get(name) if console.scene == "plane" else None
        attempt(console, lambda: (act or own or CONTROLS[name].act)(console, *arguments))
    elif not console.lesson:
        console.say("That control is not in use here.")
    else:
        console.say("Choose an answer first." if console.lesson.asking else "This step does not need that control.")


def press(console: Console, key: str) -> None:
    """A key by the name that the table gives it, such as `Shift+A`."""
    console.touring, dialog = False, console.dialog
    if dialog and key not in ("Escape", "Ctrl+Q"):
        return _answer(console, dialog, key)
    if console.lesson and key == "Return":
        return operate(console, "next")
    if not console.lesson and key == "F1":
        return operate(console, "help")
    if len(key) == 1 and key in "1234567890":
        if console.lesson and console.lesson.asking:
            return attempt(console, lambda: console.lesson.answer(int(key) - 1))
        return operate(console, "teach", (int(key) - 1) % 10)
    for control in CONTROLS.values():
        if key in (keys := control.keys.split()):
            return operate(console, control.name, *([1 - 2 * keys.index(key)] if len(keys) == 2 else []))


def choose(console: Console, option: int) -> None:
    if isinstance(menu := console.dialog, Menu):
        console.dialog = None
        attempt(console, menu.options[option].act)


def tick(console: Console, seconds: float, budget: float = running.WORK_SECONDS) -> None:
    """All motion goes through here."""
    if errand := console.errand:
        console.errand = None
        attempt(console, errand)
    running.advance(console, seconds, budget)
    if console.scene == "plane" and console.under_way and not console.dialog:
        attempt(console, lambda: console.plane.advance(min(seconds, running.LONGEST_TICK)))
    if console.lesson and not console.dragging:  # half a drawing is not an answer
        console.lesson.watch()
    if console.touring:
        tour.go_on(console)


def _answer(console: Console, dialog: Menu | Entry, key: str) -> None:
    console.version += 1
    if isinstance(dialog, Entry):
        if key == "Backspace":
            dialog.typed = dialog.typed[:-1]
        elif key == "Return":
            console.dialog = None
            attempt(console, lambda: dialog.act(dialog.typed))
    elif key in ("Up", "Down"):
        dialog.cursor = (dialog.cursor + (1 if key == "Down" else -1)) % len(dialog.options)
    elif key == "Return":
        choose(console, dialog.cursor)
