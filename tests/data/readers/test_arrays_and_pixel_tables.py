import gzip
import struct
from pathlib import Path

import numpy as np
import pytest
from helpers import drawing
from PIL import Image

from mark1 import Mark1Error
from mark1.config.settings import CameraSettings, DataSettings
from mark1.data.readers.opening import open_collection
from mark1.data.slides import load_data

STACK = np.stack([np.asarray(drawing(shape, 12, 2, nudge)) for nudge in (0, 1, 2) for shape in ("ring", "cross")])


LABELS = [3, 8] * 3


def load(source, **data):
    return load_data(DataSettings(**data), CameraSettings(), source)


def write_idx(path, array, opener=open):
    with opener(path, "wb") as file:
        file.write(struct.pack(f">HBB{array.ndim}I", 0, 8, array.ndim, *array.shape) + array.astype("u1").tobytes())


@pytest.mark.parametrize(("ending", "opener"), [("", open), (".gz", gzip.open)])
def test_idx_and_npz_keep_their_split(ending, opener):
    for part, rows in (("train", slice(4)), ("t10k", slice(4, 6))):
        write_idx(f"{part}-images-idx3-ubyte{ending}", STACK[rows], opener)
        write_idx(f"{part}-labels-idx1-ubyte{ending}", np.array(LABELS)[rows], opener)
    np.savez("d.npz", x_train=STACK[:4] / 255, y_train=LABELS[:4], x_test=STACK[4:], y_test=LABELS[4:])
    expected = load((STACK[:4], LABELS[:4]), test=0).train.fingerprint()
    for data in (load("."), load("d.npz")):
        assert (data.classes, data.train.fingerprint(), len(data.test)) == (["3", "8"], expected, 2)
    cut = Path(f"train-images-idx3-ubyte{ending}")
    cut.write_bytes(cut.read_bytes()[:60])
    with pytest.raises(Mark1Error, match="train-images"):
        load(".")


def test_npz_never_unpickles():
    np.savez("d.npz", images=np.array([{}, {}]), labels=[0, 1])
    with pytest.raises(Mark1Error, match="plain arrays"):
        load("d.npz")


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("header", [False, True])
@pytest.mark.parametrize("kind", ["pixels", "paths"])
def test_csv_dialects(kind, header, separator):
    if kind == "pixels":
        rows = [["Label", *(f"p{i}" for i in range(144))]] + [[y, *x.ravel()] for x, y in zip(STACK, LABELS)]
    else:
        rows = [["file", "label"]] + [[f"{i} é.png", y] for i, y in enumerate(LABELS)]
        for i, picture in enumerate(STACK):
            Image.fromarray(picture).save(f"{i} é.png")
    text = "\r\n\r\n".join(separator.join(map(str, row)) for row in rows[not header :])
    Path("d.csv").write_bytes(text.encode("utf-8-sig"))
    assert load("d.csv", test=0).train.fingerprint() == load((STACK, LABELS), test=0).train.fingerprint()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a,1,2,3,4\nb,1,2,3\n", "line 2: 4 values"),
        (b"a,1,2,3\nb,1,2,3\n", "square"),
        (b"a,1,2,3,4\nb,1,x,3,4\n", "'x' is not a number"),
        (b"\xe9,1,2,3,4\nb,1,2,3,4", "UTF-8"),
        (b"a,1,2,3,4\nb,1,nan,3,4", "NaN"),
        (b"a.png,x,y\nb.png,x,y", "which column"),
        (b"", "fewer than two"),
    ],
)
def test_csv_mistakes(content, cause):
    Path("d.csv").write_bytes(content)
    with pytest.raises(Mark1Error, match=cause):
        load("d.csv")


@pytest.mark.parametrize(
    "text",
    [
        "label,p0,p1,p2,p3\na,1,2,3,255\nb,255,3,2,1",
        "p3,p1,label,p2,p0\n255,2,a,3,1\n1,3,b,2,255",
        ",label,p0,p1,p2,p3\n0,a,1,2,3,255\n1,b,255,3,2,1",
        "label,1x1,2x2,,1x2,2x1\na,1,255,,2,3\nb,255,1,,3,2",
        "label,x0y0,x1y0,x0y1,x1y1\na,1,2,3,255\nb,255,3,2,1",
        ",p0,p1,p2,p3\na,1,2,3,255\nb,255,3,2,1",
        "id,label,p0,p1,p2,p3,notes\n7,a,1,2,3,255,\n8,b,255,3,2,1,smudged",
        "a,,1,2,3,255\nb,,255,3,2,1",
    ],
)
def test_pixel_columns_may_be_sorted_numbered_or_spaced(text):
    Path("p.csv").write_text(text)
    found = open_collection("p.csv")
    assert found.labels == ["a", "b"] and found.stack.tolist() == [[[1, 2], [3, 255]], [[255, 3], [2, 1]]]


def test_a_row_of_totals_is_not_a_class():
    Path("p.csv").write_text("a,1,2,3,4\nb,4,3,2,1\nTotal,5,5,5,5")
    with pytest.raises(Mark1Error, match="line 3: 'Total' looks like"):
        open_collection("p.csv")


@pytest.mark.parametrize("seam", [0, 10, 100])
def test_idx_files_of_several_gzip_members(seam):
    pictures = np.random.default_rng(0).integers(0, 256, (6, 5, 7), np.uint8)
    content = struct.pack(">4I", 0x803, *pictures.shape) + pictures.tobytes()
    Path("a-images-idx3-ubyte.gz").write_bytes(gzip.compress(content[:seam]) + gzip.compress(content[seam:]))
    Path("a-labels-idx1-ubyte").write_bytes(struct.pack(">2I", 0x801, 6) + bytes(range(6)))
    assert np.array_equal(open_collection("a-images-idx3-ubyte.gz").stack, pictures)


def test_one_idx_file_given_alone_is_for_training_whatever_its_name():
    write_idx("t10k-images-idx3-ubyte", STACK)
    write_idx("t10k-labels-idx1-ubyte", np.array(LABELS))
    assert open_collection("t10k-images-idx3-ubyte").parts == ["train"] * 6
