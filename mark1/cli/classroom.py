"""mark1 class"""

import sqlite3
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated
from zipfile import BadZipFile

from typer import Argument, Option

from ..errors import Mark1Error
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
    from ..classroom import addresses, server
    from ..classroom.store import Store

    destinations.reserve(folder / server.DATABASE)
    if lan and not addresses.lan_addresses():
        raise Mark1Error("This computer is on no network. Join the room's Wi-Fi, or start a hotspot, and try again.")
    with server.listen(port, lan) as listener:
        _prepare_site(folder / server.SITE, lessons or [], load, runtime)
        port = listener.getsockname()[1]
        with closing(Store(folder / server.DATABASE)) as store:
            ways_in = addresses.Addresses(store, port, lan)
            app = server.make_app(store, folder, ways_in)
            likeliest, *others = ways_in.links()
            board = f"http://{addresses.LOOPBACK}:{port}/teacher#{store.secret}"
            say(f"Students join at {likeliest} with the code {store.code}")
            if not lan:
                say("Only this computer can reach that address. Add --lan to let the room in.")
            if others:
                say(f"If they cannot reach it, choose {' or '.join(others)} on your board.")
            if lan and addresses.is_hidden_inside_wsl(ways_in.all()[0]):
                say("That address is inside WSL, where the room cannot reach it. Run mark1 class in Windows itself.")
            say(f"Your board is at {board}")
            say(f"Keep that link off the projector. The class is kept in {folder}. Ctrl+C stops it.")
            if results.is_terminal:
                webbrowser.open(board)
            with suppress(KeyboardInterrupt):
                server.serve(app, listener)
            with suppress(sqlite3.OperationalError):  # the next start tries again
                store.erase_removed_drawings()


def _prepare_site(folder: Path, lessons: list[Path], load: Path | None, runtime_source: str | None) -> None:
    """A class keeps the lessons and the machine that it has been given, until it is given another of that name."""
    from ..classroom.database import why_not_opened
    from ..classroom.limits import disk_is_full
    from ..hosts.website import builder

    if builder.is_current(folder) and not (lessons or load or runtime_source):
        return
    given = site.checked_files(lessons, load)
    try:
        site.write_site(folder, _own_files_in(folder) | given, runtime_source or builder.runtime_in(folder))
    except (Mark1Error, OSError) as error:
        if disk_is_full(folder.parent, error):
            raise why_not_opened(folder, error) from None
        raise


def _own_files_in(folder: Path) -> dict[str, bytes]:
    from ..hosts.website import builder

    if not (folder / builder.MANIFEST).exists():
        return {}
    try:
        return builder.own_files_in(folder)
    except (OSError, ValueError, KeyError, BadZipFile):
        say(f"{folder} is damaged, and is built afresh. If you had given --lesson or --load, give them again.")
        return {}
