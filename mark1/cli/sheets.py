"""mark1 data sheet and cut"""

import warnings
from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from ..data.images.pictures import SUFFIXES, grey
from ..data.sheets.cut_folder import PageFolder
from ..data.sheets.cutting import CutPage, cut_photograph
from ..data.sheets.labels import paginate, parse_labels
from ..data.sheets.overview import overview
from ..data.sheets.printing import DOTS_PER_INCH, draw_sheet, unprintable
from ..errors import Mark1Error
from ..files.storage import atomic
from ..i18n.formatting import counted
from . import destinations, options
from .output import errors, progress_bars, say, say_json, table


def sheet(
    labels: Annotated[str, Option(metavar="A,B,C", help="What to draw, with commas between.")],
    out: Annotated[
        Path | None, Option(metavar="FILE", help="A .pdf or .png file. Default: a new PDF in runs/.")
    ] = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Make a page to print, with boxes to draw in."""
    names = parse_labels(labels)
    layouts = paginate(names)
    out = destinations.file(out, overwrite, ".pdf", ".png") or destinations.new_file(destinations.RUNS / "sheet.pdf")
    if out.suffix.lower() == ".png" and len(layouts) > 1:
        raise Mark1Error(f"These labels need {len(layouts)} pages, and a PNG holds one. Name a .pdf file.")
    for label in filter(unprintable, names):
        message = f"The typeface cannot print all of '{label}'. Write it in by hand; its class will be named rightly."
        warnings.warn(message, stacklevel=1)
    first, *others = (draw_sheet(layout, number, len(layouts)) for number, layout in enumerate(layouts, 1))
    with atomic(out) as file:
        if out.suffix.lower() == ".pdf":
            first.save(file, "PDF", resolution=DOTS_PER_INCH, save_all=True, append_images=others, title=out.stem)
        else:
            first.save(file, "PNG", dpi=(DOTS_PER_INCH, DOTS_PER_INCH))
    boxes = len(layouts[0].boxes()) // len(layouts[0].labels)
    say(f"Wrote {out}: {counted(len(layouts), 'page')}, with {boxes} boxes for each label.")
    say("Print it, fill it in and photograph it. Next: mark1 data cut PHOTO... --out DIR")


def cut(
    photos: Annotated[list[Path], Argument(metavar="PHOTO...", help="Photographs or scans, or folders of them.")],
    out: Annotated[Path, Option(metavar="DIR", help="The data set to make, or to add to.")],
    labels: Annotated[
        str | None, Option(metavar="A,B,C", help="For a page with no boxes: the class of each line, from the top.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Cut photographs of filled sheets into a folder of classes."""
    names = None if labels is None else parse_labels(labels)
    files = [file for photo in photos for file in _photographs(photo)]
    destinations.reserve(out / "pictures")
    # With `--out .`, a new runs/ would be taken for a class. A picture beside the classes' folders is not.
    runs = out if destinations.RUNS.resolve().is_relative_to(out.resolve()) else destinations.RUNS
    picture = destinations.new_file(runs / "cut.png")
    folder = PageFolder(out)

    added: list[tuple[Path, CutPage]] = []
    repeated = []
    refused = []
    with progress_bars() as progress:
        for number, file in enumerate(files, 1):
            try:
                found = _pages_in(file, names)
            except Mark1Error as error:
                refused.append({"photo": str(file), "message": str(error)})
                found = []
            for page in found:
                if folder.has(page):
                    repeated.append(str(file))
                else:
                    folder.add(page)
                    added.append((file, page))
            progress("Cutting", number, len(files))
    pages = [page for _, page in added]
    if pages:
        with atomic(picture) as stream:
            overview(pages).save(stream, "PNG")

    drawn = Counter(drawing.label for page in pages for drawing in page.drawings)
    counts = {label: drawn[label] for page in pages for label in page.labels}
    report = {
        "folder": str(out),
        "added": counts,
        "in_folder": {label: folder.count(label) for label in counts},
        "pages": [
            {"photo": str(file), "id": page.id, "drawings": len(page.drawings), "empty_boxes": page.empty_boxes}
            for file, page in added
        ],
        "repeated": repeated,
        "refused": refused,
        "sheet": str(picture) if pages else None,
    }
    for refusal in refused:
        errors.print(f"Not cut: {refusal['message']}", style="red")
    if as_json:
        say_json(report)
    else:
        _say_in_words(report, without_boxes=[file for file, page in added if not page.is_sheet])
    if refused:
        raise typer.Exit(2)


def _photographs(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = [file for file in path.iterdir() if file.suffix.lower() in SUFFIXES and not file.name.startswith(".")]
    if not files:
        raise Mark1Error(f"{path}: this folder holds no pictures.")
    return sorted(files)


def _pages_in(file: Path, labels: list[str] | None) -> list[CutPage]:
    photo = grey(file)
    try:
        pages = [page for page in cut_photograph(photo, labels) if page.drawings]
    except Mark1Error as error:
        raise Mark1Error(f"{file}: {error}") from None
    if not pages:
        raise Mark1Error(f"{file}: Every box is empty, or too faint to see.")
    return pages


def _say_in_words(report: dict[str, Any], without_boxes: list[Path]) -> None:
    pages = report["pages"]
    if pages:
        rows = [(label, count, report["in_folder"][label]) for label, count in report["added"].items()]
        table(["Class", "Added", "In the folder"], rows)
        say()
    for file in report["repeated"]:
        say(f"{file} is in {report['folder']} already.")
    for file in without_boxes:
        say(f"{file} has no boxes, so its lines were labelled from the top. Check them on the contact sheet.")
    say(f"Cut {counted(sum(report['added'].values()), 'drawing')} from {counted(len(pages), 'page')}.")
    if empty := sum(page["empty_boxes"] for page in pages):
        say(f"Empty boxes skipped: {empty:,}.")
    if report["refused"]:
        say(f"{counted(len(report['refused']), 'photograph')} could not be cut.")
    if pages:
        say(f"Contact sheet: {report['sheet']}")
        say(f"Next: mark1 train --data {report['folder']}")
