"""mark1 assignments"""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..files.resources import ASSETS
from ..files.storage import atomic
from . import destinations
from .output import say

SOLUTIONS = ASSETS / "assignments" / "solutions"
BLANKS = ASSETS / "assignments" / "blanks"  # made from the solutions by scripts/makers/make_assignments.py
COURSE_SETTINGS = ASSETS / "assignments" / "nbgrader_config.py"

Folder = Annotated[Path, Argument(metavar="FOLDER", help="Where to put them. Files that are there already are kept.")]
Teacher = Annotated[bool, Option("--teacher", help="Copy the solutions, as a course folder for nbgrader.")]


def assignments(folder: Folder, teacher: Teacher = False) -> None:
    """Copy the three notebook assignments into a folder."""
    originals = course_files() if teacher else student_files()
    missing = [name for name in originals if not os.path.lexists(folder / name)]
    for name in missing:
        destinations.file(folder / name, overwrite=False)

    for name, original in originals.items():
        if name in missing:
            with atomic(folder / name) as file:
                file.write(original.read_bytes())
            say(f"Saved {folder / name}")
        else:
            say(f"Kept {folder / name}, which was there already.")

    if len(missing) < len(originals):
        say("For a fresh copy of a file, rename yours and run this again.")
    if teacher:
        say("These are the solutions. In that folder, 'nbgrader generate_assignment 1-perceptron' makes a blank.")
    else:
        say("Run 'jupyter lab' in that folder, and open the first.")


def student_files() -> dict[Path, Path]:
    """Each file's place in the folder, and its original."""
    return {Path(blank.name): blank for blank in sorted(BLANKS.glob("*.ipynb"))}


def course_files() -> dict[Path, Path]:
    """The same for a teacher. nbgrader wants a folder for each assignment."""
    notebooks = {Path("source", file.stem, file.name): file for file in sorted(SOLUTIONS.glob("*.ipynb"))}
    return notebooks | {Path(COURSE_SETTINGS.name): COURSE_SETTINGS}
