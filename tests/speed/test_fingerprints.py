"""An own part's fingerprint changes with all of the user's code that it reaches, and with nothing else."""

import importlib
import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from mark1.config import own_parts

PRELUDE = "import dataclasses, functools, threading\nimport numpy as np\nimport gears\n"
GEARS = "RATIO = {n}\ndef turn(steps): return steps * RATIO\ndef fixed(steps): return steps"
REACHED = {
    "a function": "def f(x): return x * {n}\ndef part(steps): return f(steps)",
    "a function's function": "def g(): return {n}\ndef f(x): return f(g())\ndef part(steps): return f(steps)",
    "a default": "def f(x, by={n}): return x * by\ndef part(steps): return f(steps)",
    "a keyword's default": "def f(x, *, by={n}): return x * by\ndef part(steps): return f(steps)",
    "an option": "def part(steps, by=[{n}]): return steps",
    "a global in a comprehension": "BY = {n}\ndef part(steps): return [step * BY for step in steps]",
    "a dict": "BY = dict(a=[{n}])\ndef part(steps): return steps * BY['a']",
    "a set": "BY = frozenset(['a', {n}])\ndef part(steps): return BY",
    "an array": "BY = np.full(5000, 1.0)\nBY[2500] = {n}\ndef part(steps): return BY",
    "an array's shape": "BY = np.zeros(4).reshape({n}, -1)\ndef part(steps): return BY",
    "a numpy number": "BY = np.float32({n})\ndef part(steps): return BY",
    "a closure": "def make(by): return lambda x: x * by\nf = make({n})\ndef part(steps): return f(steps)",
    "a partial": "f = functools.partial(np.multiply, {n})\ndef part(steps): return f(steps)",
    "a cached function": "@functools.cache\ndef f(): return {n}\ndef part(steps): return f()",
    "a vectorized function": "f = np.vectorize(lambda x: {n})\ndef part(steps): return f(steps)",
    "a method": "class A:\n  def f(self): return {n}\nclass B(A): pass\ndef part(steps): return B().f()",
    "a property": "class A:\n  f = property(lambda self: {n})\na = A()\ndef part(steps): return a.f",
    "an object": "@dataclasses.dataclass\nclass A:\n  by: int\na = A({n})\ndef part(steps): return a.by",
    "beside a lock": "BOTH = threading.Lock(), {n}\ndef part(steps): return BOTH",
    "a module's function": "def part(steps): return gears.turn(steps)",
    "a module's constant": "def part(steps): return gears.RATIO",
    "a module that is handed on": "def f(m): return m.RATIO\ndef part(steps): return f(gears)",
    "an imported function": "from gears import turn\ndef part(steps): return turn(steps)",
    "a late import": "def part(steps):\n  from gears import turn\n  return turn(steps)",
}
NOT_REACHED = {
    "a comment": "def part(steps):\n  # {n}\n  return np.abs(steps)",
    "another function": "def other(): return {n}\ndef part(steps): return steps",
    "the rest of a module": "def part(steps): return gears.fixed(steps)",
    "a library's state": "np.random.seed({n})\ndef part(steps): return np.random.default_rng(0).random()",
}


@pytest.fixture
def fingerprint(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(own_parts, "_defined", {})

    def of(source, n):
        Path("gears.py").write_text(GEARS.format(n=n))
        Path("mine.py").write_text(PRELUDE + source.format(n=n) + "\nPART = define('motor', part)\nRESULT = take(PART)")
        importlib.invalidate_caches()
        try:
            return runpy.run_path("mine.py", {"define": own_parts.define, "take": own_parts.Part.fingerprint})["RESULT"]
        finally:
            del sys.modules["gears"]

    return of


@pytest.mark.parametrize("kind", REACHED)
def test_an_edit_of_what_a_part_reaches_is_noticed(fingerprint, kind):
    source = REACHED[kind]
    assert fingerprint(source, 1) == fingerprint(source, 1) != fingerprint(source, 2)


@pytest.mark.parametrize("kind", NOT_REACHED)
def test_other_edits_are_not(fingerprint, kind):
    assert fingerprint(NOT_REACHED[kind], 1) == fingerprint(NOT_REACHED[kind], 2)


def test_a_fingerprint_is_the_same_in_every_process():
    script = """
import collections, dataclasses, enum, logging, pathlib
from mark1 import parts
Colour = enum.Enum("Colour", "RED GREEN")
Pair = collections.namedtuple("Pair", "left right")
@dataclasses.dataclass
class Gear:
    names: set
USED = Colour.RED, Pair(1, 2), Gear({"a", "b", "c"}), logging.getLogger("mine"), pathlib.Path("x"), object()
@parts.motor
def inner(steps): return USED, steps in {"p", "q", "r"}
@parts.motor
def outer(steps): return inner(steps)
print(outer.fingerprint())"""
    command = [sys.executable, "-c", script]
    first, second = (subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12")
    assert first == second
