"""A whole machine as plain values, and those values in a `.mark1` file. See docs/file-format.md."""

from dataclasses import asdict, dataclass, replace

import numpy as np

from .. import storage
from ..config.build import build
from ..config.settings import Settings
from ..hardware.mark1 import Mark1
from ..hardware.plugboard import Plugboard
from ..hardware.retina import CELLS
from ..hardware.state import restore
from .examples import Example
from .provenance import Provenance
from .routine import Bookmark, Epoch


@dataclass(frozen=True, eq=False)
class Snapshot:
    settings: Settings
    classes: list[str]
    state: dict[str, np.ndarray]
    mark: Bookmark
    examples: tuple[Example, ...]
    provenance: Provenance

    def hardware(self) -> Mark1:
        s_unit, a_unit, sign = (self.state[f"plugboard.{column}"] for column in Plugboard.STATE)
        board = Plugboard(self.settings.a_units, s_unit, a_unit, sign, self.settings.plugboard.fan_out)
        hardware = build(self.settings, self.classes, board)
        restore(hardware, self.state)
        return hardware


def pack(snapshot: Snapshot) -> tuple[dict, dict[str, np.ndarray]]:
    place = asdict(replace(snapshot.mark, best_wipers=None))
    del place["best_wipers"]
    facts = {
        "settings": snapshot.settings.model_dump(),
        "classes": snapshot.classes,
        "bookmark": place,
        "fingerprint": snapshot.provenance.fingerprint,
        "examples": [example.label for example in snapshot.examples],
    }
    arrays = snapshot.state | {"seen": snapshot.provenance.marks}
    if snapshot.mark.best_wipers is not None:
        arrays["best_wipers"] = snapshot.mark.best_wipers
    for number, example in enumerate(snapshot.examples):
        arrays |= {f"examples.{number}.picture": example.picture, f"examples.{number}.light": example.light}
    return facts, arrays


def unpack(facts: dict, arrays: dict[str, np.ndarray]) -> Snapshot:
    classes = [str(name) for name in facts["classes"]]
    place = facts["bookmark"] | {"history": [Epoch(**epoch) for epoch in facts["bookmark"]["history"]]}
    examples = tuple(
        Example(
            arrays[f"examples.{number}.picture"],
            classes[classes.index(label)],
            arrays[f"examples.{number}.light"].astype(np.uint8).reshape(CELLS),
        )
        for number, label in enumerate(facts["examples"])
    )
    mark = Bookmark(**place, best_wipers=arrays.get("best_wipers"))
    provenance = Provenance(facts["fingerprint"], arrays["seen"])
    return Snapshot(Settings.model_validate(facts["settings"]), classes, arrays, mark, examples, provenance)


def write(path: storage.PathLike, snapshot: Snapshot) -> None:
    storage.save(path, "machine", *pack(snapshot))
