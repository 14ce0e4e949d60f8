"""A folder with a file for each finished run, from which a sweep or a study goes on after a stop.

A file holds the result, all the settings, and `inputs`: whatever else the result depends on, such as the slides.
It is used again only if both are the same. Its settings are migrated as it is read, like a saved machine's, so a
later version still knows it, whatever keys it has added and whatever defaults it has changed.
"""

import hashlib
import json
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...config.settings import Settings
from ...files.migrations import FORMAT, migrate
from ...files.storage import write_text
from ..stale_files import remove_if_empty

NAME_LENGTH = 20
OUR_NAME = re.compile(f"[0-9a-f]{{{NAME_LENGTH}}}")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:NAME_LENGTH]


def migrate_settings(settings: dict[str, Any], format_number: int) -> None:
    """Brings stored settings up to date, by the steps that do so for a saved machine."""
    migrate({"format": format_number, "kind": "machine", "settings": settings}, {})


class FinishedRuns:
    def __init__(self, folder: Path, before_keeping: Callable[[], None] = lambda: None) -> None:
        self.folder = folder
        self._before_keeping = before_keeping
        self._stored: dict[str, tuple[Path, Any]] = {}  # under each run's identity, its file and its result
        self._used: set[Path] = set()
        for file in self._files():
            with suppress(OSError, ValueError, LookupError, TypeError):  # a run that cannot be read is made again
                stored = json.loads(file.read_bytes())
                migrate_settings(stored["settings"], stored["format"])
                self._stored[_identity(stored["settings"], stored["inputs"])] = file, stored["result"]

    def find(self, settings: Settings, inputs: dict[str, Any]) -> Any:
        """The run's result, or None."""
        identity = _identity(settings.model_dump(mode="json"), inputs)
        if identity not in self._stored:
            return None
        file, result = self._stored[identity]
        self._used.add(file)
        return result

    def keep(self, settings: Settings, inputs: dict[str, Any], result: Any) -> None:
        self._before_keeping()
        values = settings.model_dump(mode="json")
        identity = _identity(values, inputs)
        file = self.folder / f"{identity}.json"
        write_text(file, json.dumps({"format": FORMAT, "settings": values, "inputs": inputs, "result": result}))
        self._stored[identity] = file, result
        self._used.add(file)

    def remove_unused(self) -> None:
        """Removes the runs that were neither found nor kept."""
        for file in set(self._files()) - self._used:
            file.unlink()

    def remove_all(self) -> None:
        self._used.clear()
        self.remove_unused()
        remove_if_empty(self.folder)

    def _files(self) -> list[Path]:
        return [file for file in self.folder.glob("*.json") if OUR_NAME.fullmatch(file.stem)]


def _identity(settings: dict[str, Any], inputs: dict[str, Any]) -> str:
    same_spelling = json.loads(json.dumps([settings, inputs]), parse_float=_whole_if_possible)
    return digest(json.dumps(same_spelling, sort_keys=True))


def _whole_if_possible(text: str) -> float:
    """So that 2.0 is 2."""
    number = float(text)
    return int(number) if number.is_integer() else number
