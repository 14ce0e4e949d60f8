"""mark1 read: the text of photographed pages."""

from pathlib import Path
from typing import Annotated

import typer

from ..machine import Machine
from . import destinations, options, own_parts
from .output import progress_bars, say, say_json


def read(
    machine: options.MachineFile,
    images: Annotated[list[str], typer.Argument(metavar="IMAGE...", help="Photographs, scans or PDFs of pages.")],
    out: Annotated[Path | None, typer.Option(metavar="F.png", help="Draw the pages with their answers.")] = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
    parts: own_parts.Parts = None,
) -> None:
    """Find the marks on a page, such as digits, and read them line by line."""
    out = destinations.file(out, overwrite, ".png", inputs=[machine, *images])
    loaded = Machine.load(machine)
    pages = []
    with progress_bars() as progress:
        for image in images:
            pages.append((image, loaded.read(image)))
            progress("Reading", len(pages), len(images))
    if out:
        from ..experiments.plots.page_picture import draw_pages

        draw_pages(pages, out)
    if as_json:
        return say_json([{"file": file, **page.to_dict()} for file, page in pages])
    if len(pages) > 1:
        say("\n\n".join(f"{file}:\n{page.text}".rstrip("\n") for file, page in pages))
    elif text := pages[0][1].text:
        say(text)
