"""Where the bundled files are: inside the package when installed, beside it in a checkout."""

import sys
from collections.abc import Callable
from pathlib import Path

STANDALONE = hasattr(sys, "frozen")  # this is the program that scripts/standalone builds, with a Python of its own
PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = PACKAGE if (PACKAGE / "configs").is_dir() else PACKAGE.parent

CONFIGS = _ROOT / "configs"
LESSONS = CONFIGS / "lessons"
STUDIES = CONFIGS / "studies"
ASSETS = _ROOT / "assets"
FONTS = ASSETS / "fonts"
LOCALE = ASSETS / "locale"

# A site holds back its large files, so that the page starts sooner. Its page puts here what fetches each of those.
held_back: dict[Path, Callable[[], None]] = {}


def needing_extra(files: str, extra: str) -> str:
    """A sentence for a kind of file that only an optional library can read, when that library is not here."""
    if STANDALONE:  # it has no pip
        return f"this program cannot read {files}. Save it as another kind of file, or install mark1 itself."
    return f"{files} need the '{extra}' extra: pip install \".[{extra}]\" in the checkout."


def fetched(path: Path) -> Path:
    """A bundled file that is about to be read. On a desktop, it is always there."""
    if path in held_back:
        held_back[path]()
    return path
