"""The way in to numba, which compiles the fast twins of the plain numpy code."""

from collections.abc import Callable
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
    import numba

    from .code_cache import folder_for

    config: Any = numba.config

    def decorate(function: Callable[..., Any]) -> Any:
        folder = folder_for(function.__module__)
        if folder is None or config.DISABLE_JIT:
            return numba.njit(**options)(function)

        usual_folder = config.CACHE_DIR  # numba reads it once for each function, and the user's must not get ours
        config.CACHE_DIR = str(folder)
        try:
            return numba.njit(cache=True, **options)(function)
        finally:
            config.CACHE_DIR = usual_folder

    return decorate
