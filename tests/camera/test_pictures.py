"""Pictures as people bring them."""

import io
import zipfile

import numpy as np
import pytest
from helpers import drawing
from PIL import Image, ImageOps

from mark1 import Mark1Error
from mark1.camera.framing import photograph
from mark1.camera.jitter import jitter
from mark1.config.settings import CameraSettings, TrainingSettings
from mark1.data.images import decoding
from mark1.data.images.decoding import decode
from mark1.data.images.pictures import grey
from mark1.hardware.chance import Chance


def seen(picture, **camera):
    return photograph(grey(picture)[None], CameraSettings(**camera))[0].reshape(20, 20) > 63


def saved(picture, name="p.png", **options):
    picture.save(name, **options)
    return name


def on_glass(tone):
    return Image.merge("LA", [Image.new("L", (100, 100), tone), ImageOps.invert(drawing("ell"))])


def palette_with_transparency():
    picture = Image.fromarray((np.asarray(drawing("ell")) == 0).astype(np.uint8)).convert("P")
    picture.putpalette([0, 0, 0, 1, 1, 1])
    return saved(picture, transparency=0)


def turned_by_exif():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(drawing("ell").rotate(90), "p.jpg", exif=exif, quality=98)


def deep(name):
    return saved(Image.fromarray(np.asarray(drawing("ell")).astype(np.uint16) * 150 + 20_000), name)


def clear_corners():
    picture = drawing("ell").convert("RGBA")
    picture.paste((0, 0, 0, 0), (0, 0, 9, 9))
    return picture


SAME_FIGURE = {
    "black on glass": lambda: saved(on_glass(0).convert("RGBA")),
    "white on glass": lambda: saved(on_glass(255)),
    "palette on glass": palette_with_transparency,
    "paper with clear corners": clear_corners,
    "chalk": lambda: ImageOps.invert(drawing("ell")),
    "16-bit png": lambda: deep("p.png"),
    "16-bit tiff": lambda: deep("p.tif"),
    "exif": turned_by_exif,
    "1-bit": lambda: saved(drawing("ell").convert("1")),
    "cmyk": lambda: saved(drawing("ell").convert("CMYK"), "p.jpg", quality=98),
    "animated": lambda: saved(drawing("ell"), "p.gif", save_all=True, append_images=[drawing("ring")]),
    "floats": lambda: np.asarray(drawing("ell")) / 255,
    "colour array": lambda: np.asarray(drawing("ell").convert("RGB")),
}


@pytest.mark.parametrize("kind", SAME_FIGURE)
def test_the_same_figure_gives_the_same_stimulus(kind):
    expected = seen(drawing("ell"))
    assert 20 < expected.sum() < 70
    assert np.array_equal(seen(SAME_FIGURE[kind]()), expected)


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


def test_bad_files_are_named(tmp_path, monkeypatch):
    (tmp_path / "cut.png").write_bytes((tmp_path / saved(drawing())).read_bytes()[:150])
    (tmp_path / "text.png").write_text("hello")
    for name in ("cut.png", "text.png", "absent.png"):
        with pytest.raises(Mark1Error, match=name):
            grey(name)
    monkeypatch.setattr(decoding, "MAX_PIXELS", 9999)
    with pytest.raises(Mark1Error, match="limit of 9,999 pixels"):
        grey("p.png")
    monkeypatch.setattr(decoding, "_heic_is_ready", lambda: False)
    (tmp_path / "phone.HEIC").write_bytes(b"\0\0\0\x18ftypheic" + bytes(4))
    monkeypatch.setattr(decoding, "FORMATS", ["PNG", "JPEG", "AVIF"])
    with pytest.raises(Mark1Error, match="'heic' extra"):
        grey("phone.HEIC")


def test_heic_with_the_extra():
    heif = pytest.importorskip("pillow_heif")
    heif.from_pillow(drawing("ell").convert("RGB")).save("p.heic", quality=95)
    assert (seen("p.heic") != seen(drawing("ell"))).sum() <= 2


def test_jitter_shifts_within_its_limit_and_does_not_depend_on_the_batch():
    light = np.tile(np.pad(np.full((4, 4), 255, np.uint8), 8).ravel(), (50, 1))
    moved = jitter(light, TrainingSettings(jitter_shift=3), Chance(0, "j"), np.arange(50)).reshape(50, 20, 20)
    centres = (moved.sum(axis=1) * np.arange(20)).sum(axis=1) / moved.sum(axis=(1, 2)) - 9.5
    assert 2 < np.abs(centres).max() <= 3.01
    training = TrainingSettings(jitter_shift=1, jitter_rotation=9, jitter_size=0.2, jitter_bend=1)
    together = jitter(light, training, Chance(0, "j"), np.arange(50))
    assert all(
        np.array_equal(jitter(light[:1], training, Chance(0, "j"), np.array([i]))[0], together[i]) for i in range(50)
    )


def test_pngsuite_decodes_to_its_references(shared):
    archive, differing = zipfile.ZipFile(shared / "pngsuite.zip"), []
    names = [name for name in archive.namelist() if name.endswith(".png")]
    for name in names:
        stem = name.rpartition("/")[2][:-4]
        ours = np.asarray(decode(io.BytesIO(archive.read(name)), name).convert("RGBA"), int)
        reference = np.asarray(Image.open(archive.open(f"pngsuite/bmp/{stem}.bmp")).convert("RGBA"), int)
        if np.abs(ours - reference).max() > 1:
            differing.append(stem)
    assert len(names) == 161 and set(differing) <= {"tbbn0g04"}


def test_eight_exif_orientations_give_one_retina(shared, cli):
    zipfile.ZipFile(shared / "exif-orientation.zip").extractall()
    views = [np.array(list(cli("retina", f"exif-orientation/Landscape_{n}.jpg").out)) for n in range(1, 9)]
    assert 20 < (views[0] == "#").sum() < 360
    assert max((one != other).sum() for one in views for other in views) <= 4
