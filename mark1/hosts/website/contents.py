"""What the browser's Python finds on its disk, sorted by when it is fetched.

Four packs come before the first answer. They change at different times, so an update leaves most in the cache.
"""

import io
import zipfile
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..browser import prepared
from . import bytecode, packs
from .program import files_under, program_files
from .runtime import LIBRARIES, STANDARD_LIBRARY, Files
from .trimming import matches

PROGRAM = "program/"  # these three are folders on that disk
LIBRARY_FOLDER = "libraries/"
PYTHON_FOLDER = "lib/python3.14/"
# The first screen does without these. Each must be read through `resources.fetched`.
HELD_BACK = ("mark1/assets/glyphs/*.npz", "mark1/assets/mnist-sample/*.npz", f"*/prepared/{prepared.ORIGINALS}")


class Contents(NamedTuple):
    packs: Files  # by what each holds
    held_back: Files  # by its path on that disk
    why_not_compiled: str  # empty if it is


def gather(runtime_files: Files, own_files: Files) -> Contents:
    program = program_files()
    code = {PROGRAM + name: content for name, content in program.items() if name.endswith(".py")}
    data = {name: content for name, content in program.items() if not name.endswith(".py")}
    data |= packs.unpacked(packs.cached(f"prepared-{packs.mark_of(program)}", _prepared)) | own_files
    held_back = {PROGRAM + name: content for name, content in data.items() if matches(name, HELD_BACK)}
    # An empty file keeps the place of each, so that Python can see what there is.
    first = {PROGRAM + name: content for name, content in data.items()} | dict.fromkeys(held_back, b"")
    pyodide = {name: content for name, content in runtime_files.items() if not name.endswith(".zip")}
    libraries = _unzipped(runtime_files[STANDARD_LIBRARY], PYTHON_FOLDER)
    libraries |= _unzipped(runtime_files[LIBRARIES], LIBRARY_FOLDER)

    recipe = packs.mark_of(pyodide | {"recipe": bytecode.COMPILE.encode()})
    sources = {"libraries": libraries, "code": code}
    why_not_compiled = ""
    try:
        python = _packs(sources, f"compiled-{recipe}", lambda files: bytecode.compiled(files, runtime_files))
    except bytecode.CannotCompileError as error:
        python = _packs(sources, "source", dict)
        why_not_compiled = str(error)
    others = _packs({"pyodide": pyodide}, "source", dict) | {"data": packs.packed(first)}
    return Contents(python | others, held_back, why_not_compiled)


def _packs(sources: dict[str, Files], form: str, convert: Callable[[Files], Files]) -> Files:
    def pack(files: Files) -> bytes:
        return packs.cached(f"{form}-{packs.mark_of(files)}", lambda: convert(files))

    return {kind: pack(files) for kind, files in sources.items()}


def _prepared() -> Files:
    with TemporaryDirectory() as folder:
        prepared.write(Path(folder))
        place = PurePosixPath("mark1/assets", prepared.FOLDER.name)
        return {f"{place}/{name}": content for name, content in files_under(Path(folder)).items()}


def _unzipped(archive_content: bytes, folder: str) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive_content)) as archive:
        return {folder + name: archive.read(name) for name in archive.namelist()}
