"""Decides which pictures are used, and for what. Everything here is fixed by `data.seed`."""

import re
import unicodedata
import warnings

import numpy as np

from ..config.settings import DataSettings
from ..errors import Mark1Error, nearest
from ..hardware.chance import Chance
from .collection import PARTS, Collection


def choose_classes(collection: Collection, data: DataSettings) -> list[str]:
    classes = [unicodedata.normalize("NFC", name) for name in data.classes] or list(collection.classes)
    for name in classes:
        if name not in collection.classes:
            raise Mark1Error(f"data.classes: {collection.title} has no '{name}'. {nearest(name, collection.classes)}")
    if len(classes) < 2:
        raise Mark1Error(f"{collection.title}: only the class '{classes[0]}'. Training needs at least two.")
    spelled: dict[str, str] = {}
    for name in classes:
        if (other := spelled.setdefault(name.casefold(), name)) != name and len(name) > 1:  # a and A are two letters
            warnings.warn(f"{collection.title}: '{other}' and '{name}' count as two classes.", stacklevel=2)
    return classes


def split(collection: Collection, classes: list[str], data: DataSettings) -> dict[str, np.ndarray]:
    """The numbers of the pictures in each part."""
    labels, own = np.array(collection.labels), np.array(collection.parts)
    parts = {part: np.flatnonzero((own == part) & np.isin(labels, classes)) for part in PARTS}
    if missing := sorted(set(classes) - set(labels[parts["train"]].tolist())):
        raise Mark1Error(
            f"{collection.title}: the class '{missing[0]}' has no training pictures. "
            "Add some, or leave it out with data.classes."
        )
    if data.test_path:
        parts["test"] = parts["test"][:0]
    for part, share in (("test", 0 if data.test_path else data.test), ("validation", data.validation)):
        if share and not len(parts[part]):
            pool, chance = parts["train"], Chance(data.seed, part)
            if data.group:
                held = _whole_groups(_groups(collection, pool, data.group), labels[pool], share, chance)
            else:
                place, size = _places(labels[pool], chance)
                held = place < np.minimum(np.floor(share * size + 0.5), size - 1)
            parts["train"], parts[part] = pool[~held], pool[held]
    if data.limit:
        place, _ = _places(labels[parts["train"]], Chance(data.seed, "limit"))
        parts["train"] = parts["train"][place < data.limit]
    return parts


def _places(labels: np.ndarray, chance: Chance) -> tuple[np.ndarray, np.ndarray]:
    """Each picture's place in a shuffle of its own class, and the size of that class."""
    place, size = np.zeros((2, len(labels)), int)
    for number, label in enumerate(np.unique(labels)):
        members = np.flatnonzero(labels == label)
        place[members], size[members] = chance.order(len(members), number), len(members)
    return place, size


def _groups(collection: Collection, pool: np.ndarray, pattern: str) -> np.ndarray:
    groups = []
    for number in pool:
        name = collection.names[number].rpartition("/")[2]
        if not (match := re.search(pattern, name)):
            raise Mark1Error(f"data.group: '{pattern}' finds no group in the name '{name}'.")
        groups.append(match[1 if match.re.groups else 0] or "")
    return np.array(groups)


def _whole_groups(groups: np.ndarray, labels: np.ndarray, share: float, chance: Chance) -> np.ndarray:
    """Holds out groups, in a random order, while each brings the share nearer and leaves every class."""
    names, held = np.unique(groups), np.zeros(len(groups), bool)
    wanted, classes = share * len(groups), len(np.unique(labels))
    for name in names[chance.order(len(names))]:
        more = held | (groups == name)
        nearer = abs(more.sum() - wanted) < abs(held.sum() - wanted)
        if (nearer or not held.any()) and len(np.unique(labels[~more])) == classes:
            held = more
    if not held.any():
        raise Mark1Error(f"data.group: none of the {len(names)} group(s) can be held out without losing a class.")
    return held
