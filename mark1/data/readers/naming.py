"""What the names of folders and files say: a part, as `seg_train` does, or a class, as `cat.0.jpg` does."""

import functools
import re
from collections import Counter
from collections.abc import Iterable

from ..collection import PART_NAMES

UNLABELLED = "unlabelled"  # in place of a part, for pictures that are only there to be classified
UNLABELLED_WORDS = ("pred", "predict", "prediction", "predictions", "unlabeled", "unlabelled", "inference")
PART_WORDS = PART_NAMES | {"eval": "test", "evaluation": "test"} | dict.fromkeys(UNLABELLED_WORDS, UNLABELLED)
FILLERS = {"set", "data", "dataset", "image", "images", "img", "imgs", "pictures", "photos", "files", "split", "single"}
CAMERA_WORDS = {"img", "image", "dsc", "dscn", "dscf", "pxl", "photo", "picture", "scan", "screenshot", "copy", "page"}
JOINED = re.compile(f"({'|'.join(PART_WORDS)})({'|'.join(FILLERS)})")


@functools.lru_cache(4096)
def words(name: str) -> tuple[str, ...]:
    """`TrainData2017` and `traindata` both give (train, data)."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()
    found: list[str] = []
    for word in re.findall(r"[^\W\d_]+", spaced):
        joined = JOINED.fullmatch(word)
        found += joined.groups() if joined else [word]
    return tuple(found)


def hinted_part(name: str) -> str | None:
    """The part that a name mentions. It may be a class all the same: `freight_train` mentions one."""
    parts = {PART_WORDS[word] for word in words(name) if word in PART_WORDS}
    return parts.pop() if len(parts) == 1 else None


def plain_part(name: str) -> str | None:
    """The part, if the name says nothing else: `Train_Data`, `val2017`."""
    return None if _other_words(name) else hinted_part(name)


def is_filler(name: str) -> bool:
    return bool(words(name)) and set(words(name)) <= FILLERS


def are_parts(names: Iterable[str]) -> bool:
    """Whether folders side by side are the parts of one data set, as `seg_train` and `seg_test` are."""
    names = set(names)
    parts = set(map(hinted_part, names))
    if None in parts:
        return False
    if all(map(plain_part, names)):
        return True
    return len(parts) > 1 and len(set(map(_other_words, names))) == 1


def _other_words(name: str) -> tuple[str, ...]:
    return tuple(word for word in words(name) if word not in PART_WORDS and word not in FILLERS)


def classes_in_names(file_names: list[str]) -> list[str] | None:
    """What is left of each name without its numbers and the words that all share, if that looks like classes."""
    worded = [_name_words(name) for name in file_names]
    shared = set(worded[0]).intersection(*worded)
    kept = [tuple(word for word in found if word not in shared) for found in worded]
    counts = Counter(kept)
    if len(counts) < 2 or () in counts or min(counts.values()) < 2:
        return None
    if any(word.lower() in CAMERA_WORDS for label in counts for word in label):
        return None
    if are_parts("_".join(label) for label in counts):
        return None
    # In ann_cat, ann_dog, bob_cat and bob_dog, either word might be the class.
    longer = [label for label in counts if len(label) > 1]
    firsts = Counter(label[0] for label in longer)
    lasts = Counter(label[-1] for label in longer)
    if len(longer) == len(counts) and min(firsts.values()) > 1 and min(lasts.values()) > 1:
        return None
    return ["_".join(label) for label in kept]


def known_class_in(file_name: str, classes: set[str]) -> str | None:
    """The longest run of words in the name that is one of the classes."""
    found = _name_words(file_name)
    runs = {"_".join(found[start:end]) for end in range(len(found) + 1) for start in range(end)}
    return max(sorted(runs & classes), key=len, default=None)


def _name_words(file_name: str) -> list[str]:
    stem = re.sub(r"_(jpe?g|png)\.rf\.\w+$", "", file_name.rpartition(".")[0])  # Roboflow adds this
    pieces = [re.sub(r"^([^\W\d]{3,})\d+$", r"\1", piece) for piece in re.split(r"[-._ ()]+", stem)]
    return [piece for piece in pieces if piece and not re.search(r"\d", piece)]


def some(names: Iterable[str]) -> str:
    """The first few names, for a message."""
    quoted = [f"'{name}'" for name in sorted(set(names))]
    return ", ".join([*quoted[:4], "..."] if len(quoted) > 4 else quoted)
