"""The machine that greets a visitor. Its slides are drawn, and its training is run, when the site is built.

Both are repeatable, so the page would come to the very same, but seconds later. It still trains the machine while
the visitor watches, and takes the finished one only if they cannot wait.
"""

import functools
import json
from pathlib import Path

import numpy as np

from ...config.build import build
from ...config.experiment import load_settings
from ...data.collection import PARTS
from ...data.slides import DataSet, Slides
from ...errors import TranslatedError
from ...files.resources import ASSETS, fetched
from ...training import practice, snapshot
from ...training.trainer import Trainer

TASK = "welcome"
FOLDER = ASSETS / "prepared"  # only a site has it
FACTS = "facts.json"
SLIDES = "slides.npz"
ORIGINALS = "originals.npz"  # the pictures before the camera, which only the cabinets show
TRAINED = "trained.mark1"


def write(folder: Path) -> None:
    trainer = Trainer.new(load_settings(TASK))
    data = trainer.data
    arrays = {}
    for name, slides in trainer.parts.items():
        arrays[f"{name}.light"] = slides.light
        arrays[f"{name}.targets"] = slides.targets
        arrays[f"{name}.names"] = np.array(slides.names, str)
    np.savez(folder / SLIDES, **arrays)  # type: ignore[arg-type]
    np.savez_compressed(folder / ORIGINALS, **_originals_of(trainer))  # type: ignore[arg-type]
    facts = {"title": data.title, "classes": data.classes, "test_was_drawn": data.test_was_drawn}
    (folder / FACTS).write_text(json.dumps(facts), "utf-8")
    while not trainer.stop_reason:
        practice.show_slides(trainer, len(data.train))
    snapshot.write(folder / TRAINED, trainer.snapshot())


def has(task: str) -> bool:
    return task == TASK and FOLDER.is_dir()


def untrained() -> Trainer:
    """As `Trainer.new` would make it."""
    settings = load_settings(TASK)
    with np.load(FOLDER / SLIDES) as arrays:
        parts = {name: _slides(arrays, name) for name in PARTS}
    data = DataSet(**json.loads((FOLDER / FACTS).read_bytes()), **parts, camera=settings.camera)  # type: ignore[arg-type]
    return Trainer(settings, build(settings, data.classes), data)


def trained() -> Trainer:
    """After its last trial. It has no slides yet."""
    return Trainer.load(FOLDER / TRAINED)


def _slides(arrays: np.lib.npyio.NpzFile, part: str) -> Slides:
    light, targets, names = (arrays[f"{part}.{field}"] for field in ("light", "targets", "names"))
    return Slides(light, targets, names.tolist(), lambda number: _originals()[part][number])


@functools.cache
def _originals() -> dict[str, np.ndarray]:
    try:
        with np.load(fetched(FOLDER / ORIGINALS)) as arrays:
            return dict(arrays)
    except TranslatedError:  # the network has gone, so they are drawn after all
        return _originals_of(Trainer.new(load_settings(TASK)))


def _originals_of(trainer: Trainer) -> dict[str, np.ndarray]:
    return {name: np.array(list(map(part.picture, range(len(part))))) for name, part in trainer.parts.items()}
