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
from ..hardware.state import WIRES, holder

# The configuration keys whose value lives in a part, with that part and its attribute.
LIVE_KEYS = {
    "retina.threshold": ("retina", "threshold"),
    "retina.dither": ("retina", "dither"),
    "retina.noise": ("retina", "noise"),
    "retina.lag": ("retina", "lag"),
    "plugboard.fan_out": ("plugboard", "fan_out"),
    "association.threshold": ("association", "threshold"),
    "memory.travel": ("memory", "travel"),
    "memory.step_seconds": ("motors", "step_seconds"),
    "memory.backlash": ("motors", "backlash"),
    "memory.stall": ("motors", "stall"),
    "response.threshold": ("response", "threshold"),
}
WIPERS = "memory.positions"
# The arrays that decide how the machine answers or learns.
EDITABLE = (
    *("retina.sensitivity", "retina.dead", "retina.stuck", *WIRES, "association.pulled"),
    *("memory.fitted", WIPERS, "motors.speed", "motors.jammed"),
)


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
    """An edit that cannot be kept is put back, and raises Mark1Error."""

    def __init__(self, hardware: Mark1) -> None:
        self._hardware = hardware
        self._values = self._live_values()
        self._arrays = {name: _Copy.of(getattr(*holder(hardware, name))) for name in EDITABLE}

    def accept_wipers(self) -> None:
        """Call this after trials, whose moves are no edit."""
        self._arrays[WIPERS] = _Copy.of(self._hardware.memory.positions)

    def accept_cords(self) -> None:
        """Call this after trials between which the operator may have moved cords."""
        self._arrays["plugboard.s_unit"] = _Copy.of(self._hardware.plugboard.s_unit)

    def updated(self, settings: Settings) -> Settings:
        """`settings`, with whatever has been assigned to the parts. The same object if nothing has."""
        live = self._live_values()
        assigned = {key: value for key, value in live.items() if value is not self._values[key]}
        if not assigned:
            return settings
        try:
            if settings.direct and assigned.get("association.threshold", 1) != 1:
                raise Mark1Error("With direct wiring each A-unit copies one cell, so association.threshold stays 1.")
            settings = changed(settings, assigned)
            for key in assigned:
                section, name = key.split(".")
                self._assign(key, getattr(getattr(settings, section), name))  # as checked: 5.0 becomes 5
            self._hardware.plugboard.check()
        except Mark1Error:
            for key in assigned:
                self._assign(key, self._values[key])
            raise
        self._values = self._live_values()
        return settings

    def arrays_edited(self) -> bool:
        """Whether any array has changed since this was last asked."""
        edited = [name for name in EDITABLE if self._differs(name)]
        if not edited:
            return False
        try:
            for name in edited:
                setattr(*holder(self._hardware, name), self._checked(name))
            self._hardware.plugboard.check()
        except Mark1Error:
            for name in edited:
                setattr(*holder(self._hardware, name), self._arrays[name].array())
            raise
        self._arrays |= {name: _Copy.of(getattr(*holder(self._hardware, name))) for name in edited}
        return True

    def _live_values(self) -> dict[str, object]:
        return {key: getattr(getattr(self._hardware, part), name) for key, (part, name) in LIVE_KEYS.items()}

    def _assign(self, key: str, value: object) -> None:
        part, name = LIVE_KEYS[key]
        setattr(getattr(self._hardware, part), name, value)

    def _differs(self, name: str) -> bool:
        value = getattr(*holder(self._hardware, name))
        return not isinstance(value, np.ndarray) or _Copy.of(value) != self._arrays[name]

    def _checked(self, name: str) -> np.ndarray:
        """The edited array in the type that the part uses, if it loses nothing that way."""
        value = np.asarray(getattr(*holder(self._hardware, name)))
        before = self._arrays[name]
        same_shape = value.ndim == 1 if name in WIRES else value.shape == before.shape
        if same_shape and value.dtype.kind in "buif" and np.isfinite(value).all():
            converted = value.astype(before.dtype, copy=False)
            if np.array_equal(converted, value):
                return converted
        raise Mark1Error(
            f"{name} must be an array of {before.dtype} with the shape {before.shape}, so it was put back. "
            "To change a setting, use adjust."
        )
