"""One copy of a task's taught machine, as a tab left it, and how the copies of several tabs become one machine.

An *item* is a class or a taught picture. A copy counts the changes to each item:

    0: never seen      1: added      2: erased      3: added again      ...

So an item is there when its count is odd, and the highest count that any copy knows is the latest news. That tells a
picture that one tab has erased (2) from one that it has not yet seen (0).
"""

import hashlib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from ...console.simple.learning import MOST_AT_ONCE
from ...files import storage
from ...training import practice
from ...training.examples import Example, make_example
from ...training.snapshot import Snapshot, pack, unpack
from ...training.trainer import Trainer

Item = str | Example  # a class is its name
Counts = dict[str, int]  # by the item's key


@dataclass(frozen=True)
class KeptCopy:
    snapshot: Snapshot
    counts: Counts
    made_at: float = 0  # seconds since 1970
    is_blank: bool = False  # it holds nothing of the user's, and only says what START AGAIN has erased
    was_training: bool = False
    was_practising: bool = False  # its last picture

    @classmethod
    def read(cls, path: Path) -> Self:
        """A plain saved machine will do."""
        with storage.opened(path, "machine") as (facts, arrays):
            snapshot = unpack(facts, arrays)
            Trainer.of(snapshot).check_camera()
            return cls(snapshot, **facts.get("kept", {"counts": dict.fromkeys(items_of(snapshot), 1)}))

    def write(self, path: Path) -> None:
        facts, arrays = pack(self.snapshot)
        kept = {name: value for name, value in vars(self).items() if name != "snapshot"}
        storage.save(path, "machine", facts | {"kept": kept}, arrays)


def items_of(machine: Snapshot | Trainer) -> dict[str, Item]:
    """By keys that are the same in every tab. The classes come first."""
    items: dict[str, Item] = {f"class {name}": name for name in machine.classes}
    times_taught: Counter[str] = Counter()
    for example in machine.examples:
        key = f"{hashlib.sha256(example.picture.tobytes()).hexdigest()[:16]} {example.label}"
        times_taught[key] += 1
        items[f"{key} {times_taught[key]}"] = example
    return items


def is_there(key: str, counts: Counts) -> bool:
    return counts.get(key, 0) % 2 == 1


def highest_counts(copies: list[KeptCopy]) -> Counts:
    counts: Counter[str] = Counter()
    for copy in copies:
        counts |= Counter(copy.counts)
    return dict(counts)


def recounted(counts: Counts, there: set[str], erased: set[str]) -> Counts:
    changed = {key for key in there | erased if is_there(key, counts) != (key in there)}
    return counts | {key: counts.get(key, 0) + 1 for key in changed}


class Merger:
    """Dials cannot be merged. So one copy's machine is taken, and it practises the pictures that only others have."""

    def __init__(self, copies: list[KeptCopy]) -> None:
        self._counts = highest_counts(copies)
        self._base = max(copies, key=self._fitness)
        items = {key: item for copy in copies for key, item in items_of(copy.snapshot).items()}
        own = items_of(self._base.snapshot)
        self._staying = [item for key, item in own.items() if is_there(key, self._counts)]
        self._lacking = [item for key, item in items.items() if key not in own and is_there(key, self._counts)]

    @property
    def is_blank(self) -> bool:
        return self._base.is_blank and not self._lacking

    def machine(self, present: Trainer | None = None) -> Trainer:
        """It shares the pictures of the `present` machine, if they are the same."""
        base = self._base
        trainer = Trainer.of(base.snapshot)
        if present and present.provenance.fingerprint == trainer.provenance.fingerprint:
            trainer.share_pictures(present)
        staying = [item for item in self._staying if isinstance(item, Example)]
        unpractised = [staying.pop()] if base.was_practising and trainer.examples[-1] in staying else []
        if len(staying) < len(trainer.examples):
            trainer.set_examples(tuple(staying))
        if base.is_blank and base.was_training and trainer.open_pictures():
            practice.show_slides(trainer, MOST_AT_ONCE)
            trainer.finish()
        for item in [*unpractised, *self._lacking]:
            _teach(trainer, item)
        return trainer

    def _fitness(self, copy: KeptCopy) -> tuple[int, bool, int, float]:
        """Best is a machine whose dials remember nothing that was erased, and then one with little left to learn."""
        keys = items_of(copy.snapshot)
        there = sum(is_there(key, self._counts) for key in keys)
        erased = len(keys) - there
        return -erased, not copy.is_blank, there, copy.made_at


def _teach(trainer: Trainer, item: Item) -> None:
    trainer.open_pictures()
    label = item.label if isinstance(item, Example) else item
    if label not in trainer.classes:
        trainer.add_class(label)
    if isinstance(item, Example):
        practice.Practice(trainer, make_example(item.picture, label, trainer.camera)).go_on(practice.TRIALS)
