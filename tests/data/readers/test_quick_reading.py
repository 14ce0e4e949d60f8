"""The quick ways of reading many pictures give what the ordinary ways give, or leave the picture to them."""

import gzip
import io
import struct
import zipfile
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT
from PIL import Image

from mark1 import Mark1Error
from mark1.config.settings import CameraSettings, DataSettings
from mark1.data.images.pictures import read_picture
from mark1.data.images.small_pngs import decode_small_pngs
from mark1.data.readers.opening import open_collection
from mark1.data.slides import load_data

PNG_SUITE = ROOT.parent / "shared" / "data" / "pngsuite.zip"


def png(mode, seed, size=(13, 9), **options):
    rng = np.random.default_rng(seed)
    smooth = np.cumsum(rng.integers(0, 20, (*size[::-1], 4)), axis=seed % 2)  # so that rows get various filters
    file = io.BytesIO()
    Image.fromarray(smooth.astype(np.uint8)).convert(mode).save(file, "PNG", **options)
    return file.getvalue()


def agreeing(files):
    """The numbers of the files that were decoded together, once each has been compared."""
    together = decode_small_pngs(dict(enumerate(files)))
    for number, picture in together.items():
        assert np.array_equal(picture, read_picture(io.BytesIO(files[number]), "a.png"))
    return sorted(together)


def turned(orientation):
    exif = Image.Exif()
    exif[0x112] = orientation
    return png("L", 0, exif=exif)


def test_plain_pngs_of_every_mode_and_size_are_decoded_together():
    modes = ("1", "L", "LA", "RGB", "RGBA")
    files = [png(mode, seed, size) for seed in range(4) for mode in modes for size in ((13, 9), (1, 1), (8, 40))]
    assert agreeing([*files, turned(1)]) == list(range(len(files) + 1))


def test_unusual_pngs_are_left_out():
    unusual = [turned(6), png("P", 0), png("L", 0, transparency=7), png("L", 0, (200, 200)), b"", b"GIF89a" * 9]
    assert agreeing([*unusual, png("L", 0)]) == [len(unusual)]


def test_no_damage_goes_unnoticed():
    whole = png("RGB", 1)
    cut = [whole[:length] for length in range(len(whole))]
    flipped = [whole[:place] + bytes([whole[place] ^ 4]) + whole[place + 1 :] for place in range(len(whole))]
    assert agreeing([whole, *cut, *flipped]) == [0]


@pytest.mark.skipif(not PNG_SUITE.exists(), reason="needs PngSuite in ../shared")
def test_png_suite():
    with zipfile.ZipFile(PNG_SUITE) as suite:
        assert len(agreeing([suite.read(name) for name in suite.namelist() if name.endswith(".png")])) > 20


@pytest.mark.parametrize("packing", [None, zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
def test_folders_and_zips_give_each_picture_its_own_number(packing):
    files = {f"{'ab'[seed % 2]}/{seed}.png": png("P" if seed == 3 else "RGB", seed) for seed in range(8)}
    with zipfile.ZipFile("set.zip", "w", packing or zipfile.ZIP_STORED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
        archive.extractall("set")
    collection = open_collection("set" if packing is None else "set.zip")
    together = collection.fetch_some(list(range(8)))
    assert len(together) == (0 if packing == zipfile.ZIP_BZIP2 else 7)
    assert all(np.array_equal(picture, collection.fetch(number)) for number, picture in together.items())


def test_a_damaged_member_is_still_named():
    with zipfile.ZipFile("set.zip", "w") as archive:
        for seed in range(4):
            archive.writestr(f"{'ab'[seed % 2]}/{seed}.png", png("L", seed))
    Path("set.zip").write_bytes(Path("set.zip").read_bytes().replace(png("L", 2), png("L", 2)[::-1]))
    with pytest.raises(Mark1Error, match=r"a/2\.png: cannot be unpacked"):
        load_data(DataSettings(path="set.zip", test=0), CameraSettings())


@pytest.mark.parametrize("seam", [0, 10, 100])
def test_idx_files_of_several_gzip_members(seam):
    pictures = np.random.default_rng(0).integers(0, 256, (6, 5, 7), np.uint8)
    content = struct.pack(">4I", 0x803, *pictures.shape) + pictures.tobytes()
    Path("a-images-idx3-ubyte.gz").write_bytes(gzip.compress(content[:seam]) + gzip.compress(content[seam:]))
    Path("a-labels-idx1-ubyte").write_bytes(struct.pack(">2I", 0x801, 6) + bytes(range(6)))
    assert np.array_equal(open_collection("a-images-idx3-ubyte.gz").stack, pictures)
