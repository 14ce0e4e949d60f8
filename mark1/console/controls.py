"""Every control, once: its key, its label, its tooltip and what it does.

This table feeds the key handling, the tooltips, the `?` overlay and the lessons. Its labels and tips are in English:
pass them through `_` to show them.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter

from ..i18n.language import N_
from .actions import (
    close_up,
    cords,
    edit,
    files,
    inspect,
    language,
    lessons,
    page,
    room,
    run,
    scenes,
    show,
    teach,
    views,
)
from .actions.edit import Setting
from .actions.scenes import erasing_points, has_line, toggle_line
from .console import Console
from .host_requests import Request, Switch
from .monitor import Tool
from .playback import PACES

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


def _in_lesson(method: str) -> Action:
    """Such a control is on offer only during a lesson."""
    return lambda console: getattr(console.lesson, method)()


def _request_photo(console: Console) -> None:
    console.requests.make(Request.PHOTO)


def _request_next_camera(console: Console) -> None:
    if Switch.WEBCAM in console.switches:
        console.requests.make(Request.NEXT_CAMERA)
    console.switches.turn_on(Switch.WEBCAM)


SHARES = (0, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9)
SPEED_KNOB = Knob(PACES, lambda console: console.speed)
NOISES = (0, 0.1, 0.15, 0.2, 0.3, 0.5, 1)
MODES = ("corrective", "forced", "spontaneous")
SYSTEMS = ("alpha", "beta", "gamma")
LEVELS = (-100, -20, -5, -1, 0, 1, 5, 20, 100)
GROUPS = {
    N_("Run"): [
        Control("run", "Space", N_("RUN"), N_("Train, or pause"), run.run_or_pause, lit=attrgetter("under_way")),
        Control("step", "Right", N_("STEP"), N_("Follow a trial, one stage at a time"), run.step),
        Control("trial", "Shift+Right", N_("TRIAL"), N_("Make one whole trial"), run.whole_trial),
        Control("back", "Left", N_("BACK"), N_("Undo the last trial exactly"), run.back),
        Control("speed", "Up Down", N_("SPEED"), N_("Faster, or slower"), run.change_pace, knob=SPEED_KNOB),
        Control("zero", "Z", N_("ZERO"), N_("Turn every dial back: forget all"), run.zero),
        Control("task", "T", N_("TASK"), N_("Choose what it learns"), files.choose_task),
    ],
    N_("Show and teach"): [
        _tool(Tool.DRAW, "B", N_("DRAW"), N_("Draw on the monitor")),
        _tool(Tool.ERASE, "E", N_("ERASE"), N_("Rub out (or use the right button)")),
        _tool(Tool.FLIP, "F", N_("FLIP"), N_("Switch single cells on and off")),
        Control("clear", "C", N_("CLEAR"), N_("Wipe the monitor"), show.clear),
        _switch(Switch.WEBCAM, "W", N_("CAMERA"), N_("Look through the webcam")),
        Control("camera", "Shift+W", N_("NEXT CAMERA"), N_("Change to another webcam"), _request_next_camera),
        Control("drawings", "D", N_("MY DRAWINGS"), N_("Teach a new machine your drawings"), files.open_drawings),
        Control("new-class", "N", N_("NEW CLASS"), N_("Name another class"), teach.ask_for_class),
        Control("teach", "Return", N_("TEACH"), N_("Teach as a class; or press 1 to 9"), teach.teach),
        _switch(Switch.FORCING, "Shift+F", N_("FORCE"), N_("Show the forcing switches")),
        Control("force", "Ctrl+Up Ctrl+Down", N_("FORCE"), N_("Force an R-unit on, or off"), teach.force),
        Control("classes", "; :", N_("MORE"), N_("Page through many classes"), inspect.turn_class_page),
        Control("slide", ". ,", N_("SLIDE"), N_("Show a slide from the tray"), show.next_slide),
        Control("tray", "> <", N_("TRAY"), N_("Page through the tray"), show.turn_tray),
        Control("mark", "F9 Shift+F9", N_("MARK"), N_("A dropped page's marks; or → and ←"), page.next_mark),
        Control("remove", "Delete", N_("REMOVE"), N_("Remove the taught slide on show"), teach.remove_slide),
    ],
    N_("Ask why"): [
        Control("why", "Y", N_("WHY?"), N_("Why did it answer that?"), inspect.why),
        Control("a-unit", "A Shift+A", N_("A-UNIT"), N_("Inspect an A-unit: click its dial"), inspect.next_a_unit),
        Control("close-up", "Shift+C", N_("CLOSE UP"), N_("One A-unit close up, or back"), close_up.open_or_leave),
        Control("probe", "} {", N_("PROBE"), N_("Move the close-up's probe"), close_up.move_probe),
        Control("follow", ") (", N_("FOLLOW"), N_("Follow a cord: click it"), cords.follow_next),
        Control("r-unit", "R Shift+R", N_("R-UNIT"), N_("Inspect an R-unit: click its lamp"), inspect.next_r_unit),
        Control("bank", "Tab Shift+Tab", N_("BANK"), N_("Show another class's dials"), inspect.next_bank),
        Control("page", "PageDown PageUp", N_("PAGE"), N_("Page through many dials"), inspect.turn_dial_page),
        _switch(Switch.WEIGHTS, "Shift+Y", N_("PICTURES"), N_("Show every class's weight picture")),
        Control("zoom", "F10 Shift+F10", N_("ZOOM"), N_("Zoom a cabinet: click its plate"), inspect.next_zoom),
        Control("close", "Escape", N_("CLOSE"), N_("Close what is open"), inspect.close),
    ],
    N_("Tinker"): [
        Control("dial", "= -", N_("DIAL"), N_("Turn the chosen dial: drag or scroll"), edit.turn_dial),
        Control("cord", "X", N_("CUT"), N_("Cut a cord; drag a plug to move it"), edit.cut_cord),
        Control("sign", "I", N_("SIGN"), N_("Swap a cord between + and −"), edit.reverse_cord),
        Control("rewire", "U", N_("REWIRE"), N_("Wire the plugboard afresh"), edit.rewire),
        _knob("mode", "M", N_("MODE"), N_("When the motors run"), "reinforcement.mode", MODES),
        _knob("values", "V", N_("VALUES"), N_("Value system: who gets a pulse"), "reinforcement.system", SYSTEMS),
        _knob("a-threshold", "H", N_("A LEVEL"), N_("The A-units' threshold θ"), "association.threshold", range(-1, 7)),
        _knob("r-threshold", "G", N_("R LEVEL"), N_("The R-units' threshold"), "response.threshold", LEVELS),
    ],
    N_("Break"): [
        _knob("noise", "O", N_("NOISE"), N_("Add noise to the photocells"), "retina.noise", NOISES),
        _knob("kill", "K", N_("KILL"), N_("Kill a share of the photocells"), "retina.dead", SHARES),
        _knob("jam", "J", N_("JAM"), N_("Jam a share of the motors"), "memory.jammed", SHARES),
        _knob("pull", "P", N_("PULL"), N_("Pull a share of the A-units"), "association.pulled", SHARES),
    ],
    N_("Keep and present"): [
        Control("save", "Ctrl+S", N_("SAVE"), N_("Save the machine"), files.save),
        Control("load", "Ctrl+O", N_("LOAD"), N_("Load a saved machine"), files.choose_machine),
        Control("export", "Ctrl+E", N_("EXPORT"), N_("Save the taught slides as pictures"), files.save_tray),
        Control("photo", "F2", N_("PHOTO"), N_("Take a screenshot"), _request_photo),
        _switch(Switch.FILM, "F3", N_("FILM"), N_("Start or stop recording a GIF")),
        _switch(Switch.SOUND, "S", N_("SOUND"), N_("Relay clicks and motor hum")),
        _switch(Switch.LARGE, "F4", N_("LARGE"), N_("Large text, for a projector")),
        _switch(Switch.FULLSCREEN, "F11", N_("SCREEN"), N_("Full screen")),
        Control(
            "simple", N_("Home"), N_("SIMPLE VIEW"), N_("The simple view, or the cabinets"), views.open_simple_view
        ),
        Control("room", "Shift+B", N_("THE ROOM"), N_("The whole machine, as it stood in 1960"), views.open_room),
        Control(
            "june", "Shift+D", N_("JUNE 1960"), N_("Be the operator, for three minutes"), lessons.open_demonstration
        ),
        Control("story", "Shift+S", N_("HISTORY"), N_("The story of the machine"), views.open_story),
        Control("language", "Ctrl+L", N_("LANGUAGE"), N_("Choose the language"), language.choose_language),
        _switch(Switch.HELP, "?", N_("KEYS"), N_("Show every key")),
        Control("quit", "Ctrl+Q", N_("QUIT"), N_("Quit; taught work is saved first"), files.save_and_quit),
    ],
    N_("The room"): [
        Control("letter", "Shift+N", N_("LETTER"), N_("Put the next letter on the board"), room.put_up),
        Control("move", "Ctrl+Right Ctrl+Left", N_("MOVE"), N_("Move the letter right, or left"), room.move),
        Control("lift", "Shift+Up Shift+Down", N_("LIFT"), N_("Move the letter up, or down"), room.lift),
        Control("correct", "Shift+T", N_("FORCE"), N_("Force the right answer"), room.correct),
        Control("hurry", "Shift+X", N_("HURRY"), N_("Hurry the motors"), room.hurry, lit=attrgetter("room.hurried")),
        Control("doors", "Shift+U", N_("DOORS"), N_("Open the doors, or shut them"), room.swing_doors),
        Control("approach", "Shift+Z", N_("NEARER"), N_("Walk up to the next cabinet"), room.go_on),
    ],
    N_("Lessons and the plane"): [
        Control("lessons", "L", N_("LESSONS"), N_("Choose a lesson"), lessons.open_menu),
        Control("next", "Ctrl+N", N_("NEXT"), N_("Next step (or press Return)"), _in_lesson("next")),
        Control("previous", "Ctrl+B", N_("PREVIOUS"), N_("Go back one step"), _in_lesson("previous")),
        Control("results", "Ctrl+R", N_("RESULTS"), N_("Save your answers for the teacher"), lessons.save_results),
        Control("hint", "F1", N_("HINT"), N_("A hint; again, to be shown"), _in_lesson("help")),
        Control("leave", "Ctrl+W", N_("LEAVE"), N_("Leave the lesson"), views.leave_lesson),
        Control("plane", "F5", N_("PLANE"), N_("The plane view, or the machine"), scenes.toggle_plane),
        Control("rule", "Q Shift+Q", N_("RULE"), N_("The plane's learning rule"), scenes.next_rule),
        Control("points", "F6 Shift+F6", N_("POINTS"), N_("Ready-made points"), erasing_points(scenes.next_points)),
        Control("pen", "F7", N_("PEN"), N_("The colour to place, or to draw in"), show.next_ink),
        Control("line", "Shift+L", N_("MY LINE"), N_("A line of your own, to drag"), toggle_line, lit=has_line),
        Control("stage", "Shift+E", N_("FOLLOW"), N_("Follow backpropagation on one point"), scenes.follow_point),
        Control("stem", "] [", N_("STEM"), N_("Grow the letter from an n to an h"), scenes.grow_stem),
        Control("word", "F8 Shift+F8", N_("WORD"), N_("Another word"), scenes.next_word),
    ],
}
CONTROLS = {control.name: control for group in GROUPS.values() for control in group}
# Each key's control and, if it is one of a pair, the way that it goes.
KEYS: dict[str, tuple[str, *tuple[int, ...]]] = {
    key: (name, way) if " " in control.keys else (name,)
    for name, control in CONTROLS.items()
    for key, way in zip(control.keys.split(), (1, -1))
}
