"""A whole machine as plain values, and those values in a `.mark1` file. See docs/file-format.md."""

from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from ..config.build import build
from ..config.experiment import flatten
from ..config.schema import checked
from ..config.settings import Settings
from ..errors import Mark1Error
from ..files import storage
from ..hardware.mark1 import Mark1
from ..hardware.plugboard import Plugboard
from ..hardware.retina import CELLS
from ..hardware.state import ARRAYS, FAULTS, WIRES, restore
from .examples import Example
from .provenance import Provenance
from .routine import Bookmark, Epoch

# These, and the fields of Epoch, are names in the file as well as of attributes.
BOOKMARK_COUNTS = ("round_start", "place", "right", "corrected")


@dataclass(frozen=True, eq=False)
class Snapshot:
    settings: Settings
    classes: list[str]
    state: dict[str, np.ndarray]
    bookmark: Bookmark
    examples: tuple[Example, ...]
    provenance: Provenance
    step_sample: np.ndarray  # by which a user's own camera step is known again

    def hardware(self) -> Mark1:
        s_unit, a_unit, sign = (self.state[name] for name in WIRES)
        board = Plugboard(self.settings.a_units, s_unit, a_unit, sign, self.settings.plugboard.fan_out)
        hardware = build(self.settings, self.classes, board)
        restore(hardware, self.state)
        return hardware


def pack(snapshot: Snapshot) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
    bookmark = snapshot.bookmark
    history = [asdict(epoch) for epoch in bookmark.history]
    facts = {
        "settings": snapshot.settings.model_dump(),
        "classes": snapshot.classes,
        "bookmark": {"history": history} | {name: getattr(bookmark, name) for name in BOOKMARK_COUNTS},
        "fingerprint": snapshot.provenance.fingerprint,
        "examples": [example.label for example in snapshot.examples],
    }
    arrays = snapshot.state | {
        "camera_step": snapshot.step_sample,
        "seen": snapshot.provenance.hashes,
        "class_means": snapshot.provenance.class_means,
    }
    if bookmark.best_wipers is not None:
        arrays["best_wipers"] = bookmark.best_wipers
    for number, example in enumerate(snapshot.examples):
        arrays[f"examples.{number}.picture"] = example.picture
        arrays[f"examples.{number}.light"] = example.light
    return facts, arrays


def unpack(facts: dict[str, Any], arrays: dict[str, np.ndarray]) -> Snapshot:
    """Raises ValueError or KeyError for what is damaged, which `storage.opened` turns into a message."""
    classes = [str(name) for name in facts["classes"]]
    examples = tuple(
        Example(
            picture=arrays[f"examples.{number}.picture"],
            label=classes[classes.index(label)],
            light=arrays[f"examples.{number}.light"].astype(np.uint8).reshape(CELLS),
        )
        for number, label in enumerate(facts["examples"])
    )
    # A fault that the file does not mention is newer than the file, so this machine is free of it.
    newer_faults = FAULTS.keys() - flatten(facts["settings"]).keys()
    class_means = arrays["class_means"].astype(np.uint8).reshape(-1, CELLS)[: len(classes)]
    return Snapshot(
        settings=_settings(facts["settings"], newer_faults),
        classes=classes,
        state={name: arrays[name] for name, array in ARRAYS.items() if array.key not in newer_faults},
        bookmark=_bookmark(facts["bookmark"], arrays.get("best_wipers")),
        examples=examples,
        provenance=Provenance(facts["fingerprint"], arrays["seen"], class_means),
        step_sample=arrays["camera_step"],
    )


def write(path: storage.PathLike, snapshot: Snapshot) -> None:
    storage.save(path, "machine", *pack(snapshot))


def _settings(saved: dict[str, Any], newer_faults: set[str]) -> Settings:
    """No key takes its default, which may have changed since the file was saved."""
    for key in newer_faults:
        section, name = key.split(".")
        saved[section][name] = 0
    try:
        settings = checked(Settings, saved, lambda _: "in its settings")
    except Mark1Error as error:
        raise ValueError(str(error)) from None
    if unsaid := flatten(settings.model_dump()).keys() - flatten(saved).keys():
        raise KeyError(min(unsaid))
    return settings


def _bookmark(saved: dict[str, Any], best_wipers: np.ndarray | None) -> Bookmark:
    counts = {name: saved[name] for name in BOOKMARK_COUNTS}
    for name, count in counts.items():
        if not isinstance(count, int) or count < 0:
            raise ValueError(f"its bookmark's {name} is {count!r}")
    return Bookmark([Epoch(**epoch) for epoch in saved["history"]], **counts, best_wipers=best_wipers)
