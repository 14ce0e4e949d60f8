"""Builds the panel and its lessons into a folder that needs no Python: python -m scripts.standalone.build [FOLDER]

The program goes in FOLDER/mark1, by default dist/mark1. It is for the kind of computer that builds it.
First: pip install ".[standalone]"
"""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from mark1.files.resources import ASSETS, CONFIGS, LESSONS, PACKAGE
from mark1.hosts.website.program import browser_tasks
from scripts.standalone import libraries, licences

MOST_MEGABYTES = 120
HERE = Path(__file__).parent
# Parts of Python and of the libraries that the panel never uses, and that are large or bring in the system's libraries.
UNUSED = ("_hashlib", "curses", "readline", "sqlite3", "ssl", "_ssl", "tkinter", "numpy.f2py", "pydoc_data")
# Every Linux desktop has these, and its graphics drivers fail with copies older than their own.
SYSTEMS_OWN = ("libstdc++.so.*", "libgcc_s.so.*")
# These lose their notes for debuggers. Not all files may: stripping damages the libraries of some wheels.
STRIPPED = ("libpython*", "python3*/lib-dynload/*.so", "yaml/*.so")


def build(destination: Path) -> Path:
    folder = destination / "mark1"
    if folder.exists():  # a curator's exhibit may be in it
        sys.exit(f"{folder} is there already. Move or delete it, or name another folder.")
    if sys.platform == "linux" and not all(map(shutil.which, ("dpkg", "objdump", "strip"))):
        sys.exit("For Linux, build on Debian or Ubuntu, with the package binutils.")
    with tempfile.TemporaryDirectory() as scratch:
        built = freeze(Path(scratch))
        if sys.platform == "linux":
            trim(built / "_internal")
        licences.write(built)
        destination.mkdir(parents=True, exist_ok=True)
        shutil.move(built, folder)
    return folder


def freeze(scratch: Path) -> Path:
    """Runs PyInstaller, and returns the folder that holds the program."""
    import PyInstaller.__main__

    options = [str(HERE / "start.py"), "--name=mark1", "--windowed", "--noupx", "--log-level=WARN"]
    options += [f"--paths={PACKAGE.parent}", f"--additional-hooks-dir={HERE / 'hooks'}"]
    options += [f"--specpath={scratch}", f"--workpath={scratch / 'work'}", f"--distpath={scratch / 'dist'}"]
    options += [f"--icon={ASSETS / 'web' / 'icon-512.png'}"] if sys.platform != "linux" else []
    options += [f"--hidden-import={module}" for module in own_modules()]
    options += [f"--exclude-module={module}" for module in (*UNUSED, *foreign_modules())]
    options += [f"--add-data={source}:{place}" for source, place in bundled_files()]
    PyInstaller.__main__.run(options)
    if sys.platform == "darwin":
        shutil.rmtree(scratch / "dist" / "mark1")  # mark1.app, beside it, holds the same
        return scratch / "dist"
    return scratch / "dist" / "mark1"


def own_modules() -> list[str]:
    """Every module of mark1, since PyInstaller cannot see those that are imported by a computed name."""
    paths = (path.relative_to(PACKAGE.parent).with_suffix("") for path in PACKAGE.rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def foreign_modules() -> list[str]:
    """All that is installed here but does not go in: numba, SciPy, and whatever else the builder happens to have."""
    kept = {library.name for library in libraries.kept()} | {"mark1"}
    owners = metadata.packages_distributions()
    foreign = {module for module, names in owners.items() if kept.isdisjoint(names) and module.isidentifier()}
    return sorted(foreign - sys.stdlib_module_names)


def bundled_files() -> Iterator[tuple[Path, str]]:
    """Each with its folder in the program. Like a browser, it has no compiler, and so it has a browser's tasks."""
    yield ASSETS, "mark1/assets"
    yield LESSONS, "mark1/configs/lessons"
    for task in browser_tasks():
        yield CONFIGS / f"{task}.yaml", "mark1/configs"


def trim(inside: Path) -> None:
    for pattern in SYSTEMS_OWN:
        for library in inside.glob(pattern):
            library.unlink()
    files = [file for pattern in STRIPPED for file in inside.glob(pattern)]
    subprocess.run(["strip", "--strip-unneeded", *files], check=True)


def megabytes(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*")) / 1e6


if __name__ == "__main__":
    made = build(Path(sys.argv[1] if sys.argv[1:] else "dist"))
    print(f"Built {made}: {megabytes(made):.0f} MB.")
    if megabytes(made) > MOST_MEGABYTES:
        sys.exit(f"It should be at most {MOST_MEGABYTES} MB.")
