"""The files in a folder or an archive, seen in the same way."""

import importlib
import io
import os
import re
import shutil
import tempfile
import weakref
import zipfile
import zlib
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import cast

import numpy as np

from ...errors import Mark1Error, reason
from ...files.text_files import MAX_TEXT_BYTES, decode, read_text
from ..images.pictures import SUFFIXES, read_picture

MAX_UNPACKED_BYTES = 16 << 30
MAX_MEMBER_BYTES = 512 << 20
MAX_FILES = 2_000_000
PACKERS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}  # the module for each ending
TARS = (".tar", *(f".tar{ending}" for ending in PACKERS), ".tgz", ".tbz2", ".txz")
ARCHIVES = (".zip", ".tm", *TARS)  # a project of Teachable Machine is a zip
UTF8_FLAG = 0x800
WESTERN_NAME = re.compile(r"(?:[ -~]|[À-ÿ](?![\\@\[\]^`{|}~A-Z]))*")

Route = tuple[str, ...]  # the folders that lead to a file, and then its name
Member = tuple[zipfile.ZipFile, zipfile.ZipInfo]


def packed_or_not(*suffixes: str) -> tuple[str, ...]:
    return tuple(suffix + packing for suffix in suffixes for packing in ("", *PACKERS))


@dataclass
class FileTree:
    path: Path
    files: dict[Route, Member | None] = field(default_factory=dict)  # None for a file on the disk
    folders: list[Route] = field(default_factory=list)

    @cached_property
    def pictures(self) -> list[Route]:
        return self.ending(*SUFFIXES)

    @property
    def has_folders(self) -> bool:
        return any(len(route) > 1 for route in self.pictures)

    def ending(self, *suffixes: str) -> list[Route]:
        return sorted(route for route in self.files if route[-1].lower().endswith(suffixes))

    def tables(self, *other_suffixes: str) -> list[Route]:
        """All but a competition's sample answers."""
        routes = self.ending(*packed_or_not(".csv", ".tsv", *other_suffixes))
        unpacked = [route for route in routes if (*route[:-1], route[-1].rpartition(".")[0]) not in self.files]
        return [route for route in unpacked if "submission" not in route[-1].lower()]

    def file(self, route: Route) -> "File":
        return ZippedFile(self, route) if self.files.get(route) else self.path.joinpath(*route)

    def picture(self, route: Route, colour: bool = False) -> np.ndarray:
        file = self.file(route)
        return read_picture(path_or_stream(file), str(file), colour)


@dataclass(frozen=True)
class ZippedFile:
    """As much of a `Path` as the readers need. `zipfile.Path` has no limits, and cannot enter a zip in a zip."""

    tree: FileTree
    route: Route

    def __str__(self) -> str:
        return f"{self.tree.path}: {'/'.join(self.route)}"

    @property
    def name(self) -> str:
        return self.route[-1]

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
    """Also of a file that is packed by itself, as pixels.csv.gz is."""
    packer = PACKERS.get(Path(file.name).suffix.lower())
    if not packer:
        return read_text(file) if isinstance(file, Path) else decode(file.read_bytes(), file)
    source = path_or_stream(file)
    try:
        with importlib.import_module(packer).open(source) as stream:
            content = stream.read(MAX_TEXT_BYTES + 1)
    except Exception as error:  # each packer has errors of its own
        raise Mark1Error(f"{file}: cannot be unpacked ({reason(error)}).") from None
    if len(content) > MAX_TEXT_BYTES:
        raise Mark1Error(f"{file}: unpacks to more than the limit of {MAX_TEXT_BYTES:,} bytes.")
    return decode(content, file)


def open_tree(path: Path) -> FileTree:
    """Archives inside count as folders, unless there are folders of pictures already."""
    tree = folder_tree(path) if path.is_dir() else _archive_tree(path, path)
    if tree.has_folders:
        return tree
    files = dict(tree.files)
    unpacked = 0
    for route in tree.ending(*ARCHIVES):
        inner = _archive_tree(path, tree.file(route))
        ending = next(ending for ending in ARCHIVES if route[-1].lower().endswith(ending))
        folder = route[-1][: -len(ending)].removesuffix("-samples")  # as Teachable Machine names a class's zip
        files |= {(*route[:-1], folder, *inside): member for inside, member in inner.files.items()}
        unpacked += sum(member[1].file_size for member in inner.files.values() if member)
        _check_count(path, len(files))
        check_size(path, unpacked)
    return FileTree(path, files, tree.folders)


