"""Makes the students' blanks from the solutions, with nbgrader. Run it after editing a solution:

python -m scripts.makers.make_assignments
"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from mark1.cli.assignments import BLANKS, SOLUTIONS


def nbgrader(course: Path, *arguments: str) -> None:
    subprocess.run([sys.executable, "-m", "nbgrader", *arguments], cwd=course, check=True)


def make_blank(course: Path, name: str) -> Path:
    """Prepares one assignment in a new course folder, as a teacher would."""
    subprocess.run([sys.executable, "-m", "mark1", "assignments", course, "--teacher"], check=True)
    nbgrader(course, "generate_assignment", name)
    return course / "release" / name / f"{name}.ipynb"


def main() -> None:
    for solution in sorted(SOLUTIONS.glob("*.ipynb")):
        with TemporaryDirectory() as course:
            shutil.copy(make_blank(Path(course), solution.stem), BLANKS)


if __name__ == "__main__":
    main()
