"""Writes the site: a page, its scripts, the browser's Python, and mark1's own."""

import hashlib
import json
import zipfile
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ... import __version__
from ...files.resources import ASSETS, FONTS
from ...files.storage import atomic
from ...panel.kit.canvas import FONT_FILES
from . import contents, packs, runtime
from .languages import in_every_language, own_languages, own_languages_mark, page_words
from .program import files_under
from .runtime import Files

WEB = ASSETS / "web"
MANIFEST = "site.json"


class Built(NamedTuple):
    size: int  # in bytes
    why_not_compiled: str  # empty if it is


def file_names() -> list[str]:
    """All that a site would replace in a folder. Its other files are named by a hash of what they hold."""
    return [MANIFEST, *_page_files()]


def build_site(folder: Path, runtime_files: Files, own_files: Files) -> Built:
    """`own_files` are the teacher's, by their names in the program."""
    python = contents.gather(runtime_files, own_languages() | own_files)
    pack_names = {kind: _hashed(f"{kind}.pack", pack) for kind, pack in python.packs.items()}
    held_back = {f"/{path}": _hashed(path, content) for path, content in python.held_back.items()}
    files = {f"{runtime.FOLDER}/{name}": content for name, content in runtime_files.items()}
    files |= zip(pack_names.values(), python.packs.values())
    files |= zip(held_back.values(), python.held_back.values())
    files |= _page_files()
    manifest = {
        "version": __version__,
        "runtime": runtime.FOLDER,
        "packs": pack_names,
        "held_back": held_back,
        "own": sorted(own_files),
        "own_languages": own_languages_mark(),
        "fonts": {face: f"fonts/{file}" for face, file in FONT_FILES.items()},
        "words": in_every_language(page_words),
        "sizes": {name: len(content) for name, content in files.items()},
    }
    files[MANIFEST] = json.dumps(manifest, indent=1).encode()  # last, so that it never names a missing file
    earlier = _files_of_the_site_in(folder)
    for name, content in files.items():
        with atomic(folder / name) as file:
            file.write(content)
    for name in earlier - files.keys():
        (folder / name).unlink()
    return Built(sum(map(len, files.values())), python.why_not_compiled)


def own_files_in(folder: Path) -> Files:
    """The teacher's lessons and machine, out of a site that was built before."""
    manifest = json.loads((folder / MANIFEST).read_bytes())
    if "program" in manifest:  # an earlier release made it
        with zipfile.ZipFile(folder / manifest["program"]) as program:
            return {name: program.read(name) for name in manifest["own"]}
    data = packs.unpacked((folder / manifest["packs"]["data"]).read_bytes())
    return {name: data[contents.PROGRAM + name] for name in manifest["own"]}


def _hashed(path: str, content: bytes) -> str:
    """A name that changes with the content, so that a browser may keep the file for ever."""
    return f"mark1-{hashlib.sha256(content).hexdigest()[:12]}-{PurePosixPath(path).name}"


def _files_of_the_site_in(folder: Path) -> set[str]:
    """Only what its manifest names, and only inside the folder."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        named = json.loads((folder / MANIFEST).read_bytes())["sizes"]
        return {
            name
            for name in named
            if (folder / name).is_file() and folder.resolve() in (folder / name).resolve().parents
        }
    return set()


def _page_files() -> Files:
    fonts = {f"fonts/{name}": content for name, content in files_under(FONTS).items() if "Serif" not in name}
    return fonts | files_under(WEB)
