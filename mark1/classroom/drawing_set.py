"""The class's drawings as a data set: tested on unseen students, or kept as a folder."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from ..data.class_folders import name_folders
from ..files.storage import atomic
from ..hosts.browser.class_link import Lines, picture_of, untaught_machine
from ..training.examples import Example, make_example
from ..training.practice import show_slides
from ..training.trainer import Trainer
from .limits import Refusal

GROUPS = 3


@dataclass(frozen=True)
class Drawing:
    number: int
    student: int
    label: str
    lines: Lines


def score_on_strangers(samples: list[Drawing], classes: list[str]) -> dict[str, object]:
    """Students are dealt into groups. Each group's drawings are named by a machine that only the others taught."""
    students = sorted({sample.student for sample in samples})
    if len(students) < 2 or len({sample.label for sample in samples}) < 2:
        raise Refusal(400, "few_to_test")
    camera = untaught_machine(classes).settings.camera
    examples = [make_example(picture_of(sample.lines), sample.label, camera) for sample in samples]
    group_count = min(GROUPS, len(students))
    groups = [students.index(sample.student) % group_count for sample in samples]
    mistakes = {}
    own_right = []
    for held_out in range(group_count):
        trainer = _taught([example for example, group in zip(examples, groups) if group != held_out], classes)
        for sample, example, group in zip(samples, examples, groups):
            answer = trainer.look(example.light).response
            if group != held_out:
                own_right.append(answer == sample.label)
            elif answer != sample.label:
                mistakes[sample.number] = answer
    return {
        "students": len(students),
        "groups": group_count,
        "drawings": len(samples),
        "unseen_accuracy": 1 - len(mistakes) / len(samples),
        "own_accuracy": float(np.mean(own_right)),
        "mistakes": mistakes,
    }


def write_folder(samples: list[Drawing], folder: Path) -> None:
    """A subfolder for each class, as `mark1 train --data` reads it. Files bear students' numbers, not nicknames."""
    if not samples:
        raise Refusal(400, "none_to_keep")
    subfolders = name_folders(folder, [sample.label for sample in samples])
    for sample in samples:
        with atomic(folder / subfolders[sample.label] / f"student-{sample.student}-{sample.number}.png") as file:
            Image.fromarray(picture_of(sample.lines)).save(file, "PNG")


def _taught(examples: list[Example], classes: list[str]) -> Trainer:
    trainer = untaught_machine(classes)
    trainer.set_examples(tuple(examples))
    show_slides(trainer, len(examples) * trainer.settings.training.epochs)
    trainer.finish()
    return trainer
