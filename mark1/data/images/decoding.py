"""Picture files and Pillow images, turned into arrays. Importing this file imports Pillow."""

import contextlib
import functools
import importlib.util
import os
from collections.abc import Iterator
from typing import IO

import numpy as np
from PIL import Image, ImageOps, ImageSequence

from ...errors import Mark1Error, reason
from ...files.resources import needing_extra
from .pixels import from_sixteen_bits, lay_on_paper, to_bytes

MAX_PIXELS = 80_000_000
DRAFT_SIDE = 1000  # JPEG decodes several times faster at a fraction of its size
# Raster formats only: Pillow would hand PostScript to an interpreter.
FORMATS = ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "AVIF", "PPM", "HEIF"]
HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
PDF_SCALE = 200 / 72  # pixels to the point, as a scanner gives at 200 to the inch
PDF_SIDE = 2600  # but no more pixels than this along a poster
SUBFILE_TYPE = 254  # a TIFF's tag, whose lowest bit marks a preview of another page


def decode(file: str | os.PathLike[str] | IO[bytes], name: str) -> Image.Image:
    """The first frame, upright, with 8 bits a channel."""
    with _explained(name), _opened(file, name) as image:
        return _decoded(image)


def decode_pages(file: str | os.PathLike[str]) -> Iterator[tuple[Image.Image, float]]:
    """Each page of a TIFF or a PDF, or else the one picture; and how many times larger it is in the file."""
    with _explained(str(file)), open(file, "rb") as stream:
        if stream.peek().startswith(b"%PDF"):
            yield from ((page, 1) for page in _pdf_pages(stream, str(file)))
            return
        with _opened(stream, str(file)) as image:
            for number, frame in enumerate(ImageSequence.Iterator(image) if image.format == "TIFF" else [image]):
                if number == 0 or not frame.getexif().get(SUBFILE_TYPE, 0) & 1:
                    full_side = max(frame.size)
                    page = _decoded(frame)
                    yield page, full_side / max(page.size)


def _pdf_pages(stream: IO[bytes], name: str) -> Iterator[Image.Image]:
    try:
        import pypdfium2
    except ImportError:
        raise Mark1Error(f"{name}: {needing_extra('PDF files', 'pdf')}") from None
    try:
        with contextlib.closing(pypdfium2.PdfDocument(stream)) as document:
            for page in document:
                yield page.render(min(PDF_SCALE, PDF_SIDE / max(page.get_size()))).to_pil().convert("RGB")
    except pypdfium2.PdfiumError:
        raise Mark1Error(f"{name}: this PDF is damaged, or locked with a password. Save or scan it again.") from None


def _decoded(image: Image.Image) -> Image.Image:
    if image.width * image.height > MAX_PIXELS:
        raise Image.DecompressionBombError
    image.draft(None, (DRAFT_SIDE, DRAFT_SIDE))
    image.load()
    ImageOps.exif_transpose(image, in_place=True)
    return _eight_bit(image)


@contextlib.contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError:
        raise Mark1Error(f"{name}: more than the limit of {MAX_PIXELS:,} pixels. Scale it down.") from None
    except Image.UnidentifiedImageError:
        raise Mark1Error(f"{name}: not a picture. Use PNG, JPEG, GIF, BMP, TIFF or WebP.") from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError) as error:  # the last, for a TIFF that is cut short
        raise Mark1Error(f"{name}: cannot be read as a picture ({reason(error)}).") from None


def upright(image: Image.Image) -> Image.Image:
    """What `decode` gives, for an image that is already open."""
    return _eight_bit(ImageOps.exif_transpose(image) or image)


def flatten(image: Image.Image, colour: bool = False) -> np.ndarray:
    """The image in grey, or with `colour` in what colours it has. Nothing is left transparent."""
    tone = np.asarray(image.convert("RGB" if colour and image.mode.startswith("RGB") else "L"))
    if "A" not in image.mode:
        return tone
    return lay_on_paper(tone, np.asarray(image.getchannel("A")))


@contextlib.contextmanager
def _opened(file: str | os.PathLike[str] | IO[bytes], name: str) -> Iterator[Image.Image]:
    """Pillow is never given a path: it would map an uncompressed TIFF into memory, and garble one that is turned."""
    with open(file, "rb") if isinstance(file, str | os.PathLike) else contextlib.nullcontext(file) as stream:
        # Phones and chat programs give HEIC files names that end in .jpg, so the first bytes decide.
        head = stream.read(12)
        stream.seek(0)
        lacks_heic = head[4:8] == b"ftyp" and head[8:] in HEIC_BRANDS and not _heic_is_ready()
        Image.init()
        try:
            image = Image.open(stream, formats=[known for known in FORMATS if known in Image.OPEN])
        except Image.UnidentifiedImageError:
            if not lacks_heic:
                raise
            raise Mark1Error(f"{name}: {needing_extra('HEIC pictures', 'heic')}") from None
        with image:
            yield image


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):
        deep = np.asarray(image)
        shallow = Image.fromarray(from_sixteen_bits(deep))
        if "transparency" in image.info:
            shallow.putalpha(Image.fromarray(np.uint8(255) * (deep != image.info["transparency"])))
        return shallow
    if image.mode in ("I", "F"):
        return Image.fromarray(to_bytes(image, "The picture"))
    if image.mode == "LAB":
        return image.getchannel("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image.convert("L" if image.mode in ("1", "L") else "RGB")


@functools.cache
def _heic_is_ready() -> bool:
    if importlib.util.find_spec("pillow_heif") is None:
        return False
    importlib.import_module("pillow_heif").register_heif_opener()
    return True
