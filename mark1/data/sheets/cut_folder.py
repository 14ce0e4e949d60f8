"""The data set that pages are cut into: DIR/CLASS/page-ID_NUMBER.png. What was deleted or moved by hand stays so."""

import functools
import shutil
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import mode

import numpy as np
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from ...errors import Mark1Error, reason
from ...files.storage import atomic
from ..class_folders import NAMES_FILE, name_folders, read_names
from ..images.pictures import SUFFIXES, grey
from .cutting import CutPage, Drawing

DRAWINGS = "page-*_*.png"
# A page is written in one hidden folder, which takes the second name when it is whole. Only then is it dealt out.
UNFINISHED = ".page-unfinished"
FINISHED = ".page-finished"
OUTDATED = ".outdated"  # ends the name of an empty file there, which stands for an old drawing that must go
# Each drawing's file lists the boxes that were cut with it. That tells a deleted drawing from a newly filled box.
BOXES_KEY = "boxes"

# Two photographs show the same sheet if the drawings that both have are all alike, and are enough to tell by.
FEWEST_TO_COMPARE = 4
LEAST_SHARED = 0.5  # of the drawings of each. Some may have been deleted
ALIKE = 0.85  # the cosine between two thumbnails
THUMBNAIL = 14


class PageFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._pages: dict[str, dict[int, Path]] = defaultdict(dict)  # each page's files, by their numbers
        self._thumbnail_of = functools.cache(lambda file: _thumbnail(grey(file)))
        recorded = read_names(path / NAMES_FILE) if (path / NAMES_FILE).exists() else {}
        self._subfolders = {label: subfolder for subfolder, label in recorded.items()}
        self._deal_out()  # in case the last run was killed
        for file in path.glob(f"*/{DRAWINGS}"):
            page_id, _, number = file.stem.removeprefix("page-").rpartition("_")
            if number.isdecimal():
                self._pages[page_id][int(number)] = file

    def has(self, page: CutPage) -> bool:
        """Whether all of this page was cut before with these labels, from this photograph or another."""
        return bool(page.drawings) and not self.new_part(page).drawings

    def new_part(self, page: CutPage) -> CutPage:
        """What there is to add. Of a sheet that is known, that is the boxes filled since, under its first ID."""
        if page.id in self._pages:
            return page._replace(drawings=self._left_in_place(page) if self.has_mislabelled(page) else [])
        for page_id, files in self._pages.items():
            if page.is_sheet and self._is_same_sheet(page, files):
                cut_before = set(files).union(*map(_boxes_cut_with, files.values()))
                filled_since = [drawing for drawing in page.drawings if drawing.number not in cut_before]
                return page._replace(id=page_id, drawings=filled_since)
        return page

    def has_mislabelled(self, page: CutPage) -> bool:
        """Whether a whole line of this free page is under another label than it has now."""
        files = self._pages.get(page.id, {})
        kept = [drawing for drawing in page.drawings if drawing.number in files]
        right_lines = {drawing.line for drawing in kept if self._is_in_its_class(drawing, files)}
        return not page.is_sheet and any(drawing.line not in right_lines for drawing in kept)

    def _left_in_place(self, page: CutPage) -> list[Drawing]:
        """The drawings that were neither deleted, nor moved away from the rest of their line."""
        files = self._pages[page.id]
        kept = [drawing for drawing in page.drawings if drawing.number in files]
        folders = defaultdict(list)
        for drawing in kept:
            folders[drawing.line].append(files[drawing.number].parent)
        return [drawing for drawing in kept if files[drawing.number].parent == mode(folders[drawing.line])]

    def add(self, page: CutPage) -> None:
        """Writes all of the page or none of it. A drawing takes the place of the one that had its number."""
        if not self._subfolders.keys() >= set(page.labels):
            # The earlier classes come first, so that they keep their subfolders.
            self._subfolders = name_folders(self.path, [*self._subfolders, *page.labels])
        earlier = self._pages.get(page.id, {})
        files = dict(earlier)
        boxes = PngInfo()
        boxes.add_text(BOXES_KEY, " ".join(str(drawing.number) for drawing in page.drawings))
        for drawing in page.drawings:
            name = Path(self._subfolders[drawing.label], f"page-{page.id}_{drawing.number:02}.png")
            files[drawing.number] = self.path / name
            with atomic(self.path / UNFINISHED / name) as stream:
                Image.fromarray(drawing.picture).save(stream, "PNG", pnginfo=boxes)
        self._deal_out(replacing=[earlier[drawing.number] for drawing in page.drawings if drawing.number in earlier])
        self._pages[page.id] = files

    def _deal_out(self, replacing: list[Path] | None = None) -> None:
        """Moves a finished page into the classes. If this is cut short, doing it again completes it.

        `replacing` is given for a page that has just been written, and lists the old drawings that must go.
        """
        finished = self.path / FINISHED
        try:
            if replacing is not None:
                for old in replacing:
                    (self.path / UNFINISHED / old.parent.name).mkdir(exist_ok=True)
                    (self.path / UNFINISHED / old.parent.name / f"{old.name}{OUTDATED}").touch()
                (self.path / UNFINISHED).rename(finished)
            for note in list(finished.glob(f"*/*{OUTDATED}")):
                (self.path / note.parent.name / note.stem).unlink(missing_ok=True)
                with suppress(OSError):  # a class that is left empty was only a wrong label
                    (self.path / note.parent.name).rmdir()
                note.unlink()
            for file in list(finished.glob(f"*/{DRAWINGS}")):
                (self.path / file.parent.name).mkdir(exist_ok=True)
                file.replace(self.path / file.relative_to(finished))
            for hidden in filter(Path.exists, (finished, self.path / UNFINISHED)):
                shutil.rmtree(hidden)
        except OSError as error:
            raise Mark1Error(f"{self.path}: cannot be written ({reason(error)}). Mend that, and cut again.") from error

    def _is_same_sheet(self, page: CutPage, files: dict[int, Path]) -> bool:
        shared = [drawing for drawing in page.drawings if drawing.number in files]
        enough = max(FEWEST_TO_COMPARE, LEAST_SHARED * max(len(files), len(page.drawings)))
        if sum(self._is_in_its_class(drawing, files) for drawing in shared) < enough:
            return False
        return all(_thumbnail(one.picture) @ self._thumbnail_of(files[one.number]) > ALIKE for one in shared)

    def _is_in_its_class(self, drawing: Drawing, files: dict[int, Path]) -> bool:
        return files[drawing.number].parent.name == self._subfolders.get(drawing.label)

    def count(self, label: str) -> int:
        files = (self.path / self._subfolders[label]).glob("[!.]*")
        return sum(file.suffix.lower() in SUFFIXES for file in files)


def _boxes_cut_with(file: Path) -> set[int]:
    with Image.open(file) as picture:
        return {int(word) for word in picture.info.get(BOXES_KEY, "").split() if word.isdecimal()}


def _thumbnail(picture: np.ndarray) -> np.ndarray:
    """The ink of a small copy, as a vector of length 1."""
    small = Image.fromarray(255 - picture).resize((THUMBNAIL, THUMBNAIL), Image.Resampling.BILINEAR)
    ink = np.asarray(small, np.float64).ravel()
    return ink / max(1, float(np.linalg.norm(ink)))
