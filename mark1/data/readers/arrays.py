"""Data sets that come as arrays: IDX files, as MNIST ships them, and NPZ."""

import gzip
import io
import math
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from ...camera.steps import steps_for
from ...errors import Mark1Error, reason
from ...files.text_files import read_text
from ...speed.cores import parallel_map
from ..collection import PART_NAMES, Collection
from .file_trees import open_zip
from .in_memory import from_stacks

MAX_IDX_BYTES = 4 << 30
GZIP_FORMAT = 16 + zlib.MAX_WBITS
IDX_IMAGES = re.compile(r"images([-.])idx3([-.])ubyte(\.gz)?$")
EMNIST = re.compile(r"emnist-[a-z]+-(?=train|test)")


def idx_files(path: Path) -> list[Path]:
    candidates = sorted(path.iterdir()) if path.is_dir() else [path]
    return [f for f in candidates if IDX_IMAGES.search(f.name) and f.is_file() and not f.name.startswith(".")]


def read_idx(path: Path) -> Collection:
    files: dict[str, tuple[Path, Path]] = {}
    sets = set()
    for images in idx_files(path):
        stem = IDX_IMAGES.sub(r"labels\1idx1\2ubyte", images.name)
        if stem in sets:  # the same file, packed and unpacked
            continue
        sets.add(stem)
        labels = [file for file in (images.with_name(stem), images.with_name(f"{stem}.gz")) if file.is_file()]
        if not labels:
            raise Mark1Error(f"{images}: its labels are missing. Put {stem} beside it.")
        part = "test" if path.is_dir() and re.search("t10k|test", images.name) else "train"
        if part in files:
            raise Mark1Error(f"{path}: holds more than one set of IDX files. Keep each in its own folder.")
        files[part] = images, labels[0]
    in_order = sorted(files, reverse=True)
    with parallel_map() as map_parts:
        pairs = map_parts(lambda part: tuple(map(_idx_array, files[part])), in_order)
        steps_for(sum(_idx_count(labels) for _, labels in files.values()))  # numba loads while zlib is at work
        parts = dict(zip(in_order, pairs))
    return mend_emnist(from_stacks(str(path), parts), idx_files(path)[0])


def mend_emnist(collection: Collection, file: Path) -> Collection:
    """EMNIST stores its pictures column by column, and its classes as numbers that a mapping file explains."""
    match = EMNIST.match(file.name)
    if not match or collection.stack is None:
        return collection
    stack = np.ascontiguousarray(collection.stack.transpose(0, 2, 1))
    mapping = file.with_name(f"{match[0]}mapping.txt")
    letters = {}
    if mapping.is_file():
        try:
            rows = [line.split() for line in read_text(mapping).split("\n") if line.strip()]
            letters = {number: chr(int(code)) for number, code, *_ in rows}
        except (ValueError, OverflowError):
            raise Mark1Error(f"{mapping}: expected a class's number and a character's code on each line.") from None
    labels = [letters.get(label, label) for label in collection.labels]
    return Collection(collection.title, collection.names, labels, collection.parts, stack.__getitem__, stack)


def _idx_array(path: Path) -> np.ndarray:
    with _idx_file(path) as (file, shape):
        size = math.prod(shape)
        content = _unpacked_at_once(path, file.tell(), size) if path.suffix == ".gz" else b""
        if len(content) < size:
            content = file.read(size)
        if len(content) < size:
            raise ValueError("it is cut short")
        return np.frombuffer(content, np.uint8).reshape(shape)


def _idx_count(path: Path) -> int:
    with _idx_file(path) as (_, shape):
        return math.prod(shape[:1])


@contextmanager
def _idx_file(path: Path) -> Iterator[tuple[io.BufferedIOBase, tuple[int, ...]]]:
    """The file, just past its header, and the shape of its array."""
    try:
        with gzip.open(path) if path.suffix == ".gz" else open(path, "rb") as file:
            zero, kind, axes = struct.unpack(">HBB", file.read(4))
            if zero or kind != 8:
                raise ValueError("it does not start like an IDX file of bytes")
            shape = struct.unpack(f">{axes}I", file.read(4 * axes))
            if math.prod(shape) > MAX_IDX_BYTES:
                raise ValueError(f"it is larger than the limit of {MAX_IDX_BYTES >> 30} GB")
            yield file, shape
    except (OSError, EOFError, ValueError, struct.error, zlib.error) as error:
        raise Mark1Error(f"{path}: cannot be read as IDX ({reason(error)}).") from None


def _unpacked_at_once(path: Path, start: int, size: int) -> memoryview:
    """`gzip` works in small pieces, and waits for the other threads after each. This may stop short, at a seam."""
    return memoryview(zlib.decompressobj(GZIP_FORMAT).decompress(path.read_bytes(), start + size))[start:]


def read_npz(path: Path) -> Collection:
    open_zip(path).close()
    found: dict[str, dict[str, np.ndarray]] = {}
    try:
        with np.load(path, allow_pickle=False) as archive:
            keys = list(archive)
            for key in keys:
                words = set(key.lower().split("_"))
                part = next((PART_NAMES[word] for word in words if word in PART_NAMES), "train")
                if words & {"images", "x"}:
                    found.setdefault(part, {})["images"] = archive[key]
                elif words & {"labels", "y"}:
                    found.setdefault(part, {})["labels"] = archive[key]
    except (OSError, EOFError, ValueError, MemoryError, zipfile.BadZipFile, zlib.error) as error:
        raise Mark1Error(f"{path}: cannot be read as NPZ of plain arrays ({reason(error)}).") from None
    if not found or any(len(pair) < 2 for pair in found.values()):
        raise Mark1Error(
            f"{path}: holds the arrays {keys}. Name them images and labels, or x_train, y_train, x_test and y_test."
        )
    return from_stacks(str(path), {part: (pair["images"], pair["labels"]) for part, pair in found.items()})
