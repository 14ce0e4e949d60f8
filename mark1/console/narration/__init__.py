"""The machine's arithmetic in plain words, for the inspector: a trial, an A-unit or an R-unit."""

from ..console import Console
from .phrases import Story, cut_off, r_name, strongest
from .trial import trial_story
from .units import a_unit_story, r_unit_story

__all__ = ["Story", "cut_off", "r_name", "story", "strongest"]


def story(console: Console) -> Story:
    if console.selection.a_unit is not None:
        return a_unit_story(console, console.selection.a_unit)
    if console.selection.r_unit is not None:
        return r_unit_story(console, console.selection.r_unit)
    return trial_story(console)
