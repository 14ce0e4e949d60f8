"""Writes the site: a page, its scripts, the runtime, and mark1's own Python in a zip."""

import hashlib
import json
import zipfile
from pathlib import Path

from ... import __version__
from ...files.resources import ASSETS, CONFIGS, FONTS, PACKAGE
from ...files.storage import atomic
from ...panel.kit.canvas import FONT_FILES
from ..browser.page_text import page_words
from . import runtime
from .languages import in_every_language, own_languages, own_languages_mark
from .trimming import matches

WEB = ASSETS / "web"
MANIFEST = "site.json"
FILES = ["index.html", MANIFEST]  # a folder that has these already holds a site
# What the panel needs. Each visitor waits for all of it, so whatever only the commands use stays out.
PACKAGES = (
    "answering",
    "camera",
    "config",
    "console",
    "data",
    "files",
    "hardware",
    "hosts",
    "i18n",
    "lessons",
    "panel",
    "rules",
    "speed",
    "statistics",
    "structured",
    "training",
)
NEEDED_ASSETS = ("glyphs/*", "mnist-sample/*", "language/lesson-reader.mark1", "language/words.txt", "locale/*.mo")


def build_site(folder: Path, runtime_files: runtime.Files, own_files: runtime.Files) -> int:
    """`own_files` are the teacher's, by their names in the zip. Returns the size of the site, in bytes."""
    program = runtime.zipped(_program() | own_languages() | own_files)
    program_name = f"mark1-{hashlib.sha256(program).hexdigest()[:12]}.zip"  # a new program is never read from a cache
    files = {f"{runtime.FOLDER}/{name}": content for name, content in runtime_files.items()}
    files[program_name] = program
    files |= {f"fonts/{name}": content for name, content in _under(FONTS).items() if "Serif" not in name}
    files |= _under(WEB)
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


def too_large(task: str) -> bool:
    """Whether a built-in needs the compiler, which a browser lacks."""
    return task.endswith("-large")


def own_files_in(folder: Path) -> runtime.Files:
    """The teacher's lessons and machine, out of a site that was built before."""
    manifest = json.loads((folder / MANIFEST).read_bytes())
    with zipfile.ZipFile(folder / manifest["program"]) as program:
        return {name: program.read(name) for name in manifest["own"]}


def _program() -> runtime.Files:
    """Laid out as an installed copy is."""
    files = {}
    for name, content in _under(PACKAGE).items():
        if name.endswith(".py") and ("/" not in name or name.partition("/")[0] in PACKAGES):
            files[f"mark1/{name}"] = content
    for name, content in _under(CONFIGS).items():
        if name.startswith("lessons/") or ("/" not in name and not too_large(Path(name).stem)):
            files[f"mark1/configs/{name}"] = content
    for name, content in _under(ASSETS).items():
        if matches(name, NEEDED_ASSETS):
            files[f"mark1/assets/{name}"] = content
    return files


def _under(folder: Path) -> runtime.Files:
    paths = [path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
