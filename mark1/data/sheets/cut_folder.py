"""The data set that pages are cut into: DIR/CLASS/page-ID_NUMBER.png. Nothing in it is ever replaced."""

import functools
import os
from collections import defaultdict
from pathlib import Path

import numpy as np
from PIL import Image

from ...files.storage import atomic
from ..class_folders import NAMES_FILE, name_folders, read_names
from ..images.pictures import SUFFIXES, grey
from .cutting import CutPage

# Two photographs show the same sheet if the same boxes are filled, at least so many, and all their drawings are alike.
FEWEST_TO_COMPARE = 4
ALIKE = 0.85  # the cosine between two thumbnails
THUMBNAIL = 14


class PageFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._pages: dict[str, dict[int, Path]] = defaultdict(dict)  # each page's files, by their numbers
        self._thumbnail_of = functools.cache(lambda file: _thumbnail(grey(file)))
        recorded = read_names(path / NAMES_FILE) if (path / NAMES_FILE).exists() else {}
        self._subfolders = {label: subfolder for subfolder, label in recorded.items()}
        for file in path.glob("*/page-*_*.png"):
            page_id, _, number = file.stem.removeprefix("page-").rpartition("_")
            if number.isdecimal():
                self._pages[page_id][int(number)] = file

    def has(self, page: CutPage) -> bool:
        """Whether this photograph was cut before, or another of the same sheet."""
        if page.id in self._pages:
            return True
        if not page.is_sheet or len(page.drawings) < FEWEST_TO_COMPARE:
            return False
        if any(drawing.label not in self._subfolders for drawing in page.drawings):
            return False
        thumbnails = {drawing.number: _thumbnail(drawing.picture) for drawing in page.drawings}
        folders = {drawing.number: self._folder(drawing.label) for drawing in page.drawings}
        return any(
            {number: file.parent for number, file in files.items()} == folders
            and all(thumbnails[number] @ self._thumbnail_of(file) > ALIKE for number, file in files.items())
            for files in self._pages.values()
        )

    def add(self, page: CutPage) -> None:
        """Writes all of the page or none of it, since a part would pass for the whole next time."""
        if not self._subfolders.keys() >= set(page.labels):
            # The earlier classes come first, so that they keep their subfolders.
            self._subfolders = name_folders(self.path, [*self._subfolders, *page.labels])
        files: dict[int, Path] = {}
        try:
            for drawing in page.drawings:
                file = self._folder(drawing.label) / f"page-{page.id}_{drawing.number:02}.png"
                files[drawing.number] = file
                with atomic(file) as stream:
                    Image.fromarray(drawing.picture).save(stream, "PNG")
        except BaseException:
            for file in filter(os.path.exists, files.values()):
                file.unlink()
            raise
        self._pages[page.id] = files

    def count(self, label: str) -> int:
        files = self._folder(label).glob("[!.]*")
        return sum(file.suffix.lower() in SUFFIXES for file in files)

    def _folder(self, label: str) -> Path:
        return self.path / self._subfolders[label]


def _thumbnail(picture: np.ndarray) -> np.ndarray:
    """The ink of a small copy, as a vector of length 1."""
    small = Image.fromarray(255 - picture).resize((THUMBNAIL, THUMBNAIL), Image.Resampling.BILINEAR)
    ink = np.asarray(small, np.float64).ravel()
    return ink / max(1, float(np.linalg.norm(ink)))
