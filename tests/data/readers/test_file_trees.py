import io
import shutil
import unicodedata
import zipfile
from pathlib import Path

import numpy as np
import pytest
from helpers import drawing, picture_folder
from PIL import Image

from mark1 import Mark1Error
from mark1.config.settings import CameraSettings, DataSettings
from mark1.data.readers import file_trees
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


def load(source, **data):
    return load_data(DataSettings(**data), CameraSettings(), source)


def test_litter_is_ignored_and_names_stay_text():
    names = {"no": "ring", "010": "cross", unicodedata.normalize("NFD", "café crème"): "ell"}
    folder = picture_folder("pics", names)
    for litter in (
        ".DS_Store",
        "README.md",
        "no/Thumbs.db",
        "no/._0.png",
        "__MACOSX/no/0.png",
        ".ipynb_checkpoints/a.png",
    ):
        (folder / litter).parent.mkdir(parents=True, exist_ok=True)
        (folder / litter).write_text("litter")
    drawing().save(folder / "no" / "A PHOTO.JPG")
    drawing().save(folder / "cover.png")
    data = load(folder)
    assert data.classes == ["010", "café crème", "no"]
    assert np.bincount(data.train.targets).tolist() == [4, 4, 5] and np.bincount(data.test.targets).tolist() == [1] * 3
    zipped = load(shutil.make_archive("pics", "zip", ".", "pics"))
    assert zipped.classes == data.classes and zipped.train.fingerprint() == data.train.fingerprint()


def test_an_archive_past_the_limit_is_refused(monkeypatch):
    with zipfile.ZipFile("big.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a/0.png", bytes(5000))
    monkeypatch.setattr(file_trees, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(Mark1Error, match="more than the limit"):
        load("big.zip")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("pixels.csv", "a,1,2,3,4\nb,1,x,3,4", ", line 2"),
        ("pixels.npz", "no archive", ": not a whole zip"),
        ("a-images-idx3-ubyte", "", ": its labels are missing"),
    ],
)
def test_a_fault_inside_a_zip_is_named_by_its_place_there(name, content, cause):
    with zipfile.ZipFile("set.zip", "w") as archive:
        archive.writestr(f"inner/{name}", content)
    with pytest.raises(Mark1Error, match=f"^set.zip: inner/{name}{cause}"):
        open_collection("set.zip")


def test_pictures_without_labels_are_counted_once_and_a_cover_is_not():
    picture_folder("set/train", count=2)
    for name in ("test/1.png", "test/2.png", "val/1.png", "cover.png"):
        Path("set", name).parent.mkdir(exist_ok=True)
        drawing().save(Path("set", name))
    with pytest.warns(UserWarning, match=r"3 picture\(s\) in 'test/', 'val/' have no labels") as caught:
        assert set(open_collection("set").parts) == {"train"}
    assert len(caught) == 1
