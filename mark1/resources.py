"""Where the bundled files are: inside the package when installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "configs").is_dir() else _PACKAGE.parent

CONFIGS = _ROOT / "configs"
LESSONS = CONFIGS / "lessons"
STUDIES = CONFIGS / "studies"
ASSETS = _ROOT / "assets"
FONTS = ASSETS / "fonts"
LOCALE = ASSETS / "locale"
