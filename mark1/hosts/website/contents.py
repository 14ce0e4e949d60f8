"""What the browser's Python finds on its disk, sorted by when it is fetched.

Four packs come before the first answer. They change at different times, so an update leaves most in the cache.
The rest is held back until the panel is at rest, or until it is needed.
"""

import io
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ...files.resources import ASSETS
from ..browser import held_back, prepared
from . import bytecode, packs, runtime, trimming
from .program import files_under, is_for_later, program_files
from .runtime import Files

PROGRAM = "program/"  # a folder on that disk, as are the next two
LIBRARY_FOLDERS = {runtime.STANDARD_LIBRARY: "lib/python3.14/", runtime.LIBRARIES: "libraries/"}
# The first screen does without these. Each must be read through `resources.fetched`.
HELD_BACK = (
    "mark1/assets/glyphs/*.npz",
    "mark1/assets/mnist-sample/*.npz",
    "mark1/assets/language/*",
    "mark1/assets/locale/*",
    f"mark1/assets/*/{prepared.ORIGINALS}",
    "mark1/assets/held-back/*.zip",
)


class Contents(NamedTuple):
    packs: Files  # by what each holds
    held_back: Files  # by its path on that disk
    note: str  # if its Python is not compiled


def gather(runtime_files: Files, own_files: Files) -> Contents:
    program = program_files()
    pyodide = {name: content for name, content in runtime_files.items() if name not in LIBRARY_FOLDERS}
    late_names = [name for name in program if is_for_later(name)]
    code = {PROGRAM + name: content for name, content in program.items() if name.endswith(".py")}
    late_code = {PROGRAM + name: code.pop(PROGRAM + name) for name in late_names}
    libraries, seldom_used, their_names = _libraries(runtime_files)

    def pack_python(form: str, convert: Callable[[Files], Files]) -> Files:
        def zipped(archive: Path, files: Files) -> Files:
            return {_place_of(archive): runtime.zipped(convert(files))}

        return {
            "libraries": packs.converted(form, libraries, convert),
            "code": packs.converted(form, code, convert),
            "seldom used": packs.converted(f"zipped-{form}", seldom_used, partial(zipped, held_back.LIBRARY_MODULES)),
            "late code": packs.converted(f"own-zipped-{form}", late_code, partial(zipped, held_back.OWN_MODULES)),
        }

    note = ""
    try:
        compiler = packs.mark_of(pyodide | {"script": Path(bytecode.__file__).read_bytes()})
        first = pack_python(f"compiled-{compiler}", partial(bytecode.compiled, runtime_files=runtime_files))
    except bytecode.CannotCompileError as error:
        first = pack_python("plain", dict)
        note = f"The site works, but takes twice as long to start: {error}, so its Python could not be compiled."

    data = packs.unpacked(first.pop("late code"))  # what is held back is fetched in this order
    data |= {name: content for name, content in program.items() if not name.endswith(".py")}
    data |= packs.unpacked(packs.converted("prepared", program, lambda _: _prepared()))
    data |= packs.unpacked(first.pop("seldom used"))
    for archive, names in ((held_back.LIBRARY_MODULES, their_names), (held_back.OWN_MODULES, late_names)):
        data[_place_of(held_back.list_of(archive))] = "\n".join(map(_module_of, names)).encode()
    data |= own_files
    later = {PROGRAM + name: content for name, content in data.items() if trimming.matches(name, HELD_BACK)}
    # An empty file keeps the place of each, so that Python can see what there is.
    first["data"] = packs.packed(
        {PROGRAM + name: content for name, content in data.items()} | dict.fromkeys(later, b"")
    )
    first["pyodide"] = packs.converted("plain", pyodide, dict)
    return Contents(first, later, note)


def _libraries(runtime_files: Files) -> tuple[Files, Files, list[str]]:
    """The files that the first screen needs, the others, and the names of those others within their library."""
    needed = {}
    seldom_used = {}
    names = []
    for archive_name, folder in LIBRARY_FOLDERS.items():
        with zipfile.ZipFile(io.BytesIO(runtime_files[archive_name])) as archive:
            for name in archive.namelist():
                if trimming.matches(name, trimming.SELDOM_USED):
                    seldom_used[folder + name] = archive.read(name)
                    names.append(name)
                else:
                    needed[folder + name] = archive.read(name)
    return needed, seldom_used, names


def _module_of(file: str) -> str:
    return file.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def _prepared() -> Files:
    with TemporaryDirectory() as folder:
        prepared.write(Path(folder))
        return {_place_of(prepared.FOLDER / name): content for name, content in files_under(Path(folder)).items()}


def _place_of(asset: Path) -> str:
    return f"mark1/assets/{asset.relative_to(ASSETS).as_posix()}"
