"""Surveys what the package promises: names, commands, keys and fields.

`test_promises.py` compares this survey with the ones recorded from releases, in `fixtures/release-N/`.
"""

import dataclasses
import hashlib
import inspect
import json

import typer

import mark1
import mark1.learners
import mark1.structured
from mark1.cli import app
from mark1.config.experiment import built_ins, flatten
from mark1.config.settings import Settings
from mark1.console.controls import CONTROLS
from mark1.console.scenes.plane import PRESETS, RULES
from mark1.data.generated.figures import SHAPES
from mark1.experiments.compare import RULES as COMPARED_RULES
from mark1.files.resources import CONFIGS, LESSONS, STUDIES
from mark1.lessons.actions import VERBS
from mark1.lessons.facts import FACTS
from mark1.lessons.script import Step


def arguments(function):
    """Each argument's name, kind and default, in order."""
    found = []
    for parameter in inspect.signature(function).parameters.values():
        plain = isinstance(parameter.default, bool | int | float | str | tuple | None)
        default = "required" if parameter.default is parameter.empty else repr(parameter.default) if plain else "object"
        found.append([parameter.name, parameter.kind.name, default])
    return found


def members(owner):
    """The public methods and attributes that a class has from this package, and not from scikit-learn."""
    found = {}
    for base in reversed(owner.__mro__):
        if not base.__module__.startswith("mark1"):
            continue
        fields = dataclasses.fields(base) if dataclasses.is_dataclass(base) else ()
        for name in [*vars(base), *(field.name for field in fields)]:
            if not name.startswith("_") or name == "__init__":
                member = getattr(owner, name, None)
                found[name] = arguments(member) if inspect.isroutine(member) else None
    return found


def python_names():
    found = {}
    for module in (mark1, mark1.learners, mark1.structured):
        for name in module.__all__:
            thing, title = getattr(module, name), f"{module.__name__}.{name}"
            found[title] = arguments(thing) if inspect.isfunction(thing) else None
            if inspect.isclass(thing):
                found |= {f"{title}.{member}": taken for member, taken in members(thing).items()}
    return found


def commands(command=None, words="mark1"):
    """Each command's arguments in order, and each of its flags with its default."""
    command = command or typer.main.get_command(app)
    own = {"arguments": [], "flags": {}}
    for parameter in command.params:
        if parameter.param_type_name == "argument":
            own["arguments"].append("required" if parameter.required else "optional")
        else:
            default = "required" if parameter.required else repr(parameter.default)
            own["flags"] |= dict.fromkeys([*parameter.opts, *parameter.secondary_opts], default)
    found = {words: own}
    for name, inner in getattr(command, "commands", {}).items():
        found |= commands(inner, f"{words} {name}")
    return found


def keys():
    """Each configuration key's default, limits and choices."""
    schema, found = Settings.model_json_schema(), {}
    for key, default in flatten(Settings().model_dump()).items():
        section, _, name = key.rpartition(".")
        owner = type(getattr(Settings(), section)).model_json_schema() if section else schema
        field = owner["properties"][name]
        choices = field.get("enum") or field.get("items", {}).get("enum", [])
        found[key] = {
            "default": default,
            "least": field.get("minimum"),
            "most": field.get("maximum"),
            "choices": choices,
        }
    return found


def names():
    return {
        "experiments": list(built_ins(CONFIGS)),
        "lessons": list(built_ins(LESSONS)),
        "studies": list(built_ins(STUDIES)),
        "shapes": list(SHAPES),
        "compared rules": list(COMPARED_RULES),
        "templates": list(mark1.structured.TEMPLATES),
        "lesson keys": list(Step.model_fields),
        "lesson highlights": Step.model_json_schema()["properties"]["highlight"]["enum"],
        "lesson verbs": list(VERBS),
        "lesson facts": list(FACTS),
        "controls": list(CONTROLS),
        "plane rules": list(RULES),
        "plane points": list(PRESETS),
    }


def fields(value, path=""):
    """The path of every field in a JSON value."""
    if isinstance(value, dict):
        return {f"{path}.{key}" for key in value}.union(
            *(fields(inner, f"{path}.{key}") for key, inner in value.items())
        )
    if isinstance(value, list):
        return set().union(*(fields(inner, f"{path}[]") for inner in value))
    return set()


def outcome(machine):
    """What a trained machine ends with. The wipers are hashed, as some machines have thousands."""
    metrics = machine.train()
    wipers = machine.memory.positions.tolist()
    return {
        "wipers": hashlib.sha256(json.dumps(wipers).encode()).hexdigest(),
        "first wipers": wipers[0][:12],
        **{name: metrics[name] for name in ("trials", "corrections", "stop_reason", "train_accuracy", "test_accuracy")},
    }
