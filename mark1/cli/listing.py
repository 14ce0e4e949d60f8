"""mark1 list"""

from ..config.experiment import built_ins
from ..files.resources import CONFIGS, LESSONS, STUDIES
from ..lessons.script import DEMONSTRATIONS
from . import options
from .output import say, say_json


def list_built_ins(as_json: options.Json = False) -> None:
    """List the built-in experiments, lessons and studies."""
    folders = {"experiments": CONFIGS, "lessons": LESSONS, "demonstrations": DEMONSTRATIONS, "studies": STUDIES}
    if as_json:
        return say_json({kind: list(built_ins(folder)) for kind, folder in folders.items()})
    for kind, folder in folders.items():
        if entries := built_ins(folder):
            say(f"{kind.capitalize()} (to copy one, look in {folder})")
            for name, summary in entries.items():
                say(f"  {name:<20}{summary}")
