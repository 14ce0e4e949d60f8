"""Checks a teacher's own lessons and machine, and prepares them for a browser."""

import io
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from ...config.experiment import flatten
from ...config.own_parts import KINDS
from ...errors import Mark1Error
from ...files import storage
from ...lessons import pictures
from ...lessons.menu import full_name
from ...lessons.script import read_lesson
from ...training import snapshot
from ...training.trainer import Trainer
from .program import browser_tasks
from .runtime import Files

MOST_A_UNITS = 8192  # more would make each stroke wait


def lesson_files(path: Path) -> Files:
    """A lesson goes among the built-in ones, so it appears in their menu."""
    lesson = read_lesson(path)
    name = re.sub(r"[^\w-]+", "-", path.stem).lower()
    if full_name(name):
        raise Mark1Error(f"{path}: a built-in lesson has that name. Rename the file.")
    if name[0].isdecimal():  # it would take a built-in's number
        name = f"own-{name}"
    files = {f"mark1/configs/lessons/{name}.yaml": path.read_bytes()}
    for step in lesson.steps:
        for action in step.setup:
            verb, *words = action.split()
            if verb == "task" and " ".join(words[:1]).lower() not in browser_tasks():
                raise Mark1Error(f"{path}: '{action}' cannot run in a browser. Use a built-in that is not -large.")
        for picture in filter(pictures.is_file, step.picture):
            files |= picture_file("mark1/configs/lessons", picture, pictures.read_file(path.parent, picture))
    return files


def picture_file(folder: str, name: str, pixels: np.ndarray) -> Files:
    content = io.BytesIO()
    np.save(content, pixels)
    return {f"{folder}/{pictures.decoded_name(name)}": content.getvalue()}


def machine_files(path: Path) -> Files:
    _refuse_own_parts(path)
    trainer = Trainer.load(path)
    check_size(trainer, path)
    return trainer_files(trainer)


def check_size(trainer: Trainer, path: Path | str) -> None:
    if trainer.settings.a_units > MOST_A_UNITS:
        raise Mark1Error(f"{path}: a machine in a browser may have at most {MOST_A_UNITS:,} A-units.")


def trainer_files(trainer: Trainer) -> Files:
    """The site is public, so the copy does not say where on the teacher's computer its pictures were."""
    settings = trainer.settings
    paths = {"data.path": settings.data.path, "data.test_path": settings.data.test_path}
    paths["plugboard.file"] = settings.plugboard.file
    trainer.relocate({key: f"/{Path(place).name}" for key, place in paths.items() if place})
    with TemporaryDirectory() as folder:
        snapshot.write(Path(folder) / "machine.mark1", trainer.snapshot())
        return {"own/machine.mark1": (Path(folder) / "machine.mark1").read_bytes()}


def _refuse_own_parts(path: Path) -> None:
    """A wiring does no harm, since its wires are saved."""
    with storage.opened(path, "machine") as (facts, _):
        settings = flatten(facts["settings"])
    for name, kind in KINDS.items():
        if name != "wiring" and (part := settings.get(kind.key)):
            raise Mark1Error(f"{path}: needs your part '{part}', and a site cannot run your code. Train without it.")
