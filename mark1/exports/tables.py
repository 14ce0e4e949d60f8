"""A machine's numbers as CSV or NPZ: its wires, wipers, thresholds and settings, and its A-unit activity."""

import json
from collections.abc import Iterator
from typing import Any

import numpy as np

from ..answering import inference
from ..config.experiment import flatten
from ..config.settings import Settings
from ..config.wirelist import write_wires
from ..errors import Mark1Error
from ..experiments.stale_files import remove_stale
from ..files.storage import atomic
from ..files.text_files import write_rows
from ..hardware.mark1 import Mark1
from ..hardware.meter import Meter
from .blueprint import least_light
from .order import Order, Written

CSV_FILES = ["wires.csv", "wipers.csv", "thresholds.csv", "code.csv", "settings.csv", "activity.csv"]
NPZ_FILES = ["export.npz"]
MAX_ACTIVITY = {"CSV": 10**8, "NPZ": 2 * 10**9}


def write_npz(order: Order) -> Written:
    _check_size(order, "NPZ", "Choose a smaller --split.")
    hardware = order.trainer.hardware
    board = hardware.plugboard
    memory = hardware.memory
    response = hardware.response
    arrays = {"s_unit": board.s_unit, "a_unit": board.a_unit, "sign": board.sign, "code": _code(hardware)}
    arrays |= {"positions": memory.positions, "voltages": memory.voltages, "fitted": memory.fitted}
    arrays["classes"] = np.array(response.classes, str)
    retina = hardware.retina
    arrays |= {"s_threshold": retina.thresholds, "least_light": least_light(retina)}
    arrays |= {"a_threshold": np.array(hardware.association.threshold), "r_threshold": np.array(response.threshold)}
    arrays |= {"dead": retina.dead, "stuck": retina.stuck, "pulled": hardware.association.pulled}
    arrays["settings"] = np.array(json.dumps(_settings(order.trainer.settings)))
    if slides := order.slides:
        arrays["files"] = np.array(slides.names)
        arrays["labels"] = np.array([response.classes[target] for target in slides.targets])
        arrays["activity"] = inference.activity(hardware, slides.light)
    with atomic(order.folder / "export.npz") as file:
        np.savez_compressed(file, **arrays)  # type: ignore[arg-type]
    return Written(NPZ_FILES)


def write_csv(order: Order) -> Written:
    _check_size(order, "CSV", "Choose a smaller --split, or --format npz.")
    folder = order.folder
    hardware = order.trainer.hardware
    board = hardware.plugboard
    memory = hardware.memory
    response = hardware.response
    write_wires(folder / "wires.csv", board)
    owners = response.classes if response.strongest_wins else [""] * len(memory.fitted)
    wipers = (
        (bank, owners[bank], "bias" if unit == board.units else unit, steps, volts)
        for (bank, unit), steps, volts in zip(
            np.argwhere(memory.fitted).tolist(),
            memory.positions[memory.fitted].tolist(),
            memory.voltages[memory.fitted].tolist(),
        )
    )
    write_rows(folder / "wipers.csv", ["r_unit", "class", "a_unit", "position", "volts"], wipers)
    write_rows(folder / "thresholds.csv", ["layer", "unit", "threshold", "least_light", "fault"], _thresholds(hardware))
    code = ([name, *row.astype(int).tolist()] for name, row in zip(response.classes, _code(hardware)))
    write_rows(folder / "code.csv", ["class", *(f"r{unit}" for unit in range(response.units))], code)
    settings = ((key, _as_a_cell(value)) for key, value in _settings(order.trainer.settings).items())
    write_rows(folder / "settings.csv", ["key", "value"], settings)
    if not (slides := order.slides):
        remove_stale([folder / "activity.csv"], b'"file","label","a0"')
        return Written([name for name in CSV_FILES if name != "activity.csv"])
    activity = inference.activity(hardware, slides.light)
    rows = (
        [name, response.classes[target], *row.astype(int).tolist()]
        for name, target, row in zip(slides.names, slides.targets, activity)
    )
    write_rows(folder / "activity.csv", ["file", "label", *(f"a{unit}" for unit in range(board.units))], rows)
    return Written(CSV_FILES)


def _code(hardware: Mark1) -> np.ndarray:
    """A row for each class: its lamps, or its level on a meter."""
    return hardware.levels if isinstance(hardware.response, Meter) else hardware.response.code


def _thresholds(hardware: Mark1) -> Iterator[tuple[object, ...]]:
    """A row for each S-unit, A-unit and R-unit. An R-unit with rivals or a meter has no threshold."""
    retina = hardware.retina
    for cell, (threshold, least) in enumerate(zip(retina.thresholds.tolist(), least_light(retina).tolist())):
        yield "S", cell, threshold, least, "dead" if retina.dead[cell] else "stuck" if retina.stuck[cell] else ""
    for unit, pulled in enumerate(hardware.association.pulled):
        yield "A", unit, hardware.association.threshold, "", "pulled" if pulled else ""
    response = hardware.response
    for unit in range(response.units):
        yield "R", unit, response.threshold if response.has_threshold else "", "", ""


def _settings(settings: Settings) -> dict[str, Any]:
    """By dotted key. Paths are left out: they tell of the user's computer, and not of the machine."""
    paths = {"data": {"path", "test_path"}, "plugboard": {"file"}}
    return flatten(settings.model_dump(exclude=paths))


def _as_a_cell(value: object) -> object:
    return value if type(value) in (str, int, float) else json.dumps(value, ensure_ascii=False)


def _check_size(order: Order, kind: str, advice: str) -> None:
    units = order.trainer.hardware.plugboard.units
    if order.slides and len(order.slides) * units > MAX_ACTIVITY[kind]:
        raise Mark1Error(
            f"{len(order.slides):,} pictures × {units:,} A-units is more than the limit of {MAX_ACTIVITY[kind]:,} "
            f"values in {kind}. {advice}"
        )
