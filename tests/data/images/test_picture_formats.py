"""Picture files whose bits, orientation or name mislead."""

import numpy as np
import pytest
from helpers import drawing
from PIL import Image, ImageOps

from mark1 import Mark1Error
from mark1.data.images import decoding
from mark1.data.images.pictures import grey

ELL = np.asarray(drawing("ell"))


def through_a_file(deep, name="deep.tif"):
    Image.fromarray(np.rint(deep).astype(np.uint16)).save(name)
    return grey(name)


@pytest.mark.parametrize("name", ["deep.tif", "deep.png"])
@pytest.mark.parametrize("bits", [8, 10, 12])
def test_fewer_bits_in_a_sixteen_bit_file(bits, name):
    assert np.array_equal(through_a_file(ELL / 255 * (2**bits - 1), name), ELL)


def test_pencil_in_fourteen_bits():
    pencil = np.where(ELL > 127, 220, 160)
    assert np.array_equal(through_a_file(pencil / 255 * (2**14 - 1)), pencil)


@pytest.mark.parametrize("brightest", [9000, 16383, 30000, 65535])
def test_what_shows_at_sixteen_bits_keeps_its_pixels(brightest):
    deep = np.rint(ELL / 255 * brightest)
    assert np.array_equal(through_a_file(deep), np.rint(deep / 257))


@pytest.mark.parametrize(("level", "noise"), [(0, 0), (900, 0), (100, 30), (600, 90), (3000, 200), (60000, 200)])
def test_a_blank_frame_stays_blank(level, noise):
    deep = np.random.default_rng(0).normal(level, noise, (64, 64)).clip(0)
    assert np.ptp(through_a_file(deep)) < 10


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA", "I;16"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_an_uncompressed_tiff_is_turned_as_its_tag_says(orientation, mode):
    stored = Image.fromarray(ELL[10:80])
    stored.getexif()[274] = orientation
    deep = Image.fromarray(ELL[10:80].astype(np.uint16) * 257)
    (deep if mode == "I;16" else stored.convert(mode)).save("turned.tif", tiffinfo={274: orientation})
    assert np.array_equal(grey("turned.tif"), ImageOps.exif_transpose(stored))


def test_the_content_counts_and_not_the_name(monkeypatch):
    heif = pytest.importorskip("pillow_heif")
    heif.from_pillow(drawing("ell").convert("RGB")).save("heic.jpg", quality=95)
    drawing("ell").save("avif.jpg", "AVIF", quality=95)
    drawing("ell").save("png.heic", "PNG")
    for name in ("heic.jpg", "avif.jpg", "png.heic"):
        assert np.abs(grey(name).astype(int) - ELL).mean() < 2

    monkeypatch.setattr(decoding, "_heic_is_ready", lambda: False)
    monkeypatch.setattr(decoding, "FORMATS", ["PNG", "JPEG", "AVIF"])
    assert np.array_equal(grey("png.heic"), ELL)
    with pytest.raises(Mark1Error, match="'heic' extra"):
        grey("heic.jpg")
