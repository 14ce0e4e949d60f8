"""A kept file may exist in several copies, such as `progress.json~3f2a`, since two tabs can write it at once.

Whoever reads it merges them all. Whoever writes it then removes the copies that were merged, and no others.
"""

import glob
from collections.abc import Iterable
from pathlib import Path

MARK = "~"  # between the file's name and that of the copy


def copies_of(path: Path) -> list[Path]:
    plain = [path] if path.is_file() else []
    return plain + sorted(path.parent.glob(f"{glob.escape(path.name)}{MARK}?*"))


def remove_copies(copies: Iterable[Path], but: Path | None = None) -> None:
    for copy in copies:
        if copy != but:
            copy.unlink(missing_ok=True)
