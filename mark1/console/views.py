"""The views of the machine. One is open at a time, and the panel has a screen for each."""

from enum import StrEnum


class ViewName(StrEnum):
    """The value is what `--view` and a link call it."""

    SIMPLE = "simple"
    ROOM = "room"
    CABINETS = "machine"
    UNIT = "unit"  # the close-up
    # These are shown in the cabinets, or over them, so `console.view` is never one of them.
    PLANE = "plane"
    WORD = "word"
    STORY = "story"
