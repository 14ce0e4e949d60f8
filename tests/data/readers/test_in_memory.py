import warnings

import numpy as np
import pandas as pd
import pytest

from mark1 import Mark1Error
from mark1.config.settings import CameraSettings, DataSettings
from mark1.data.images.pictures import grey
from mark1.data.readers.in_memory import class_name, from_memory, unlabelled
from mark1.data.slides import BlankPictureWarning, UnreadablePictureError, light_of, load_data

STACK = np.random.default_rng(0).integers(0, 256, (3, 4, 4), np.uint8)


def matrix(rows):
    with warnings.catch_warnings(action="ignore", category=PendingDeprecationWarning):
        return np.matrix(rows)


@pytest.mark.parametrize("pictures", [STACK, list(STACK)], ids=["stack", "list"])
@pytest.mark.parametrize(
    ("labels", "why"),
    [
        ([[0], [1, 2], [1]], "are lists"),
        ([0, [1], 1], "are lists"),
        (pd.Series([[0], [1, 2], [1]]), "are lists"),
        (["a", {"b"}, "a"], "are lists"),
        (["a", None, "b"], "missing, the first at position 1"),
        (["a", float("nan"), "b"], "missing, the first at position 1"),
        (["a", pd.NA, "b"], "missing, the first at position 1"),
        (pd.Series([0, None, 1], dtype="Int64"), "missing, the first at position 1"),
        (np.array([0, np.nan, 1], np.float32), "missing, the first at position 1"),
        (np.ma.array([0, 1, 1], mask=[0, 1, 0]), "missing, the first at position 1"),
        (np.ones((3, 3)), "must mark one class"),
        (np.eye(4), "3 pictures but 16 labels"),
    ],
)
def test_labels_that_name_no_single_class_are_refused(pictures, labels, why):
    with pytest.raises(Mark1Error, match=why):
        from_memory(pictures, labels)


@pytest.mark.parametrize("label", [None, float("nan"), np.float32("nan"), pd.NA, pd.NaT, np.ma.masked, [1], np.ones(2)])
def test_one_label_must_be_one_class(label):
    with pytest.raises(Mark1Error):
        class_name(label)


def test_words_that_look_like_gaps_are_classes():
    assert [class_name(label) for label in ("None", "nan", 0, b"ring")] == ["None", "nan", "0", "ring"]
    assert from_memory(STACK, ["None", "nan", "None"]).classes == ["None", "nan"]


@pytest.mark.parametrize("kind", [matrix, np.ma.array, lambda rows: np.ma.array(rows, mask=False)])
def test_matrices_and_arrays_with_nothing_masked_are_plain_arrays(kind):
    found = from_memory(kind(STACK.reshape(3, 16)), kind([[0], [1], [0]]))
    assert type(found.stack) is np.ndarray and np.array_equal(found.stack, STACK)
    assert found.labels == ["0", "1", "0"]
    assert type(grey(kind(STACK[0]))) is np.ndarray


def test_masked_or_ragged_pixels_are_refused():
    masked = np.ma.masked_greater(STACK, 128)
    with pytest.raises(Mark1Error, match="masked"):
        from_memory(masked, [0, 1, 0])
    with pytest.raises(Mark1Error, match="Picture 1: some pixels are masked"):
        light_of(unlabelled([STACK[0], masked[1]]), CameraSettings())
    with pytest.raises(Mark1Error, match="differ in length"):
        grey([[0, 1], [1]])


def test_skipping_is_advised_only_where_it_can_be_done():
    pictures = [STACK[0], "gone.png"]
    with pytest.raises(UnreadablePictureError, match=r"^gone\.png: .*skip_unreadable"):
        load_data(DataSettings(test=0), CameraSettings(), (pictures, ["a", "b"]))
    with pytest.raises(Mark1Error, match=r"^gone\.png: ") as refusal:
        light_of(unlabelled(pictures), CameraSettings())
    assert "skip" not in str(refusal.value)


def test_a_blank_picture_has_its_own_kind_of_warning():
    with pytest.warns(BlankPictureWarning, match="Row 0"):
        light_of(unlabelled(np.zeros((1, 4, 4), np.uint8), "Row"), CameraSettings())
