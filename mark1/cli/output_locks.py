"""The commands that still import this are moving to destinations.py."""

from collections.abc import Sequence
from pathlib import Path

from . import destinations

claim = destinations.reserve
claim_new_file = destinations.new_file


def is_vacant(folder: Path, main_file: str, ignoring: Sequence[str] = ()) -> bool:
    return destinations._is_alone(folder / main_file, ignoring)
