"""Where commands write. One rule holds for every output: nothing is replaced unless --overwrite asks for it.

A command names its outputs here before it starts work, so that no work is lost to a clash or a read-only folder.
Each is then reserved with a hidden lock file, which the operating system frees however the process ends.
"""

import hashlib
import itertools
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from ..errors import Mark1Error, reason
from ..files.storage import PathLike

RUNS = Path("runs")  # where results go if the user names no place
GivenPath = TypeVar("GivenPath", bound=Path | None)  # None if the user did not ask for that output

reserved = ExitStack()  # the locks of the running command, which are given up when it ends


class InUse(Mark1Error):
    """Another command is working on the same output."""


def file(path: GivenPath, overwrite: bool, *suffixes: str, inputs: Iterable[PathLike | None] = ()) -> GivenPath:
    """Reserves a file that the user named. Not even --overwrite replaces one of the command's `inputs`."""
    if path is None:
        return path
    if suffixes and path.suffix.lower() not in suffixes:
        raise Mark1Error(f"{path}: give this file a name that ends in {' or '.join(suffixes)}.")
    reserve(path)
    if path.exists() and any(_is_part_of(path, Path(source)) for source in inputs if source):
        raise Mark1Error(f"{path} is part of this command's input. Choose another name.")
    _check_replacing(path, overwrite)
    return path


def new_file(path: Path) -> Path:
    """Reserves the first of name.png, name-2.png, name-3.png, ... that does not exist."""
    names = (path.with_stem(stem) for stem in _numbered(path.stem))
    return _reserve_first(names, lambda candidate: not os.path.lexists(candidate))


def folder(
    out: Path | None, name: str, files: Sequence[str], overwrite: bool, resumes_from: Sequence[str] = ()
) -> Path:
    """Reserves the folder in which the command will write `files`.

    Without `out` it is a new one in runs/, or one that holds only the unfinished work named in `resumes_from`.
    """
    if out is None:
        first_files = (RUNS / stem / files[0] for stem in _numbered(Path(name).stem))
        return _reserve_first(first_files, lambda first: _is_alone(first, resumes_from)).parent
    reserve(out / files[0])
    check_files(out, files, overwrite)
    return out


def empty_folder(path: Path) -> None:
    """Reserves a folder that the command will fill with files of many names."""
    reserve(path / "pictures")
    if not _is_alone(path / "pictures"):
        raise Mark1Error(f"{path} is not empty. Name a new folder.")


def check_files(path: Path, files: Iterable[str], overwrite: bool) -> None:
    """For more files in a folder that is reserved already."""
    for name in files:
        _check_writable(path / name)
        _check_replacing(path / name, overwrite)


def reserve(path: Path) -> None:
    """Keeps other commands from `path` until this one ends. Alone, it suits what is added to and never replaced."""
    reserved.enter_context(_locked(path))


def _check_replacing(path: Path, overwrite: bool) -> None:
    if os.path.lexists(path) and not overwrite:
        raise Mark1Error(f"{path} exists already. Choose another place, or add --overwrite.")


def _check_writable(path: Path) -> None:
    if path.is_dir():
        raise Mark1Error(f"{path} is a folder, so a file cannot be saved under that name. Name a file.")
    existing = next((place for place in (path, *path.parents) if os.path.lexists(place)), None)
    if existing is None:
        raise Mark1Error(f"{path} cannot be written: there is no drive {path.drive}. Choose another place.")
    if existing != path and not existing.is_dir():
        raise Mark1Error(f"{existing} is a file, so nothing can be saved inside it. Name a folder.")
    if not os.access(existing, os.W_OK):
        raise Mark1Error(f"{existing.absolute()} cannot be written: it is read-only. Choose another place.")
    for name in path.parts[len(existing.parts) :]:
        try:
            with suppress(FileNotFoundError):
                (existing / name).lstat()  # fails in another way if the system forbids the name, as Windows does "why?"
        except OSError as error:
            raise Mark1Error(f"{path} cannot be written ({reason(error)}). Choose another name.") from None


def _is_part_of(path: Path, source: Path) -> bool:
    return source.exists() and any(source.samefile(place) for place in (path, *path.resolve().parents))


def _is_alone(path: Path, ignoring: Sequence[str] = ()) -> bool:
    """Whether the folder of `path` is missing, or holds nothing but the lock on `path`."""
    try:
        return set(os.listdir(path.parent)) <= {_lock_file(path, path.parent).name, *ignoring}
    except OSError:
        return not os.path.lexists(path.parent)


def _numbered(stem: str) -> Iterator[str]:
    yield stem
    for number in itertools.count(2):
        yield f"{stem}-{number}"


def _reserve_first(candidates: Iterator[Path], is_free: Callable[[Path], bool]) -> Path:
    while True:
        candidate = next(filter(is_free, candidates))
        with suppress(InUse), ExitStack() as attempt:
            attempt.enter_context(_locked(candidate))
            if is_free(candidate):  # another command may have finished in the meantime
                reserved.push(attempt.pop_all())
                return candidate


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """The lock goes in the nearest folder that exists. A new one among a user's pictures would be taken for a class."""
    _check_writable(path)
    whole_path = path.parent.resolve() / path.name
    nearest, *higher = (_lock_file(whole_path, place) for place in whole_path.parents if place.is_dir())
    with _holding(nearest, path):
        for lock_file in higher:  # another command may have begun when fewer of these folders existed
            if os.access(lock_file, os.W_OK):
                with _holding(lock_file, path):
                    pass
        yield


def _lock_file(path: Path, place: Path) -> Path:
    route = os.path.normcase(path.relative_to(place))
    return place / f".mark1-{hashlib.sha256(os.fsencode(route)).hexdigest()[:12]}.lock"


@contextmanager
def _holding(lock_file: Path, path: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    lock = FileLock(lock_file, blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise InUse(f"Another mark1 command is about to write {path}. Wait for it, or choose another place.") from None
    except (OSError, NotImplementedError) as error:
        if not lock_file.exists():  # if it does, this is a network drive with no locks, which can still take results
            raise Mark1Error(f"{path} cannot be written ({reason(error)}). Choose another place.") from None
    try:
        yield
    finally:
        with suppress(OSError):  # Windows cannot remove an open file, and there filelock removes it
            lock_file.unlink()
        lock.release()
