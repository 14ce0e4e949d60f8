"""A pack is many files in one, which `assets/web/runtime.js` opens far sooner than Python could open a zip.

It is a gzip of a line of JSON, with each file's name and size, and then the files.
"""

import gzip
import hashlib
import io
import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ...errors import Mark1Error
from ...files.storage import atomic
from ...files.user_folders import cache_folder
from .runtime import Files

MOST_CACHED = 40  # packs, of which a site needs six. Those that were used longest ago are deleted

_made: dict[str, bytes] = {}  # by this process


def packed(files: Files) -> bytes:
    """The same files always give the same pack, so that a browser's cache stays good."""
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    return gzip.compress(b"".join([index, b"\n", *(files[name] for name in names)]), mtime=0)


def unpacked(pack: bytes) -> Files:
    try:
        content = io.BytesIO(gzip.decompress(pack))
    except (OSError, EOFError, zlib.error) as error:
        raise ValueError("the pack is damaged") from error
    return {name: content.read(size) for name, size in json.loads(content.readline())}


def mark_of(files: Files) -> str:
    """A short hash, which changes when any of the files does."""
    running = hashlib.sha256()
    for name in sorted(files):
        running.update(name.encode() + hashlib.sha256(files[name]).digest())
    return running.hexdigest()[:12]


def converted(form: str, files: Files, convert: Callable[[Files], Files]) -> bytes:
    """The pack of what `convert` makes of the files. `form` is a name for that, under which the pack is cached."""
    mark = f"{form}-{mark_of(files)}"
    if mark not in _made:
        path = cache_folder() / "packs" / mark
        _made[mark] = _read(path) or packed(convert(files))
        with suppress(OSError, Mark1Error):  # with no cache, the next build only takes longer
            _keep(path, _made[mark])
    return _made[mark]


def _read(path: Path) -> bytes | None:
    with suppress(OSError, ValueError):
        pack = path.read_bytes()
        unpacked(pack)  # checks it
        return pack
    return None


def _keep(path: Path, pack: bytes) -> None:
    with atomic(path) as file:
        file.write(pack)
    for old in sorted(path.parent.iterdir(), key=lambda one: one.stat().st_mtime)[:-MOST_CACHED]:
        old.unlink()
