"""Writes machine.onnx. The library that it needs is an extra, so nothing imports that until now."""

import importlib.util

from ..errors import Mark1Error
from ..files.storage import atomic
from .blueprint import blueprint_of, notes_on
from .order import Order, Written

FILES = ["machine.onnx"]


def write(order: Order) -> Written:
    if importlib.util.find_spec("onnx") is None:
        raise Mark1Error("--format onnx needs the 'onnx' extra: pip install \".[onnx]\" in the checkout.")
    from .onnx_model import model_of

    machine = blueprint_of(order.trainer)
    with atomic(order.folder / "machine.onnx") as file:
        file.write(model_of(machine).SerializeToString())
    return Written(FILES, notes_on(order.trainer, machine))
