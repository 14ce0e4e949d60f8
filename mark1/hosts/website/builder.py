"""Writes the site: a page, its scripts, the browser's Python, and mark1's own."""

import hashlib
import json
import zipfile
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from ... import __version__
from ...console.exhibit import NO_EXHIBIT, Exhibit, worded
from ...errors import Mark1Error
from ...files.storage import atomic
from ...i18n.language import ENGLISH
from ...panel.kit.canvas import FONT_FILES
from . import contents, exhibit_files, packs, page, runtime
from .languages import in_every_language, own_languages, own_languages_mark, page_words
from .program import files_under
from .runtime import Files

MANIFEST = "site.json"
NOT_A_SITE = (OSError, ValueError, KeyError, TypeError, AttributeError)


class Built(NamedTuple):
    size: int  # in bytes
    notes: list[str]  # on how it falls short


def file_names() -> list[str]:
    """All that a site would replace in a folder. Its other files are named by a hash of what they hold."""
    return [MANIFEST, page.INDEX, page.SERVICE_WORKER, *page.top_files()]


def build_site(folder: Path, runtime_files: Files, own_files: Files, exhibit: Exhibit = NO_EXHIBIT) -> Built:
    """`own_files` are the teacher's, by their names in the program."""
    python = contents.gather(runtime_files, own_languages() | own_files)
    pack_names = {kind: _hashed(f"{kind}.pack", pack) for kind, pack in python.packs.items()}
    held_back = {f"/{path}": _hashed(path, content) for path, content in python.held_back.items()}
    words = in_every_language(lambda: page_words() | ({"title": worded(exhibit.title)} if exhibit.title else {}))
    title = words[(*exhibit.languages, ENGLISH)[0]].get("title", "")
    page_folder = f"mark1-{packs.mark_of(page.hashed_files())}"
    files = {f"{page_folder}/{name}": content for name, content in page.hashed_files().items()}
    files |= page.top_files(title)
    files |= zip(pack_names.values(), python.packs.values())
    files |= zip(held_back.values(), python.held_back.values())
    picture = page.ICON
    if exhibit.logo is not None:
        logo = exhibit_files.logo_for_the_page(exhibit.logo)
        picture = _hashed("logo.png", logo)
        files[picture] = logo
    made_from = _made_from()
    manifest: dict[str, Any] = {
        "mark": packs.mark_of(files | {"made from": made_from.encode()}),
        "page": page_folder,
        "packs": pack_names,
        "held_back": held_back,
        "own_languages": own_languages_mark(),
        "fonts": {face: f"{page_folder}/fonts/{file}" for face, file in FONT_FILES.items()},
        "words": words,
        "sizes": _sizes(files),
    }
    if exhibit is not NO_EXHIBIT:
        manifest["exhibit"] = {"view": exhibit.view, "languages": exhibit.languages}
    # No visitor fetches the runtime as it came. It is there for the next site's --runtime.
    runtime_folder = runtime.folder_of(runtime_files)
    kept = {f"{runtime_folder}/{name}": content for name, content in runtime_files.items()}
    # These three are written last, so that none of them ever names a missing file.
    files |= kept | {
        page.INDEX: page.index(manifest, title, picture),
        page.SERVICE_WORKER: page.service_worker(manifest["mark"], files),
    }
    manifest |= {"version": __version__, "runtime": runtime_folder, "made_from": made_from, "own": sorted(own_files)}
    files[MANIFEST] = json.dumps(manifest | {"sizes": _sizes(files)}, indent=1).encode()
    _replace_site(folder, files)
    notes = [python.note, "" if runtime_folder == runtime.FOLDER else runtime.EARLIER_NOTE]
    return Built(sum(map(len, files.values())), list(filter(None, notes)))


def is_current(folder: Path) -> bool:
    """Whether the site in this folder is whole, and is what this mark1 would build."""
    with suppress(*NOT_A_SITE, Mark1Error):
        manifest = _manifest_in(folder)
        is_whole = all((folder / name).stat().st_size == size for name, size in manifest["sizes"].items())
        has_best_runtime = manifest["runtime"] == runtime.FOLDER or not runtime.is_cached()
        return is_whole and has_best_runtime and manifest["made_from"] == _made_from()
    return False


def runtime_in(folder: Path) -> str | None:
    """The `--runtime` with which to build this site again with no network, or None if it has nothing to offer."""
    return str(folder) if not runtime.is_cached() and runtime.is_in(folder) else None


def own_files_in(folder: Path) -> Files:
    """The teacher's lessons and machine, out of a site that was built before. Raises ValueError if they are damaged."""
    manifest = _manifest_in(folder)
    if "program" in manifest:  # an earlier release made it
        with zipfile.ZipFile(folder / manifest["program"]) as program:
            return {name: program.read(name) for name in manifest["own"]}
    data = packs.unpacked((folder / manifest["packs"]["data"]).read_bytes())
    return {name: data[contents.PROGRAM + name] for name in manifest["own"]}


def _manifest_in(folder: Path) -> Any:
    return json.loads((folder / MANIFEST).read_bytes())


def _made_from() -> str:
    """A hash of all that goes into every site, and of the code that puts it there."""
    sources = contents.program_files() | page.hashed_files() | files_under(page.WEB)
    sources |= files_under(Path(__file__).parent, ("*.py",))
    return packs.mark_of(sources | {"own languages": own_languages_mark().encode()})


def _sizes(files: Files) -> dict[str, int]:
    return {name: len(content) for name, content in files.items()}


def _hashed(path: str, content: bytes) -> str:
    """A name that changes with the content, so that a browser may keep the file for ever."""
    return f"mark1-{hashlib.sha256(content).hexdigest()[:12]}-{PurePosixPath(path).name}"


def _replace_site(folder: Path, files: Files) -> None:
    """Of what was in the folder, it deletes only what the manifest there names."""
    earlier = set()
    with suppress(*NOT_A_SITE):
        earlier = set(_manifest_in(folder)["sizes"])
    for name, content in files.items():
        with atomic(folder / name) as file:
            file.write(content)
    unwanted = earlier - files.keys()
    for path in [path for path in folder.rglob("*") if path.relative_to(folder).as_posix() in unwanted]:
        with suppress(OSError):  # at the first folder that is not empty
            path.unlink()
            for parent in path.relative_to(folder).parents[:-1]:
                (folder / parent).rmdir()
