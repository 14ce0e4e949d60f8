"""A machine's wires, wipers and A-unit activity, for other programs."""

from pathlib import Path

import numpy as np

from ...answering import inference
from ...config.wirelist import write_wires
from ...data.slides import Slides
from ...errors import Mark1Error
from ...files.storage import atomic
from ...files.text_files import write_rows
from ...hardware.mark1 import Mark1
from ..stale_files import remove_stale

FILES = {"csv": ["wires.csv", "wipers.csv", "activity.csv"], "npz": ["export.npz"]}
MAX_ACTIVITY = {"csv": 10**8, "npz": 2 * 10**9}


def export(hardware: Mark1, slides: Slides | None, folder: Path, kind: str) -> list[str]:
    """Returns the names of the files written."""
    board = hardware.plugboard
    memory = hardware.memory
    response = hardware.response
    if slides and len(slides) * board.units > MAX_ACTIVITY[kind]:
        advice = "Choose a smaller --split, or --format npz." if kind == "csv" else "Choose a smaller --split."
        raise Mark1Error(
            f"{len(slides):,} pictures × {board.units:,} A-units is more than the limit of {MAX_ACTIVITY[kind]:,} "
            f"values in {kind.upper()}. {advice}"
        )
    labels = [response.classes[target] for target in slides.targets] if slides else []
    if kind == "npz":
        arrays = {"s_unit": board.s_unit, "a_unit": board.a_unit, "sign": board.sign, "code": response.code}
        arrays |= {"positions": memory.positions, "voltages": memory.voltages, "fitted": memory.fitted}
        arrays["classes"] = np.array(response.classes, str)
        if slides:
            arrays |= {"files": np.array(slides.names), "labels": np.array(labels)}
            arrays["activity"] = inference.activity(hardware, slides.light)
        with atomic(folder / "export.npz") as file:
            np.savez_compressed(file, **arrays)  # type: ignore[arg-type]
        return FILES[kind]

    write_wires(folder / "wires.csv", board)
    owners = response.classes if response.strongest_wins else [""] * response.units
    wipers = (
        (bank, owners[bank], "bias" if unit == board.units else unit, steps, volts)
        for (bank, unit), steps, volts in zip(
            np.argwhere(memory.fitted).tolist(),
            memory.positions[memory.fitted].tolist(),
            memory.voltages[memory.fitted].tolist(),
        )
    )
    write_rows(folder / "wipers.csv", ["r_unit", "class", "a_unit", "position", "volts"], wipers)
    if slides:
        activity = inference.activity(hardware, slides.light)
        rows = ([name, label, *row.astype(int).tolist()] for name, label, row in zip(slides.names, labels, activity))
        write_rows(folder / "activity.csv", ["file", "label", *(f"a{unit}" for unit in range(board.units))], rows)
        return FILES[kind]
    remove_stale([folder / "activity.csv"], b'"file","label","a0"')
    return ["wires.csv", "wipers.csv"]
