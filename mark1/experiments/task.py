"""What a user asks to have run: an experiment, their changes to it, and perhaps pictures in memory."""

from dataclasses import dataclass
from typing import Any

from ..config.experiment import built_ins, flatten, load_settings
from ..config.idle_keys import warn_of_idle_keys
from ..config.settings import Settings
from ..data.collection import Collection


@dataclass(frozen=True)
class Task:
    name: str  # of a built-in or a YAML file
    changes: dict[str, Any]
    source: Collection | None = None

    def settings(self) -> Settings:
        chosen = load_settings(self.name, self.changes)
        warn_of_idle_keys(chosen, self.changes)
        return chosen

    def request(self) -> dict[str, Any]:
        """What the user has said, without the defaults and built-in values that another version may change."""
        settings = load_settings(self.name, self.changes)
        if self.name.lower() not in built_ins():
            return {"built_in": None, "said": flatten(settings.model_dump(mode="json", exclude_unset=True))}
        values = flatten(settings.model_dump(mode="json"))
        return {"built_in": self.name.lower(), "said": {key: values.get(key) for key in sorted(self.changes)}}
