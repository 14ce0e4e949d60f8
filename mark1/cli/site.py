"""mark1 site"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Option

from ..console.exhibit import NO_EXHIBIT, Exhibit
from . import curators_file, destinations, options
from .output import progress_bars, say

Runtime = Annotated[
    str | None, Option(metavar="SITE", help="Copy the browser's Python from this site's folder or address.")
]
Lessons = Annotated[
    list[Path] | None, Option("--lesson", metavar="FILE", help="Add a lesson of your own. May be repeated.")
]
Load = Annotated[Path | None, Option("--load", metavar="MACHINE", help="Open on this saved machine.")]
Serve = Annotated[bool, Option("--serve", help="Then serve it to this computer, to try it.")]
Port = Annotated[int, Option(min=0, max=65535, metavar="N", help="The port for --serve; 0 takes any free one.")]


def site(
    out: options.Out = None,
    lessons: Lessons = None,
    load: Load = None,
    exhibit: options.ExhibitFile = None,
    runtime: Runtime = None,
    serve: Serve = False,
    port: Port = 8000,
    overwrite: options.Overwrite = False,
) -> None:
    """Write a folder that puts the panel and the lessons on any web host."""
    from ..hosts.website import exhibit_files
    from ..hosts.website.builder import file_names

    curators = curators_file.read(exhibit)
    folder = destinations.folder(out, "site", file_names(), overwrite)
    own = checked_files(lessons or [], load)
    if exhibit:
        own |= exhibit_files.panel_files(curators.exhibit)
    if not load:
        with curators.opening_its_machine():
            own |= exhibit_files.machine_files(curators.exhibit.machine)
    size = write_site(folder, own, runtime, curators.exhibit)
    say(f"Saved in {folder}: a site of {size / 1e6:.0f} MB. Copy it to a web host.")
    if exhibit:
        say("For a kiosk, add ?kiosk to its address.")
    if serve:
        _serve(folder, port)
    else:
        say("To try it on this computer, add --serve.")


def _serve(folder: Path, port: int) -> None:
    from ..hosts.website import preview

    with preview.server_for(folder, port) as server, suppress(KeyboardInterrupt):
        say(f"Open http://{preview.LOOPBACK}:{server.server_port} to try it. Ctrl+C stops it.")
        server.serve_forever()


def checked_files(lessons: list[Path], load: Path | None) -> dict[str, bytes]:
    """A teacher's lessons and machine, as they go into a site."""
    from ..hosts.website import own_files

    own = own_files.machine_files(load) if load else {}
    for lesson in lessons:
        own |= own_files.lesson_files(lesson)
    return own


def write_site(folder: Path, own: dict[str, bytes], runtime_source: str | None, exhibit: Exhibit = NO_EXHIBIT) -> int:
    """Returns the site's size in bytes."""
    from ..hosts.website import builder, runtime

    with progress_bars() as progress:
        built = builder.build_site(folder, runtime.obtain(runtime_source, progress), own, exhibit)
    for note in built.notes:
        say(note)
    return built.size
