"""Data sets of picture files, in a folder or a zip, with a subfolder for each class."""

import io
import os
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np

from ..errors import Mark1Error, reason
from .collection import PART_NAMES, Collection
from .pictures import SUFFIXES, read_picture

MAX_UNPACKED_BYTES = 16 << 30
MAX_MEMBER_BYTES = 512 << 20
MAX_FILES = 2_000_000

Route = tuple[str, ...]


def read_folder(folder: Path) -> Collection:
    files: list[Route] = []
    folders: list[Route] = []
    visited = set()
    for root, subfolders, names in os.walk(folder, followlinks=True):
        here = Path(root).relative_to(folder).parts
        visited.add(os.path.realpath(root))
        subfolders[:] = [
            name
            for name in subfolders
            if not _is_litter((name,)) and os.path.realpath(os.path.join(root, name)) not in visited
        ]
        folders.append(here)
        files += [(*here, name) for name in names]
        if len(files) > MAX_FILES:
            raise Mark1Error(f"{folder}: more than the limit of {MAX_FILES:,} files.")

    def fetch(route: Route) -> np.ndarray:
        return read_picture(folder.joinpath(*route), str(folder.joinpath(*route)))

    return _collect(str(folder), files, folders, fetch)


def read_zip(path: Path) -> Collection:
    archive = open_zip(path)
    members = {tuple(m.filename.replace("\\", "/").strip("/").split("/")): m for m in archive.infolist()}

    def fetch(route: Route) -> np.ndarray:
        name = f"{path}: {'/'.join(route)}"
        if members[route].file_size > MAX_MEMBER_BYTES:
            raise Mark1Error(f"{name}: unpacks to more than the limit of {MAX_MEMBER_BYTES >> 20} MB.")
        try:
            content = archive.read(members[route])
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError) as error:
            raise Mark1Error(f"{name}: cannot be unpacked ({reason(error)}).") from None
        return read_picture(io.BytesIO(content), name)

    files = [route for route, member in members.items() if not member.is_dir()]
    return _collect(str(path), files, [route for route, member in members.items() if member.is_dir()], fetch)


def open_zip(path: Path) -> zipfile.ZipFile:
    try:
        try:  # macOS writes UTF-8 names without saying so
            archive = zipfile.ZipFile(path, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            archive = zipfile.ZipFile(path)
    except (zipfile.BadZipFile, OSError) as error:
        raise Mark1Error(f"{path}: not a whole zip archive ({reason(error)}).") from None
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise Mark1Error(f"{path}: unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 30} GB.")
    return archive


def _is_litter(route: Route) -> bool:
    return any(name.startswith(".") or name in ("__MACOSX", "__pycache__") for name in route)


def _collect(title: str, files: list[Route], folders: list[Route], fetch: Callable[[Route], np.ndarray]) -> Collection:
    # A picture loose beside the class folders, such as a cover, belongs to no class.
    routes = sorted(r for r in files if len(r) > 1 and r[-1].lower().endswith(SUFFIXES) and not _is_litter(r))
    if not routes:
        raise Mark1Error(f"{title}: no pictures in subfolders. Put each class in a subfolder of its own.")
    depth = 0  # skips folders that only wrap everything else
    while routes[0][depth].lower() not in PART_NAMES and len({route[depth] for route in routes}) == 1:
        if not (inside := [route for route in routes if len(route) > depth + 2]):
            break
        routes, depth = inside, depth + 1

    tops = {route[depth] for route in routes}
    split = any(route[depth].lower() in PART_NAMES and len(route) > depth + 2 for route in routes)
    if split and (strays := sorted(top for top in tops if top.lower() not in PART_NAMES)):
        raise Mark1Error(f"{title}: the folder '{strays[0]}' is beside train/ or test/. Move it into one.")
    if split and (loose := [route for route in routes if len(route) == depth + 2]):
        raise Mark1Error(f"{title}: '{'/'.join(loose[0])}' is in no class. Move it into a class's subfolder.")
    level = depth + split
    labels = [route[level] for route in routes]
    filled, wrapper = set(labels), routes[0][:depth]
    for folder in folders:
        is_class = len(folder) == level + 1 and folder[:depth] == wrapper and not _is_litter(folder)
        if is_class and folder[-1] not in filled and (not split or folder[depth] in tops):
            raise Mark1Error(f"{title}: the class '{folder[-1]}' has no pictures. Add some, or remove its folder.")
    parts = [PART_NAMES[route[depth].lower()] if split else "train" for route in routes]
    return Collection(title, ["/".join(route) for route in routes], labels, parts, lambda i: fetch(routes[i]))
