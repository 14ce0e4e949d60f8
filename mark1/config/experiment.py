"""From a built-in name or a YAML file, through `extends` and overrides, to checked settings."""

import math
import os
import re
import warnings
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from ..errors import Mark1Error, nearest
from ..files.resources import CONFIGS
from ..files.storage import PathLike, checked_path
from .schema import InvalidValue, Section, checked
from .settings import Settings
from .yamlfile import BACKSLASH_ADVICE, Document, parse_yaml, read_yaml

MOST_EXTENDED = 20
PATH_KEYS = ("data.path", "data.test_path", "plugboard.file")
# A pattern of switches may fill the rim, where the usual camera looks for the paper's tone.
PATTERN_CAMERA = {"camera.tones": "absolute", "camera.polarity": "dark"}
SECTIONS = [name for name, field in Settings.model_fields.items() if isinstance(field.default, Section)]


def built_ins(folder: Path = CONFIGS) -> dict[str, str]:
    """Each built-in's name, and the comment on its file's first line."""
    files = sorted(folder.glob("*.yaml"), key=lambda file: (_leading_number(file.stem), file.stem))
    return {file.stem: file.read_text("utf-8").partition("\n")[0].lstrip("# ") for file in files}


def _leading_number(name: str) -> float:
    """So that lesson 10 comes after lesson 9, and a teacher's own after them all."""
    first = name.partition("-")[0]
    return int(first) if first.isdecimal() else math.inf


def locate(name: PathLike, folder: Path = CONFIGS, beside: Path = Path(), what: str = "experiment") -> Path:
    checked_path(name, f"The {what}'s name")
    known = built_ins(folder)
    if str(name).lower() in known:
        return folder / f"{str(name).lower()}.yaml"
    if os.path.isfile(beside / name):
        return beside / name
    if os.path.isdir(beside / name):
        raise Mark1Error(f"'{name}' is a folder, not a YAML file. Pictures are given with --data.")
    raise Mark1Error(f"'{name}' is neither a file nor a built-in {what}. {nearest(str(name), known)}")


def load_settings(experiment: PathLike, changes: Mapping[str, Any] | None = None) -> Settings:
    """A file that names no camera and extends no built-in gets the camera of `images` for the user's pictures.

    Patterns of switches get the camera that shows them as they are stated.
    """
    changes = {} if changes is None else changes
    values, origins, base = _read(locate(experiment), ())
    settings = _check(values, origins, changes, str(experiment))
    own_pictures = settings.data.path or settings.data.source == "none"
    if are_patterns(settings.data.figures) and not own_pictures:
        settings = _check(PATTERN_CAMERA | values, origins, changes, str(experiment))
        _check_pattern_camera(settings, str(experiment))
        return settings
    if not own_pictures or base.is_relative_to(CONFIGS) or _camera_in(values):
        return settings
    images, _, _ = _read(locate("images"), ())
    return _check(_on_top(_camera_in(images), values), origins, changes, str(experiment))


def _check_pattern_camera(settings: Settings, name: str) -> None:
    spoils = {"camera.tones": settings.camera.tones == "ink", "camera.polarity": settings.camera.polarity != "dark"}
    for key, needed in PATTERN_CAMERA.items():
        if spoils[key]:
            raise InvalidValue(name, f"this {key} would spoil the patterns of switches. Set it to '{needed}'.")


def changed(settings: Settings, changes: Mapping[str, Any]) -> Settings:
    """A copy of `settings` with some dotted keys, such as `retina.noise`, set anew."""
    return _check(flatten(settings.model_dump()), {}, changes, "settings")


def are_patterns(figures: Sequence[str]) -> bool:
    """Whether they are patterns of switches, such as `T 1110/0100/0100/0100`, and not characters or shapes' names."""
    return any(len(figure) > 1 and re.search("[01]{3}|/", figure) for figure in figures)


def parse_assignments(assignments: Iterable[str]) -> dict[str, Any]:
    """`KEY=VALUE` texts from the command line. A value in brackets is a list."""
    changes: dict[str, Any] = {}
    for assignment in assignments:
        key, equals, value = (part.strip() for part in assignment.partition("="))
        if not equals or not key:
            raise Mark1Error(f"'{assignment}' should be KEY=VALUE, such as association.units=256.")
        parsed = parse_yaml(value, key).values if value.startswith("[") else value
        if changes.get(key, parsed) != parsed:
            warnings.warn(f"{key} is given twice. The last value, {value}, is used.", stacklevel=2)
        changes[key] = parsed
    return changes


