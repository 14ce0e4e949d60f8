"""Data sets whose classes are told by the names of their folders, or else of their files."""

import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass

from ...errors import Mark1Error
from ..class_folders import NAMES_FILE, read_names
from ..collection import PART_NAMES, Collection
from .classes_in_names import classes_in_names, known_class_in
from .file_trees import FileTree, Route
from .naming import (
    UNLABELLED,
    are_parts,
    hinted_part,
    is_filler,
    parts_in_names,
    plain_part,
    some,
)


class NoClassesError(Mark1Error):
    """The names do not tell the classes, though a list of labels might."""


class NoSuchLevelError(Mark1Error):
    """The folders are not as deep as `data.class_level`."""


@dataclass
class Placed:
    """A picture, and how far its route has been understood."""

    route: Route
    depth: int  # the folders before this place only wrap the data, or name its part
    part: str = "train"
    label: str | None = None

    @property
    def folders(self) -> Route:
        return self.route[self.depth : -1]


def read_folders(tree: FileTree, class_level: int | None) -> Collection:
    """Pictures whose class nothing tells are left out."""
    pictures = unwrapped(tree)
    names_file = (*pictures[0].route[: pictures[0].depth], NAMES_FILE)
    class_of = read_names(tree.file(names_file)) if names_file in tree.files else {}
    is_split = not class_of and _is_split(tree, pictures, class_level)
    if is_split:
        _enter_parts(pictures)
    training = [picture for picture in pictures if picture.part == "train"] or pictures
    has_folders = any(picture.folders for picture in training)
    may_guess = class_level is None and not class_of and not is_split
    by_file_name = class_level == 0 or not has_folders
    in_one_folder = len({picture.route[:-1] for picture in training}) == 1
    if by_file_name or (may_guess and in_one_folder and classes_in_names([picture.route[-1] for picture in training])):
        _label_by_file_name(tree, training)
    else:
        _label_by_folder(tree, pictures, class_level)
    _label_loose_parts(pictures)
    pictures = [picture for picture in pictures if picture.label is not None]
    routes = [picture.route for picture in pictures]
    labels = [unicodedata.normalize("NFC", picture.label or "") for picture in pictures]
    parts = ["test" if picture.part == UNLABELLED else picture.part for picture in pictures]
    if set(parts) == {"train"} and (named := parts_in_names([route[-1] for route in routes])):
        trained = {label for label, part in zip(labels, named) if part == "train"}
        parts = named if trained == set(labels) else parts  # otherwise the names tell classes called train and test
    return from_files(tree, routes, [class_of.get(label, label) for label in labels], parts)


def from_files(tree: FileTree, routes: list[Route], labels: list[str], parts: list[str]) -> Collection:
    names = ["/".join(route) for route in routes]
    return Collection.decoded_by(
        str(tree.path), names, labels, parts, lambda i, colour: tree.picture(routes[i], colour)
    )


def unwrapped(tree: FileTree) -> list[Placed]:
    """Skips folders that only wrap everything else. A picture loose beside folders, such as a cover, is left out."""
    routes = [route for route in tree.pictures if len(route) > 1]
    if not routes:
        return [Placed(route, 0) for route in tree.pictures]
    depth = 0
    while len({route[depth] for route in routes}) == 1:
        inside = [route for route in routes if len(route) > depth + 2]
        if not inside:
            break
        if routes[0][depth].lower() in PART_NAMES and not are_parts(route[depth + 1] for route in inside):
            break
        routes = inside
        depth += 1
    return [Placed(route, depth) for route in routes]


def _is_split(tree: FileTree, pictures: list[Placed], class_level: int | None) -> bool:
    """Whether the top folders are parts. Among cars and buses, `train` is a class."""
    tops = {picture.folders[0] for picture in pictures if picture.folders}
    nested = {picture.folders[0] for picture in pictures if len(picture.folders) > 1}
    if not tops:
        return False
    if are_parts(tops) or (len(set(map(hinted_part, tops))) > 1 and all(map(hinted_part, tops)) and nested):
        return bool(nested) or not class_level
    parts = {top for top in tops if plain_part(top) in PART_NAMES}
    if class_level is None and (parts & nested or (len(parts) > 1 and len(tops - parts) == 1)):
        raise NoClassesError(
            f"{tree.path}: the folder '{min(tops - parts)}' is beside {some(parts)}. Move it into one, or away. "
            "If all these folders are classes, set data.class_level to 1."
        )
    return False


