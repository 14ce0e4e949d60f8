"""A machine as C99, with a sketch for an Arduino. The code is in assets/templates/c/, and this fills in its numbers."""

import string
import textwrap

import numpy as np

from .. import __version__
from ..camera import framing, ink, projection, tones
from ..camera.paper import pen, specks
from ..files.resources import ASSETS
from ..files.storage import write_text
from .blueprint import MASK_SIDE, RIDGE, Blueprint, blueprint_of, notes_on
from .order import Order, Written

FILES = ["machine.c", "machine.h", "machine.ino"]
# Not the quote or the backslash; nor the question mark, as C reads ??/ as a backslash.
PLAIN_IN_A_STRING = set((string.ascii_letters + string.digits + string.punctuation + " ").encode()) - set(b'"\\?')
LINE_LENGTH = 116
UNO_ROOM = 27_000  # bytes of an Uno's 32,256 that the code and the serial port leave for the tables
UNO_NAMES = 500  # bytes of its 2,048 of RAM that are left for the classes' names and sums


def write(order: Order) -> Written:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    machine = blueprint_of(order.trainer)
    templates = Environment(
        loader=FileSystemLoader(ASSETS / "templates" / "c"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {"c_string": _c_string, "rows": _rows, "numbers": _numbers}
    values = {
        "version": __version__,
        "machine": machine,
        "camera": machine.camera,
        "wires": (machine.cells + 1) * machine.signs,
        "sum_type": "int32" if _sums_fit_32_bits(machine) else "int64",
        "table_bytes": _table_bytes(machine),
        "sharpen": round(machine.camera.sharpen * tones.GAIN_STEPS),
        "ridge": RIDGE,
        "mask_side": MASK_SIDE,
        # The camera's own named numbers go into the C, so that the two cannot drift apart.
        "framing": framing,
        "ink": ink,
        "pen": pen,
        "projection": projection,
        "specks": specks,
        "tones": tones,
    }
    texts = {name: templates.get_template(name).render(values) for name in FILES}
    for name, text in texts.items():
        write_text(order.folder / name, text)
    return Written(FILES, [*notes_on(order.trainer, machine), _on_an_uno(machine)])


def _sums_fit_32_bits(machine: Blueprint) -> bool:
    return machine.step == 1 and int(np.abs(machine.weights).sum(axis=0, dtype=np.int64).max()) < 2**31


def _table_bytes(machine: Blueprint) -> int:
    two_bytes_each = machine.least_light.size + machine.cells.size + machine.card.size
    return 2 * two_bytes_each + machine.weights.nbytes + (0 if machine.divisors is None else machine.divisors.nbytes)


def _on_an_uno(machine: Blueprint) -> str:
    if machine.buses:
        return "Its circuit needs 64-bit doubles, which an Arduino Uno lacks."
    sum_bytes = machine.weights.shape[1] * (4 if _sums_fit_32_bits(machine) else 24)  # under means, three of 8
    name_bytes = sum(len(name.encode(errors="replace")) + 3 for name in machine.classes)  # with its end and address
    fits = _table_bytes(machine) <= UNO_ROOM and name_bytes + sum_bytes <= UNO_NAMES
    verdict = "From the light levels on, it fits an Arduino Uno" if fits else "It is too large for an Arduino Uno"
    return f"Its tables take {_table_bytes(machine):,} bytes. {verdict}."


def _c_string(text: str) -> str:
    """In UTF-8. An octal escape ends after three digits, so it cannot swallow what follows."""
    letters = (chr(byte) if byte in PLAIN_IN_A_STRING else f"\\{byte:03o}" for byte in text.encode(errors="replace"))
    return f'"{"".join(letters)}"'


def _rows(table: np.ndarray) -> str:
    """A row to a line, in straight columns."""
    width = max(len(str(table.min())), len(str(table.max())))
    return "\n".join("    {" + ", ".join(f"{number:{width}}" for number in row) + "}," for row in table.tolist())


def _numbers(values: np.ndarray) -> str:
    text = ", ".join(map(repr, values.tolist()))
    return textwrap.indent(textwrap.fill(text, LINE_LENGTH, break_on_hyphens=False), "    ")
