"""mark1 class"""

import json
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated
from zipfile import BadZipFile

from typer import Argument, Option

from .. import __version__
from . import destinations, site
from .output import results, say

Folder = Annotated[Path, Argument(help="Where the class is kept. The same folder resumes it.")]
Lan = Annotated[bool, Option("--lan", help="Let other devices on this network join.")]
Port = Annotated[int, Option(min=0, max=65535, metavar="N", help="The port to listen on; 0 takes any free one.")]


def classroom(
    folder: Folder = Path("runs/class"),
    lan: Lan = False,
    port: Port = 8060,
    lessons: site.Lessons = None,
    load: site.Load = None,
    runtime: site.Runtime = None,
) -> None:
    """Serve the lessons to a class, follow it on a board, and let it teach one machine."""
    from ..classroom import server
    from ..classroom.store import Store

    destinations.reserve(folder / server.DATABASE)
    hosts = server.lan_addresses() if lan else [server.LOOPBACK]
    with server.listen(port, lan) as listener:
        _prepare_site(folder / server.SITE, lessons or [], load, runtime)
        port = listener.getsockname()[1]
        addresses = [f"http://{host}:{port}" for host in hosts]
        with closing(Store(folder / server.DATABASE)) as store:
            app = server.make_app(store, folder, addresses[0])
            board = f"http://{server.LOOPBACK}:{port}/teacher#{store.secret}"
            say(f"Students join at {addresses[0]} with the code {store.code}")
            if not lan:
                say("Only this computer can reach that address. Add --lan to let the room in.")
            if addresses[1:]:
                say(f"If they cannot reach it, try {' or '.join(addresses[1:])}")
            say(f"Your board is at {board}")
            say(f"Keep that link off the projector. The class is kept in {folder}. Ctrl+C stops it.")
            if results.is_terminal:
                webbrowser.open(board)
            with suppress(KeyboardInterrupt):
                server.serve(app, listener)


def _prepare_site(folder: Path, lessons: list[Path], load: Path | None, runtime_source: str | None) -> None:
    """A class that is resumed keeps its site, with the teacher's lessons and machine, unless new ones are given."""
    from ..hosts.website import builder, languages, runtime

    kept = {}
    with suppress(OSError, ValueError, KeyError, BadZipFile):
        manifest = json.loads((folder / builder.MANIFEST).read_bytes())
        if all((folder / name).is_file() for name in manifest["sizes"]):
            same_languages = manifest.get("own_languages", "") == languages.own_languages_mark()
            if manifest["version"] == __version__ and same_languages and not (lessons or load or runtime_source):
                return
            if manifest["runtime"] == runtime.FOLDER:
                runtime_source = runtime_source or str(folder)
            if not (lessons or load):
                kept = builder.own_files_in(folder)
    site.write_site(folder, site.checked_files(lessons, load) or kept, runtime_source)
