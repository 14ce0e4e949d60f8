"""A kept file may exist in several copies, such as `progress.json~3f2a`, since two tabs can write it at once.

Whoever reads it merges them all. Whoever writes it then removes the copies that were merged, and no others.
"""

import glob
import os
import re
from collections.abc import Iterable
from pathlib import Path

TAG_BYTES = 8
ENDS_IN_A_TAG = re.compile(r"~[0-9a-f]+$")


def copies_of(path: Path) -> list[Path]:
    plain = [path] if path.is_file() else []
    return plain + sorted(path.parent.glob(f"{glob.escape(path.name)}~{'[0-9a-f]' * 2 * TAG_BYTES}"))


def new_copy_of(path: Path) -> Path:
    return path.with_name(f"{path.name}~{os.urandom(TAG_BYTES).hex()}")


def files_in(folder: Path) -> list[str]:
    return sorted(os.path.join(parent, name) for parent, _, names in os.walk(folder) for name in names)


def rename_as_copies(folder: Path) -> None:
    """Turns each plain file in the folder into a copy, so that no name is ever used twice."""
    for path in files_in(folder):
        if not ENDS_IN_A_TAG.search(path):
            Path(path).rename(new_copy_of(Path(path)))


def remove_copies(copies: Iterable[Path], but: Path | None = None) -> None:
    for copy in copies:
        if copy != but:
            copy.unlink(missing_ok=True)
