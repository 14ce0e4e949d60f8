"""mark1 site"""

from pathlib import Path
from typing import Annotated

from typer import Option

from . import destinations, options
from .output import progress_bars, say

Runtime = Annotated[
    str | None, Option(metavar="SITE", help="Copy the browser's Python from this site's folder or address.")
]
Lessons = Annotated[
    list[Path] | None, Option("--lesson", metavar="FILE", help="Add a lesson of your own. May be repeated.")
]
Load = Annotated[Path | None, Option("--load", metavar="MACHINE", help="Open on this saved machine.")]


def site(
    out: options.Out = None,
    lessons: Lessons = None,
    load: Load = None,
    runtime: Runtime = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Write a folder that puts the panel and the lessons on any web host."""
    from ..hosts.website.builder import file_names

    folder = destinations.folder(out, "site", file_names(), overwrite)
    size = write_site(folder, checked_files(lessons or [], load), runtime)
    say(f"Saved in {folder}: a site of {size / 1e6:.0f} MB. Copy it to a web host, or try it with:")
    say(f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"')


def checked_files(lessons: list[Path], load: Path | None) -> dict[str, bytes]:
    """A teacher's lessons and machine, as they go into a site."""
    from ..hosts.website import own_files

    own = own_files.machine_files(load) if load else {}
    for lesson in lessons:
        own |= own_files.lesson_files(lesson)
    return own


def write_site(folder: Path, own: dict[str, bytes], runtime_source: str | None) -> int:
    """Returns the site's size in bytes."""
    from ..hosts.website import builder, runtime

    with progress_bars() as progress:
        built = builder.build_site(folder, runtime.obtain(runtime_source, progress), own)
    if built.why_not_compiled:
        say(f"The site works, but takes longer to start: {built.why_not_compiled}, so its Python is not compiled.")
    return built.size
