"""The measures in which screens differ. A part follows them, and so need not know which screen it is on."""

from dataclasses import dataclass

from . import metalwork


@dataclass(frozen=True)
class Style:
    """Lengths are in layout units. The defaults suit a mouse and a monitor."""

    finger: float = 0  # the least width and height of anything that is pressed
    smallest_text: float = 0
    reading_size: float = 18  # of the text in a selector's window
    gap: float = 4  # between the pieces of one control
    margin: float = 20  # beside the words on a dialog
    dialog_text: float = 14  # the size of those words
    key_rim: float = 1  # the width of a key's bevel, as a multiple of the usual
    key_padding: float = 6  # how much narrower than its key a label must be
    housing: metalwork.HousingMaker = metalwork.cabinet
