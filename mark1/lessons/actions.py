"""What a lesson file can do, to set a step up or to show its solution. It is a fixed list: files run no code."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..config.experiment import load_settings, parse_assignments
from ..console import navigation
from ..console.actions import close_up, edit, files, room, run, show, teach
from ..console.actions.scenes import on_plane
from ..console.console import Console
from ..console.controls import Action
from ..console.guidance import is_misread
from ..console.offers import action_of
from ..console.probe_points import Node, ProbePoint
from ..console.room import Place
from ..console.scenes.current import Scene
from ..console.scenes.plane import Plane
from ..data.generated.figures import SHAPES
from ..errors import nearest
from ..training.trainer import Trainer

WHOLE_RUN = 100_000  # trials: more than any lesson's run needs
COLOURS = {"blue": 1, "orange": -1}
# These verbs are the names of controls, and work them.
KEYS = ("run", "step", "trial", "back", "zero", "clear", "why", "rewire", "close", "stage")
KNOBS = ("speed", "dial", "mode", "values", "a-threshold", "r-threshold", "noise", "kill", "jam", "pull")
WORD_CONTROLS = ("stem", "word")
ROOM_CONTROLS = ("move", "lift", "doors", "hurry")
RENAMED_VERBS = {"lectern": "word-scene"}  # a lesson file names no version, so each is migrated as it is read


class Verb(NamedTuple):
    control: str | None  # the control that a student would need in order to do the same
    act: Action


class Instruction(NamedTuple):
    """One line of a step's `setup` or `solution`, such as `repeat dial -1`."""

    verb: str
    arguments: list[str]
    repeat: bool


def _index(number: str, count: int, first: int) -> int:
    """The index of an item that the lesson counts from `first`. Raises ValueError if there is no such item."""
    return range(first, first + count).index(int(number))


def _task(console: Console, name: str, *changes: str) -> None:
    trainer = Trainer.new(load_settings(name, parse_assignments(changes)))
    if console.trainer.examples and not console.views.in_demonstration:
        files.save_taught_work(console)
    console.install(trainer, name)
    navigation.open_scene(console, Scene.MACHINE)


def _train(console: Console, trials: str | int = WHOLE_RUN) -> None:
    run.run_for(console, int(trials))
    console.playback.pause()


def _plane(console: Console, preset: str, rule: str = "perceptron") -> None:
    navigation.open_scene(console, Scene.PLANE)
    console.scenes.plane.choose(rule)
    console.scenes.plane.lay_out(preset)


def _slide(console: Console, number: str) -> None:
    show.show_slide(console, _index(number, len(console.slides), first=1))


def _a_unit(console: Console, number: str) -> None:
    console.selection.choose_a_unit(_index(number, console.trainer.settings.a_units, first=0))


def _close_up(console: Console, number: str) -> None:
    close_up.open_dial(console, _index(number, console.trainer.settings.a_units, first=0))


def _sketch(console: Console, shape: str, size: str = "0.3") -> None:
    console.clear_monitor()
    outline = [*SHAPES[shape], SHAPES[shape][0]]
    corners = 0.5 + float(size) * np.array(outline)
    for start, end in pairwise(corners.tolist()):
        show.stroke(console, tuple(start), tuple(end))


def _teach(console: Console, number: str) -> None:
    teach.teach(console, _index(number, len(console.trainer.classes), first=1))


def _with_class(act: Action) -> Action:
    """For an action of the room, which may be given a class's number."""

    def act_with_class(console: Console, number: str | None = None) -> None:
        act(console, None if number is None else _index(number, len(console.trainer.classes), first=1))

    return act_with_class


def _practise(console: Console) -> None:
    room.put_up(console)
    if is_misread(console):
        room.correct(console)


def _control(name: str) -> Verb:
    def act(console: Console, *numbers: str) -> None:
        action_of(console, name)(console, *map(int, numbers))

    return Verb(name, act)


VERBS = {
    "task": Verb(None, _task),
    "set": Verb(None, lambda console, *changes: edit.adjust(console, parse_assignments(changes))),
    "train": Verb(None, _train),
    "plane": Verb(None, _plane),
    "pin": Verb(None, lambda console: console.scenes.plane.pin()),
    "word-scene": Verb(None, lambda console: navigation.open_scene(console, Scene.WORD, afresh=True)),
    "slide": Verb("slide", _slide),
    "a-unit": Verb("a-unit", _a_unit),
    "close-up": Verb("close-up", _close_up),
    "probe": Verb("probe", lambda console, node: close_up.place_probe(console, ProbePoint(Node(node)))),
    "class": Verb("new-class", lambda console, *words: teach.add_class(console, " ".join(words))),
    "sketch": Verb("draw", _sketch),
    "teach": Verb("teach", _teach),
    "letter": Verb("letter", _with_class(room.put_up)),
    "correct": Verb("correct", _with_class(room.correct)),
    "practise": Verb("correct", _practise),
    "shut-doors": Verb(None, lambda console: console.room.set_doors(False)),
    "walk": Verb(None, lambda console, place: room.go_to(console, Place(place))),
    "rule": Verb("rule", on_plane(Plane.choose)),
    "points": Verb("points", on_plane(Plane.lay_out)),
    "place": Verb("pen", lambda console, x, y, colour: console.scenes.plane.place(float(x), float(y), COLOURS[colour])),
    **{name: _control(name) for name in (*KEYS, *KNOBS, *WORD_CONTROLS, *ROOM_CONTROLS)},
}


def parse_action(action: str) -> Instruction:
    repeat = action.startswith("repeat ")
    verb, *arguments = action.removeprefix("repeat ").split() or [""]
    verb = RENAMED_VERBS.get(verb, verb)
    if verb not in VERBS:
        raise ValueError(f"there is no action '{verb}'. {nearest(verb, VERBS)}")
    return Instruction(verb, arguments, repeat)
