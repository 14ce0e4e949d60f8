import numpy as np
import pytest
from helpers import drawing

from mark1.camera.framing import photograph
from mark1.config.settings import CameraSettings
from mark1.data.images.pictures import grey


def seen(picture, **camera):
    return photograph(grey(picture)[None], CameraSettings(**camera))[0].reshape(20, 20) > 63


def test_the_camera_averages_areas():
    picture = np.pad(np.random.default_rng(0).integers(128, 256, (16, 16)), 2).astype(np.uint8)
    picture[8, 8] = 255
    assert np.array_equal(photograph(picture[None], CameraSettings())[0], picture.ravel())
    doubled = np.kron(picture[::2, ::2], np.ones((3, 3), np.uint8))  # 30 pixels onto 20 cells
    assert np.array_equal(photograph(doubled[None], CameraSettings())[0].reshape(20, 20)[::2, ::2], picture[::2, ::2])


def test_fixed_polarity_ignores_a_figure_of_the_other_tone():
    assert seen(drawing(), polarity="dark").any() and not seen(drawing(), polarity="light").any()


@pytest.mark.parametrize("frame", [False, True])
def test_a_thin_pen_on_a_large_canvas_leaves_a_closed_ring(frame):
    cells = seen(drawing("ring", 1000, 2), frame=frame)
    rows = cells[cells.any(axis=1)]
    assert len(rows) >= 12 and (rows[:, :10].any(axis=1) & rows[:, 10:].any(axis=1)).all()
    assert not cells[8:12, 8:12].any()


def test_pencil_on_dim_paper_with_falling_light():
    clean = np.asarray(drawing("ring", 600, 4)) / 255
    y, x = np.mgrid[0:1:600j, 0:1:600j]
    light = 170 - 80 * x - 60 * (y - 0.4) ** 2
    photo = (light * (0.6 + 0.4 * clean) + np.random.default_rng(0).normal(0, 3, x.shape)).astype(np.uint8)
    assert (seen(photo, frame=True, even_light=True) != seen(clean, frame=True)).sum() <= 12
    assert (seen(photo, frame=True) != seen(clean, frame=True)).sum() > 60


def test_aspect_is_kept_and_tiny_pictures_are_enlarged():
    wide = seen(drawing("ring").resize((200, 100)))
    assert wide.any(axis=0).sum() == pytest.approx(2 * wide.any(axis=1).sum(), abs=3)
    assert seen(np.pad([[1]], 2)).sum() == 16


def test_framing_centring_stretching_and_deskewing():
    ring = np.asarray(drawing())
    corner = np.pad(ring, ((0, 170), (230, 0)), constant_values=255)
    assert (seen(corner, frame=True) != seen(ring, frame=True)).sum() == 0
    assert np.argwhere(seen(corner, centre=True)).mean(axis=0) == pytest.approx([9.5, 9.5], abs=0.3)
    assert seen(drawing().resize((200, 100)), frame=True, stretch=1).any(axis=1).sum() == 18
    slanted = np.array([np.roll(np.arange(60) < 6, 15 + row // 2) * (5 < row < 55) for row in range(60)])
    assert seen(slanted).any(axis=0).sum() > 8 and seen(slanted, deskew=True).any(axis=0).sum() <= 4


@pytest.mark.parametrize("shape", [(1, 1), (50, 50), (1, 3000), (3000, 2)])
def test_blank_is_dark_under_every_setting(shape):
    with np.errstate(all="raise"):
        assert not seen(np.full(shape, 200, np.uint8), frame=True, centre=True, deskew=True, even_light=True).any()


def figures_on_one_canvas(side):
    """Of several sizes and places, so that no crop suits them all."""
    stack = np.full((3, side, side), 255, np.uint8)
    for picture, shape, share in zip(stack, ("ring", "ell", "cross"), (0.15, 0.5, 0.9)):
        size = round(share * side)
        picture[:size, -size:] = drawing(shape, size, max(1, side // 200)).rotate(12, fillcolor=255)
    return stack


@pytest.mark.parametrize("side", [28, 125, 126, 1000])
@pytest.mark.parametrize(
    "camera",
    [
        {},
        {"background": "paper", "frame": True, "pen": 1.6, "stretch": 0.7},
        {"background": "backdrop", "frame": True, "deskew": True, "centre": True, "even_light": True},
        {"tones": "contrast", "frame": True, "sharpen": 1},
    ],
    ids=["plain", "paper", "backdrop", "contrast"],
)
def test_a_picture_gives_the_same_light_alone_and_in_a_stack(side, camera):
    stack = figures_on_one_canvas(side)
    alone = [photograph(picture[None], CameraSettings(**camera))[0] for picture in stack]
    assert np.all(np.max(alone, axis=1) > 0)
    assert np.array_equal(photograph(stack, CameraSettings(**camera)), alone)


def test_a_small_figure_loses_no_detail_on_a_large_page():
    camera = CameraSettings(background="paper", frame=True)
    figure = np.pad(drawing("ell", 30, 1), 50, constant_values=255)
    page = np.pad(figure, 450, constant_values=255)
    assert np.array_equal(photograph(np.stack([page, page]), camera)[1], photograph(figure[None], camera)[0])


def test_the_pen_is_as_broad_in_a_picture_that_has_to_be_reduced():
    small, large = (seen(drawing("ring", side, side // 50), pen=2, frame=True) for side in (300, 1200))
    assert small.sum() > 90 and (small != large).sum() <= 8
