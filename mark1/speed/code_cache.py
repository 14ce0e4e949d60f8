"""The folders in which numba keeps compiled code: one for each source file.

numba notices an edit only in a function's own file, and trusts whatever it finds on the disk. So a folder is named
by a hash of the source and of all that it imports, and files that were cut short are removed from it.
"""

import os
import shutil
import sys
import tempfile
import time
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from .fingerprints import fingerprint

UNUSED_SECONDS = 30 * 24 * 3600  # after which a folder is taken to be from an install that is gone
LAST_BYTE = b"."  # of every file that numba has finished writing


@cache
def folder_for(module_name: str) -> Path | None:
    """A folder that holds nothing stale or cut short. None if nowhere can be written, as in some school labs."""
    source = Path(getattr(sys.modules.get(module_name), "__file__", ""))
    if not source.is_file():
        return None
    owner = f"{zlib.crc32(os.fsencode(f'{sys.prefix} {source}')):08x}"  # two installs leave each other's alone
    name = f"{owner}-{_hash_of(module_name, source)[:16]}"
    for root in (Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path()), source.parent / "__pycache__"):
        with suppress(OSError):
            folder = root / "mark1-compiled" / name
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()  # proves that it can be written
            os.utime(folder)
            _remove_old_folders(folder, owner)
            _remove_unfinished_files(folder)
            return folder
    return None


def _hash_of(module_name: str, source: Path) -> str:
    """It is taken at the module's first compiled function, when its imports have been made."""
    package = module_name.partition(".")[0]
    variables = {name: value for name, value in vars(sys.modules[module_name]).items() if name[:2] != "__"}
    text = source.read_bytes()

    def can_be_compiled_in(module: Mapping[str, Any]) -> bool:
        name = module.get("__name__", "")
        return name.partition(".")[0] == package and name != f"{__package__}.compiler"

    # The code tells which names it takes from the modules among its variables.
    return fingerprint([text, compile(text, source, "exec"), variables], can_be_compiled_in)


def _remove_old_folders(current: Path, owner: str) -> None:
    for folder in current.parent.iterdir():
        with suppress(OSError):  # another process was quicker
            replaced = folder.name.startswith(owner) and folder != current
            if replaced or time.time() - folder.stat().st_mtime > UNUSED_SECONDS:
                shutil.rmtree(folder)


def _remove_unfinished_files(folder: Path) -> None:
    """A power cut can leave a file empty or half written. Without it, numba compiles that function again."""
    for file in folder.glob("*/*.nb[ic]"):
        with suppress(FileNotFoundError):  # another process was quicker
            if not file.read_bytes().endswith(LAST_BYTE):
                file.unlink()
