"""The files in a folder or a zip, seen in the same way."""

import io
import os
import re
import zipfile
import zlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple, cast

import numpy as np

from ...errors import Mark1Error, reason
from ...files.text_files import decode, read_text
from ..images.pictures import SUFFIXES, read_picture

MAX_UNPACKED_BYTES = 16 << 30
MAX_MEMBER_BYTES = 512 << 20
MAX_FILES = 2_000_000
UTF8_FLAG = 0x800
WESTERN_NAME = re.compile(r"(?:[ -~]|[À-ÿ](?![\\@\[\]^`{|}~A-Z]))*")

Route = tuple[str, ...]  # the folders that lead to a file, and then its name


class Member(NamedTuple):
    archive: zipfile.ZipFile
    info: zipfile.ZipInfo


@dataclass
class FileTree:
    path: Path
    files: dict[Route, Member | None]  # None for a file on the disk
    folders: list[Route]

    @cached_property
    def pictures(self) -> list[Route]:
        return self.ending(*SUFFIXES)

    def ending(self, *suffixes: str) -> list[Route]:
        return sorted(route for route in self.files if route[-1].lower().endswith(suffixes))

    def file(self, route: Route) -> "File":
        return ZippedFile(self, route) if self.files.get(route) else self.path.joinpath(*route)

    def picture(self, route: Route) -> np.ndarray:
        file = self.file(route)
        return read_picture(path_or_stream(file), str(file))


@dataclass(frozen=True)
class ZippedFile:
    """A file in a zip, with as much of a `Path` as the readers need."""

    tree: FileTree
    route: Route

    def __str__(self) -> str:
        return f"{self.tree.path}: {'/'.join(self.route)}"

    @property
    def name(self) -> str:
        return self.route[-1]

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix

    def with_name(self, name: str) -> "ZippedFile":
        return ZippedFile(self.tree, (*self.route[:-1], name))

    def is_file(self) -> bool:
        return self.route in self.tree.files

    def read_bytes(self) -> bytes:
        archive, info = cast(Member, self.tree.files[self.route])
        if info.file_size > MAX_MEMBER_BYTES:
            raise Mark1Error(f"{self}: unpacks to more than the limit of {MAX_MEMBER_BYTES >> 20} MB.")
        try:
            return archive.read(info)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError) as error:
            raise Mark1Error(f"{self}: cannot be unpacked ({reason(error)}).") from None


File = Path | ZippedFile


def path_or_stream(file: File) -> Path | io.BytesIO:
    """What libraries take."""
    return file if isinstance(file, Path) else io.BytesIO(file.read_bytes())


def text_of(file: File) -> str:
    return read_text(file) if isinstance(file, Path) else decode(file.read_bytes(), file)


def open_tree(path: Path) -> FileTree:
    """Zips inside count as folders, unless there are folders of pictures already."""
    tree = folder_tree(path) if path.is_dir() else _zip_tree(path, open_zip(path))
    if any(len(route) > 1 for route in tree.pictures):
        return tree
    files = dict(tree.files)
    for route in tree.ending(".zip"):
        inner = _zip_tree(path, open_zip(tree.file(route)))
        folder = route[-1][: -len(".zip")].removesuffix("-samples")  # as Teachable Machine names a class's zip
        files |= {(*route[:-1], folder, *inside): member for inside, member in inner.files.items()}
        _check_count(path, len(files))
    return FileTree(path, files, tree.folders)


def folder_tree(folder: Path) -> FileTree:
    tree = FileTree(folder, {}, [])
    visited = set()
    for root, subfolders, names in os.walk(folder, followlinks=True):
        here = Path(root).relative_to(folder).parts
        visited.add(os.path.realpath(root))
        subfolders[:] = [
            name
            for name in subfolders
            if not is_litter(name) and os.path.realpath(os.path.join(root, name)) not in visited
        ]
        tree.folders.append(here)
        tree.files |= {(*here, name): None for name in names if not is_litter(name)}
        _check_count(folder, len(tree.files))
    return tree


def is_litter(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "__pycache__")


def open_zip(file: File) -> zipfile.ZipFile:
    name = str(file)
    source = path_or_stream(file)
    try:
        try:  # macOS writes UTF-8 names without saying so
            archive = zipfile.ZipFile(source, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            archive = zipfile.ZipFile(source)
            _check_folder_names(archive, name)
    except (zipfile.BadZipFile, OSError, UnicodeDecodeError) as error:
        raise Mark1Error(f"{name}: not a whole zip archive ({reason(error)}).") from None
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise Mark1Error(f"{name}: unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 30} GB.")
    return archive


def _check_folder_names(archive: zipfile.ZipFile, name: str) -> None:
    """The zip format's own alphabet can spell 'café'. Other scripts come out garbled, and their classes may merge."""
    paths = [member.orig_filename for member in archive.infolist() if not member.flag_bits & UTF8_FLAG]
    tops = {name.partition("/")[0] for name in archive.namelist()}
    wrappers = 1 if len(tops) == 1 else 0  # a folder around everything names no class
    for path in paths:
        for folder in path.split("/")[wrappers:-1] if "/" in path else [path]:
            accents = sum(not letter.isascii() for letter in folder)
            if not WESTERN_NAME.fullmatch(folder) or 2 * accents >= len(folder) > 0:
                archive.close()
                raise Mark1Error(f"{name}: the names in this zip are not UTF-8. Unpack it first, and give the folder.")


def _zip_tree(path: Path, archive: zipfile.ZipFile) -> FileTree:
    tree = FileTree(path, {}, [])
    _check_count(path, len(archive.infolist()))
    for member in archive.infolist():
        name = member.filename.replace("\\", "/")
        route = tuple(step for step in name.split("/") if step not in ("", "."))
        if not route or any(map(is_litter, route)):
            continue
        if name.endswith("/"):
            tree.folders.append(route)
        else:
            tree.files[route] = Member(archive, member)
    return tree


def _check_count(path: Path, files: int) -> None:
    if files > MAX_FILES:
        raise Mark1Error(f"{path}: more than the limit of {MAX_FILES:,} files.")
