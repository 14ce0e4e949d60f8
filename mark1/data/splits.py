"""Decides which pictures are used, and for what. Everything here is fixed by `data.seed`."""

import unicodedata
import warnings

import numpy as np

from ..config.settings import MAX_CLASSES, DataSettings
from ..errors import Mark1Error, nearest
from ..hardware.chance import Chance
from ..speed.progress import Progress
from .collection import PARTS, Collection
from .groups import join_copies


def choose_classes(collection: Collection, data: DataSettings) -> list[str]:
    classes = [unicodedata.normalize("NFC", name) for name in data.classes] or list(collection.classes)
    if len(classes) > MAX_CLASSES:
        raise Mark1Error(
            f"{collection.title}: {len(classes):,} classes, but the limit is {MAX_CLASSES:,}. Choose with data.classes."
        )
    present = set(collection.classes)
    for name in classes:
        if name not in present:
            raise Mark1Error(f"data.classes: {collection.title} has no '{name}'. {nearest(name, collection.classes)}")
    if len(classes) < 2:
        raise Mark1Error(f"{collection.title}: only the class '{classes[0]}'. Training needs at least two.")
    first_spelling: dict[str, str] = {}
    for name in classes:
        other = first_spelling.setdefault(name.casefold(), name)
        if other != name and len(name) > 1:  # a and A are meant to be two letters
            warnings.warn(f"{collection.title}: '{other}' and '{name}' count as two classes.", stacklevel=2)
    return classes


def split(
    collection: Collection,
    classes: list[str],
    data: DataSettings,
    folded: bool = False,
    progress: Progress | None = None,
) -> dict[str, np.ndarray]:
    """The numbers of the pictures in each part.

    If any are to be held out, here or later in folds, the collection's groups first take in its copies.
    """
    if unclear := set(collection.parts) - set(PARTS):
        raise Mark1Error(
            f"{collection.title}: the split '{min(unclear)}' is not train, validation or test. "
            "Write those words in the column 'split', or remove it."
        )
    labels = np.array(collection.labels)
    given_parts = np.array(collection.parts)
    chosen = np.isin(labels, classes)
    parts = {part: np.flatnonzero((given_parts == part) & chosen) for part in PARTS}
    if missing := sorted(set(classes) - set(labels[parts["train"]].tolist())):
        raise Mark1Error(
            f"{collection.title}: the class '{missing[0]}' has no training pictures. "
            "Add some, or leave it out with data.classes."
        )
    if data.group and (strays := [number for number in parts["train"].tolist() if not collection.groups[number]]):
        raise Mark1Error(f"data.group: '{data.group}' finds no group in '{collection.names[strays[0]]}'.")
    if data.test_path:
        parts["test"] = parts["test"][:0]
    shares = {"test": 0 if data.test_path else data.test, "validation": data.validation}
    shares = {part: share for part, share in shares.items() if share and not len(parts[part])}
    built_in = collection.generated or (data.source in ("mnist-sample", "handwriting") and not data.path)
    if (shares or folded) and data.together == "auto" and not (data.group or built_in):
        pool = parts["train"]
        join_copies(collection, [pool[members] for members in _members(labels[pool])], progress)
    for part, share in shares.items():
        pool = parts["train"]
        held = _hold_out(labels[pool], collection.groups_among(pool), share, data, Chance(data.seed, part))
        parts["train"] = pool[~held]
        parts[part] = pool[held]
    if data.limit:
        parts["train"] = parts["train"][within_limit(labels[parts["train"]], data)]
    return parts


def within_limit(labels: np.ndarray, data: DataSettings) -> np.ndarray:
    """Marks the training pictures that `data.limit` keeps."""
    place, _ = _shuffled_places(labels, Chance(data.seed, "limit"))
    return place < (data.limit or len(labels))


def deal_folds(targets: np.ndarray, groups: np.ndarray | None, folds: int, seed: int) -> np.ndarray:
    """Each picture's fold, counted from 0. Every fold gets its share of each class, as far as whole groups allow."""
    chance = Chance(seed, "folds")
    if groups is None:
        place, _ = _shuffled_places(targets, chance)
        fold_of = np.zeros(len(targets), np.int64)
        fold_of[np.lexsort((place, targets))] = np.arange(len(targets)) % folds
        return fold_of
    class_sizes = np.bincount(targets).clip(1)
    members_of = _members(groups)
    shuffled = [members_of[group] for group in chance.order(len(members_of))]
    held = np.zeros((folds, len(class_sizes)))  # the share of each class that each fold has so far
    fold_of = np.zeros(len(targets), np.int64)
    for members in sorted(shuffled, key=len, reverse=True):
        brought = np.bincount(targets[members], minlength=len(class_sizes)) / class_sizes
        # The fold with the least of these classes takes the group; of equals, the emptiest.
        fold = np.lexsort((held.sum(axis=1).round(12), (held * brought).sum(axis=1).round(12)))[0]
        held[fold] += brought
        fold_of[members] = fold
    return fold_of


def _hold_out(
    labels: np.ndarray, groups: np.ndarray | None, share: float, data: DataSettings, chance: Chance
) -> np.ndarray:
    """Marks whole groups. Where none can be spared it marks nothing, as a score on parted groups would be false."""
    if groups is None:
        place, size = _shuffled_places(labels, chance)
        return place < np.minimum(np.floor(share * size + 0.5), size - 1)  # that share of each class, but not its last
    held = np.zeros(len(groups), bool)
    count = len(set(groups.tolist()))
    span_classes = len(set(zip(groups.tolist(), labels.tolist()))) > count
    for members in [np.arange(len(groups))] if span_classes else _members(labels):  # or each class gives its share
        held[members] = _hold_out_groups(groups[members], labels[members], share, chance)
    if data.group and not held.any():
        raise Mark1Error(f"data.group: none of the {count} group(s) can be held out without losing a class.")
    return held


def _shuffled_places(labels: np.ndarray, chance: Chance) -> tuple[np.ndarray, np.ndarray]:
    """Each picture's place in a shuffle of its own class, and the size of that class."""
    place = np.zeros(len(labels), np.int64)
    size = np.zeros(len(labels), np.int64)
    for number, members in enumerate(_members(labels)):
        place[members] = chance.order(len(members), number)
        size[members] = len(members)
    return place, size


def _members(names: np.ndarray) -> list[np.ndarray]:
    """For each distinct name, in sorted order, the places where it stands."""
    _, numbers, counts = np.unique(names, return_inverse=True, return_counts=True)
    places = np.argsort(numbers, kind="stable")
    return [places[end - count : end] for end, count in zip(np.cumsum(counts).tolist(), counts.tolist())]


def _hold_out_groups(groups: np.ndarray, labels: np.ndarray, share: float, chance: Chance) -> np.ndarray:
    """Marks whole groups, in a random order, if each brings the share nearer and leaves some of every class."""
    _, class_of, left_in_class = np.unique(labels, return_inverse=True, return_counts=True)
    members_of = _members(groups)
    wanted = share * len(groups)
    held = np.zeros(len(groups), bool)
    count = 0
    for group in chance.order(len(members_of)):
        members = members_of[group]
        nearer = abs(count + len(members) - wanted) < abs(count - wanted)
        if count and not nearer:
            continue
        taken = np.bincount(class_of[members], minlength=len(left_in_class))
        if (taken < left_in_class).all():
            held[members] = True
            count += len(members)
            left_in_class -= taken
    return held
