import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from mark1.camera.resampling import block_means, shrink, transform


def noise(*shape):
    return np.random.default_rng(0).integers(0, 256, shape, np.uint8)


@pytest.mark.parametrize("margin", [0, 1, 9])
def test_transform_agrees_with_pillow(margin):
    picture = np.pad(noise(23, 31), margin)
    matrices = np.random.default_rng(1).normal(size=(50, 6)) * [1, 1, 10, 1, 1, 10]
    image = Image.fromarray(picture)
    theirs = [image.transform((30, 30), Image.AFFINE, matrix, Image.BILINEAR) for matrix in matrices.tolist()]
    assert np.any(theirs)
    assert np.abs(transform(picture, matrices, 30) - np.array(theirs, int)).max() <= 1


@pytest.mark.parametrize("block", [1, 3, 5])
@pytest.mark.parametrize("shape", [(30, 45), (33, 44), (2, 33, 44)])
def test_block_means_agree_with_scipy(block, shape):
    pictures = noise(*shape)
    beyond = np.pad(pictures / 1, [(0, 0)] * (len(shape) - 2) + [(0, block // 2)] * 2, "edge")
    means = ndimage.uniform_filter(beyond, (1, block, block)[-len(shape) :], mode="nearest")
    expected = means[..., block // 2 :: block, block // 2 :: block]
    assert np.array_equal(block_means(pictures, block), np.rint(expected))
    assert np.allclose(block_means(pictures.astype(np.float32), block), expected)


@pytest.mark.parametrize(
    ("shape", "shrunk", "block"), [((50, 9), (50, 9), 1), ((1, 101), (1, 34), 3), ((200, 4, 51), (200, 2, 26), 2)]
)
def test_shrink_takes_the_smallest_block_that_fits(shape, shrunk, block):
    small, used = shrink(noise(*shape), 50)
    assert (small.shape, used) == (shrunk, block)
