"""The words in the names of folders and files, and the part that they tell, as `seg_train` does."""

import functools
import itertools
import re
from collections.abc import Iterable, Sequence

from ..collection import PART_NAMES, PARTS

UNLABELLED = "unlabelled"  # in place of a part, for pictures that are only there to be classified
UNLABELLED_WORDS = ("pred", "predict", "prediction", "predictions", "unlabeled", "unlabelled", "inference")
PART_WORDS = PART_NAMES | {"eval": "test", "evaluation": "test"} | dict.fromkeys(UNLABELLED_WORDS, UNLABELLED)
FILLERS = {"set", "data", "dataset", "image", "images", "img", "imgs", "pictures", "photos", "files", "split", "single"}
BATCH_WORDS = {"part", "batch", "set", "fold", "folder", "chunk", "shard"}
JOINED = re.compile(f"({'|'.join(PART_WORDS)})({'|'.join(FILLERS)})")
ROBOFLOW_ENDING = re.compile(r"(_jpe?g|_png)?\.rf\.\w+$")  # as in cat_png.rf.3f9a.png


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


def part_of_file(route: Sequence[str]) -> str | None:
    """The part that a file of many pictures holds, by its name or else by its folders."""
    parts = [hinted_part(route[-1]), *map(plain_part, reversed(route[:-1]))]
    return next((part for part in parts if part in PARTS), None)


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


def parts_in_names(file_names: list[str]) -> list[str] | None:
    """Each file's part, if all the names tell one, as cat_train_1.png and cat_test_1.png do."""
    parts = list(itertools.takewhile(PARTS.__contains__, map(hinted_part, file_names)))
    is_split = len(parts) == len(file_names) and "train" in parts and len(set(parts)) > 1
    return list(map(str, parts)) if is_split else None


def stem_of(path: str) -> str:
    """Without its extension, or Roboflow's ending."""
    stem = path.rpartition(".")[0] or path
    return ROBOFLOW_ENDING.sub("", stem) if ".rf." in stem else stem


def some(names: Iterable[str]) -> str:
    """The first few names, for a message."""
    quoted = [f"'{name}'" for name in sorted(set(names))]
    return ", ".join([*quoted[:4], "..."] if len(quoted) > 4 else quoted)
