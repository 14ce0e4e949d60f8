"""mark1 data make, show, get, sheet and cut"""

import os
import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer
from PIL import Image
from typer import Argument, Option

from ..config.settings import DataSettings
from ..data.collection import PARTS
from ..data.generated.figures import figures
from ..data.images.decoding import decode_pages, flatten
from ..data.images.pictures import SUFFIXES
from ..data.readers.public_sets import download
from ..data.sheets.cut_folder import DRAWINGS, PageFolder
from ..data.sheets.cutting import CutPage, cut_photograph
from ..data.sheets.labels import paginate, parse_labels
from ..data.sheets.overview import overview
from ..data.sheets.printing import DOTS_PER_INCH, draw_sheet, unprintable
from ..errors import Mark1Error, nearest
from ..experiments.reports.contact_sheet import contact_sheet
from ..files.storage import atomic
from ..i18n.formatting import counted
from ..training.trainer import Trainer
from . import destinations, options
from .output import errors, progress_bars, say, say_json, table

app = typer.Typer(help="Make, look at or download sets of pictures.", no_args_is_help=True)

KINDS = {"shapes": ["circle", "square", "triangle"], "letters": list("ABCDE"), "bars": ["horizontal", "vertical"]}


@app.command()
def make(
    kind: Annotated[str, Argument(metavar="KIND", help="shapes, letters or bars.")],
    folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")],
    count: Annotated[int, Option(metavar="N", min=1, max=10_000, help="Pictures of each class.")] = 100,
    seed: Annotated[int, Option(metavar="N", min=0, max=2**63 - 1, help="Seed of the pictures.")] = 0,
) -> None:
    """Write a generated folder of pictures to practise on."""
    if kind.lower() not in KINDS:
        raise Mark1Error(f"There is no kind '{kind}'. {nearest(kind, KINDS)}")
    destinations.empty_folder(folder)
    shapes = kind.lower() == "shapes"
    recipe = DataSettings(
        figures=KINDS[kind.lower()],
        count=count,
        seed=seed,
        typefaces=["sans", "serif"],
        size=10,
        size_spread=0.25,
        shift=1.5,
        rotation=40 if shapes else 20,
        outline=shapes,
    )
    made = figures(recipe, pixels_per_cell=4)
    with progress_bars() as progress:
        for number, label in enumerate(made.labels):
            (folder / label).mkdir(parents=True, exist_ok=True)
            Image.fromarray(255 - made.fetch(number)).save(folder / label / f"{number // len(made.classes):04}.png")
            progress("Drawing", number + 1, len(made.labels))
    say(f"Wrote {len(made.labels):,} pictures in {folder}. Next: mark1 train --data {folder}")


