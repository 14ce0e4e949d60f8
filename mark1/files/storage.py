"""The atomic, versioned file that machines and models are saved in: a zip of JSON and plain arrays."""

import json
import os
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import numpy as np

from ..errors import Mark1Error, reason
from .migrations import FORMAT, Arrays, Facts, Steps, migrate

MAX_UNPACKED_BYTES = 8 << 30
MANIFEST = "manifest.json"

PathLike = str | os.PathLike[str]


def checked_path(path: object, meaning: str = "A file's name") -> Path:
    """`open` would take a number for a file that is already open."""
    text = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(text, str) or not text or "\0" in text:
        raise Mark1Error(f"{meaning} must be text or a path, not {path!r:.40}.")
    return Path(text)


@contextmanager
def atomic(path: PathLike) -> Iterator[IO[bytes]]:
    """A file that takes the place of `path` only once all of it is on the disk."""
    path = checked_path(path)
    draft = path.parent / f".{path.name[:100]}.{os.getpid()}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with open(draft, "wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Mark1Error(f"{path}: cannot be written ({reason(error)}). Nothing was replaced.") from error


def write_text(path: PathLike, text: str) -> None:
    with atomic(path) as file:
        file.write(text.encode(errors="replace"))


def unused(path: Path) -> Path:
    """`path`, or the first of name-2, name-3, ... that does not exist yet."""
    candidate = path
    number = 1
    while candidate.exists():
        number += 1
        candidate = path.with_name(f"{path.stem}-{number}{path.suffix}")
    return candidate


def save(path: PathLike, kind: str, facts: Mapping[str, Any], arrays: Mapping[str, np.ndarray]) -> None:
    with atomic(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(MANIFEST, json.dumps({"format": FORMAT, "kind": kind, **facts}, indent=1))
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.lib.format.write_array(member, np.asarray(array), allow_pickle=False)


@contextmanager
def opened(path: PathLike, kind: str, steps: Steps | None = None) -> Iterator[tuple[Facts, Arrays]]:
    """A saved file's facts and arrays, in the present format. `steps` are this kind's own migrations.

    Whatever the block finds missing or misshapen counts as damage.
    """
    checked_path(path)
    try:
        with open(path, "rb") as file:
            if file.read(2) != b"PK":
                raise _Refused(f"not a mark1 {kind} file")
            facts, arrays = _read(zipfile.ZipFile(file), kind)
        migrate(facts, arrays, steps)
        yield facts, arrays
    except _Refused as error:
        raise Mark1Error(f"{path}: {error}.") from None
    except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
        raise Mark1Error(f"{path}: cannot be read ({reason(error)}). Give a saved {kind} file.") from None
    except Mark1Error as error:
        raise Mark1Error(f"{path}: cannot be opened. {error}") from None
    except KeyError as error:
        raise Mark1Error(f"{path}: the file is damaged (it lacks {error}). Use another copy.") from None
    except Exception as error:  # zipfile, zlib, json and numpy each have errors of their own
        raise Mark1Error(f"{path}: the file is damaged ({reason(error).rstrip('.')}). Use another copy.") from None


class _Refused(Exception):
    pass


def _read(archive: zipfile.ZipFile, kind: str) -> tuple[Facts, Arrays]:
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise _Refused(f"unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 30} GB")
    facts = json.loads(archive.read(MANIFEST)) if MANIFEST in archive.namelist() else {}
    if "format" not in facts or "kind" not in facts:
        raise _Refused(f"not a mark1 {kind} file")
    if facts["format"] > FORMAT:
        raise _Refused(f"saved in the newer format {facts['format']}; upgrade mark1 to open it")
    if facts["kind"] != kind:
        raise _Refused(f"holds a {facts['kind']}, not a {kind}")
    arrays = {
        name.removesuffix(".npy"): np.lib.format.read_array(archive.open(name), allow_pickle=False)
        for name in archive.namelist()
        if name.endswith(".npy")
    }
    return facts, arrays
