"""The runtime: Python for browsers (Pyodide), and the few libraries that the panel needs.

It is fetched once, by npm and pip as the user has set them up, and then kept. Wherever it comes from, it is
checked against the hashes below.
"""

import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
import zipfile
from collections.abc import Callable, Mapping
from http.client import HTTPException
from pathlib import Path

from ...errors import Mark1Error, reason
from ...files.storage import atomic
from ...files.user_folders import cache_folder
from ...speed.progress import Progress
from . import trimming

PYODIDE = "314.0.8"
BROWSER_WHEELS = (
    "numpy==2.6.0rc1",
    "pydantic-core==2.50.5",
    "pydantic==2.14.4",
    "annotated-types==0.8.0",
    "typing-extensions==4.16.0",
    "typing-inspection==0.4.5",
)
YAML_WHEEL = "PyYAML==6.0.5"  # it has no wheel for browsers, so its Python files are taken from one for Linux
STANDARD_LIBRARY = "python_stdlib.zip"
LIBRARIES = "libraries.zip"
HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    STANDARD_LIBRARY: "72cea8aa84dfe5ec76208424b5fd042a4fd21ff002824807b7422e710c2a3307",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    LIBRARIES: "516680f697afe9e7d4b429404618e1d7cd4f6ce29caeb71a00a0b14460f656fd",
}
# In a site, and in the cache. Its name changes with its files, so a browser may keep them for ever.
FOLDER = f"runtime-{PYODIDE}-{hashlib.sha256(repr(HASHES).encode()).hexdigest()[:8]}"
MAX_FILE_BYTES = 50 << 20
PATIENCE_SECONDS = 600
WITHOUT_FETCHING = "Or give --runtime the folder or the address of a site that was built before."

Files = dict[str, bytes]


def obtain(source: str | None, progress: Progress) -> Files:
    """Each file of the runtime: from an earlier site if `source` names one, else from the cache, else fetched."""
    cache = cache_folder() / FOLDER
    if source:
        return _checked(_from_a_site(source, progress), source)
    try:
        return _checked(_from_a_site(str(cache), progress), str(cache))
    except Mark1Error:
        files = _checked(_fetch(progress), "The fetched runtime")
    for name, content in files.items():
        with atomic(cache / name) as file:
            file.write(content)
    return files


def digest(name: str, content: bytes) -> str:
    """For a zip, of what it holds, since two computers may compress the same files differently."""
    if not name.endswith(".zip"):
        return hashlib.sha256(content).hexdigest()
    running = hashlib.sha256()
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > 2 * MAX_FILE_BYTES:
            raise zipfile.BadZipFile
        for member in archive.infolist():
            running.update(member.filename.encode() + hashlib.sha256(archive.read(member)).digest())
    return running.hexdigest()


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same zip, so that a browser's cache stays good."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
    return content.getvalue()


def _checked(files: Files, origin: str) -> Files:
    for name, expected in HASHES.items():
        try:
            matches = digest(name, files[name]) == expected
        except zipfile.BadZipFile:
            matches = False
        if not matches:
            raise Mark1Error(f"{origin}: {name} is not the file that this version of mark1 was tested with.")
    return files


def _from_a_site(source: str, progress: Progress) -> Files:
    files = {}
    for done, name in enumerate(HASHES):
        progress("Copying the runtime", done, len(HASHES))
        try:
            if source.lower().startswith(("http://", "https://")):
                address = f"{source.removesuffix('index.html').rstrip('/')}/{FOLDER}/{name}"
                with urllib.request.urlopen(address, timeout=60) as reply:
                    files[name] = reply.read(MAX_FILE_BYTES)
            else:
                folder = Path(source, FOLDER) if Path(source, FOLDER).is_dir() else Path(source)
                files[name] = (folder / name).read_bytes()
        except (OSError, ValueError, HTTPException) as error:
            raise Mark1Error(
                f"--runtime: {source} has no {FOLDER}/{name} ({reason(error)}). "
                "Name a site that this version of mark1 built."
            ) from None
    return files


def _fetch(progress: Progress) -> Files:
    npm = shutil.which("npm")
    if not npm:
        raise Mark1Error(f"The browser's Python is fetched with npm. Install Node.js. {WITHOUT_FETCHING}")
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--python-version", "3.14"]
    commands = [
        ("npm", [npm, "pack", f"pyodide@{PYODIDE}"]),
        ("pip", [*pip, "--platform", "pyemscripten_2026_0_wasm32", *BROWSER_WHEELS]),
        ("pip", [*pip, "--platform", "manylinux2014_x86_64", YAML_WHEEL]),
    ]
    with tempfile.TemporaryDirectory() as folder:
        for done, (tool, command) in enumerate(commands):
            progress("Fetching the runtime", done, len(commands))
            _run(tool, command, folder)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
            members = {name: package.extractfile(f"package/{name}") for name in HASHES if name != LIBRARIES}
            files = {name: member.read() if member else b"" for name, member in members.items()}
        libraries: Files = {}
        for wheel in Path(folder).glob("*.whl"):
            libraries |= _needed(wheel.read_bytes(), trimming.needed_from_a_library)
    standard_library = _needed(files[STANDARD_LIBRARY], trimming.needed_from_python)
    return files | {STANDARD_LIBRARY: zipped(standard_library), LIBRARIES: zipped(libraries)}


def _run(tool: str, command: list[str], folder: str) -> None:
    try:
        result = subprocess.run(command, cwd=folder, capture_output=True, timeout=PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        raise Mark1Error(f"{tool} did not finish fetching the runtime. Check the network. {WITHOUT_FETCHING}") from None
    if result.returncode:
        last_words = " ".join(result.stderr.decode(errors="replace").split())[-300:]
        raise Mark1Error(f"{tool} could not fetch the runtime: {last_words} {WITHOUT_FETCHING}")


def _needed(archive_content: bytes, is_needed: Callable[[str], bool]) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive_content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if is_needed(name) and not name.endswith("/")}
