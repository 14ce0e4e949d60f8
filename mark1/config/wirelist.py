"""The plugboard as a CSV table: `s_unit, a_unit, sign`, a row for each wire."""

import re

import numpy as np

from ..errors import Mark1Error
from ..files.storage import PathLike
from ..files.text_files import read_rows, write_rows
from ..hardware.plugboard import Plugboard
from ..hardware.retina import CELLS

COLUMNS = ["s_unit", "a_unit", "sign"]

Rows = list[tuple[int, list[str]]]  # each row's line number and cells


def write_wires(path: PathLike, plugboard: Plugboard) -> None:
    write_rows(path, COLUMNS, plugboard.table().tolist())


def read_wires(path: PathLike, units: int) -> Plugboard:
    header, rows = _below_header(list(read_rows(path)))
    wires = [_wire(dict(zip(header, cells)), units, f"{path}, line {line}") for line, cells in rows]
    for line, cells in rows:
        if len(cells) > len(header):
            raise Mark1Error(f"{path}, line {line}: expected three numbers, not '{', '.join(cells)[:60]}'.")
    if not wires:
        raise Mark1Error(f"{path}: holds no wires.")
    return Plugboard(units, *np.array(wires, int).T)


def _below_header(rows: Rows) -> tuple[list[str], Rows]:
    """The columns' names, and the rows of wires. There may be no header, or a title above it."""
    for number, (_, cells) in enumerate(rows):
        names = [cell.lower().replace(" ", "_").replace("-", "_") for cell in cells]
        if set(COLUMNS) <= set(names):
            return names, rows[number + 1 :]
        if len(cells) >= len(COLUMNS) and all(_number(cell) is not None for cell in cells):
            break
    return COLUMNS, rows


def _wire(cells: dict[str, str], units: int, place: str) -> list[int]:
    allowed = {
        "s_unit": (range(CELLS), f"a whole number from 0 to {CELLS - 1}"),
        "a_unit": (range(units), f"a whole number from 0 to {units - 1} (see association.units)"),
        "sign": ((1, -1), "1 or -1"),
    }
    wire = []
    for column in COLUMNS:
        text = cells.get(column, "")
        if not text:
            raise Mark1Error(f"{place}: {column} is missing. Each wire needs s_unit, a_unit and sign.")
        number = _number(text)
        values, rule = allowed[column]
        if number is None or not number.is_integer() or int(number) not in values:
            raise Mark1Error(f"{place}: {column} is {text[:40]}, but should be {rule}, in plain digits.")
        wire.append(int(number))
    # Where the sign is written 1.000 too, the zeros are plainly decimals.
    a_unit = cells["a_unit"]
    if re.fullmatch(r"[1-9]\d{0,2}\.000", a_unit) and "." not in cells["sign"] and 1000 * wire[1] < units:
        raise Mark1Error(f"{place}: a_unit is {a_unit}, which is ambiguous. Write {1000 * wire[1]} or {wire[1]}.")
    return wire


def _number(text: str) -> float | None:
    try:
        return float(text.replace("−", "-"))
    except ValueError:
        return None
