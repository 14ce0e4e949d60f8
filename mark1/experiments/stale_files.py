"""Removes the results of an earlier run that the new run did not replace."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

START_BYTES = 2000
PLOT_SIGNATURE = b"Matplotlib"  # it names itself at the start of each PNG and SVG file


def is_ours(file: Path, signature: bytes) -> bool:
    """Whether the signature is near the file's start. A user's own file may have the same name as ours."""
    try:
        with open(file, "rb") as opened:
            return signature in opened.read(START_BYTES)
    except OSError:
        return False


def remove_stale(files: Iterable[Path], signature: bytes) -> None:
    for file in files:
        if is_ours(file, signature):
            file.unlink()


def remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
