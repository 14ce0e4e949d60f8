"""Colours reach the filters by every way that pictures come in."""

import io
import shutil
from pathlib import Path

import numpy as np
import pytest
from coloured import BLUE, COLOUR, GREEN, PRIMARIES, RED, colour_machine, thing, things
from PIL import Image

from mark1 import Machine
from mark1.camera.framing import photograph
from mark1.config.settings import CameraSettings
from mark1.data.images.pictures import as_array
from mark1.data.readers.opening import open_collection, unlabelled_pictures
from mark1.data.slides import make_slides

PICTURES, LABELS = things({name: kind | {"side": 24} for name, kind in PRIMARIES.items()}, 3)
CAMERA = CameraSettings(colour=True)


def png(picture):
    file = io.BytesIO()
    Image.fromarray(picture).save(file, "PNG")
    return file.getvalue()


def folder():
    for number, (picture, label) in enumerate(zip(PICTURES, LABELS)):
        Path("set", label).mkdir(parents=True, exist_ok=True)
        Path("set", label, f"{number}.png").write_bytes(png(picture))
    return "set"


def table(*rows):
    Path("set.csv").write_text("\n".join(",".join(map(str, row)) for row in rows))
    return "set.csv"


def list_of_files():
    folder()
    return table(("file", "label"), *((f"set/{label}/{number}.png", label) for number, label in enumerate(LABELS)))


def npz():
    np.savez("set.npz", x_train=PICTURES[:6], y_train=LABELS[:6], x_test=PICTURES[6:], y_test=LABELS[6:])
    return "set.npz"


def parquet():
    pyarrow = pytest.importorskip("pyarrow")
    columns = {"image": [{"bytes": png(picture)} for picture in PICTURES], "label": LABELS}
    pytest.importorskip("pyarrow.parquet").write_table(pyarrow.table(columns), "set.parquet")
    return "set.parquet"


SOURCES = {
    "folder": folder,
    "zip": lambda: shutil.make_archive("set", "zip", folder()),
    "list of files": list_of_files,
    "pixels": lambda: table(*((label, *picture.ravel()) for picture, label in zip(PICTURES, LABELS))),
    "npz": npz,
    "parquet": parquet,
    "floats": lambda: (PICTURES / 255, LABELS),
    "opacity": lambda: (np.insert(PICTURES, 3, 255, axis=3), LABELS),
    "channels first": lambda: (np.moveaxis(PICTURES, 3, 1), LABELS),
    "Pillow": lambda: ([Image.fromarray(picture) for picture in PICTURES], LABELS),
    "Keras": lambda: ((PICTURES[:6], LABELS[:6]), (PICTURES[6:], LABELS[6:])),
}


@pytest.mark.parametrize("kind", SOURCES)
def test_a_data_set_keeps_its_colours(kind):
    found = open_collection(SOURCES[kind]())
    slides = make_slides(found, np.arange(len(PICTURES)), list(found.classes), CAMERA)
    assert sorted(slides.light.tolist()) == sorted(photograph(PICTURES, CAMERA).tolist())
    assert found.fetch(0).ndim == 2


def test_pictures_to_answer_keep_their_colours():
    assert {picture.shape for _, picture in unlabelled_pictures(folder(), colour=True)} == {(24, 24, 3)}


def test_a_palette_and_a_clear_ground_keep_their_colours():
    picture = thing(RED)
    assert np.array_equal(as_array(Image.fromarray(picture).quantize(), colour=True), picture)
    is_red = (picture == RED).all(axis=2, keepdims=True)
    cut_out = np.dstack([picture * is_red, is_red * np.uint8(255)])
    assert np.array_equal(as_array(cut_out, colour=True), picture)
    assert np.array_equal(as_array(png(cut_out), colour=True), picture)


def test_a_saved_machine_answers_and_is_taught_in_colour():
    colour_machine(folder()).save("colours.mark1")
    machine = Machine.load("colours.mark1")
    asked = [thing(colour) for colour in (RED, GREEN, BLUE)]
    assert machine.classify_many(asked) == [machine.classify(png(one)) for one in asked] == list(PRIMARIES)
    assert machine.evaluate().accuracy == 1
    assert machine.classify(Image.fromarray(asked[0]).convert("L")) in PRIMARIES
    machine.teach(thing((240, 220, 30), side=1200), "yellow")
    machine.save("colours.mark1")
    again = Machine.load("colours.mark1")
    again.train()
    assert again.classify(thing((240, 220, 30))) == "yellow"
    assert again.trainer.examples[0].picture.shape == (600, 600, 3)


def test_grey_pictures_train_a_colour_machine():
    machine = Machine("demo", settings=COLOUR)
    machine.train()
    assert machine.evaluate().accuracy > 0.8
