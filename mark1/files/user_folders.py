"""The folders in which mark1 keeps things for its user. If MARK1_HOME is set, it stands for all."""

import os
from pathlib import Path

from .resources import STANDALONE


def home_folder() -> Path:
    """For what cannot be made again: progress in lessons, and a teacher's translations."""
    return _chosen_folder() or Path.home() / ".mark1"


def cache_folder() -> Path:
    """For what can be fetched or made again: downloads and compiled code."""
    if chosen := _chosen_folder():
        return chosen
    import platformdirs  # a browser has none, and is always given its folder

    return platformdirs.user_cache_path("mark1")


def saving_folder() -> Path:
    """For what the panel saves. After a double click, the working folder may be anywhere, and read-only."""
    if not STANDALONE:
        return Path("runs/panel")
    import platformdirs

    return _chosen_folder() or platformdirs.user_documents_path() / "mark1"


def _chosen_folder() -> Path | None:
    chosen = os.environ.get("MARK1_HOME")
    return Path(chosen) if chosen else None