def to_yaml(settings: Settings) -> str:
    return yaml.safe_dump(settings.model_dump(), sort_keys=False, allow_unicode=True)


def flatten(values: Mapping[str, Any]) -> dict[str, Any]:
    if not isinstance(values, Mapping):
        raise Mark1Error("Give the settings as a dictionary, such as {'association.units': 256}.")
    flat: dict[str, Any] = {}
    for name, value in values.items():
        if name in SECTIONS and (isinstance(value, Mapping) or not value):
            flat |= {f"{name}.{key}": inner for key, inner in (value or {}).items()}
        else:
            flat[str(name)] = value
    return flat


def check_layout(document: Document, values: Mapping[str, Any], inside: str = "") -> None:
    """Refuses settings that are valid YAML, but cannot be what was meant. `inside` is their place, such as 'set.'."""
    given: dict[str, Any] = {}
    empty_section = None
    for name, value in values.items():
        if empty_section and name not in Settings.model_fields and name in _keys_of(empty_section):
            problem = f"'{name}' is not indented. Put two spaces before it, so that it is inside '{empty_section}'."
            raise InvalidValue(document.where(inside + name), problem)
        empty_section = name if name in SECTIONS and not value else None
        for key, inner in flatten({name: value}).items():
            place = document.where(inside + key)
            if given.setdefault(key, inner) != inner:
                raise InvalidValue(place, f"'{key}' is given twice, with a dot and inside its section. Keep one.")
            if key in (*PATH_KEYS, "extends"):
                check_path(document, inside + key, inner)


def check_path(document: Document, key: str, path: str) -> None:
    r"""In double quotes, YAML reads the \n of "C:\new" as a line break."""
    if key in document.escaped and not os.path.exists(Path(document.name).parent / path):
        problem = f"{key} is in double quotes, where a backslash starts a special character. {BACKSLASH_ADVICE}"
        raise InvalidValue(document.where(key), problem)


def _keys_of(section: str) -> Iterable[str]:
    return type(Settings.model_fields[section].default).model_fields


def _read(path: Path, chain: tuple[Path, ...]) -> tuple[dict[str, Any], dict[str, str], Path]:
    """A file's dotted keys on top of those that it extends, where each was given, and the last file extended."""
    if path.resolve() in chain or len(chain) > MOST_EXTENDED:
        raise Mark1Error(f"{path}: 'extends' goes round in a circle.")
    document = read_yaml(path)
    check_layout(document, document.values)
    own = _with_absolute_paths(flatten(document.values), path.parent)
    values: dict[str, Any] = {}
    origins: dict[str, str] = {}
    base = path.resolve()
    if parent := own.pop("extends", None):
        try:
            parent_path = locate(str(parent), beside=path.parent)
        except Mark1Error as error:
            raise Mark1Error(f"{document.where('extends')}: extends: {error}") from None
        values, origins, base = _read(parent_path, (*chain, path.resolve()))
    return _on_top(values, own), origins | {key: document.where(key) for key in own}, base


def _on_top(values: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    """A key that is given is no longer one for the machine to choose."""
    if isinstance(open_keys := values.get("camera.choose"), str):
        open_keys = [key.strip() for key in open_keys.split(",") if key.strip()]
    if isinstance(open_keys, list):
        values = values | {"camera.choose": [key for key in open_keys if str(key) not in given]}
    return values | given


def _camera_in(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if key.startswith("camera.")}


def _with_absolute_paths(values: dict[str, Any], folder: Path) -> dict[str, Any]:
    for key in PATH_KEYS:
        if isinstance(values.get(key), str | os.PathLike) and str(values[key]) not in ("", "~", "null"):
            values[key] = os.path.abspath(folder / os.path.expanduser(checked_path(values[key], key)))
    return values


def _check(values: dict[str, Any], origins: dict[str, str], changes: Mapping[str, Any], name: str) -> Settings:
    changes = _with_absolute_paths(flatten(changes), Path())
    nested: dict[str, Any] = {}
    for key, value in _on_top(values, changes).items():
        section, dot, inner = key.partition(".")
        if not dot:
            nested[key] = value
        elif isinstance(nested.setdefault(section, {}), dict):
            nested[section][inner] = value
        else:
            raise InvalidValue(name, f"unknown key '{key}'. '{section}' is not a section of keys.")

    def where(key: str) -> str:
        key = ".".join(key.split(".")[:2])
        return f"{name}, as changed" if key in changes and origins else origins.get(key, name)

    return checked(Settings, nested, where)
