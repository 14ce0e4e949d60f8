"""Everything that a machine remembers, as named arrays: what is saved, and what an undo brings back."""

from collections.abc import Iterator, Mapping

import numpy as np

from .mark1 import Mark1


def _slots(machine: Mark1) -> Iterator[tuple[str, object, str]]:
    yield "trials", machine, "trials"
    yield "corrections", machine, "corrections"
    for name in ("retina", "plugboard", "association", "memory", "motors"):
        part = getattr(machine, name)
        for attribute in part.STATE:
            yield f"{name}.{attribute}", part, attribute


def capture(machine: Mark1) -> dict[str, np.ndarray]:
    return {key: np.array(getattr(part, attribute)) for key, part, attribute in _slots(machine)}


def restore(machine: Mark1, state: Mapping[str, np.ndarray]) -> None:
    """Puts a captured state into a machine that was built from the same settings."""
    for key, part, attribute in _slots(machine):
        present, value = np.asarray(getattr(part, attribute)), state[key]
        any_length = part is machine.plugboard
        if value.dtype.kind != present.dtype.kind or (value.shape != present.shape and not any_length):
            raise ValueError(f"{key} does not fit this machine")
        setattr(part, attribute, value.astype(present.dtype) if present.ndim else value.item())
    machine.plugboard.check()
