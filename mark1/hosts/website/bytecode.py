"""Compiles Python for the browser, with the site's own Pyodide under Node.js. Else every visit would compile it."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from .runtime import LIBRARIES, PATIENCE_SECONDS, Files

# To keep the download small, it leaves out docstrings (level 2) and the columns that a traceback would underline.
COMPILE = """
import pathlib, py_compile
for source in list(pathlib.Path("/files").rglob("*.py")):
    name = str(source).removeprefix("/files")
    py_compile.compile(source, f"{source}c", name, True, 2, py_compile.PycInvalidationMode.UNCHECKED_HASH)
    source.unlink()
"""
RUN_PYTHON = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/files", "files");
pyodide.runPython(process.argv[2]);
"""


class CannotCompileError(Exception):
    """Node.js is missing, or too old. The site then holds source."""


def compiled(files: Files, runtime_files: Files) -> Files:
    """The same files, with a .pyc in the place of each .py."""
    node = shutil.which("node")
    if not node:
        raise CannotCompileError("Node.js is not installed")
    tools = {name: content for name, content in runtime_files.items() if name != LIBRARIES}
    tools["run.mjs"] = RUN_PYTHON.encode()
    with TemporaryDirectory() as folder:
        _write(Path(folder), tools)
        work = Path(folder, "files")
        _write(work, files)
        try:
            command = [node, "run.mjs", COMPILE]
            subprocess.run(command, cwd=folder, capture_output=True, timeout=PATIENCE_SECONDS, check=True)
        except (OSError, subprocess.SubprocessError) as error:
            raise CannotCompileError("this Node.js cannot run the browser's Python") from error
        return {path.relative_to(work).as_posix(): path.read_bytes() for path in work.rglob("*") if path.is_file()}


def _write(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
