"""The plugboard as a CSV table: `s_unit, a_unit, sign`, a row for each wire."""

import numpy as np

from ..errors import Mark1Error
from ..hardware.plugboard import Plugboard
from ..hardware.retina import CELLS
from ..storage import PathLike
from ..text_files import read_rows, write_rows

COLUMNS = ["s_unit", "a_unit", "sign"]


def write_wires(path: PathLike, plugboard: Plugboard) -> None:
    write_rows(path, COLUMNS, np.column_stack([plugboard.s_unit, plugboard.a_unit, plugboard.sign]).tolist())


def read_wires(path: PathLike, units: int, fan_out: int = 0) -> Plugboard:
    allowed = {"s_unit": range(CELLS), "a_unit": range(units), "sign": range(-1, 2, 2)}
    header = COLUMNS
    wires = []
    for count, (line, cells) in enumerate(read_rows(path)):
        names = [cell.lower().replace(" ", "_").replace("-", "_") for cell in cells]
        if count == 0 and set(COLUMNS) <= set(names):
            header = names
            continue
        try:
            numbers = [float(cells[header.index(column)].replace("−", "-")) for column in COLUMNS]
        except (ValueError, IndexError):
            numbers = []
        if not numbers or len(cells) > len(header):
            found = ", ".join(cells)[:60]
            raise Mark1Error(f"{path}, line {line}: expected three numbers {COLUMNS}, not '{found}'.")
        for column, number in zip(COLUMNS, numbers):
            if not number.is_integer() or int(number) not in allowed[column]:
                rule = "1 or -1" if column == "sign" else f"a whole number from 0 to {allowed[column][-1]}"
                hint = " (see association.units)" if column == "a_unit" else ""
                raise Mark1Error(f"{path}, line {line}: {column} is {number:g}, but should be {rule}{hint}.")
        wires.append(numbers)
    if not wires:
        raise Mark1Error(f"{path}: holds no wires.")
    s_unit, a_unit, sign = np.array(wires, int).T
    return Plugboard(units, s_unit, a_unit, sign, fan_out)
