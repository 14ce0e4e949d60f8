"""Where the bundled files are: inside the package when installed, beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = PACKAGE if (PACKAGE / "configs").is_dir() else PACKAGE.parent

CONFIGS = _ROOT / "configs"
LESSONS = CONFIGS / "lessons"
STUDIES = CONFIGS / "studies"
ASSETS = _ROOT / "assets"
FONTS = ASSETS / "fonts"
LOCALE = ASSETS / "locale"
