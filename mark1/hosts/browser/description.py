"""What is on the panel, as plain values. The page mirrors them for the keyboard and for screen readers."""

from typing import Any

from ...console.dialogs import Entry
from ...panel.kit.hotspot import Hotspot, Role
from ...panel.panel import Panel

MOST_KEYS = 120


def describe(panel: Panel) -> dict[str, Any]:
    def pixels(spot: Hotspot) -> list[int]:
        return [round(panel.screen.scale * length) for length in spot.rect]

    spots = panel.screen.controls
    keys = [spot for spot in spots if spot.role in (Role.CONTROL, Role.WORD) and spot.label and not spot.drag]
    dialog = panel.console.dialogs.current
    entry = None
    if isinstance(dialog, Entry):
        entry = {"title": dialog.title, "typed": dialog.typed, "longest": dialog.longest}
    logbook = panel.console.logbook
    return {
        "keys": [{"label": spot.label, "box": pixels(spot)} for spot in keys[-MOST_KEYS:]],
        "pad": next((pixels(spot) for spot in spots if spot.role is Role.PAD), None),
        "entry": entry,
        "nickname": None if logbook.should_ask else logbook.nickname,
        "spoken": panel.screen.spoken,
    }
