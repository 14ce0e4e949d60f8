"""Picture files whose bits, orientation or name mislead."""

import io
import zipfile

import numpy as np
import pytest
from helpers import drawing
from PIL import Image, ImageOps

from mark1 import Mark1Error
from mark1.camera.framing import photograph
from mark1.config.settings import CameraSettings
from mark1.data.images import decoding
from mark1.data.images.decoding import decode
from mark1.data.images.pictures import grey

ELL = np.asarray(drawing("ell"))


def through_a_file(deep, name="deep.tif"):
    Image.fromarray(np.rint(deep).astype(np.uint16)).save(name)
    return grey(name)


@pytest.mark.parametrize("name", ["deep.tif", "deep.png"])
@pytest.mark.parametrize("bits", [8, 10, 12])
def test_fewer_bits_in_a_sixteen_bit_file(bits, name):
    assert np.array_equal(through_a_file(ELL / 255 * (2**bits - 1), name), ELL)


def test_pencil_in_fourteen_bits():
    pencil = np.where(ELL > 127, 220, 160)
    assert np.array_equal(through_a_file(pencil / 255 * (2**14 - 1)), pencil)


@pytest.mark.parametrize("brightest", [9000, 16383, 30000, 65535])
def test_what_shows_at_sixteen_bits_keeps_its_pixels(brightest):
    deep = np.rint(ELL / 255 * brightest)
    assert np.array_equal(through_a_file(deep), np.rint(deep / 257))


@pytest.mark.parametrize(("level", "noise"), [(0, 0), (900, 0), (100, 30), (600, 90), (3000, 200), (60000, 200)])
def test_a_blank_frame_stays_blank(level, noise):
    deep = np.random.default_rng(0).normal(level, noise, (64, 64)).clip(0)
    assert np.ptp(through_a_file(deep)) < 10


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA", "I;16"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_an_uncompressed_tiff_is_turned_as_its_tag_says(orientation, mode):
    stored = Image.fromarray(ELL[10:80])
    stored.getexif()[274] = orientation
    deep = Image.fromarray(ELL[10:80].astype(np.uint16) * 257)
    (deep if mode == "I;16" else stored.convert(mode)).save("turned.tif", tiffinfo={274: orientation})
    assert np.array_equal(grey("turned.tif"), ImageOps.exif_transpose(stored))


def test_the_content_counts_and_not_the_name(monkeypatch):
    heif = pytest.importorskip("pillow_heif")
    heif.from_pillow(drawing("ell").convert("RGB")).save("heic.jpg", quality=95)
    drawing("ell").save("avif.jpg", "AVIF", quality=95)
    drawing("ell").save("png.heic", "PNG")
    for name in ("heic.jpg", "avif.jpg", "png.heic"):
        assert np.abs(grey(name).astype(int) - ELL).mean() < 2

    monkeypatch.setattr(decoding, "_heic_is_ready", lambda: False)
    monkeypatch.setattr(decoding, "FORMATS", ["PNG", "JPEG", "AVIF"])
    assert np.array_equal(grey("png.heic"), ELL)
    with pytest.raises(Mark1Error, match="'heic' extra"):
        grey("heic.jpg")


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


@pytest.mark.slow
def test_eight_exif_orientations_give_one_retina(shared, cli):
    zipfile.ZipFile(shared / "exif-orientation.zip").extractall()
    views = [np.array(list(cli("retina", f"exif-orientation/Landscape_{n}.jpg").out)) for n in range(1, 9)]
    assert 20 < (views[0] == "#").sum() < 360
    assert max((one != other).sum() for one in views for other in views) <= 4
