"""The option --parts, which runs the Python files that define a user's own parts."""

import runpy
import sys
import warnings
from pathlib import Path
from typing import Annotated

from typer import Option

from ..config import own_parts
from ..config.settings import Settings
from ..errors import Mark1Error, reason


def _run(files: list[Path] | None) -> list[Path] | None:
    for file in files or []:
        if not file.is_file():
            raise Mark1Error(f"--parts: {file} is not a file.")
        before = own_parts.defined()
        try:
            _run_as_a_script(file)
        except Mark1Error as error:
            raise Mark1Error(f"{file}: {reason(error)}") from None
        except Exception as error:
            raise Mark1Error(f"--parts: {file} failed: {own_parts.in_words(error)}") from None
        if own_parts.defined() == before:
            raise Mark1Error(f"--parts: {file} defines no part. Put a line such as @parts.rule above a function.")
    return files


def _run_as_a_script(file: Path) -> None:
    """It can import the modules that lie beside it, also later, from within a part."""
    if (folder := str(file.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    runpy.run_path(str(file))


Parts = Annotated[
    list[Path] | None,
    Option("--parts", metavar="FILE.py", callback=_run, help="Run this Python file, which defines your own parts."),
]


def warn_if_unused(files: list[Path] | None, settings: Settings) -> None:
    if files and not settings.own_parts():
        part = own_parts.defined()[-1]
        choice = f"{own_parts.KINDS[part.kind].key}={part.name}"
        warnings.warn(f"None of your parts is in use. Choose one, as in --set {choice}.", stacklevel=2)
