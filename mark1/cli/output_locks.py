"""Reserves a command's output before the work starts, so that no work is lost to a clash or to a read-only folder.

A claim is a hidden file, locked through the operating system. The system frees the lock however the process ends,
so a command that was killed blocks nobody. The file goes in the nearest folder above the output that exists. No
folder is made for it, since a new folder among a user's pictures would be taken for a class.
"""

import hashlib
import itertools
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ..errors import Mark1Error, reason

held = ExitStack()  # the claims of the running command, which are given up when it ends


class InUse(Mark1Error):
    """Another command is working on the same output."""


def claim(file: Path) -> None:
    """Reserves `file` until the command ends."""
    held.enter_context(_claimed(file))


def claim_new_file(file: Path) -> Path:
    """Reserves the first of name, name-2, name-3, ... that does not exist."""
    names = _numbered(file.parent, file.stem, file.suffix)
    while True:
        candidate = next(names)
        with suppress(InUse), ExitStack() as attempt:
            if not candidate.exists():
                attempt.enter_context(_claimed(candidate))
                if not candidate.exists():  # another command may have finished in the meantime
                    held.push(attempt.pop_all())
                    return candidate


def claim_new_folder(folder: Path, main_file: str, ignoring: Sequence[str] = ()) -> Path:
    """Reserves the first of name, name-2, name-3, ... that is missing or empty."""
    names = _numbered(folder.parent, folder.name)
    while True:
        candidate = next(names)
        with suppress(InUse), ExitStack() as attempt:
            if is_vacant(candidate, main_file, ignoring):
                attempt.enter_context(_claimed(candidate / main_file))
                if is_vacant(candidate, main_file, ignoring):  # another command may have finished in the meantime
                    held.push(attempt.pop_all())
                    return candidate


def is_vacant(folder: Path, main_file: str, ignoring: Sequence[str] = ()) -> bool:
    """Whether the folder is missing, or holds nothing but the claim on `main_file`."""
    try:
        return set(os.listdir(folder)) <= {_lock_file(folder / main_file, folder).name, *ignoring}
    except OSError:
        return not os.path.lexists(folder)


def check_writable(file: Path) -> None:
    if file.is_dir():
        raise Mark1Error(f"{file} is a folder, so a file cannot be saved under that name. Choose another place.")
    existing = next((place for place in (file, *file.parents) if os.path.lexists(place)), None)
    if existing is None:
        raise Mark1Error(f"{file} cannot be written: there is no drive {file.drive}. Choose another place.")
    if existing != file and not existing.is_dir():
        raise Mark1Error(f"{existing} is a file, so nothing can be saved inside it. Name a folder.")
    if not os.access(existing, os.W_OK):
        raise Mark1Error(f"{existing.absolute()} cannot be written: it is read-only. Choose another place.")
    for name in file.parts[len(existing.parts) :]:
        try:
            with suppress(FileNotFoundError):
                (existing / name).lstat()  # fails in another way if the system forbids the name, as Windows does "why?"
        except OSError as error:
            raise Mark1Error(f"{file} cannot be written ({reason(error)}). Choose another name.") from None


def _numbered(parent: Path, stem: str, suffix: str = "") -> Iterator[Path]:
    yield parent / f"{stem}{suffix}"
    for number in itertools.count(2):
        yield parent / f"{stem}-{number}{suffix}"


def _lock_file(file: Path, folder: Path) -> Path:
    route = os.path.normcase(file.relative_to(folder))
    return folder / f".mark1-{hashlib.sha256(os.fsencode(route)).hexdigest()[:12]}.lock"


@contextmanager
def _claimed(file: Path) -> Iterator[None]:
    check_writable(file)
    whole_path = file.parent.resolve() / file.name
    nearest, *higher = (_lock_file(whole_path, folder) for folder in whole_path.parents if folder.is_dir())
    descriptor = _take_lock(nearest, file)
    try:
        for lock in higher:  # another command may have begun when fewer of these folders existed
            if os.access(lock, os.W_OK):
                _give_up_lock(lock, _take_lock(lock, file))
        yield
    finally:
        _give_up_lock(nearest, descriptor)


def _take_lock(lock: Path, file: Path) -> int:
    for _ in range(5):  # a command that is just ending may remove the lock file after we have opened it
        try:
            descriptor = os.open(lock, os.O_RDWR | os.O_CREAT, 0o666)
        except OSError as error:
            raise Mark1Error(f"{file} cannot be written ({reason(error)}). Choose another place.") from None
        if not _lock(descriptor):
            os.close(descriptor)
            raise InUse(f"Another mark1 command is about to write {file}. Wait for it, or choose another place.")
        with suppress(FileNotFoundError):
            if os.path.samestat(os.fstat(descriptor), lock.stat()):
                return descriptor
        os.close(descriptor)
    raise Mark1Error(f"{file} cannot be claimed on this drive. Choose another place.")


def _lock(descriptor: int) -> bool:
    """Returns False if another process has the lock."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # some network drives have no locks, and results must still be saved there
    return True


def _give_up_lock(lock: Path, descriptor: int) -> None:
    # Windows cannot remove an open file. Elsewhere it is removed first, so that we never remove another's lock.
    if sys.platform == "win32":
        os.close(descriptor)
    with suppress(OSError):
        lock.unlink()
    if sys.platform != "win32":
        os.close(descriptor)
