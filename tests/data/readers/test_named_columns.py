"""NumPy's files, Parquet, and what Python's libraries hand over. A picture's brightest tone tells its true class."""

import io
import json
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pyarrow
import pyarrow.parquet
import pytest
from PIL import Image

from mark1 import Machine, Mark1Error
from mark1.config.settings import DataSettings
from mark1.data.readers import file_trees
from mark1.data.readers.opening import open_collection, unlabelled_pictures

Y = np.array([0, 1, 1, 0, 1, 0])
X = np.random.default_rng(0).integers(100, size=(6, 8, 8), dtype=np.uint8)
X[:, 3, 3] = 200 + Y
NAMES = ["zebra", "ant"]
TRAIN = X[:4], Y[:4]
TEST = X[4:], Y[4:]


def assert_read(source, classes="01", held=2, **keys):
    found = open_collection(source, DataSettings(**keys))
    assert [classes[found.fetch(n).max() - 200] for n in range(6)] == found.labels
    assert len(set(found.names)) == 6
    tested = [found.fetch(n).tolist() for n in range(6) if found.parts[n] == "test"]
    assert sorted(tested) == sorted(X[6 - held :].tolist())


@pytest.mark.parametrize(
    ("files", "classes", "held"),
    [
        ({"a.npz": {"images": X, "labels": np.eye(2)[Y], "notes": np.array([{}])}}, "01", 0),
        ({"a.npz": {"arr_0": X.reshape(6, -1), "arr_1": Y}}, "01", 0),
        ({"a.npz": {"X": X, "Y": Y[:, None], "is_test": np.arange(6) > 3}}, "01", 2),
        ({"train.npz": dict(zip("xy", TRAIN)), "test.npz": dict(zip("xy", TEST))}, "01", 2),
        ({"k-train-imgs.npz": X[:4], "k-train-labels.npz": Y[:4], "testX.npy": X[4:], "testY.npy": Y[4:]}, "01", 2),
        ({"bitmap_train.npy": X[Y == 0], "bitmap_big_car.npy": X[Y == 1].reshape(3, -1)}, ["train", "big_car"], 0),
        ({"zebra/0.npy": X[Y == 0], "ant/0.npy": X[Y == 1]}, NAMES, 0),
        ({"train/0.npy": X[[0, 3]], "train/1.npy": X[1:3], "test/0.npy": X[5:], "test/1.npy": X[4:5]}, "01", 2),
    ],
)
def test_numpy_files(files, classes, held):
    for name, arrays in files.items():
        path = Path("d", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(arrays, dict):
            np.savez(path, **arrays)
        else:
            (np.save if path.suffix == ".npy" else np.savez)(path, arrays)
    assert_read(path if len(files) == 1 else "d", classes, held)


def test_numpy_files_without_labels_are_only_answered_and_never_unpickled():
    np.save("x_train.npy", X)
    np.save("x_test.npy", X)
    for source in (".", "x_test.npy"):
        with pytest.raises(Mark1Error, match="no labels"):
            open_collection(source)
    assert np.array_equal([picture for _, picture in unlabelled_pictures("x_test.npy")], X)
    np.save("y_train.npy", np.array([{}] * 6))
    with pytest.raises(Mark1Error, match=r"y_train\.npy: .*plain arrays"):
        open_collection(".")


def cells(pictures):
    """As Hugging Face stores pictures."""
    files = [io.BytesIO() for _ in pictures]
    for picture, file in zip(pictures, files):
        Image.fromarray(picture).save(file, "PNG")
    return [{"bytes": file.getvalue(), "path": None} for file in files]


def write_parquet(name, pictures, **columns):
    features = {"img": {"_type": "Image"}} | {column: {"names": NAMES, "_type": "ClassLabel"} for column in columns}
    notes = {"huggingface": json.dumps({"info": {"features": features}})}
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    pyarrow.parquet.write_table(pyarrow.table({"img": cells(pictures), **columns}, metadata=notes), name)


def test_parquet_in_shards_with_named_classes():
    write_parquet("d/data/train-00000-of-00002.parquet", X[:2], label=Y[:2])
    write_parquet("d/data/train-00001-of-00002.parquet", X[2:4], label=Y[2:4])
    write_parquet("d/data/test-00000-of-00001.parquet", X[4:], label=Y[4:])
    write_parquet("d/data/validation-00000-of-00001.parquet", X, label=[-1] * 6)
    with pytest.warns(UserWarning, match="'validation' has no labels"):
        assert_read("d", NAMES)
    assert len(list(unlabelled_pictures("d/data/validation-00000-of-00001.parquet"))) == 6


def test_parquet_that_is_ambiguous_damaged_too_large_or_without_its_extra(monkeypatch):
    write_parquet("a.parquet", X, fine_label=Y, coarse_label=1 - Y)
    assert_read("a.parquet", NAMES, 0, label_column="fine_label")
    with pytest.raises(Mark1Error, match="label_column to one of 'coarse_label', 'fine_label'"):
        open_collection("a.parquet")
    Path("cut.parquet").write_bytes(Path("a.parquet").read_bytes()[:-9])
    with pytest.raises(Mark1Error, match="cannot be read as Parquet"):
        open_collection("cut.parquet")
    monkeypatch.setattr(file_trees, "MAX_UNPACKED_BYTES", 100)
    with pytest.raises(Mark1Error, match="more than the limit"):
        open_collection("a.parquet")
    monkeypatch.setitem(sys.modules, "pyarrow.parquet", None)
    with pytest.raises(Mark1Error, match="'parquet' extra"):
        open_collection("a.parquet")


class Dataset:
    """As much of Hugging Face's as a reader may count on."""

    def __init__(self, pictures, labels):
        self.data = {"image": list(map(Image.fromarray, pictures)), "animal": labels.tolist()}
        self.column_names = list(self.data)
        self.features = {"image": object(), "animal": SimpleNamespace(names=NAMES)}

    def __len__(self):
        return len(self.data["image"])

    def __getitem__(self, column):
        return self.data[column]


def test_the_shapes_of_keras_hugging_face_and_pandas():
    assert_read((TRAIN, TEST))
    assert_read(((X[:4, :, :, None], np.eye(2)[Y[:4]]), (list(X[4:]), Y[4:, None])))
    assert open_collection((TRAIN, TEST, TEST)).parts == ["train"] * 4 + ["validation"] * 2 + ["test"] * 2
    assert_read({"train": TRAIN, "test": TEST})
    assert_read({"train": Dataset(*TRAIN), "test": Dataset(*TEST)}, NAMES)
    assert_read(Dataset(X, Y), NAMES, 0)
    assert_read({"data": X.reshape(6, -1), "target": Y, "target_names": NAMES, "DESCR": "", "frame": None}, held=0)
    assert_read(pd.DataFrame({"image": cells(X), "label": Y, "split": ["train"] * 4 + ["test"] * 2}))
    assert_read((X, pd.get_dummies(np.array(NAMES)[Y])), NAMES, 0)
    assert_read(SimpleNamespace(as_numpy_iterator=lambda: iter([TRAIN, TEST]), class_names=NAMES), NAMES, 0)


def test_the_batches_of_keras_without_tensorflow():
    class FromFolders:
        class_names = NAMES

        def __iter__(self):
            return iter([TRAIN, TEST])

    class PyDataset:
        num_batches = 2

        def __getitem__(self, number):
            return (TRAIN, TEST)[number % 2]

    assert_read(FromFolders(), NAMES, 0)
    assert_read(PyDataset(), held=0)


def test_a_given_test_replaces_the_datas_own_and_comes_back_after_saving():
    np.savez("train.npz", x_train=X[:4], y_train=Y[:4], x_test=X[:1], y_test=Y[:1])
    np.savez("other.npz", x_train=X[:1], y_train=Y[:1], x_test=X[4:], y_test=Y[4:])
    small = {"association.units": 16}
    for data, test in [(TRAIN, TEST), ("train.npz", TEST), (TRAIN, "other.npz"), ((TRAIN, TRAIN), (TRAIN, TEST))]:
        Machine(data=data, test=test, settings=small).save("m.mark1")
        machine = Machine.load("m.mark1", data=data, test=test)
        assert machine.evaluate().targets.tolist() == [1, 0]
        assert machine.evaluate(split="train").targets.tolist() == [0, 1, 1, 0]
    with pytest.raises(Mark1Error, match="as well as"):
        Machine(test=TEST)
