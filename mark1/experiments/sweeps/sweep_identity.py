"""How a sweep knows its folder and its finished runs again: by a hash of their settings.

A new version of mark1 may have more keys, and must still find the sweeps of an older one. So the hash covers the
keys of version 1.0, and a later key only when it is not at its default, which is always the older behaviour.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from ...config.experiment import changed
from ...config.settings import Settings
from ...errors import Mark1Error

VARIED = "--vary"  # the entry of sweep.json that lists the varied keys

# Never change this table, nor its order: the names of users' files depend on it.
FIRST_KEYS = {
    "data": (
        "path test_path source classes limit test validation group skip_unreadable seed figures count "
        "typefaces size size_spread shift rotation noise outline gate"
    ),
    "camera": ("polarity even_light frame fill stretch centre deskew"),
    "retina": ("threshold exponent spread noise lag dead stuck"),
    "plugboard": ("scheme excitatory inhibitory window fan_out file"),
    "association": ("units threshold pulled"),
    "memory": ("travel start_spread step_seconds speed_spread backlash stall jammed"),
    "response": ("layout threshold bias"),
    "reinforcement": ("mode rule system pulse pulse_limit margin beta_total decay averaging"),
    "training": ("epochs order patience trainer_error jitter_shift jitter_rotation jitter_size jitter_bend"),
}


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:20]


def describe_run(settings: Settings) -> str:
    """The settings that count, as one line of JSON."""
    nested: dict[str, Any] = {}
    for key, value in _settings_that_count(settings).items():
        section, dot, name = key.partition(".")
        if dot:
            nested.setdefault(section, {})[name] = value
        else:
            nested[key] = value
    return TypeAdapter(dict).dump_json(nested).decode()


def design_of(folds: int, other: Settings | None = None) -> dict[str, Any]:
    """The entries of sweep.json for --folds and --versus. A sweep without them has none, as in version 1.0."""
    design: dict[str, Any] = {"--folds": folds} if folds else {}
    if other:
        design |= {f"--versus {key}": value for key, value in _settings_that_count(other).items()}
    return design


def describe_sweep(base: Settings, varied: Iterable[str], design: Mapping[str, Any] | None = None) -> str:
    """The text of sweep.json."""
    return json.dumps(_settings_that_count(base) | {VARIED: list(varied)} | dict(design or {}), indent=1)


def holds_this_sweep(
    folder: Path,
    base: Settings,
    varied: Iterable[str],
    design: Mapping[str, Any] | None = None,
    advice: str = "Choose another --out, or add --overwrite.",
) -> bool:
    """False if the folder holds no sweep. If it holds a different one, the error names the difference."""
    try:
        saved = json.loads((folder / "sweep.json").read_bytes())
    except (OSError, ValueError):
        return False
    if not isinstance(saved, dict) or VARIED not in saved:
        return False
    defaults = _dotted(type(base)().model_dump())
    earlier = defaults | saved
    now = defaults | json.loads(describe_sweep(base, varied, design))
    for key in earlier | now:
        if earlier.get(key) != now.get(key):
            raise Mark1Error(f"{folder} holds a sweep where {key} is {earlier.get(key)}, not {now.get(key)}. {advice}")
    return True


def as_first_released(base: Settings, given: Iterable[str]) -> Settings:
    """With the later keys at their defaults, but for those that the user gave.

    A built-in may have switched a later key on. A sweep of it that began before then goes on without it.
    """
    defaults = _dotted(Settings().model_dump())
    later = set(defaults) - set(_first_keys()) - set(given)
    return changed(base, {key: defaults[key] for key in later})


def is_in(folder: Path, base: Settings, varied: Iterable[str]) -> bool:
    """Whether the folder holds exactly this sweep."""
    try:
        return holds_this_sweep(folder, base, varied)
    except Mark1Error:
        return False


def _first_keys() -> list[str]:
    return ["seed", *(f"{section}.{name}" for section, names in FIRST_KEYS.items() for name in names.split())]


def _settings_that_count(settings: Settings) -> dict[str, Any]:
    values = _dotted(settings.model_dump())
    defaults = _dotted(type(settings)().model_dump())
    first = _first_keys()
    later = sorted(key for key in values if key not in first and values[key] != defaults[key])
    return {key: values[key] for key in first + later}


def _dotted(nested: dict[str, Any]) -> dict[str, Any]:
    dotted: dict[str, Any] = {}
    for name, value in nested.items():
        if isinstance(value, dict):
            dotted |= {f"{name}.{key}": inner for key, inner in value.items()}
        else:
            dotted[name] = value
    return dotted
