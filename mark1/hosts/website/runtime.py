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
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path

from ...errors import Mark1Error, reason
from ...files.storage import atomic
from ...files.user_folders import cache_folder
from ...speed.progress import Progress
from . import trimming

PYODIDE = "314.0.7"  # the next has lost a guard against a crash on iOS 18 (pyodide #5428)
BROWSER_WHEELS = (  # final releases only, since a release candidate may be deleted
    "numpy==2.6.0",
    "pydantic-core==2.50.5",
    "pydantic==2.14.4",
    "annotated-types==0.8.0",
    "typing-extensions==4.16.0",
    "typing-inspection==0.4.5",
)
YAML_WHEEL = "PyYAML==6.0.5"  # it has no wheel for browsers, so its Python files are taken from one for Linux
STANDARD_LIBRARY = "python_stdlib.zip"
LIBRARIES = "libraries.zip"
LOADER = "pyodide.mjs"
HASHES = {
    LOADER: "6f1d60f7bf529beb300f0f47983c921d3982363640ba20af0e38efdddbc66109",
    "pyodide.asm.mjs": "f7cdc8ece80678ceb712f8e65ebe6d3a83203a180c399865f49612a051693635",
    "pyodide.asm.wasm": "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6",
    STANDARD_LIBRARY: "ac91d68585c8f5ab45047b4516b6b628bfe09263839cd0a2db20c80aae9206f3",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    LIBRARIES: "05e85c0d7a062c2bcfa8b67e8a55c5b265f5a48054d00508c866bed040d576f2",
}
# In a site, and in the cache. Its name changes with its files.
FOLDER = f"runtime-{PYODIDE}-{hashlib.sha256(repr(HASHES).encode()).hexdigest()[:8]}"
# The last release's runtime still serves whoever has only that, and no network.
EARLIER_FOLDER = "runtime-314.0.8-052d967f"
EARLIER_HASHES = {
    LOADER: "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    STANDARD_LIBRARY: "72cea8aa84dfe5ec76208424b5fd042a4fd21ff002824807b7422e710c2a3307",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    LIBRARIES: "516680f697afe9e7d4b429404618e1d7cd4f6ce29caeb71a00a0b14460f656fd",
}
EARLIER_NOTE = (
    "This site has the runtime of an earlier release, which may crash on iOS 18. "
    "For the present one, run 'mark1 site' once with a network and without --runtime."
)
MAX_FILE_BYTES = 50 << 20
PATIENCE_SECONDS = 600
WITHOUT_FETCHING = "Or give --runtime the folder or the address of a site that was built before."

Files = dict[str, bytes]


def obtain(source: str | None, progress: Progress) -> Files:
    """Each file of the runtime: from an earlier site if `source` names one, else from the cache, else fetched."""
    if source:
        return _copy(source, progress)
    cache = cache_folder()
    with suppress(Mark1Error):
        return _checked(_read(str(cache), FOLDER, progress), str(cache))
    try:
        files = _checked(_fetch(progress), "The fetched runtime")
    except Mark1Error:
        if (cache / EARLIER_FOLDER).is_dir():
            return _copy(str(cache / EARLIER_FOLDER), progress)
        raise
    for name, content in files.items():
        with atomic(cache / FOLDER / name) as file:
            file.write(content)
    return files


def folder_of(files: Files) -> str:
    """FOLDER or EARLIER_FOLDER."""
    is_earlier = digest(LOADER, files[LOADER]) == EARLIER_HASHES[LOADER]
    return EARLIER_FOLDER if is_earlier else FOLDER


def is_cached() -> bool:
    return all((cache_folder() / FOLDER / name).is_file() for name in HASHES)


def is_in(site: Path) -> bool:
    """Whether it has a sound one."""
    with suppress(Mark1Error):
        return bool(_copy(str(site), lambda *_: None))
    return False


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
    for name, expected in (HASHES if folder_of(files) == FOLDER else EARLIER_HASHES).items():
        try:
            matches = digest(name, files[name]) == expected
        except zipfile.BadZipFile:
            matches = False
        if not matches:
            raise Mark1Error(f"{origin}: {name} is not the file that this version of mark1 was tested with.")
    return files


def _copy(source: str, progress: Progress) -> Files:
    try:
        files = _read(source, FOLDER, progress)
    except Mark1Error as error:
        try:
            files = _read(source, EARLIER_FOLDER, progress)
        except Mark1Error:
            raise error from None
    return _checked(files, source)


def _read(source: str, runtime: str, progress: Progress) -> Files:
    """`runtime` is the name of its folder."""
    files = {}
    for done, name in enumerate(HASHES):
        progress("Copying the runtime", done, len(HASHES))
        try:
            if source.lower().startswith(("http://", "https://")):
                address = f"{source.removesuffix('index.html').rstrip('/')}/{runtime}/{name}"
                with urllib.request.urlopen(address, timeout=60) as reply:
                    files[name] = reply.read(MAX_FILE_BYTES)
            else:
                folder = Path(source, runtime) if Path(source, runtime).is_dir() else Path(source)
                files[name] = (folder / name).read_bytes()
        except (OSError, ValueError, HTTPException) as error:
            raise Mark1Error(
                f"--runtime: {source} has no {runtime}/{name} ({reason(error)}). "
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
