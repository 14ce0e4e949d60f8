"""Generated pictures are the first release's, on every computer, and need neither Pillow nor threads."""

import hashlib
import subprocess
import sys
import threading
from dataclasses import astuple

import numpy as np
import pytest

from mark1.config.settings import CameraSettings, DataSettings
from mark1.data.generated import pillow_drawing
from mark1.data.generated.figures import LETTERINGS, MASTER, figures
from mark1.data.generated.glyphs import character_sheet, shape_sheet
from mark1.data.generated.shapes import SHAPES
from mark1.data.slides import load_data
from mark1.structured.words.handwriting import FACES, letter_picture, rendered_words
from scripts.makers.make_glyphs import draw_shape, figure_characters

VARIED = {"count": 6, "size_spread": 0.4, "shift": 3, "rotation": 180, "noise": 0.05}
RECIPES = {
    "alphabet": {"figures": list("ABCDEFGHIJKLMNOPQRSTUVWXYZ"), "count": 1},
    "scripts": {"figures": list("g7%éŁệΩжЯ€"), "typefaces": ["sans", "serif"], **VARIED},
    "solid": {"figures": list(SHAPES), **VARIED},
    "outlined": {"figures": list(SHAPES), "outline": True, **VARIED},
}
# What the first release gave on Linux: the start of the SHA-256 of the pictures, and of the training slides.
RELEASED = {
    "alphabet": ("12c225125951f597", "62b8a3064e10954e"),
    "scripts": ("a21138ac7310fbe6", "9570e1490e27fef5"),
    "solid": ("bf62d91914f51dfe", "aacb3a676ee11175"),
    "outlined": ("3ce7dd59b0336a7d", "a9ce7fbf72b9981d"),
}
RELEASED_WORDS = "6d2e40deb1294a5d"


def digest(pictures):
    return hashlib.sha256(pictures.tobytes()).hexdigest()[:16]


@pytest.fixture
def other_renderer(monkeypatch):
    """A font renderer that draws every character as one and the same block."""

    def block(character, face, size, side, baseline):
        return np.pad(np.full((side // 2, side // 2), 255, np.uint8), side // 4)

    monkeypatch.setattr(pillow_drawing, "draw_character", block)


@pytest.mark.parametrize("name", RECIPES)
def test_figures_and_their_slides_are_the_released_ones(name, other_renderer):
    data = DataSettings(**RECIPES[name])
    fingerprint = load_data(data, CameraSettings()).train.fingerprint()
    assert (digest(figures(data).stack), fingerprint[:16]) == RELEASED[name]


@pytest.mark.parametrize("name", RECIPES)
def test_the_last_bit_of_a_sine_changes_no_pixel(name, monkeypatch):
    sin = np.sin
    monkeypatch.setattr(np, "sin", lambda angle: sin(angle) * (1 + 2**-52))
    assert digest(figures(DataSettings(**RECIPES[name])).stack) == RELEASED[name][0]


@pytest.mark.slow
def test_rendered_words_are_the_released_ones(other_renderer):
    assert digest(np.concatenate([word.pictures for word in rendered_words()])) == RELEASED_WORDS


def test_the_bundled_glyphs_look_like_this_computers():
    lettering = LETTERINGS["serif"]
    pairs = [
        (character_sheet(each, lettering), pillow_drawing.draw_character(each, *astuple(lettering))) for each in "gΩж"
    ]
    pairs += [(shape_sheet(shape, True), draw_shape(shape, True, MASTER)) for shape in SHAPES]
    assert max(np.abs(bundled.astype(int) - fresh).mean() for bundled, fresh in pairs) < 2


def test_every_listed_character_is_bundled(monkeypatch):
    monkeypatch.delattr(pillow_drawing, "draw_character")
    for lettering in LETTERINGS.values():
        blank = [each for each in figure_characters() if not character_sheet(each, lettering).any()]
        assert blank == [" "]


def test_other_characters_and_sizes_are_drawn_by_the_font_renderer():
    hebrew = figures(DataSettings(figures=["א", "ש"], count=1)).stack
    assert hebrew[0].any() and not np.array_equal(hebrew[0], hebrew[1])
    assert 0 < (letter_picture("h", FACES[0], 13) < 128).sum() < (letter_picture("h", FACES[0], 26) < 128).sum()


def test_one_core_starts_no_thread(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    monkeypatch.delattr(threading.Thread, "start")
    loaded = load_data(DataSettings(**RECIPES["solid"]), CameraSettings())
    assert loaded.train.fingerprint().startswith(RELEASED["solid"][1])


WITHOUT_PILLOW = """
import sys
sys.modules["PIL"] = None
import numpy as np
from mark1 import Machine, Mark1Error
from mark1.config.settings import CameraSettings, DataSettings
from mark1.data.generated.shapes import SHAPES
from mark1.data.slides import load_data
from mark1.structured.words.handwriting import FACES, letter_picture
from mark1.answering.weight_images import heat_map

assert len(load_data(DataSettings(source="mnist-sample"), CameraSettings()).classes) == 10
assert heat_map(np.arange(400)).shape == (20, 20, 3)
assert letter_picture("h", FACES[0], 26).min() == 0
Machine("letters").step()
machine = Machine("demo")
photo = np.full((900, 1200, 4), 255, np.uint8)
photo[200:700, 500:600, :3] = 0
machine.teach(photo, "bar")
assert "bar" in machine.classes
try:
    load_data(DataSettings(figures=["E", chr(0x5D0)]), CameraSettings())
except Mark1Error as error:
    print("needs Pillow" in str(error))
"""


@pytest.mark.slow
def test_a_students_path_needs_no_pillow():
    assert subprocess.check_output([sys.executable, "-c", WITHOUT_PILLOW], text=True).strip() == "True"


def test_each_variation_of_generated_figures_has_its_effect():
    def lit(**data):
        settings = DataSettings(figures=["vertical", "E"], count=30, test=0, **data)
        return load_data(settings, CameraSettings()).train.light[::2].reshape(-1, 20, 20) > 63

    assert set(lit().any(axis=2).sum(axis=1)) == {14}
    assert np.ptp(lit(size_spread=0.3).any(axis=2).sum(axis=1)) >= 6
    assert np.ptp(lit(shift=3).any(axis=1).argmax(axis=1)) >= 5
    assert lit(rotation=90).any(axis=1).sum(axis=1).max() >= 13
    assert (lit(noise=0.1) != lit()).mean() == pytest.approx(0.1, abs=0.02)
