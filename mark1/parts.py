"""Your own parts. Put one of these above a function, and choose it with its setting. See docs/parts.md.

A function names, as its arguments, whichever inputs it wants. Any other argument is an option, and needs a default.
For random numbers ask for `rng`, a numpy generator that is seeded by the machine.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from .config.own_parts import Part, define

__all__ = ["Part", "camera_step", "motor", "potentiometer", "rule", "value_system", "wiring"]


def rule(function: Callable[..., Any]) -> Part:
    """Returns how many pulses each bank gets: above 0 is up. Chosen by `reinforcement.own_rule`.

    Inputs: `sums`, `wanted` (the lamps that should be on), `active` (a row for each bank), `margin`, `threshold`,
    `levels` (the sums that the delta rule would aim at).
    """
    return define("rule", function)


def value_system(function: Callable[..., Any]) -> Part:
    """Returns each potentiometer's share of one upward pulse, in one bank. Chosen by `reinforcement.own_system`.

    Inputs: `active`, `fitted`, `wipers`, `direction` (the rule's answer for this bank), `travel`.
    """
    return define("value_system", function)


def motor(function: Callable[..., Any]) -> Part:
    """Returns the steps that each motor of a bank really turns. Chosen by `memory.own_motor`.

    Inputs: `steps` (those that it was told to turn), `wipers`, `travel`.
    """
    return define("motor", function)


def potentiometer(function: Callable[..., Any]) -> Part:
    """Returns where each wiper of a bank ends. Chosen by `memory.own_potentiometer`.

    Inputs: `wipers`, `steps` (those that its motor turned), `travel`.
    """
    return define("potentiometer", function)


def camera_step(function: Callable[..., Any]) -> Part:
    """Returns the light that reaches the retina, 20×20, from 0 to 1. Chosen by `camera.own_step`.

    Input: `light`, the same from the camera.
    """
    return define("camera_step", function)


def wiring(source: Callable[..., Any] | np.ndarray, name: str | None = None) -> Part:
    """A 20×20 table for each A-unit: +2 is two excitatory wires, −1 one inhibitory. Chosen by `plugboard.own_wiring`.

    Give the array and a name, or a function that returns it. Input: `units`, the number of A-units.
    """
    if callable(source):
        return define("wiring", source, name)
    table = np.array(source)
    return define("wiring", lambda: table, name or "array")
