"""Reads many small files quickly. Any that is large, unusual or damaged is left out, for the ordinary reader."""

import struct
import zipfile
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

MOST_BYTES = 1 << 16
HEADER = struct.Struct("<26xHH")  # before each member of a zip. It ends with the lengths of two texts that follow it


def read_small_files(paths: Mapping[int, str]) -> dict[int, bytes]:
    contents = {}
    for number, path in paths.items():
        with suppress(OSError), open(path, "rb") as file:
            if len(content := file.read(MOST_BYTES)) < MOST_BYTES:
                contents[number] = content
    return contents


def read_small_members(archive: Path, members: Mapping[int, zipfile.ZipInfo]) -> dict[int, bytes]:
    """`zipfile` lets one thread in at a time, and takes longer to open a small member than to unpack it."""
    small = {number: info for number, info in members.items() if max(info.file_size, info.compress_size) < MOST_BYTES}
    contents: dict[int, bytes] = {}
    if not small:
        return contents
    with suppress(OSError, struct.error, zlib.error), open(archive, "rb", buffering=MOST_BYTES) as file:
        for number, info in small.items():
            file.seek(info.header_offset)
            file.seek(sum(HEADER.unpack(file.read(HEADER.size))), 1)
            content = file.read(info.compress_size)
            if info.compress_type == zipfile.ZIP_DEFLATED:
                content = zlib.decompressobj(-zlib.MAX_WBITS).decompress(content, MOST_BYTES)
            if len(content) == info.file_size and zlib.crc32(content) == info.CRC:
                contents[number] = content
    return contents
