"""Tries a built program as a curator would get it: python -m scripts.standalone.check [FOLDER]

A copy runs from a folder with an awkward name, in another working folder, with no Python on the path. It opens no
window and plays no sound. What it saves goes to a scratch folder.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

AWKWARD_NAME = "Музей науки 博物館 (1)"
PROGRAM = {"win32": "mark1.exe", "darwin": "mark1.app/Contents/MacOS/mark1"}.get(sys.platform, "mark1")
TOUR = Path(__file__).with_name("tour.py")
MISTAKE = 2  # the exit status for a mistake of the user's


def check(built: Path, scratch: Path) -> None:
    folder = shutil.copytree(built, scratch / AWKWARD_NAME, symlinks=True)
    working_folder = scratch / "elsewhere"
    working_folder.mkdir()
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "LD_", "LANG"))}
    environment |= {"PATH": "", "MARK1_HOME": str(scratch / "home")}
    environment |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

    def run(*arguments: str | Path, status: int = 0) -> str:
        """A message box would wait for a click, and with --screenshot there is none."""
        command = [folder / PROGRAM, *arguments, "--screenshot", scratch / "panel.png", "--overwrite"]
        done = subprocess.run(command, cwd=working_folder, env=environment, capture_output=True)
        said = (done.stdout + done.stderr).decode(errors="replace")
        assert done.returncode == status and "Traceback" not in said, f"status {done.returncode}\n{said}"
        return said

    def photograph() -> bytes:
        run("--trials", "0")
        return (scratch / "panel.png").read_bytes()

    print(run("panel", "--parts", TOUR.absolute()))
    assert any((scratch / "home").glob("*.mark1")), "nothing was saved"
    assert not any(working_folder.iterdir()), "it wrote in the working folder"
    assert (folder / "licences" / "mark1" / "LICENSE").is_file()

    with_no_exhibit = photograph()
    (folder / "exhibit.yaml").write_text("view: machine\n", encoding="utf-8")
    assert photograph() != with_no_exhibit, "the exhibit was not used"
    (folder / "exhibit.yaml").write_text("titel: A mistake\n", encoding="utf-8")
    assert "titel" in run(status=MISTAKE)
    assert "only the panel" in run("train", status=MISTAKE)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        check(Path(sys.argv[1] if sys.argv[1:] else "dist/mark1"), Path(temporary))
    print("The program works.")
