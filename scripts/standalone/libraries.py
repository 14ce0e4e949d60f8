"""The libraries that go into the standalone program. No other does, whatever is installed."""

from importlib import metadata

from packaging.requirements import Requirement

NEEDED = ("numpy", "pydantic", "PyYAML", "pygame-ce", "Pillow", "Babel", "filelock", "platformdirs", "rich", "typer")


def kept() -> list[metadata.Distribution]:
    """Those that the panel needs, and those that they need in turn."""
    found = {}
    waiting = list(NEEDED)
    while waiting:
        library = metadata.distribution(waiting.pop())
        if library.name not in found:
            found[library.name] = library
            needs = map(Requirement, library.requires or [])
            waiting += [need.name for need in needs if not need.marker or need.marker.evaluate({"extra": ""})]
    return [found[name] for name in sorted(found, key=str.lower)]
