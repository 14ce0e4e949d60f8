"""The parts that a user has defined in this process, by name. Settings and saved files hold only the names."""

import ast
import inspect
import math
import sys
import sysconfig
import traceback
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..errors import Mark1Error, nearest, reason
from ..speed.fingerprints import fingerprint


class Kind(NamedTuple):
    key: str  # the setting that chooses a part of this kind
    inputs: tuple[str, ...]  # what its function may ask for, by name


KINDS = {
    "rule": Kind("reinforcement.own_rule", ("sums", "wanted", "levels", "active", "margin", "threshold", "rng")),
    "value_system": Kind("reinforcement.own_system", ("active", "fitted", "wipers", "direction", "travel", "rng")),
    "wiring": Kind("plugboard.own_wiring", ("units", "rng")),
    "motor": Kind("memory.own_motor", ("steps", "wipers", "travel", "rng")),
    "potentiometer": Kind("memory.own_potentiometer", ("steps", "wipers", "travel", "rng")),
    "camera_step": Kind("camera.own_step", ("light", "rng")),
}
PACKAGE = str(Path(__file__).parents[1])
_defined: dict[tuple[str, str], "Part"] = {}


@dataclass(frozen=True, eq=False)
class Part:
    """A user's function. Its arguments are inputs of its kind, or else options, which have defaults."""

    kind: str
    name: str
    function: Callable[..., Any] = field(repr=False)
    inputs: tuple[str, ...] = field(repr=False)
    options: dict[str, Any] = field(repr=False)

    def using(self, **options: object) -> str:
        """What to give as the setting, for this part with other options."""
        text = " ".join([self.name, *(f"{name}={_plain(value)!r}" for name, value in options.items())])
        find(self.kind, text)
        return text

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return self.function(*arguments, **named)

    def answer(self, shape: tuple[int, ...], seeds: tuple[int, ...], /, **inputs: object) -> np.ndarray:
        """Calls the function, and checks what it returns. It gets copies, so it cannot reach into the machine."""
        if "rng" in self.inputs:
            inputs["rng"] = np.random.default_rng([zlib.crc32(self.kind.encode()), *seeds])
        given = {name: _copy(inputs[name]) for name in self.inputs}
        try:
            returned = self.function(**given, **self.options)
        except Exception as error:
            raise Mark1Error(f"{self._title} failed: {in_words(error)}") from error
        values = np.asarray(returned) if isinstance(returned, np.ndarray | list | tuple) else None
        if values is None or values.dtype.kind not in "biuf":
            raise Mark1Error(f"{self._title} should return an array of numbers, not {returned!r:.40}.")
        flat = (*shape[:-2], math.prod(shape[-2:]))  # 400 cells will do for 20×20
        if values.shape not in (shape, flat):
            advice = " Set association.units to its length." if self.kind == "wiring" and not self.inputs else ""
            raise Mark1Error(f"{self._title} gives the shape {values.shape}, but {shape} is needed.{advice}")
        if not np.isfinite(values).all():
            raise Mark1Error(f"{self._title} returned a value that is infinite or not a number.")
        return values.astype(np.float64).reshape(shape)

    def fingerprint(self) -> str:
        """Changes with the function's code, its options, and all of the user's that it calls or reads."""
        return fingerprint((self.function, self.options), follows=_is_the_users)

    def __reduce__(self) -> tuple[Callable[..., "Part"], tuple[Any, ...]]:
        """A part travels to a worker process with its code, and is defined there on arrival. No file holds this."""
        import cloudpickle

        return _arrive, (self.kind, self.name, cloudpickle.dumps(self.function), self.options)

    def __deepcopy__(self, memo: object) -> "Part":
        return self

    @property
    def _title(self) -> str:
        return f"Your {self.kind.replace('_', ' ')} '{self.name}'"