def _enter_parts(pictures: list[Placed]) -> None:
    for members in _by_part_folder(pictures, below=1):
        part = hinted_part(members[0].folders[0]) or "train"
        steps = 1
        while len(inner := {picture.folders[steps : steps + 1] for picture in members}) == 1:
            name = "".join(inner.pop())
            if hinted_part(name) != part and not is_filler(name):  # seg_train/seg_train, train/images
                break
            steps += 1
        for picture in members:
            picture.part = part
            picture.depth += steps


def _label_by_file_name(tree: FileTree, training: list[Placed]) -> None:
    labels = classes_in_names([picture.route[-1] for picture in training])
    if labels is None:
        raise NoClassesError(
            f"{tree.path}: nothing tells the class of pictures such as '{'/'.join(training[0].route)}'. Put each class "
            "in a subfolder of its own, or add a CSV file of names and labels. If the folders that are there "
            "are the classes, set data.class_level to 1."
        )
    for picture, label in zip(training, labels):
        picture.label = label


def _label_by_folder(tree: FileTree, pictures: list[Placed], class_level: int | None) -> None:
    trained = {picture.folders[0] for picture in pictures if picture.folders and picture.part == "train"}
    in_folders = []
    for members in _by_part_folder(pictures):
        tops = {picture.folders[0] for picture in members if picture.folders}
        only_holds_them = len(tops) == 1 and trained and not tops & trained and _means_unknown(min(tops))
        if tops and not only_holds_them and members[0].part != UNLABELLED:
            in_folders += members
    if loose := [picture for picture in in_folders if not picture.folders]:
        raise NoClassesError(
            f"{tree.path}: '{'/'.join(loose[0].route)}' is in no class. Move it into a class's subfolder."
        )
    if class_level is None and not _parts_inside_classes(in_folders):
        _check_one_level_names_classes(tree, in_folders)
    level = class_level or 1
    for picture in in_folders:
        if len(picture.folders) < level:
            raise NoSuchLevelError(
                f"{tree.path}: data.class_level is {level}, but '{'/'.join(picture.route)}' lies "
                f"{len(picture.folders)} level(s) deep. Folders such as train/, or around everything, do not count."
            )
        picture.label = picture.folders[level - 1]
        for above in picture.folders[: level - 1]:
            picture.part = plain_part(above) or picture.part
    _check_no_class_is_empty(tree, in_folders, level)


def _by_part_folder(pictures: list[Placed], below: int = 0) -> list[list[Placed]]:
    """The pictures of each part's folder, or of each folder that is `below` levels further down."""
    members = defaultdict(list)
    for picture in pictures:
        members[picture.route[: picture.depth + below]].append(picture)
    return list(members.values())


def _means_unknown(folder: str) -> bool:
    return folder.lower() == "unknown" or hinted_part(folder) in ("test", UNLABELLED)


def _parts_inside_classes(pictures: list[Placed]) -> bool:
    """Takes the parts from ring/train, ring/test and so on, if that is the layout."""
    if any(len(picture.folders) != 2 or picture.part != "train" for picture in pictures):
        return False
    parts = [plain_part(picture.folders[1]) for picture in pictures]
    if None in parts or "train" not in parts:
        return False
    for picture, part in zip(pictures, parts):
        picture.part = part or "train"
    return True


def _check_one_level_names_classes(tree: FileTree, pictures: list[Placed]) -> None:
    pairs = {picture.folders[:2] for picture in pictures if len(picture.folders) > 1}
    homes = Counter(inner for _, inner in pairs)
    shared = {inner for inner, count in homes.items() if count > 1}
    if len(shared) > 1 and 2 * len(shared) >= len(homes):
        outer = some(top for top, inner in pairs if inner in shared)
        raise NoClassesError(
            f"{tree.path}: the folders {outer} hold the same subfolders, {some(shared)}. Which are the classes? "
            "Set data.class_level to 1 for the outer folders, or to 2 for the subfolders."
        )


def _check_no_class_is_empty(tree: FileTree, pictures: list[Placed], level: int) -> None:
    parents = {picture.route[: picture.depth + level - 1] for picture in pictures}
    filled = {picture.label for picture in pictures}
    for folder in sorted(tree.folders):
        if folder and folder[:-1] in parents and folder[-1] not in filled:
            raise NoClassesError(
                f"{tree.path}: the class '{folder[-1]}' has no pictures. Add some, or remove its folder."
            )


def _label_loose_parts(pictures: list[Placed]) -> None:
    """A part with no class folders is used only if every file's name holds a known class."""
    classes = {picture.label for picture in pictures if picture.label}
    for members in _by_part_folder([picture for picture in pictures if picture.label is None]):
        labels = [known_class_in(picture.route[-1], classes) for picture in members]
        if all(labels) and len(set(labels)) > 1 and members[0].part != UNLABELLED:
            for picture, label in zip(members, labels):
                picture.label = label
