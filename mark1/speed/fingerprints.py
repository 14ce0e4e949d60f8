"""A hash of some code and of all that it uses, which tells whether work that was done with it is still good.

If `blur` calls `helpers.mean`, which reads `WIDTH`, then a new `WIDTH` gives `blur` a new fingerprint.
A comment, or a function that `blur` never reaches, does not.
"""

import dis
import hashlib
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import is_dataclass
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np

Follows = Callable[[Mapping[str, Any]], bool]  # given a module's variables. If False, only its name counts

PLAIN = (type(None), bool, int, float, complex, str, bytes)
# Python puts these in a class. They say where it was written, or what has been done with it.
BOOKKEEPING = {"__module__", "__firstlineno__", "__slotnames__", "__dataclass_fields__", "__annotations__"}


def fingerprint(value: object, follows: Follows) -> str:
    return _Walk(follows).digest(value)


class _Walk:
    def __init__(self, follows: Follows) -> None:
        self._follows = follows
        self._seen: dict[int, tuple[int, object]] = {}  # it holds each value, so that no other can take its id
        self._names: set[str] = set()  # all that the code mentions
        self._unread: list[dict[str, Any]] = []  # for each module, the variables that no code has mentioned yet

    def digest(self, start: object) -> str:
        digest = hashlib.sha256()
        waiting = [start]
        while waiting or (waiting := self._mentioned_variables()):
            value = waiting.pop()
            if type(value) in PLAIN:
                digest.update(value if isinstance(value, bytes) else ascii(value).encode())
            elif id(value) in self._seen:
                digest.update(b"as number %d" % self._seen[id(value)][0])
            else:
                if not isinstance(value, tuple | frozenset | CodeType):  # whether Python shares these is chance
                    self._seen[id(value)] = len(self._seen), value
                contents = self._contents(value)
                digest.update(f"{type(value).__name__} of {len(contents)}".encode())
                waiting += contents
            digest.update(b",")
        return digest.hexdigest()

    def _mentioned_variables(self) -> list[Any]:
        return [(name, unread.pop(name)) for unread in self._unread for name in sorted(self._names & unread.keys())]

    def _contents(self, value: Any) -> list[Any]:
        match value:
            case np.ndarray() if type(value) is np.ndarray:
                return [str(value.dtype), value.shape, value.tolist() if value.dtype.hasobject else value.tobytes()]
            case list() | tuple() if type(value) in (list, tuple):
                return list(value)
            case dict() if type(value) is dict:
                return list(value.items())
            case set() | frozenset():
                return sorted(fingerprint(member, self._follows) for member in value)
            case CodeType():
                self._names.update(value.co_names, (text for text in value.co_consts if isinstance(text, str)))
                return [value.co_code, value.co_exceptiontable, value.co_names, value.co_varnames, value.co_consts]
            case ModuleType():
                if self._follows(vars(value)):
                    self._unread.append({name: each for name, each in vars(value).items() if name[:2] != "__"})
                return [value.__name__]
            case FunctionType() if self._follows(value.__globals__):
                return [value.__code__, value.__defaults__, value.__kwdefaults__, vars(value), *_outside(value)]
            case FunctionType():  # a library's, which may be wrapped around one that counts
                return [value.__module__, value.__qualname__, getattr(value, "__wrapped__", None)]
            case MethodType():
                return [value.__func__, value.__self__]
            case property():
                return [value.fget, value.fset]
            case type():
                return self._of_class(value)
        return _state(value)

    def _of_class(self, kind: type) -> list[Any]:
        home = vars(sys.modules[kind.__module__]) if kind.__module__ in sys.modules else {"__name__": kind.__module__}
        if not self._follows(home):
            return [kind.__qualname__]
        return [kind.__bases__, *(item for item in vars(kind).items() if item[0] not in BOOKKEEPING)]


def _outside(function: FunctionType) -> Iterator[object]:
    """What a function takes from the functions around it, from its module, and from its own imports."""
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # it has no value yet
            yield cell.cell_contents
    for code in _with_inner_code(function.__code__):
        steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
        for place, step in enumerate(steps):
            if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
                yield function.__globals__.get(step.argval)
            elif step.opname == "IMPORT_NAME":
                level, names = (earlier.argval for earlier in steps[place - 2 : place])
                with suppress(Exception):  # the function itself will meet this fault, if it gets so far
                    yield __import__(step.argval, function.__globals__, None, names, level)


def _with_inner_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _with_inner_code(constant)


def _state(value: Any) -> list[Any]:
    """Of any other object: what a copy of it would be made from."""
    with suppress(Exception):  # an open file or a lock cannot be copied, and counts only by its type
        if hasattr(value, "__wrapped__"):  # by a cache, or by numba, which has options
            return [value.__wrapped__, getattr(value, "targetoptions", None)]
        if is_dataclass(value) and hasattr(value, "__dict__"):
            return [type(value), vars(value)]
        recipe = value.__reduce_ex__(4)
        pieces = [recipe] if isinstance(recipe, str) else recipe
        return [list(piece) if isinstance(piece, Iterator) else piece for piece in pieces]
    return [type(value)]