def define(kind: str, function: Callable[..., Any], name: str | None = None) -> Part:
    """A later part of the same kind and name replaces an earlier one, as when a notebook's cell is run again."""
    if not inspect.isfunction(function):
        raise Mark1Error(f"parts.{kind} needs a function. Write @parts.{kind} above its def, with no brackets.")
    name = name or function.__name__
    if not name.isidentifier():
        raise Mark1Error(f"'{name}' cannot be a part's name. Use def, and a name of letters, digits and _.")
    known = KINDS[kind].inputs
    arguments = inspect.signature(function).parameters.values()
    options = {each.name: each.default for each in arguments if each.name not in known}
    for option, default in options.items():
        if default is inspect.Parameter.empty:
            raise Mark1Error(
                f"'{name}' asks for '{option}', but a {kind.replace('_', ' ')} is given only {', '.join(known)}. "
                "If it is an option of yours, give it a default."
            )
    inputs = tuple(each.name for each in arguments if each.name in known)
    _defined[kind, name] = Part(kind, name, function, inputs, options)
    return _defined[kind, name]


def defined() -> list[Part]:
    return list(_defined.values())


def find(kind: str, setting: str) -> Part:
    """The part that a setting such as 'memristor unevenness=0.5' names, with those options."""
    name, *assignments = setting.split()
    key = KINDS[kind].key
    if (kind, name) not in _defined:
        if others := [KINDS[other].key for other, other_name in _defined if other_name == name]:
            raise Mark1Error(f"{key}: '{name}' is another kind of part. Choose it with {others[0]}.")
        raise Mark1Error(
            f"{key} names the part '{name}', which is not defined. Only its name is ever saved. "
            "Define or import it first, or give its Python file with --parts."
        )
    part = _defined[kind, name]
    options = dict(part.options)
    for assignment in assignments:
        option, _, text = assignment.partition("=")
        if option not in options:
            advice = nearest(option, options) if options else "It has none."
            raise Mark1Error(f"{key}: '{name}' has no option '{option}'. {advice}")
        try:
            options[option] = ast.literal_eval(text)
        except (ValueError, SyntaxError):
            raise Mark1Error(f"{key}: write the option as {option}=0.5 or {option}='word', with no space.") from None
    return replace(part, options=options)


def as_setting(value: object) -> object:
    """A script may give the part itself, which stands for its name."""
    if isinstance(value, Part):
        return value.name
    if callable(value) or isinstance(value, np.ndarray):
        raise ValueError("make it a part first, with mark1.parts. See docs/parts.md.")
    if isinstance(value, str):
        return None if value.strip().lower() in ("", "~", "null") else " ".join(value.split())
    return value


def in_words(error: BaseException) -> str:
    """A fault in a user's code, with the last line of theirs that it passed through."""
    passed = traceback.extract_tb(error.__traceback__)
    frames = [frame for frame in passed if not frame.filename.startswith((PACKAGE, "<frozen"))]
    theirs = [frame for frame in frames if frame.filename == frames[0].filename]
    place = f" ({theirs[-1].filename}, line {theirs[-1].lineno})" if theirs else ""
    return f"{type(error).__name__}: {reason(error)}{place}"


def _arrive(kind: str, name: str, code: bytes, options: dict[str, Any]) -> Part:
    import cloudpickle

    return replace(define(kind, cloudpickle.loads(code), name), options=options)


def _is_the_users(module: Mapping[str, Any]) -> bool:
    """Whether a module, given by its variables, is neither mark1, nor Python's own, nor an installed library."""
    if file := module.get("__file__"):
        path = Path(file)
        installed = "site-packages" in path.parts or "dist-packages" in path.parts
        return not (installed or path.is_relative_to(PACKAGE) or path.is_relative_to(sysconfig.get_path("stdlib")))
    return module.get("__name__", "").partition(".")[0] not in sys.stdlib_module_names  # a notebook has no file


def _copy(value: object) -> object:
    if not isinstance(value, np.ndarray):
        return value
    return value.astype(np.int64 if value.dtype.kind == "i" else value.dtype)


def _plain(value: object) -> object:
    return value.item() if isinstance(value, np.generic) else value
