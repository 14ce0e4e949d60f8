"""Every control, once: its key, its label, its tooltip and what it does.

This table feeds the key handling, the tooltips, the `?` overlay and the lessons.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .actions import edit, files, inspect, lessons, page, run, scenes, show, teach
from .actions.edit import Setting
from .console import Console
from .host import Request, Switch
from .monitor import Tool
from .playback import PACES
from .scenes.current import Scene

Action = Callable[..., object]  # takes the console, and then whatever the key or the gesture adds


@dataclass(frozen=True)
class Knob:
    stops: Sequence[Setting]
    value: Callable[[Console], Setting]

    def place(self, console: Console) -> int:
        """The number of the stop that it points at. A value between two stops points at the higher."""
        value = self.value(console)
        if isinstance(value, str):
            return self.stops.index(value)
        stops_below = sum(float(stop) < value for stop in self.stops)
        return min(stops_below, len(self.stops) - 1)


@dataclass(frozen=True)
class Control:
    name: str
    keys: str  # with two keys, the first goes one way and the second the other
    label: str
    tip: str
    act: Action
    lit: Callable[[Console], bool] = lambda console: False
    knob: Knob | None = None


def _switch(switch: Switch, keys: str, label: str, tip: str) -> Control:
    def flip(console: Console) -> None:
        console.switches.flip(switch)

    return Control(switch.value, keys, label, tip, flip, lit=lambda console: switch in console.switches)


def _tool(tool: Tool, keys: str, label: str, tip: str) -> Control:
    def take(console: Console) -> None:
        console.monitor.take_tool(tool)

    return Control(tool.value, keys, label, tip, take, lit=lambda console: console.monitor.tool is tool)


def _knob(name: str, letter: str, label: str, tip: str, key: str, stops: Sequence[Setting]) -> Control:
    def turn(console: Console, by: int = 1) -> None:
        edit.turn_setting(console, key, stops, by)

    knob = Knob(stops, lambda console: edit.setting(console, key))
    return Control(name, f"{letter} Shift+{letter}", label, tip, turn, knob=knob)


def _request_photo(console: Console) -> None:
    console.requests.make(Request.PHOTO)


SHARES = (0, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9)
SPEED_KNOB = Knob(PACES, lambda console: console.speed)
NOISES = (0, 0.1, 0.15, 0.2, 0.3, 0.5, 1)
MODES = ("corrective", "forced", "spontaneous")
SYSTEMS = ("alpha", "beta", "gamma")
LEVELS = (-100, -20, -5, -1, 0, 1, 5, 20, 100)
GROUPS = {
    "Run": [
        Control("run", "Space", "RUN", "Train, or pause", run.run_or_pause, lit=lambda console: console.under_way),
        Control("step", "Right", "STEP", "Follow a trial, one stage at a time", run.step),
        Control("trial", "Shift+Right", "TRIAL", "Make one whole trial", run.whole_trial),
        Control("back", "Left", "BACK", "Undo the last trial exactly", run.back),
        Control("speed", "Up Down", "SPEED", "Faster, or slower", run.change_pace, knob=SPEED_KNOB),
        Control("zero", "Z", "ZERO", "Turn every dial back: forget all", run.zero),
        Control("task", "T", "TASK", "Choose what it learns", files.choose_task),
    ],
    "Show and teach": [
        _tool(Tool.DRAW, "B", "DRAW", "Draw on the monitor"),
        _tool(Tool.ERASE, "E", "ERASE", "Rub out (or use the right button)"),
        _tool(Tool.FLIP, "F", "FLIP", "Switch single cells on and off"),
        Control("clear", "C", "CLEAR", "Wipe the monitor", show.clear),
        _switch(Switch.WEBCAM, "W", "CAMERA", "Look through the webcam"),
        Control("drawings", "D", "MY DRAWINGS", "Teach a new machine your drawings", files.open_drawings),
        Control("new-class", "N", "NEW CLASS", "Name another class", teach.ask_for_class),
        Control("teach", "Return", "TEACH", "Teach as a class; or press 1 to 9", teach.teach),
        Control("classes", "; Shift+;", "MORE", "Page through many classes", inspect.turn_class_page),
        Control("slide", ". ,", "SLIDE", "Show a slide from the tray", show.next_slide),
        Control("tray", "Shift+. Shift+,", "TRAY", "Page through the tray", show.turn_tray),
        Control("mark", "F9 Shift+F9", "MARK", "A dropped page's marks; or → and ←", page.next_mark),
        Control("remove", "Delete", "REMOVE", "Remove the taught slide on show", teach.remove_slide),
    ],
    "Ask why": [
        Control("why", "Y", "WHY?", "Why did it answer that?", inspect.why),
        Control("a-unit", "A Shift+A", "A-UNIT", "Inspect an A-unit: click its dial", inspect.next_a_unit),
        Control("r-unit", "R Shift+R", "R-UNIT", "Inspect an R-unit: click its lamp", inspect.next_r_unit),
        Control("bank", "Tab Shift+Tab", "BANK", "Show another class's dials", inspect.next_bank),
        Control("page", "PageDown PageUp", "PAGE", "Page through many dials", inspect.turn_dial_page),
        Control("close", "Escape", "CLOSE", "Close what is open", inspect.close),
    ],
    "Tinker": [
        Control("dial", "= -", "DIAL", "Turn the chosen dial: drag or scroll", edit.turn_dial),
        Control("cord", "X", "CUT", "Cut a cord; drag a plug to move it", edit.cut_cord),
        Control("sign", "I", "SIGN", "Swap a cord between + and −", edit.reverse_cord),
        Control("rewire", "U", "REWIRE", "Wire the plugboard afresh", edit.rewire),
        _knob("mode", "M", "MODE", "When the motors run", "reinforcement.mode", MODES),
        _knob("values", "V", "VALUES", "Value system: who gets a pulse", "reinforcement.system", SYSTEMS),
        _knob("a-threshold", "H", "A LEVEL", "The A-units' threshold θ", "association.threshold", range(-1, 7)),
        _knob("r-threshold", "G", "R LEVEL", "The R-units' threshold", "response.threshold", LEVELS),
    ],
    "Break": [
        _knob("noise", "O", "NOISE", "Add noise to the photocells", "retina.noise", NOISES),
        _knob("kill", "K", "KILL", "Kill a share of the photocells", "retina.dead", SHARES),
        _knob("jam", "J", "JAM", "Jam a share of the motors", "memory.jammed", SHARES),
        _knob("pull", "P", "PULL", "Pull a share of the A-units", "association.pulled", SHARES),
    ],
    "Keep and present": [
        Control("save", "Ctrl+S", "SAVE", "Save the machine", files.save),
        Control("load", "Ctrl+O", "LOAD", "Load a saved machine", files.choose_machine),
        Control("export", "Ctrl+E", "EXPORT", "Save the taught slides as pictures", files.save_tray),
        Control("photo", "F2", "PHOTO", "Take a screenshot", _request_photo),
        _switch(Switch.FILM, "F3", "FILM", "Start or stop recording a GIF"),
        _switch(Switch.SOUND, "S", "SOUND", "Relay clicks and motor hum"),
        _switch(Switch.LARGE, "F4", "LARGE", "Large text, for a projector"),
        _switch(Switch.FULLSCREEN, "F11", "SCREEN", "Full screen"),
        _switch(Switch.HELP, "?", "KEYS", "Show every key"),
        Control("quit", "Ctrl+Q", "QUIT", "Quit; taught work is saved first", files.save_and_quit),
    ],
    "Lessons and the plane": [
        Control("lessons", "L", "LESSONS", "Choose a lesson", lessons.open_menu),
        Control("next", "Ctrl+N", "NEXT", "Next step (or press Return)", lessons.next_step),
        Control("hint", "F1", "HINT", "A hint; again, to be shown", lessons.hint),
        Control("leave", "Ctrl+W", "LEAVE", "Leave the lesson", lessons.leave),
        Control("plane", "F5", "PLANE", "The plane view, or the machine", scenes.toggle_plane),
        Control("rule", "Q Shift+Q", "RULE", "The plane's learning rule", scenes.next_rule),
        Control("points", "F6 Shift+F6", "POINTS", "Ready-made points", scenes.next_points),
        Control("pen", "F7", "PEN", "The colour that a click places", scenes.swap_pen),
        Control("stem", "] [", "STEM", "Grow the letter from an n to an h", scenes.grow_stem),
        Control("word", "F8 Shift+F8", "WORD", "Another word", scenes.next_word),
    ],
}
CONTROLS = {control.name: control for group in GROUPS.values() for control in group}
ALWAYS_OFFERED = {"close", "photo", "film", "sound", "large", "fullscreen", "help", "quit", "lessons"}
LESSON_CONTROLS = {"next", "hint", "leave"}
SCENE_CONTROLS = {Scene.PLANE: {"rule", "points", "pen"}, Scene.WORD: {"stem", "word"}}
# The machine's keys that have a meaning of their own in the plane.
IN_THE_PLANE: dict[str, Action] = {
    "run": lambda console: console.scenes.plane.run_or_pause(),
    "step": lambda console: console.scenes.plane.step(),
    "zero": lambda console: console.scenes.plane.restart(),
    "clear": lambda console: console.scenes.plane.clear(),
}


def offered(console: Console, name: str) -> bool:
    """Whether a control may be used now."""
    if name in ALWAYS_OFFERED:
        return True
    if name in LESSON_CONTROLS:
        return console.lesson is not None
    if console.lesson and name not in console.lesson.allowed:
        return False
    return _works_in(console.scenes.current, name)


def action_of(console: Console, name: str) -> Action:
    """What a control does in the present scene."""
    if console.scenes.current is Scene.PLANE and name in IN_THE_PLANE:
        return IN_THE_PLANE[name]
    return CONTROLS[name].act


def _works_in(scene: Scene, name: str) -> bool:
    if name == "plane":
        return True
    if scene is Scene.MACHINE:
        return not any(name in names for names in SCENE_CONTROLS.values())
    if scene is Scene.PLANE and name in IN_THE_PLANE:
        return True
    return name in SCENE_CONTROLS[scene]