@app.command()
def show(
    data: options.DataArgument,
    experiment: Annotated[str, Option(metavar="NAME", help="Whose camera and split to use.")] = "images",
    assignments: options.Set = None,
    out: Annotated[
        Path | None, Option(metavar="F.png", help="The contact sheet. Default: a new file in runs/.")
    ] = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Count a data set's pictures, and draw some of each class beside what the retina sees."""
    settings = options.settings_from(experiment, options.changes_from(assignments, data))
    picture = destinations.file(out, overwrite, ".png", inputs=[data])
    picture = picture or destinations.new_file(destinations.RUNS / "contact-sheet.png")
    with progress_bars() as progress:
        trainer = Trainer.new(settings, progress=progress)
    classes = trainer.classes
    counts = {part: np.bincount(getattr(trainer.data, part).targets, minlength=len(classes)).tolist() for part in PARTS}
    with atomic(picture) as file:
        contact_sheet(trainer.data, trainer.hardware.retina, max(1, 9 // len(classes))).save(file, "PNG")
    if as_json:
        return say_json({"classes": classes, **counts, "sheet": str(picture)})
    rows = [*zip(classes, *counts.values()), ("(all)", *map(sum, counts.values()))]
    table(["Class", *map(str.capitalize, PARTS)], rows)
    say(f"\nContact sheet: {picture}")


@app.command()
def get(
    name: Annotated[str, Argument(metavar="NAME", help="mnist or fashion-mnist.")],
    mirror: Annotated[str | None, Option(metavar="URL", help="Another address that has the same files.")] = None,
) -> None:
    """Download a public data set to your cache, and print its folder."""
    with progress_bars() as progress:
        folder = download(name.lower(), mirror, progress)
    say(str(folder))


@app.command()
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


@app.command()
def cut(
    photos: Annotated[list[Path], Argument(metavar="PHOTO...", help="Photographs, scans or PDFs, or folders of them.")],
    out: Annotated[Path, Option(metavar="DIR", help="The data set to make, or to add to.")],
    labels: Annotated[
        str | None, Option(metavar="A,B,C", help="For a page with no boxes: the class of each line, from the top.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Cut photographs of filled sheets into a folder of classes."""
    names = None if labels is None else parse_labels(labels)
    files = [file for photo in photos for file in _photographs(photo, out)]
    destinations.reserve(out / "pictures")
    # With `--out .`, a new runs/ would be taken for a class. A picture beside the classes' folders is not.
    runs = out if destinations.RUNS.resolve().is_relative_to(out.resolve()) else destinations.RUNS
    picture = destinations.new_file(runs / "cut.png")
    folder = PageFolder(out)

    added: list[tuple[str, CutPage]] = []
    repeated = []
    corrected = []
    refused = []
    with progress_bars() as progress:
        for number, file in enumerate(files, 1):
            for name, page in _pages_in(file, names):
                if isinstance(page, Mark1Error):
                    refused.append({"photo": str(file), "message": str(page)})
                elif folder.has(page):
                    repeated.append(name)
                else:
                    if folder.has_mislabelled(page):
                        corrected.append(name)
                    new_part = folder.new_part(page)
                    folder.add(new_part)
                    added.append((name, new_part))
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
            {
                "photo": name,
                "id": page.id,
                "drawings": len(page.drawings),
                "empty_boxes": page.empty_boxes,
                "unread": page.unread,
            }
            for name, page in added
        ],
        "repeated": repeated,
        "corrected": corrected,
        "refused": refused,
        "sheet": str(picture) if pages else None,
    }
    for refusal in refused:
        errors.print(f"Not cut: {refusal['message']}", style="red")
    if as_json:
        say_json(report)
    else:
        _say_in_words(report, without_boxes={file: page.turns for file, page in added if not page.is_sheet})
    if refused:
        raise typer.Exit(2)


def _photographs(path: Path, out: Path) -> list[Path]:
    """Those in subfolders too, but for hidden ones and for what mark1 itself wrote."""
    if not path.is_dir():
        return [path]
    ours = {out.resolve(), destinations.RUNS.resolve()}
    files = []
    for folder, subfolders, names in os.walk(path):
        subfolders[:] = [name for name in subfolders if name[0] != "." and Path(folder, name).resolve() not in ours]
        files += [Path(folder, name) for name in names if name[0] != "."]
    files = [file for file in files if file.suffix.lower() in (*SUFFIXES, ".pdf") and not file.match(DRAWINGS)]
    if not files:
        raise Mark1Error(f"{path}: this folder holds no pictures.")
    return sorted(files)


def _pages_in(file: Path, labels: list[str] | None) -> Iterator[tuple[str, CutPage | Mark1Error]]:
    """Each page with its name, or why it cannot be cut. One bad page of a file does not stop the rest."""
    try:
        for number, (image, _) in enumerate(decode_pages(file), 1):
            name = str(file) if number == 1 else f"{file}, page {number}"
            try:
                pages = [page for page in cut_photograph(flatten(image), labels) if page.drawings]
                if not pages:
                    raise Mark1Error("Every box is empty, or too faint to see.")
                yield from ((name, page) for page in pages)
            except Mark1Error as error:
                yield name, Mark1Error(f"{name}: {error}")
    except Mark1Error as error:
        yield str(file), error


def _say_in_words(report: dict[str, Any], without_boxes: dict[str, int]) -> None:
    """`without_boxes` gives the quarter turns of each free page."""
    pages = report["pages"]
    if pages:
        rows = [(label, count, report["in_folder"][label]) for label, count in report["added"].items()]
        table(["Class", "Added", "In the folder"], rows)
        say()
    for file in report["repeated"]:
        say(f"{file} is in {report['folder']} already.")
    for file in report["corrected"]:
        say(f"{file} was there under other labels. Its drawings were replaced.")
    for file, turns in without_boxes.items():
        turned = f", after a turn of {90 * turns}° anticlockwise" if turns else ""
        say(f"{file} has no boxes, so its lines were labelled from the top{turned}.")
    say(f"Cut {counted(sum(report['added'].values()), 'drawing')} from {counted(len(pages), 'page')}.")
    if empty := sum(page["empty_boxes"] for page in pages):
        say(f"Empty boxes skipped: {empty:,}.")
    for page in pages:
        if page["unread"]:
            say(f"{page['photo']}: {counted(page['unread'], 'piece')} of ink left out, being in no drawing.")
    if report["refused"]:
        say(f"{counted(len(report['refused']), 'photograph')} could not be cut.")
    if pages:
        say(f"Contact sheet: {report['sheet']}")
        say(f"Next: mark1 train --data {report['folder']}")
