"""Data sets that come as IDX files, as MNIST ships them."""

import gzip
import math
import re
import struct
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ...camera.steps import steps_for
from ...errors import Mark1Error, reason
from ...speed.cores import parallel_map
from ..collection import PARTS, Collection
from .file_trees import File, path_or_stream, text_of
from .in_memory import from_stacks

MAX_IDX_BYTES = 4 << 30
IDX_OF_BYTES = 8  # the header's code for the type of the values
GZIP_FORMAT = 16 + zlib.MAX_WBITS
IDX_IMAGES = re.compile(r"images([-.])idx3([-.])ubyte(\.gz)?$")
EMNIST = re.compile(r"emnist-[a-z]+-(?=train|test)")


def idx_files(path: Path) -> list[Path]:
    """The IDX files of images in a folder, or the file itself if it is one."""
    candidates = sorted(path.iterdir()) if path.is_dir() else [path]
    return [f for f in candidates if IDX_IMAGES.search(f.name) and f.is_file() and not f.name.startswith(".")]


def read_idx(path: Path, image_files: Sequence[File] = ()) -> Collection:
    """A folder or a file of IDX images, with the labels beside them. For a zip, name its `image_files`."""
    is_one_file = not image_files and not path.is_dir()
    image_files = image_files or idx_files(path)
    # Of a file that is there both packed and unpacked, the first counts.
    by_labels = {IDX_IMAGES.sub(r"labels\1idx1\2ubyte", file.name): file for file in reversed(image_files)}
    images: dict[str, File] = {}
    labels = {}
    for stem, file in by_labels.items():
        beside = [one for one in (file.with_name(stem), file.with_name(f"{stem}.gz")) if one.is_file()]
        if not beside:
            raise Mark1Error(f"{file}: its labels are missing. Put {stem} beside it.")
        part = "test" if re.search("t10k|test", file.name) and not is_one_file else "train"
        if part in images:
            raise Mark1Error(f"{path}: holds more than one set of IDX files. Keep each in its own folder.")
        images[part] = file
        labels[part] = _idx_array(beside[0])
    in_order = [part for part in PARTS if part in images]
    with parallel_map() as map_files:
        stacks = map_files(_idx_array, [images[part] for part in in_order])
        steps_for(sum(array.size for array in labels.values()))  # numba loads while zlib is at work
        parts = {part: (stack, labels[part]) for part, stack in zip(in_order, stacks)}
    return mend_emnist(from_stacks(str(path), parts), image_files[0])


def mend_emnist(collection: Collection, file: File) -> Collection:
    """EMNIST stores its pictures column by column, and its classes as numbers that a mapping file explains."""
    match = EMNIST.match(file.name)
    if not match or collection.stack is None:
        return collection
    stack = np.ascontiguousarray(collection.stack.transpose(0, 2, 1))
    mapping = file.with_name(f"{match[0]}mapping.txt")
    letters = {}
    if mapping.is_file():
        try:
            rows = [line.split() for line in text_of(mapping).split("\n") if line.strip()]
            letters = {number: chr(int(code)) for number, code, *_ in rows}
        except (ValueError, OverflowError):
            raise Mark1Error(f"{mapping}: expected a class's number and a character's code on each line.") from None
    labels = [letters.get(label, label) for label in collection.labels]
    return Collection(collection.title, collection.names, labels, collection.parts, stack.__getitem__, stack)


def _idx_array(path: File) -> np.ndarray:
    source = path_or_stream(path)
    is_packed = path.name.endswith(".gz")
    try:
        with open(source, "rb") if isinstance(source, Path) else source as stream:
            file = gzip.GzipFile(fileobj=stream) if is_packed else stream
            zero, kind, axes = struct.unpack(">HBB", file.read(4))
            if zero or kind != IDX_OF_BYTES:
                raise ValueError("it does not start like an IDX file of bytes")
            shape = struct.unpack(f">{axes}I", file.read(4 * axes))
            size = math.prod(shape)
            if size > MAX_IDX_BYTES:
                raise ValueError(f"it is larger than the limit of {MAX_IDX_BYTES >> 30} GB")
            content = _unpacked_at_once(path, file.tell(), size) if is_packed else b""
            if len(content) < size and len(content := file.read(size)) < size:
                raise ValueError("it is cut short")
            return np.frombuffer(content, np.uint8).reshape(shape)
    except (OSError, EOFError, ValueError, struct.error, zlib.error) as error:
        raise Mark1Error(f"{path}: cannot be read as IDX ({reason(error)}).") from None


def _unpacked_at_once(path: File, start: int, size: int) -> memoryview:
    """`gzip` works in small pieces, and waits for the other threads after each. This may stop short, at a seam."""
    return memoryview(zlib.decompressobj(GZIP_FORMAT).decompress(path.read_bytes(), start + size))[start:]
