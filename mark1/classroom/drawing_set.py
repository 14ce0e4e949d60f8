"""The class's drawings as a data set: tested on unseen students, or kept as a folder."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from ..console.class_drawings import Lines, picture_of, untaught_machine
from ..data.class_folders import name_folders
from ..data.splits import deal_folds
from ..files.storage import unused
from ..training.examples import Example, make_example
from ..training.practice import show_slides
from ..training.trainer import Trainer
from .limits import Refusal
from .store import Drawing

GROUPS = 3


def score_on_strangers(drawings: dict[Drawing, Lines], classes: list[str]) -> dict[str, object]:
    """Students are dealt into groups. Each group's drawings are named by a machine that only the others taught."""
    students = sorted({drawing.student for drawing in drawings})
    if len(students) < 2 or len({drawing.label for drawing in drawings}) < 2:
        raise Refusal(400, "few_to_test")
    camera = untaught_machine(classes).settings.camera
    examples = [make_example(picture_of(lines), drawing.label, camera) for drawing, lines in drawings.items()]
    group_count = min(GROUPS, len(students))
    targets = np.array([classes.index(drawing.label) for drawing in drawings])
    groups = deal_folds(targets, np.array([students.index(one.student) for one in drawings]), group_count, seed=0)
    mistakes = {}
    own_right = []
    for held_out in range(group_count):
        trainer = _taught([example for example, group in zip(examples, groups) if group != held_out], classes)
        for drawing, example, group in zip(drawings, examples, groups):
            answer = trainer.look(example.light).response
            if group != held_out:
                own_right.append(answer == drawing.label)
            elif answer != drawing.label:
                mistakes[drawing.number] = answer
    return {
        "students": len(students),
        "groups": group_count,
        "drawings": len(drawings),
        "unseen_accuracy": 1 - len(mistakes) / len(drawings),
        "own_accuracy": float(np.mean(own_right)),
        "mistakes": mistakes,
    }


def write_folder(drawings: dict[Drawing, Lines], parent: Path) -> Path:
    """A new folder, as `mark1 train --data` reads it, which appears whole or not at all.

    Files bear students' numbers, not nicknames.
    """
    if not drawings:
        raise Refusal(400, "none_to_keep")
    with TemporaryDirectory(prefix=".drawings-", dir=parent) as hidden:
        draft = Path(hidden) / "drawings"
        subfolders = name_folders(draft, [drawing.label for drawing in drawings])
        for drawing, lines in drawings.items():
            path = draft / subfolders[drawing.label] / f"student-{drawing.student}-{drawing.number}.png"
            path.parent.mkdir(exist_ok=True)
            Image.fromarray(picture_of(lines)).save(path)
        return draft.rename(unused(parent / "drawings"))


def _taught(examples: list[Example], classes: list[str]) -> Trainer:
    trainer = untaught_machine(classes)
    trainer.set_examples(tuple(examples))
    show_slides(trainer, len(examples) * trainer.settings.training.epochs)
    trainer.finish()
    return trainer
