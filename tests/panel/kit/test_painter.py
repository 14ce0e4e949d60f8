"""Text that must fit its place. On the recording canvas a letter is 0.6 times as wide as its size."""

import pytest
from recording_canvas import RecordingCanvas

from mark1.panel.kit.colours import BLACK
from mark1.panel.kit.geometry import Rect
from mark1.panel.kit.painter import Painter


def written(method, text, width, height):
    canvas = RecordingCanvas((500, 500))
    method(Painter(canvas, 1), text, Rect(0, 0, width, height), 20, BLACK)
    lines = [(line, size) for line, _corner, _face, size in canvas.given("text")]
    assert all(0.6 * size * len(line) <= width for line, size in lines)
    return lines


@pytest.mark.parametrize(
    ("width", "height", "lines"),
    [
        (200, 50, [("one two three", 20)]),
        (100, 50, [("one two", 20), ("three", 20)]),
        (100, 20, [("one two three", 12)]),
    ],
)
def test_a_label_takes_two_lines_if_it_has_the_height_and_otherwise_shrinks(width, height, lines):
    assert written(Painter.label, "one two three", width, height) == lines


def test_a_block_shrinks_before_it_is_cut():
    assert written(Painter.block, "word " * 8, 130, 32) == [("word word word word", 11)] * 2
    *_, (last, size) = lines = written(Painter.block, "word " * 30, 130, 32)
    assert len(lines) == 2 and last.endswith("…") and size == 11
