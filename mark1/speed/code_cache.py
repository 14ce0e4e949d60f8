"""numba's cache of compiled code, made quick to open."""

from typing import Any

from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys


class CodeCache(FunctionCache):
    def load_overload(self, sig: Any, target_context: Any) -> Any:
        """numba would first import all that it needs for compiling, and SciPy: half a second, in every process.

        Code that is already compiled needs only numba's allocator. If there is none, the compiler imports the rest.
        """
        rtsys.initialize(target_context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)
