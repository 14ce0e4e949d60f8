"""Where the bundled files are: inside the package when installed, beside it in a checkout."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = PACKAGE if (PACKAGE / "configs").is_dir() else PACKAGE.parent

CONFIGS = _ROOT / "configs"
LESSONS = CONFIGS / "lessons"
STUDIES = CONFIGS / "studies"
ASSETS = _ROOT / "assets"
FONTS = ASSETS / "fonts"
LOCALE = ASSETS / "locale"


def cache_folder() -> Path:
    """Where downloads are kept."""
    import pooch

    return Path(os.environ.get("MARK1_HOME") or pooch.os_cache("mark1"))
