"""What is on the panel, as plain values. The page mirrors them for the keyboard and for screen readers."""

from collections.abc import Iterable
from typing import Any

from ...console.dialogs import Entry
from ...panel.kit.focus import place_to_press
from ...panel.kit.hotspot import Hotspot, Role
from ...panel.panel import Panel


def describe(panel: Panel) -> dict[str, Any]:
    screen = panel.screen

    def pixels(lengths: Iterable[float]) -> list[int]:
        return [round(screen.scale * length) for length in lengths]

    def box_of(role: Role) -> list[int] | None:
        return next((pixels(spot.rect) for spot in screen.controls if spot.role is role), None)

    def key(spot: Hotspot) -> dict[str, Any]:
        return {
            "label": spot.label,
            "box": pixels(spot.rect),
            "place": pixels(place_to_press(spot)),
            "suggested": spot.suggested,
            "takesPen": spot.takes_pen,
        }

    dialog = panel.console.dialogs.current
    entry = None
    if isinstance(dialog, Entry):
        entry = {"title": dialog.title, "typed": dialog.typed, "box": box_of(Role.FIELD)}
    logbook = panel.console.logbook
    return {
        "keys": [key(spot) for spot in screen.keys],
        "covered": screen.covered,
        "pad": box_of(Role.PAD),
        "entry": entry,
        "nickname": None if logbook.should_ask else logbook.nickname,
        "spoken": screen.spoken,
    }


def describe_invitation(panel: Panel, size: tuple[int, int]) -> dict[str, Any]:
    """While a kiosk shows off, all of its screen is one key."""
    from ...panel import invitation  # late, so that the first frame does not wait for it

    width, height = size
    key = {
        "label": invitation.invitation(),
        "box": [0, 0, width, height],
        "place": [width // 2, height // 2],
        "suggested": True,
        "takesPen": False,
    }
    spoken = invitation.spoken(panel.console.exhibit)
    return {"keys": [key], "covered": False, "pad": None, "entry": None, "nickname": None, "spoken": spoken}
