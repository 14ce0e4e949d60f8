"""Which controls are on offer now, and what each does in the present view and scene."""

from .actions import close_up, room
from .actions.scenes import erasing_points, on_plane
from .console import Console
from .controls import CONTROLS, Action
from .monitor import Tool
from .room import Place
from .scenes.current import Scene
from .scenes.plane import Plane
from .views import ViewName

ALWAYS_OFFERED = {
    "close",
    "photo",
    "film",
    "sound",
    "large",
    "fullscreen",
    "help",
    "quit",
    "lessons",
    "language",
    "story",
}
NOT_IN_A_KIOSK = {"quit", "save", "load", "export", "photo", "film", "fullscreen", "results"}
ONLY_LOOKING = {"zoom", "probe", "follow", "approach"}  # a lesson need not offer these, as they change nothing
# What these do cannot be seen from the close-up.
NOT_IN_THE_CLOSE_UP = {
    "follow",
    "zoom",
    "weights",
    "forcing",
    "page",
    "tray",
    "classes",
    "why",
    "r-unit",
    "draw",
    "erase",
    "flip",
}
ONLY_IN_THE_ROOM = {"letter", "move", "lift", "correct", "hurry", "doors", "approach"}
ALSO_IN_THE_ROOM = {
    "run",
    "zero",
    "back",
    "draw",
    "flip",
    "clear",
    "webcam",
    "camera",
    "force",
    "follow",
    "close-up",
    "save",
}
WAYS_OUT_OF_THE_ROOM = {"simple", "inside", "room", "june"}
# The room's own machine is only lent, so nothing may replace it, or leave work in it that would be lost.
NOT_FOR_A_LENT_MACHINE = {"task", "load", "drawings", "new-class", "teach", "plane"}
# The keys that have a meaning of their own in the room.
IN_THE_ROOM: dict[str, Action] = {"follow": room.follow_next, "close-up": room.go_to_unit}
LESSON_CONTROLS = {"next", "previous", "hint", "leave", "results"}
SCENE_CONTROLS = {Scene.PLANE: {"rule", "points", "pen", "line", "stage"}, Scene.WORD: {"stem", "word"}}
# The machine's keys that have a meaning of their own in the plane.
IN_THE_PLANE: dict[str, Action] = {
    "run": on_plane(Plane.run_or_pause),
    "step": on_plane(Plane.step),
    "zero": on_plane(Plane.restart),
    "clear": erasing_points(on_plane(Plane.clear)),
    "pen": on_plane(Plane.swap_pen),
}


def hidden(console: Console, name: str) -> bool:
    """Whether a control is left off the panel altogether."""
    is_hidden_by_curator = name in console.exhibit.hidden and not _is_needed(console, name)
    return is_hidden_by_curator or name in console.absent or (console.kiosk and name in NOT_IN_A_KIOSK)


def _is_needed(console: Console, name: str) -> bool:
    """A lesson has the keys that it asks for, and a key that leads both in and out is there for the way out."""
    if console.lesson and name in console.lesson.allowed:
        return True
    is_inside = {
        "close-up": console.is_close_up,
        "zoom": bool(console.selection.zoomed),
        "approach": console.room.place is not Place.ROOM,
        "plane": console.scenes.current is not Scene.MACHINE and not console.lesson,
    }
    return is_inside.get(name, False)


def keys_of(console: Console, name: str) -> str:
    """The keys to name for a control: none, if the host keeps them for itself."""
    keys = CONTROLS[name].keys
    return keys if console.absent.isdisjoint(keys.split()) else ""


def is_listed(console: Console, name: str) -> bool:
    """Whether the table of keys shows a control. Most do nothing in the room, so there it shows those that work."""
    if hidden(console, name) or not keys_of(console, name):
        return False
    return console.view is not ViewName.ROOM or (offered(console, name) and name not in list(Tool))


def offered(console: Console, name: str) -> bool:
    """Whether a control may be used now."""
    if hidden(console, name):
        return False
    if name in ALWAYS_OFFERED:
        return True
    if name in LESSON_CONTROLS:
        return console.lesson is not None
    if console.lesson and name not in console.lesson.allowed | ONLY_LOOKING:
        return False
    if console.view is ViewName.ROOM:
        return name in ONLY_IN_THE_ROOM | ALSO_IN_THE_ROOM | WAYS_OUT_OF_THE_ROOM
    if name in ONLY_IN_THE_ROOM or (console.views.machine_outside_room and name in NOT_FOR_A_LENT_MACHINE):
        return False
    is_out_of_sight = name in NOT_IN_THE_CLOSE_UP if console.is_close_up else name == "probe"
    if is_out_of_sight:
        return False
    scene = console.scenes.current
    if name in ("plane", "simple", "room") or (scene is Scene.PLANE and name in IN_THE_PLANE):
        return True
    if scene is Scene.MACHINE and name == "pen":
        return console.sees_colour
    if scene is Scene.MACHINE:
        return not any(name in names for names in SCENE_CONTROLS.values())
    return name in SCENE_CONTROLS[scene]


def action_of(console: Console, name: str) -> Action:
    """What a control does in the present scene."""
    if console.scenes.current is Scene.PLANE and name in IN_THE_PLANE:
        return IN_THE_PLANE[name]
    if console.view is ViewName.ROOM and name in IN_THE_ROOM:
        return IN_THE_ROOM[name]
    if console.is_close_up and name == "a-unit":
        return close_up.next_dial
    return CONTROLS[name].act
