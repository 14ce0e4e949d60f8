"""mark1 list"""

from ..config.experiment import built_ins
from ..resources import CONFIGS, LESSONS
from . import options
from .output import say, say_json


def list_built_ins(as_json: options.Json = False) -> None:
    """List the built-in experiments and lessons."""
    found = {"experiments": built_ins(CONFIGS), "lessons": built_ins(LESSONS)}
    if as_json:
        return say_json({kind: list(entries) for kind, entries in found.items()})
    for (kind, entries), folder in zip(found.items(), (CONFIGS, LESSONS)):
        if entries:
            say(f"{kind.capitalize()} (to copy one, look in {folder})")
            for name, summary in entries.items():
                say(f"  {name:<16}{summary}")
