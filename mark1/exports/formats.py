"""Every format of `mark1 export`. A writer that refuses a machine raises Mark1Error before it writes anything."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from . import c_source, onnx_file, spice, tables
from .kit import writing as kit
from .order import Order, Written


class Format(NamedTuple):
    write: Callable[[Order], Written]
    files: Sequence[str]  # all that it may write
    takes: Sequence[str] = ()  # which of --data and --picture it has a use for


FORMATS = {
    "csv": Format(tables.write_csv, tables.CSV_FILES, takes=["--data"]),
    "npz": Format(tables.write_npz, tables.NPZ_FILES, takes=["--data"]),
    "c": Format(c_source.write, c_source.FILES),
    "onnx": Format(onnx_file.write, onnx_file.FILES),
    "spice": Format(spice.write, spice.FILES, takes=["--picture"]),
    "kit": Format(kit.write, kit.FILES, takes=["--picture"]),
}
