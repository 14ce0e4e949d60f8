"""What the names of folders and files say: a part, as `seg_train` does, or a class, as `cat.0.jpg` does."""

import functools
import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence

from ..collection import PART_NAMES, PARTS

UNLABELLED = "unlabelled"  # in place of a part, for pictures that are only there to be classified
UNLABELLED_WORDS = ("pred", "predict", "prediction", "predictions", "unlabeled", "unlabelled", "inference")
PART_WORDS = PART_NAMES | {"eval": "test", "evaluation": "test"} | dict.fromkeys(UNLABELLED_WORDS, UNLABELLED)
FILLERS = {"set", "data", "dataset", "image", "images", "img", "imgs", "pictures", "photos", "files", "split", "single"}
BATCH_WORDS = {"part", "batch", "set", "fold", "folder", "chunk", "shard"}
CAMERA_WORDS = {"img", "image", "dsc", "dscn", "dscf", "pxl", "photo", "picture", "scan", "screenshot", "copy", "page"}
PROJECT_SAMPLE = re.compile(r"(.+)-!-\d+\.\w+")  # in a project of Teachable Machine: the class, and a counter
FEWEST_OF_A_NUMBER = 3  # pictures, on average. A rarer number only counts them
LONGEST_NUMBER = 5  # digits. A longer one is a date or a serial number
JOINED = re.compile(f"({'|'.join(PART_WORDS)})({'|'.join(FILLERS)})")

Words = tuple[str, ...]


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


def classes_in_names(file_names: list[str]) -> list[str] | None:
    """What is left of each name without its counters and the words that all share, if that looks like classes."""
    samples = [sample[1] for sample in map(PROJECT_SAMPLE.fullmatch, file_names) if sample]
    if len(samples) == len(file_names):
        return samples
    names = [_pieces(name) for name in file_names]
    if parts_in_names(file_names):
        partless = [[piece for piece in pieces if not plain_part(piece)] for pieces in names]
        names = partless if all(map(_without_numbers, partless)) else names
    worded = _without_counters(names)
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
    is_numbered = any(_number_in(word) for label in counts for word in label)  # 1_cent, 2_cent, 1_euro
    if len(longer) == len(counts) and not is_numbered and min(firsts.values()) > 1 and min(lasts.values()) > 1:
        return None
    return ["_".join(label) for label in kept]


def _without_counters(names: list[list[str]]) -> list[Words]:
    """Numbers stay only where they part what the words alone would merge, as in boeing737_01 and boeing747_01."""
    worded = [_without_numbers(pieces) for pieces in names]
    numbered = [[piece for piece in pieces if _number_in(piece)] for pieces in names]
    families = defaultdict(list)
    for family, numbers in zip(worded, numbered):
        families[family].append(numbers)
    recurring = {family: _recurring(members) for family, members in families.items()}
    for place in {place for found in recurring.values() for place in found}:
        if _are_takes([found.get(place, set()) for found in recurring.values()]):
            recurring = {family: {at: found[at] for at in found if at != place} for family, found in recurring.items()}
    if all(len(pieces) == 1 for found in recurring.values() for pieces in found.values()):
        return worded
    kept = []
    for pieces, family in zip(names, worded):
        kept.append(_keeping_numbers(pieces, recurring[family]))
    say_something = all(set(words(" ".join(label))) - CAMERA_WORDS - FILLERS - set(PART_WORDS) for label in set(kept))
    return kept if say_something else worded


def _keeping_numbers(pieces: list[str], places: Container[int]) -> Words:
    """A name without its numbers, but for those at these places among them."""
    numbered = [index for index, piece in enumerate(pieces) if _number_in(piece)]
    counters = {index for place, index in enumerate(numbered) if place not in places}
    kept: list[str] = []
    for index, piece in enumerate(pieces):
        kept += _without_numbers([piece]) if index in counters else [piece]
    return tuple(kept)


def _recurring(members: list[list[str]]) -> dict[int, set[str]]:
    """The numbered pieces that many of these names share, by their place among a name's numbers."""
    seen = dict(enumerate(map(set, zip(*members))))
    bare = [place for place, pieces in seen.items() if len(pieces) > 1 and all(map(str.isdecimal, pieces))]
    counts = [place for place in bare if _is_count(seen[place])]
    counter = counts[-1] if counts else max(reversed(bare or seen), key=lambda place: len(seen[place]), default=None)
    return {
        place: pieces
        for place, pieces in seen.items()
        if place != counter
        and FEWEST_OF_A_NUMBER * len(pieces) <= len(members)
        and all(len(_number_in(piece)) <= LONGEST_NUMBER for piece in pieces)
    }


def _are_takes(of_each_family: list[set[str]]) -> bool:
    """In cat1, cat2, dog1 and dog2 the numbers go across the classes, as those of writers or sittings do."""
    numbers = {frozenset(map(_number_in, pieces)) for pieces in of_each_family}
    return len(of_each_family) > 1 and all(numbers) and (len(numbers) == 1 or all(map(_is_count, of_each_family)))


def _is_count(pieces: set[str]) -> bool:
    numbers = {int(_number_in(piece)) for piece in pieces}
    return min(numbers) <= 1 and max(numbers) - min(numbers) < len(numbers)


def known_class_in(file_name: str, classes: set[str]) -> str | None:
    """The longest run of words in the name that is one of the classes."""
    pieces = _pieces(file_name)
    runs = {
        "_".join(found[start:end])
        for found in (pieces, _without_numbers(pieces))
        for end in range(len(found) + 1)
        for start in range(end)
        if words("".join(found[start:end])) or found is not pieces  # a bare number may be a counter
    }
    return max(sorted(runs & classes), key=len, default=None)


def _pieces(file_name: str) -> list[str]:
    stem = re.sub(r"_(jpe?g|png)\.rf\.\w+$", "", file_name.rpartition(".")[0])  # Roboflow adds this
    return re.findall(r"[^-._ ()]+", stem)


def _number_in(piece: str) -> str:
    return "".join(filter(str.isdecimal, piece))


def _without_numbers(pieces: list[str]) -> Words:
    """Of cat12 the word is left. Of a12 or 3f9c, nothing is."""
    trimmed = (re.sub(r"^([^\W\d]{3,})\d+$", r"\1", piece) for piece in pieces)
    return tuple(piece for piece in trimmed if not _number_in(piece))


def bare_name(label: str) -> str:
    """A class's name as its words alone would give it: `boeing` for `boeing737`."""
    return "_".join(_without_numbers(_pieces(f"{label}.")))


def some(names: Iterable[str]) -> str:
    """The first few names, for a message."""
    quoted = [f"'{name}'" for name in sorted(set(names))]
    return ", ".join([*quoted[:4], "..."] if len(quoted) > 4 else quoted)
