"""What a lesson file can do, to set a step up or to show its solution. It is a fixed list: files run no code."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..config.experiment import load_settings, parse_assignments
from ..console import keeping, running, scenes, teaching, tinkering
from ..console.console import Console
from ..console.controls import CONTROLS
from ..errors import Mark1Error, nearest
from ..stimuli.figures import SHAPES
from ..training.trainer import Trainer

HANDS = ("run", "step", "trial", "back", "zero", "clear", "why", "rewire", "close")
KNOBS = ("speed", "dial", "mode", "values", "a-threshold", "r-threshold", "noise", "kill", "jam", "pull")
SELECTORS = ("stem", "word")


def _among(number: str, count: int, first: int) -> int:
    return range(first, first + count).index(int(number))


def _task(console: Console, name: str, *changes: str) -> None:
    trainer = Trainer.new(load_settings(name, parse_assignments(changes)))
    if console.unsaved and console.trainer.examples:
        keeping.save(console)
    console.install(trainer, name)
    scenes.open_scene(console, "machine")


def _train(console: Console, trials: str = "100000") -> None:
    running.run_for(console, int(trials))
    console.running = False


def _sketch(console: Console, shape: str, size: str = "0.3") -> None:
    console.clear_monitor()
    corners = 0.5 + float(size) * np.array([*SHAPES[shape], SHAPES[shape][0]])
    for start, end in zip(corners, corners[1:]):  # noqa: RUF007
        teaching.stroke(console, start, end)


def _plane(console: Console, preset: str, rule: str = "perceptron") -> None:
    scenes.open_scene(console, "plane")
    console.plane.choose(rule)
    console.plane.lay_out(preset)


def _word(console: Console) -> None:
    console.lectern = None
    scenes.open_scene(console, "word")


def _own(name: str) -> Callable[..., object]:
    def act(console: Console, *by: str) -> object:
        here = scenes.IN_THE_PLANE.get(name) if console.scene == "plane" else None
        return (here or CONTROLS[name].act)(console, *map(int, by))

    return act


# Each verb, with the control that a student would need in order to do the same.
VERBS: dict[str, tuple[str | None, Callable[..., Any]]] = {
    "task": (None, _task),
    "set": (None, lambda c, *changes: tinkering.adjust(c, parse_assignments(changes))),
    "train": (None, _train),
    "plane": (None, _plane),
    "lectern": (None, _word),
    "slide": ("slide", lambda c, number: teaching.show_slide(c, _among(number, len(c.slides), 1))),
    "a-unit": ("a-unit", lambda c, unit: tinkering.choose_a_unit(c, _among(unit, c.trainer.settings.a_units, 0))),
    "class": ("new-class", lambda c, *name: teaching.add_class(c, " ".join(name))),
    "sketch": ("draw", _sketch),
    "teach": ("teach", lambda c, number: teaching.teach(c, _among(number, len(c.trainer.classes), 1))),
    "rule": ("rule", lambda c, rule: c.plane.choose(rule)),
    "points": ("points", lambda c, preset: c.plane.lay_out(preset)),
    "place": ("pen", lambda c, x, y, colour: c.plane.place(float(x), float(y), {"blue": 1, "orange": -1}[colour])),
    **{name: (name, _own(name)) for name in (*HANDS, *KNOBS, *SELECTORS)},
}


def verb_of(action: str) -> str:
    verb = [*action.removeprefix("repeat ").split(), ""][0]
    if verb not in VERBS:
        raise ValueError(f"there is no action '{verb}'. {nearest(verb, VERBS)}")
    return verb


def perform(console: Console, action: str) -> None:
    verb, *arguments = action.removeprefix("repeat ").split()
    try:
        VERBS[verb][1](console, *arguments)
    except Mark1Error:
        raise
    except (TypeError, ValueError, LookupError, AttributeError):
        raise Mark1Error(f"'{action}' cannot be done here. Check its words against docs/teaching.md.") from None
    console.version += 1
