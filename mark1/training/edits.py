"""Notices what a script or the panel has done to the parts since training last left them.

Parts are plain objects and arrays, so `machine.association.threshold = 5` and `machine.retina.dead[:20] = True`
take effect at once, and tell nobody. The trainer finds out by comparing the parts with a copy.
"""

from typing import NamedTuple

import numpy as np

from ..config.experiment import changed
from ..config.settings import Settings
from ..errors import Mark1Error
from ..hardware.mark1 import Mark1
from ..hardware.state import ARRAYS, KNOBS, WIRES


class _Copy(NamedTuple):
    """An array in the form that is quickest to compare."""

    dtype: np.dtype
    shape: tuple[int, ...]
    content: bytes

    @classmethod
    def of(cls, array: np.ndarray) -> "_Copy":
        return cls(array.dtype, array.shape, array.tobytes())

    def array(self) -> np.ndarray:
        return np.frombuffer(self.content, self.dtype).reshape(self.shape).copy()


class EditWatch:
    """The methods that `take` edits put back one that cannot be kept, and raise Mark1Error."""

    def __init__(self, hardware: Mark1) -> None:
        self._hardware = hardware
        self._knobs = {key: knob.read(hardware) for key, knob in KNOBS.items()}
        self._arrays = {name: _Copy.of(array.read(hardware)) for name, array in ARRAYS.items() if array.editable}

    def accept(self, name: str) -> None:
        """Whatever has happened to this array was the work of training, and no edit."""
        self._arrays[name] = _Copy.of(ARRAYS[name].read(self._hardware))

    def with_knobs(self, settings: Settings) -> Settings:
        """`settings`, with whatever has been assigned to the parts. Changes nothing."""
        assigned = self._assigned()
        if not assigned:
            return settings
        settings = changed(settings, assigned)
        if settings.direct and "association.threshold" in assigned and settings.association.threshold != 1:
            raise Mark1Error("With direct wiring each A-unit copies one cell, so association.threshold stays 1.")
        return settings

    def take_knobs(self, settings: Settings) -> Settings:
        """The same object, if nothing has been assigned since this was last asked."""
        assigned = self._assigned()
        if not assigned:
            return settings
        try:
            settings = self.with_knobs(settings)
            checked = {key: settings.value_of(key) for key in assigned}  # 5.0 has become 5
            self._set_knobs(checked)
            self._hardware.plugboard.check()
        except Mark1Error:
            self._set_knobs(self._knobs)
            raise
        self._knobs |= checked
        return settings

    def take_arrays(self) -> bool:
        """Whether any array has changed since this was last asked."""
        edited = [name for name in self._arrays if self._differs(name)]
        if not edited:
            return False
        try:
            for name in edited:
                ARRAYS[name].write(self._hardware, self._checked(name))
            self._hardware.plugboard.check()
        except Mark1Error:
            for name in edited:
                ARRAYS[name].write(self._hardware, self._arrays[name].array())
            raise
        for name in edited:
            self.accept(name)
        return True

    def _assigned(self) -> dict[str, object]:
        now = {key: knob.read(self._hardware) for key, knob in KNOBS.items()}
        return {key: value for key, value in now.items() if value is not self._knobs[key]}

    def _set_knobs(self, values: dict[str, object]) -> None:
        for key, value in values.items():
            KNOBS[key].write(self._hardware, value)

    def _differs(self, name: str) -> bool:
        value = ARRAYS[name].read(self._hardware)
        return type(value) is not np.ndarray or _Copy.of(value) != self._arrays[name]

    def _checked(self, name: str) -> np.ndarray:
        """The edited array in the type that the part uses, if it loses nothing that way."""
        before = self._arrays[name]
        refusal = Mark1Error(
            f"{name} must be an array of {before.dtype} with the shape {before.shape}, so it was put back. "
            "To change a setting, use adjust."
        )
        assigned = ARRAYS[name].read(self._hardware)
        try:
            value = np.asarray(assigned)
        except ValueError:  # rows of different lengths
            raise refusal from None
        same_shape = value.ndim == 1 if name in WIRES else value.shape == before.shape
        all_numbers = value.dtype.kind in "buif" and np.isfinite(value).all() and not np.ma.is_masked(assigned)
        if not (same_shape and all_numbers and np.array_equal(value.astype(before.dtype), value)):
            raise refusal
        return value.astype(before.dtype, copy=False)
