"""Makes the students' blanks from the solutions, with nbgrader. Run it after editing a solution:

python -m scripts.makers.make_assignments
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

from mark1.cli.assignments import BLANKS, SOLUTIONS


def nbgrader(course: Path, *arguments: str) -> None:
    # nbgrader runs alembic from the PATH, which lacks it if the environment is not active.
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    subprocess.run(
        [sys.executable, "-m", "nbgrader", *arguments], cwd=course, check=True, env=os.environ | {"PATH": path}
    )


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
