import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from scipy import ndimage

from mark1.camera.paper import filters
from mark1.camera.paper.blobs import find_blobs


@given(arrays(bool, array_shapes(min_dims=3, max_dims=3, max_side=12)))
def test_blobs_equal_scipys(stack):
    blobs = find_blobs(stack)
    expected = []
    for number, picture in enumerate(stack):
        labels, _ = ndimage.label(picture, np.ones((3, 3)))
        for label, (rows, columns) in enumerate(ndimage.find_objects(labels), 1):
            expected.append((number, rows.start, columns.start, rows.stop, columns.stop, (labels == label).sum()))
    found = zip(blobs.picture, blobs.top, blobs.left, blobs.bottom, blobs.right, blobs.total(stack))
    assert sorted(found) == sorted(expected)


@given(arrays(np.uint8, (9, 11)), st.integers(1, 9), st.booleans())
def test_closing_equals_its_definition(picture, size, overhanging):
    overhang = size - 1 if overhanging else 0
    expected = np.full_like(picture, 255)
    for top in range(-overhang, 9 - size + overhang + 1):
        for left in range(-overhang, 11 - size + overhang + 1):
            square = np.s_[max(0, top) : top + size, max(0, left) : left + size]
            expected[square] = np.minimum(expected[square], picture[square].max())
    assert np.array_equal(filters.closing(picture, size, overhang), expected)
