"""The events that `input.js`, `mirror.js` and `entry.js` send, on the site and in a notebook."""

from collections.abc import Callable
from typing import Any

from ...console.console import Console
from ...console.dialogs import Entry
from ...panel.kit import events

EVENTS: dict[str, Callable[..., events.Event]] = {
    kind.__name__: kind
    for kind in (
        events.PointerDown,
        events.PointerMove,
        events.PointerUp,
        events.PointerLeave,
        events.Wheel,
        events.KeyDown,
        events.KeyUp,
        events.PadFocus,
        events.Redraw,
    )
}


def take_event(console: Console, kind: str, **fields: Any) -> events.Event | None:
    """An event for the panel, or None if there is nothing more to do about it."""
    if kind in EVENTS:
        return EVENTS[kind](**{name: tuple(value) if name == "place" else value for name, value in fields.items()})
    if kind == "Entry" and isinstance(console.dialogs.current, Entry):
        console.dialogs.current.retype(fields["text"])
        console.redraw()
    return None
