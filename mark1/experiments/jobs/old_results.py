"""Migrates the sweeps and the unfinished studies that versions before format 3 left.

Those named a finished run by a hash of its settings, and kept only its result. A hash cannot be read back, so a run
is renamed when it is next wanted: its old name is worked out from its settings, and holds for no others.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from ...config.experiment import flatten
from ...config.settings import Settings
from ...statistics.run_scores import ScoredPictures
from .finished_runs import FinishedRuns, digest, migrate_settings

OLD_FORMAT = 2
OLD_VERSION = "1.0.0"
VERSUS = "--versus "  # in sweep.json, the start of the second experiment's keys

# The hash covered these keys, in this order, and then any other that differed from what its absence meant.
ALWAYS_HASHED = {
    "data": (
        "path test_path source classes limit test validation group skip_unreadable seed figures count "
        "typefaces size size_spread shift rotation noise outline gate"
    ),
    "camera": "polarity even_light frame fill stretch centre deskew",
    "retina": "threshold exponent spread noise lag dead stuck",
    "plugboard": "scheme excitatory inhibitory window fan_out file",
    "association": "units threshold pulled",
    "memory": "travel start_spread step_seconds speed_spread backlash stall jammed",
    "response": "layout threshold bias",
    "reinforcement": "mode rule system pulse pulse_limit margin beta_total decay averaging",
    "training": "epochs order patience trainer_error jitter_shift jitter_rotation jitter_size jitter_bend",
}


def migrated_record(old: dict[str, Any], today: dict[str, Any]) -> dict[str, Any]:
    """An old sweep.json in the form of `today`, which is the record of the sweep that is being asked for.

    The old file does not tell what its user asked for. It is taken for the same request if it agrees with every
    setting that it states, and with all that the user says now.
    """
    first = {key: value for key, value in old.items() if not key.startswith("--")}
    second = {key.removeprefix(VERSUS): value for key, value in old.items() if key.startswith(VERSUS)}
    stated = [first, second] if second else [first]
    agrees = len(stated) == len(today["settings"]) and all(
        keys.items() <= flatten(settings).items() and request["said"].items() <= _completed(keys).items()
        for keys, settings, request in zip(stated, today["settings"], today["requests"])
    )
    return {
        "format": OLD_FORMAT,
        "varied": old["--vary"],
        "folds": old.get("--folds", 0),
        "requests": today["requests"] if agrees else None,
        "settings": [_nested(keys) for keys in stated],
    }


def rename_sweep_run(
    finished: FinishedRuns, settings: Settings, inputs: dict[str, Any], scored: Mapping[str, ScoredPictures]
) -> None:
    wires = Path(settings.plugboard.file or "").read_bytes().hex() if inputs["wires"] else ""
    fold = "" if inputs["fold"] is None else f" fold {inputs['fold']} of {scored['validation'].identity}"
    file = finished.folder / f"{digest(_hashed(settings) + inputs['slides'] + wires + inputs['code'] + fold)}.json"
    if not isinstance(result := _read(file), dict):
        return
    for part, pictures in scored.items():
        had_no_groups = result.get(f"n_{part}_groups") is None
        if f"{part}_uncertainty" not in result or had_no_groups != (pictures.n_groups is None):
            # At worst, a whole group tells as much as one picture.
            count = pictures.n_groups if pictures.n_groups and pictures.n_groups > 1 else pictures.count
            accuracy = result[f"{part}_accuracy"]
            result[f"{part}_uncertainty"] = [accuracy * (1 - accuracy) / count, None]
    finished.keep(settings, inputs, result)
    file.unlink()


def rename_study_run(finished: FinishedRuns, settings: Settings, inputs: dict[str, Any]) -> None:
    name = digest(f"{OLD_VERSION}{inputs['study']}{_hashed(settings)} {inputs['seed']}")
    file = finished.folder / f"{name}.json"
    if isinstance(result := _read(file), list):
        finished.keep(settings, inputs, result)
        file.unlink()


def _read(file: Path) -> Any:
    try:
        return json.loads(file.read_bytes())
    except (OSError, ValueError):
        return None


def _hashed(settings: Settings) -> str:
    """A key that is newer than the old versions is in this text unless it does as they did, so no old name fits."""
    values = flatten(settings.model_dump())
    keys = ["seed", *(f"{section}.{name}" for section, names in ALWAYS_HASHED.items() for name in names.split())]
    always = {key: values[key] for key in keys}
    meant = _completed(always)
    others = {key: value for key, value in sorted(values.items()) if key not in meant or value != meant[key]}
    return TypeAdapter(dict).dump_json(_nested(always | others)).decode()


def _completed(stated: dict[str, Any]) -> dict[str, Any]:
    settings = _nested(stated)
    migrate_settings(settings, OLD_FORMAT)
    return flatten(settings)


def _nested(dotted: dict[str, Any]) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for key, value in dotted.items():
        section, dot, name = key.partition(".")
        if dot:
            nested.setdefault(section, {})[name] = value
        else:
            nested[key] = value
    return nested
