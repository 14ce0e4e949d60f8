"""What is on the panel, as plain values. The page mirrors them for the keyboard and for screen readers."""

from typing import Any

from ...console import hints
from ...console.dialogs import Entry
from ...console.narration import story
from ...console.scenes.current import Scene
from ...console.simple import sentences as words
from ...console.wording import paragraph
from ...lessons.logbook import logbook_at
from ...panel.kit.part import Hotspot
from ...panel.panel import Panel

MOST_KEYS = 120


def describe(panel: Panel) -> dict[str, Any]:
    def pixels(spot: Hotspot) -> list[int]:
        rect = spot.rect
        return [round(panel.shown.scale * length) for length in (rect.left, rect.top, rect.width, rect.height)]

    dialog = panel.console.dialogs.current
    spots = panel.spots if panel.simple or not dialog else panel.view.overlays.spots
    keys = [spot for spot in spots if spot.label and not spot.drag][-MOST_KEYS:]
    if dialog or (panel.simple and panel.simple.view.cards.spots):
        keys = [spot for place, spot in enumerate(keys) if not _lies_behind(spot, keys[place + 1 :])]
    pad = next((spot for spot in spots if spot.drag and panel.simple), None)
    sitting = logbook_at(panel.console)
    entry = None
    if isinstance(dialog, Entry):
        entry = {"title": dialog.title, "typed": dialog.typed, "longest": dialog.longest}
    return {
        "keys": [{"label": spot.label, "box": pixels(spot)} for spot in keys],
        "pad": pad and pixels(pad),
        "entry": entry,
        "nickname": None if sitting.should_ask else sitting.nickname,
        "spoken": _spoken(panel),
    }


def _lies_behind(spot: Hotspot, later: list[Hotspot]) -> bool:
    """A card, and the veil behind it, take taps too. They are not keys."""
    return any(spot.rect.contains(other.rect.center) for other in later)


def _spoken(panel: Panel) -> str:
    """The open dialog or card, or else the machine's answer."""
    console = panel.console
    if dialog := console.dialogs.current:
        return paragraph(f"{dialog.title}\n", dialog.text, console.messages.text)
    if panel.simple:
        visit = panel.simple.visit
        if visit.story_card is not None:
            return "\n".join(words.story(visit.story_card))
        return "\n".join(words.why(visit, visit.why) if visit.why else words.answer(visit))
    sentences = []
    if console.lesson:
        card = console.lesson.card
        sentences = [f"{card.title}, {card.place}\n", *(one.text for one in card.paragraphs)]
    if console.scenes.current is Scene.MACHINE and not console.under_way:  # a running machine would never be silent
        sentences += [sentence for _, sentence in story(console).lines]
    return paragraph(*sentences, hints.hint(console))
