"""Gathers the licences of what the standalone program holds, in a folder beside it."""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from mark1.files.resources import ASSETS, PACKAGE
from scripts.standalone import libraries

LICENCE = re.compile("licen[cs]e|copying|copyright|notice|credit|lgpl", re.IGNORECASE)
CODE = (".py", ".pyc", ".pyi", ".html")
INTRODUCTION = """\
mark1 is under the MIT licence. It holds the work of others, each under the licence in the folder of its name here.

pygame-ce is under the GNU LGPL 2.1. Its files are apart from mark1's, and may be replaced. It brings SDL and SDL's
helpers, whose licences are with its source: https://github.com/pygame-community/pygame-ce, in docs/licenses.
"""


def write(program: Path) -> None:
    groups = {
        "mark1": [PACKAGE.parent / "LICENSE"],
        "Fonts and data": [path for path in ASSETS.rglob("*") if is_a_licence(path.relative_to(ASSETS))],
        f"Python {platform.python_version()}": pythons_licences(),
    }
    for library in [*libraries.kept(), metadata.distribution("pyinstaller")]:  # whose code starts the program
        groups[f"{library.name} {library.version}"] = [file.locate() for file in library.files if is_a_licence(file)]
    if sys.platform == "linux":
        groups |= system_licences(program / "_internal")

    folder = program / "licences"
    for name, files in groups.items():
        copy(name, [Path(file) for file in files if Path(file).is_file()], folder / name)
    (folder / "README.txt").write_text("\n".join([INTRODUCTION, *groups, ""]), encoding="utf-8")


def is_a_licence(path: Path) -> bool:
    return bool(LICENCE.search(path.name) or "licenses" in path.parts) and path.suffix not in CODE


def pythons_licences() -> list[Path]:
    return [*Path(sysconfig.get_path("stdlib")).glob("LICENSE*"), *Path(sys.base_prefix).glob("LICENSE*")]


def system_licences(inside: Path) -> dict[str, list[Path]]:
    """For the libraries that PyInstaller copied from this computer, such as zlib. Debian's and Ubuntu's are known."""
    groups = {}
    for library in inside.glob("lib*.so*"):
        if not library.is_symlink() and not library.name.startswith("libpython"):  # a link leads into a wheel
            found = subprocess.run(["dpkg", "--search", f"*/{library.name}"], capture_output=True, text=True)
            package = found.stdout.partition(":")[0]
            groups[package or library.name] = [Path("/usr/share/doc", package, "copyright")]
    return groups


def copy(name: str, files: list[Path], folder: Path) -> None:
    if not files:
        sys.exit(f"The licence of {name} was not found, so the program may not be passed on.")
    shared = os.path.commonpath([file.parent for file in files])
    for file in files:
        target = folder / file.relative_to(shared)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)
