"""Writes the site: a page, its scripts, the runtime, and mark1's own Python in a zip."""

import hashlib
import json
import zipfile
from pathlib import Path

from ... import __version__
from ...files.resources import ASSETS, FONTS
from ...files.storage import atomic
from ...panel.kit.canvas import FONT_FILES
from . import runtime
from .languages import in_every_language, own_languages, own_languages_mark, page_words
from .program import files_under, program_files

WEB = ASSETS / "web"
MANIFEST = "site.json"


def file_names() -> list[str]:
    """All that a site would replace in a folder. Its other files are named by a hash of what they hold."""
    return [MANIFEST, *_page_files()]


def build_site(folder: Path, runtime_files: runtime.Files, own_files: runtime.Files) -> int:
    """`own_files` are the teacher's, by their names in the zip. Returns the size of the site, in bytes."""
    program = runtime.zipped(program_files() | own_languages() | own_files)
    program_name = f"mark1-{hashlib.sha256(program).hexdigest()[:12]}.zip"  # a new program is never read from a cache
    files = {f"{runtime.FOLDER}/{name}": content for name, content in runtime_files.items()}
    files[program_name] = program
    files |= _page_files()
    manifest = {
        "version": __version__,
        "runtime": runtime.FOLDER,
        "program": program_name,
        "own": sorted(own_files),
        "own_languages": own_languages_mark(),
        "fonts": {face: f"fonts/{file}" for face, file in FONT_FILES.items()},
        "words": in_every_language(page_words),
        "sizes": {name: len(content) for name, content in files.items()},
    }
    files[MANIFEST] = json.dumps(manifest, indent=1).encode()  # last, so that it never names a missing file
    earlier = [path for path in folder.glob("mark1-????????????.zip") if path.name != program_name]
    for name, content in files.items():
        with atomic(folder / name) as file:
            file.write(content)
    for path in earlier:
        path.unlink()
    return sum(map(len, files.values()))


def own_files_in(folder: Path) -> runtime.Files:
    """The teacher's lessons and machine, out of a site that was built before."""
    manifest = json.loads((folder / MANIFEST).read_bytes())
    with zipfile.ZipFile(folder / manifest["program"]) as program:
        return {name: program.read(name) for name in manifest["own"]}


def _page_files() -> runtime.Files:
    fonts = {f"fonts/{name}": content for name, content in files_under(FONTS).items() if "Serif" not in name}
    return fonts | files_under(WEB)
