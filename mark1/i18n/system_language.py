"""Which languages the user has told the operating system that they read."""

import ctypes
import locale
import os
import plistlib
import sys
from pathlib import Path

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # the first that is set decides


def preferred_languages() -> list[str]:
    """The best first, as the system spells them: `ru_RU.UTF-8`, say, or `pl-PL`."""
    for variable in VARIABLES:
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        display_language = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return [locale.windows_locale.get(display_language, "en")]
    if sys.platform == "darwin":
        return _macos_languages()
    return []


def _macos_languages() -> list[str]:
    try:
        preferences = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
        return list(plistlib.loads(preferences)["AppleLanguages"])
    except (OSError, ValueError, KeyError):
        return []