def folder_tree(folder: Path) -> FileTree:
    tree = FileTree(folder)
    visited = set()
    for root, subfolders, names in os.walk(folder, followlinks=True):
        here = Path(root).relative_to(folder).parts
        visited.add(os.path.realpath(root))
        unseen = (name for name in subfolders if os.path.realpath(os.path.join(root, name)) not in visited)
        subfolders[:] = [name for name in unseen if not _is_litter(name)]
        tree.folders.append(here)
        tree.files |= {(*here, name): None for name in names if not _is_litter(name)}
        _check_count(folder, len(tree.files))
    return tree


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "__pycache__")


def open_zip(file: File) -> zipfile.ZipFile:
    source = path_or_stream(file)
    try:
        try:  # macOS writes UTF-8 names without saying so
            archive = zipfile.ZipFile(source, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            archive = zipfile.ZipFile(source)
            _check_folder_names(archive, file)
    except (zipfile.BadZipFile, OSError, UnicodeDecodeError) as error:
        raise Mark1Error(f"{file}: not a whole zip archive ({reason(error)}).") from None
    check_size(file, sum(member.file_size for member in archive.infolist()))
    return archive


def _tar_as_zip(file: File) -> zipfile.ZipFile:
    """A tar can only be read from its start, so it is copied into a nameless zip, which can be read in any order."""
    source = path_or_stream(file)
    copy = tempfile.TemporaryFile()  # noqa: SIM115, as it lives as long as the zip
    unpacked = 0
    try:
        import tarfile

        with (
            source.open("rb") if isinstance(source, Path) else source as stream,
            tarfile.open(fileobj=stream, encoding="utf-8") as tar,
            zipfile.ZipFile(copy, "w") as written,
        ):
            for count, member in enumerate(tar):
                unpacked += member.size
                check_size(file, unpacked)
                _check_count(file, count)
                if member.isdir():
                    written.mkdir(member.name)
                elif member.isfile() and (content := tar.extractfile(member)):
                    with written.open(member.name, "w", force_zip64=True) as target:
                        shutil.copyfileobj(content, target)
                elif member.name.lower().endswith(SUFFIXES):
                    raise Mark1Error(f"{file}: '{member.name}' is only a link. Unpack it first, and give the folder.")
    except Exception as error:  # each packer has errors of its own
        copy.close()
        cause = reason(error).partition("\n")[0].rstrip(":")
        raise error if isinstance(error, Mark1Error) else Mark1Error(f"{file}: cannot be unpacked ({cause}).") from None
    archive = zipfile.ZipFile(copy)
    weakref.finalize(archive, copy.close)
    return archive


def _check_folder_names(archive: zipfile.ZipFile, file: File) -> None:
    """The zip format's own alphabet can spell 'café'. Other scripts come out garbled, and their classes may merge."""
    paths = [member.orig_filename for member in archive.infolist() if not member.flag_bits & UTF8_FLAG]
    tops = {name.partition("/")[0] for name in archive.namelist()}
    wrappers = 1 if len(tops) == 1 else 0  # a folder around everything names no class
    for path in paths:
        for folder in path.split("/")[wrappers:-1] if "/" in path else [path]:
            accents = sum(not letter.isascii() for letter in folder)
            if not WESTERN_NAME.fullmatch(folder) or 2 * accents >= len(folder) > 0:
                archive.close()
                raise Mark1Error(f"{file}: the names in this zip are not UTF-8. Unpack it first, and give the folder.")


def _archive_tree(path: Path, file: File) -> FileTree:
    archive = _tar_as_zip(file) if file.name.lower().endswith(TARS) else open_zip(file)
    tree = FileTree(path)
    _check_count(path, len(archive.infolist()))
    for member in archive.infolist():
        name = member.filename.replace("\\", "/")
        route = tuple(step for step in name.split("/") if step not in ("", "."))
        if not route or any(map(_is_litter, route)):
            continue
        if name.endswith("/"):
            tree.folders.append(route)
        else:
            tree.files[route] = archive, member
    return tree


def check_size(file: File, unpacked: int) -> None:
    if unpacked > MAX_UNPACKED_BYTES:
        raise Mark1Error(f"{file}: unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 30} GB.")


def _check_count(path: File, files: int) -> None:
    if files > MAX_FILES:
        raise Mark1Error(f"{path}: more than the limit of {MAX_FILES:,} files.")
