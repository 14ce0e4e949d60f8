"""Removes the results of an earlier run that the new run did not replace."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

PLOT_SIGNATURE = b"Matplotlib"  # it names itself at the start of each PNG and SVG file


def is_ours(file: Path, *signatures: bytes) -> bool:
    """Whether one of the signatures is near the file's start. A user's own file may have the same name as ours."""
    try:
        with open(file, "rb") as opened:
            start = opened.read(2000)
    except OSError:
        return False
    return any(signature in start for signature in signatures)


def remove_stale(files: Iterable[Path], *signatures: bytes) -> None:
    for file in files:
        if is_ours(file, *signatures):
            file.unlink()


def remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
