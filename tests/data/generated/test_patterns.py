"""Patterns of 4×4 switches, stated in an experiment's file."""

import pytest

from mark1 import Mark1Error
from mark1.config.experiment import load_settings
from mark1.config.idle_keys import warn_of_idle_keys
from mark1.training.loading import load_pictures

WIDROW = ["T 1110/0100/0100/0100", "G 1110/1000/1110/1110", "F 1110/1100/1000/1000"]


def stated(*figures):
    return load_pictures(load_settings("tiny", {"data.figures": list(figures)}), None)


def switches(slides):
    """Each slide's 16 switches as text, once it is known that every square is wholly lit or wholly dark."""
    squares = slides.light.reshape(-1, 4, 5, 4, 5).swapaxes(2, 3).reshape(-1, 16, 25)
    assert ((squares > 250).all(axis=2) | (squares == 0).all(axis=2)).all()
    return ["".join("1" if on else "0" for on in slide[:, 0]) for slide in squares]


def test_a_file_states_the_training_slides_and_the_order_of_their_classes(tmp_path):
    file = tmp_path / "letters.yaml"
    file.write_text("data:\n  figures:\n" + "".join(f"    - {figure}\n" for figure in WIDROW))
    data = load_pictures(load_settings(file), None)
    assert data.classes == ["T", "G", "F"]
    assert switches(data.train) == ["1110010001000100", "1110100011101110", "1110110010001000"]
    assert len(data.test) == 3 * 16


def test_a_pattern_that_fills_the_rim_is_not_taken_for_its_negative():
    data = stated("a ring 1111/1001/1001/1111", "all 1111/1111/1111/1111", "none 0000/0000/0000/0000")
    assert data.classes == ["a ring", "all", "none"]
    assert switches(data.train) == ["1111100110011111", "1" * 16, "0" * 16]


def test_the_test_has_every_unseen_pattern_that_is_one_switch_from_just_one_class():
    data = stated("A 1100/0000/0000/0000", "A 1110/0000/0000/0000", "B 0110/0000/0000/0000")
    taught = {int(text, 2): target for text, target in zip(switches(data.train), data.train.targets)}
    expected = []
    for number in set(range(1 << 16)) - set(taught):
        near = {target for other, target in taught.items() if (number ^ other).bit_count() == 1}
        if len(near) == 1:
            expected.append((f"{number:016b}", near.pop()))
    assert sorted(zip(switches(data.test), data.test.targets)) == sorted(expected)


@pytest.mark.parametrize("bad", ["1110/0100/0100/0100", "T 111/010/010", "T 1110/0100/0100/0102", "T 11100100", "X"])
def test_what_is_no_pattern_is_refused_with_an_example(bad):
    with pytest.raises(Mark1Error, match=f"'{bad}' is not a pattern.*T 1110/0100/0100/0100"):
        stated(WIDROW[1], bad)


@pytest.mark.parametrize(("key", "value"), [("camera.tones", "ink"), ("camera.polarity", "auto")])
def test_a_camera_that_would_change_the_patterns_is_refused(key, value):
    with pytest.raises(Mark1Error, match=f"{key} would spoil"):
        load_settings("tabletop", {key: value})


def test_a_key_that_shapes_other_figures_is_said_to_be_idle():
    with pytest.warns(UserWarning, match="data.noise has no effect.*patterns"):
        warn_of_idle_keys(load_settings("tiny", {"data.figures": WIDROW}), ["data.figures", "data.noise"])
