"""The one exception for a user's mistake. It is defined here because the parts, too, refuse what cannot be done."""

import operator


class Mark1Error(ValueError):
    """Bad input. The message names the file or key, and the fix."""


def whole_number(value: int, meaning: str) -> int:
    """Accepts 3 and 3.0, of Python or of numpy, but not 3.5 or "3"."""
    try:
        return int(value) if value == int(value) else operator.index(value)
    except (TypeError, ValueError, OverflowError):
        raise Mark1Error(f"{meaning} must be a whole number, not {value!r}.") from None
