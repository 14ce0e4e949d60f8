"""Decodes many small PNG files in one go. Importing this file imports Pillow.

Opening a file takes Pillow far longer than decoding a few thousand pixels, and only one thread can be at it. So the
rows of all the files are laid end to end, and Pillow decodes them as one tall picture. A file that is in any way
unusual or damaged is left to `decoding`, which gives the same pixels for the others.
"""

import functools
import struct
import zlib
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from PIL import ExifTags, Image

from .pictures import lay_on_paper

MOST_PIXELS = 1 << 14
START = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR"
# For each bit depth and colour type: Pillow's mode, and the bits in a pixel.
MODES = {(1, 0): ("1", 1), (8, 0): ("L", 8), (8, 4): ("LA", 16), (8, 2): ("RGB", 24), (8, 6): ("RGBA", 32)}
HARMLESS_CHUNKS = {b"sRGB", b"gAMA", b"cHRM", b"pHYs", b"bKGD", b"sBIT", b"tIME", b"iDOT"}


class Layout(NamedTuple):
    width: int
    height: int
    mode: str
    row_bytes: int  # with the byte that names the row's filter


def decode_small_pngs(files: Mapping[int, bytes]) -> dict[int, np.ndarray]:
    """Grey pictures, under their files' numbers. Some may be left out."""
    alike: dict[Layout, dict[int, bytes]] = defaultdict(dict)
    for number, content in files.items():
        try:
            if (layout := _layout(content[:29])) and (rows := _rows(content, layout)):
                alike[layout][number] = rows
        except (struct.error, zlib.error, SyntaxError):
            continue
    pictures: dict[int, np.ndarray] = {}
    for layout, rows_of in alike.items():
        try:
            pictures |= zip(rows_of, _decode(list(rows_of.values()), layout))
        except (ValueError, OSError):
            continue
    return pictures


@functools.lru_cache(256)
def _layout(head: bytes) -> Layout | None:
    start, width, height, depth, colour, methods = struct.unpack(">16sIIBB3s", head)
    if start != START or any(methods) or (depth, colour) not in MODES or not 0 < width * height <= MOST_PIXELS:
        return None
    mode, bits = MODES[depth, colour]
    return Layout(width, height, mode, 1 + (width * bits + 7) // 8)


def _rows(content: bytes, layout: Layout) -> bytes | None:
    """The file's rows, unpacked but still filtered."""
    packed = []
    place = 8
    while True:
        length, kind = struct.unpack_from(">I4s", content, place)
        body = content[place + 8 : place + 8 + length]
        if (zlib.crc32(body, zlib.crc32(kind)),) != struct.unpack_from(">I", content, place + 8 + length):
            return None
        if kind == b"IEND":
            break
        if kind == b"IDAT":
            packed.append(body)
        elif place > 8 and (packed or not _changes_nothing(kind, body)):
            return None
        place += length + 12
    size = layout.height * layout.row_bytes
    unpacker = zlib.decompressobj()
    rows = unpacker.decompress(b"".join(packed), size + 1)
    return rows if len(rows) == size and unpacker.eof else None


def _changes_nothing(kind: bytes, body: bytes) -> bool:
    return kind in HARMLESS_CHUNKS or (kind == b"eXIf" and _is_upright(body))


@functools.lru_cache(16)
def _is_upright(exif: bytes) -> bool:
    tags = Image.Exif()
    tags.load(exif)
    return tags.get(ExifTags.Base.Orientation, 1) == 1


def _decode(rows: list[bytes], layout: Layout) -> list[np.ndarray]:
    # A row's filter may refer to the row above, which counts as zeros at the top of a picture.
    zeros = bytes(layout.row_bytes)
    stream = zlib.compress(zeros.join([b"", *rows]), level=0)
    size = layout.width, len(rows) * (layout.height + 1)
    tall = Image.frombytes(layout.mode, size, stream, "zip", layout.mode)

    def cut_up(channel: Image.Image) -> np.ndarray:
        return np.asarray(channel).reshape(len(rows), -1, layout.width)[:, 1:]

    tones = cut_up(tall.convert("L"))
    if "A" not in layout.mode:
        return list(tones)
    alphas = cut_up(tall.getchannel("A"))
    return list(tones if alphas.min() == 255 else map(lay_on_paper, tones, alphas))
