"""The way in to numba, which compiles the fast twins of the plain numpy code."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any


def available() -> bool:
    """Whether numba can be imported. Asking imports it, which takes about half a second."""
    try:
        import numba  # noqa: F401
    except ImportError:
        return False
    return True


def jit(**options: Any) -> Callable[[Callable[..., Any]], Any]:
    """`numba.njit`, which keeps the compiled code on disk wherever it can write."""
    from numba import njit

    from .code_cache import CodeCache

    def decorate(function: Callable[..., Any]) -> Any:
        compiled = njit(**options)(function)
        with suppress(RuntimeError):  # the install and the home folder are both read-only, as in a school lab
            compiled._cache = CodeCache(function)  # what cache=True does, with numba's own class
        return compiled

    return decorate
