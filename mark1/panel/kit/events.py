"""All that a host tells the panel. Places are in the canvas's pixels, from its top left corner."""

from dataclasses import dataclass

from .geometry import Point


@dataclass(frozen=True)
class PointerDown:
    place: Point
    right_button: bool = False
    time: float | None = None  # in seconds, by any clock; it tells a double click from two clicks


@dataclass(frozen=True)
class PointerMove:
    place: Point


@dataclass(frozen=True)
class PointerUp:
    place: Point


@dataclass(frozen=True)
class PointerLeave:
    """The pointer has left the canvas."""


@dataclass(frozen=True)
class Wheel:
    """One notch of the wheel, where the pointer last was."""

    by: int  # 1 is up, and -1 is down


@dataclass(frozen=True)
class KeyDown:
    """A key was pressed, or is held and repeats."""

    key: str  # as the table of controls writes it, such as "A", ";", "Space" or "F1"
    typed: str = ""  # the character that it gives on this keyboard
    shift: bool = False
    ctrl: bool = False  # or a Mac's Command key


@dataclass(frozen=True)
class KeyUp:
    key: str


@dataclass(frozen=True)
class PadFocus:
    """A page keeps the focus itself, and tells whether it is on the pad that takes the keyboard's pen."""

    is_on: bool


@dataclass(frozen=True)
class TextTyped:
    """Finished text, which may have taken several keys to type. It follows its `KeyDown`."""

    text: str


@dataclass(frozen=True)
class FileDropped:
    path: str


@dataclass(frozen=True)
class Redraw:
    """The canvas was resized or uncovered."""


@dataclass(frozen=True)
class Quit:
    """The user asks to close the window."""


PointerEvent = PointerDown | PointerMove | PointerUp | Wheel
Event = PointerEvent | PointerLeave | KeyDown | KeyUp | PadFocus | TextTyped | FileDropped | Redraw | Quit
