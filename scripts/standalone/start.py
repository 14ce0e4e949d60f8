"""What a double click on the standalone program runs: `mark1 panel`, for someone who has no terminal."""

import contextlib
import io
import os
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from mark1 import cli
from mark1.errors import Mark1Error

COMMANDS = ("panel", "lesson")  # the others need libraries that the program leaves out
# The last is what Notepad makes of the first, while Windows hides the ending.
EXHIBIT_NAMES = ("exhibit.yaml", "exhibit.yml", "exhibit.yaml.txt")
WINDOWLESS_OPTIONS = {"--screenshot", "--record", "--autoplay"}
KEPT_LETTERS = 1200  # about as many as a small screen has room for


class Remarks(io.TextIOBase):
    """Keeps the end of what is written, and passes it all on to the terminal, if there is one."""

    def __init__(self, terminal: TextIO | None) -> None:
        self.terminal = terminal
        self.text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-KEPT_LETTERS:]
        if self.terminal:
            self.terminal.write(text)
        return len(text)


def main(program: Path, arguments: list[str]) -> int:
    """Runs the command, and then shows in a window whatever it told the terminal. Returns its exit status."""
    os.environ["TYPER_USE_RICH"] = "0"  # the frames that it draws round an error need a terminal
    remarks = Remarks(sys.stderr)
    with contextlib.redirect_stderr(remarks):
        status = run(program, arguments)
    options = {argument.partition("=")[0] for argument in arguments}
    was_stopped = status > cli.SIGNAL_STATUS  # the computer may be shutting down
    if remarks.text.strip() and not was_stopped and options.isdisjoint(WINDOWLESS_OPTIONS):
        from scripts.standalone import notice

        notice.show(remarks.text, is_error=status != 0)
    return status


def run(program: Path, arguments: list[str]) -> int:
    try:
        cli.main(command_line(folder_of(program), arguments))
    except SystemExit as stop:
        return int(stop.code or 0)
    except Mark1Error as error:
        print(f"Error: {error}", file=sys.stderr)
        return 2
    except Exception:
        traceback.print_exc()
        print("mark1 has stopped because of a fault of its own. Please report the lines above.", file=sys.stderr)
        return 1
    return 0


def folder_of(program: Path) -> Path:
    """Where the user sees the program. On a Mac, that is the folder that holds mark1.app."""
    in_an_app = program.parent.match("*.app/Contents/MacOS")
    return program.parents[3] if in_an_app else program.parent


def command_line(folder: Path, arguments: list[str]) -> list[str]:
    """With no command, the exhibit in `folder` is opened as a kiosk, or else the simple view."""
    from mark1.cli import commands

    first = arguments[0] if arguments else ""
    if first in (*COMMANDS, "--version"):
        return arguments
    if first in commands.COMMANDS:
        raise Mark1Error(f"This program has only the panel and the lessons. For 'mark1 {first}', install mark1 itself.")
    if first.lower().endswith(".mark1"):  # it was dropped on the program's icon
        return ["panel", "--load", *arguments]
    exhibit = next(exhibits_in(folder), None)
    opening = ["--kiosk", "--exhibit", str(exhibit)] if exhibit else ["--view", "simple"]
    return ["panel", *opening, *arguments]


def exhibits_in(folder: Path) -> Iterator[Path]:
    for name in EXHIBIT_NAMES:
        yield from (path for path in sorted(folder.iterdir()) if path.name.lower() == name)


if __name__ == "__main__":
    sys.exit(main(Path(sys.executable), sys.argv[1:]))
