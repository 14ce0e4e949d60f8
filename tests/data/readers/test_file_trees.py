import gzip
import io
import struct
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from mark1 import Mark1Error
from mark1.config.settings import CameraSettings, DataSettings
from mark1.data.readers.opening import open_collection
from mark1.data.slides import load_data


def png(mode, seed, size=(13, 9), **options):
    rng = np.random.default_rng(seed)
    smooth = np.cumsum(rng.integers(0, 20, (*size[::-1], 4)), axis=seed % 2)  # so that rows get various filters
    file = io.BytesIO()
    Image.fromarray(smooth.astype(np.uint8)).convert(mode).save(file, "PNG", **options)
    return file.getvalue()


@pytest.mark.parametrize("packing", [None, zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
def test_folders_and_zips_give_each_picture_its_own_number(packing):
    files = {f"{'ab'[seed % 2]}/{seed}.png": png("RGB", seed) for seed in range(8)}
    with zipfile.ZipFile("set.zip", "w", packing or zipfile.ZIP_STORED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
        archive.extractall("set")
    collection = open_collection("set" if packing is None else "set.zip")
    assert sorted(collection.names) == sorted(files)
    for number, name in enumerate(collection.names):
        assert np.array_equal(collection.fetch(number), Image.open(io.BytesIO(files[name])).convert("L"))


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
