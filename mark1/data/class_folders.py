"""Folder names for classes whose own names a file system would refuse, and the file that turns them back."""

import json
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from ..errors import Mark1Error
from ..files.storage import atomic
from .readers.file_trees import File, text_of

NAMES_FILE = "class-names.json"
FORBIDDEN = re.compile(
    r'[<>:"/\\|?*%\x00-\x1f]|^\.|[. ]$|^_(?=_MACOSX$|_pycache__$)'
    r"|^(?=(?:con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(?:\.|$)).",  # Windows keeps these for devices
    re.IGNORECASE,
)


def safe_name(name: str) -> str:
    """Characters that some file system forbids are written as %XX."""
    return FORBIDDEN.sub(lambda match: f"%{ord(match[0]):02X}", name)


def name_folders(folder: Path, classes: Iterable[str]) -> dict[str, str]:
    """Chooses a subfolder for each class, and records the choice in `folder`."""
    subfolders = {}
    taken = {NAMES_FILE}
    for number, name in enumerate(dict.fromkeys(classes), 1):
        subfolder = unicodedata.normalize("NFC", safe_name(name))
        if subfolder.casefold() in taken:  # to Windows and macOS, a and A are one folder
            subfolder = f"{subfolder}%-{number}"
        taken.add(subfolder.casefold())
        subfolders[name] = subfolder
    with atomic(folder / NAMES_FILE) as file:
        class_of = {subfolder: name for name, subfolder in subfolders.items()}
        file.write(json.dumps(class_of, indent=1, ensure_ascii=False).encode())
    return subfolders


def read_names(path: File) -> dict[str, str]:
    """The class of each subfolder."""
    try:
        class_of = json.loads(text_of(path))
    except (ValueError, RecursionError):
        class_of = None
    if not isinstance(class_of, dict) or not all(name and isinstance(name, str) for name in class_of.values()):
        raise Mark1Error(f"{path}: not a table of folders and their classes. Mend it, or remove it.")
    return class_of
